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
export const definitionsOf = query("python definitions", (repo, name: string) => indexOf(repo).named.get(name) ?? []);

/** The classes that have this name among their bases. */
export const heirsOf = query("python heirs", (repo, base: string) => indexOf(repo).heirs.get(base) ?? []);

/** A source file that cannot be read, and so may define anything. */
export const unreadSourceIn = query("python unread source", (repo) => indexOf(repo).unread);

function indexOf(repo: Repo) {
  return repo.remember("python definitions", () => {
    const named = new Map<string, Definition[]>();
    const heirs = new Map<string, Definition[]>();
    let unread: string | undefined;
    for (const path of repo.files().filter((file) => /\.pyi?$/.test(file) && !isTestFile(file))) {
      const facts = fileFacts(repo, path);
      if (!facts) unread ??= path;
      for (const { name, bases } of facts?.definitions ?? []) {
        append(named, name, { name, path });
        for (const base of bases) append(heirs, base, { name, path });
      }
    }
    return { named, heirs, unread };
  });
}
