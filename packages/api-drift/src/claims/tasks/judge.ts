import { cite, code, didYouMean, listOf, nearest, standIn, type Verdict, verdict } from "@internal/rule-kit";
import { filesOfRunner, mayGetTaskFiles, RUNNERS } from "../../evidence/tasks/runners.ts";
import { ANY } from "../../evidence/tasks/tasks.ts";
import { isAboutRepo } from "../../evidence/working-directory.ts";
import type { ShellCommand, Word } from "../../languages/shell/index.ts";
import type { PathContext } from "../paths/claim.ts";
import { notChecked, unlessAside } from "../paths/judge.ts";
import { type Lookup, lookUpRun, type TaskFile, taskFilesOf } from "./lookup.ts";
import type { Run } from "./run.ts";
import { isTaskWord, otherFileFor, rivalFor, tieOf } from "./ties.ts";

const TASK_NAME = /^[\p{L}_][\p{L}\p{N}_.:/-]{0,100}$/u;
const GENERIC = /^(?:target|recipe|session|service|task|script|env|environment|container)s?(?:[-_]?(?:name|\d))?$/i;
/** `make sure that …` and `just run the tests` are English. */
const ENGLISH = /^(?:sure|a|an|the|it|this|that|your|to|of|and|or|is|in|for)$/;

const isStandIn = ({ value, placeholder, optional }: Word): boolean =>
  placeholder || optional || !TASK_NAME.test(value) || GENERIC.test(value) || standIn(value, "command") !== undefined;

/** Holds each name against every task file that the command may mean. `contextOf` is called only for a missing one. */
export function judgeRun(
  run: Run,
  command: ShellCommand,
  repo: PathContext["repo"],
  contextOf: () => PathContext,
): Verdict[] {
  const { directory } = command;
  const [first] = run.words;
  if (!first || (run.runner !== "just" ? run.words : run.words.slice(0, 1)).some(({ value }) => ENGLISH.test(value)))
    return [];
  const places = [...(run.folders ?? []), ...(run.files ?? [])];
  if (directory.kind !== "repo" || places.some(({ value, placeholder }) => placeholder || /^[/~]/.test(value)))
    return [notChecked(first, "the reader is not in a known folder of this repo")];
  const files = taskFilesOf(run, directory.paths, repo);
  const [file] = files;
  if (!file)
    return [
      places.length > 0
        ? notChecked(first, "its task file is not there")
        : judgeWithoutFile(run, first, command, contextOf()),
    ];
  const { broken } = file.tasks;
  if (broken && files.length === 1 && tieOf(run, command, file, contextOf())) {
    const how = { fault: "task file is not read", subject: broken.path, notChecked: true, shared: true };
    return [verdict.wrong(first.span, `Not checked: ${code(broken.path)} ${broken.why}`, how)];
  }
  const readings = files.map((each) => lookUpRun(run, each, repo));
  return (readings[0] ?? []).map((lookup) => {
    const { word } = lookup;
    const answers = readings.map(
      (reading) =>
        reading.find((other) => other.word.span.column === word.span.column && other.word.span.line === word.span.line)
          ?.answer,
    );
    const noun = lookup.noun ?? RUNNERS[run.runner].noun;
    const present = answers.find((answer) => answer?.kind === "found");
    if (present) return verdict.checked(word.span, `The ${noun} ${code(word.value)} is defined ${cite(present.value)}`);
    const doubt = answers.find((answer) => answer?.kind === "unknown");
    if (doubt || answers.includes(undefined)) return notChecked(word, doubt?.why ?? "it may be an argument");
    return judgeMissing(run, lookup, command, files, contextOf());
  });
}

function namesOf({ tasks, prefix = "", noun }: Lookup): string[] {
  const all = [...tasks.names].flatMap(([name, { isHollow }]) =>
    isHollow || name.includes(ANY) || /^[._]/.test(name) ? [] : name,
  );
  if (noun === "environment") return all.flatMap((name) => (name.endsWith(":") ? name.slice(0, -1) : []));
  return all.flatMap((name) => (name.startsWith(prefix) && name.slice(prefix.length)) || []);
}

function judgeMissing(
  run: Run,
  lookup: Lookup,
  command: ShellCommand,
  files: readonly TaskFile[],
  context: PathContext,
): Verdict {
  const { word, tasks } = lookup;
  const noun = lookup.noun ?? RUNNERS[run.runner].noun;
  const known = namesOf(lookup);
  if (isStandIn(word)) return notChecked(word, "it looks like a placeholder");
  if (run.runsPrograms && !lookup.noun && !isTaskWord(word.value)) return notChecked(word, "it may be a program");
  if (run.runner === "make" && /[./]/.test(word.value) && !nearest(word.value, known))
    return notChecked(word, "make may take it for a file");
  const [tied] = files.flatMap((file) => tieOf(run, command, file, context) ?? []);
  if (!tied) return notChecked(word, "nothing on the page ties it to this repo");
  const excuse = otherFileFor(run, word, command, context);
  if (excuse) return notChecked(word, excuse);
  const rival = rivalFor(run, word, command, context);
  if (rival?.isNamed) return notChecked(word, `the page may mean ${code(rival.path)}`);

  const [path = ""] = tasks.files;
  const hollow = tasks.names.get(word.value);
  const lack = hollow
    ? `${code(word.value)} does nothing: \`.PHONY\` names it, but it has no rule ${cite(hollow)}`
    : `${code(path)} has no ${noun} ${code(word.value)}`;
  const kin = known.filter((name) => name.split(/[-_:.]/).includes(word.value));
  const listing = known.length > 0 ? `; it has ${listOf((kin.length > 0 ? kin : known).map(code))}` : "";
  const hint = rival ? `; ${code(rival.path)} has one` : (kin.length < 2 && didYouMean(word.value, known)) || listing;
  return unlessAside(verdict.wrong(word.span, lack + hint, { fault: `no ${noun} in ${path}` }), word, context);
}

/** A contributors' page that still runs a tool whose file the repo has dropped. */
function judgeWithoutFile(run: Run, word: Word, command: ShellCommand, context: PathContext): Verdict {
  const { page, repo } = context;
  const { fileNames, noun } = RUNNERS[run.runner];
  const isSure =
    ["make", "just", "nox", "tox"].includes(run.runner) &&
    isAboutRepo(page) &&
    /^(?:|docs|\.github)$/.test(page.folder) &&
    isTaskWord(word.value) &&
    !command.inline &&
    repo.isFile("pyproject.toml") &&
    filesOfRunner(repo, run.runner).length === 0 &&
    !fileNames.some((name) => repo.isIgnored(name)) &&
    !mayGetTaskFiles(repo) &&
    !otherFileFor(run, word, command, context);
  if (!isSure) return notChecked(word, "no task file is there");
  const name = run.runner === "make" ? "Makefile" : (fileNames[0] ?? "");
  const message = `The repo has no ${code(name)}, and so no ${noun} ${code(word.value)}`;
  return unlessAside(verdict.wrong(word.span, message, { fault: `no ${name}`, cause: `no ${name}` }), word, context);
}
