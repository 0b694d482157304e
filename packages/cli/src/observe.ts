import { type Outcome, outcomesOf } from "@internal/rule-kit";
import type { ConfigChoice } from "./check/config.ts";
import type { FileProblems, Problem } from "./check/problem.ts";
import { Run } from "./check/run.ts";
import { hasRule, type Preset } from "./preset.ts";

export interface Observed {
  /** What our rules found, before the baseline and the page's comments hide any of it. */
  readonly outcomes: readonly Outcome[];
  /** What `check` would print, for all rules. */
  readonly pages: readonly FileProblems[];
}

/** A rule that a config has imported runs under markdownlint, which tells of its crash only in these words. */
export const isCrash = (preset: Preset, problem: Problem): boolean =>
  hasRule(preset, problem.names) && (problem.message ?? "").startsWith("This rule threw an exception");

/** Lints as `check` does, without the cache and other authors' rules, and listens to every rule. */
export async function observe(preset: Preset, paths: readonly string[], config: ConfigChoice): Promise<Observed> {
  let pages: readonly FileProblems[] = [];
  const outcomes = await outcomesOf(async () => {
    pages = await new Run(preset, { paths, config: { ...config, isForOurRules: true } }).lint();
  });
  return { outcomes, pages };
}

export const NO_RULE_RAN = "Check that the config turns the rules on, and that it does not ignore the pages.";
