import { spawnSync } from "node:child_process";
import { fileURLToPath } from "node:url";

/** @param {number[]} values */
export const median = (values) => values.toSorted((a, b) => a - b)[values.length >> 1] ?? Number.NaN;

/**
 * Runs one of the scripts beside this file in a new process, and gives its result and wall time.
 * @param {string} script
 * @param {string[]} args
 * @param {string[]} flags
 */
export function runScript(script, args, flags = []) {
  const start = performance.now();
  const path = fileURLToPath(new URL(script, import.meta.url));
  const { status, stdout, stderr } = spawnSync(process.execPath, [...flags, path, ...args], { encoding: "utf8" });
  if (status !== 0) throw new Error(`${script} failed:\n${stderr}`);
  return { ...JSON.parse(stdout), ms: performance.now() - start };
}

/**
 * Medians for the floor and the preset. They take turns, so that a busy moment on the machine hits both.
 * @param {string} directory
 * @param {string} glob
 * @param {number} rounds
 */
export function sideBySide(directory, glob, rounds) {
  const runs = Array.from({ length: rounds }, () =>
    ["floor", "preset"].map((subject) => runScript("lint-once.mjs", [subject, directory, glob])),
  );
  /** @param {number} index */
  const summary = (index) => ({
    ms: median(runs.map((pair) => pair[index].ms)),
    megabytes: median(runs.map((pair) => pair[index].megabytes)),
    findings: Number(runs[0]?.[index].findings),
  });
  return { floor: summary(0), preset: summary(1) };
}
