import { docstringsIn } from "@internal/python-model";
import { limits, openRepo } from "@internal/rule-kit";
import { lintDocument, scratchRepo, spliced } from "@internal/rule-kit/testing";
import fc from "fast-check";
import { expect, test } from "vitest";
import rules from "../../preset-openenv/src/index.ts";
import { mayHoldDocs, openDocument } from "../src/documents.ts";

const opened = (path, text) => openDocument(openRepo(scratchRepo({ [path]: text }).root), path);
const code = (source, outputs = []) => ({ cell_type: "code", source, outputs });
const lineOf = (document, text) => document.markdown.split("\n").findIndex((line) => line.includes(text)) + 1;
const SEEDED = { seed: 12, numRuns: 60 };

test.each([
  ["docs/a.MDX", true],
  ["a.ipynb", true],
  ["src/pkg/testing.py", true],
  ["tests/README.md", true],
  [".ipynb_checkpoints/a-checkpoint.ipynb", false],
  ["pkg/test_a.py", false],
  ["third_party/lib/a.py", false],
  ["a.rst", true],
  ["a.adoc", false],
])("%s may hold docs: %s", (path, holds) => expect(mayHoldDocs(path)).toBe(holds));

test.each([
  ['{"cells": [{"outputs": [{"text": ["a",]}]}]}', "not valid JSON at line 1, column 39"],
  [String.raw`{"cells": [{"source": "\\\n\q"}]}`, "not valid JSON at line 1, column 23"],
  ["", "not valid JSON at line 1, column 1"],
  ['{"worksheets": []}', "no list of `cells`"],
  ['{"cells": [{"cell_type": "raw"}, {"cell_type": "Code"}]}', "cell 2 is not code"],
  ["[".repeat(100_000), "limit of 1000 levels"],
  [JSON.stringify({ cells: [code("x".repeat(limits.pageCharacters))] }), "limit of 2000000 characters"],
])("a notebook that cannot be read says why (%#)", (text, why) => {
  expect(opened("a.ipynb", text)).toMatchObject({ kind: "unknown", why: expect.stringContaining(why) });
});

test("a cell below outputs of 50 MB is checked", () => {
  const image = { output_type: "display_data", data: { "image/png": "A".repeat(50_000_000) } };
  const notebook = JSON.stringify({ cells: [code("x = 1", [image]), code("x = (")] }, null, 1);
  const { errors } = lintDocument(scratchRepo({ "a.ipynb": notebook }), rules, "a.ipynb", openDocument);
  expect(errors).toMatchObject([{ lineNumber: 17, errorDetail: expect.stringContaining("never closed") }]);
});

test("a notebook may hold NaN and Infinity, as Python writes them", () => {
  const saved = JSON.stringify({ cells: [code("x = NaN", [{ data: ["?"] }])] }).replace('"?"', "NaN, -Infinity");
  expect(opened("a.ipynb", saved).value.markdown).toContain("x = NaN");
});

test("a Git LFS pointer is no broken notebook", () => {
  expect(opened("a.ipynb", "version https://git-lfs.github.com/spec/v1\nsize 9\n")).toBeUndefined();
});

test("a Python file without examples is no document", () => {
  expect(opened("a.py", '"""Plain."""\nx = ">>> 1"\n')).toBeUndefined();
});

test("an edit of Markdown keeps its BOM and line ends", () => {
  const saved = "\uFEFFone\r\ntwo\r\nthree";
  const { value } = opened("a.md", saved);
  expect(spliced(saved, value.splices({ line: 1, column: 2, length: 1, text: "a\nb" }))).toBe(
    "\uFEFFoa\r\nbe\r\ntwo\r\nthree",
  );
  expect(spliced(saved, value.splices({ line: 3, text: null }))).toBe("\uFEFFone\r\ntwo");
});

test("a deleted line leaves no empty string in a cell, and a fence cannot be edited", () => {
  const save = (source) => JSON.stringify({ cells: [code(source), code(["z"])] }, null, 1);
  const saved = save(["a\n", "b\n", "c"]);
  const { value } = opened("a.ipynb", saved);
  const fence = lineOf(value, "```");
  expect(spliced(saved, value.splices({ line: fence + 2, text: null }))).toBe(save(["a\n", "c"]));
  expect(spliced(saved, value.splices({ line: fence + 3, text: null }))).toBe(save(["a\n", "b"]));
  expect(value.splices({ line: fence, column: 4, length: 6, text: "bash" })).toBeUndefined();
  expect(value.splices({ line: fence + 4, text: null })).toBeUndefined();
});

const awkward = (...more) => fc.string({ unit: fc.constantFrom("a", " ", '"', "'", "\\", "é", "😀", "😁", ...more) });

test("any edit of a cell gives the edited cell, however the file is saved", () => {
  const edits = fc.tuple(awkward(), awkward(), awkward(), awkward("\n", "\t"), fc.boolean(), fc.boolean());
  const property = fc.property(edits, ([before, old, after, text, isList, isAscii]) => {
    const lines = ["x\r\n", `@${before}${old}${after}\n`, "y"];
    const json = JSON.stringify({ cells: [code(isList ? lines : lines.join(""))] }, null, 1);
    const saved = isAscii
      ? json.replace(/[^\0-~]/g, (unit) => `\\u${unit.charCodeAt(0).toString(16).padStart(4, "0")}`)
      : json;
    const { value } = opened("a.ipynb", saved);
    const splices = value.splices({ line: lineOf(value, "@"), column: before.length + 2, length: old.length, text });
    expect([JSON.parse(spliced(saved, splices)).cells[0].source].flat().join("")).toBe(
      `x\r\n@${before}${text}${after}\ny`,
    );
  });
  fc.assert(property, SEEDED);
});

test("an edit of a docstring gives the edited docstring, or is refused", () => {
  const edits = fc.tuple(fc.constantFrom('"""', "'''", 'r"""', '"'), awkward('"""', "\n"), fc.constantFrom("", " y"));
  let made = 0;
  const property = fc.property(edits, ([opening, text, after]) => {
    const saved = `${opening}>>> old${after}${opening.replace("r", "")}\nz = 1\n`;
    const { value } = opened("a.py", saved);
    const splices = value.splices({ line: lineOf(value, ">>>"), column: 5, length: 3, text });
    if (!splices) return;
    made++;
    expect(docstringsIn(spliced(saved, splices), () => true)).toMatchObject([{ text: `>>> ${text}${after}` }]);
  });
  fc.assert(property, SEEDED);
  expect(made).toBeGreaterThan(SEEDED.numRuns / 2);
});
