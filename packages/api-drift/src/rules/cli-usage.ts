import {
  code,
  defineRule,
  option,
  type Span,
  type Tie,
  textAt,
  type Unknown,
  unknown,
  unsafe,
  type Verdict,
  verdict,
} from "@internal/rule-kit";
import { unlessAside } from "../claims/aside.ts";
import { asideOfLine } from "../claims/commands/asides.ts";
import { brokenContinuation } from "../claims/commands/continuations.ts";
import { optionsBesideCommands } from "../claims/commands/neighbours.ts";
import { optionsOfOnlyProgram } from "../claims/commands/only-program.ts";
import { listedOptions, mentionedOptions } from "../claims/commands/prose.ts";
import { commandLinesOf } from "../claims/commands/shown.ts";
import { suggestedOptions } from "../claims/commands/suggestions.ts";
import { tieOfLine } from "../claims/commands/ties.ts";
import { modelOf, modelOptions } from "../evidence/python.ts";
import { commandsOf } from "../evidence/shell-commands.ts";

const withUnsafeFix = (given: Verdict): Verdict =>
  given.kind === "wrong" ? { ...given, fix: unsafe(given.fix?.edits) } : given;

export const cliUsage = defineRule({
  name: "cli-usage",
  tags: ["api-drift"],
  description: "Commands, flags and choices exist",
  options: {
    ...modelOptions,
    ignore: option.strings("Commands to leave alone, with all that follows them, such as `tool plugins`.", []),
  },
  defersTo: ["renamed-references", "repo-paths"],
  check(context) {
    const { page, repo, options, deliver, note } = context;
    const isIgnored = (subject = "") => options.ignore.some((words) => `${subject} `.startsWith(`${words} `));

    /** A fault is reported only if the page claims the thing, of this repo and of today. */
    function tell(judged: Verdict, tieOf: (at: Span) => Tie | Unknown): void {
      if (judged.kind !== "wrong" || judged.at === "page" || judged.shared) {
        deliver([judged]);
        return;
      }
      const tied = isIgnored(judged.subject) ? unknown("`ignore` names it") : tieOf(judged.at);
      const word = code(textAt(page, judged.at));
      if ("kind" in tied) note(judged.at, "unknown", `${word} is not checked: ${tied.why}`);
      else deliver([verdict.checked(judged.at, `${word} is a claim: ${tied.why}`), judged]);
    }

    deliver(
      commandsOf(page, repo)
        .flatMap(brokenContinuation)
        .map((given) => unlessAside(context, given)),
    );
    const model = modelOf(context);
    const lines = commandLinesOf(page, model);
    for (const line of lines) {
      for (const given of line.verdicts)
        tell(given, (at) => asideOfLine(line, at, context) ?? tieOfLine(line, lines, context));
    }
    const ofGuessedCommand = [
      ...optionsBesideCommands(page, repo, lines),
      ...optionsOfOnlyProgram(page, model, lines),
      ...suggestedOptions(page, repo, lines),
    ];
    // Where several readers judge one flag, the last one wins: it has the best proof of the flag's command.
    const inProse = [
      ...ofGuessedCommand.map((one) => ({ ...one, verdict: withUnsafeFix(one.verdict) })),
      ...listedOptions(page, model, lines),
      ...mentionedOptions(lines),
    ];
    const byPlace = new Map(inProse.map((one) => [JSON.stringify(one.verdict.at), one]));
    for (const { verdict: given, tie } of byPlace.values()) tell(unlessAside(context, given), () => tie);
  },
});
