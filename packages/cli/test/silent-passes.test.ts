import { limits } from "@internal/rule-kit";
import { describe, expect, test } from "vitest";
import { config, DEAD_LINK, repoWith } from "./command.ts";

test("a style config that turns one of our rules off leaves the others on", async () => {
  const style = JSON.stringify({ default: false, MD009: true, "env-vars": false });
  expect(await repoWith({ ".markdownlint.json": style, "a.md": DEAD_LINK }).pages("")).toEqual(["a.md"]);
});

test.each([[["doc/**/*.md"]], [["src"]], [["docs", "src"]], [["src/a.py"]], [["old/a.md"]]])(
  "%j has a path with no page, and fails",
  async (paths) => {
    const repo = repoWith({ ...config({ ignores: ["old"] }), "docs/a.md": "", "old/a.md": "", "src/a.py": "" });
    expect(await repo.run({}, paths)).toMatchObject({ status: 2, text: expect.stringContaining("No page to check") });
    expect((await repo.run({}, ["docs/a.md", "src/a.py"])).status).toBe(0);
  },
);

test("a notebook that cannot be read is an error, though its rule only warns", async () => {
  expect((await repoWith({ "a.ipynb": "{" }).run()).status).toBe(1);
});

test("an author can accept that a page is too long, and no other comment has it parsed", async () => {
  const body = "word ".repeat(limits.pageCharacters / 4);
  const repo = repoWith({
    "a.md": `<!-- markdownlint-disable MD013 -->\n${body}`,
    "b.md": `${body}\n<!-- markdownlint-disable-file -->`,
  });
  expect(await repo.pages("")).toEqual(["a.md"]);
});

test("the contributors' pages in .github are checked, and its templates are not", async () => {
  const names = ["CONTRIBUTING.md", "pull_request_template.md", "ISSUE_TEMPLATE/bug.md"];
  const repo = repoWith(Object.fromEntries(names.map((name) => [`.github/${name}`, DEAD_LINK])));
  expect(await repo.pages("")).toEqual([".github/CONTRIBUTING.md"]);
});

test("the summary counts what was not checked, from the cache too, until it is mended", async () => {
  const repo = repoWith({
    "kiln/__init__.py": "",
    "kiln/glaze.py": "def mix(:\n",
    "tools/old.py": Buffer.from("# caf\xe9\n", "latin1"),
    "docs/a.adoc": "",
    "docs/b.adoc": "",
    "off.md": "<!-- markdownlint-disable-file -->\n",
    "long.md": `\`\`\`sh\n${"ls\n".repeat(limits.blockCharacters / 2)}\`\`\`\n`,
    "README.md": "```python\nfrom kiln.glaze import mix\n```\n",
  });
  const counted = async () => (await repo.run()).text.split("\n").map((line) => line.replace(/\): \S*\//, "): "));
  const first = await counted();
  expect(first).toEqual([
    expect.stringMatching(/^Not checked: 2 files \(.adoc pages are not read\): a.adoc, .*b.adoc$/),
    "Not checked: 1 file (a code block is past the limit of 200000 characters): long.md",
    "Not checked: 1 file (every rule is off for it): off.md",
    "Not checked: 1 file (it does not parse): glaze.py",
    "Not checked: 1 file (it is not valid UTF-8): old.py",
    "Summary: 0 errors and 0 warnings in 3 pages; 6 files not checked",
  ]);
  expect(await counted()).toEqual(first);
  repo.write("kiln/glaze.py", "def mix(): ...\n");
  expect((await counted()).join()).not.toContain("glaze.py");
});

describe("output for CI", () => {
  test.each(["pretty", "lines", "json", "github", "sarif"])(
    "a page's commands to the runner stay text as %s",
    async (format) => {
      const repo = repoWith({
        "##[error]a.md": "[a](<x##[error]b>) ##vso[b]\n",
      });
      const { text } = await repo.run({ format });
      expect(text).toContain("local-links");
      expect(text).not.toMatch(/##(?:vso)?\[/);
    },
  );

  test("an annotation has its place in its message", async () => {
    const printed = await repoWith({ "docs/a.md": DEAD_LINK }).printed([""], { format: "github" });
    expect(printed).toMatch(/^::error file=docs\/a.md,.*::docs\/a.md:1:5 local-links there is no/);
  });
});

test("a rule that is off, and a root that is no folder, do not pass in silence", async () => {
  expect((await repoWith({ "a.md": DEAD_LINK }).run({ rule: ["MD013"] })).text).toContain("every rule is off");
  const lost = repoWith({ "a.md": DEAD_LINK });
  lost.write(".markdownlint.json", JSON.stringify({ "local-links": { root: lost.at("gone") } }));
  expect(await lost.run()).toMatchObject({ status: 1, text: expect.stringContaining("`root` names no folder") });
});
