import { scoreKeptBack, scoreOtherRules } from "./score.mjs";
import { train } from "./train.mjs";

const [task = "", flag, ...rest] = process.argv.slice(2);
const list = flag === "--list";
const run = new Map([
  ["score", () => scoreKeptBack(list)],
  ["others", () => scoreOtherRules(list)],
  ["train", train],
]).get(task);

if (!run || (flag && !list) || rest.length > 0) {
  console.error("Usage: npm run wording -- score [--list] | others [--list] | train");
  process.exit(2);
}
try {
  run();
} catch (error) {
  console.error(error instanceof Error ? error.message : error);
  process.exit(2);
}
