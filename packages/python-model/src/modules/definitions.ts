import type { SourceTree } from "../source-tree.ts";
import { isTestFile } from "../source-tree.ts";

export interface Definition {
  readonly name: string;
  readonly path: string;
}

/** Where to look for a name. Each question is a small one, so that an edit elsewhere leaves its answer as it was. */
export interface DefinitionIndex {
  named(name: string): readonly Definition[];
  heirs(base: string): readonly Definition[];
  /** A source file that cannot be read, and so may define anything. */
  unread(): string | undefined;
}

export const definitionIndexOf = (tree: SourceTree): DefinitionIndex => ({
  named: (name) => definitionsIn(tree).named.get(name) ?? [],
  heirs: (base) => definitionsIn(tree).heirs.get(base) ?? [],
  unread: () => definitionsIn(tree).unread,
});

interface Definitions {
  readonly unread: string | undefined;
  /** Classes, functions and constants at the top level of a file, by name. */
  readonly named: ReadonlyMap<string, readonly Definition[]>;
  /** Classes by the names of their bases. */
  readonly heirs: ReadonlyMap<string, readonly Definition[]>;
}

const DEFINITION = /\n(?:class (\w+)(?:\[[^\]]{0,200}\])?(?:\(([^)]{0,400})\))?|(?:async )?def (\w+)|(\w+) ?[:=])/g;

/** An index of the repo's source, read with a pattern and not parsed. It says where to look, and proves nothing. */
function definitionsIn(tree: SourceTree): Definitions {
  return tree.remember("python definitions", () => {
    const named = new Map<string, Definition[]>();
    const heirs = new Map<string, Definition[]>();
    let unread: string | undefined;
    const add = (index: typeof named, key: string, definition: Definition) => {
      if (!index.get(key)?.push(definition)) index.set(key, [definition]);
    };
    for (const path of tree.files().filter((file) => /\.pyi?$/.test(file) && !isTestFile(file))) {
      const outline = tree.remember(`python outline ${path}`, () => {
        const text = tree.readLoosely(path);
        return text.kind === "found" ? outlineOf(text.value) : undefined;
      });
      if (!outline) unread ??= path;
      for (const [name = "", ...bases] of outline ?? []) {
        add(named, name, { name, path });
        for (const base of bases) add(heirs, base, { name, path });
      }
    }
    return { named, heirs, unread };
  });
}

/** Each definition's name, then the names among its bases. */
function outlineOf(text: string): string[][] {
  const outline = Array.from(`\n${text}`.matchAll(DEFINITION), ([, cls, bases = "", fn, constant]) => [
    cls ?? fn ?? constant ?? "",
    ...(bases.match(/\w+/g) ?? []),
  ]);
  // A copy, because a slice of a string keeps the whole file in memory.
  return structuredClone(outline);
}
