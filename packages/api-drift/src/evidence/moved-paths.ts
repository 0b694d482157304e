import { code, isInside, joinPath, nameOf, type Repo } from "@internal/rule-kit";
import { isEveryday, isStandIn, isTemplate, withoutTemplateMark } from "./file-names.ts";
import type { Gap } from "./paths.ts";
import { projectAround, type Sameness, samenessOf } from "./same-file.ts";

/** The one place in the repo whose name fits an absent path. */
export interface Move {
  readonly to: string;
  /** More than the file's own name agrees, so that this is evidence even with nothing else to go on. */
  readonly strong: boolean;
  readonly sameness: Sameness;
  /** Only the file's own name agrees, and it lies outside the project that lacks it. */
  readonly isRemote?: boolean;
}

/** `ownFolder` is the folder of a page that has the reader use the path, and so speaks of its own files. */
export function moveOf(repo: Repo, gap: Gap, ownFolder = ""): Move | undefined {
  const recased = withCaseMended(repo, gap);
  if (recased) return { to: recased, strong: true, sameness: "same" };
  const old = gap.path.split("/");
  const namesakes = repo
    .named(nameOf(gap.path))
    // What a project template holds is the reader's, once they have made a project from it.
    .filter((path) => !path.includes("{{"))
    .map((to) => ({ to, tail: sharedTail(old, to.split("/")), nested: areNested(old, to.split("/")) }))
    .sort((a, b) => b.tail - a.tail || Number(b.nested) - Number(a.nested));
  const [best, second] = namesakes;
  if (!best || (second?.tail === best.tail && (second.nested || !best.nested))) return undefined;
  // Sibling projects repeat one another's names: `plugins/a/api/app.py` has not moved to `plugins/b/api/app.py`.
  const distinctive = old.slice(-best.tail).some((name) => !isEveryday(name));
  if (!distinctive && (!best.nested || best.tail === 1)) return undefined;
  if (best.tail === 1 && !best.nested && repo.isFolder(best.to)) return undefined;
  const sameness = samenessOf(repo, gap, { ...best, unique: second === undefined }, ownFolder);
  const isRemote = best.tail === 1 && !best.nested && !isInside(`${best.to}/`, projectAround(repo, gap.parent));
  return { to: best.to, strong: best.tail > 1 && distinctive, sameness, isRemote };
}

/** Only another letter case proves that two paths are one. Any other match rests on a like name. */
export const isRecased = ({ path }: Gap, { to }: Move): boolean => to.toLowerCase() === path.toLowerCase();

/** The end of a message, for a match that is not provably the same thing. */
export const namesakeHint = (move: Move | undefined): string =>
  move?.sameness === "namesake" && !move.isRemote ? `; there is one at ${code(move.to)}` : "";

/** `examples/NAME/` is a placeholder, but not `examples/PPO/` where the repo has `examples/ppo/`. */
export const isPlaceholder = (repo: Repo, gap: Gap): boolean =>
  gap.missing.some((name) => isStandIn(isTemplate(name) ? withoutTemplateMark(name) : name)) &&
  !withCaseMended(repo, gap);

function withCaseMended(repo: Repo, { parent, missing }: Gap): string | undefined {
  let path = parent;
  for (const name of missing) {
    const [same, another] = [...repo.list(path).keys()].filter((entry) => entry.toLowerCase() === name.toLowerCase());
    if (!same || another) return undefined;
    path = joinPath(path, same);
  }
  return path;
}

function sharedTail(a: readonly string[], b: readonly string[]): number {
  let count = 0;
  while (count < a.length && a.at(-1 - count) === b.at(-1 - count)) count++;
  return count;
}

/** Whether one path is the other with folders added. */
function areNested(a: readonly string[], b: readonly string[]): boolean {
  const [short, long] = a.length < b.length ? [a, b] : [b, a];
  return long.reduce((matched, name) => matched + Number(name === short[matched]), 0) === short.length;
}

/** The repo paths that end in these names. */
export function pathsEndingIn(repo: Repo, tail: string): string[] {
  return repo.named(nameOf(tail)).filter((path) => `/${path}`.endsWith(`/${tail}`));
}
