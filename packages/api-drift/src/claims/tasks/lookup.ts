import { type Answer, foldersAbove, found, joinPath, type Repo, unknown } from "@internal/rule-kit";
import { isPresent } from "../../evidence/paths.ts";
import { RUNNERS } from "../../evidence/tasks/runners.ts";
import { type Task, type Tasks, taskNamed } from "../../evidence/tasks/tasks.ts";
import { BUILT_IN_FACTOR } from "../../evidence/tasks/tox.ts";
import { partOf, type Word } from "../../languages/shell/index.ts";
import type { Run } from "./run.ts";

/** The tasks that a runner has when it starts in one folder. */
export interface TaskFile {
  readonly folder: string;
  readonly tasks: Tasks;
}

/** One name of a command, held against one task file. */
export interface Lookup {
  readonly word: Word;
  readonly answer: Answer<Task>;
  /** Where it was looked for: the task file, or a module of it. */
  readonly tasks: Tasks;
}

/** The task files that a run may mean, from each folder that the reader may be in. */
export function taskFilesOf(run: Run, starts: readonly string[], repo: Repo): TaskFile[] {
  const runner = RUNNERS[run.runner];
  const places = [...(run.folders ?? []), ...(run.files ?? [])];
  if (places.some(({ value, placeholder }) => placeholder || /^[/~]/.test(value))) return [];
  const files = starts.flatMap((start) => {
    const folder = joinPath(start, ...(run.folders ?? []).map(({ value }) => value));
    if (!repo.isFolder(folder)) return [];
    const given = (run.files ?? []).map(({ value }) => joinPath(folder, value));
    if (given.some((path) => !repo.isFile(path))) return [];
    for (const home of runner.climbs ? [folder, ...foldersAbove(folder)] : [folder]) {
      const [first, ...rest] = given.length > 0 ? given : runner.filesIn(repo, home);
      if (first !== undefined) return { folder: home, tasks: runner.read(repo, home, [first, ...rest]) };
    }
    return [];
  });
  return files.filter(({ folder }, index) => files.findIndex((other) => other.folder === folder) === index);
}

export function lookUpRun({ runner, words }: Run, { folder, tasks }: TaskFile, repo: Repo): Lookup[] {
  if (runner === "just") return recipesOf(words, tasks);
  return words.map((word) => {
    if (runner === "tox") return environmentOf(word, tasks);
    const answer = taskNamed(tasks, word.value);
    const isFile =
      runner === "make" &&
      answer.kind === "absent" &&
      !tasks.names.has(word.value) &&
      makesFile(word.value, folder, repo);
    return { word, tasks, answer: isFile ? unknown("make may take it for a file") : answer };
  });
}

/** make builds `solver` from `solver.c` with no rule, and takes `solver.o` likewise. */
function makesFile(name: string, folder: string, repo: Repo): boolean {
  const stem = joinPath(folder, name.replace(/\.o$/, ""));
  return [".c", ".cc", ".cpp", ".f", ".s", ".sh"].some((ending) => isPresent(repo, stem + ending));
}

/** Each recipe takes as many of the next words as it has parameters, and the word after them is a recipe again. */
function recipesOf(written: readonly Word[], root: Tasks): Lookup[] {
  const lookups: Lookup[] = [];
  let [tasks, skipped] = [root, 0];
  for (const whole of written) {
    // A recipe may take a parameter as an option, and then the count of words is not known.
    if (whole.value.startsWith("-")) break;
    if (skipped-- > 0) continue;
    for (const { 0: name, index } of whole.value.matchAll(/[^:]+/g)) {
      const answer = taskNamed(tasks, name);
      lookups.push({ word: partOf(whole, index, index + name.length), answer, tasks });
      if (answer.kind !== "found") return lookups;
      [tasks, skipped] = [answer.value.inner ?? root, answer.value.parameters ?? 0];
    }
  }
  return lookups;
}

function environmentOf(word: Word, tasks: Tasks): Lookup {
  const factors = word.value.split("-").filter((factor) => !BUILT_IN_FACTOR.test(factor));
  const answers = factors.map((factor) => taskNamed(tasks, factor));
  const answer = answers.find(({ kind }) => kind !== "found") ?? answers[0] ?? found({ path: tasks.files[0] ?? "" });
  return { word, tasks, answer };
}
