// npm run bench -- DIR [--rounds N] [--quick]: times the preset beside its baselines. docs/performance.md explains the figures.
import { mkdirSync, mkdtempSync, readdirSync, readFileSync, rmSync } from "node:fs";
import { cpus, tmpdir } from "node:os";
import { join, resolve } from "node:path";
import { parseArgs } from "node:util";
import { setUp } from "../scripts/set-up.mjs";
import { timeCommand, timeTenCopies } from "./speed/command.mjs";
import { writeRepo } from "./speed/made-up-repo.mjs";
import { median, runScript, sideBySide } from "./speed/measure.mjs";
import { PYRIGHT, timePyright } from "./speed/pyright.mjs";
import { timeServer } from "./speed/server.mjs";

const { values, positionals } = parseArgs({
  allowPositionals: true,
  options: { rounds: { type: "string", default: "5" }, quick: { type: "boolean" } },
});
const rounds = Number(values.rounds);
if (!positionals[0] || !(rounds >= 1)) {
  console.error("Usage: npm run bench -- DIR [--rounds N] [--quick]");
  process.exit(2);
}
const directory = resolve(process.env.INIT_CWD ?? ".", positionals[0]);
setUp();

const pages = readdirSync(directory, { recursive: true, encoding: "utf8" })
  .map((path) => path.replaceAll("\\", "/"))
  .filter((path) => path.endsWith(".md") && !/(?:^|\/)(?:\.|node_modules\/|rfcs\/)/.test(path))
  .sort();
/** @param {string} path */
const textOf = (path) => readFileSync(join(directory, path), "utf8");
/** @param {string} path */
const linesOf = (path) => textOf(path).split("\n").length;
const withPython = pages.filter((path) => textOf(path).includes("```py"));
const [page = ""] = (withPython.length > 0 ? withPython : pages).toSorted(
  (a, b) => Math.abs(linesOf(a) - 500) - Math.abs(linesOf(b) - 500),
);

/** @type {(label: string, text: string) => void} */
const row = (label, text) => console.log(`  ${label.padEnd(22)}${text}`);
/** @param {{ ms: number, megabytes: number }} run */
const cost = ({ ms, megabytes }) => `${ms.toFixed(0).padStart(6)} ms  ${megabytes.toFixed(0).padStart(4)} MB`;
/** @param {ReturnType<typeof sideBySide>} runs */
const ownShare = ({ floor, preset }) => preset.ms - floor.ms;

const scratch = mkdtempSync(join(tmpdir(), "docs-lint-bench-"));
process.on("exit", () => rmSync(scratch, { recursive: true, force: true }));
console.log(
  `Node ${process.version}, ${cpus().length} × ${cpus()[0]?.model}; medians of ${rounds} rounds\n\nAll pages`,
);
const all = sideBySide(directory, "**/*.md", rounds);
row("floor", cost(all.floor));
row("preset", `${cost(all.preset)}  ${all.preset.findings} findings`);
row(
  "preset / floor",
  `${(all.preset.ms / all.floor.ms).toFixed(2)} × the time, ${(all.preset.megabytes / all.floor.megabytes).toFixed(2)} × the memory`,
);
mkdirSync(join(scratch, "snippets"));
const peer = timePyright(directory, pages, join(scratch, "snippets"));
row(PYRIGHT, `${peer.ms.toFixed(0).padStart(6)} ms  ${peer.errors} errors on the snippets of ${peer.pages} pages`);
row("our share / pyright", (ownShare(all) / peer.ms).toFixed(2));

console.log("\nThe command, with notebooks and docstrings");
for (const [label, run] of Object.entries(timeCommand(directory, scratch, rounds, page)))
  row(
    label,
    `${cost(run)}  ${run.cpu.toFixed(0).padStart(6)} ms of CPU  ${(run.ms / all.floor.ms).toFixed(2)} × the floor`,
  );

console.log(`\nOne page: ${page}, ${linesOf(page)} lines`);
const cold = sideBySide(directory, `:${page}`, rounds * 2 + 1);
row("floor, cold", cost(cold.floor));
row("preset, cold", `${cost(cold.preset)}  ${ownShare(cold).toFixed(0)} ms more`);
/** @type {{ times: number[], heaps: number[] }} */
const { times, heaps } = runScript("lint-warm.mjs", [directory, page], ["--expose-gc"]);
row("our rules, warm", `${median(times).toFixed(1).padStart(6)} ms`);
row("heap over 1,000 lints", `${heaps.map((heap) => heap.toFixed(1)).join(" ")} MB`);
const typing = await timeServer(directory, page, values.quick ? 500 : 5000);
row("server, first page", `${typing.first.toFixed(0).padStart(6)} ms`);
row(
  "server, an edit",
  `${typing.typical.toFixed(0).padStart(6)} ms; 95% within ${typing.slow.toFixed(0)} ms; ${typing.cpu.toFixed(0)} ms of CPU`,
);
row("server's heap", `${typing.heaps.map((heap) => heap.toFixed(1)).join(" ")} MB`);

if (values.quick) process.exit();

const tenfold = timeTenCopies(directory, scratch);
console.log("\nTen copies in one repo");
row("check", cost(tenfold));

console.log("\nGrowth, on made-up repos: the preset's time over the floor's");
const small = { pages: 100, modules: 100, dependencies: 0 };
const sizes = {
  "100 pages and modules": small,
  "1,000 pages": { ...small, pages: 1000 },
  "1,000 modules": { ...small, modules: 1000 },
  "20,000 dependencies": { ...small, dependencies: 10_000 },
};
let base = 0;
for (const [index, [label, size]] of Object.entries(sizes).entries()) {
  writeRepo(join(scratch, `repo-${index}`), size);
  const share = ownShare(sideBySide(join(scratch, `repo-${index}`), "docs/**/*.md", Math.min(rounds, 3)));
  base ||= share;
  row(label, `${share.toFixed(0).padStart(6)} ms  ${(share / base).toFixed(1)} ×`);
}
