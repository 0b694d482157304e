// node --expose-gc lint-warm.mjs DIR PAGE: lints one page 1,000 times, with a new keystroke each time, as an editor does.
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { lint } from "markdownlint/sync";
import { loadPreset } from "../../scripts/checkout.mjs";

const [directory = "", page = ""] = process.argv.slice(2);
const name = join(directory, page);
const text = readFileSync(name, "utf8");
const { customRules, config } = await loadPreset();

let spent = 0;
const timed = customRules.map((rule) => ({
  ...rule,
  /** @type {typeof rule.function} */
  function(params, onError) {
    const start = performance.now();
    rule.function(params, onError);
    spent += performance.now() - start;
  },
}));

/** @type {number[]} */
const times = [];
/** @type {number[]} */
const heaps = [];
for (let count = 1; count <= 1000; count++) {
  spent = 0;
  lint({ strings: { [name]: `${text}\nSee \`notes/draft_${count}.py\`.\n` }, customRules: timed, config });
  times.push(spent);
  if (count % 100 > 0) continue;
  globalThis.gc?.();
  heaps.push(process.memoryUsage().heapUsed / 2 ** 20);
}
console.log(JSON.stringify({ times: times.slice(10), heaps }));
