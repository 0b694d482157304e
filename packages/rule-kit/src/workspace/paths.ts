import { posix, relative, sep } from "node:path";

// A repo path is relative to the root and has forward slashes on every system. The root itself is "".

/** A name that is empty, `.` or `..`. */
const NOT_NORMAL = /(?:^|\/)\.{0,2}(?:\/|$)/;

/** Joins and normalises. The result starts with `..` when it leaves the repo. */
export function joinPath(...parts: string[]): string {
  const joined = parts.filter(Boolean).join("/");
  if (!NOT_NORMAL.test(joined)) return joined;
  const path = posix.normalize(joined).replace(/\/$/, "");
  return path === "." ? "" : path;
}

export const folderOf = (path: string): string => path.slice(0, Math.max(0, path.lastIndexOf("/")));

export const nameOf = (path: string): string => path.slice(path.lastIndexOf("/") + 1);

/** The path's own folder, then each one above it, down to the root. */
export function foldersAbove(path: string): string[] {
  return path === "" ? [] : [folderOf(path), ...foldersAbove(folderOf(path))];
}

export const pathIn = (folder: string, name: string): string => (folder ? `${folder}/${name}` : name);

export const leavesRepo = (path: string): boolean => path === ".." || path.startsWith("../");

/** Whether a repo path lies in a folder. End it with a slash to count the folder itself. */
export const isInside = (path: string, folder: string): boolean =>
  folder ? path.startsWith(`${folder}/`) : !leavesRepo(path);

/** The way from one path of the system to another, with forward slashes. */
export const slashedPath = (from: string, to: string): string => relative(from, to).split(sep).join("/");

/** Whether an absolute path is this folder or lies in it. */
export const isWithin = (path: string, folder: string): boolean =>
  `${path}${sep}`.startsWith(folder.endsWith(sep) ? folder : folder + sep);

/** A file that pytest would take for a test, or any file in a folder of tests. End a folder's path with a slash. */
export const isTestFile = (path: string): boolean =>
  /(?:^|\/)(?:(?:tests?|__tests__)\/|test_[^/]*$|conftest\.py$)|_test\.py$/.test(path);
