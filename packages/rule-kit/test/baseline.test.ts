import { readFileSync } from "node:fs";
import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { parseBaseline } from "../src/baseline/file.ts";
import { BASELINE_FILE, defineRule, formatBaseline, limits, OptionError, outcomesOf } from "../src/index.ts";
import { scratchRepo } from "./testing.ts";

const ruleThat = (check, name = "probe-rule", define = defineRule) =>
  define({ name, tags: ["probe"], description: "Probe", options: {}, check });

function noBadCheck({ page, report }) {
  for (const [index, text] of page.lines.entries()) {
    for (const { 0: word, index: at } of text.matchAll(/bad\w*/g)) {
      report({ line: index + 1, column: at + 1, length: word.length }, `${word} on line ${index + 1}`);
    }
  }
}

const noBad = ruleThat(noBadCheck);

/** A baseline of one page that holds every finding of `rule`. */
async function record(repo, rule = noBad) {
  const [{ findings }] = await outcomesOf(() => repo.lint([rule], "a.md"));
  const known = new Map();
  for (const { identity } of findings)
    known.set(identity.subject, [...(known.get(identity.subject) ?? []), identity.place]);
  return formatBaseline({ pages: new Map([["a.md", new Map([["probe-rule", known]])]]), version1: new Map() });
}

async function newLines(before, after, rule = noBad) {
  const repo = scratchRepo({ "a.md": before });
  repo.write(BASELINE_FILE, await record(repo, rule));
  return repo.lint([rule], "a.md", { text: after }).map(({ lineNumber }) => lineNumber);
}

describe("an entry", () => {
  const page = "# One\n\nfirst\n\nuse bad here\n\nlast\n\n# Two\n\nother\n";

  test.each([
    ["nothing changes", page, []],
    ["lines move", `intro\n\n${page}`, []],
    ["its line, its neighbours and its heading all change", "# New\n\nnow bad is here\n", []],
    ["the page gets CRLF and a BOM", `\uFEFF${page.replaceAll("\n", "\r\n")}`, []],
    ["another fault appears", `${page}\nbadder\n`, [13]],
    ["a copy appears above", `also bad\n\n${page}`, [1]],
    ["a copy appears below", `${page}\nalso bad\n`, [13]],
    ["its line is pasted into another section above", `# Zero\n\nuse bad here\n\n${page}`, [3]],
    ["its line is pasted above, in its section", page.replace("first", "use bad here\n\nfirst"), [3]],
    ["its line is edited, and a copy appears above", `also bad\n\n${page.replace("use", "try")}`, [1]],
  ])("hides one finding when %s", async (_, after, lines) => {
    expect(await newLines(page, after)).toEqual(lines);
  });

  test("of a fault without a place ignores the line numbers in its message", async () => {
    const rule = ruleThat(({ page, report }) => report("page", `lacks ${page.lines[0]} (a.py:${page.lines.length})`));
    expect(await newLines("x\n", "x\n\n\n", rule)).toEqual([]);
    expect(await newLines("x\n", "y\n", rule)).toEqual([1]);
  });

  test("goes by the finding's own subject, whatever that is called", async () => {
    const at = { line: 1, column: 1, length: 1 };
    const rule = ruleThat(({ page, report }) => report(at, "wrong", { subject: page.lines[1] }));
    expect(await newLines("a\n__proto__\n", "b\n__proto__\n", rule)).toEqual([]);
    expect(await newLines("a\n__proto__\n", "a\nconstructor\n", rule)).toEqual([1]);
  });

  test("holds for its own page and rule alone", async () => {
    const repo = scratchRepo({ "a.md": page, "b.md": page });
    repo.write(BASELINE_FILE, await record(repo));
    const other = ruleThat(({ report }) => report({ line: 5, column: 5, length: 3 }, "bad"), "other-rule");
    expect([repo.lint([noBad], "b.md"), repo.lint([other], "a.md")].map(({ length }) => length)).toEqual([1, 1]);
  });

  test("never hides more findings than were recorded", async () => {
    const pages = fc.array(fc.constantFrom("bad", "a bad", "# H", "# I", "", "text"), { maxLength: 12 });
    const copies = (lines) => lines.filter((line) => line.includes("bad")).length;
    const property = fc.asyncProperty(pages, pages, async (before, after) => {
      const reported = await newLines(before.join("\n"), after.join("\n"));
      expect(reported).toHaveLength(Math.max(0, copies(after) - copies(before)));
    });
    await fc.assert(property, { seed: 6, numRuns: 40 });
  });
});

describe("the file", () => {
  // Users have files like this one. It must never be regenerated to make a test pass.
  const version1 = readFileSync(new URL("samples/baseline-v1.txt", import.meta.url), "utf8");
  const page = "# Maze\n\nA bad move.\n\n## Élan\n\nbadé and bad\n";

  test("of version 1 still opens, and still tells its copies from a new one", () => {
    const repo = scratchRepo({ "a.md": `bad\n\n${page}`, [BASELINE_FILE]: version1 });
    expect(repo.lint([noBad], "a.md").map(({ lineNumber }) => lineNumber)).toEqual([1]);
  });

  const version2 = readFileSync(new URL("samples/baseline-v2.txt", import.meta.url), "utf8");
  const withFault = (fault) =>
    ruleThat((context) => noBadCheck({ ...context, report: (at, message) => context.report(at, message, { fault }) }));

  test("is written as version 2", async () => {
    expect(await record(scratchRepo({ "a.md": page }), withFault("no word in maze"))).toBe(version2);
  });

  test("of version 2 hides the same fault of a thing, and version 1 any fault of it", () => {
    const left = (file, fault) =>
      scratchRepo({ "a.md": page, [BASELINE_FILE]: file }).lint([withFault(fault)], "a.md").length;
    expect([left(version2, "no word in maze"), left(version2, "no word in arena")]).toEqual([0, 3]);
    expect([left(version1, "no word in maze"), left(version1, "no word in arena")]).toEqual([0, 0]);
  });

  test("keeps the entries of version 1 that were not upgraded", () => {
    const rewritten = formatBaseline(parseBaseline(version1).baseline);
    expect(JSON.parse(rewritten)).toEqual({ version: 2, pages: {}, version1: JSON.parse(version1).pages });
    expect(scratchRepo({ "a.md": page, [BASELINE_FILE]: rewritten }).lint([withFault("any")], "a.md")).toEqual([]);
  });

  test("is sorted, and holds nothing empty", () => {
    const pages = { b: { r: { 10: ["z", "y"], 9: ["x"], gone: [] } }, a: { r: { s: ["w"] } }, c: { r: {} } };
    const text = formatBaseline(parseBaseline(JSON.stringify({ version: 2, pages })).baseline);
    expect(text.replace(/\s/g, "")).toBe(
      '{"version":2,"pages":{"a":{"r":{"s":["w"]}},"b":{"r":{"10":["y","z"],"9":["x"]}}}}',
    );
    expect(JSON.parse(formatBaseline({ pages: new Map(), version1: new Map() }))).toEqual({ version: 2, pages: {} });
  });

  test("may have CRLF and a BOM, and is read again when it changes", () => {
    const repo = scratchRepo({ "a.md": page });
    expect(repo.lint([noBad], "a.md")).toHaveLength(3);
    repo.write(BASELINE_FILE, `\uFEFF${version1.replaceAll("\n", "\r\n")}`);
    expect(repo.lint([noBad], "a.md")).toEqual([]);
  });

  test.each(
    [
      ["", "is damaged: it is not JSON"],
      [`<<<<<<< HEAD\n${version1}`, "is damaged: it holds a merge conflict"],
      ["[]", "is damaged: it has no known `version`"],
      ['{"version":1}', "is damaged: `pages` does not hold"],
      ['{"version":1,"pages":{"a.md":{"probe-rule":{"bad":2}}}}', "is damaged: `pages` does not hold"],
      ['{"version":3,"faults":[]}', "is of version 3, and this release reads up to 2"],
      [" ".repeat(limits.fileBytes + 1), "is larger than the limit"],
    ].map((row) => row.toReversed()),
  )("that %s is reported once a page, and hides nothing", (message, text) => {
    const repo = scratchRepo({ "a.md": "\nbad\n", [BASELINE_FILE]: text });
    const errors = repo.lint([noBad, ruleThat(() => {}, "other-rule")], "a.md");
    expect(errors.map(({ errorDetail }) => errorDetail)).toEqual([expect.stringContaining(message), "bad on line 2"]);
  });
});

test("a wrong config is no finding that a baseline could hold", async () => {
  const rule = ruleThat(() => {
    throw new OptionError("no such file");
  });
  const repo = scratchRepo({ "a.md": "" });
  expect(await outcomesOf(() => repo.lint([rule], "a.md"))).toEqual([
    { kind: "refused", reason: "Wrong config: no such file", rule: "probe-rule", root: repo.root, path: "a.md" },
  ]);
});

test("a rule's refusal is not hidden, even by an entry for its subject", () => {
  const pages = { "a.md": { "probe-rule": { block: ["page"] } } };
  const repo = scratchRepo({ "a.md": "", [BASELINE_FILE]: JSON.stringify({ version: 1, pages }) });
  const saying = (message, notChecked) =>
    ruleThat(({ report }) => report("page", message, { subject: "block", notChecked }));
  expect(repo.lint([saying("wrong")], "a.md")).toHaveLength(0);
  expect(repo.lint([saying("Not checked: it is too long", true)], "a.md")).toHaveLength(1);
});
