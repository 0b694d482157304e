import { createRequire } from "node:module";
import { fileURLToPath, pathToFileURL } from "node:url";
import { type Outcome, outcomesOf } from "@internal/rule-kit";
import type { LintError } from "markdownlint";
import rules from "../index.ts";
import { Refusal } from "./refusal.ts";

export type HostError = LintError & { readonly fileName: string };

export interface Run {
  /** What our rules found, before the baseline and the host's comments hide any of it. */
  readonly outcomes: readonly Outcome[];
  /** What markdownlint-cli2 would print, for all rules. */
  readonly errors: readonly HostError[];
}

export const ruleNames = rules.flatMap(({ names }) => names);

export const isOurs = (error: HostError): boolean => ruleNames.includes(error.ruleNames[0] ?? "");

export const isCrash = (error: HostError): boolean =>
  isOurs(error) && (error.errorDetail ?? "").startsWith("This rule threw an exception");

const SHOWED_USAGE = 2;

/** Lints as `markdownlint-cli2` does in this folder, but prints and fixes nothing. Globs replace the config's. */
export async function runCli2(globs: readonly string[], config: string | undefined): Promise<Run> {
  const { main } = await import(pathToFileURL(findCli2()).href);
  let errors: readonly HostError[] = [];
  const keep = ({ results }: { results: HostError[] }) => {
    errors = results;
  };
  const outcomes = await outcomesOf(async () => {
    const status = await main({
      argv: [...(config === undefined ? [] : ["--config", config]), "--", ...globs],
      noGlobs: globs.length > 0,
      optionsOverride: { fix: false, outputFormatters: [[keep]] },
    }).catch((error: Error) => {
      throw new Refusal(`markdownlint-cli2 failed: ${error.message}`);
    });
    if (status === SHOWED_USAGE) {
      throw new Refusal('No config in this folder has `globs`. Run `init`, or name the pages: baseline "**/*.md"');
    }
  });
  return { outcomes, errors };
}

function findCli2(): string {
  const paths = [process.cwd(), fileURLToPath(new URL(".", import.meta.url))];
  try {
    return createRequire(import.meta.url).resolve("markdownlint-cli2", { paths });
  } catch {
    throw new Refusal("This needs markdownlint-cli2: npm install --save-dev markdownlint-cli2");
  }
}

export const NO_RULE_RAN =
  "Check that a config in this folder has the rules in `customRules` (see `init`), and that it does not ignore the pages.";
