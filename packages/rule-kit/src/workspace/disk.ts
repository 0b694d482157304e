import { isUtf8 } from "node:buffer";
import { hash } from "node:crypto";
import { type Dirent, readdirSync, readFileSync, realpathSync, statSync } from "node:fs";
import { isAbsolute, join, relative, sep } from "node:path";
import { isDeepStrictEqual } from "node:util";
import { type Answer, found, unknown } from "../answer.ts";
import { limits } from "../limits.ts";
import { GitIndex } from "./git.ts";
import { folderOf, nameOf } from "./paths.ts";

/** `unknown` is a path that we may not or cannot look at: outside the repo, in `.git`, or in an empty submodule. */
export type PathKind = "file" | "folder" | "absent" | "unknown";

export interface FolderEntry {
  readonly kind: Exclude<PathKind, "absent">;
  readonly isLink: boolean;
}

export type Listing = ReadonlyMap<string, FolderEntry>;

export const NO_ENTRIES: Listing = new Map();

/** A file's text, and a hash that changes whenever the answer does. */
export interface Content {
  readonly text: Answer<string>;
  readonly hash: string;
  /** Reads a file that is too large or not UTF-8, well enough to search it for names in ASCII. */
  readonly readLoosely?: () => string | undefined;
}

/** One view of the files under a root. */
export interface Files {
  kind(path: string): PathKind;
  /** A folder's entries. Any other path has none. */
  list(folder: string): Listing;
  entry(path: string): FolderEntry | undefined;
  content(path: string): Content;
  /** The hash of `content`, without reading a file again that has not changed. */
  hash(path: string): string;
  target(path: string): string | undefined;
  isIgnored(path: string): boolean;
  isTracked(path: string): boolean;
}

/** macOS may store a name in its decomposed form. */
export function entryIn(files: Files, path: string): FolderEntry | undefined {
  const [entries, name] = [files.list(folderOf(path)), nameOf(path)];
  return entries.get(name) ?? (entries.size > 0 ? entries.get(name.normalize("NFD")) : undefined);
}

/** Whether the path, or a folder on the way to it, is a link. */
export function isBehindLink(files: Files, path: string): boolean {
  if (path === "") return false;
  return files.entry(path)?.isLink || isBehindLink(files, folderOf(path));
}

export const withoutText = (text: Exclude<Answer<string>, { kind: "found" }>): Content => ({
  text,
  hash: text.kind === "absent" ? text.kind : text.why,
});

/** Why a file of this many bytes is not read, if it is too large. */
export function pastSizeLimit(path: string, size: number) {
  const most = /\.ipynb$/i.test(path) ? limits.notebookBytes : limits.fileBytes;
  return size > most ? { ...unknown(`it is larger than the limit of ${most} bytes`), pastLimit: true } : undefined;
}

export function contentOf(path: string, size: number, read: () => Buffer | undefined, savedAt = 0): Content {
  // UTF-16 has a zero byte beside each letter.
  const readLoosely = () => (size > limits.searchedBytes ? undefined : read()?.toString("latin1").replaceAll("\0", ""));
  const tooLarge = pastSizeLimit(path, size);
  if (tooLarge) return { text: tooLarge, hash: `${size} bytes at ${savedAt}`, readLoosely };
  const bytes = read();
  if (!bytes) return withoutText(unknown("it cannot be read"));
  const digest = hash("sha1", bytes, "base64");
  if (isUtf8(bytes)) return { text: found(bytes.toString()), hash: digest };
  return { text: { ...unknown("it is not valid UTF-8"), isNotUtf8: true }, hash: digest, readLoosely };
}

/** What the system says of a file or folder. A new one is made whenever that changes. */
interface Stamp {
  readonly size: number;
  readonly ino: number;
  readonly mtimeMs: number;
  /** NaN, which equals nothing, while the time cannot be trusted. */
  readonly ctimeMs: number;
}

/** File times are coarse: a file written this recently can change again without its time moving. */
const SETTLING_MS = 20;

/** Several indexes and searches go through the same source and pages, so this much of them is kept and read only once. */
const MOST_KEPT_SOURCE_BYTES = 16_000_000;

/** Linux takes no longer path. */
const LONGEST_PATH = 4096;

/** Some systems ignore letter case, so `.GIT` can name the same folder. */
const isGitFolder = (name: string) => name.toLowerCase() === ".git";

/** The only code that touches the files under a root. What it has seen of a path stands until `recheck`. */
export class Disk implements Files {
  readonly index: GitIndex;
  readonly #root: string;
  readonly #stamps = new Map<string, Stamp | undefined>();
  readonly #listings = new Map<string, { readonly stamp: Stamp | undefined; readonly entries: Listing }>();
  readonly #kinds = new Map<string, PathKind>();
  readonly #hashes = new Map<string, { readonly stamp: Stamp | undefined; readonly hash: string }>();
  readonly #sources = new Map<string, Content>();
  readonly #drafts = new Map<string, Content>();
  #sourceBytes = 0;
  readonly #isInGitFolder: boolean;

  constructor(root: string) {
    this.#root = root;
    this.index = new GitIndex(root);
    this.#isInGitFolder = (attempt(() => realpathSync.native(root)) ?? root).split(sep).some(isGitFolder);
  }

  get watchedPaths(): number {
    return this.#stamps.size;
  }

  /** Looks again at every path that was ever looked at, and tells whether any has changed. */
  recheck(): boolean {
    let hasChanged = this.index.recheck();
    for (const [path, before] of this.#stamps) {
      const now = this.#stat(path);
      if (
        now?.ctimeMs === before?.ctimeMs &&
        now?.mtimeMs === before?.mtimeMs &&
        now?.size === before?.size &&
        now?.ino === before?.ino
      )
        continue;
      this.#stamps.set(path, now);
      hasChanged = true;
    }
    this.#kinds.clear();
    if (hasChanged) {
      this.#sources.clear();
      this.#sourceBytes = 0;
    }
    return hasChanged;
  }

  /** Goes through each folder's listing, so letter case counts on every system and no link out is followed. */
  kind(path: string): PathKind {
    if (this.#isInGitFolder) return "unknown";
    const known = path === "" ? "folder" : this.#kinds.get(path);
    if (known) return known;
    const kind = this.#lookUp(path);
    this.#kinds.set(path, kind);
    return kind;
  }

  #lookUp(path: string): PathKind {
    const [folder, name] = [folderOf(path), nameOf(path)];
    if (path.length > LONGEST_PATH || path.startsWith("/")) return "unknown";
    const above = this.kind(folder);
    if (above === "unknown" || name === ".." || name === "" || isGitFolder(name)) return "unknown";
    if (above !== "folder") return "absent";
    return this.list(folder).size === 0 ? "unknown" : (this.entry(path)?.kind ?? "absent");
  }

  /** The same map for as long as the folder holds the same entries. */
  list(folder: string): Listing {
    if (this.kind(folder) !== "folder") return NO_ENTRIES;
    const [stamp, before] = [this.#stamp(folder), this.#listings.get(folder)];
    if (before && before.stamp === stamp) return before.entries;
    const listed = attempt(() => readdirSync(`${this.#root}/${folder}`, { withFileTypes: true })) ?? [];
    listed.sort((a, b) => (a.name < b.name ? -1 : 1));
    const fresh = new Map(listed.map((entry) => [entry.name, this.#describe(folder, entry)]));
    const entries = before && isDeepStrictEqual(before.entries, fresh) ? before.entries : fresh;
    this.#listings.set(folder, { stamp, entries });
    return entries;
  }

  #stamp(path: string): Stamp | undefined {
    if (!this.#stamps.has(path)) this.#stamps.set(path, this.#stat(path));
    return this.#stamps.get(path);
  }

  entry(path: string): FolderEntry | undefined {
    return entryIn(this, path);
  }

  content(path: string): Content {
    const kind = this.kind(path);
    if (kind !== "file")
      return withoutText(kind === "unknown" ? unknown("it is outside what may be read") : { kind: "absent" });
    return this.#draftOf(path) ?? this.#sources.get(path) ?? this.#read(path);
  }

  /** Shows this text in place of a file's own, without writing it. */
  draft(path: string, text: string): void {
    this.#drafts.set(
      path,
      contentOf(path, 0, () => Buffer.from(text)),
    );
  }

  #draftOf(path: string): Content | undefined {
    return this.#drafts.size > 0 ? this.#drafts.get(this.target(path) ?? path) : undefined;
  }

  #read(path: string): Content {
    const stamp = this.#stamp(path);
    const size = stamp?.size ?? 0;
    const content = contentOf(path, size, () => attempt(() => readFileSync(`${this.#root}/${path}`)), stamp?.mtimeMs);
    this.#hashes.set(path, { stamp, hash: content.hash });
    if (/\.(?:py|mdx?|qmd|rst)$/.test(path) && this.#sourceBytes + size <= MOST_KEPT_SOURCE_BYTES) {
      this.#sources.set(path, content);
      this.#sourceBytes += size;
    }
    return content;
  }

  hash(path: string): string {
    const known = this.kind(path) === "file" && !this.#draftOf(path) ? this.#hashes.get(path) : undefined;
    return known && known.stamp === this.#stamp(path) ? known.hash : this.content(path).hash;
  }

  isIgnored(): boolean {
    return false;
  }

  /** It is the end of a link that must be tracked, since that is what would be quoted. */
  isTracked(path: string): boolean {
    return this.kind(path) === "file" && this.index.isTracked(this.target(path) ?? path);
  }

  /** Where a path ends up once links are followed, or undefined if that is outside the root or in `.git`. */
  target(path: string): string | undefined {
    const kind = this.kind(path);
    if (kind === "absent") return undefined;
    return kind === "unknown" || isBehindLink(this, path) ? this.#follow(path) : path;
  }

  #follow(path: string): string | undefined {
    const inside = attempt(() => relative(realpathSync(this.#root), realpathSync(join(this.#root, path))));
    if (inside === undefined || isAbsolute(inside)) return undefined;
    const names = inside.split(sep);
    return names[0] === ".." || names.some(isGitFolder) ? undefined : names.join("/");
  }

  #describe(folder: string, entry: Dirent): FolderEntry {
    const isLink = entry.isSymbolicLink();
    const target = isLink ? this.#follow(join(folder, entry.name)) : undefined;
    const end = target === undefined ? entry : attempt(() => statSync(join(this.#root, target)));
    return { kind: end?.isFile() ? "file" : end?.isDirectory() ? "folder" : "unknown", isLink };
  }

  #stat(path: string): Stamp | undefined {
    const stats = attempt(() => statSync(`${this.#root}/${path}`, { throwIfNoEntry: false }));
    if (!stats) return undefined;
    const { size, ino, mtimeMs, ctimeMs } = stats;
    return { size, ino, mtimeMs, ctimeMs: Math.abs(Date.now() - ctimeMs) < SETTLING_MS ? Number.NaN : ctimeMs };
  }
}

/** Files vanish and permissions differ; either way there is nothing to read. */
function attempt<T>(read: () => T): T | undefined {
  try {
    return read();
  } catch {
    return undefined;
  }
}
