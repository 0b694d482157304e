import { append } from "../maps.ts";
import { nameOf } from "./paths.ts";
import type { Repo } from "./repo.ts";

/** A file that a change has made, deleted, edited or moved. */
export interface ChangedFile {
  /** Its path before the change, unless the change made it. */
  readonly before: string | undefined;
  /** Its path now, unless the change deleted it. */
  readonly after: string | undefined;
}

/** What `check --since` compares the repo with. */
export interface Change {
  /** No other change has it, so what was computed from one is never taken for another's. */
  readonly id: string;
  /** The repo as it was, in a workspace of its own. */
  readonly before: Repo;
  readonly files: readonly ChangedFile[];
}

/** The share of lines that a moved file must have kept. It is git's threshold too. */
const LEAST_LIKENESS = 0.5;

/** A line in more of the new files than this says nothing about any one of them. */
const MOST_HOLDERS = 50;

/**
 * Pairs each deleted file with the new one that it became, if only one fits. Git cannot do this for us, since it does not
 * look at files that are not yet added.
 */
export function changedFiles(before: Repo, after: Repo, paths: Iterable<string>): ChangedFile[] {
  const [edited, deleted, made]: [string[], string[], string[]] = [[], [], []];
  for (const path of paths) {
    const [was, is] = [before.kind(path) === "file", after.kind(path) === "file"];
    if (was || is) (was && is ? edited : was ? deleted : made).push(path);
  }
  const moves = movesAmong(before, deleted, after, made);
  const arrived = new Set(moves.values());
  return [
    ...edited.map((path) => ({ before: path, after: path })),
    ...deleted.map((path) => ({ before: path, after: moves.get(path) })),
    ...made.filter((path) => !arrived.has(path)).map((path) => ({ before: undefined, after: path })),
  ];
}

function movesAmong(
  before: Repo,
  deleted: readonly string[],
  after: Repo,
  made: readonly string[],
): Map<string, string> {
  const [holders, sizes] = [new Map<string, string[]>(), new Map<string, number>()];
  for (const path of deleted.length > 0 ? made : []) {
    const lines = linesOf(after, path);
    sizes.set(path, lines.size);
    for (const line of lines) append(holders, line, path);
  }
  const pairs = deleted.flatMap((from) => {
    const [lines, shared] = [linesOf(before, from), new Map<string, number>()];
    for (const line of lines) {
      const paths = holders.get(line) ?? [];
      if (paths.length <= MOST_HOLDERS) for (const to of paths) shared.set(to, (shared.get(to) ?? 0) + 1);
    }
    return [...shared].flatMap(([to, count]) => {
      const likeness = count / Math.max(lines.size, sizes.get(to) ?? 0);
      // Among files that are equally alike, the one that kept its name is the same.
      return likeness < LEAST_LIKENESS ? [] : { from, to, score: likeness + (nameOf(from) === nameOf(to) ? 0.001 : 0) };
    });
  });
  const [byFrom, byTo] = [new Map<string, number[]>(), new Map<string, number[]>()];
  for (const { from, to, score } of pairs) {
    append(byFrom, from, score);
    append(byTo, to, score);
  }
  const isSoleBest = (score: number, scores: number[] = []) => scores.filter((other) => other >= score).length === 1;
  const sure = pairs.filter(
    ({ from, to, score }) => isSoleBest(score, byFrom.get(from)) && isSoleBest(score, byTo.get(to)),
  );
  return new Map(sure.map(({ from, to }) => [from, to]));
}

/** A file that is not text is one line: its hash. */
function linesOf(repo: Repo, path: string): Set<string> {
  const text = repo.read(path);
  if (text.kind !== "found") return new Set(text.kind === "unknown" && !text.pastLimit ? [repo.hashOf(path)] : []);
  return new Set(
    text.value
      .split("\n")
      .map((line) => line.trim())
      .filter(Boolean),
  );
}
