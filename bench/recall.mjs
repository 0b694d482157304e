// npm run recall -- [--breaking] [--table FILE] [--only TEXT]: scores the faults that maintainers fixed, each at the parent
// of its fix. With --breaking it scores the commits that broke a page, under `--since`. docs/benchmarks.md has the method.
import { spawnSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { join, resolve } from "node:path";
import { parseArgs } from "node:util";
import { root, setUp } from "../scripts/set-up.mjs";
import { checkoutOf } from "./clones.mjs";

const text = /** @type {const} */ ({ type: "string" });
const { values } = parseArgs({ options: { table: text, only: text, breaking: { type: "boolean" } } });
const given = (/** @type {string} */ path) => resolve(process.env.INIT_CWD ?? ".", path);
const table = values.breaking ? "breaking-commits.tsv" : "fixed-faults.tsv";
const faults = readFileSync(given(values.table ?? join(root, "bench", "recall", table)), "utf8")
  .trim()
  .split("\n")
  .slice(1)
  .filter((row) => row.includes(values.only ?? ""))
  .map((row) => {
    const [repo = "", commit = "", file = "", line = "", token = "", provable = ""] = row.split("\t");
    return { repo, commit, file, line: Number(line), token, isProvable: provable === "yes" };
  });
if (faults.length === 0) {
  console.error("No row is chosen.");
  process.exit(2);
}

setUp({ onlyCommand: true });
const scored = faults.map((fault) => {
  const findings = findingsOn(fault, checkoutOf(fault.repo, values.breaking ? fault.commit : `${fault.commit}^`));
  const outcome = findings.length > 0 ? "found" : fault.isProvable ? "missed" : "missed, not provable";
  console.log(`${outcome}: ${fault.repo} ${fault.commit} ${fault.file}:${fault.line} ${fault.token}`);
  for (const finding of findings) console.log(`    ${finding}`);
  return { ...fault, isFound: findings.length > 0 };
});
for (const [label, group] of Object.entries({ All: scored, Provable: scored.filter(({ isProvable }) => isProvable) })) {
  const found = group.filter(({ isFound }) => isFound).length;
  console.log(`${label}: ${found} of ${group.length} (${Math.round((100 * found) / (group.length || 1))}%)`);
}

/** @type {(fault: typeof faults[number], folder: string) => string[]} */
function findingsOn({ repo, commit, file, line }, folder) {
  const command = join(root, "packages", "preset-openenv", "dist", "bin.js");
  const flags = ["--no-config", "--no-cache", "--format", "lines", ...(values.breaking ? [`--since=${commit}^`] : [])];
  const run = spawnSync(process.execPath, [command, "check", ...flags, file], { cwd: folder, encoding: "utf8" });
  if (!/^Summary: /m.test(run.stdout)) throw new Error(`${repo} ${commit}:\n${run.stderr}`);
  const starts = [":", " "].map((next) => `${file}:${line}${next}`);
  return `${run.stdout}\n${run.stderr}`.split("\n").filter((row) => starts.some((start) => row.startsWith(start)));
}
