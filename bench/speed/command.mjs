// Times the command, on a copy of a repo and on ten copies in one.
import { execFileSync, spawnSync } from "node:child_process";
import { appendFileSync, cpSync, readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { root } from "../../scripts/set-up.mjs";
import { median } from "./measure.mjs";

export const BIN = join(root, "packages", "preset-openenv", "dist", "bin.js");
const USAGE = new URL("usage.mjs", import.meta.url).href;

/** @typedef {{ ms: number, cpu: number, megabytes: number }} Cost */

/**
 * A new git repo with a copy of `directory` in each of the folders.
 * @param {string} directory
 * @param {string} cwd
 * @param {string[]} folders
 */
function repoOf(directory, cwd, folders) {
  const options = { recursive: true, verbatimSymlinks: true };
  for (const folder of folders)
    cpSync(directory, join(cwd, folder), { ...options, filter: (path) => !path.endsWith(".git") });
  const settings = ["-c", "user.name=bench", "-c", "user.email=bench@example.com", "-c", "gc.auto=0"];
  /** @param {string[]} args */
  const git = (...args) => execFileSync("git", [...settings, ...args], { cwd, stdio: "pipe" });
  function commit() {
    git("add", "--all", "--force");
    git("commit", "--quiet", "--message=edit");
  }
  /** @type {(...args: string[]) => Cost} */
  function run(...args) {
    const env = { ...process.env, XDG_CACHE_HOME: `${cwd}-cache`, LOCALAPPDATA: `${cwd}-cache` };
    const start = performance.now();
    const { status, stderr, output } = spawnSync(process.execPath, ["--import", USAGE, BIN, ...args, "--no-config"], {
      cwd,
      env,
      stdio: ["ignore", "pipe", "pipe", "pipe"],
      maxBuffer: 2 ** 28,
    });
    if (status !== 0 && status !== 1) throw new Error(`${args.join(" ")} failed:\n${stderr}`);
    return { ...JSON.parse(String(output[3])), ms: performance.now() - start };
  }
  git("init", "--quiet");
  commit();
  return { run, commit };
}

/** @param {Cost[]} costs */
const typical = (costs) => ({
  ms: median(costs.map(({ ms }) => ms)),
  cpu: median(costs.map(({ cpu }) => cpu)),
  megabytes: median(costs.map(({ megabytes }) => megabytes)),
});

/**
 * What each use of the command costs.
 * @param {string} directory
 * @param {string} scratch
 * @param {number} rounds
 * @param {string} page
 * @returns {Record<string, Cost>}
 */
export function timeCommand(directory, scratch, rounds, page) {
  const folder = join(scratch, "checked");
  const { run, commit } = repoOf(directory, folder, [""]);
  const modules = readdirSync(folder, { recursive: true, encoding: "utf8" })
    .filter((path) => path.endsWith(".py") && !/test/.test(path))
    .filter((path) => readFileSync(join(folder, path), "utf8").includes("def "))
    .sort();
  let added = 0;
  /**
   * The modules are evenly spread over the repo, since the time depends on how many pages read the one that changes.
   * @type {(count: number, ...args: string[]) => Cost[]}
   */
  const afterEdits = (count, ...args) =>
    Array.from({ length: count }, (_, index) => {
      const module = modules[Math.floor(((index + 0.5) * modules.length) / count)] ?? "";
      appendFileSync(join(folder, module), `\n\ndef added_${added++}(): ...\n`);
      const cost = run(...args);
      commit();
      return cost;
    });
  const uncached = afterEdits(rounds, "check", "--no-cache");
  const uncachedSince = afterEdits(rounds, "check", "--no-cache", "--since=HEAD");
  run("check");
  const again = afterEdits(2 * rounds + 1, "check");
  const since = afterEdits(2 * rounds + 1, "check", "--since=HEAD");
  return {
    "no cache": typical(uncached),
    "--since, no cache": typical(uncachedSince),
    "after an edit": typical(again),
    "--since after an edit": typical(since),
    "the slowest of those": since.reduce((a, b) => (a.ms > b.ms ? a : b)),
    "--help": run("--help"),
    explain: run("explain", page),
    "--fix, from the cache": run("check", "--fix"),
    baseline: run("baseline"),
  };
}

/** @type {(directory: string, scratch: string) => Cost} */
export function timeTenCopies(directory, scratch) {
  const folders = Array.from({ length: 10 }, (_, index) => `copy${index}`);
  return repoOf(directory, join(scratch, "tenfold"), folders).run("check");
}
