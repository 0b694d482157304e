import { createHash } from "node:crypto";

/** @typedef {import("./mutation.mjs").Mutation} Mutation */

/**
 * Up to `size` mutations of each kind, each about another subject, so that a name which every page uses, or a page
 * which exists in ten languages, counts once. Of a page's claims about one subject, only the first can be drawn.
 * @param {Iterable<Mutation>} mutations
 * @param {{ seed: string, size: number, isSound: (mutation: Mutation) => boolean }} settings
 */
export function sample(mutations, { seed, size, isSound }) {
  /** @param {string} text */
  const lot = (text) => createHash("sha1").update(`${seed} ${text}`).digest("hex");
  /** @type {Map<string, Mutation>} */
  const byLot = new Map();
  for (const mutation of mutations) {
    const key = lot(`${mutation.kind} ${mutation.subject}`) + lot(`${mutation.subject} ${mutation.line.page.path}`);
    if (!byLot.has(key)) byLot.set(key, mutation);
  }
  /** @type {Map<string, Mutation[]>} */
  const drawn = new Map();
  for (const [, mutation] of [...byLot].sort(([a], [b]) => (a < b ? -1 : 1))) {
    const ofKind = drawn.get(mutation.kind) ?? [];
    if (ofKind.length === size || ofKind.at(-1)?.subject === mutation.subject || !isSound(mutation)) continue;
    drawn.set(mutation.kind, [...ofKind, mutation]);
  }
  return [...drawn.values()].flat();
}
