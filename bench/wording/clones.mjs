// Real sentences are never stored here: they are read from clones of their repos.
import { execFileSync } from "node:child_process";
import { cloneOf } from "../clones.mjs";

/**
 * @param {string} repo `owner/name`
 * @param {string[]} args
 * @param {string} [input]
 */
function git(repo, args, input) {
  return execFileSync("git", ["-C", cloneOf(repo), ...args], { input, maxBuffer: 2 ** 30 });
}

/**
 * The text of each file. One that the clone lacks is left out.
 * @param {string} repo
 * @param {string} revision
 * @param {string[]} paths
 */
export function readFiles(repo, revision, paths) {
  const output = git(repo, ["cat-file", "--batch"], paths.map((path) => `${revision}:${path}\n`).join(""));
  /** @type {Map<string, string>} */
  const files = new Map();
  let at = 0;
  for (const path of paths) {
    const header = output.toString("utf8", at, output.indexOf("\n", at));
    at = output.indexOf("\n", at) + 1;
    if (header.endsWith("missing")) continue;
    const size = Number(header.split(" ")[2]);
    files.set(path, output.toString("utf8", at, at + size));
    at += size + 1;
  }
  return files;
}
