import { execFileSync } from "node:child_process";
import { rmSync } from "node:fs";
import { describe, expect, onTestFinished, test, vi } from "vitest";
import { preset } from "../../preset-openenv/src/preset.ts";
import { baseline } from "../src/baseline.ts";
import { main } from "../src/main.ts";
import { describeRules } from "../src/rule.ts";
import { DEAD_LINK, OUT_OF_SYNC, repoWith } from "./command.ts";

const range = (length) => Array.from({ length }, (_, index) => index);

/** One cause in 20 pages of a folder, and 15 causes of one finding each. */
const LARGE = Object.fromEntries([
  ["docs/index.md", "[up](../README.md)\n"],
  ["README.md", "# Kiln\n"],
  ...range(15).map((index) => [`docs/a/page${index}.md`, `[a](lost${index}.md)\n`]),
  ...range(20).map((index) => [`docs/z/deep/page${index}.md`, DEAD_LINK]),
]);

function inFolder(files) {
  const repo = repoWith(files);
  const cwd = vi.spyOn(process, "cwd").mockReturnValue(repo.root);
  onTestFinished(() => cwd.mockRestore());
  return repo;
}

function commit({ root }) {
  const git = (...args) =>
    execFileSync("git", ["-c", "user.name=a", "-c", "user.email=a@example.com", ...args], { cwd: root });
  for (const args of [
    ["init", "--quiet"],
    ["add", "--all"],
    ["commit", "--message", "Start"],
  ])
    git(...args);
}

function inTerminal() {
  const { isTTY } = process.stdout;
  process.stdout.isTTY = true;
  vi.stubEnv("NO_COLOR", "1");
  onTestFinished(() => {
    process.stdout.isTTY = isTTY;
  });
}

describe("a large run", () => {
  test("shows a terminal its largest causes first, and then where the findings are", async () => {
    const repo = inFolder(LARGE);
    inTerminal();
    const { stdout } = await repo.run();
    expect(stdout).toMatch(/^error local-links .*gone.md`/);
    expect(stdout).toContain("and in 19 more places, such as:");
    expect(stdout.match(/^error /gm)).toHaveLength(10);
    expect(stdout).toContain("And 6 smaller causes.");
    expect(stdout).toContain("By folder\n   20  docs/z/deep/\n   15  docs/a/\n");
    expect(stdout).toMatch(/Claims: 36 checked, 0 could not be\nSummary: 35 errors.*\nNext: baseline /);
  });

  test("is shown whole under `--format pretty`", async () => {
    const { stdout } = await inFolder(LARGE).run({ format: "pretty" });
    expect(stdout.match(/page\d+\.md:1/g)).toHaveLength(35);
  });

  test("fits one screen under `--statistics`, with the same counts from the cache", async () => {
    const repo = inFolder(LARGE);
    const { stdout, status } = await repo.run({ statistics: true });
    expect(stdout).toMatch(
      /^By cause\n {3}20 {2}[^\n]*gone.md`.*\n {3}10 {2}in 10 more causes\n\nBy rule\n {3}35 {2}local-links\n/s,
    );
    expect([status, stdout.split("\n").length <= 24]).toEqual([1, true]);
    expect((await repo.run({ statistics: true })).stdout).toBe(stdout);
  });
});

test("`--max-warnings` fails a run with more", async () => {
  const repo = repoWith({ ".markdownlint.json": '{ "local-links": "warning" }', "a.md": DEAD_LINK });
  const statuses = [];
  for (const most of [undefined, "1", "0"]) statuses.push((await repo.run({ "max-warnings": most })).status);
  expect(statuses).toEqual([0, 0, 1]);
  await expect(repo.run({ "max-warnings": "few" })).rejects.toThrow("takes a whole number");
});

describe("a baseline", () => {
  async function withBaseline() {
    const repo = inFolder({ "a.md": DEAD_LINK, "b.md": DEAD_LINK, "c.md": DEAD_LINK });
    await baseline(preset, [repo.root], { use: "found" });
    return repo;
  }

  test("is counted, and `--no-baseline` lists what it hides", async () => {
    const repo = await withBaseline();
    expect((await repo.run({ format: "pretty" })).stdout).toContain("Baseline: hides 3 findings");
    expect(await repo.findings([""], { "no-baseline": true })).toHaveLength(3);
    expect(await repo.findings()).toEqual([]);
    expect((await repo.run()).text).not.toContain("Unused");
  });

  test("is set aside for both trees by `--no-baseline --since`", async () => {
    const repo = await withBaseline();
    commit(repo);
    repo.write("d.md", "[a](lost.md)\n");
    expect(await repo.findings([""], { "no-baseline": true, since: "HEAD" })).toMatchObject([{ path: "d.md" }]);
  });

  test("has its unused entries named", async () => {
    const repo = await withBaseline();
    repo.write("a.md", "Mended.\n");
    rmSync(repo.at("b.md"));
    const { text, status } = await repo.run();
    expect(text).toContain(
      "Unused in the baseline: 2, which `baseline --prune` removes: a.md (local-links), b.md (the page is gone)",
    );
    expect(status).toBe(0);
  });
});

describe("the next step", () => {
  const next = async (repo, flags, paths) =>
    (await repo.run({ format: "pretty", ...flags }, paths)).stdout.split("Next:")[1];

  test("keeps the paths and flags of the run", async () => {
    const repo = inFolder({ "a.md": OUT_OF_SYNC, "a.txt": "new\n" });
    expect(await next(repo, {}, [])).toMatch(/^ check --/);
    expect(await next(repo, { rule: ["snippet-sync"] }, [])).toMatch(/^ add --/);
    expect(await next(repo, {}, ["a.md"])).toMatch(/^ add --/);
  });

  test("is no baseline where that cannot help", async () => {
    expect(await next(inFolder({ "a.ipynb": '{ "cells": [' }))).toMatch(/^ `ignores` [^\n]*\n$/);
    expect(await next(inFolder({ "a.md": DEAD_LINK }), { "no-baseline": true })).toBeUndefined();
  });
});

test("`--since` and `--rule` leave out the upkeep of settings that they do not ask about", async () => {
  const repo = inFolder({ ".markdownlint.json": '{ "local-link": false }', "a.md": DEAD_LINK });
  await baseline(preset, [repo.root], { use: "found" });
  commit(repo);
  repo.write("a.md", "<!-- markdownlint-disable-next-line local-links -->\nMended.\n");
  expect((await repo.run()).text).toMatch(/`local-link`.*hides no finding.*Unused in the baseline/s);
  expect((await repo.run({ since: "HEAD" })).text).toBe("Summary: 0 errors and 0 warnings in 1 page");
  expect(await repo.findings([""], { rule: ["repo-paths"] })).toEqual([]);
  repo.write(".markdownlint.json", '{ "repo-path": false }');
  repo.write("b.md", "[a](lost.md)\n");
  const { stdout } = await repo.run({ since: "HEAD", format: "pretty" });
  expect(stdout).toMatch(/`lost.md`.*`repo-path`/s);
  expect(stdout).not.toContain("Next:");
});

test.each([
  ["--stats", "There is no flag `--stats`; did you mean `--statistics`?"],
  ["--f", "There is no flag `--f`; see `--help`."],
  ["--fix=1", "`--fix` takes no value."],
  ["--since", "`--since` needs a value; see `--help`."],
  ["--since --fix", "`--since` needs a value; see `--help`."],
])("`check %s` is refused in our own words", async (args, message) => {
  let said = "";
  const spies = [
    vi.spyOn(process, "argv", "get").mockReturnValue(["node", "bin", "check", ...args.split(" ")]),
    vi.spyOn(console, "error").mockImplementation((text) => {
      said += text;
    }),
  ];
  await main(preset);
  const status = process.exitCode;
  process.exitCode = undefined;
  for (const spy of spies) spy.mockRestore();
  expect([status, said.trim()]).toEqual([2, message]);
});

describe("`rule`", () => {
  test("lists all rules, or those of a tag", () => {
    expect(describeRules(preset)).toHaveLength(preset.rules.length);
    expect(describeRules(preset, "Wording").map((line) => line.split(/ +/, 3).join(" "))).toEqual([
      "wording discouraged-tool warning",
      "wording neutral-wording warning",
      "wording stale-status warning",
    ]);
  });

  test("suggests a name", () => {
    expect(() => describeRules(preset, "local-link")).toThrow("did you mean `local-links`?");
  });
});
