// node --expose-gc lint-warm.mjs DIR PAGE: lints one page 1,000 times, with a new keystroke each time, as an editor does.
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { lint } from "markdownlint/sync";
import { loadPreset } from "../../scripts/checkout.mjs";
import { timeRules } from "./subjects.mjs";

const [directory = "", page = ""] = process.argv.slice(2);
const name = join(directory, page);
const text = readFileSync(name, "utf8");
const { customRules, config } = await loadPreset();
const { rules, spent } = timeRules(customRules);

/** @type {number[]} */
const times = [];
/** @type {number[]} */
const heaps = [];
for (let count = 1; count <= 1000; count++) {
  spent.clear();
  lint({ strings: { [name]: `${text}\nSee \`notes/draft_${count}.py\`.\n` }, customRules: rules, config });
  times.push([...spent.values()].reduce((sum, each) => sum + each, 0));
  if (count % 100 > 0) continue;
  globalThis.gc?.();
  heaps.push(process.memoryUsage().heapUsed / 2 ** 20);
}
console.log(JSON.stringify({ times: times.slice(10), heaps }));
