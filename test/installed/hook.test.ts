import { readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, onTestFinished, test, vi } from "vitest";
import { parse } from "yaml";
import { root } from "../../scripts/set-up.mjs";
import { project } from "./project.ts";

const read = (name) => parse(readFileSync(join(root, name), "utf8"));
const [command, ...entry] = read(".pre-commit-hooks.yaml")[0].entry.split(" ");
const DEAD_LINK = "[a](gone.md)\n";

/** The pages that fail when the hook is run as pre-commit runs it: with file names, and for a range with variables. */
function failing(repo, files, variables = {}) {
  for (const [name, value] of Object.entries(variables)) vi.stubEnv(name, value);
  onTestFinished(() => vi.unstubAllEnvs());
  const { status, stderr } = repo.withGit(...entry, ...files);
  const pages = stderr.match(/^[\w.]+(?=:\d+:\d+ error)/gm) ?? [];
  expect(status, stderr).toBe(Math.min(pages.length, 1));
  return pages;
}

function withOldFault() {
  const repo = project("clean");
  repo.write("old.md", DEAD_LINK);
  repo.write("link.md", "[a](data.txt)\n");
  repo.write("data.txt", "data\n");
  repo.commit();
  return repo;
}

test("the root package installs the hook's command", () => {
  expect(Object.keys(read("package.json").bin)).toContain(command);
});

test("a commit fails for what it breaks, and not for an old fault or an untracked note", () => {
  const repo = withOldFault();
  repo.write("note.md", DEAD_LINK);
  expect(failing(repo, [], { GIT_INDEX_FILE: ".git/index" })).toEqual([]);
  repo.git("rm", "--quiet", "data.txt");
  expect(failing(repo, [])).toEqual(["link.md"]);
});

test("a commit fails for a file that it links to and does not add", () => {
  const repo = withOldFault();
  repo.write("unadded.md", "# Unadded\n");
  repo.write("new.md", "[a](unadded.md)\n");
  repo.git("add", "new.md");
  expect([failing(repo, ["new.md"]), failing(repo, ["unadded.md"])]).toEqual([["new.md"], []]);
});

test("all files fail for any fault, whatever is staged, and with the stanza's `--since HEAD` too", () => {
  const repo = withOldFault();
  const all = () => repo.git("ls-files").trim().split("\n");
  expect(failing(repo, ["--since", "HEAD", ...all()])).toEqual(["old.md"]);
  repo.write("new.md", "# New\n");
  repo.git("add", "new.md");
  expect([failing(repo, all()), failing(repo, ["new.md"])]).toEqual([["old.md"], []]);
});

test("a range fails for what its commits break", () => {
  const repo = withOldFault();
  repo.remove("data.txt");
  repo.commit();
  expect(failing(repo, [], { PRE_COMMIT_FROM_REF: "HEAD~1", PRE_COMMIT_TO_REF: "HEAD" })).toEqual(["link.md"]);
});

test("all the faults of a first commit are new", () => {
  const repo = project("clean");
  repo.write("first.md", DEAD_LINK);
  repo.git("init", "--quiet");
  repo.git("add", "first.md");
  expect(failing(repo, ["first.md"])).toEqual(["first.md"]);
});

test("a file cannot pass itself off as a flag", () => {
  const repo = withOldFault();
  repo.write("--trust", "");
  expect(repo.withGit(...entry, "--trust")).toMatchObject({ status: 2, stderr: expect.stringContaining("for a flag") });
});
