import { writeFileSync } from "node:fs";
import { groupBy } from "@internal/rule-kit";
import { docWords } from "./background.mjs";
import { examplesOf, tuningSamples } from "./examples.mjs";
import { fit, scoreWith } from "./model.mjs";
import { withTones } from "./vectors.mjs";

const STANCE = "packages/neutral-wording/src/stance";
/** Weights are stored in hundredths, rounded to this step. */
const STEP = 10;
/** Tones are many, and take a coarser step. A tie has many small weights, and takes a finer one. */
const STEPS = new Map([
  ["tone", 40],
  ["tie", 4],
]);
const PER_LINE = 16;
const FOLDS = 5;

/**
 * @param {string} file
 * @param {string} comment
 * @param {string} name
 * @param {string} text
 */
function writeModule(file, comment, name, text) {
  const header = `// Written by \`npm run wording\`. Do not edit.\n\n/** ${comment} */\n`;
  writeFileSync(`${STANCE}/${file}`, `${header}export const ${name}: string = \`${text}\`;\n`);
  console.log(`Wrote ${STANCE}/${file}.`);
}

export function writeDocWords() {
  const lines = docWords()
    .join(" ")
    .replace(/(.{80,}?) /g, "$1\n");
  writeModule("doc-words.ts", "The stems of the words that are common in technical docs.", "DOC_WORDS", lines);
}

export function train(samples = tuningSamples()) {
  const weights = new Map([...fit(examplesOf(samples))].map(([name, { weight }]) => [name, weight]));
  const rounded = [...withTones(weights)]
    .sort(([a], [b]) => (a < b ? -1 : 1))
    .flatMap(([name, exact]) => {
      const [kind = "", ...rest] = name.split(" ");
      const step = STEPS.get(kind) ?? STEP;
      const weight = Math.round((exact * 100) / step) * step;
      return weight === 0 ? [] : { start: `${weight}|${kind}`, rest: rest.join(" ") };
    });
  const lines = [...groupBy(rounded, ({ start }) => start)].flatMap(([start, features]) =>
    Array.from({ length: Math.ceil(features.length / PER_LINE) }, (_, line) =>
      [start, ...features.slice(line * PER_LINE, (line + 1) * PER_LINE).map(({ rest }) => rest)].join("|"),
    ),
  );
  writeFileSync(`${STANCE}/weights.txt`, `${lines.join("\n")}\n`);
}

/** Scores each part of the tuning samples with a model that was trained on the rest. A repo stays in one part. */
export function crossValidate() {
  const examples = examplesOf(tuningSamples());
  const repos = [...new Set(examples.map(({ sample }) => sample.project))].filter((name) => name.includes("/"));
  // Free sentences come in pairs that differ in a few words, so neighbours stay together.
  const folds = examples.map(
    ({ sample }, index) =>
      (repos.includes(sample.project) ? repos.indexOf(sample.project) : Math.floor(index / 6)) % FOLDS,
  );
  const outcomes = Array.from({ length: FOLDS }, (_, fold) => {
    const terms = fit(examples.filter((_, index) => folds[index] !== fold));
    return examples
      .filter((_, index) => folds[index] === fold)
      .map((one) => ({ ...one, isReported: one.isAdvice || scoreWith(terms, one) > 0 }));
  }).flat();
  const bySource = groupBy(outcomes, ({ sample: { source, note } }) =>
    note === "stand-in" ? `${source}, on stand-ins` : source,
  );
  for (const [source, own] of bySource) {
    const count = (/** @type {string} */ label) => {
      const all = own.filter(({ sample }) => sample.label === label);
      return `${all.filter(({ isReported }) => isReported).length}/${all.length}`;
    };
    console.log(`${source}: reported ${count("push")} pushes and ${count("fair")} fair sentences`);
  }
}
