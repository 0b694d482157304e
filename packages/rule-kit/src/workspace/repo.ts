import { type Answer, found, unknown } from "../answer.ts";
import { append, cached, groupBy } from "../maps.ts";
import type { Change } from "./change.ts";
import type { Content, Files, FolderEntry, Listing, PathKind } from "./disk.ts";
import { Memo, type Memory, type Question } from "./memory.ts";
import { foldersAbove, nameOf, pathIn } from "./paths.ts";
import { query } from "./query.ts";
import { ROOT_MARKS } from "./root.ts";
import { unreadNote } from "./unread.ts";
import type { Workspace } from "./workspace.ts";

export const NEVER_WALKED: ReadonlySet<string> = new Set([".git", "node_modules", "__pycache__", "site-packages"]);
const FOREIGN_FOLDER_MARKS = ["pyvenv.cfg", "conda-meta", ...ROOT_MARKS];

export const UNTRACKED = unknown("git does not track it, or cannot be run to say so");

/** By the text as saved, for as long as the disk keeps that. */
const plainTexts = new WeakMap<object, Answer<string>>();

/** The ways to look at the disk. All that a rule learns of the repo comes from these. */
export const PROBES = [
  "kind",
  "list",
  "entry",
  "hash",
  "target",
  "isIgnored",
  "isTracked",
] as const satisfies (keyof Files)[];
export type Probe = (typeof PROBES)[number];

/** A read-only view of the files under one root. Nothing outside that root can be reached through it. */
export class Repo {
  readonly workspace: Workspace;
  readonly root: string;
  readonly #view: string;
  readonly #files: Files;
  readonly #memory: Memory;
  readonly #probes: Readonly<Record<Probe, Memo<string, unknown>>>;
  readonly #values: Memo<string, unknown>;

  /** `view` is the name by which the workspace knows it. */
  constructor(workspace: Workspace, memory: Memory, root: string, view: string, files: Files) {
    this.workspace = workspace;
    this.root = root;
    this.#view = view;
    this.#files = files;
    this.#memory = memory;
    this.#probes = {
      kind: this.memo(),
      list: this.memo(),
      entry: this.memo(),
      hash: this.memo(),
      target: this.memo(),
      isIgnored: this.memo(),
      isTracked: this.memo(),
    };
    this.#values = this.memo();
  }

  /** The same root with what git ignores, such as a `.venv`. Never give it a path that a page has written. */
  get withIgnored(): Repo {
    return this.workspace.open(this.root);
  }

  /** What `check --since` compares the repo with. Ask inside a small query, or the page is never taken from the cache. */
  get change(): Change | undefined {
    const { change } = this.workspace;
    this.#values.get(
      "change",
      () => change?.id ?? "",
      () => [this.#view, "change"],
    );
    return change;
  }

  /** A table that its owner keeps. Each value lasts until something that was read to compute it changes on disk. */
  memo<Key, Value>(): Memo<Key, Value> {
    return new Memo(this.#memory);
  }

  /** Keeps a value until something that `compute` read changes on disk. For plain data, a `query` is better. */
  remember<T>(key: string, compute: () => T): T {
    return this.#values.get(key, compute) as T;
  }

  /** What the functions that `query` makes call. */
  ask<T>(name: string, args: readonly unknown[], compute: () => T): T {
    const question = (): Question => [this.#view, name, ...args];
    const recallOrCompute = () => {
      const lease = this.workspace.recall?.(question());
      return lease ? this.#memory.use(lease) : compute();
    };
    return this.#values.get(`${name}\0${JSON.stringify(args)}`, recallOrCompute, question) as T;
  }

  kind(path: string): PathKind {
    return this.#probe("kind", path);
  }

  /** What its folder's listing says of a path. Unlike a read of `list`, this still holds when a sibling comes or goes. */
  entry(path: string): FolderEntry | undefined {
    return this.#probe("entry", path);
  }

  has(folder: string, name: string): boolean {
    return this.entry(pathIn(folder, name)) !== undefined;
  }

  /** Cheaper than `kind` for guesses, most of which are not there: no pattern of git's need be matched. */
  isFile(path: string): boolean {
    return this.entry(path) !== undefined && this.kind(path) === "file";
  }

  isFolder(path: string): boolean {
    return (path === "" || this.entry(path) !== undefined) && this.kind(path) === "folder";
  }

  /** A folder's entries by name, sorted. */
  list(folder: string): Listing {
    return this.#probe("list", folder);
  }

  /** A file's text with LF line ends and no BOM. A file that is too large or not UTF-8 is unknown. */
  read(path: string): Answer<string> {
    const saved = this.readAsSaved(path);
    if (saved.kind !== "found") return saved;
    return cached(plainTexts, saved, () => found(saved.value.replace(/^\uFEFF/, "").replace(/\r\n?/g, "\n")));
  }

  /** A file's text with its own line ends and BOM. */
  readAsSaved(path: string): Answer<string> {
    const { text } = this.#content(path);
    if (text.kind === "unknown" && path.endsWith(".py") && this.kind(path) === "file") this.noteUnread(path, text.why);
    return text;
  }

  /** Like `read`, but it also gives a file that is too large or not UTF-8. Only the ASCII in such a text is right. */
  readLoosely(path: string): Answer<string> {
    const loose = this.#content(path).readLoosely?.();
    return loose === undefined ? this.read(path) : found(loose);
  }

  /** Records, among the reads of whatever is being computed, that it did without this file or a part of it. */
  noteUnread(path: string, why: string): void {
    unreadNote(this, path, why);
  }

  /** The same for two files with the same bytes, whether or not they are text. */
  hashOf(path: string): string {
    return this.#probe("hash", path);
  }

  /** The repo path that a path ends up at once links are followed. */
  target(path: string): string | undefined {
    return this.kind(path) === "unknown" ? undefined : this.#probe("target", path);
  }

  /** A file that git does not track may hold secrets. Its text and its values must never reach a message or a fix. */
  isTracked(path: string): boolean {
    return this.#probe("isTracked", path);
  }

  /** The text of a file, if it may be quoted. A config, which names paths in `withIgnored`, may name an npm package's. */
  readTracked(path: string): Answer<string> {
    const text = this.read(path);
    const isInstalled = this === this.withIgnored && this.target(path)?.startsWith("node_modules/");
    return text.kind === "found" && !isInstalled && !this.isTracked(path) ? UNTRACKED : text;
  }

  /** Whether git ignores the path, which need not exist. End a folder's path with a slash. */
  isIgnored(path: string): boolean {
    return this.#probe("isIgnored", path);
  }

  /** The repo's own folders, root first: not dependencies, virtual environments or other repos. */
  folders(): readonly string[] {
    return ownFolders(this);
  }

  /** Every file in the repo's own folders. */
  files(): readonly string[] {
    return ownFiles(this);
  }

  /** Those of `files` that lie under a folder, in the same order. */
  filesUnder(folder: string): readonly string[] {
    return folder === "" ? this.files() : ownFilesUnder(this, folder);
  }

  /** The files and folders of that exact name, wherever they are. */
  named(name: string): readonly string[] {
    return pathsNamed(this, name);
  }

  #content(path: string): Content {
    const content = this.#files.content(path);
    if (this.#probe("hash", path) !== content.hash) this.workspace.noteChangeInRun();
    return content;
  }

  #probe<Name extends Probe>(name: Name, path: string): ReturnType<Files[Name]> {
    const look = () => this.#files[name](path);
    return this.#probes[name].get(path, look, () => [this.#view, name, path]) as ReturnType<Files[Name]>;
  }
}

const ownFolders = query("folders", (repo): readonly string[] => {
  const folders = [""];
  for (const folder of folders) {
    for (const [name, { kind, isLink }] of repo.list(folder)) {
      if (kind !== "folder" || isLink || NEVER_WALKED.has(name)) continue;
      const path = pathIn(folder, name);
      // A `.gitignore` may well cover a mark.
      const inside = repo.withIgnored.list(path);
      if (!FOREIGN_FOLDER_MARKS.some((mark) => inside.has(mark))) folders.push(path);
    }
  }
  return folders;
});

const ownFiles = query("files", (repo): readonly string[] =>
  repo
    .folders()
    .flatMap((folder) =>
      [...repo.list(folder)].flatMap(([name, { kind }]) => (kind === "file" ? pathIn(folder, name) : [])),
    ),
);

const ownFilesUnder = query("files under a folder", (repo, folder: string): readonly string[] => {
  const index = repo.remember("files by folder", () => {
    const byFolder = new Map<string, string[]>();
    for (const path of repo.files()) for (const above of foldersAbove(path)) append(byFolder, above, path);
    return byFolder;
  });
  return index.get(folder) ?? [];
});

const pathsNamed = query("named", (repo, name: string): readonly string[] => {
  const index = repo.remember("names", () => groupBy([...repo.folders(), ...repo.files()], nameOf));
  return index.get(name) ?? [];
});
