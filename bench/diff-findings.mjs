// npm run diff-findings -- OTHER DIR…: the findings that this checkout's build adds to, and takes from, those of
// another checkout of this repo, on each DIR. Exits 1 if there are any.
import { spawnSync } from "node:child_process";
import { join, resolve } from "node:path";
import { root } from "../scripts/set-up.mjs";

const [other, ...directories] = process.argv.slice(2).map((path) => resolve(process.env.INIT_CWD ?? ".", path));
if (!other || directories.length === 0) {
  console.error(
    "Usage: npm run diff-findings -- OTHER DIR…\nOTHER is another checkout of this repo: git worktree add ../before main",
  );
  process.exit(2);
}

/** @type {(workspace: string, directory: string) => Set<string>} */
function findingsOf(workspace, directory) {
  const start = join(workspace, "scripts", "start.mjs");
  const { stdout, stderr } = spawnSync(process.execPath, [start, directory], { encoding: "utf8", maxBuffer: 2 ** 28 });
  if (!/^Summary: /m.test(stdout)) {
    console.error(`${start} did not finish on ${directory}:\n${stderr}`);
    process.exit(2);
  }
  return new Set(stderr.split("\n").filter((line) => /^\S.*?:\d+(?::\d+)? (?:error|warning) /.test(line)));
}

for (const directory of directories) {
  const [before, after] = [findingsOf(other, directory), findingsOf(root, directory)];
  const gone = [...before].filter((line) => !after.has(line)).map((line) => `- ${line}`);
  const added = [...after].filter((line) => !before.has(line)).map((line) => `+ ${line}`);
  console.log(`${directory}: ${before.size} findings before, ${gone.length} gone, ${added.length} new`);
  const changes = [...gone, ...added].sort((a, b) => a.slice(2).localeCompare(b.slice(2), "en", { numeric: true }));
  for (const line of changes) console.log(line);
  if (changes.length > 0) process.exitCode = 1;
}
