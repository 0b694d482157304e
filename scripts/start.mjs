// npm start -- [DIR [GLOB…]] [--fix]: lints a checkout, or the drifted example, with the preset.
import fs from "node:fs";
import { dirname, join, resolve } from "node:path";
import { loadPreset, withoutOwnConfig } from "./checkout.mjs";
import { root, setUp } from "./set-up.mjs";

const args = process.argv.slice(2);
const fix = args.includes("--fix");
const [given, ...globs] = args.filter((arg) => arg !== "--fix");
const directory = given ? resolve(process.env.INIT_CWD ?? ".", given) : join(root, "examples", "drifted");
if (!fs.statSync(directory, { throwIfNoEntry: false })?.isDirectory()) {
  console.error(`${given} is not a folder.\nUsage: npm start -- [DIR [GLOB…]] [--fix]`);
  process.exit(2);
}

setUp();
const { main } = await import("markdownlint-cli2-next");
const { customRules: rules, config } = await loadPreset();

/**
 * A folder inside somebody's git checkout belongs to that repo. Any other folder is a repo of its own.
 * @param {string} folder
 * @returns {boolean}
 */
function isInCheckout(folder) {
  if (folder === resolve(root) || folder === dirname(folder)) return false;
  return fs.existsSync(join(folder, ".git")) || isInCheckout(dirname(folder));
}

/** Runs cli2 once, and holds back what it prints. */
async function lint() {
  /** @type {(() => void)[]} */
  const output = [];
  /** @type {Set<string>} */
  const written = new Set();
  /** @type {typeof fs.promises.writeFile} */
  const writeFile = (path, ...rest) => {
    written.add(String(path));
    return fs.promises.writeFile(path, ...rest);
  };
  const exitCode = await main({
    directory,
    argv: [...(fix ? ["--fix"] : []), ...(globs.length > 0 ? globs : ["**/*.md"])],
    fs: withoutOwnConfig({ ...fs, promises: { ...fs.promises, writeFile } }),
    optionsDefault: {
      config,
      customRules: isInCheckout(directory) ? rules : rules.map((rule) => rule.withDefaults({ root: directory })),
      gitignore: true,
      ignores: ["**/node_modules", "**/.venv"],
    },
    logMessage: (/** @type {string} */ line) => output.push(() => console.log(line)),
    logError: (/** @type {string} */ line) => output.push(() => console.error(line)),
  });
  return { exitCode, output, written };
}

// cli2 works out all fixes from the files as they were. A fix to a page leaves its generated copy behind, and of two
// fixes to one spot only one is made, so it runs again until nothing more is written.
const MOST_PASSES = 10;
let pass = await lint();
const fixed = new Set(pass.written);
for (let count = 1; pass.written.size > 0 && count < MOST_PASSES; count++) {
  pass = await lint();
  for (const path of pass.written) fixed.add(path);
}
for (const print of pass.output) print();
if (fix) console.log(`Fixed: ${fixed.size} file(s)${pass.written.size > 0 ? "; the fixes did not settle" : ""}`);
process.exitCode = pass.exitCode;

if (!given) {
  console.log("\nThese faults were planted in examples/drifted. To lint a repo of yours: npm start -- DIR");
  if (process.exitCode === 1) process.exitCode = 0;
}
