import { subscribe, unsubscribe } from "node:diagnostics_channel";
import { join } from "node:path";
import { lint } from "markdownlint/sync";
import { commandMutations } from "./command-mutations.mjs";
import { configMutations } from "./config-mutations.mjs";
import { defaultMutations } from "./default-mutations.mjs";
import { fileMutations } from "./file-mutations.mjs";
import { pagesOf } from "./pages.mjs";
import { pythonMutations } from "./python-mutations.mjs";
import { routeMutations } from "./route-mutations.mjs";
import { sample } from "./sample.mjs";
import { Scratch } from "./scratch.mjs";
import { taskMutations } from "./task-mutations.mjs";
import { variableMutations } from "./variable-mutations.mjs";

const OUTCOMES = "markdownlint-preset-openenv:outcome";
const CHOOSERS = [
  routeMutations,
  pythonMutations,
  commandMutations,
  variableMutations,
  configMutations,
  defaultMutations,
  fileMutations,
  taskMutations,
];

/** On a page with such a comment, each finding of a crowd stays on its own line. */
const NO_CROWDS = "\n<!-- markdownlint-disable-line -->\n";

/**
 * Breaks a sample of a checkout's claims, one at a time in a copy, and tells for each whether its line was reported.
 * @param {string} checkout
 * @param {readonly import("@internal/rule-kit").Rule[]} rules
 * @param {{ seed: string, size: number, kind: string }} settings `kind` is a part of the names of the kinds to try
 */
export function measure(checkout, rules, { seed, size, kind }) {
  const scratch = new Scratch(checkout);
  const customRules = rules.map((rule) => rule.withDefaults({ root: scratch.root }));
  const config = { default: false, ...Object.fromEntries(rules.map(({ names }) => [names[0], true])) };
  /** @type {(path: string, text: string) => Set<number>} */
  const reportedLines = (path, text) => {
    const results = lint({ strings: { [join(scratch.root, path)]: text + NO_CROWDS }, customRules, config });
    return new Set(Object.values(results).flatMap((findings) => findings.map(({ lineNumber }) => lineNumber)));
  };

  /** @type {Map<string, Set<number>>} */
  const reportedBefore = new Map();
  /** @param {import("./mutation.mjs").Mutation} mutation */
  const isSound = ({ line: { page, number } }) => {
    const lines = reportedBefore.get(page.path) ?? reportedLines(page.path, scratch.read(page.path));
    reportedBefore.set(page.path, lines);
    return !lines.has(number);
  };

  try {
    const pages = pagesOf(scratch);
    const mutations = CHOOSERS.flatMap((choose) => [...choose(scratch, pages)]).filter((each) =>
      each.kind.includes(kind),
    );
    return sample(mutations, { seed, size, isSound }).map((mutation) => {
      const { page, number } = mutation.line;
      // The rules look at the whole repo afresh when a page comes round again.
      reportedLines(page.path, "");
      const { result, doubts } = withDoubtsOn(number, () =>
        scratch.whileChanged(mutation.changes(), () => reportedLines(page.path, scratch.read(page.path))),
      );
      return { ...mutation, isFound: result.has(number), doubts };
    });
  } finally {
    scratch.remove();
  }
}

/**
 * Also gives what the rules say they could not know about a line. It explains a miss, and plays no part in the count.
 * @template T
 * @param {number} line
 * @param {() => T} run
 */
function withDoubtsOn(line, run) {
  /** @type {import("@internal/rule-kit").Note[]} */
  const notes = [];
  /** @param {unknown} message */
  const hear = (message) => {
    const outcome = /** @type {import("@internal/rule-kit").Outcome} */ (message);
    if (outcome.kind === "checked") notes.push(...outcome.notes);
  };
  subscribe(OUTCOMES, hear);
  const result = run();
  unsubscribe(OUTCOMES, hear);
  const doubts = notes.filter(({ at, verdict }) => verdict === "unknown" && at.line === line);
  return { result, doubts: doubts.map(({ message }) => message) };
}
