import { spawnSync } from "node:child_process";
import { existsSync, readFileSync, statSync } from "node:fs";
import { dirname, join, resolve } from "node:path";
import { cached } from "../maps.ts";
import { folderOf, foldersAbove, pathIn, slashedPath } from "./paths.ts";

/** The nearest folder with a `.git`. That name cannot be committed, unlike the files by which git knows a bare repo. */
export function checkoutAround(folder: string): string | undefined {
  if (existsSync(join(folder, ".git"))) return folder;
  return dirname(folder) === folder ? undefined : checkoutAround(dirname(folder));
}

/** Git sets these for a hook, which it runs at the top of the checkout. They are wrong for any other checkout. */
const OF_ANOTHER_CHECKOUT = { GIT_DIR: undefined, GIT_WORK_TREE: undefined, GIT_INDEX_FILE: undefined };

/** The output of git at the top of a checkout, or undefined if it fails. It starts no monitor and fetches nothing. */
export function git(top: string, args: readonly string[], input?: string): Buffer | undefined {
  const settings = ["-C", top, "-c", "core.fsmonitor=", "-c", "protocol.allow=never"];
  const { status, stdout } = spawnSync("git", [...settings, ...args], {
    // Windows looks for a program in the working directory first.
    cwd: dirname(process.execPath),
    env: { ...process.env, ...(top !== process.cwd() && OF_ANOTHER_CHECKOUT), GIT_NO_LAZY_FETCH: "1" },
    input,
    maxBuffer: 2 ** 31 - 1,
  });
  return status === 0 ? stdout : undefined;
}

/** In a submodule or a linked work tree, `.git` is a file that names the folder. */
function gitFolderOf(top: string): string {
  const mark = join(top, ".git");
  if (!statSync(mark, { throwIfNoEntry: false })?.isFile()) return mark;
  return resolve(top, readFileSync(mark, "utf8").replace("gitdir: ", "").trim());
}

interface Entries {
  /** A submodule is one of these. */
  readonly files: ReadonlySet<string>;
  readonly folders: ReadonlySet<string>;
  readonly leftOut: readonly string[];
}

/** What git tracks under a root. Paths start at that root. Git is asked on first use, and again after a change. */
export class GitIndex {
  readonly #root: string;
  readonly #top: string | undefined;
  readonly #folder: string | undefined;
  readonly #submodules = new Map<string, GitIndex>();
  #known: { readonly stamp: string; readonly entries: Entries } | undefined;

  constructor(root: string) {
    this.#root = root;
    this.#top = checkoutAround(root);
    this.#folder = this.#top && gitFolderOf(this.#top);
  }

  /** Whether git tracks this file, or a file in this folder. */
  has(path: string): boolean {
    const { files, folders } = this.#entries;
    if (files.has(path) || folders.has(path)) return true;
    const submodule = foldersAbove(path).find((folder) => files.has(folder));
    if (!submodule || !existsSync(join(this.#root, submodule, ".git"))) return false;
    const index = cached(this.#submodules, submodule, () => new GitIndex(join(this.#root, submodule)));
    return index.has(path.slice(submodule.length + 1));
  }

  /** Like `has`, but where there is no git repo, every file counts. Where git cannot be run, none does. */
  isTracked(path: string): boolean {
    return this.has(path) || !this.#isInRepo;
  }

  /** The files that a sparse checkout leaves out. */
  get leftOut(): readonly string[] {
    return this.#entries.leftOut;
  }

  /** Tells whether the index has changed since git was asked. */
  recheck(): boolean {
    const inside = [...this.#submodules.values()].filter((index) => index.recheck());
    if (!this.#known || this.#known.stamp === this.#stamp()) return inside.length > 0;
    this.#known = undefined;
    return true;
  }

  get #isInRepo(): boolean {
    return this.#folder !== undefined && existsSync(join(this.#folder, "HEAD"));
  }

  #stamp(): string {
    const stats = this.#folder ? statSync(join(this.#folder, "index"), { throwIfNoEntry: false }) : undefined;
    return `${stats?.ino} ${stats?.size} ${stats?.mtimeMs}`;
  }

  get #entries(): Entries {
    this.#known ??= { stamp: this.#stamp(), entries: this.#read() };
    return this.#known.entries;
  }

  #read(): Entries {
    const entries = { files: new Set<string>(), folders: new Set<string>(), leftOut: [] as string[] };
    if (!this.#top || !this.#isInRepo) return entries;
    // With `--git-dir`, git also lists a checkout that another user owns, as in a container. Listing runs no filter.
    const listed = git(this.#top, ["--git-dir=.git", "ls-files", "-t", "-z"])?.toString().split("\0") ?? [];
    const prefix = pathIn(slashedPath(this.#top, this.#root), "");
    // Each line is a letter, a space and a path.
    for (const line of listed.filter((it) => it !== "" && it.startsWith(prefix, 2))) {
      const path = line.slice(2 + prefix.length);
      entries.files.add(path);
      if (line.startsWith("S")) entries.leftOut.push(path);
      for (let at = folderOf(path); at && !entries.folders.has(at); at = folderOf(at)) entries.folders.add(at);
    }
    return entries;
  }
}
