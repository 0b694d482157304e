// Lints each sentence as a page of its own, with the real rule.
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { lint } from "markdownlint/sync";
import { discouragedTool, neutralWording, staleStatus } from "markdownlint-rule-neutral-wording";
import { pageOf, peersFor, realSamples } from "./samples.mjs";

/** @typedef {import("./samples.mjs").Sample} Sample */

/**
 * @param {Sample[]} samples
 * @param {import("@internal/rule-kit").Rule} rule
 * @param {(sample: Sample) => object} optionsFor
 */
function outcomesOf(samples, rule, optionsFor) {
  const root = mkdtempSync(join(tmpdir(), "wording-"));
  const outcomes = samples.map((sample) => {
    const config = { default: false, [rule.names[0] ?? ""]: { root, ...optionsFor(sample) } };
    const { page = [] } = lint({ strings: { page: pageOf(sample) }, customRules: [rule], config });
    return { ...sample, isReported: page.length > 0 };
  });
  rmSync(root, { recursive: true });
  return outcomes;
}

/**
 * @param {string} title
 * @param {(Sample & { isReported: boolean })[]} outcomes
 * @param {boolean} list whether to print the sentences that came out wrong
 */
function print(title, outcomes, list) {
  const clear = outcomes.filter(({ label }) => label !== "unclear");
  const faults = clear.filter(({ label }) => label !== "fair");
  const found = faults.filter(({ isReported }) => isReported).length;
  const share = (/** @type {number} */ all) => `${found}/${all} (${Math.round((100 * found) / all)}%)`;
  const reported = clear.filter(({ isReported }) => isReported).length;
  const unclear = outcomes.filter(({ label }) => label === "unclear");
  const aside =
    unclear.length > 0
      ? `; ${unclear.filter(({ isReported }) => isReported).length} of ${unclear.length} unclear ones reported`
      : "";
  console.log(`${title}: ${clear.length} sentences, found ${share(faults.length)}, true ${share(reported)}${aside}`);
  for (const { label, isReported, markdown, note = "" } of list ? clear : [])
    if (isReported === (label === "fair"))
      console.log(`  ${isReported ? "false alarm" : "missed"} (${note}): ${markdown}`);
}

/** @param {boolean} list */
export function scoreKeptBack(list) {
  const outcomes = outcomesOf(realSamples("kept"), neutralWording, ({ project }) => ({ peers: peersFor(project) }));
  print("neutral-wording", outcomes, list);
}

/** @param {boolean} list */
export function scoreOtherRules(list) {
  scoreOthersOn("", "tuning", list);
  scoreOthersOn("-kept", "kept back", list);
}

/**
 * @param {string} part the end of the files' names
 * @param {string} title
 * @param {boolean} list
 */
function scoreOthersOn(part, title, list) {
  const lessons = outcomesOf(realSamples(`lessons${part}`), discouragedTool, ({ note = "" }) => ({
    tools: { [note]: { reason: "it is unmaintained" } },
  }));
  const statuses = outcomesOf(realSamples(`statuses${part}`), staleStatus, ({ note }) => ({
    shipped: { all: { names: [note] } },
  }));
  print(`discouraged-tool, ${title}`, lessons, list);
  print(`stale-status, ${title}`, statuses, list);
}
