import {
  commandOfFile,
  commandOfModule,
  commandOfScript,
  type Program,
  projectAt,
  projectsOf,
  unknown,
} from "@internal/python-model";
import { fileShownBy, foldersAbove, joinPath, type Page, perPage, query } from "@internal/rule-kit";
import { type PythonRun, pythonRunOf, type ShellCommand, valuesOf, type Word } from "../languages/shell/index.ts";
import type { Model } from "./python.ts";

/** A command line that may run one of the repo's programs. */
export interface Run {
  /** Reads its source. Undefined if the program is not the repo's. */
  program(): Program | undefined;
  /** The word that names the program, and how to speak of it. */
  readonly word: Word;
  readonly label: string;
  readonly arguments: readonly Word[];
}

/** Without `uv run` or the like before them, these are the shell's own, whatever a project calls its scripts. */
const SHELL_WORDS = /^(?:eval|exec|export|source|test|set|env|time|type|help|init|install|sync|sort|watch|make)$/;
const SCRIPT = /^(?:[\w./~-]*\/(?:bin|Scripts)\/)?([\w][\w.-]*?)(?:\.exe)?$/;
const OTHER_VERSION = /[=<>~!]=|@(?!latest)/;

export function runOf(command: ShellCommand, page: Page, model: Model): Run | undefined {
  const { words, wrappers } = command;
  const flags = wrappers.flatMap((wrapper) => wrapper.flags);
  const python = pythonRunOf(command);
  const word = python?.target ?? words[0];
  if (!word || word.placeholder || word.value.length > 500) return undefined;
  if (python) {
    const label = python.kind === "module" ? `python -m ${word.value}` : word.value;
    return { program: () => pythonProgram(python, command, page, model), word, label, arguments: python.arguments };
  }
  const name = SCRIPT.exec(word.value)?.[1];
  if (!name || (SHELL_WORDS.test(name) && !wrappers.some((wrapper) => wrapper.name.endsWith(" run")))) return undefined;
  const isPinned = valuesOf(flags, "--from", "--spec").some(({ value }) => OTHER_VERSION.test(value));
  if (isPinned || !scriptNames(model.tree).has(name)) return undefined;
  return { program: () => scriptProgram(name, command, model), word, label: name, arguments: words.slice(1) };
}

export const scriptNames = query(
  "script names",
  (repo): ReadonlySet<string> => new Set(projectsOf(repo).flatMap(({ scripts }) => [...scripts.entries.keys()])),
);

function scriptProgram(name: string, { directory, wrappers }: ShellCommand, model: Model): Program | undefined {
  const [project] = valuesOf(
    wrappers.flatMap((wrapper) => wrapper.flags),
    "--project",
  );
  if (directory.kind === "repo") {
    const folders = directory.paths
      .map((path) => joinPath(path, project?.value ?? ""))
      .filter((path) => model.tree.isFolder(path));
    if (folders.length > 0) return commandOfScript(model, name, folders[0]);
  }
  // Away from the repo, only the main project's scripts are surely installed, and not shadowed by the reader's own.
  return projectAt(model.tree, "")?.scripts.entries.has(name) ? commandOfScript(model, name) : undefined;
}

function pythonProgram(
  { kind, target }: PythonRun,
  { directory }: ShellCommand,
  page: Page,
  model: Model,
): Program | undefined {
  const folders = directory.kind === "repo" ? directory.paths : [];
  if (kind === "module") {
    const isInstalled = projectAt(model.tree, "")?.packages.has(target.value.split(".")[0] ?? "");
    if (!/^\w[\w.]*$/.test(target.value)) return undefined;
    return theOnly((isInstalled ? [""] : folders).map((folder) => commandOfModule(model, target.value, folder)));
  }
  if (!target.value.endsWith(".py") || target.value.startsWith("/") || filesShownBy(page).has(target.value))
    return undefined;
  const paths = folders.map((folder) => joinPath(folder, target.value)).filter((path) => model.tree.isFile(path));
  return theOnly(paths.map((path) => commandOfFile(model, path)));
}

/** The program in a file that prose names. */
export function programInFile(path: string, page: Page, model: Model): Program | undefined {
  const paths = foldersAbove(page.path).map((folder) => joinPath(folder, path));
  const program = theOnly(paths.filter((at) => model.tree.isFile(at)).map((at) => commandOfFile(model, at)));
  return program?.kind === "found" && !filesShownBy(page).has(path) ? program : undefined;
}

function theOnly(candidates: readonly (Program | undefined)[]): Program | undefined {
  const [program, ...others] = new Set(candidates.filter((candidate) => candidate !== undefined));
  return others.length > 0 ? unknown("several files of the repo may be meant") : program;
}

/** The files that a page has its reader write. One of them may share its name with a file of the repo. */
export const filesShownBy = perPage(
  (page): ReadonlySet<string> =>
    new Set(page.blocks.flatMap((block) => fileShownBy(block) ?? []).filter((path) => !path.includes("/"))),
);
