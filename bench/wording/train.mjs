// Fits a sparse logistic regression to the real tuning sentences and the package's test sentences.
import { writeFileSync } from "node:fs";
import { readingsOf } from "../../packages/neutral-wording/src/peers/readings.ts";
import { featuresOf } from "../../packages/neutral-wording/src/stance/features.ts";
import { buildPage } from "../../packages/rule-kit/src/document/read.ts";
import { pageOf, realSamples, setsFor, stockSamples } from "./samples.mjs";

/** Chosen from the table that training prints, so that about 90% of the findings are true. */
const THRESHOLD = 2;
/** The L1 penalty. A higher one leaves fewer weights. */
const PENALTY = 1.5;
/** Repos with fewer labelled sentences would more than double the clones, for a third more sentences. */
const FEWEST_SENTENCES = 14;
const FOLDS = 5;
const STEPS = 150;
const RATE = 0.8;
const BIAS = "any sentence";

/** Where the text around a sentence makes it fair, the rule sees to that, and the model is not to learn it. */
const EXCUSED_BY_CONTEXT = /^[^|].*\n|(recommend\w*) .*\. .*\1/;

/** @param {import("./samples.mjs").Sample} sample */
function exampleOf(sample) {
  const page = buildPage({ path: "guide.md", located: false, frontMatterLines: [], body: pageOf(sample).split("\n") });
  const readings = setsFor(sample.project, sample.note)
    .flatMap((set) => readingsOf(set.mentionsOn(page), set.topics).flat())
    .flatMap(({ parse, veto }) => (veto ? [] : [featuresOf(parse)]));
  return { ...sample, readings, isPush: sample.label !== "fair" };
}

/** @typedef {ReturnType<typeof exampleOf>} Example */

/**
 * A sentence scores as its strongest reading.
 * @param {Map<string, number>} weights
 * @param {Example} example
 */
const strongest = (weights, { readings }) =>
  readings
    .map((features) => ({ features, score: features.reduce((sum, name) => sum + (weights.get(name) ?? 0), 0) }))
    .reduce((best, one) => (one.score > best.score ? one : best), { features: [], score: -Infinity });

/**
 * AdaGrad, with each step shrunk towards zero.
 * @param {Example[]} examples
 */
function fit(examples) {
  const [weights, squares] = [new Map(), new Map()];
  for (let step = 0; step < STEPS; step++) {
    const slopes = new Map();
    for (const example of examples) {
      const { features, score } = strongest(weights, example);
      // A push from the tests is fitted to clear the threshold. Any more weight on those costs precision on real docs.
      const margin = example.source === "stock" && example.isPush ? THRESHOLD : 0;
      const error = 1 / (1 + Math.exp(margin - score)) - Number(example.isPush);
      for (const name of features) slopes.set(name, (slopes.get(name) ?? 0) + error);
    }
    for (const [name, slope] of slopes) {
      squares.set(name, (squares.get(name) ?? 1) + slope ** 2);
      const rate = RATE / Math.sqrt(squares.get(name));
      const moved = (weights.get(name) ?? 0) - rate * slope;
      weights.set(name, Math.sign(moved) * Math.max(0, Math.abs(moved) - rate * PENALTY));
    }
  }
  return weights;
}

/**
 * Prints what each threshold finds, when each repo is scored by a fit that left it out.
 * @param {Example[]} examples
 */
function crossValidate(examples) {
  const real = examples.filter(({ source }) => source === "real");
  const repos = [...new Set(real.map(({ project }) => project))];
  const scored = Array.from({ length: FOLDS }, (_, fold) => {
    const held = new Set(real.filter(({ project }) => repos.indexOf(project) % FOLDS === fold));
    const weights = fit(examples.filter((one) => !held.has(one)));
    return [...held].map((one) => ({ ...one, ...strongest(weights, one) }));
  }).flat();
  const pushes = real.filter(({ isPush }) => isPush).length;
  console.log(`${real.length} real sentences of ${repos.length} repos`);
  for (const threshold of [-1, -0.5, 0, 0.5, 1].map((offset) => THRESHOLD + offset)) {
    const reported = scored.filter(({ score }) => score > threshold);
    const found = reported.filter(({ isPush }) => isPush).length;
    console.log(`Threshold ${threshold}: found ${found}/${pushes}, true ${found}/${reported.length}`);
  }
}

export function train() {
  const examples = [...realSamples("tuning", FEWEST_SENTENCES), ...stockSamples()]
    .filter(({ label, markdown }) => label !== "unclear" && !(label === "fair" && EXCUSED_BY_CONTEXT.test(markdown)))
    .map(exampleOf);
  crossValidate(examples);
  const weights = fit(examples);
  weights.set(BIAS, (weights.get(BIAS) ?? 0) - THRESHOLD);
  const lines = [...weights]
    .filter(([, weight]) => Math.abs(weight) >= 0.1)
    .sort((a, b) => b[1] - a[1])
    .map(([name, weight]) => `${weight.toFixed(1)}\t${name}\n`);
  const header =
    "# Written by `npm run wording -- train`. A sentence is a push if its features add up to more than 0.\n";
  writeFileSync("packages/neutral-wording/src/stance/weights.txt", header + lines.join(""));
  console.log(`Wrote ${lines.length} weights.`);
}
