import { join } from "node:path";
import {
  BASELINE_FILE,
  type Change,
  cached,
  foundValue,
  groupBy,
  isWithin,
  slashedPath,
  type Workspace,
} from "@internal/rule-kit";
import { mayHoldDocs } from "../documents.ts";
import { contentsAt, type Revision } from "../git.ts";
import { changedWordsOf, WORD } from "./changed-words.ts";
import { renamesInDocstrings } from "./docstring-prose.ts";
import type { Fixed } from "./fix.ts";
import { type FileProblems, type Problem, withoutUnusedComments } from "./problem.ts";
import type { Run } from "./run.ts";
import { emptyBaseline, Workspaces } from "./workspaces.ts";

/** A problem with what tells it from its like. `file` is the page's path today, also for a page that has moved. */
interface Sighting {
  readonly problem: Problem;
  readonly file: string;
  readonly identity: string;
  readonly text: string;
  readonly neighbours: string;
  /** Its identity and text, without the words that the change may have renamed. */
  readonly unnamed: string;
}

/** What two sightings of one fault must share, surest first. */
const LIKENESSES: readonly (readonly (keyof Omit<Sighting, "problem">)[])[] = [
  ["identity", "file", "text", "neighbours"],
  ["identity", "file", "text"],
  ["identity", "file"],
  // The text has moved to another page.
  ["identity", "text"],
  // The fault is in something that has been renamed.
  ["file", "unnamed"],
];

/** The run's problems, without those that the revision had too. */
export async function lintSince(revision: Revision, run: Run, fixed?: Fixed["changed"]): Promise<FileProblems[]> {
  const contents = contentsAt(revision);
  // Git does not see a fix that is only a draft.
  for (const [file, { old }] of fixed ?? []) if (!contents.has(file)) contents.set(file, Buffer.from(old));
  const pages = await newProblems(contents, run);
  const all = groupBy([...pages, ...(await renamesInDocstrings(run))], ({ file }) => file);
  return [...all].map(([file, parts]) => {
    // The paragraph before an example is in both readings of a docstring.
    const [first = [], prose = []] = parts.map(({ problems }) => problems);
    const isNew = (it: Problem) => !first.some(({ line, range }) => line === it.line && range?.[0] === it.range?.[0]);
    return { ...parts[0], file, problems: [...first, ...prose.filter(isNew)].sort((a, b) => a.line - b.line) };
  });
}

async function newProblems(contents: ReadonlyMap<string, Buffer | null>, run: Run): Promise<FileProblems[]> {
  const changes = new Map<Workspace, Change>();
  function changeOf(workspace: Workspace): Change {
    const { root } = workspace.repo;
    return cached(changes, workspace, () => {
      // Today's baseline holds for both trees, or an entry that was dropped would make an old fault new.
      const inside = [...contents].filter(([file]) => isWithin(file, root) && file !== join(root, BASELINE_FILE));
      const earlier = inside.map(([file, bytes]) => [slashedPath(root, file), bytes] as const);
      return workspace.compareWith(new Map([...earlier, ...(run.showsKnown ? emptyBaseline(root) : [])]));
    });
  }
  run.workspaces.recheck();
  for (const file of await run.files()) changeOf(run.workspaces.locate(file).repo.workspace);
  // A rename takes findings from one rule to another, so a comment that is needed may seem unused.
  const pages = (await run.lint()).map((page) => withoutUnusedComments({ ...page, problems: oneByOne(page.problems) }));
  const faulty = pages.filter(({ problems }) => problems.length > 0);
  if (faulty.length === 0) return pages;

  // Only a page that has problems now, or that has changed, can have had one of today's problems.
  const earlierPaths = new Map(faulty.map(({ file }) => [file, file]));
  for (const { before, files } of changes.values()) {
    for (const file of files) {
      const [was, is] = [file.before, file.after ?? file.before].map((path) => path && join(before.root, path));
      if (is && !was) earlierPaths.delete(is);
      else if (is && was && (earlierPaths.has(is) || mayHoldDocs(file.before ?? ""))) earlierPaths.set(is, was);
    }
  }
  const earlier = new Workspaces((root) => changeOf(run.workspaces.locate(root, root).repo.workspace).before.workspace);
  const lintEarlier = run.linterIn(earlier);
  const old: Sighting[] = [];
  for (const [is, was] of earlierPaths)
    old.push(...sightingsOf(oneByOne(await lintEarlier(was, is)), was, is, earlier, run));

  const fresh = new Set(faulty.flatMap(({ file, problems }) => sightingsOf(problems, file, file, run.workspaces, run)));
  dropPairs(new Set(old), fresh);
  const isNew = new Set([...fresh].map(({ problem }) => problem));
  return pages.map((page) => ({ ...page, problems: page.problems.filter((problem) => isNew.has(problem)) }));
}

/** A newcomer to a crowd is a new problem. */
const oneByOne = (problems: readonly Problem[]) => problems.flatMap((problem) => problem.members ?? problem);

function sightingsOf(
  problems: readonly Problem[],
  path: string,
  file: string,
  workspaces: Workspaces,
  run: Run,
): Sighting[] {
  if (problems.length === 0) return [];
  const { repo, path: inRepo } = workspaces.locate(path);
  const { lost, gained } = changedWordsOf(run.workspaces.locate(file).repo);
  const isChanged = (word: string) => lost.has(word) || gained.has(word);
  const lines = (foundValue(repo.withIgnored.read(inRepo)) ?? "").split("\n").map((line) => line.trim());
  return problems.map((problem) => {
    const at = problem.line - 1;
    const [identity, text] = [problem.identity, lines[at] ?? ""];
    const unnamed = `${identity}\n${text}`.replace(WORD, (word) => (isChanged(word) ? "" : word));
    return { problem, file, identity, text, neighbours: `${lines[at - 1]}\n${lines[at + 1]}`, unnamed };
  });
}

/** Lets each old sighting cancel one new one, the one most like it. */
function dropPairs(old: Set<Sighting>, fresh: Set<Sighting>): void {
  for (const parts of LIKENESSES) {
    const keyOf = (it: Sighting) => JSON.stringify([it.problem.names[0], ...parts.map((part) => it[part])]);
    const alike = groupBy(old, keyOf);
    for (const sighting of fresh) {
      const twin = alike.get(keyOf(sighting))?.pop();
      if (twin && old.delete(twin)) fresh.delete(sighting);
    }
  }
}
