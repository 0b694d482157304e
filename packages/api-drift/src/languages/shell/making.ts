import { joinPath, nameOf } from "@internal/rule-kit";
import { names, readArguments } from "./arguments.ts";
import { programOf, type Word } from "./command.ts";

const CLONE_VALUED = names("-b --branch --depth -o --origin -c --config -j --jobs --filter --reference");
const SCAFFOLD_VERBS = names("init new create startproject scaffold");
const SCAFFOLD_VALUED = names("-p --path --python --template -t --output-dir -o --name -n");
/** Their `init` and `create` make no folder to work in. */
const NOT_SCAFFOLDERS = names("conda mamba micromamba docker gh kubectl helm terraform make just direnv pyenv echo");
const PROJECT_MANAGERS = names("uv poetry pdm rye pixi hatch git");

export interface Clone {
  readonly url: string;
  /** The cloned repo's name. */
  readonly name: string;
  readonly folder: string;
}

export function cloneOf(words: readonly Word[]): Clone | undefined {
  const program = programOf(words);
  if (program !== "git" && program !== "gh") return undefined;
  const operands = readArguments(words.slice(1), CLONE_VALUED).operands.map((word) => word.value);
  const [verb, url, folder] = operands.slice(program === "gh" ? 1 : 0);
  if (verb !== "clone" || !url) return undefined;
  const name = nameOf(joinPath(url)).replace(/\.git$/, "");
  return { url, name, folder: joinPath(folder ?? name) };
}

/** The folders that a command makes for the reader: `mkdir a b`, `tool init a`, `tool env new a`, `tool-init a`. */
export function foldersMadeBy(words: readonly Word[]): string[] {
  const program = programOf(words);
  if (NOT_SCAFFOLDERS.has(program)) return [];
  const operands = readArguments(words.slice(1), SCAFFOLD_VALUED).operands.map((word) => word.value);
  if (program === "mkdir") return operands.map((path) => joinPath(path));
  const verb = [program.split("-").at(-1), ...operands.slice(0, 2)].findIndex((word) => SCAFFOLD_VERBS.has(word ?? ""));
  const name = operands[verb];
  return name ? [joinPath(name), joinPath(name.replaceAll("-", "_"))] : [];
}

/** Whether a command turns the current folder into a project of the reader's: `uv init`, `tool setup`, `tool-setup`. */
export function startsProject(words: readonly Word[]): boolean {
  const [program = "", ...operands] = words.map((word) => word.value).filter((value) => !value.startsWith("-"));
  if (NOT_SCAFFOLDERS.has(program) || program.includes("/") || operands.length > 2) return false;
  if (PROJECT_MANAGERS.has(program)) return operands.join() === "init";
  return program.endsWith("-setup") || (operands.at(-1) === "setup" && operands[0] !== "run");
}

/** Whether a command makes a whole project from a template: `npx create-app`, `npm create`, `cookiecutter`. */
export function runsTemplate(words: readonly Word[]): boolean {
  const line = words.flatMap(({ value }) => (value.startsWith("-") ? [] : value)).slice(0, 2);
  return /^(?:(?:(?:npx|bunx|uvx) )?(?:create-\w|cookiecutter\b)|(?:npm|pnpm|yarn|bun|cruft) create\b|copier copy\b)/.test(
    line.join(" "),
  );
}
