import {
  type Answer,
  absent,
  type Closed,
  code,
  folderOf,
  found,
  joinPath,
  nameOf,
  nearest,
  type Repo,
  unknown,
} from "@internal/rule-kit";
import { isTemplate, stemOf, withoutTemplateMark } from "./file-names.ts";

/** Where a path leaves what the repo has. */
export interface Gap extends Closed {
  /** The folder that the path was read from. */
  readonly base: string;
  /** The repo path that does not exist. */
  readonly path: string;
  /** The deepest part of it that does. */
  readonly parent: string;
  /** The names after `parent`. */
  readonly missing: readonly string[];
  /** How many of the names that the page wrote do exist. */
  readonly depth: number;
  /** The clone's folder, where the page wrote that before the path. */
  readonly clone?: string;
}

/** What is found is the repo path. */
export type Lookup = Answer<string, Gap>;

/** Tries a normalised path from each base. Where it is absent from all, the base that takes it furthest is the proof. */
export function lookUp(repo: Repo, bases: readonly string[], written: string): Lookup {
  const paths = bases.map((base) => ({ base, path: joinPath(base, written) }));
  const present = paths.find(({ path }) => isPresent(repo, path));
  if (present) return found(present.path);
  const hidden = paths.find(({ path }) => repo.kind(path) === "unknown")?.path;
  if (hidden !== undefined) {
    const isIgnored = repo.isIgnored(hidden) || repo.isIgnored(`${hidden}/`);
    return unknown(isIgnored ? "a `.gitignore` covers it" : "a clean checkout does not show it");
  }
  const length = written.split("/").filter((name) => name !== "..").length;
  const gaps = paths.map(({ base, path }) => {
    const parent = deepestPresent(repo, path);
    const missing = path.slice(parent ? parent.length + 1 : 0).split("/");
    const place = { path: parent && repo.isFolder(parent) ? `${parent}/` : parent };
    return { base, path, parent, missing, depth: length - missing.length, place };
  });
  const [gap] = gaps.sort((a, b) => b.depth - a.depth);
  return gap ? absent(gap) : unknown("its folder is not known");
}

/** A lookup as a claim's answer, which cites what was found. */
export const cited = (lookup: Lookup): Answer<Closed, Gap> =>
  lookup.kind === "found" ? found({ place: { path: lookup.value || "." } }) : lookup;

/** A path with each name that exists spelled as its folder has it, as Windows would find it. */
export function inOwnCase(repo: Repo, base: string, written: string): string {
  const names: string[] = [];
  for (const name of written.split("/")) {
    const entries = repo.list(joinPath(base, names.join("/")));
    const own = entries.has(name) ? name : [...entries.keys()].find((at) => at.toLowerCase() === name.toLowerCase());
    names.push(own ?? name);
  }
  return names.join("/");
}

export function isPresent(repo: Repo, path: string): boolean {
  return repo.isFile(path) || repo.isFolder(path);
}

function deepestPresent(repo: Repo, path: string): string {
  let parent = folderOf(path);
  while (!isPresent(repo, parent)) parent = folderOf(parent);
  return parent;
}

export const placeName = (folder: string): string => (folder ? code(`${folder}/`) : "the repo root");

/** The proof of a gap, with the nearest spelling that the folder holds. */
export function describeGap(repo: Repo, gap: Gap): string {
  if (repo.isFile(gap.parent)) return `${code(gap.parent)} is a file`;
  return `${placeName(gap.parent)} has no ${code(gap.missing[0] ?? "")}`;
}

/** `; did you mean …?` for a gap's first missing name. Where the path goes on below that name, only a folder fits. */
export function respellingHint(repo: Repo, gap: Gap): string {
  const meant = respelling(repo, gap);
  if (!meant) return "";
  if (repo.isFolder(joinPath(gap.parent, meant))) return `; did you mean ${code(`${meant}/`)}?`;
  return gap.missing.length > 1 ? "" : `; did you mean ${code(meant)}?`;
}

/** The entry that a gap's first missing name is a slip for, or that has the same name with another extension. */
export function respelling(repo: Repo, { parent, missing: [name = ""] }: Gap): string | undefined {
  const siblings = [...repo.list(parent).keys()];
  const namesake = siblings.find((sibling) => stemOf(sibling) === stemOf(name));
  return (
    namesake ??
    nearest(
      name,
      siblings.filter((sibling) => differSlightly(name, sibling)),
    )
  );
}

/** Words that two names share do not make them close: `test_echo_env.py` is no slip for `test_chat_env.py`. */
function differSlightly(a: string, b: string): boolean {
  const [wordsOfA, wordsOfB] = [a.split(/[-_.]/), b.split(/[-_.]/)];
  const restOfA = wordsOfA.filter((word) => !wordsOfB.includes(word)).join("");
  const restOfB = wordsOfB.filter((word) => !wordsOfA.includes(word)).join("");
  return restOfA.startsWith(restOfB) || restOfB.startsWith(restOfA) || nearest(restOfA, [restOfB]) !== undefined;
}

/** The folder's one template for the same file as a missing template: `.env.sample` for `.env.example`. */
export function otherTemplate(repo: Repo, { parent, missing: [name = "", inside] }: Gap): string | undefined {
  if (inside || !isTemplate(name)) return undefined;
  const target = (template: string) => withoutTemplateMark(template).replace(/^\./, "");
  const [only, another] = [...repo.list(parent).keys()].filter((at) => isTemplate(at) && target(at) === target(name));
  return another ? undefined : only;
}

/** Whether the folder has a committed model for a file that each reader makes. */
export function hasTemplate(repo: Repo, { parent, path }: Pick<Gap, "parent" | "path">): boolean {
  return [...repo.list(parent).keys()].some((sibling) => withoutTemplateMark(sibling) === nameOf(path));
}
