import { escapeRegExp, folderOf, headingsAbove, nameOf, type Tie, tie, tieAt } from "@internal/rule-kit";
import { commandsOf } from "../../evidence/shell-commands.ts";
import { filesOfRunner, RUNNERS } from "../../evidence/tasks/runners.ts";
import { names, programOf, runsTemplate, type ShellCommand, type Word } from "../../languages/shell/index.ts";
import type { PathContext } from "../paths/claim.ts";
import { lookUpRun, type TaskFile } from "./lookup.ts";
import type { Run } from "./run.ts";
import { runOf } from "./runs.ts";

/** What projects call their tasks, and no common program is called. */
const TASK_WORDS = names(`
  build bundle check clean compile cov dev develop doc docs e2e fix fmt format generate lint package preview
  release start style test tests typecheck type-check types watch`);
const MAKEFILE_GENERATORS = names("cmake configure autogen.sh qmake meson sphinx-quickstart");
/** The languages in which a page would show a task file. */
const SHOWS_TASKS = /^(?:make(?:file)?|just(?:file)?|ya?ml|jsonc?|toml|ini|cfg|py(?:thon)?|diff|te?xt|)$/;
/** The reader's own task file, or the folder of something else that the sentence names. */
const OTHER_TASK_FILE =
  /\b(?:[Yy]our (?:own )?(?:[Mm]akefile|[Jj]ustfile|noxfile|package\.json)|(?:[Ii]n|[Ff]rom) (?:(?:its|their) (?:folder|directory|tree)|the [A-Z]\S{0,30} (?:kernel|source) tree))\b/;
const FOR_CONTRIBUTORS = /contribut|develop(?:ment|ing)|from source/i;
const MOST_SIBLINGS = 200;

/** Whether a word that a tool would also run as a program is surely meant as a task. */
export const isTaskWord = (name: string): boolean => TASK_WORDS.has(name) || /^[\w-]+:[\w:-]+$/.test(name);

/** Why the page means this repo's tasks, and not those of the reader's own project. */
export function tieOf(run: Run, command: ShellCommand, file: TaskFile, context: PathContext): Tie | undefined {
  const { page, repo, inRepo } = context;
  const { directory, inline, words } = command;
  if (directory.kind === "repo" && directory.stated) return tie("the block has the reader enter that folder");
  if (run.files?.length || run.folders?.length) return tie("the command names a file or folder of the repo");
  const { isForContributors } = RUNNERS[run.runner];
  if (inRepo && (isForContributors || file.folder === page.folder)) return tie("the page is about work in this repo");
  const isSent = !inline || (words[0] && tieAt(context, words[0].span));
  if (isSent && (isForContributors || run.runner === "compose")) return tie("the page has the reader run it");
  const siblings = commandsOf(page, repo)
    .slice(0, MOST_SIBLINGS)
    .flatMap((other) => runOf(other) ?? [])
    .filter(({ runner }) => runner === run.runner);
  // Any project has a `build` and a `dev`.
  const own = siblings
    .flatMap((other) => lookUpRun(other, file, repo))
    .filter(
      ({ word, answer }) => answer.kind === "found" && (inRepo || isForContributors || !TASK_WORDS.has(word.value)),
    );
  return own.length > 0 ? tie("the page runs other tasks of that file") : undefined;
}

/** Why the command may be meant for a task file that the repo does not have. */
export function otherFileFor(run: Run, word: Word, command: ShellCommand, context: PathContext): string | undefined {
  const { page, repo, made, text } = context;
  const name = escapeRegExp(word.value);
  const defines = new RegExp(
    `^[ \\t+]*(?:["@]?${name}"?(?: [^:=\\n]{0,80})?[:=]|def ${name}\\(|\\[.{0,40}[.:]${name}\\])`,
    "m",
  );
  if (
    page.blocks.some(
      ({ language, content }) =>
        (SHOWS_TASKS.test(language) || content.text.includes("<<")) && defines.test(content.text),
    )
  )
    return "the page shows a task of that name";
  if (RUNNERS[run.runner].fileNames.some((file) => made.covers(file, 1)))
    return "the reader makes or downloads the task file";
  const { source } = command;
  const said = (source.kind === "block" ? source.lead : source)?.content.text ?? "";
  const other = OTHER_TASK_FILE.exec(said)?.[0];
  if (other && !run.files?.length && !run.folders?.length) return `the text gives another task file ("${other}")`;
  if (run.runner === "compose" && !run.files?.length && text.includes("COMPOSE_FILE"))
    return "`COMPOSE_FILE` chooses the files";
  const isInTemplate =
    !(command.directory.kind === "repo" && command.directory.stated) &&
    !headingsAbove(source.section).some((heading) => FOR_CONTRIBUTORS.test(heading.text)) &&
    commandsOf(page, repo).some((earlier) => earlier.source.line <= source.line && runsTemplate(earlier.words));
  if (isInTemplate) return "the reader has made a project from a template, which has tasks of its own";
  const isGenerated =
    run.runner === "make" &&
    commandsOf(page, repo).some(
      (other) => other.source.section === command.source.section && MAKEFILE_GENERATORS.has(programOf(other.words)),
    );
  return isGenerated ? "the makefile is generated" : undefined;
}

/** Another task file of the repo that has the name, and whether the text around the command names it or its folder. */
export function rivalFor(run: Run, word: Word, { source, directory }: ShellCommand, { page, repo }: PathContext) {
  const runner = RUNNERS[run.runner];
  const around = page.lines.slice((source.section?.parent ?? source.section)?.line ?? 0, source.endLine).join("\n");
  const said = `${source.section?.parent?.text} ${source.section?.text} ${around}`.toLowerCase();
  const isFixed = (directory.kind === "repo" && directory.stated) || run.files?.length || run.folders?.length;
  const rivals = filesOfRunner(repo, run.runner).flatMap((path) => {
    const folder = folderOf(path);
    const lookups = lookUpRun(run, { folder, tasks: runner.read(repo, folder, [path]) }, repo);
    const answer = lookups.find((lookup) => lookup.word.value === word.value)?.answer;
    if (!answer || answer.kind === "absent") return [];
    const marks = [nameOf(folder), runner.fileNames.includes(nameOf(path)) ? "" : nameOf(path)].filter(Boolean);
    // A folder called `docs` is named by a path or in code, and not by the everyday word.
    const isNamed = marks.some((mark) =>
      new RegExp(
        `[\`/]${escapeRegExp(mark.toLowerCase())}[\`/\\s]|\\b${escapeRegExp(mark.toLowerCase())}(?:/| (?:dir|folder))`,
      ).test(said),
    );
    return { path, isNamed: isNamed && !isFixed, hasIt: answer.kind === "found" };
  });
  return rivals.find(({ isNamed }) => isNamed) ?? rivals.find(({ hasIt }) => hasIt);
}
