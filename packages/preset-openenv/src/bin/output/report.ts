import { existsSync } from "node:fs";
import { dirname, join } from "node:path";
import { cached, foundValue, slashedPath } from "@internal/rule-kit";
import { isWithin } from "../check/config.ts";
import type { Fixed } from "../check/fix.ts";
import type { FileProblems, Problem } from "../check/problem.ts";
import type { Run } from "../check/run.ts";
import { count } from "../count.ts";

export interface Row extends Problem {
  readonly rule: string;
  /** From the working directory, with forward slashes. */
  readonly path: string;
  /** From the top of the git checkout, as GitHub wants it, also for a project that is kept inside. */
  readonly repoPath: string;
  /** The line of the file. */
  source(): string;
}

export interface Report {
  /** In markdownlint-cli2's order: by file, line and rule. */
  readonly rows: readonly Row[];
  readonly pages: number;
  readonly errors: number;
  readonly fixed: Fixed | undefined;
}

function checkoutAround(folder: string): string | undefined {
  if (existsSync(join(folder, ".git"))) return folder;
  return dirname(folder) === folder ? undefined : checkoutAround(dirname(folder));
}

export function reportOf(
  pages: readonly FileProblems[],
  { workspaces, configs }: Run,
  fixed: Fixed | undefined,
): Report {
  const top = checkoutAround(configs.base);
  const linesByFile = new Map<string, string[]>();
  const rows = pages.flatMap(({ file, problems }) => {
    const { repo, path: inRepo } = workspaces.locate(file);
    const pathFrom = (folder: string) => slashedPath(folder, file);
    const [path, repoPath] = [pathFrom("."), top && isWithin(file, top) ? pathFrom(top) : inRepo];
    const read = () => (foundValue(repo.withIgnored.read(inRepo)) ?? "").split("\n");
    return problems.map((problem): Row => {
      const source = () => cached(linesByFile, file, read)[problem.line - 1] ?? "";
      return { ...problem, rule: problem.names[0] ?? "", path, repoPath, source };
    });
  });
  rows.sort((a, b) => a.path.localeCompare(b.path) || a.line - b.line || a.rule.localeCompare(b.rule));
  return { rows, pages: pages.length, errors: rows.filter(({ severity }) => severity === "error").length, fixed };
}

/** What a rule says, without the rule's description where it says more. */
export const messageOf = ({ message, context, description }: Row): string =>
  (message ?? description) + (context ? ` (${context})` : "");

export function summaryOf({ rows, pages, errors, fixed }: Report): string[] {
  const unsettled = fixed?.hasSettled ? "" : "; the fixes did not settle";
  return [
    ...(fixed ? [`Fixed: ${count(fixed.written.size, "file")}${unsettled}`] : []),
    `Summary: ${count(errors, "error")} and ${count(rows.length - errors, "warning")} in ${count(pages, "page")}`,
  ];
}
