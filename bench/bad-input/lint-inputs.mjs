// node lint-inputs.mjs SCRATCH NAME…: lints each input, and prints a line of JSON for each as it finishes.
import { cpSync, mkdirSync, rmSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { lint } from "markdownlint/sync";
import { loadPreset } from "../../scripts/checkout.mjs";
import { root } from "../../scripts/set-up.mjs";
import { timeRules } from "../speed/subjects.mjs";
import { inputs, PAGE } from "./inputs.mjs";

const [scratch = "", ...names] = process.argv.slice(2);
const { customRules, config } = await loadPreset();

for (const name of names) {
  const repo = join(scratch, "repo");
  rmSync(repo, { recursive: true, force: true });
  cpSync(join(root, "examples", "drifted"), repo, { recursive: true });
  for (const [path, text] of Object.entries(inputs[name]?.() ?? {})) {
    mkdirSync(dirname(join(repo, path)), { recursive: true });
    writeFileSync(join(repo, path), text);
  }
  const { rules, spent } = timeRules(customRules);
  const errors = Object.values(
    lint({ files: [join(repo, PAGE)], customRules: rules, config, handleRuleFailures: true }),
  ).flat();
  const crash = errors.find(({ errorDetail }) => errorDetail?.includes("threw an exception"));
  const [slowest] = [...spent].sort(([, a], [, b]) => b - a);
  const ms = [...spent.values()].reduce((sum, each) => sum + each, 0);
  console.log(
    JSON.stringify({ name, ms, slowest: slowest?.[0], crash: crash && `${crash.ruleNames[0]}: ${crash.errorDetail}` }),
  );
}
