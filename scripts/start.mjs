// npm start -- [DIR [PATH…]] [FLAG…]: runs `check --no-config` in a checkout, or in the drifted example.
import { statSync } from "node:fs";
import { join, resolve } from "node:path";
import { pathToFileURL } from "node:url";
import { root, setUp } from "./set-up.mjs";

const args = process.argv.slice(2);
const at = args.findIndex(
  (arg, index) => !arg.startsWith("-") && !/^--(?:rule|format|since|max-warnings)$/.test(args[index - 1] ?? ""),
);
const [given] = at < 0 ? [] : args.splice(at, 1);
const directory = given ? resolve(process.env.INIT_CWD ?? ".", given) : join(root, "examples", "drifted");
if (!statSync(directory, { throwIfNoEntry: false })?.isDirectory()) {
  console.error(`${given} is not a folder.\nUsage: npm start -- [DIR [PATH…]] [--fix]`);
  process.exit(2);
}

setUp({ onlyCommand: true });
process.chdir(directory);
process.argv.splice(2, Number.POSITIVE_INFINITY, "check", "--no-config", ...args);
await import(pathToFileURL(join(root, "packages", "preset-openenv", "dist", "bin.js")).href);

if (!given) {
  console.log("\nThese faults were planted in examples/drifted. To lint a repo of yours: npm start -- DIR");
  if (process.exitCode === 1) process.exitCode = 0;
}
