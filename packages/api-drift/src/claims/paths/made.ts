import { append, joinPath, nameOf, once } from "@internal/rule-kit";
import { isStandIn, isTemplate } from "../../evidence/file-names.ts";

/** A path that a page names, with a way to ask whether the page has it made. */
export interface NamedPath {
  readonly written: string;
  isMade(): boolean;
}

/** The paths that a page has the reader or a tool make. They are compared as written, as their folder is seldom known. */
export class MadePaths {
  readonly #paths = new Set<string>();
  readonly #folders = new Set<string>();
  readonly #names = new Set<string>();
  /** The paths that have not been asked about, under each of their names. */
  readonly #unasked: () => Map<string, NamedPath[]>;

  /** To tell whether a path is made takes a reading of its sentence, so only those that could cover another are asked. */
  constructor(gather: () => readonly NamedPath[]) {
    this.#unasked = once(() => {
      const byName = new Map<string, NamedPath[]>();
      for (const path of gather())
        for (const name of new Set(joinPath(path.written).split("/"))) append(byName, name, path);
      return byName;
    });
  }

  #add(written: string): void {
    const path = joinPath(written);
    const names = path.split("/");
    this.#paths.add(path);
    this.#names.add(nameOf(path));
    if (names.some(isStandIn)) return;
    for (let length = 1; length < names.length; length++) this.#folders.add(names.slice(0, length).join("/"));
  }

  /**
   * Whether the page makes the path, or one of its last `missing` folders. Where the repo has the file in another place,
   * it is chance that a made folder has the name of one in the middle of the path.
   */
  covers(written: string, missing: number, isElsewhere = false): boolean {
    const names = written.split("/");
    for (const name of names) {
      for (const path of this.#unasked().get(name) ?? []) if (path.isMade()) this.#add(path.written);
      this.#unasked().delete(name);
    }
    if (names.length === 1) return this.#names.has(written) || this.#folders.has(written);
    const firstMissing = Math.max(0, names.length - missing);
    return names.some((_, last) => {
      if (last < firstMissing) return false;
      // The copy of a template goes beside it, which does not make their folder.
      if (!isTemplate(nameOf(written)) && this.#folders.has(names.slice(0, last + 1).join("/"))) return true;
      const lastStart = isElsewhere && last < names.length - 1 ? 0 : last;
      return names.some((_, first) => first <= lastStart && this.#paths.has(names.slice(first, last + 1).join("/")));
    });
  }
}
