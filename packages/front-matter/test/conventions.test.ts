import { scratchRepo } from "@internal/rule-kit/testing";
import { expect, test } from "vitest";
import rules from "../src/index.ts";

const block = (keys) => `---\n${keys}\n---\n`;
const pages = (count, text, path = (index) => `docs/${index}.md`) =>
  Object.fromEntries(Array.from({ length: count }, (_, index) => [path(index), text]));
const messages = (repo, path) => repo.lint(rules, path).map(({ errorDetail }) => errorDetail);
const [FULL, BARE] = [block("title: Wool\ndescription: Soft."), block("title: Nettle")];
const LACKS = "the page lacks `description`, which 9 of the 10 pages in this folder have";

test.each([
  ["a block without the key", FULL, BARE],
  ["no block, and a heading for its title", FULL, "# Nettle\n"],
  ["siblings with CRLF and a BOM", `\uFEFF${FULL.replaceAll("\n", "\r\n")}`, BARE],
  ["siblings with TOML", '+++\ndescription = "Soft."\n+++\n', BARE],
  ["a value on the next line", block("description:\n  Soft."), BARE],
])("one page in ten is reported: %s", (_, sibling, text) => {
  expect(messages(scratchRepo({ ...pages(9, sibling), "docs/0a.md": text }), "docs/0a.md")).toEqual([LACKS]);
});

test.each([
  ["nine pages", pages(8, FULL), "docs/a.md", BARE],
  ["two in ten", { ...pages(8, FULL), "docs/b.md": BARE }, "docs/a.md", BARE],
  ["a folder's overview", pages(10, FULL), "docs/README.md", BARE],
  ["a partial", pages(10, FULL), "docs/_a.md", BARE],
  ["empty and false values", pages(10, block('tags: []\nsummary: ""\ndraft: false\nicon:')), "docs/a.md", BARE],
  ["the one page that is no draft", pages(10, block("draft: true")), "docs/a.md", BARE],
  ["keys for where they are needed", pages(10, block("aliases: [/a]\nurl: /b\nsidebarTitle: A")), "docs/a.md", BARE],
  ["a merge key", pages(10, FULL), "docs/a.md", block("title: Nettle\n<<: { description: Soft. }")],
  ["TOML below a blank line", pages(10, FULL), "docs/a.md", '\n+++\ntitle = "A"\ndescription = "B"\n+++\n'],
  ["a key in a TOML table", pages(10, "+++\n[params]\nsoft = true\n+++\n"), "docs/1.md", undefined],
])("silent: %s", (_, siblings, path, text) => {
  expect(messages(scratchRepo({ [path]: text, ...siblings }), path)).toEqual([]);
});

test("the siblings of a page with a folder to itself are in the folders beside it", () => {
  const repo = scratchRepo({ ...pages(9, FULL, (index) => `docs/${index}/index.md`), "docs/a/index.md": BARE });
  expect(messages(repo, "docs/a/index.md")).toEqual([expect.stringContaining("9 of the 10 `index.md` files")]);
});

test("the finding follows a sibling that changes between two lints", () => {
  const repo = scratchRepo({ ...pages(9, FULL), "docs/a.md": BARE });
  expect(messages(repo, "docs/a.md")).toEqual([LACKS]);
  repo.write("docs/3.md", BARE);
  expect(messages(repo, "docs/a.md")).toEqual([]);
});
