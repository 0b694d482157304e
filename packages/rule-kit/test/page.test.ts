import { describe, expect, test } from "vitest";
import { defineRule, textAt } from "../src/index.ts";
import { hosts, scratchRepo } from "./testing.ts";

describe.each(Object.entries(hosts))("on the %s host", (_name, host) => {
  function read(text) {
    const pages = [];
    const spy = defineRule({
      name: "spy-rule",
      tags: ["spy"],
      description: "Spy",
      options: {},
      check: ({ page }) => void pages.push(page),
    });
    scratchRepo({ "a.md": text }).lint([spy], "a.md", { host });
    return pages[0];
  }

  function placeOf(page, { content }, word) {
    const start = content.text.indexOf(word);
    const span = content.span(start, start + word.length);
    return [span.line, span.column, textAt(page, span)];
  }

  test.each([
    ["at the top", "```py\na\n\n  mark\n```\n", 4, 3],
    ["under front matter", "---\nk: v\n---\n\n```py\na\n\n  mark\n```\n", 8, 3],
    ["in a list", "1. x\n\n   ```py\n   a\n\n     mark\n   ```\n", 6, 6],
    ["in a quote", "> ```py\n> a\n>\n>   mark\n> ```\n", 4, 5],
    ["in an admonition", "!!! note\n\n    ```py\n    a\n\n      mark\n    ```\n", 6, 7],
    ["in nested tabs", '=== "A"\n    ??? tip\n        ```py\n        a\n\n          mark\n        ```\n', 6, 11],
    ["in a tab-indented admonition", "!!! note\n\n\t```py\n\ta\n\n\t  mark\n\t```\n", 6, 4],
    ["in a MyST tab", "````{tab-item} A\n```{code-block} py\n:caption: c\na\n\n  mark\n```\n````\n", 6, 3],
    ["in a directive", ":::note\n```py\na\n\n  mark\n```\n:::\n", 5, 3],
    ["right under a tag", '<hfoption id="a">\n```py\na\n\n  mark\n```\n</hfoption>\n', 5, 3],
    ["with attributes", '``` { .PY title="a" }\na\n\n  mark\n```\n', 4, 3],
  ])("a code block %s", (_where, text, line, column) => {
    const page = read(text);
    expect(page.blocks.map((block) => [block.language, block.content.text])).toEqual([["py", "a\n\n  mark\n"]]);
    expect(placeOf(page, page.blocks[0], "mark")).toEqual([line, column, "mark"]);
  });

  test("a block knows its lead, comments, attributes and section", () => {
    const page = read(
      '# A\n\n<!-- old -->\nRun it:\n\n<!-- one\n  two -->\n```sh title="x y" bare\nls\n```\n## B\n# C\n',
    );
    const [block] = page.blocks;
    expect(block.lead.content.text).toBe("Run it:");
    expect(block.comments.map(({ content }) => content.text)).toEqual([" one\n  two "]);
    expect(placeOf(page, block.comments[0], "two")).toEqual([7, 3, "two"]);
    expect([...block.attributes]).toEqual([
      ["title", "x y"],
      ["bare", ""],
    ]);
    expect([block.section.text, block.section.endLine, block.line, block.endLine]).toEqual(["A", 11, 8, 10]);
  });

  test("what stands around a container is read once, in order", () => {
    const page = read(
      "# A\n\none\n\n!!! note\n\n    two\n\n    ```sh\n    ls\n\n    ```\n\nthree\n\n<Tip>\n```py\na\n\nb\n```\n</Tip>\n\nfour\n",
    );
    expect(page.flow.map(({ line, content }) => [line, content.text])).toEqual([
      [1, "A"],
      [3, "one"],
      [5, "!!! note"],
      [7, "two"],
      [9, "ls\n\n"],
      [14, "three"],
      [17, "a\n\nb\n"],
      [24, "four"],
    ]);
  });

  test("comments are kept in the lines, also inside code", () => {
    const text = "a <!-- b\tc --> d\n\n> ```html\n> <!-- e\n> f -->\n> ```\n";
    expect(read(text).lines.join("\n")).toBe(text);
  });

  test("prose reads as one line, and maps back", () => {
    const page = read("> 🙂 **Use** [the\n> tool](a.md) &amp; `run it` at 5:pm<br>now ![alt](i.png)\n");
    const [passage] = page.prose;
    expect(passage.content.text).toBe("🙂 Use the tool & run it at 5:pm now ");
    expect(placeOf(page, passage, "tool & run")).toEqual([2, 3, "tool](a.md) &amp; `run"]);
    expect(placeOf(page, passage, "Use the tool")).toEqual([1, 8, "Use** [the"]);
    expect([passage.codeSpans, passage.linkTexts]).toEqual([
      [{ start: 18, end: 24 }],
      [{ start: 7, end: 15, target: "a.md" }],
    ]);
    expect(page.links.map(({ kind, span }) => [kind, textAt(page, span)])).toEqual([
      ["link", "a.md"],
      ["image", "i.png"],
    ]);
  });

  test("tables, list items, definitions and tags", () => {
    const page = read(
      '| a | b |\n|---|---|\n|   | *d* |\n\n- x\n  - y\n- z\n\n[r]: r.md\n\n<p align=center>\n<img\n src="p.png">\n</p>\n',
    );
    expect(page.tables[0].rows.map((row) => row.map(({ content }) => content.text))).toEqual([
      ["a", "b"],
      ["", "d"],
    ]);
    const items = page.prose
      .filter(({ item }) => item)
      .map(({ item }) => [item.line, item.siblings.length, item.parent?.line]);
    expect(items).toEqual([
      [5, 2, undefined],
      [6, 1, 5],
      [7, 2, undefined],
    ]);
    expect(page.links.map(({ target }) => target)).toEqual(["r.md"]);
    expect(textAt(page, page.tags[1].attributes.get("src").span)).toBe("p.png");
  });
});
