// The GitHub action: builds the command from this checkout unless the cache had it, and runs `check` in the job's repo.
import { spawnSync } from "node:child_process";
import { appendFileSync, existsSync, lstatSync, writeFileSync } from "node:fs";
import { dirname, join, resolve, sep } from "node:path";
import { pnpm, root, setUp } from "./set-up.mjs";

const {
  INPUT_PATHS = "",
  INPUT_SINCE = "auto",
  INPUT_CONFIG,
  INPUT_TRUST,
  INPUT_MAX_WARNINGS,
  INPUT_SARIF,
} = process.env;
const { PULL_REQUEST_BASE: base, PULL_REQUEST_HEAD: head, RUNNER_TEMP = "", GITHUB_OUTPUT = "" } = process.env;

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
  ...(INPUT_MAX_WARNINGS ? [`--max-warnings=${INPUT_MAX_WARNINGS}`] : []),
  "--",
  ...INPUT_PATHS.split("\n").flatMap((line) => line.trim() || []),
];

if (INPUT_SARIF) refuseLinks(INPUT_SARIF);
// action.yml caches these two folders.
const [installed = "", results] = ["command", "results"].map((name) =>
  join(RUNNER_TEMP, "markdownlint-preset-openenv", name),
);
if (!existsSync(installed)) {
  setUp({ onlyCommand: true });
  pnpm("--filter=./packages/preset-openenv", "deploy", "--prod", "--ignore-scripts", installed);
}

// The results hold strings of the source, and other jobs can read a cache. So it must have nothing that git does not track.
const isShareable = git("ls-files", "--others", "--exclude-standard") === "" && INPUT_TRUST !== "true";
const command = [join(installed, "dist", "bin.js"), "check"];
const env = { ...process.env, XDG_CACHE_HOME: results, LOCALAPPDATA: results };
const { status } = spawnSync(process.execPath, [...command, "--format=github", ...args], { env, stdio: "inherit" });
if (INPUT_SARIF && status !== 2) {
  writeFileSync(
    INPUT_SARIF,
    spawnSync(process.execPath, [...command, "--format=sarif", ...args], { env, maxBuffer: 2 ** 30 }).stdout,
  );
}
appendFileSync(GITHUB_OUTPUT, `finished=${status !== 2}\nshareable=${isShareable}\n`);
process.exitCode = status ?? 2;
