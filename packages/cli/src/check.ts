import { code, didYouMean, listOf } from "@internal/rule-kit";
import type { ConfigChoice } from "./check/config.ts";
import { type Fixed, fixAll } from "./check/fix.ts";
import { withoutRepeats } from "./check/linked-pages.ts";
import type { FileProblems } from "./check/problem.ts";
import { Run, type RunOptions } from "./check/run.ts";
import { lintSince } from "./check/since.ts";
import { count } from "./count.ts";
import { contentsAt, type Revision, revisionOf } from "./git.ts";
import { HubAnswers } from "./hub/answers.ts";
import { FORMATS, type Printed, print } from "./output/formats.ts";
import { statistics } from "./output/overview.ts";
import { patch } from "./output/patch.ts";
import { progressLine } from "./output/progress.ts";
import { asText, reportOf } from "./output/report.ts";
import { namesAndTags, type Preset } from "./preset.ts";
import { Refusal } from "./refusal.ts";

export interface CheckFlags {
  readonly fix?: boolean | undefined;
  readonly diff?: boolean | undefined;
  readonly "unsafe-fixes"?: boolean | undefined;
  readonly rule?: readonly string[] | undefined;
  readonly since?: string | undefined;
  readonly format?: string | undefined;
  readonly online?: boolean | undefined;
  readonly statistics?: boolean | undefined;
  readonly "max-warnings"?: string | undefined;
  readonly "no-baseline"?: boolean | undefined;
  readonly "no-cache"?: boolean | undefined;
}

export async function check(
  preset: Preset,
  paths: readonly string[],
  config: ConfigChoice,
  flags: CheckFlags,
  { among, hidden }: Pick<RunOptions, "among" | "hidden"> = {},
): Promise<Printed & { status: number; last: readonly string[] }> {
  const { format, since, diff, "unsafe-fixes": takesUnsafe, "max-warnings": mostWarnings } = flags;
  if (format !== undefined && !FORMATS.includes(format))
    throw new Refusal(`There is no format ${code(format)}; the formats are ${listOf(FORMATS)}.`);
  if (takesUnsafe && !flags.fix && !diff) throw new Refusal("`--unsafe-fixes` goes with `--fix` or `--diff`.");
  if (flags.statistics && (format || diff))
    throw new Refusal("`--statistics` goes with neither `--format` nor `--diff`.");
  if (!/^\d+$/.test(mostWarnings ?? "0")) throw new Refusal("`--max-warnings` takes a whole number, such as 0.");
  const rules = rulesNamed(preset, flags.rule);
  if (rules.includes("hub-references") && !flags.online) throw new Refusal("`hub-references` needs `--online`.");

  const hub = flags.online ? new HubAnswers() : undefined;
  const progress = progressLine();
  const run = new Run(preset, {
    paths,
    among,
    hidden,
    config,
    rules,
    hub,
    onProgress: progress.show,
    showsKnown: flags["no-baseline"],
    usesCache: !flags["no-cache"],
    lintsAgain: since !== undefined || flags.fix || diff || flags.online,
  });
  try {
    const revision = since === undefined ? undefined : revisionOf(since, run.configs.base);
    const { borrowed, byPath } = await run.selection();
    const lintOnce = async (changed?: Fixed["changed"]) =>
      (await (revision ? lintSince(revision, run, changed) : run.lint())).map((page) =>
        borrowed.has(page.file) ? withoutFixes(page) : page,
      );
    const lint: typeof lintOnce = hub ? (changed) => hub.answering(() => lintOnce(changed)) : lintOnce;
    const fixed = flags.fix || diff ? await fixAll(lint, run.workspaces, { takesUnsafe, isDraft: diff }) : undefined;
    const pages = withoutRepeats(fixed?.pages ?? (await lint()), run.workspaces);
    const isPlain = paths.length + rules.length === 0 && !revision && !run.showsKnown && config.use === "found";
    const report = await reportOf(pages, run, {
      fixed,
      configFaults: rules.length > 0 ? [] : changedSince(revision, await run.configs.faults()),
      isChange: revision !== undefined,
      again: among ? commandLikeHook(since) : isPlain ? "check" : "add",
    });
    if (!diff) run.saveCache();
    const { stdout, stderr = [] }: Printed = diff
      ? patch(report)
      : flags.statistics
        ? { stdout: statistics(report) }
        : print(format, report);
    const warnings = report.rows.length - report.errors;
    const excess =
      warnings > Number(mostWarnings)
        ? [`Failed: ${count(warnings, "warning")}, and --max-warnings is ${mostWarnings}`]
        : [];
    // A commit need not touch a page.
    const unmatched = among ? [] : withoutPage(paths, byPath, pages);
    return {
      stdout,
      stderr: [...stderr, ...unmatched.map((path) => asText(`No page to check matches ${code(path)}.`))],
      last: excess,
      status:
        unmatched.length > 0 ? 2 : Number(report.errors + excess.length > 0 || (diff === true && stdout.length > 0)),
    };
  } finally {
    progress.clear();
  }
}

function rulesNamed(preset: Preset, given: readonly string[] = []): string[] {
  const [names, known] = [given.map((name) => name.toLowerCase()), namesAndTags(preset)];
  const stray = names.find((name) => !known.includes(name) && !/^md\d+$/.test(name));
  if (stray !== undefined)
    throw new Refusal(`There is no rule or tag ${code(stray)}${didYouMean(stray, known) || "."}`);
  return names;
}

const withoutFixes = (page: FileProblems): FileProblems => ({
  ...page,
  problems: page.problems.map((problem) => ({ ...problem, fix: undefined })),
});

/** A shell's `*` names files that hold no docs too, so a single file counts only where nothing at all was checked. */
function withoutPage(
  paths: readonly string[],
  byPath: ReadonlyMap<string, readonly string[]>,
  pages: readonly FileProblems[],
): string[] {
  const checked = new Set(pages.map(({ file }) => file));
  const empty = [...byPath].flatMap(([path, files]) => (files.some((file) => checked.has(file)) ? [] : path));
  return empty.length === 0 && checked.size === 0 ? [paths.join(" ")] : empty;
}

/** The user has not typed the hook's command, so advice spells out its equivalent, with a commit's hash shortened. */
function commandLikeHook(since: string | undefined): string {
  return since ? asText(`check --since ${since.replace(/^([\da-f]{12})[\da-f]{28,}$/, "$1")}`) : "check";
}

/** Under `--since`, a config that the change has not touched has no new fault. */
function changedSince(revision: Revision | undefined, faults: FileProblems[]): FileProblems[] {
  const changed = revision && faults.length > 0 && contentsAt(revision);
  return changed ? faults.filter(({ file }) => changed.has(file)) : faults;
}
