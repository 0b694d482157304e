import { code, didYouMean, listOf } from "@internal/rule-kit";
import { type ConfigChoice, ruleNames, ruleTags } from "./check/config.ts";
import { fixAll } from "./check/fix.ts";
import { withoutRepeats } from "./check/linked-pages.ts";
import { Run } from "./check/run.ts";
import { lintSince } from "./check/since.ts";
import { revisionOf } from "./git.ts";
import { FORMATS, type Printed, print } from "./output/formats.ts";
import { progressLine } from "./output/progress.ts";
import { reportOf } from "./output/report.ts";
import { Refusal } from "./refusal.ts";

export interface CheckFlags {
  readonly fix?: boolean | undefined;
  readonly rule?: readonly string[] | undefined;
  readonly since?: string | undefined;
  readonly format?: string | undefined;
  readonly "no-cache"?: boolean | undefined;
}

export async function check(
  paths: readonly string[],
  config: ConfigChoice,
  flags: CheckFlags,
  threadScript?: URL,
): Promise<Printed & { status: number }> {
  const { format = process.stdout.isTTY ? "pretty" : "lines" } = flags;
  if (!FORMATS.includes(format))
    throw new Refusal(`There is no format ${code(format)}; the formats are ${listOf(FORMATS)}.`);
  const rules = flags.rule?.map((name) => name.toLowerCase()) ?? [];
  for (const name of rules) {
    const known = [...ruleNames, ...ruleTags];
    if (!known.includes(name) && !/^md\d+$/.test(name)) {
      throw new Refusal(`There is no rule or tag ${code(name)}${didYouMean(name, known) || "."}`);
    }
  }

  // What rules learn from a change is not among the reads that the cache records, nor known to a second thread.
  const usesCache = !flags["no-cache"] && flags.since === undefined;
  const progress = progressLine();
  const run = new Run({
    paths,
    config,
    rules,
    usesCache,
    onProgress: progress.show,
    threadScript: flags.since === undefined ? threadScript : undefined,
  });
  try {
    const revision = flags.since === undefined ? undefined : revisionOf(flags.since, run.configs.base);
    const lint = () => (revision ? lintSince(revision, run) : run.lint());
    const fixed = flags.fix ? await fixAll(lint, run.workspaces) : undefined;
    const report = reportOf(withoutRepeats(fixed?.pages ?? (await lint()), run.workspaces), run, fixed);
    run.saveCache();
    return { ...print(format, report), status: report.errors > 0 ? 1 : 0 };
  } finally {
    progress.clear();
  }
}
