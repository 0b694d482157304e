import { distance } from "fastest-levenshtein";

/** Among more names than this, which only generated code has, some would be near by chance. */
const MOST_CANDIDATES = 10_000;

/** The candidate that `word` is most plausibly a slip for, if any is close enough to offer. */
export function nearest(word: string, candidates: Iterable<string>): string | undefined {
  const all = [...candidates];
  if (all.length > MOST_CANDIDATES) return undefined;
  const typed = fold(word);
  let best: { candidate: string; cost: number } | undefined;
  for (const candidate of all) {
    if (candidate === word || candidate.length > 3 * word.length || word.length > 3 * candidate.length) continue;
    const cost = costOfSlip(typed, fold(candidate));
    const isBetter = best
      ? cost < best.cost || (cost === best.cost && candidate < best.candidate)
      : Number.isFinite(cost);
    if (isBetter) best = { candidate, cost };
  }
  return best?.candidate;
}

const fold = (word: string) => word.toLowerCase().replace(/[-_]/g, "");
const letters = (word: string) => [...word].sort().join("");

function costOfSlip(typed: string, meant: string): number {
  const edits = distance(typed, meant);
  const shorter = Math.min(typed.length, meant.length);
  if (edits === 2 && letters(typed) === letters(meant)) return 1;
  if (edits <= Math.floor((shorter + 1) / 4)) return edits;
  const extended = shorter >= 4 && edits <= shorter && (meant.includes(typed) || typed.includes(meant));
  return extended ? edits + 2 : Number.POSITIVE_INFINITY;
}

/** A pattern that matches just this text. */
export const escapeRegExp = (text: string): string => text.replace(/[\\^$.*+?()[\]{}|]/g, "\\$&");
