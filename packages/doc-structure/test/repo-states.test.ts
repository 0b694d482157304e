import { symlinkSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { scratchRepo } from "@internal/rule-kit/testing";
import fc from "fast-check";
import { applyFixes } from "markdownlint";
import { describe, expect, test } from "vitest";
import rules, { generatedCopies, localLinks, navTitles, repeatedBlocks } from "../src/index.ts";

const passage = (topic) =>
  Array.from({ length: 12 }, (_, at) => `Step ${at} of ${topic} is told in this line.`).join("\n");
const details = (errors) => errors.map(({ errorDetail }) => errorDetail);

test("the page at hand is read from its unsaved text", () => {
  const { lint } = scratchRepo({ "a.md": `# Saved\n${passage("x")}`, "b.md": passage("x"), "c.md": passage("y") });
  const text = `# Typed\n\n[a](#typed) [b](a.md#typed) [c](a.md#saved)\n\n${passage("y")}`;
  expect(details(lint([localLinks, repeatedBlocks], "a.md", { text }))).toEqual([
    "this page has no anchor `#saved`",
    expect.stringContaining("are also in c.md:1;"),
  ]);
});

test("no hint or fix comes from a page that git does not track", () => {
  const { lint, write, commit } = scratchRepo({ "a.md": "[b](b.md#Secret_plan)\n" });
  commit();
  write("b.md", "# Secret plan\n");
  expect(lint([localLinks], "a.md")).toMatchObject([
    { errorDetail: "`b.md` has no anchor `#Secret_plan`", fixInfo: null },
  ]);
});

test("findings follow an edit to another page", () => {
  const { lint, write } = scratchRepo({ "a.md": `[b](b.md#one)\n\n${passage("x")}`, "b.md": "# One" });
  expect(lint(rules, "a.md")).toEqual([]);
  write("b.md", `# Two\n${passage("x")}`);
  expect(lint(rules, "a.md").map(({ ruleNames }) => ruleNames[0])).toEqual(["local-links", "repeated-blocks"]);
});

test("repeats do not depend on the order in which pages are linted", () => {
  const files = { "a.md": passage("x"), "b.md": `${passage("x")}\n${passage("y")}`, "c.md": passage("y") };
  const inOrder = (paths) => {
    const { lint } = scratchRepo(files);
    return Object.fromEntries(paths.map((path) => [path, details(lint([repeatedBlocks], path))]));
  };
  const forwards = inOrder(["a.md", "b.md", "c.md"]);
  expect(Object.values(forwards).map((found) => found.length)).toEqual([1, 2, 1]);
  expect(inOrder(["c.md", "b.md", "a.md"])).toEqual(forwards);
});

test("a passage in very many pages is reported in the last one too", () => {
  const { lint } = scratchRepo(
    Object.fromEntries(Array.from({ length: 70 }, (_, at) => [`${100 + at}.md`, passage("x")])),
  );
  expect(details(lint([repeatedBlocks], "169.md"))).toEqual([expect.stringContaining("and 44 more at least")]);
});

test("a symlink is no second page, and one that leaves the repo is never copied", () => {
  const outside = scratchRepo({ "secret.md": "token" });
  const { root, lint } = scratchRepo({
    "README.md": `[a](docs/copy.md)\n\n${passage("x")}`,
    "docs/copy.md": "<!-- copy-of: leak.md -->\n",
  });
  symlinkSync("../README.md", join(root, "docs/index.md"));
  symlinkSync(join(outside.root, "secret.md"), join(root, "leak.md"));
  expect(["README.md", "docs/index.md", "docs/copy.md"].flatMap((path) => lint(rules, path))).toEqual([]);
});

test("a copy catches up with a fixed source in the second pass", () => {
  const files = {
    "README.md": "[a](www.example.com)\n",
    "copy.md": "<!-- copy-of: README.md -->\n[a](www.example.com)\n",
  };
  const { lint, write } = scratchRepo(files);
  const fixAll = () => {
    const config = { "local-links": { include: ["README.md"] } };
    const found = Object.keys(files).map((path) => [path, lint([localLinks, generatedCopies], path, { config })]);
    for (const [path, errors] of found) files[path] = applyFixes(files[path], errors);
    for (const [path, text] of Object.entries(files)) write(path, text);
    return found.flatMap(([path, errors]) => (errors.length > 0 ? path : []));
  };
  expect([fixAll(), fixAll(), fixAll()]).toEqual([["README.md"], ["copy.md"], []]);
});

test("one fix turns any copy into its source", () => {
  const { lint, write } = scratchRepo();
  const text = fc
    .array(fc.constantFrom("", "a", "a b", "# c", "  d", "😀 e"), { maxLength: 7 })
    .map((at) => at.join("\n"));
  const mark = "<!-- copy-of: a.md -->\n";
  const regenerates = fc.property(text, text, (source, old) => {
    write("a.md", source);
    expect(applyFixes(mark + old, lint([generatedCopies], "b.md", { text: mark + old }))).toBe(mark + source);
  });
  fc.assert(regenerates, { seed: 1, numRuns: 200 });
});

test.each([" ", "> ", "`", "[", "](", "<a ", "{", "{#", "# ", "_", ":a", "a.", "../", "%", "<!--"])(
  "very long lines of %j are read without a finding",
  (piece) => {
    const line = piece.repeat(100_000 / piece.length);
    const { lint } = scratchRepo({
      "docs/a.md": `[b](b.md#b)\n\n${passage("x")}`,
      "docs/b.md": `# B\n\n${line}\n# ${line}\n`,
    });
    expect(lint(rules, "docs/a.md")).toEqual([]);
  },
);

test("a dotfile is not offered for a name that nothing resembles", () => {
  const { lint } = scratchRepo({ ".python-version": "", "README.md": "[a](tutorial)\n" });
  expect(details(lint([localLinks], "README.md"))).toEqual(["there is no `tutorial`"]);
});

test.each([
  ["a link's page", "b.md", { "a.md": "[b](b.md#gone)" }],
  ["a copy's source", "b.md", { "a.md": "<!-- copy-of: b.md -->\nOld.\n" }],
  ["a page that may hold a label", "b.md", { "conf.py": "# sphinx", "a.md": "[b](#gone)" }],
  ["the redirects", "_redirects.yml", { "_toctree.yml": "- local: a", "a.md": "[b](gone)" }],
])("nothing is proved by %s if it is not UTF-8", (_, other, files) => {
  const { root, lint } = scratchRepo({ ...files, [other]: "cafe: x\n" });
  expect(lint(rules, "a.md")).not.toEqual([]);
  writeFileSync(join(root, other), Buffer.from("caf\u00e9: x\n", "latin1"));
  expect(lint(rules, "a.md")).toEqual([]);
});

test("a page that copies itself through a symlink does not grow", () => {
  const { root, lint } = scratchRepo({ "a.md": "<!-- copy-of: b.md -->\nText.\n" });
  symlinkSync("a.md", join(root, "b.md"));
  expect(lint([generatedCopies], "a.md")).toEqual([]);
});

test.each([
  ["an unknown builder", {}, 0],
  ["another tool's docs.json", { "docs/docs.json": '{ "sidebar": [] }' }, 0],
  ["hf-doc-builder", { "docs/_toctree.yml": "- local: a" }, 3],
])("the dead links of an MDX page under %s", (_, files, count) => {
  const { lint } = scratchRepo({ ...files, "docs/a.mdx": "[a](./gone.mdx) [b](gone) [c](#gone)\n" });
  expect(lint([localLinks], "docs/a.mdx")).toHaveLength(count);
});

describe("in an MkDocs site", () => {
  const site = (page, more) =>
    scratchRepo({
      "mkdocs.yml": "site_name: a\nsite_url: https://acme.github.io/kiln/\nmarkdown_extensions: [pymdownx.snippets]\n",
      "docs/index.md": page,
      "docs/guide/start.md": "# Start\n",
      ...more,
    });
  const said = ({ lint }) => details(lint([localLinks], "docs/index.md"));

  test("an address of more parts than the limit is left alone", () => {
    const link = (count) => `[a](https://acme.github.io/kiln/${"en/".repeat(count)}guide/strat/)\n`;
    expect([28, 29].map((count) => said(site(link(count))).length)).toEqual([1, 0]);
  });

  test("a config that is not UTF-8 is named on the home page", () => {
    const { root, lint } = site("# Home\n");
    writeFileSync(join(root, "mkdocs.yml"), Buffer.from("site_name: Café\nnav: [gone.md]\n", "latin1"));
    expect(details(lint([navTitles], "docs/index.md"))).toEqual([
      "the sidebar cannot be read: it is not valid UTF-8 (mkdocs.yml)",
    ]);
    expect(lint([navTitles], "docs/guide/start.md")).toEqual([]);
  });

  test("the sections of an included file follow its edits", () => {
    const repo = site('--8<-- "a.py:one"\n\n--8<-- "a.py:Two"\n', { "a.py": "# --8<-- [ Start: ONE ]\n" });
    expect(said(repo)).toEqual(["`a.py` has no section `Two`"]);
    repo.write("a.py", "# --8<-- [start:two]\n# --8<-- [start:one-more]\n");
    expect(said(repo)).toEqual(["`a.py` has no section `one`"]);
  });

  test("a page that nests past the limit is still skimmed for its anchors", () => {
    const repo = site("[a](deep.md#deep) [b](deep.md#gone)\n", { "docs/deep.md": `# Deep\n\n${"> ".repeat(600)}a\n` });
    expect(said(repo)).toEqual(["`docs/deep.md` has no anchor `#gone`"]);
  });
});
