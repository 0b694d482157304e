// npm run recall:fixed -- [--clones DIR] [--table FILE] [--only TEXT]: scores the faults that maintainers fixed.
// Each page is checked at the parent of the commit that fixed it. DIR holds a git clone of each repo at OWNER+NAME/repo.
import { execFileSync, spawnSync } from "node:child_process";
import { existsSync, mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { basename, dirname, join, resolve } from "node:path";
import { parseArgs } from "node:util";
import { root, setUp } from "../../scripts/set-up.mjs";

const text = /** @type {const} */ ({ type: "string" });
const { values } = parseArgs({ options: { clones: text, table: text, only: text } });
const given = (/** @type {string} */ path) => resolve(process.env.INIT_CWD ?? ".", path);
const clones = given(values.clones ?? process.env.CORPUS_CLONES ?? join(root, "..", ".mirror"));
const cloneOf = (/** @type {string} */ repo) => join(clones, repo.replace("/", "+"), "repo");
const faults = readFileSync(given(values.table ?? join(root, "bench", "recall", "fixed-faults.tsv")), "utf8")
  .trim()
  .split("\n")
  .slice(1)
  .filter((row) => row.includes(values.only ?? ""))
  .map((row) => {
    const [repo = "", commit = "", file = "", line = "", token = "", provable = ""] = row.split("\t");
    return { repo, commit, file, line: Number(line), token, isProvable: provable === "yes" };
  });
const lacking = faults.find(({ repo }) => !existsSync(cloneOf(repo)));
if (lacking || faults.length === 0) {
  console.error(lacking ? `There is no clone of ${lacking.repo} at ${cloneOf(lacking.repo)}.` : "No row is chosen.");
  process.exit(2);
}

setUp({ onlyCommand: true });
const scored = faults.map((fault) => {
  const scratch = mkdtempSync(join(tmpdir(), "fixed-"));
  try {
    const findings = findingsOn(fault, exportParent(fault, scratch));
    const outcome = findings.length > 0 ? "found" : fault.isProvable ? "missed" : "missed, not provable";
    console.log(`${outcome}: ${fault.repo} ${fault.commit} ${fault.file}:${fault.line} ${fault.token}`);
    for (const finding of findings) console.log(`    ${finding}`);
    return { ...fault, isFound: findings.length > 0 };
  } finally {
    rmSync(scratch, { recursive: true });
  }
});
for (const [label, group] of Object.entries({ All: scored, Provable: scored.filter(({ isProvable }) => isProvable) })) {
  const found = group.filter(({ isFound }) => isFound).length;
  console.log(`${label}: ${found} of ${group.length} (${Math.round((100 * found) / (group.length || 1))}%)`);
}

/** @type {(fault: typeof faults[number], scratch: string) => string} */
function exportParent({ repo, commit }, scratch) {
  const folder = join(scratch, basename(repo));
  const git = (/** @type {string[]} */ ...args) =>
    execFileSync("git", ["-C", folder, ...args], { encoding: "utf8", maxBuffer: 2 ** 28, stdio: "pipe" });
  execFileSync("git", ["clone", "--quiet", "--shared", "--no-checkout", cloneOf(repo), folder]);
  git("read-tree", `${commit}^`);
  // A clone may lack its largest files. They become empty files, so that paths to them still resolve.
  spawnSync("git", ["-C", folder, "checkout-index", "--all"]);
  for (const path of git("ls-files", "--deleted", "-z").split("\0").filter(Boolean)) {
    mkdirSync(dirname(join(folder, path)), { recursive: true });
    writeFileSync(join(folder, path), "");
  }
  return folder;
}

/** @type {(fault: typeof faults[number], folder: string) => string[]} */
function findingsOn({ repo, commit, file, line }, folder) {
  const command = join(root, "packages", "preset-openenv", "dist", "bin.js");
  const flags = ["--no-config", "--no-cache", "--format", "lines"];
  const run = spawnSync(process.execPath, [command, "check", ...flags, file], { cwd: folder, encoding: "utf8" });
  if (!/^Summary: /m.test(run.stdout)) throw new Error(`${repo} ${commit}:\n${run.stderr}`);
  const starts = [":", " "].map((next) => `${file}:${line}${next}`);
  return `${run.stdout}\n${run.stderr}`.split("\n").filter((row) => starts.some((start) => row.startsWith(start)));
}
