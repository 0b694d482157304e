// npm run replay -- [--part tuning|kept] [--only TEXT] [--unsafe-fixes]: replays real commits that renamed something.
// Each gets its pages back as they were, `check --since --fix` mends them, and the result is compared with the commit.
// docs/benchmarks.md has the method.
import { execFileSync, spawnSync } from "node:child_process";
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join, parse } from "node:path";
import { parseArgs } from "node:util";
import { root, setUp } from "../scripts/set-up.mjs";
import { cloneOf } from "./clones.mjs";
import { isOfNames, isPlainWord, keyOf, swapsIn } from "./replay/mentions.mjs";

const PAGE = /\.(?:mdx?|ipynb)$/;
const CHANGELOG = /change_?log|changes|release|history/i;
const text = /** @type {const} */ ({ type: "string" });
const { values } = parseArgs({
  options: { part: text, only: text, "unsafe-fixes": { type: "boolean" } },
});
const rows = readFileSync(join(root, "bench", "replay", "commits.tsv"), "utf8")
  .trim()
  .split("\n")
  .slice(1)
  .filter((row) => row.includes(values.only ?? "") && row.endsWith(values.part ?? ""))
  .map((row) => row.split("\t"));

setUp({ onlyCommand: true });
const total = { commits: 0, mentions: 0, mended: 0, other: 0, shares: 0, plain: 0, plainMended: 0 };
for (const [repo = "", commit = ""] of rows) {
  const scratch = mkdtempSync(join(tmpdir(), "replay-"));
  try {
    replay(repo, commit, scratch);
  } catch (error) {
    if (!/cannot read the files|unable to read|bad object/.test(String(error))) throw error;
    console.log(`${repo} ${commit}: the clone lacks one of its files`);
  } finally {
    rmSync(scratch, { recursive: true });
  }
}
const percent = (/** @type {number} */ share) => `${Math.round(100 * share)}%`;
console.log(
  `${total.commits} commits: ${total.mended} of ${total.mentions} mentions mended (${percent(total.mended / total.mentions)}; ` +
    `${percent(total.shares / total.commits)} of the average commit's), and ${total.other} other edits to read`,
);
const [inCode, mendedInCode] = [total.mentions - total.plain, total.mended - total.plainMended];
console.log(`Without plain words in sentences: ${mendedInCode} of ${inCode} (${percent(mendedInCode / inCode)})`);

/** @type {(repo: string, commit: string, scratch: string) => void} */
function replay(repo, commit, scratch) {
  /** @type {(...args: string[]) => string} */
  const git = (...args) =>
    execFileSync("git", args, { cwd: scratch, encoding: "utf8", maxBuffer: 2 ** 28, stdio: "pipe" });
  git("clone", "--shared", "--no-checkout", cloneOf(repo), ".");
  const files = git("diff", "--name-status", "-M", `${commit}^`, commit)
    .trim()
    .split("\n")
    .map((row) => row.split("\t"))
    .filter(([status]) => status !== "A" && status !== "D")
    .filter(([, path]) => !path?.endsWith(".lock"))
    .map(([, from = "", to = from]) => ({
      from,
      to,
      old: git("show", `${commit}^:${from}`),
      now: git("show", `${commit}:${to}`),
    }));
  const pages = files.filter(({ to }) => PAGE.test(to) && !CHANGELOG.test(to));

  // A mention is a swap of names in a page that the commit also makes in its source, or in a path.
  const withoutExtension = (/** @type {string} */ path) => path.slice(0, path.length - parse(path).ext.length);
  const inSource = files.flatMap(({ from, to, old, now }) => [
    ...swapsIn(withoutExtension(from), withoutExtension(to)),
    ...(PAGE.test(to) ? [] : swapsIn(old, now)),
  ]);
  const renames = new Map(inSource.filter(isOfNames).map((swap) => [keyOf(swap), swap.old]));
  const authors = new Map(pages.map(({ to, old, now }) => [to, swapsIn(old, now)]));
  const mentions = [...authors].flatMap(([path, swaps]) =>
    swaps.flatMap((swap) => (renames.has(keyOf(swap)) ? { path, ...swap } : [])),
  );
  if (mentions.length === 0) {
    console.log(`${repo} ${commit}: no renamed mention`);
    return;
  }

  git("checkout", "--detach", commit);
  for (const { to, old } of pages) writeFileSync(join(scratch, to), old);
  git("add", "--all");
  const patterns = [...new Set(mentions.map(({ old }) => old))].flatMap((name) => ["-e", name]);
  const holders = git("grep", "-lwF", ...patterns, "--", "*.md", "*.mdx", "*.ipynb")
    .trim()
    .split("\n");
  const command = [
    join(root, "packages", "preset-openenv", "dist", "bin.js"),
    "check",
    "--no-config",
    "--format",
    "lines",
    ...(values["unsafe-fixes"] ? ["--unsafe-fixes"] : []),
  ];
  const run = spawnSync(process.execPath, [...command, "--since", `${commit}^`, "--fix", ...holders], {
    cwd: scratch,
    encoding: "utf8",
  });
  if (!/^Summary: /m.test(run.stdout) || run.stderr.includes("threw an exception"))
    throw new Error(`${repo} ${commit}:\n${run.stderr}`);

  const ours = git("diff", "--name-only")
    .split("\n")
    .filter(Boolean)
    .flatMap((path) =>
      swapsIn(git("show", `:${path}`), readFileSync(join(scratch, path), "utf8")).map((swap) => ({ path, ...swap })),
    );
  const placeOf = (/** @type {typeof ours[number]} */ { path, line, index, old, now }) =>
    `${path} ${line} ${index} ${old} ${now}`;
  const made = new Set(ours.map(placeOf));
  const theirs = new Set([...authors].flatMap(([path, swaps]) => swaps.map((swap) => placeOf({ path, ...swap }))));
  const missed = mentions.filter((mention) => !made.has(placeOf(mention)));
  const other = ours.filter((swap) => !theirs.has(placeOf(swap)));
  const plain = mentions.filter((swap) => isPlainWord(pages.find(({ to }) => to === swap.path)?.old ?? "", swap));
  const mended = mentions.length - missed.length;
  console.log(
    `${repo} ${commit}: ${mended} of ${mentions.length} mended, ${plain.length} plain words, ${other.length} other edits`,
  );
  for (const [label, swaps] of Object.entries({ missed: missed.filter((swap) => !plain.includes(swap)), other })) {
    for (const { path, line, old, now } of swaps) {
      const written = git("show", `:${path}`).split("\n")[line - 1]?.trim() ?? "";
      const start = Math.max(0, written.indexOf(old) - 60);
      console.log(`  ${label} ${path}:${line} ${old} -> ${now} | ${written.slice(start, start + 140)}`);
    }
  }
  total.commits++;
  total.plain += plain.length;
  total.plainMended += plain.filter((swap) => !missed.includes(swap)).length;
  total.mentions += mentions.length;
  total.mended += mended;
  total.other += other.length;
  total.shares += mended / mentions.length;
}
