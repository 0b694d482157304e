import { commandOfScript, subcommandNamed } from "@internal/python-model";
import type { CodeBlock, Page, Passage } from "@internal/rule-kit";
import { programInFile, type Run, runOf, scriptNames } from "../../evidence/programs.ts";
import type { Model } from "../../evidence/python.ts";
import { commandsOf } from "../../evidence/shell-commands.ts";
import { programOf, type ShellCommand } from "../../languages/shell/index.ts";
import { CommandLine } from "./command-line.ts";
import type { Lookup } from "./faults.ts";
import { descend, type Reached } from "./usage.ts";

/** A command that a page shows. `reached` is undefined for another project's, or one that cannot be read. */
export interface Shown {
  readonly source: CodeBlock | Passage;
  readonly reached: Reached | undefined;
}

export interface ShownLine extends Shown {
  readonly shell: ShellCommand;
  readonly lookups: readonly Lookup[];
}

/** These prepare the ground, and no page lists their options. */
const CHORES = /^(?:|cd|export|source|echo|cat|ls|mkdir|cp|mv|pip|git|set|jq|head|tail|grep)$/;

export function commandLinesOf(page: Page, model: Model): ShownLine[] {
  return commandsOf(page, model.tree).flatMap((shell): ShownLine | never[] => {
    const { source } = shell;
    const run = runOf(shell, page, model);
    if (!run) return CHORES.test(programOf(shell.words)) ? [] : { source, shell, reached: undefined, lookups: [] };
    if (run.arguments.length > 0) return { source, shell, ...readRun(run, source) };
    // With no arguments there is nothing to judge, so the source is read only if the prose asks whose options it lists.
    return {
      source,
      shell,
      lookups: [],
      get reached() {
        return readRun(run, source).reached;
      },
    };
  });
}

function readRun(run: Run, source: Shown["source"]): Pick<ShownLine, "reached" | "lookups"> {
  const { label, word } = run;
  const program = run.program();
  if (program?.kind !== "found") return { reached: undefined, lookups: program ? [{ word, answer: program }] : [] };
  const { reached, lookups } = new CommandLine(
    { command: program.value, label },
    run.arguments,
    source.kind === "heading",
  );
  return { reached, lookups };
}

/** The commands that a passage names without showing a command line: a lone `tool` or `script.py`, or a heading's plain words. */
export function commandsNamedBy(source: Passage, page: Page, model: Model): Shown[] {
  const { content, codeSpans, kind } = source;
  const lone = codeSpans
    .map(({ start, end }) => content.text.slice(start, end))
    .filter((text) => /^\w[\w/-]*(?:\.py)?$/.test(text));
  const texts = kind === "heading" && codeSpans.length === 0 ? [content.text] : lone;
  return texts.flatMap((text) => {
    const [label = "", ...names] = text.split(" ", 10);
    const program = label.endsWith(".py")
      ? programInFile(label, page, model)
      : scriptNames(model.tree).has(label) && commandOfScript(model, label, page.folder);
    if (!program) return [];
    let reached: Reached | undefined = program.kind === "found" ? { command: program.value, label } : undefined;
    for (const name of names) {
      const subcommand = reached && subcommandNamed(reached.command, name);
      if (!reached || !subcommand) break;
      reached = descend(reached, subcommand, name);
    }
    return { source, reached };
  });
}
