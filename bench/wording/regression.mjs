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

const EPOCHS = 14;
/** The share of features that each step hides, so that no verdict rests on one word. */
const DROPOUT = 0.3;
const FEWEST_USES = 2;
/** A row with a smaller error than this teaches little, and is passed over in most epochs. */
const SETTLED = 0.002;
const PASSED_OVER = 0.8;

/** A seeded generator, so that the same samples give the same weights. */
function randomFrom(seed = 1) {
  return () => {
    seed = (seed * 48271) % 2147483647;
    return seed / 2147483647;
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
  const terms = new Map(names.map((name) => [name, { weight: 0, squares: 1 }]));
  const rows = given
    .filter(({ readings }) => readings.length > 0)
    .map(({ target, weight, readings }) => ({
      target,
      weight,
      isSettled: false,
      readings: readings.map((features) =>
        [...features].flatMap(([name, strength]) => {
          const term = terms.get(name);
          return term ? { term, strength } : [];
        }),
      ),
    }));

  const random = randomFrom();
  const sum = (/** @type {{ term: Term, strength: number }[]} */ active) =>
    active.reduce((total, { term, strength }) => total + term.weight * strength, 0);
  for (let epoch = 0; epoch < EPOCHS; epoch++) {
    const shuffled = rows.map((row) => ({ row, key: random() })).sort((a, b) => a.key - b.key);
    for (const { row } of shuffled) {
      if (epoch > 1 && row.isSettled && random() < PASSED_OVER) continue;
      const strongest = row.readings.reduce((best, one) => (sum(one) > sum(best) ? one : best));
      const active = strongest.filter(() => random() >= DROPOUT);
      const chance = 1 / (1 + Math.exp(-sum(active) / (1 - DROPOUT)));
      const error = (chance - row.target) * row.weight;
      row.isSettled = Math.abs(error) < SETTLED;
      for (const { term, strength } of row.isSettled ? [] : active) {
        term.squares += error ** 2;
        term.weight -= (rate * error * strength) / Math.sqrt(term.squares);
      }
    }
  }
  return terms;
}
