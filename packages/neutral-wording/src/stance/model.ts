import { readFileSync } from "node:fs";
import { cached } from "@internal/rule-kit";
import type { Features } from "./features.ts";

/** By a feature's first word, then by its rest. */
let weights: ReadonlyMap<string, ReadonlyMap<string, number>> | undefined;

/** A line holds a weight in hundredths, the first word that some features share, and the rest of each: `-20|word|flag|port`. */
function readWeights(): Map<string, Map<string, number>> {
  const read = new Map<string, Map<string, number>>();
  for (const line of readFileSync(new URL("weights.txt", import.meta.url), "utf8")
    .trimEnd()
    .split(/\r?\n/)) {
    const [written, kind = "", ...names] = line.split("|");
    const [weight, ofKind] = [Number(written), cached(read, kind, () => new Map())];
    for (const name of names) ofKind.set(name, weight);
  }
  return read;
}

function sumOf(features: Features): number {
  weights ??= readWeights();
  let sum = 0;
  for (const [feature, strength] of features) {
    const space = feature.indexOf(" ");
    sum += (weights.get(feature.slice(0, space))?.get(feature.slice(space + 1)) ?? 0) * strength;
  }
  return sum;
}

/** An idiom can push with no word of opinion, so a weak tie, or none, counts against a sentence only this far. */
export const WEAKEST_TIE = -50;

/**
 * Two logistic regressions, one on the whole sentence and one on its strongest tie, which add up to more than 0 for a
 * push. Their weights are parsed on first use.
 */
export const scoreOf = ({ features, ties }: { features: Features; ties: readonly Features[] }): number =>
  sumOf(features) + Math.max(WEAKEST_TIE, ...ties.map(sumOf));
