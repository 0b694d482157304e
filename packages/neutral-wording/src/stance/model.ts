import { readFileSync } from "node:fs";

let weights: ReadonlyMap<string, number> | undefined;

/** Each line is a weight, a tab and a feature. */
function readWeights(): Map<string, number> {
  const text = readFileSync(new URL("weights.txt", import.meta.url), "utf8");
  return new Map([...text.matchAll(/^(\S+)\t(.+)/gm)].map(([, weight, name = ""]) => [name, Number(weight)]));
}

/** A logistic regression, with its threshold taken off the weight of "any sentence": a push scores over 0. */
export function scoreOf(features: readonly string[]): number {
  weights ??= readWeights();
  return features.reduce((sum, feature) => sum + (weights?.get(feature) ?? 0), 0);
}
