// Logistic regression by AdaGrad. A row has several readings, and is a push if any of them is one.

/**
 * @typedef {object} Row
 * @property {number} target 1 for a push, 0 for a fair sentence, and in between for an unclear one
 * @property {number} weight
 * @property {ReadonlyMap<string, number>[]} readings the features of each
 */

/**
 * @typedef {object} Term
 * @property {number} weight
 * @property {number} squares the sum of its squared errors, which is larger for a common feature
 */

/** The weights are the mean of several runs, since each run has flukes of its own. */
const RUNS = 4;
const EPOCHS = 14;
/** The share of features that each step hides, so that no verdict rests on one word. */
const DROPOUT = 0.3;
const FEWEST_USES = 3;
/** A row with a smaller error than this teaches little, and is passed over in most epochs. */
const SETTLED = 0.002;
const PASSED_OVER = 0.8;

/** A seeded generator, so that the same samples give the same weights. */
function randomFrom(seed = 1) {
  return () => {
    seed ^= seed << 13;
    seed ^= seed >>> 17;
    seed ^= seed << 5;
    return (seed >>> 0) / 2 ** 32;
  };
}

/**
 * @param {Row[]} given
 * @param {number} rate
 * @returns {Map<string, Term>}
 */
export function regress(given, rate) {
  /** @type {Map<string, number>} */
  const uses = new Map();
  for (const { readings, weight } of given)
    for (const name of new Set(readings.flatMap((features) => [...features.keys()])))
      uses.set(name, (uses.get(name) ?? 0) + weight);
  const names = [...uses].flatMap(([name, count]) => (count >= FEWEST_USES ? name : []));
  const places = new Map(names.map((name, place) => [name, place]));
  const rows = given
    .filter(({ readings }) => readings.length > 0)
    .map(({ target, weight, readings }) => ({
      target,
      weight,
      readings: readings.map((features) => {
        const known = [...features].filter(([name]) => places.has(name));
        return {
          places: Int32Array.from(known.map(([name]) => places.get(name) ?? 0)),
          strengths: Float32Array.from(known.map(([, strength]) => strength)),
        };
      }),
    }));
  const random = randomFrom();
  const runs = Array.from({ length: RUNS }, () => descend(rows, names.length, rate, random));
  const mean = (/** @type {"weights" | "squares"} */ part, /** @type {number} */ place) =>
    runs.reduce((total, run) => total + (run[part][place] ?? 0), 0) / RUNS;
  return new Map(
    names.map((name, place) => [name, { weight: mean("weights", place), squares: mean("squares", place) }]),
  );
}

/** @typedef {{ places: Int32Array, strengths: Float32Array }} Packed */

/**
 * One run over the rows, from weights of zero.
 * @param {{ target: number, weight: number, readings: Packed[] }[]} rows
 * @param {number} size how many features there are
 * @param {number} rate
 * @param {() => number} random
 */
function descend(rows, size, rate, random) {
  const weights = new Float64Array(size);
  const squares = new Float64Array(size).fill(1);
  const settled = new Set();
  const sum = (/** @type {Packed} */ { places, strengths }) => {
    let total = 0;
    for (let at = 0; at < places.length; at++) total += (weights[places[at] ?? 0] ?? 0) * (strengths[at] ?? 0);
    return total;
  };
  for (let epoch = 0; epoch < EPOCHS; epoch++) {
    const shuffled = rows.map((row) => ({ row, key: random() })).sort((a, b) => a.key - b.key);
    for (const { row } of shuffled) {
      if (epoch > 1 && settled.has(row) && random() < PASSED_OVER) continue;
      const { places, strengths: all } = row.readings.reduce((best, one) => (sum(one) > sum(best) ? one : best));
      const strengths = all.slice();
      for (let at = 0; at < places.length; at++) if (random() < DROPOUT) strengths[at] = 0;
      const chance = 1 / (1 + Math.exp(-sum({ places, strengths }) / (1 - DROPOUT)));
      const error = (chance - row.target) * row.weight;
      if (Math.abs(error) < SETTLED) {
        settled.add(row);
        continue;
      }
      settled.delete(row);
      for (let at = 0; at < places.length; at++) {
        const [place, strength] = [places[at] ?? 0, strengths[at] ?? 0];
        if (strength === 0) continue;
        const grown = (squares[place] ?? 1) + error ** 2;
        squares[place] = grown;
        weights[place] = (weights[place] ?? 0) - (rate * error * strength) / Math.sqrt(grown);
      }
    }
  }
  return { weights, squares };
}
