import { posix } from "node:path";
import type { Repo } from "@internal/rule-kit/workspace";

export function under(folder: string, path: string): string {
  const isPlainName = /^\w[^/]*$/.test(path);
  return isPlainName ? (folder && `${folder}/`) + path : posix.join(folder, path).replace(/^\.\/?$|\/$/, "");
}

export const parentOf = (path: string) =>
  /(?:^|\/)\w[^/]*$/.test(path) ? path.slice(0, Math.max(0, path.lastIndexOf("/"))) : under(path, "..");

export const isPackage = (tree: Repo, folder: string) =>
  tree.has(folder, "__init__.py") || tree.has(folder, "__init__.pyi");

/** Code that shows the project off, and is no part of it. */
export const isSampleFile = (path: string): boolean =>
  /(?:^|\/)(?:examples?|samples?|demos?|docs?|docs?_\w+|tutorials?|cookbooks?)\//.test(path);
