import { chmodSync, lstatSync, readdirSync, rmSync, statSync, symlinkSync } from "node:fs";
import { limits, outcomesOf } from "@internal/rule-kit";
import { scratchRepo } from "@internal/rule-kit/testing";
import { describe, expect, test } from "vitest";
import { preset } from "../../preset-openenv/src/preset.ts";
import { fixAll } from "../src/check/fix.ts";
import { Run } from "../src/check/run.ts";
import { config, DEAD_LINK, OUT_OF_SYNC, repoWith } from "./command.ts";

describe("the paths", () => {
  test("a file of another kind is never read as Markdown", async () => {
    const repo = repoWith({ Makefile: DEAD_LINK, "a.md": DEAD_LINK });
    expect(await repo.pages("Makefile", "a.md")).toEqual(["a.md"]);
    await expect(repo.pages("Makefile")).rejects.toThrow("is not Markdown");
  });

  test("an ignored folder is checked when it is named", async () => {
    const repo = repoWith({ ".gitignore": "site/", "site/a.md": "[a](#gone)\n" });
    expect(await repo.pages("")).toEqual([]);
    expect(await repo.pages("site")).toEqual(["site/a.md"]);
  });

  test("a link to another repo's folder is followed when it is named", async () => {
    const [repo, other] = [repoWith({}), repoWith({ "docs/a.md": DEAD_LINK })];
    symlinkSync(other.at("docs"), repo.at("link"));
    expect(await repo.findings(["link"])).toHaveLength(1);
  });

  test("a symlinked page does not repeat the findings of its target, unless it is checked alone", async () => {
    const repo = repoWith({ "a.md": "```python\nx = (1 2)\n```\n" });
    symlinkSync("a.md", repo.at("b.md"));
    expect(await repo.pages("")).toEqual(["a.md"]);
    expect(await repo.pages("b.md")).toEqual(["b.md"]);
  });

  test("a glob in another repo is checked with that repo's config", async () => {
    const repo = repoWith({
      ...config({ ignores: ["docs/third"] }),
      "docs/third/a.md": DEAD_LINK,
      "docs/b.md": DEAD_LINK,
    });
    expect(await repo.pages("docs/**/*.md")).toEqual(["docs/b.md"]);
  });

  test("a folder without git or a project is the root of all its pages", async () => {
    const repo = repoWith({ "README.md": "# A\n", "docs/a.md": "[a](../README.md#gone)\n" });
    rmSync(repo.at(".git"), { recursive: true });
    expect(await repo.pages("")).toEqual(["docs/a.md"]);
  });

  test("GitHub gets paths from the top of the checkout, also for a project inside it", async () => {
    const repo = repoWith({ "sub/.markdownlint-root": "", "sub/a.md": DEAD_LINK });
    expect(await repo.printed(["sub"], { format: "github" })).toContain("file=sub/a.md,");
  });
});

describe("the config", () => {
  test("may extend one of markdownlint's styles without an install", async () => {
    const repo = repoWith({ ".markdownlint.yaml": "extends: markdownlint/style/prettier", "a.md": DEAD_LINK });
    expect(await repo.pages("")).toEqual(["a.md"]);
  });

  test("of an ignored folder is not read, and `!` takes an ignore back", async () => {
    const files = {
      "third/x/.markdownlint.json": "{",
      "third/x/a.md": DEAD_LINK,
      "third/b.md": DEAD_LINK,
      "c.md": DEAD_LINK,
    };
    const repo = repoWith({ ...config({ ignores: ["third", "!third/b.md"] }), ...files });
    expect(await repo.pages("")).toEqual(["c.md", "third/b.md"]);
  });

  test.each([{ ignores: [""] }, { globs: [1] }, { overrides: [null] }, { frontMatter: "(" }])(
    "%j is refused by name",
    async (options) => {
      const repo = repoWith({ ...config(options), "a.md": "" });
      await expect(repo.pages("")).rejects.toThrow(`\`${Object.keys(options)}\` must be`);
    },
  );

  test("a config in UTF-16 is refused for its encoding", async () => {
    const repo = repoWith({ ".markdownlint.jsonc": Buffer.from("\uFEFF{}", "utf16le"), "a.md": "" });
    await expect(repo.pages("")).rejects.toThrow("not valid for encoding utf-8");
  });

  test("a page cannot move the root by a key with a YAML tag", async () => {
    const outside = scratchRepo({ "a.txt": "hunter2\n" }).root;
    const comment = `<!-- markdownlint-configure-file\nsnippet-sync:\n  !!binary ${btoa("root")} : ${outside}\n-->\n`;
    const repo = repoWith({ "a.md": comment + OUT_OF_SYNC });
    expect(await repo.printed([""], { format: "json", fix: true })).toContain("cannot set `root`");
    expect(repo.read("a.md")).not.toContain("hunter2");
  });
});

describe("a fix", () => {
  test("keeps the file's mode, and leaves nothing beside it", async () => {
    const name = `${"a".repeat(250)}.md`;
    const repo = repoWith({ [name]: OUT_OF_SYNC, "a.txt": "new\n" });
    chmodSync(repo.at(name), 0o750);
    const before = readdirSync(repo.root);
    await repo.findings([""], { fix: true });
    expect(repo.read(name)).toContain("new");
    expect([statSync(repo.at(name)).mode & 0o777, readdirSync(repo.root)]).toEqual([0o750, before]);
  });

  test("is made under a page's real name, and never through a link", async () => {
    const repo = repoWith({ "docs/a.md": OUT_OF_SYNC, "a.txt": "new\n" });
    symlinkSync("docs/a.md", repo.at("README.md"));
    await repo.findings(["README.md"], { fix: true });
    expect(repo.read("docs/a.md")).toBe(OUT_OF_SYNC);
    expect(await repo.findings([""], { fix: true })).toEqual([]);
    expect(lstatSync(repo.at("README.md")).isSymbolicLink()).toBe(true);
  });

  test("from the cache is worked out again for a page that was saved meanwhile", async () => {
    const repo = repoWith({ "a.md": OUT_OF_SYNC, "a.txt": "new\n" });
    await repo.findings();
    const run = new Run(preset, { paths: [repo.root], config: { use: "found" }, usesCache: true });
    const edited = `${"Words that were just typed. ".repeat(3)}\n\n${OUT_OF_SYNC}`;
    const saves = [edited];
    await fixAll(() => run.lint().finally(() => saves.length > 0 && repo.write("a.md", saves.pop())), run.workspaces);
    expect(repo.read("a.md")).toBe(edited.replace("old", "new"));
  });
});

test("a finding in a notebook names its cell, and its line there", async () => {
  const cells = [
    { cell_type: "raw", source: "x" },
    { cell_type: "code", source: [] },
    { cell_type: "markdown", source: ["# A\r\n", "\r\n", DEAD_LINK] },
    { cell_type: "code", source: "%%time\nx = 1\nprint(x))" },
  ];
  expect(await repoWith({ "a.ipynb": JSON.stringify({ cells }) }).findings()).toMatchObject([
    { rule: "local-links", message: expect.stringMatching(/^cell 3, line 3: there is no/) },
    { rule: "python-syntax", message: expect.stringMatching(/^cell 4, line 3: /) },
  ]);
});

describe("a file that cannot be checked", () => {
  const CONFLICT = '{\n "cells": [\n<<<<<<< HEAD\n ]\n}\n';

  test("a notebook that is not JSON is reported at its fault, by the rule for data", async () => {
    expect(await repoWith({ "a.ipynb": CONFLICT }).findings()).toMatchObject([
      { line: 3, column: 1, rule: "data-syntax", message: expect.stringContaining("merge conflict") },
    ]);
  });

  test("another rule says so where that one is off", async () => {
    const repo = repoWith({ "a.ipynb": CONFLICT });
    expect(await repo.findings([""], { rule: ["python-syntax"] })).toMatchObject([{ line: 3, rule: "python-syntax" }]);
  });

  test("a notebook that is a link to an ignored file is not quoted", async () => {
    const repo = repoWith({ ".env": "hunter2\n" });
    symlinkSync(".env", repo.at("a.ipynb"));
    expect(await repo.printed(["a.ipynb"], { format: "pretty" })).not.toContain("hunter2");
  });

  test("a page past the limit gets one message", async () => {
    const repo = repoWith({ "a.md": "- [a](b)\n".repeat(limits.pageCharacters / 8) });
    expect(await repo.findings()).toMatchObject([{ message: expect.stringContaining("limit of 2000000 characters") }]);
  });

  test("a refusal is not cached, since a time limit may cause it", async () => {
    const repo = repoWith({
      "a.md": '<!-- markdownlint-configure-file {"python": {"gone": 1}} -->\n',
      "b.md": "# B\n",
    });
    await repo.findings();
    expect([...new Set((await outcomesOf(repo.findings)).map(({ path }) => path))]).toEqual(["a.md"]);
  });
});
