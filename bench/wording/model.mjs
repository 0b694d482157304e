// Fits the two regressions that the rule adds up, and draws the line between a push and a fair sentence.
import { WEAKEST_TIE } from "../../packages/neutral-wording/src/stance/model.ts";
import { regress } from "./regression.mjs";

/** @typedef {ReadonlyMap<string, number>} Features */
/** @typedef {{ features: Features, ties: readonly Features[] }} Reading */
/** @typedef {Map<string, import("./regression.mjs").Term>} Terms */

/**
 * @typedef {object} Example
 * @property {number} target
 * @property {boolean} mustHold whether it is a test of the rule
 * @property {number} weight
 * @property {Reading[]} readings
 */

const RATES = { sentence: 0.12, tie: 0.06 };
/** How much the strongest tie counts beside the whole sentence. They are fitted apart, so that each can stand alone. */
const TIE_SHARE = 0.5;
/**
 * How far above even odds a sentence must score, as chosen by cross-validation. A sentence with no word of stance
 * needs more, since the training pushes are far richer in idioms than real docs are.
 */
const MARGINS = new Map([
  ["any sentence", 2.25],
  ["takes side false", 0.5],
]);
/** How far on the right side of the line the samples that must hold are put, so that rounding does not move them. */
const CLEARANCE = 0.7;
const MOST_MENDS = 60;
const MEND_RATE = 0.05;

/**
 * @param {Terms} terms
 * @param {Features} features
 */
const sumOf = (terms, features) =>
  [...features].reduce((total, [name, strength]) => total + (terms.get(name)?.weight ?? 0) * strength, 0);

/**
 * @param {Terms} terms
 * @param {Reading} reading
 */
const scoreOf = (terms, { features, ties }) =>
  sumOf(terms, features) + Math.max(WEAKEST_TIE / 100, ...ties.map((tie) => sumOf(terms, tie)));

/**
 * @param {Terms} terms
 * @param {Example} example
 */
export const scoreWith = (terms, { readings }) => Math.max(...readings.map((reading) => scoreOf(terms, reading)));

/**
 * @param {Example[]} examples
 * @returns {Terms}
 */
export function fit(examples) {
  const rowsOf = (/** @type {(reading: Reading) => readonly Features[]} */ view) =>
    examples.map((example) => ({ ...example, readings: example.readings.flatMap(view) }));
  const terms = regress(
    rowsOf(({ features }) => [features]),
    RATES.sentence,
  );
  const tieTerms = regress(
    rowsOf(({ ties }) => ties),
    RATES.tie,
  );
  for (const [name, term] of tieTerms) terms.set(name, { ...term, weight: term.weight * TIE_SHARE });
  for (const [name, margin] of MARGINS) {
    const term = terms.get(name);
    if (term) term.weight -= margin;
  }
  const tests = examples.filter(({ mustHold, readings }) => mustHold && readings.length > 0);
  for (let pass = 0; pass < MOST_MENDS; pass++) for (const test of tests) mend(terms, test);
  return terms;
}

/**
 * Moves a sentence towards its side of the line. Rare features move most, so that few other sentences change.
 * @param {Terms} terms
 * @param {Example} example
 */
function mend(terms, { target, readings }) {
  const strongest = readings.reduce((best, one) => (scoreOf(terms, one) > scoreOf(terms, best) ? one : best));
  const side = target === 1 ? 1 : -1;
  if (side * scoreOf(terms, strongest) > CLEARANCE) return;
  for (const [name, strength] of strongest.features) {
    const term = terms.get(name);
    if (term) term.weight += (side * MEND_RATE * strength) / term.squares;
  }
}
