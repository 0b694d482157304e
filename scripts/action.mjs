// The GitHub action: builds the command from this checkout, and runs `check` in the job's repo.
import { spawnSync } from "node:child_process";
import { lstatSync, writeFileSync } from "node:fs";
import { dirname, join, resolve, sep } from "node:path";
import { root, setUp } from "./set-up.mjs";

const { INPUT_PATHS = "", INPUT_SINCE = "auto", INPUT_CONFIG, INPUT_TRUST, INPUT_SARIF } = process.env;
const { PULL_REQUEST_BASE: base, PULL_REQUEST_HEAD: head } = process.env;

/**
 * Without `--git-dir`, git would take committed files for a bare repo where there is no `.git`, and obey their config.
 * @param {string[]} args
 */
function git(...args) {
  const { status, stdout } = spawnSync("git", ["-C", process.cwd(), "--git-dir=.git", ...args], {
    cwd: root,
    encoding: "utf8",
  });
  return status === 0 ? stdout : undefined;
}

/** @param {string} commit */
const has = (commit) => git("cat-file", "-e", `${commit}^{commit}`) !== undefined;

/**
 * actions/checkout gives a pull request as one commit that merges it into its base branch. That commit's first parent is
 * the merge base, and is fetched if the clone is shallow. Any other checkout needs its history.
 * @param {string} base
 */
function mergeBase(base) {
  const header = git("cat-file", "commit", "HEAD")?.split("\n\n")[0] ?? "";
  const [first, second] = header.match(/(?<=^parent )\w+/gm) ?? [];
  if (first && second === head && (has(first) || git("fetch", "--depth=1", "origin", first) !== undefined))
    return first;
  const commit = git("merge-base", "HEAD", base)?.trim();
  if (commit) return commit;
  console.log("::error::The pull request's merge base is not in this clone. Give actions/checkout `fetch-depth: 0`.");
  process.exit(2);
}

/**
 * A pull request could commit a link at the path, or on the way to it, and have any file of the runner overwritten.
 * @param {string} file
 */
function refuseLinks(file) {
  for (let path = resolve(file); path.startsWith(process.cwd() + sep); path = dirname(path)) {
    if (!lstatSync(path, { throwIfNoEntry: false })?.isSymbolicLink()) continue;
    console.log("::error::The path for `sarif` goes through a symbolic link in the checkout, so nothing is written.");
    process.exit(2);
  }
}

const since = INPUT_SINCE === "auto" ? base && mergeBase(base) : INPUT_SINCE !== "none" && INPUT_SINCE;
const args = [
  ...(since ? [`--since=${since}`] : []),
  ...(INPUT_CONFIG ? [INPUT_CONFIG === "none" ? "--no-config" : `--config=${INPUT_CONFIG}`] : []),
  ...(INPUT_TRUST === "true" ? ["--trust"] : []),
  "--",
  ...INPUT_PATHS.split("\n").flatMap((line) => line.trim() || []),
];

if (INPUT_SARIF) refuseLinks(INPUT_SARIF);
setUp({ onlyCommand: true });
const command = [join(root, "packages", "preset-openenv", "dist", "bin.js"), "check"];
const { status } = spawnSync(process.execPath, [...command, "--format=github", ...args], { stdio: "inherit" });
if (INPUT_SARIF && status !== 2) {
  writeFileSync(
    INPUT_SARIF,
    spawnSync(process.execPath, [...command, "--format=sarif", ...args], { maxBuffer: 2 ** 30 }).stdout,
  );
}
process.exitCode = status ?? 2;
