import { projectAt } from "@internal/python-model";
import { code, escapeRegExp, folderOf, nameOf } from "@internal/rule-kit";
import { commandsOf } from "../../evidence/shell-commands.ts";
import { filesOfRunner, RUNNERS } from "../../evidence/tasks/runners.ts";
import { names, programOf, runsTemplate, type ShellCommand, type Word } from "../../languages/shell/index.ts";
import type { PathContext } from "../paths/context.ts";
import { isStated } from "../paths/mention.ts";
import { lookUpRun } from "./lookup.ts";
import { namesPlace, type Run } from "./run.ts";

const MAKEFILE_GENERATORS = names("cmake configure autogen.sh qmake meson sphinx-quickstart");
/** The languages in which a page would show a task file. */
const SHOWS_TASKS = /^(?:make(?:file)?|just(?:file)?|ya?ml|jsonc?|toml|ini|cfg|py(?:thon)?|diff|te?xt|)$/;

/** Why the command may be meant for another task file than the one that it would read in a checkout. */
export function rivalOf(run: Run, word: Word, command: ShellCommand, context: PathContext): string | undefined {
  const { page, repo, made, text } = context;
  const { source, directory } = command;
  const commands = commandsOf(page, repo);
  if (showsTask(word.value, context)) return "the page shows a task of that name";
  if (run.runner === "poe" && word.value.startsWith("_")) return "poe keeps such names for its own commands";
  if (RUNNERS[run.runner].fileNames.some((file) => made.covers(file, 1)))
    return "the reader makes or downloads the task file";
  if (run.runner === "compose" && !run.files?.length && text().includes("COMPOSE_FILE"))
    return "`COMPOSE_FILE` chooses the files";
  const generates = (other: ShellCommand) =>
    other.source.section === source.section && MAKEFILE_GENERATORS.has(programOf(other.words));
  if (run.runner === "make" && commands.some(generates)) return "the makefile is generated";
  const wrapper = run.runner === "make" && ["scripts/make", "bin/make"].find((path) => repo.isFile(path));
  if (wrapper) return `${code(wrapper)} may run in place of make`;
  if (isStated(directory)) return undefined;
  if (!context.inRepo && projectAt(repo, "")?.scripts.entries.has(run.runner))
    return "the repo is the runner's own, so its guides show made-up tasks";
  if (commands.some((other) => other.source.line <= source.line && runsTemplate(other.words)))
    return "the reader has made a project from a template, which has tasks of its own";
  const other = namesPlace(run) ? undefined : otherFileWith(run, word, command, context);
  return other && `the page may mean ${code(other)}`;
}

function showsTask(task: string, { page }: PathContext): boolean {
  const name = escapeRegExp(task);
  const defines = new RegExp(
    `^[ \\t+]*(?:["@]?${name}"?(?: [^:=\\n]{0,80})?[:=]|(?:[\\w.]{0,40}tasks\\.)?${name}(?:\\.[\\w.-]{1,80})? *=|def ${name}\\(|\\[.{0,40}[.:]${name}\\])`,
    "m",
  );
  return page.blocks.some(
    ({ language, content }) =>
      (SHOWS_TASKS.test(language) || content.text.includes("<<")) && defines.test(content.text),
  );
}

/** The text may send the reader to another folder. A file that takes any name counts only if the section names its folder. */
function otherFileWith(
  run: Run,
  word: Word,
  { source }: ShellCommand,
  { page, repo }: PathContext,
): string | undefined {
  const { section, endLine } = source;
  const above = page.lines.slice(((section?.parent ?? section)?.line ?? 1) - 1, endLine).join("\n");
  return filesOfRunner(repo, run.runner).find((path) => {
    const folder = folderOf(path);
    const lookups = lookUpRun(run, { folder, tasks: RUNNERS[run.runner].read(repo, folder, [path]) }, repo);
    const answer = lookups.find((lookup) => lookup.word.value === word.value)?.answer;
    return answer?.kind === "found" || (answer?.kind === "unknown" && folder !== "" && above.includes(nameOf(folder)));
  });
}
