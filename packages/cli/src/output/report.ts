import { join } from "node:path";
import {
  BASELINE_FILE,
  baselineOf,
  cached,
  checkoutAround,
  foundValue,
  groupBy,
  isWithin,
  listOf,
  printable,
  type Repo,
  type Role,
  slashedPath,
} from "@internal/rule-kit";
import type { Fixed } from "../check/fix.ts";
import { type FileProblems, failure, type Problem } from "../check/problem.ts";
import type { Run } from "../check/run.ts";
import type { Tally } from "../check/tally.ts";
import { count } from "../count.ts";
import type { Preset } from "../preset.ts";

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
  readonly preset: Preset;
  /** In markdownlint-cli2's order: by file, line and rule. */
  readonly rows: readonly Row[];
  readonly pages: number;
  readonly errors: number;
  /** The files that were not checked, or not in full, by reason. */
  readonly unchecked: readonly { readonly why: string; readonly paths: readonly string[] }[];
  /** How many pages the drift rules have left out, by their role. */
  readonly leftOut: ReadonlyMap<Role, number>;
  /** How many claims were found right or wrong, how many could not be, and how many findings the baseline hides. */
  readonly counts: Pick<Tally, "checked" | "unknown" | "known">;
  /** The page and the rule of each entry of the baseline that hides nothing. */
  readonly unused: readonly string[];
  readonly fixed: Fixed | undefined;
  /** The words before a flag that is to act on these findings, such as `check` before `--fix`. */
  readonly again: string;
  /** Whether to propose recording a baseline: not under `--since` or `--no-baseline`. */
  readonly mayRecord: boolean;
  pathInCheckout(file: string): string;
}

interface Circumstances extends Pick<Report, "fixed" | "again"> {
  readonly configFaults: readonly FileProblems[];
  /** Set under `--since`, where a rename moves findings to another rule, so a needed baseline entry may seem unused. */
  readonly isChange: boolean;
}

export async function reportOf(
  pages: readonly FileProblems[],
  run: Run,
  { fixed, again, configFaults, isChange }: Circumstances,
): Promise<Report> {
  const { preset, workspaces, configs } = run;
  const top = checkoutAround(configs.base);
  const pathInCheckout = (file: string) =>
    top && isWithin(file, top) ? slashedPath(top, file) : workspaces.locate(file).path;
  const failures = [...(fixed?.failures ?? []), ...configFaults];
  for (const folder of (await run.selection()).unreadableFolders)
    if (!(await configs.ignores(folder))) failures.push(failure(folder, "Not checked: the folder cannot be read"));
  const linesByFile = new Map<string, string[]>();
  const rows = [...pages, ...failures].flatMap(({ file, problems }) => {
    const { repo, path: inRepo } = workspaces.locate(file);
    const [path, repoPath] = [slashedPath(".", file), pathInCheckout(file)];
    const read = () => (foundValue(repo.withIgnored.read(inRepo)) ?? "").split("\n");
    return problems.map((problem): Row => {
      const source = () => cached(linesByFile, file, read)[problem.line - 1] ?? "";
      return { ...problem, rule: problem.names[0] ?? "", path, repoPath, source };
    });
  });
  rows.sort((a, b) => a.path.localeCompare(b.path) || a.line - b.line || a.rule.localeCompare(b.rule));
  const errors = rows.filter(({ severity }) => severity === "error").length;
  const unchecked = [...groupBy(await run.unchecked(), ({ why }) => why)].map(([why, all]) => ({
    why,
    paths: [...new Set(all.map(({ file }) => slashedPath(".", file)))].sort(),
  }));
  unchecked.sort((a, b) => a.why.localeCompare(b.why));
  const roles = pages.flatMap(({ tally }) => tally?.leftOutAs ?? []).sort();
  const leftOut = new Map([...groupBy(roles, (role) => role)].map(([role, { length }]) => [role, length]));
  const sum = (key: keyof Report["counts"]) => pages.reduce((total, { tally }) => total + (tally?.[key] ?? 0), 0);
  const counts = { checked: sum("checked"), unknown: sum("unknown"), known: sum("known") };
  const unused = isChange
    ? []
    : [
        ...pages.flatMap(({ file, tally }) => tally?.unused.map((rule) => `${slashedPath(".", file)} (${rule})`) ?? []),
        ...entriesOfLostPages(workspaces.locate(join(configs.base, BASELINE_FILE)).repo),
      ];
  const mayRecord = !isChange && !run.showsKnown;
  return {
    preset,
    rows,
    pages: pages.length,
    errors,
    unchecked,
    leftOut,
    counts,
    unused,
    fixed,
    again,
    mayRecord,
    pathInCheckout,
  };
}

function entriesOfLostPages(repo: Repo): string[] {
  const read = baselineOf(repo);
  const pages = "baseline" in read ? [...read.baseline.pages, ...read.baseline.version1] : [];
  return pages
    .filter(([path]) => repo.kind(path) === "absent")
    .flatMap(([path, rules]) =>
      [...rules.values()].flatMap((faults) => [...faults.values()].flat().map(() => `${path} (the page is gone)`)),
    );
}

/** What a rule says, without the rule's description where it says more. */
export const messageOf = ({
  message,
  context,
  description,
}: Pick<Row, "message" | "context" | "description">): string =>
  (message ?? description) + (context ? ` (${context})` : "");

/** A line of output that a terminal or a CI runner only shows. A runner takes one that starts with `::` for a command. */
export const asText = (line: string): string => printable(line).replace(/^(\s*):(?=:)/, "$1\\u003a");

export function uncheckedOf({ unchecked, leftOut, unused }: Report): string[] {
  const roles = [...leftOut].map(([role, pages]) => `${count(pages, "page")} as ${role}`);
  return [
    ...unchecked.map(({ why, paths }) =>
      asText(`Not checked: ${count(paths.length, "file")} (${why}): ${listOf(paths, 3)}`),
    ),
    ...(roles.length > 0 ? [`Left out: ${roles.join(", ")}; \`explain PAGE\` says why`] : []),
    ...(unused.length > 0
      ? [
          asText(
            `Unused in the baseline: ${unused.length}, which \`baseline --prune\` removes: ${listOf(new Set(unused), 3)}`,
          ),
        ]
      : []),
  ];
}

export function summaryOf(report: Report): string[] {
  const { rows, pages, errors, unchecked, fixed } = report;
  const unsettled = fixed?.hasSettled ? "" : "; the fixes did not settle";
  const unsafe = rows.filter(({ fix }) => fix?.isSafe === false).length;
  const withheld =
    unsafe > 0 && !fixed?.takesUnsafe ? `; --unsafe-fixes would mend ${count(unsafe, "more finding")}` : "";
  const left = new Set(unchecked.flatMap(({ paths }) => paths)).size;
  return [
    ...uncheckedOf(report),
    ...(fixed
      ? [`${fixed.isDraft ? "Would fix" : "Fixed"}: ${count(fixed.changed.size, "file")}${unsettled}${withheld}`]
      : []),
    `Summary: ${count(errors, "error")} and ${count(rows.length - errors, "warning")} in ${count(pages, "page")}${left > 0 ? `; ${count(left, "file")} not checked` : ""}`,
  ];
}
