import fc from "fast-check";
import { applyFixes } from "markdownlint";
import { describe, expect, test } from "vitest";
import {
  defineRule,
  limits,
  nearest,
  OptionError,
  option,
  parseYaml,
  replace,
  rewriteLines,
  safe,
  safeIf,
} from "../src/index.ts";
import { hosts, scratchRepo } from "./testing.ts";

const ruleThat = (check, options = {}, name = "probe-rule") =>
  defineRule({ name, tags: ["probe"], description: "Probe", options, check });
const details = (errors) => errors.map(({ errorDetail }) => errorDetail);

describe("options", () => {
  const entry = option.object({ names: option.strings("Names"), loud: option.boolean("Loud", false) });
  const echo = ruleThat(({ options, report }) => report("page", JSON.stringify([options.most, options.sets])), {
    most: option.integer("Most", 3),
    sets: option.named("Sets", entry),
  }).withDefaults({ most: 5, sets: { a: { names: ["x"] }, b: { names: ["y"] } } });
  const said = (options, path = "a.md", text = "a\n") =>
    details(scratchRepo({ [path]: text }).lint([echo], path, { config: { "probe-rule": options } }));

  test("a user's are laid over the defaults, and named entries merge", () => {
    expect(JSON.parse(said({ sets: { a: false, b: { loud: true }, c: { names: ["z"] } } })[0])).toEqual([
      5,
      { b: { names: ["y"], loud: true }, c: { names: ["z"], loud: false } },
    ]);
  });

  test.each([
    [{ mots: 1 }, "there is no option `mots`; did you mean `most`?"],
    [{ most: "1" }, 'the option `most` must be a whole number, not `"1"`'],
    [{ include: "docs/**" }, 'the option `include` must be a list, not `"docs/**"`'],
    [{ exclude: [""] }, "the option `exclude.0` must not be empty"],
    [{ sets: { c: {} } }, "the option `sets.c.names` is missing"],
    [{ sets: [] }, "the option `sets` must be an object, not `[]`"],
  ])("%j gets one message", (options, message) => {
    expect(said(options)).toEqual([`Wrong config: ${message}`]);
  });

  test("a rule can refuse an option itself", () => {
    const rule = ruleThat(() => {
      throw new OptionError("no such file");
    });
    expect(details(scratchRepo({ "a.md": "" }).lint([rule], "a.md"))).toEqual(["Wrong config: no such file"]);
  });

  test("include, exclude and excludeMarked choose the pages", () => {
    const scope = { include: ["docs/**"], exclude: ["**/old.md"], excludeMarked: ["copy:"] };
    expect(["a.md", "docs/a.md", "docs/OLD.md"].map((path) => said(scope, path).length)).toEqual([0, 1, 0]);
    expect(said(scope, "docs/a.md", "<!-- copy: b -->\n")).toEqual([]);
  });
});

describe("findings", () => {
  const shout = (line) =>
    ruleThat(({ report }) =>
      report({ line, column: 1, length: 1 }, "low", { fix: safe(replace({ line, column: 1, length: 1 }, "K")) }),
    );
  const card = "---\nk: v\n---\nbody\nbody\n";

  test("in front matter are placed and fixed on the newest host", () => {
    expect(applyFixes(card, scratchRepo({ "a.md": card }).lint([shout(2)], "a.md"))).toBe(card.replace("k", "K"));
  });

  test("in front matter name their line, and never touch the body, on the oldest", () => {
    const errors = scratchRepo({ "a.md": card }).lint([shout(2)], "a.md", { host: hosts.oldest });
    expect(errors).toMatchObject([{ lineNumber: 4, errorDetail: "line 2: low", fixInfo: null }]);
  });

  test.each(Object.values(hosts))("can be given for a page that is front matter alone", (host) => {
    const rule = ruleThat(({ report }) => report("page", "gone"));
    expect(details(scratchRepo({ "a.md": "---\nk: v\n---" }).lint([rule], "a.md", { host }))).toEqual(["gone"]);
  });

  test("get no fix on a first line that has a BOM, where the host would misplace it", () => {
    expect(scratchRepo({ "a.md": "\uFEFFkey\n" }).lint([shout(1)], "a.md")).toMatchObject([{ fixInfo: null }]);
  });

  test("whose fix is unsafe are one error, with no fix", () => {
    const fix = [1, 2].map((line) => replace({ line, column: 1, length: 0 }, " "));
    const rule = (isSafe) => ruleThat(({ report }) => report(fix[0], "flat", { fix: safeIf(isSafe, fix) }));
    const repo = scratchRepo({ "a.md": "a\nb\n" });
    expect(repo.lint([rule(true)], "a.md")).toHaveLength(2);
    expect(repo.lint([rule(false)], "a.md")).toMatchObject([{ fixInfo: null }]);
  });

  test("a page past the limit is refused once", () => {
    const repo = scratchRepo({ "a.md": `<!--${"x".repeat(limits.pageCharacters)}-->` });
    const errors = repo.lint([shout(1), ruleThat(() => {}, {}, "other-rule")], "a.md");
    expect(details(errors)).toEqual(["Not checked: the page is longer than the limit of 2000000 characters"]);
  });

  test.each([
    ["quotes", (depth) => `${"> ".repeat(depth)}a\n`],
    ["lists", (depth) => `${"1. ".repeat(depth)}a\n`],
    ["emphasis", (depth) => `${"**".repeat(depth)}a${"**".repeat(depth)}\n`],
  ])("a page whose %s nest past the limit is refused once", (_, nested) => {
    const repo = scratchRepo({ "deep.md": nested(limits.pageNesting), "fine.md": nested(100) });
    const rules = [ruleThat(() => {}), ruleThat(() => {}, {}, "other-rule")];
    expect(details(repo.lint(rules, "deep.md"))).toEqual([
      "Not checked: the page nests deeper than the limit of 500 levels",
    ]);
    expect(repo.lint(rules, "fine.md")).toEqual([]);
  });

  test("rewriteLines turns any lines into any others", () => {
    const repo = scratchRepo();
    const lines = fc.array(fc.constantFrom("a", "b", "cc", ""), { maxLength: 6 });
    const property = fc.property(lines, lines, fc.constantFrom([], ["end"]), (before, after, tail) => {
      const rule = ruleThat(({ page, report }) =>
        report("page", "differs", { fix: safe(rewriteLines(page, 2, before.length + 1, after)) }),
      );
      const text = ["top", ...before, ...tail].join("\n");
      expect(applyFixes(text, repo.lint([rule], "a.md", { text }))).toBe(["top", ...after, ...tail].join("\n"));
    });
    fc.assert(property, { seed: 7, numRuns: 200, examples: [[[""], ["a", "", "b"], []]] });
  });
});

test.each([
  ["rest", "reset"],
  ["ColorFrom", "colorFrom"],
  ["puhs", "push"],
  ["max_keepalive", "max_keepalive_connections"],
  ["--tag", undefined],
  ["id", undefined],
])("the nearest spelling of %s is %s", (word, meant) => {
  expect(nearest(word, ["reset", "colorFrom", "push", "max_keepalive_connections", "--top", "is"])).toBe(meant);
});

test("no spelling is offered from among more than 10,000 names", () => {
  const among = (count) => ["reset", ...Array.from({ length: count - 1 }, (_, index) => `name_${index}`)];
  expect([10_000, 10_001].map((count) => nearest("rest", among(count)))).toEqual(["reset", undefined]);
});

test("YAML past a limit is refused by name", () => {
  const laughs = [..."bcdefg"].map((name, at) => `${name}: &${name} [${`*${"abcdef"[at]},`.repeat(9)}]`);
  expect(parseYaml(["a: &a x", ...laughs].join("\n")).fault).toContain("aliases expand past the limit of 100");
  for (const depth of [101, 20_000]) {
    expect(parseYaml("[".repeat(depth) + "]".repeat(depth)).fault).toContain("deeper than the limit of 100");
  }
  expect(parseYaml("a: &a [1]\nb: *a").value).toEqual({ a: [1], b: [1] });
});
