// npm run bad-input -- [WORD]: lints hostile pages and sources under a cap on memory and time. Exits 1 if a rule
// throws or a cap is hit. WORD picks the inputs whose name has it.
import { spawnSync } from "node:child_process";
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { setUp } from "../scripts/set-up.mjs";
import { inputs } from "./bad-input/inputs.mjs";

const HEAP_MEGABYTES = 512;
const BATCH = 12;
const SECONDS_A_BATCH = 60;

setUp();
const scratch = mkdtempSync(join(tmpdir(), "docs-lint-bad-input-"));
const script = fileURLToPath(new URL("bad-input/lint-inputs.mjs", import.meta.url));
const waiting = Object.keys(inputs).filter((name) => name.includes(process.argv[2] ?? ""));
/** @type {{ name: string, ms: number, slowest?: string, crash?: string }[]} */
const results = [];
while (waiting.length > 0) {
  const args = [`--max-old-space-size=${HEAP_MEGABYTES}`, script, scratch, ...waiting.slice(0, BATCH)];
  const { stdout, stderr, status, error } = spawnSync(process.execPath, args, {
    encoding: "utf8",
    timeout: SECONDS_A_BATCH * 1000,
  });
  const finished = stdout.split("\n").filter(Boolean);
  results.push(...finished.map((line) => JSON.parse(line)));
  waiting.splice(0, finished.length);
  const crash = error ? "out of time" : (/^.*(?:Error|ERROR).*/m.exec(stderr)?.[0] ?? "the process died");
  if (status !== 0) results.push({ name: waiting.shift() ?? "", ms: Number.POSITIVE_INFINITY, crash });
}
rmSync(scratch, { recursive: true, force: true });

const failed = results.filter(({ crash }) => crash);
for (const { name, crash } of failed) console.log(`FAILED  ${name}: ${crash}`);
console.log(
  `${results.length} inputs under a heap of ${HEAP_MEGABYTES} MB; ${failed.length} failed. The most time in our rules:`,
);
for (const { name, ms, slowest } of results
  .filter(({ crash }) => !crash)
  .sort((a, b) => b.ms - a.ms)
  .slice(0, Number(process.env.TOP ?? 10))) {
  console.log(`${ms.toFixed(0).padStart(7)} ms  ${name} (${slowest})`);
}
process.exitCode = failed.length > 0 ? 1 : 0;
