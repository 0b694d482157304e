import { join, relative } from "node:path";
import {
  append,
  BASELINE_FILE,
  type Baseline,
  baselineOf,
  formatBaseline,
  isInSubmodule,
  type KnownPages,
  listOf,
  type Outcome,
  openRepo,
} from "@internal/rule-kit";
import type { ConfigChoice } from "./check/config.ts";
import { count } from "./count.ts";
import { HubAnswers } from "./hub/answers.ts";
import { isCrash, NO_RULE_RAN, type Observed, observe } from "./observe.ts";
import { hasRule, type Preset } from "./preset.ts";
import { Refusal } from "./refusal.ts";
import { writeAtomically } from "./write.ts";

/** Records the findings of the linted pages. The entries of other pages stay for as long as those pages exist. */
export async function baseline(
  preset: Preset,
  paths: readonly string[],
  config: ConfigChoice,
  prune = false,
  online = false,
): Promise<string[]> {
  const hub = online ? new HubAnswers() : undefined;
  const lint = () => observe(preset, paths, config);
  const run = await (hub ? hub.answering(lint) : lint());
  if (hub?.failure) throw new Refusal(`Nothing was written: ${hub.failure}.`);
  requireWholeRun(preset, run);
  // A repo inside the repo has a baseline of its own. A submodule's pages are left out, so it would lose its entries.
  const roots = [...new Set(run.outcomes.map(({ root }) => root))].filter((root) => !isInSubmodule(root));
  // All are read before any is written.
  const updates = roots.sort().map((root) => {
    const outcomes = run.outcomes.filter((outcome) => outcome.root === root);
    return { file: join(root, BASELINE_FILE), ...update(root, outcomes, prune) };
  });
  const written = updates.filter(({ before, after }) => sizeOf(before) + sizeOf(after) > 0);
  for (const { file, after } of written) writeAtomically(file, formatBaseline(after), { flush: true });

  const lines = written.map(({ file, before, after, added }) => {
    const removed = sizeOf(before) + added - sizeOf(after);
    return `${relative(".", file)} holds ${count(sizeOf(after), "finding")}: ${added} added, ${removed} removed.`;
  });
  const others = new Set(
    run.pages.flatMap(({ problems }) =>
      problems.flatMap(({ names }) => (hasRule(preset, names) ? [] : (names[0] ?? ""))),
    ),
  );
  const unchecked = run.outcomes.filter((it) => it.kind === "checked" && it.findings.some(({ identity }) => !identity));
  const unread = run.outcomes.flatMap((it) =>
    it.kind === "unread" ? `${it.path} keeps its entries. ${it.reason}.` : [],
  );
  return [
    ...(lines.length > 0 ? lines : [prune ? "There is nothing to prune." : "There are no findings to record."]),
    ...new Set(unread),
    ...unchecked.map(({ path, rule }) => `The baseline cannot hide that ${rule} did not check all of ${path}.`),
    ...(others.size > 0 ? [`The baseline cannot hide the findings of other rules: ${listOf(others)}.`] : []),
  ];
}

/** A rule that did not run would lose its entries. */
function requireWholeRun(preset: Preset, { outcomes, pages }: Observed): void {
  for (const { file, problems } of pages) {
    const crash = problems.find((problem) => isCrash(preset, problem));
    if (crash) throw new Refusal(`Nothing was written. ${relative(".", file)}: ${crash.names[0]}: ${crash.message}`);
  }
  if (outcomes.length === 0) throw new Refusal(`No page was checked. ${NO_RULE_RAN}`);
  for (const outcome of outcomes) {
    if (outcome.kind === "refused") {
      throw new Refusal(`Nothing was written. ${outcome.path}: ${outcome.rule}: ${outcome.reason}`);
    }
  }
}

function update(root: string, outcomes: readonly Outcome[], prune: boolean) {
  const repo = openRepo(root);
  const read = baselineOf(repo);
  if ("fault" in read) throw new Refusal(`Nothing was written. ${read.fault}.`);
  const linted = new Map<string, Map<string, ReadonlyMap<string, readonly string[]>>>();
  for (const { path } of outcomes) linted.set(path, new Map());
  for (const { kind, path } of outcomes) if (kind === "unread") linted.delete(path);
  let added = 0;
  for (const outcome of outcomes) {
    // A run without `--online` cannot tell whether what the Hub refuted is mended.
    const isOffline = outcome.kind === "skipped" && outcome.isOffline;
    const unverified = isOffline && read.baseline.pages.get(outcome.path)?.get(outcome.rule);
    if (unverified) linted.get(outcome.path)?.set(outcome.rule, unverified);
    if (outcome.kind !== "checked") continue;
    const known = new Map<string, string[]>();
    for (const { identity, knownAs } of outcome.findings) {
      const place = prune ? knownAs : identity?.place;
      if (!identity || place === undefined) continue;
      if (knownAs === undefined) added++;
      append(known, identity.subject, place);
    }
    linted.get(outcome.path)?.set(outcome.rule, known);
  }
  const { pages, version1 } = read.baseline;
  const absent = [...pages.keys(), ...version1.keys()].filter((path) => repo.kind(path) === "absent");
  const dropped = new Set([...linted.keys(), ...absent]);
  const kept = (known: KnownPages) => [...known].filter(([path]) => !dropped.has(path));
  const after: Baseline = { pages: new Map([...kept(pages), ...linted]), version1: new Map(kept(version1)) };
  return { before: read.baseline, after, added };
}

function sizeOf({ pages, version1 }: Baseline): number {
  const faults = [...pages.values(), ...version1.values()].flatMap((rules) => [...rules.values()]);
  return faults.flatMap((subjects) => [...subjects.values()]).flat().length;
}
