import { append, isTestFile, query, type Repo } from "@internal/rule-kit/workspace";
import { fileFacts } from "../facts/file-facts.ts";

export interface Definition {
  readonly name: string;
  readonly path: string;
}

/** Where to look for a name. Each query is a small one, so that an edit elsewhere leaves its answer as it was. */
export interface DefinitionIndex {
  named(name: string): readonly Definition[];
  heirs(base: string): readonly Definition[];
}

/** The classes, functions and constants of this name at the top level of a file. */
export const definitionsOf = query(
  "python definitions",
  (repo, name: string) => indexFor(repo, name).named.get(name) ?? [],
);

/** The classes that have this name among their bases. */
export const heirsOf = query("python heirs", (repo, base: string) => indexFor(repo, base).heirs.get(base) ?? []);

/** A source file that cannot be read, and so may define anything. */
export const unreadSourceIn = query("python unread source", (repo) =>
  sourcesOf(repo).find((path) => repo.readLoosely(path).kind !== "found"),
);

const sourcesOf = (repo: Repo) => repo.files().filter((file) => /\.pyi?$/.test(file) && !isTestFile(file));

/** A search of the text for one name costs about a hundredth of the facts of all files, and one page asks for few. */
const MOST_SEARCHES = 12;
const searches = new WeakMap<Repo, number>();

function indexFor(repo: Repo, name: string) {
  const count = (searches.get(repo) ?? 0) + 1;
  searches.set(repo, count);
  // With an earlier run's facts at hand, the index costs little.
  if (count > MOST_SEARCHES || repo.workspace.recall)
    return repo.remember("python definitions", () => indexOf(repo, sourcesOf(repo)));
  const holdsName = (path: string) => {
    const text = repo.readLoosely(path);
    return text.kind === "found" && text.value.includes(name);
  };
  return indexOf(repo, sourcesOf(repo).filter(holdsName));
}

function indexOf(repo: Repo, paths: readonly string[]) {
  const named = new Map<string, Definition[]>();
  const heirs = new Map<string, Definition[]>();
  for (const path of paths) {
    for (const { name, bases } of fileFacts(repo, path)?.definitions ?? []) {
      append(named, name, { name, path });
      for (const base of bases) append(heirs, base, { name, path });
    }
  }
  return { named, heirs };
}
