import { expect, test } from "vitest";
import { apiDirectiveIn, includesIn } from "../src/document/directives.ts";

test.each([
  ['--8<-- "a.py:steps"', "snippets", "a.py"],
  ['--8<-- "https://example.com/a.py"', "snippets", ""],
  ["{!> ../a.py [ln:1-5]!}", "braces", "../a.py"],
  ['{% include-markdown "a.md" %}', "includeMarkdown", "a.md"],
  ['{% include "a.md" %}', "jinja", "a.md"],
  ["```{include} a.md", "sphinxPage", "a.md"],
  [".. literalinclude:: a.py", "sphinxCode", "a.py"],
  ["{{< include _a.md >}}", "quarto", "_a.md"],
  ["<literalinclude>", "docBuilder", ""],
  ["{* ../a.py hl[1] *}", "code", "../a.py"],
  ['import Part from "./_a.mdx";', "mdx", "./_a.mdx"],
])("%s is an include", (line, form, path) => {
  expect(includesIn([line])).toMatchObject([{ form, path, at: { line: 1, column: line.indexOf(path) + 1 } }]);
});

test("each line between two snippet marks is a path", () => {
  const includes = includesIn(["--8<--", "a.md", "; b.md", "--8<--", "c.md"]);
  expect(includes.flatMap(({ path }) => path || [])).toEqual(["a.md"]);
});

test.each([';--8<-- "a.py"', "# --8<-- [start:a]", "We include a.md.", "import os"])("%s is no include", (line) => {
  expect(includesIn([line])).toEqual([]);
});

test.each([
  ["[[autodoc]] kiln.Oven", "[[autodoc]]"],
  ["## :::kiln.Oven", ":::"],
  ["```{autoclass} kiln.Oven", "autoclass"],
  [".. py:class:: kiln.Oven(heat)", "py:class"],
])("%s documents an object", (line, directive) => {
  expect(apiDirectiveIn(line)).toEqual({ directive, name: "kiln.Oven", offset: line.indexOf("kiln") });
});

test("an admonition documents no object", () => {
  expect(apiDirectiveIn(":::note")).toBeUndefined();
});
