import type { Page, Repo } from "@internal/rule-kit";
import type { ShellCommand } from "./command.ts";
import { Walk } from "./directory.ts";
import { stepsOf } from "./parser.ts";
import { linesOfBlock, linesOfPassage } from "./scripts.ts";

const read = new WeakMap<Page, readonly ShellCommand[]>();

/** Every shell command that a page shows, in blocks and in inline code, in the order that a reader would run them. */
export function commandsOf(page: Page, repo: Repo): readonly ShellCommand[] {
  const commands = read.get(page) ?? readCommands(page, repo);
  read.set(page, commands);
  return commands;
}

function readCommands(page: Page, repo: Repo): ShellCommand[] {
  const commands: ShellCommand[] = [];
  const walk = new Walk(page, repo);
  for (const source of page.flow) {
    const inline = source.kind !== "block";
    const lines = inline ? linesOfPassage(source) : linesOfBlock(source);
    if (lines.length > 0) walk.startBlock();
    for (const step of lines.flatMap((tokens) => stepsOf(tokens, source.content))) {
      if (step === "(") walk.enterSubshell();
      else if (step === ")") walk.leaveSubshell();
      else commands.push({ ...step, source, inline, directory: walk.run(step) });
    }
  }
  return commands;
}
