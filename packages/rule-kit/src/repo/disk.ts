import { type Dirent, readdirSync, readFileSync, realpathSync, statSync } from "node:fs";
import { isAbsolute, join, relative, sep } from "node:path";
import { isDeepStrictEqual } from "node:util";
import { folderOf, nameOf } from "./paths.ts";

/** `unknown` is a path that we may not or cannot look at: outside the repo, in `.git`, or in an empty submodule. */
export type PathKind = "file" | "folder" | "absent" | "unknown";

export interface FolderEntry {
  readonly kind: Exclude<PathKind, "absent">;
  readonly isLink: boolean;
}

export type Listing = ReadonlyMap<string, FolderEntry>;

interface Watched {
  checkedAt: number;
  stamp: string | symbol;
  size: number;
  listing?: { readonly stamp: string | symbol; readonly entries: Listing };
}

/** File times are coarse: a file written this recently can change again without its time moving. */
const SETTLING_MS = 20;

/** Linux takes no longer path. */
const LONGEST_PATH = 4096;

/** The only code that touches the files under a root. It asks the system about each path once a tick. */
export class Disk {
  readonly #watched = new Map<string, Watched>();
  readonly #root: string;
  readonly #tick: () => number;
  readonly #kinds = new Map<string, PathKind>();
  #kindsTick = -1;
  #changes = 0;

  constructor(root: string, tick: () => number) {
    this.#root = root;
    this.#tick = tick;
  }

  get watchedPaths(): number {
    return this.#watched.size;
  }

  /** Grows whenever a path that was ever looked at has changed. */
  countChanges(): number {
    for (const path of this.#watched.keys()) this.#watch(path);
    return this.#changes;
  }

  /** Goes through each folder's listing, so letter case counts on every system and no link out is followed. */
  kind(path: string): PathKind {
    if (path === "") return "folder";
    if (this.#kindsTick !== this.#tick()) this.#kinds.clear();
    this.#kindsTick = this.#tick();
    const kind = this.#kinds.get(path) ?? this.#lookUp(path);
    this.#kinds.set(path, kind);
    return kind;
  }

  #lookUp(path: string): PathKind {
    const [folder, name] = [folderOf(path), nameOf(path)];
    if (path.length > LONGEST_PATH || path.startsWith("/")) return "unknown";
    const above = this.kind(folder);
    if (above === "unknown" || name === ".." || name === "" || name === ".git") return "unknown";
    if (above !== "folder") return "absent";
    const entries = this.list(folder);
    return entries.size === 0
      ? "unknown"
      : ((entries.get(name) ?? entries.get(name.normalize("NFD")))?.kind ?? "absent");
  }

  /** The same map for as long as the folder holds the same entries. */
  list(folder: string): Listing {
    const watched = this.#watch(folder);
    if (watched.listing?.stamp === watched.stamp) return watched.listing.entries;
    const found = attempt(() => readdirSync(join(this.#root, folder), { withFileTypes: true })) ?? [];
    found.sort((a, b) => (a.name < b.name ? -1 : 1));
    const fresh = new Map(found.map((entry) => [entry.name, this.#describe(folder, entry)]));
    const before = watched.listing?.entries;
    watched.listing = { stamp: watched.stamp, entries: before && isDeepStrictEqual(before, fresh) ? before : fresh };
    return watched.listing.entries;
  }

  /** Changes whenever the file does. */
  stamp(path: string): string | symbol {
    return this.#watch(path).stamp;
  }

  size(path: string): number {
    return this.#watch(path).size;
  }

  bytes(path: string): Buffer | undefined {
    return attempt(() => readFileSync(join(this.#root, path)));
  }

  /** Where a path ends up once links are followed, or undefined if that is outside the root or in `.git`. */
  target(path: string): string | undefined {
    const inside = attempt(() => relative(realpathSync(this.#root), realpathSync(join(this.#root, path))));
    if (inside === undefined || isAbsolute(inside)) return undefined;
    const names = inside.split(sep);
    return names[0] === ".." || names.includes(".git") ? undefined : names.join("/");
  }

  #describe(folder: string, entry: Dirent): FolderEntry {
    const isLink = entry.isSymbolicLink();
    const target = isLink ? this.target(join(folder, entry.name)) : undefined;
    const found = target === undefined ? entry : attempt(() => statSync(join(this.#root, target)));
    return { kind: found?.isFile() ? "file" : found?.isDirectory() ? "folder" : "unknown", isLink };
  }

  #watch(path: string): Watched {
    let watched = this.#watched.get(path);
    if (!watched) {
      watched = { checkedAt: -1, stamp: "", size: 0 };
      this.#watched.set(path, watched);
    }
    if (watched.checkedAt !== this.#tick()) {
      const stats = attempt(() => statSync(join(this.#root, path)));
      const settling = stats !== undefined && Math.abs(Date.now() - stats.ctimeMs) < SETTLING_MS;
      const before = watched.stamp;
      watched.stamp = settling ? Symbol() : `${stats?.ino} ${stats?.size} ${stats?.mtimeMs} ${stats?.ctimeMs}`;
      if (before !== "" && before !== watched.stamp) this.#changes++;
      watched.size = stats?.size ?? 0;
      watched.checkedAt = this.#tick();
    }
    return watched;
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
