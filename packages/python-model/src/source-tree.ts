import { posix } from "node:path";
import type { Answer } from "@internal/rule-kit/answer";

/** Values by key. Whoever gets one depends on the files that were read to compute it. */
export interface Table<Key, Value> {
  get(key: Key, compute: () => Value): Value;
  delete(key: Key): void;
}

/** The files that the model reads. Paths are relative to a root, with forward slashes; the root is "". */
export interface SourceTree {
  kind(path: string): "file" | "folder" | "absent" | "unknown";
  isFile(path: string): boolean;
  isFolder(path: string): boolean;
  list(folder: string): ReadonlyMap<string, { readonly kind: "file" | "folder" | "unknown" }>;
  read(path: string): Answer<string>;
  /** Also a file that is too large or not UTF-8, for a search by pattern. */
  readLoosely(path: string): Answer<string>;
  /** Has the run count a file as not checked. */
  noteUnread(path: string, why: string): void;
  /** The same files with those that git ignores, such as a `.venv`. */
  readonly withIgnored: SourceTree;
  folders(): readonly string[];
  files(): readonly string[];
  /** Keeps a value until a file that it was computed from changes. */
  remember<T>(key: string, compute: () => T): T;
  memo<Key, Value>(): Table<Key, Value>;
}

export function under(folder: string, path: string): string {
  const isPlainName = /^\w[^/]*$/.test(path);
  return isPlainName ? (folder && `${folder}/`) + path : posix.join(folder, path).replace(/^\.\/?$|\/$/, "");
}

export const parentOf = (path: string) =>
  /(?:^|\/)\w[^/]*$/.test(path) ? path.slice(0, Math.max(0, path.lastIndexOf("/"))) : under(path, "..");

export const isWithin = (path: string, folder: string) => folder === "" || `${path}/`.startsWith(`${folder}/`);

export const isPackage = (tree: SourceTree, folder: string) =>
  tree.list(folder).has("__init__.py") || tree.list(folder).has("__init__.pyi");

export const isTestFile = (path: string): boolean => /(?:^|\/)(?:tests?\/|test_[^/]*$|conftest\.py$)/.test(path);

/** Code that shows the project off, and is no part of it. */
export const isSampleFile = (path: string): boolean =>
  /(?:^|\/)(?:examples?|samples?|demos?|docs?|docs?_\w+|tutorials?|cookbooks?)\//.test(path);
