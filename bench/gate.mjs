// npm run gate -- [--rule NAME]… [--repo TEXT] [--labelled] [--list STATE]… [--write]: lints the pinned repos, and holds
// the findings against their labels. It exits 1 if one is lost or has no label. docs/benchmarks.md has the method.
import { spawnSync } from "node:child_process";
import { statSync } from "node:fs";
import { join } from "node:path";
import { parseArgs } from "node:util";
import { root, setUp } from "../scripts/set-up.mjs";
import { checkoutOf } from "./clones.mjs";
import { keyOf, pinnedRepos, readLabels, writeLabels } from "./gate/labels.mjs";
import { score, table } from "./gate/score.mjs";

const many = /** @type {const} */ ({ type: "string", multiple: true });
const { values } = parseArgs({
  options: {
    rule: many,
    list: many,
    repo: { type: "string" },
    labelled: { type: "boolean" },
    write: { type: "boolean" },
  },
});
const { rule: rules = [], list: listed = ["lost", "unlabelled"] } = values;

setUp({ onlyCommand: true });
const repos = pinnedRepos().filter(({ repo }) => repo.includes(values.repo ?? ""));
const all = readLabels();
const labels = all.filter(
  ({ rule, repo }) => (rules.length === 0 || rules.includes(rule)) && repos.some((pinned) => pinned.repo === repo),
);
const findings = repos.flatMap(findingsIn);
const scored = score(findings, labels);
for (const { state, rule, repo, path, line, column, text } of scored.filter(({ state }) => listed.includes(state)))
  console.log(`${state} ${repo} ${path}:${line}:${column} ${rule} ${text}`);
console.log(table(scored).join("\n"));
if (values.write) write();
process.exitCode = Number(scored.some(({ state }) => state === "lost" || state === "unlabelled"));

/** @type {(pinned: { repo: string, revision: string }) => import("./gate/score.mjs").Finding[]} */
function findingsIn({ repo, revision }) {
  const pages = values.labelled ? new Set(labels.flatMap((row) => (row.repo === repo ? row.path : []))) : undefined;
  if (pages?.size === 0) return [];
  const cwd = checkoutOf(repo, revision);
  const command = [join(root, "packages", "preset-openenv", "dist", "bin.js"), "check", "--no-config", "--no-cache"];
  const args = [...command, "--format=json", ...rules.map((rule) => `--rule=${rule}`), ...(pages ?? [])];
  const { status, stdout, stderr } = spawnSync(process.execPath, args, { cwd, encoding: "utf8", maxBuffer: 2 ** 28 });
  if (status !== 0 && status !== 1) throw new Error(`The check of ${repo} did not finish: ${stderr}`);
  /** @type {{ rule: string, path: string, line: number, column: number | null, message: string, others: { line: number, column: number }[], claim: { kind: string, basis: string } | null }[]} */
  const records = JSON.parse(stdout);
  // An empty file is one that the clone lacks.
  return records
    .filter(({ path }) => statSync(join(cwd, path)).size > 0)
    .map(({ line, column, claim, ...rest }) => {
      const kind = claim ? `${claim.kind} (${claim.basis})` : "";
      return { ...rest, repo, line: String(line), column: String(column ?? 0), kind };
    });
}

/** Adds a row for each new finding, to be labelled, and brings each row's kind of claim up to date. */
function write() {
  const rows = new Map(all.map((row) => [keyOf(row), row]));
  for (const one of findings) rows.set(keyOf(one), { label: "?", why: "", ...rows.get(keyOf(one)), ...one });
  for (const rule of new Set(findings.map(({ rule }) => rule)))
    writeLabels(
      rule,
      [...rows.values()].filter((row) => row.rule === rule),
    );
}
