// npm run oracle -- [--set tuning|kept] [--package NAME]… [--layout repo|dependency] [--kind KIND]… [--misses]: holds the
// rules against what Python itself accepts and refuses. docs/benchmarks.md has the method.
import { spawnSync } from "node:child_process";
import { rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { parseArgs } from "node:util";
import { root, setUp } from "../scripts/set-up.mjs";
import { claimsOf, install, layouts, packages } from "./oracle/subjects.mjs";

const { values } = parseArgs({
  options: {
    set: { type: "string" },
    package: { type: "string", multiple: true },
    layout: { type: "string" },
    kind: { type: "string", multiple: true },
    size: { type: "string", default: "60" },
    seed: { type: "string", default: "1" },
    misses: { type: "boolean" },
  },
});
const BIN = join(root, "packages", "preset-openenv", "dist", "bin.js");
const RULES = ["python-imports", "python-members", "python-calls", "cli-usage"];
const COMMAND_KINDS = ["flag", "subcommand"];
const PAGE = `claims-${process.pid}.md`;

/** @typedef {{ name: string, layout: string, kind: string, isTrue: boolean, isReported: boolean }} Result */

setUp({ onlyCommand: true });
install();
const chosen = packages.filter(
  ({ name, set }) => (values.set ?? set) === set && (values.package?.includes(name) ?? true),
);
const parts = new Set(
  values.kind?.map((kind) => (COMMAND_KINDS.includes(kind) ? "commands" : "api")) ?? ["api", "commands"],
);
const results = chosen.flatMap(({ name, module }) =>
  [...parts].flatMap((part) => {
    const claims = claimsOf(part, module, values.size, values.seed);
    return Object.entries(layouts).flatMap(([layout, make]) => {
      // A dependency's commands are no claim about the repo.
      const isWanted = (values.layout ?? layout) === layout && (layout === "repo" || part === "api");
      return isWanted ? resultsIn(make(claims), claims.blocks, { name, layout }) : [];
    });
  }),
);
console.log("| Claims | True | Reported | False | Found |\n| --- | --: | --: | --: | --: |");
for (const column of /** @type {const} */ (["name", "layout", "kind"]))
  for (const label of new Set(results.map((result) => result[column])))
    printRow(
      label,
      results.filter((result) => result[column] === label),
    );
printRow("All", results);
process.exitCode = Number(results.some(({ isTrue, isReported }) => isTrue && isReported));

/** @type {(cwd: string, blocks: import("./oracle/subjects.mjs").Claims["blocks"], of: { name: string, layout: string }) => Result[]} */
function resultsIn(cwd, blocks, of) {
  /** @type {(text: string) => import("./oracle/subjects.mjs").Line} */
  const plain = (text) => [text, null, true];
  const lines = blocks
    .filter(({ lines }) => lines.some(([, kind]) => kind && (values.kind?.includes(kind) ?? true)))
    .flatMap(({ language, lines }) => [plain(`\`\`\`${language}`), ...lines, plain("```"), plain("")]);
  if (lines.length === 0) return [];
  writeFileSync(join(cwd, PAGE), lines.map(([text]) => text).join("\n"));
  /** @param {string[]} args */
  function run(...args) {
    const options = /** @type {const} */ ({ cwd, encoding: "utf8", maxBuffer: 2 ** 28 });
    const { status, stdout, stderr } = spawnSync(process.execPath, [BIN, ...args, "--no-config", PAGE], options);
    if (status !== 0 && status !== 1) throw new Error(`The check of ${of.name} did not finish: ${stderr}`);
    return stdout;
  }
  /** @type {{ line: number, message: string, others: { line: number }[] }[]} */
  const findings = JSON.parse(run("check", "--no-cache", "--format=json", ...RULES.map((rule) => `--rule=${rule}`)));
  const reported = new Map(findings.flatMap((one) => [one, ...one.others].map(({ line }) => [line, one.message])));
  const [, unknown = ""] = values.misses ? run("explain").split("\nUnknown, so not reported\n") : [];
  const reasons = new Map(
    [...unknown.matchAll(/^ {2}(\d+):\d+ +\S+ +(.*)/gm)].map(([, line, why]) => [Number(line), why]),
  );
  rmSync(join(cwd, PAGE));
  let subject = "";
  return lines.flatMap(([text, kind, isTrue], index) => {
    const [message, why = ""] = [reported.get(index + 1), reasons.get(index + 1)];
    if (!kind) subject = text.startsWith("from ") ? `${text}; ` : text === "" ? "" : subject;
    if (isTrue ? message : !message && values.misses)
      console.log([isTrue ? "reported" : "missed", of.name, of.layout, subject + text, message ?? why].join("\t"));
    return kind ? { ...of, kind, isTrue, isReported: message !== undefined } : [];
  });
}

/** @type {(label: string, some: Result[]) => void} */
function printRow(label, some) {
  const [right, wrong] = [some.filter(({ isTrue }) => isTrue), some.filter(({ isTrue }) => !isTrue)];
  const [alarms, found = 0] = [right, wrong].map((claims) => claims.filter(({ isReported }) => isReported).length);
  const share = wrong.length > 0 ? `${((100 * found) / wrong.length).toFixed(1)}%` : "";
  console.log(`| ${[label, right.length, alarms, wrong.length, share].join(" | ")} |`);
}
