import { option, type Page, type Repo, type Values } from "@internal/rule-kit";
import { commandsOf } from "../../evidence/shell-commands.ts";
import type { ShellCommand } from "../../languages/shell/index.ts";

const fields = {
  template: option.string("The folder that the command copies, from the repo root."),
  placeholder: option.string("What stands for the new project's name in the template."),
  adds: option.strings("The files that the command makes besides.", []),
};

export const scaffoldOptions = {
  scaffolds: option.named("Commands that start a project from a template, such as `maze init`.", option.object(fields)),
};

/** A command that the page runs to start a project. */
export interface Scaffold extends Values<typeof fields> {
  /** Such as `maze init`. */
  readonly label: string;
  /** Each time that the page runs it, with the name that it gives. */
  readonly runs: readonly { readonly name: string; readonly command: ShellCommand }[];
  /** The template's files, from its folder. */
  readonly files: readonly string[];
}

export function scaffoldsOn(page: Page, repo: Repo, { scaffolds }: Values<typeof scaffoldOptions>): Scaffold[] {
  return Object.entries(scaffolds).flatMap(([label, entry]) => {
    if (!page.flow.some(({ content }) => content.text.includes(label))) return [];
    const { length } = label.split(" ");
    const runs = commandsOf(page, repo).flatMap((command) => {
      const values = command.words.map(({ value }) => value);
      const name = values[length] ?? "";
      return values.slice(0, length).join(" ") === label && /^[a-z]\w*$/.test(name) ? { name, command } : [];
    });
    const inside = runs.length > 0 ? repo.filesUnder(entry.template) : [];
    const files = inside.map((path) => path.slice(entry.template.length + 1));
    return files.length > 0 ? { ...entry, label, runs, files } : [];
  });
}
