import { join } from "node:path";
import { lint } from "markdownlint/sync";
import { commandMutations } from "./command-mutations.mjs";
import { fileMutations } from "./file-mutations.mjs";
import { pagesOf } from "./pages.mjs";
import { pythonMutations } from "./python-mutations.mjs";
import { sample } from "./sample.mjs";
import { Scratch } from "./scratch.mjs";
import { variableMutations } from "./variable-mutations.mjs";

const CHOOSERS = [pythonMutations, commandMutations, variableMutations, fileMutations];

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
    const results = lint({ strings: { [join(scratch.root, path)]: text }, customRules, config });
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
      const lines = scratch.whileChanged(mutation.changes(), () => reportedLines(page.path, scratch.read(page.path)));
      return { ...mutation, isFound: lines.has(number) };
    });
  } finally {
    scratch.remove();
  }
}
