// node lint-inputs.mjs SCRATCH NAME…: lints each input, and sends its result to the parent process.
import { once } from "node:events";
import { cpSync, mkdirSync, rmSync, writeFileSync } from "node:fs";
import { createServer } from "node:http";
import { dirname, join } from "node:path";
import { pathToFileURL } from "node:url";
import { lint } from "markdownlint/sync";
import { loadPreset } from "../../scripts/checkout.mjs";
import { root } from "../../scripts/set-up.mjs";
import { timeRules } from "../speed/subjects.mjs";
import { CONFIG, LINTED, page } from "./files.mjs";
import { inputs } from "./inputs.mjs";
import { cpuMs, startWatch } from "./watch.mjs";

const MOST_MS = 10_000;
/** Below this, the time says more about the compiler and the garbage collector than about the input. */
const LEAST_TELLING_MS = 400;

const [scratch = "", ...names] = process.argv.slice(2);
const { customRules, config } = await loadPreset();
const command = pathToFileURL(join(root, "packages", "preset-openenv", "dist", "bin.js")).href;
const allowMs = startWatch();
let commandRuns = 0;

// A Hub on which every repo is missing.
const hub = createServer((_, response) => response.writeHead(404, { "x-error-code": "RepoNotFound" }).end());
await once(hub.listen(0, "127.0.0.1").unref(), "listening");
process.env.HF_ENDPOINT = `http://127.0.0.1:${/** @type {import("node:net").AddressInfo} */ (hub.address()).port}`;

/** @typedef {{ ms: number, slowest: string | undefined, said: { rule?: string | undefined, message: string | null }[] }} Measure */

/** @type {(file: string) => Measure} */
function inRules(file) {
  const { rules, spent } = timeRules(customRules, cpuMs);
  const errors = lint({ files: [file], customRules: rules, config, handleRuleFailures: true })[file] ?? [];
  const [slowest] = [...spent].sort(([, a], [, b]) => b - a);
  return {
    ms: [...spent.values()].reduce((sum, each) => sum + each, 0),
    slowest: slowest?.[0],
    said: errors.map(({ ruleNames, errorDetail }) => ({ rule: ruleNames[0], message: errorDetail })),
  };
}

/**
 * Only `check` reads notebooks and docstrings. It runs in this process, so that its start-up is paid once.
 * @type {(file: string, flags: string[]) => Promise<Measure>}
 */
async function inCheck(file, flags) {
  process.argv.splice(
    2,
    Number.POSITIVE_INFINITY,
    "check",
    ...flags,
    "--online",
    "--no-cache",
    "--format",
    "json",
    file,
  );
  const [{ write }, start] = [process.stdout, cpuMs()];
  let output = "";
  process.stdout.write = (text, ...rest) => {
    output += text;
    rest.find((it) => typeof it === "function")?.();
    return true;
  };
  await import(`${command}?${commandRuns++}`);
  process.stdout.write = write;
  process.stdout.removeAllListeners("error");
  if (process.exitCode === 2) process.exit();
  process.exitCode = 0;
  return { ms: cpuMs() - start, slowest: "check", said: JSON.parse(output) };
}

/** @param {import("./files.mjs").Files} files */
async function measure(files) {
  const repo = join(scratch, "repo");
  rmSync(repo, { recursive: true, force: true });
  cpSync(join(root, "examples", "drifted"), repo, { recursive: true });
  for (const [path, text] of Object.entries(files)) {
    mkdirSync(dirname(join(repo, path)), { recursive: true });
    writeFileSync(join(repo, path), text);
  }
  const file = join(repo, Object.keys(files).find((path) => path.startsWith(LINTED)) ?? "");
  allowMs(MOST_MS);
  if (/\.mdx?$/.test(file)) return inRules(file);
  return inCheck(file, CONFIG in files ? ["--config", join(repo, CONFIG)] : ["--no-config"]);
}

// The first page pays for loading and compiling.
await measure(page("# Page\n\n`a.py`\n\n```py\nimport arena\n```\n"));
for (const name of names) {
  const make = inputs[name] ?? (() => ({}));
  const { ms, slowest, said } = await measure(make(4));
  const growth = make.length > 0 && ms > LEAST_TELLING_MS ? ms / (await measure(make(1))).ms : undefined;
  const thrown = said.find(({ message }) => /threw an exception|the options fail with/.test(message ?? ""));
  const reported = [...new Set(said.map(({ rule }) => rule))];
  const result = { name, ms, growth, slowest, reported, crash: thrown && `${thrown.rule}: ${thrown.message}` };
  await new Promise((sent) => process.send?.(result, sent));
}
hub.closeAllConnections();
