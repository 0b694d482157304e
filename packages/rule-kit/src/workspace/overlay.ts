import type { Unknown } from "../answer.ts";
import { cached } from "../maps.ts";
import {
  type Content,
  contentOf,
  entryIn,
  type Files,
  type FolderEntry,
  type Listing,
  type PathKind,
  withoutText,
} from "./disk.ts";
import { folderOf, foldersAbove, nameOf, pathIn } from "./paths.ts";

/** By path: the bytes that a file has in place of the disk's, why they are unknown, or `null` for no file. */
export type Overlaid = ReadonlyMap<string, Buffer | Unknown | null>;

/** The disk with some files replaced, added or taken away: as it was before a change, or with all that git tracks. */
export class Overlay implements Files {
  readonly #disk: Files;
  readonly #contents: Overlaid;
  /** For each folder with a change inside, the names in it that lead to one. */
  readonly #touched = new Map<string, Set<string>>();
  readonly #listings = new Map<string, Listing>();

  constructor(disk: Files, contents: Overlaid) {
    this.#disk = disk;
    this.#contents = contents;
    for (const file of contents.keys()) {
      for (const path of [file, ...foldersAbove(file).slice(0, -1)]) {
        cached(this.#touched, folderOf(path), () => new Set()).add(nameOf(path));
      }
    }
  }

  kind(path: string): PathKind {
    const onDisk = this.#disk.kind(path);
    const folder = folderOf(path);
    if (path === "" || (onDisk === "unknown" && !this.#touched.has(folder))) return onDisk;
    if (this.#touched.has(folder))
      return /^(?:\.\.|\.git|)$/i.test(nameOf(path))
        ? "unknown"
        : (this.list(folder).get(nameOf(path))?.kind ?? "absent");
    return this.kind(folder) === "folder" ? onDisk : "absent";
  }

  list(folder: string): Listing {
    const now = this.#disk.list(folder);
    const touched = this.#touched.get(folder);
    if (!touched) return now;
    return cached(this.#listings, folder, () => {
      const entries = new Map(now);
      for (const name of touched) {
        const path = pathIn(folder, name);
        const kind = this.#contents.get(path)
          ? "file"
          : this.#touched.has(path) && this.list(path).size > 0 && "folder";
        if (kind) entries.set(name, { kind, isLink: false });
        else entries.delete(name);
      }
      return new Map([...entries].sort(([a], [b]) => (a < b ? -1 : 1)));
    });
  }

  entry(path: string): FolderEntry | undefined {
    return entryIn(this, path);
  }

  content(path: string): Content {
    const bytes = this.#contents.get(this.target(path) ?? path);
    if (bytes) return "why" in bytes ? withoutText(bytes) : contentOf(path, bytes.length, () => bytes);
    return bytes === null ? withoutText({ kind: "absent" }) : this.#disk.content(path);
  }

  hash(path: string): string {
    return this.#contents.has(this.target(path) ?? path) ? this.content(path).hash : this.#disk.hash(path);
  }

  target(path: string): string | undefined {
    return this.#contents.has(path) || this.#touched.has(path) ? path : this.#disk.target(path);
  }

  isIgnored(): boolean {
    return false;
  }

  isTracked(path: string): boolean {
    return this.#contents.has(path) ? this.#contents.get(path) !== null : this.#disk.isTracked(path);
  }
}
