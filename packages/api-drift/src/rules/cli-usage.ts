import { claim, defineDriftRule, option } from "@internal/rule-kit";
import { brokenCommand } from "../claims/commands/continuations.ts";
import { describeFault, subjectOf } from "../claims/commands/faults.ts";
import { usesInLine } from "../claims/commands/lines.ts";
import { usesInProse } from "../claims/commands/prose.ts";
import { commandLinesOf } from "../claims/commands/shown.ts";
import { manifestRefusalDeclaring } from "../evidence/projects.ts";
import { modelOf, modelOptions } from "../evidence/python.ts";
import { commandsOf } from "../evidence/shell-commands.ts";

export const cliUsage = defineDriftRule({
  name: "cli-usage",
  tags: ["api-drift"],
  description: "Commands, flags and choices exist",
  options: {
    ...modelOptions,
    ignore: option.strings("Commands to leave alone, with all that follows them, such as `tool plugins`.", []),
  },
  defersTo: ["renamed-references", "repo-paths"],
  *claims(context) {
    const { page, repo, options } = context;
    for (const command of commandsOf(page, repo)) yield brokenCommand(command, page);

    const model = modelOf(context);
    const lines = commandLinesOf(page, model);
    for (const line of lines) {
      const [program, argument] = line.shell.words;
      const isName = program && argument && /^[\w.-]{1,100}$/.test(program.value);
      const refusal = isName && manifestRefusalDeclaring("script", program, page, repo);
      if (refusal && !line.reached) yield refusal;
    }

    const isIgnored = (subject: string) => options.ignore.some((words) => `${subject} `.startsWith(`${words} `));
    const uses = [...lines.flatMap((line) => usesInLine(line, context)), ...usesInProse(page, model, lines)];
    for (const { word, rival, ...use } of uses) {
      yield claim({
        ...use,
        at: word.span,
        rival: (fault) => (isIgnored(subjectOf(word, fault)) ? "`ignore` names it" : rival?.(fault)),
        describe: (fault) => describeFault(word, fault, repo),
      });
    }
  },
});
