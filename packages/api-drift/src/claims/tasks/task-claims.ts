import {
  type Answer,
  absent,
  type Claim,
  type Closed,
  claim,
  code,
  type Description,
  didYouMean,
  found,
  listOf,
  nearest,
  type Refusal,
  standIn,
  unknown,
} from "@internal/rule-kit";
import { mayHaveRemovedName } from "../../evidence/changes/removed.ts";
import { RUNNERS } from "../../evidence/tasks/runners.ts";
import { ANY } from "../../evidence/tasks/tasks.ts";
import type { ShellCommand, Word } from "../../languages/shell/index.ts";
import type { PathContext } from "../paths/context.ts";
import { isStated, NOT_RUN_HERE } from "../paths/mention.ts";
import { type Lookup, lookUpRun, type TaskFile, taskFilesOf } from "./lookup.ts";
import { rivalOf } from "./rivals.ts";
import { namesPlace, type Run } from "./run.ts";

const TASK_NAME = /^[\p{L}_][\p{L}\p{N}_.:/-]{0,100}$/u;
const GENERIC = /^(?:target|recipe|session|service|task|script|env|environment|container)s?(?:[-_]?(?:name|\d))?$/i;
/** `make sure that …` and `just run the tests` are English. */
const ENGLISH = /^(?:sure|a|an|the|it|this|that|your|to|of|and|or|is|in|for)$/;

const isStandIn = ({ value, placeholder, optional }: Word): boolean =>
  placeholder || optional || !TASK_NAME.test(value) || GENERIC.test(value) || standIn(value, "command") !== undefined;

/** Holds each name that a command runs against every task file that it may mean. */
export function taskClaims(run: Run, command: ShellCommand, context: PathContext): (Claim | Refusal)[] {
  const { directory } = command;
  const [first] = run.words;
  // The words after a just recipe may be its arguments.
  const names = run.runner === "just" ? run.words.slice(0, 1) : run.words;
  if (!first || directory.kind !== "repo" || names.some(({ value }) => ENGLISH.test(value))) return [];
  const files = taskFilesOf(run, directory.paths, context.repo);
  const isOurs = files.some((file) => meansRepo(run, command, file, context));
  const broken = files.length === 1 ? files[0]?.tasks.broken : undefined;
  if (broken && isOurs) {
    const why = `${code(broken.path)} ${broken.why}`;
    return [{ at: first.span, why, fault: "task file is not read", subject: broken.path, shared: true }];
  }

  const readings = files.map((file) => lookUpRun(run, file, context.repo));
  return (readings[0] ?? []).map((lookup, index) => {
    const answer = answerOf(
      lookup,
      readings.map((reading) => reading[index]),
    );
    return claim({
      kind: "task that a command runs",
      basis: "form",
      at: lookup.word.span,
      answer,
      untied: isOurs ? undefined : "nothing on the page ties it to this repo",
      mayHaveHeld: () => mayHaveRemovedName(context.repo, lookup.word.value),
      rival: () => whyNoTask(run, lookup) ?? rivalOf(run, lookup.word, command, context),
      asides: NOT_RUN_HERE,
      describe: () => describeMissing(run, lookup),
    });
  });
}

/** Whether the page means this repo's tasks, and not those of the reader's own project. */
function meansRepo(
  run: Run,
  { directory, inline }: ShellCommand,
  file: TaskFile,
  { page, inRepo }: PathContext,
): boolean {
  const { isForContributors } = RUNNERS[run.runner];
  if (isStated(directory) || namesPlace(run)) return true;
  if (inRepo && (isForContributors || file.folder === page.folder)) return true;
  return !inline && (isForContributors || run.runner === "compose");
}

/** `all` is what each task file makes of the word. Where one has another word in its place, it read an argument. */
function answerOf({ word, tasks }: Lookup, all: readonly (Lookup | undefined)[]): Answer<Closed, Closed> {
  const answers = all.map((other) =>
    other?.word.value === word.value ? other.answer : unknown("it may be an argument"),
  );
  const present = answers.find((answer) => answer.kind === "found");
  if (present) return found({ place: present.value });
  const place = tasks.names.get(word.value) ?? { path: tasks.files[0] ?? "" };
  return answers.find((answer) => answer.kind === "unknown") ?? absent({ place });
}

function whyNoTask({ runner }: Run, lookup: Lookup): string | undefined {
  const { word } = lookup;
  if (isStandIn(word)) return "it looks like a placeholder";
  const isFile = runner === "make" && /[./]/.test(word.value) && !nearest(word.value, namesOf(lookup));
  return isFile ? "make may take it for a file" : undefined;
}

const namesOf = ({ tasks }: Lookup): string[] =>
  [...tasks.names].flatMap(([name, { isHollow }]) =>
    isHollow || name.includes(ANY) || /^[._]/.test(name) ? [] : name,
  );

function describeMissing({ runner }: Run, lookup: Lookup): Description {
  const { word, tasks } = lookup;
  const { noun } = RUNNERS[runner];
  const [path = ""] = tasks.files;
  const known = namesOf(lookup);
  const related = known.filter((name) => name.split(/[-_:.]/).includes(word.value));
  const listing = known.length > 0 ? `; it has ${listOf((related.length > 0 ? related : known).map(code))}` : "";
  return {
    message: tasks.names.has(word.value)
      ? `${code(word.value)} does nothing: \`.PHONY\` names it, but it has no rule`
      : `${code(path)} has no ${noun} ${code(word.value)}`,
    hint: (related.length < 2 && didYouMean(word.value, known)) || listing,
    fault: `no ${noun} in ${path}`,
  };
}
