import ignore from "ignore";
import { foundValue, unknown } from "../answer.ts";
import { cached } from "../maps.ts";
import {
  type Content,
  entryIn,
  type Files,
  type FolderEntry,
  isBehindLink,
  type Listing,
  NO_ENTRIES,
  type PathKind,
  withoutText,
} from "./disk.ts";
import type { GitIndex } from "./git.ts";
import { Overlay } from "./overlay.ts";
import { folderOf, nameOf, pathIn } from "./paths.ts";

/** A file of secrets counts as ignored even where nobody has said so. Its template does not. */
const DOTENV = /^\.env(?!.*\.(?:example|sample|template|dist)$)(?:$|\.)/;

/** A name that only a bare wildcard matches. If it is ignored in a folder, all of that folder's files are. */
const ANY_NAME = "\u0001";

export const LEFT_OUT = unknown("a sparse checkout leaves it out");

/** Patterns are slow to compile, and the views of one disk share most of them. */
const patternsByText = new WeakMap<GitIndex, Map<string, ignore.Ignore>>();

/** The patterns of one `.gitignore`, and the length of the path that leads to it. */
interface IgnoreFile {
  readonly patterns: ignore.Ignore;
  readonly prefix: number;
}

/**
 * The files as a clean checkout has them, with those that are not added yet. What git ignores and does not track is
 * unknown, whether or not a build has made it.
 */
export class Checkout implements Files {
  readonly #present: Files;
  readonly #index: GitIndex;
  #whole: Files | undefined;
  readonly #kinds = new Map<string, PathKind>();
  readonly #listings = new Map<string, Listing>();
  /** For each folder, the files that apply in it, nearest first; `null` where the folder is itself ignored. */
  readonly #ignoreFiles = new Map<string, readonly IgnoreFile[] | null>();

  constructor(disk: Files, index: GitIndex) {
    this.#present = disk;
    this.#index = index;
  }

  /** With the files that a sparse checkout leaves out, whose text is unknown. */
  get #disk(): Files {
    if (this.#whole) return this.#whole;
    const missing = this.#index.leftOut.filter((path) => this.#present.kind(path) !== "file");
    const overlaid = new Map(missing.map((path) => [path, LEFT_OUT]));
    this.#whole = missing.length > 0 ? new Overlay(this.#present, overlaid) : this.#present;
    return this.#whole;
  }

  /** Called when something has changed on disk. */
  forget(): void {
    this.#whole = undefined;
    for (const cache of [this.#kinds, this.#listings, this.#ignoreFiles]) cache.clear();
  }

  kind(path: string): PathKind {
    return cached(this.#kinds, path, () => {
      const kind = this.#disk.kind(path);
      if (path === "" || kind === "unknown") return kind;
      const folder = folderOf(path);
      if (this.kind(folder) === "unknown") return "unknown";
      const exists = kind !== "absent";
      if (exists && this.#isKept(path, kind)) return kind;
      const mayBeMade =
        (exists && isBehindLink(this.#disk, path)) || this.isIgnored(path) || this.isIgnored(`${path}/${ANY_NAME}`);
      return mayBeMade ? "unknown" : "absent";
    });
  }

  list(folder: string): Listing {
    return cached(this.#listings, folder, () => {
      const all = this.#disk.list(folder);
      // Most folders that rules guess at are not there, and need no match against the patterns.
      if (all.size === 0 || this.kind(folder) !== "folder") return NO_ENTRIES;
      const kept = [...all].filter(([name, entry]) => this.#isKept(pathIn(folder, name), entry.kind));
      return kept.length === all.size ? all : new Map(kept);
    });
  }

  entry(path: string): FolderEntry | undefined {
    return entryIn(this, path);
  }

  content(path: string): Content {
    return this.#hidden(path) ?? this.#disk.content(path);
  }

  hash(path: string): string {
    return this.#hidden(path)?.hash ?? this.#disk.hash(path);
  }

  target(path: string): string | undefined {
    return this.kind(path) === "unknown" ? undefined : this.#disk.target(path);
  }

  /** A folder's path ends with a slash. */
  isIgnored(path: string): boolean {
    return (DOTENV.test(nameOf(path)) || !this.#index.has(path.replace(/\/$/, ""))) && this.#matchesPattern(path);
  }

  isTracked(path: string): boolean {
    return this.kind(path) === "file" && this.#disk.isTracked(path);
  }

  #matchesPattern(path: string): boolean {
    if (!ignore.isPathValid(path) || this.#disk.kind(folderOf(path)) === "unknown") return false;
    const files = this.#ignoreFilesIn(folderOf(path.replace(/\/$/, "")));
    if (files === null || DOTENV.test(nameOf(path))) return true;
    for (const { patterns, prefix } of files) {
      const { ignored, unignored } = patterns.test(path.slice(prefix));
      if (ignored || unignored) return ignored;
    }
    return false;
  }

  #hidden(path: string): Content | undefined {
    const isHidden = this.kind(path) !== this.#disk.kind(path);
    return isHidden ? withoutText(unknown("git ignores it")) : undefined;
  }

  /** A folder that holds only ignored files, as `__pycache__` leaves of a deleted package, is not in a clean checkout. */
  #isKept(path: string, kind: PathKind): boolean {
    const slash = kind === "folder" ? "/" : "";
    if (this.isIgnored(path + slash)) return false;
    if (isBehindLink(this.#disk, path)) return !this.isIgnored((this.#disk.target(path) ?? path) + slash);
    if (kind !== "folder") return true;
    const inside = this.#disk.list(path);
    for (const [name, entry] of inside) if (this.#isKept(`${path}/${name}`, entry.kind)) return true;
    return inside.size === 0;
  }

  #ignoreFilesIn(folder: string): readonly IgnoreFile[] | null {
    return cached(this.#ignoreFiles, folder, () => {
      if (folder !== "" && this.#matchesPattern(`${folder}/`)) return null;
      const above = folder === "" ? [] : (this.#ignoreFilesIn(folderOf(folder)) ?? []);
      const inherited = above.map((file) => admitting(folder, file));
      const text = foundValue(this.#disk.content(pathIn(folder, ".gitignore")).text);
      if (text === undefined) return inherited;
      const patterns = cached(
        cached(patternsByText, this.#index, () => new Map()),
        text,
        () => ignore({ ignorecase: false }).add(text),
      );
      return [{ patterns, prefix: folder === "" ? 0 : folder.length + 1 }, ...inherited];
    });
  }
}

/** A nearer `.gitignore` can take back a folder that this one ignores. The library would go on ignoring all inside it. */
function admitting(folder: string, file: IgnoreFile): IgnoreFile {
  const path = `${folder.slice(file.prefix)}/`;
  if (!ignore.isPathValid(path) || !file.patterns.test(path).ignored) return file;
  const exception = `!/${path.replace(/[\\*?[]/g, "\\$&")}`;
  return { ...file, patterns: ignore({ ignorecase: false }).add(file.patterns).add(exception) };
}
