import {
  type Change,
  escapeRegExp,
  folderOf,
  foundValue,
  groupBy,
  joinPath,
  nameOf,
  type Repo,
} from "@internal/rule-kit";
import { SAYS_DEPRECATED } from "./aliases.ts";
import type { States, Succession } from "./compare.ts";
import { isPythonName, isTopLevel } from "./declaration.ts";
import type { CommonSpelling } from "./spelling.ts";

/** The new path of each file and folder that has moved. */
export function movesOf(
  { before, files }: Change,
  repo: Repo,
  outlines: readonly States[],
  successions: readonly Succession[],
): Map<string, string> {
  const moves = new Map<string, string>();
  for (const file of files)
    if (file.before && file.after && file.before !== file.after) moves.set(file.before, file.after);

  // A module that was much edited on its way, or left a warning behind, is known by where its definitions went.
  const defined = successions.filter(({ was, rivals }) => isTopLevel(was) && isPythonName(was) && rivals.length === 0);
  const byFile = groupBy(defined, ({ was }) => was.path);
  for (const [was, left] of outlines) {
    if (!was || moves.has(was.path) || (left && !SAYS_DEPRECATED.test(left.body))) continue;
    const targets = byFile.get(was.path)?.map(({ now }) => now.path) ?? [];
    const [to] = targets;
    const isWhole = 2 * targets.length > was.parts.filter(isPythonName).length && targets.every((path) => path === to);
    if (to && isWhole && before.kind(to) === "absent") moves.set(was.path, to);
  }

  const votes = [...moves].flatMap(([from, to]) => foldersMoved(from, to));
  for (const [folder, all] of groupBy(votes, ([from]) => from)) {
    const [most = []] = [...groupBy(all, ([, to]) => to).values()].sort((a, b) => b.length - a.length);
    const to = most[0]?.[1];
    const held = before.files().filter((path) => path.startsWith(`${folder}/`) && nameOf(path) !== "__init__.py");
    const isGone = repo.kind(folder) === "absent" || !repo.files().some((path) => path.startsWith(`${folder}/`));
    if (to && isGone && 2 * most.length > Math.max(all.length, held.length)) moves.set(folder, to);
  }
  // Files that are empty or much alike cannot be paired by their text, but have gone with their folder.
  for (const { before: path, after } of files) {
    let folder = path && !after ? folderOf(path) : "";
    while (folder && !moves.has(folder)) folder = folderOf(folder);
    const to = folder && `${moves.get(folder)}${path?.slice(folder.length)}`;
    if (path && to && !moves.has(path) && repo.isFile(to)) moves.set(path, to);
  }
  return moves;
}

/** A folder's move is proven by those of most of its files, and a file's by its text or by the files that name it. */
export function isMoveProven(
  from: string,
  moves: ReadonlyMap<string, string>,
  change: Change,
  repo: Repo,
  spelling: CommonSpelling,
): boolean {
  const { before, files } = change;
  const to = moves.get(from) ?? "";
  const textOf = (tree: Repo, path: string) => foundValue(tree.read(path)) ?? tree.hashOf(path);
  const [oldSteps, newSteps] = [stepsOf(from), stepsOf(to)];
  // Imports and relative links change because the file has moved, and the file may name itself.
  const contentOf = (tree: Repo, path: string) =>
    spelling
      .read(textOf(tree, path).replace(IMPORT, "").replaceAll("../", ""))
      .filter((word) => !oldSteps.includes(word) && !newSteps.includes(word))
      .join(" ");
  if (before.kind(from) === "file" && contentOf(before, from) === contentOf(repo, to)) return true;

  // A script with another name and other code may do another job, whoever runs it.
  const isScript = SCRIPT.test(to) || (to.endsWith(".py") && !repo.isFile(joinPath(folderOf(to), "__init__.py")));
  if (isScript && nameOf(from) !== nameOf(to)) return false;

  const [oldName, newName] = [tailPattern(oldSteps, newSteps), tailPattern(newSteps, oldSteps)];
  const gainOf = (name: RegExp, was: string, is: string) =>
    (textOf(repo, is).match(name)?.length ?? 0) - (textOf(before, was).match(name)?.length ?? 0);
  const isFollowed = files.some(
    ({ before: was, after: is }) =>
      was && is && was !== from && gainOf(oldName, was, is) < 0 && gainOf(newName, was, is) > 0,
  );
  const inside = [...moves.keys()].filter((path) => path.startsWith(`${from}/`) && before.kind(path) === "file");
  return (
    isFollowed || 2 * inside.filter((path) => isMoveProven(path, moves, change, repo, spelling)).length > inside.length
  );
}

const SCRIPT = /\.(?:(?:ba|z)?sh|ps1|bat|cmd|slurm|sbatch)$/;
const IMPORT = /^[ \t]*(?:from \S+ )?import (?:\([^()]{0,2000}\)|.*)/gm;

const stepsOf = (path: string) => path.replace(/(?:\/__init__)?\.\w+$/, "").split("/");

/** Matches the shortest end of a path, with dots or slashes, that the other path does not have. */
function tailPattern(steps: readonly string[], other: readonly string[]): RegExp {
  const shared = steps.toReversed().findIndex((step, at) => step !== other.at(-1 - at));
  const tail = steps.slice(shared < 0 ? 0 : -shared - 1).map(escapeRegExp);
  return new RegExp(`(?<![\\w-])${tail.join("[./]")}(?![\\w-])`, "g");
}

/** The moves of folders that would explain a file's. */
function foldersMoved(from: string, to: string): [string, string][] {
  const [old, fresh] = [folderOf(from), folderOf(to)];
  if (!old || !fresh || old === fresh) return [];
  return [[old, fresh], ...(nameOf(old) === nameOf(fresh) ? foldersMoved(old, fresh) : [])];
}
