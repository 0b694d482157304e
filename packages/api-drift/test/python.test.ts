import { rmSync } from "node:fs";
import { join } from "node:path";
import { limits, outcomesOf } from "@internal/rule-kit";
import { scratchRepo, testCases, testRulePages } from "@internal/rule-kit/testing";
import { describe, expect, test } from "vitest";
import allRules from "../src/index.ts";

const rules = allRules.filter(({ tags }) => tags.includes("python"));

testCases(new URL("./cases/python", import.meta.url), rules);
testRulePages(rules);

const block = (...lines) => ["```python", ...lines, "```", ""].join("\n");
const messages = (repo, path = "README.md", options = {}) =>
  repo.lint(rules, path, options).map(({ errorDetail }) => errorDetail);

describe("in one process", () => {
  const page = block("from kiln import Oven", "Oven().heat");
  const oven = (field) => `class Oven:\n    ${field}: int\n`;

  test("the findings follow the source as it is edited, removed and brought back", () => {
    const repo = scratchRepo({
      "kiln/__init__.py": "from .oven import Oven\n",
      "kiln/oven.py": oven("heat"),
      "README.md": page,
      "b.md": page,
    });
    expect(messages(repo)).toEqual([]);
    repo.write("kiln/oven.py", oven("temp"));
    expect(messages(repo, "b.md")).toEqual(["`Oven` has no `heat` (kiln/oven.py:1); its fields are temp"]);
    rmSync(join(repo.root, "kiln/oven.py"));
    expect(messages(repo)).toEqual([]);
    repo.write("kiln/oven.py", `\n${oven("warm")}`);
    expect(messages(repo)).toEqual(["`Oven` has no `heat` (kiln/oven.py:2); its fields are warm"]);
  });

  test("dependencies are read from a configured folder, and followed as they change", () => {
    const site = scratchRepo({ "kiln.py": oven("heat") });
    const repo = scratchRepo({ "README.md": page });
    const config = { python: { sitePackages: [site.root] } };
    expect(messages(repo, "README.md", { config })).toEqual([]);
    site.write("kiln.py", oven("temp"));
    expect(messages(repo, "README.md", { config })).toEqual([
      "`Oven` has no `heat` (site-packages/kiln.py:1); its fields are temp",
    ]);
    expect(messages(repo)).toEqual([]);
  });

  test("a folder of dependencies that is not there is named", () => {
    const config = { "python-imports": { sitePackages: ["vendor"] } };
    expect(messages(scratchRepo({ "README.md": page }), "README.md", { config })).toEqual([
      "Wrong config: the option `sitePackages` names `vendor`, which is missing or empty",
    ]);
  });
});

test("a source file that is not UTF-8 proves nothing, of its own names or of the subclasses in it", () => {
  const repo = scratchRepo({
    "kiln/__init__.py": "class Oven:\n    heat: int\n",
    "kiln/gas.py": "",
    "README.md": block("from kiln import Oven", "from kiln.gas import Burner", "def f(o: Oven): o.pressure"),
  });
  expect(messages(repo)).toHaveLength(2);
  repo.write("kiln/gas.py", Buffer.from("# caf\xe9\n", "latin1"));
  expect(messages(repo)).toEqual([expect.stringContaining("pressure")]);
  repo.write("kiln/gas.py", Buffer.from("# caf\xe9\nclass Gas(Oven): ...\n", "latin1"));
  expect(messages(repo)).toEqual([]);
});

test.each([
  [`<!-- snippet: skip -->\n${block("x = 1")}`, /is not checked: a `snippet: skip`/],
  [block("%%bash", "ls"), /is not checked: a cell magic/],
  [block("heat = 1 → 2"), /is not checked: the block is a sketch/],
  [block("oven.fire()"), /`oven` is not checked: nothing before it on the page defines it/],
  [block("print(fire())"), /^`fire` is not checked/],
  [block("import clay", "pot = clay.throw()", "pot()"), /`pot` is not checked: it comes from `clay.throw`/],
])("explain lists what could not be followed in %j", async (page, note) => {
  const repo = scratchRepo({ "README.md": page });
  const notes = (await outcomesOf(() => repo.lint(rules, "README.md"))).flatMap((outcome) => outcome.notes);
  expect(notes.map(({ message }) => message).filter((message) => note.test(message))).toHaveLength(1);
});

test("the same name in another module or class is another fault", async () => {
  const repo = scratchRepo({
    "kiln/__init__.py": "class Oven: ...\nclass Pot: ...\n",
    "kiln/gas.py": "",
    "README.md": block(
      "import kiln.gas",
      "kiln.X, kiln.gas.X",
      "kiln.Oven().x, kiln.Pot().x",
      "kiln.Oven(x=1), kiln.Pot(x=1)",
    ),
  });
  const findings = (await outcomesOf(() => repo.lint(rules, "README.md"))).flatMap((outcome) => outcome.findings);
  expect(findings.map(({ fault }) => fault).sort()).toEqual([
    "no member of Oven",
    "no member of Pot",
    "no name in kiln",
    "no name in kiln.gas",
    "unknown keyword for Oven",
    "unknown keyword for Pot",
  ]);
});

describe("past a limit", () => {
  test("a block is refused", () => {
    const repo = scratchRepo({ "README.md": block(`x = "${"a".repeat(limits.blockCharacters)}"`) });
    expect(messages(repo)).toEqual(["Not checked: the block is longer than the limit of 200000 characters"]);
  });

  test.each(["(".repeat(5000) + ")".repeat(5000), `${"-".repeat(5000)}1`, `a${".b".repeat(5000)}`])(
    "deep nesting is refused",
    (value) => {
      expect(messages(scratchRepo({ "README.md": block(`x = ${value}`) }))).toEqual([
        "Not checked: it nests deeper than the limit of 400 levels",
      ]);
    },
  );

  test("a crowd of missing members of a wide class is reported up to the limit, and then refused", () => {
    const lines = (count, make) => Array.from({ length: count }, (_, at) => make(at));
    const repo = scratchRepo({
      "kiln/__init__.py": ["class Oven:", ...lines(2000, (at) => `    def shelf_${at}(self): ...`)].join("\n"),
      "README.md": block("from kiln import Oven", ...lines(150, (at) => `Oven().burner_${at}`)),
    });
    const said = messages(repo);
    expect(said).toHaveLength(2);
    expect(said[0]).toContain("100 more on this page have the same cause");
    expect(said.at(-1)).toBe("Not checked: the page's missing members take more than the limit of 200000 comparisons");
  });

  test("a source file is refused", () => {
    const repo = scratchRepo({
      "kiln/__init__.py": "#".repeat(limits.fileBytes + 1),
      "README.md": block("from kiln import A, B"),
    });
    expect(messages(repo)).toEqual(["Not checked: kiln/__init__.py is past the limit on a file's size"]);
  });

  test("a chain of imports is refused, and one of ordinary length is followed", () => {
    const chain = (length) =>
      scratchRepo({
        ...Object.fromEntries(Array.from({ length }, (_, at) => [`kiln/m${at}.py`, `from .m${at + 1} import Oven\n`])),
        [`kiln/m${length}.py`]: "class Oven: pass\n",
        "kiln/__init__.py": "",
        "README.md": block("from kiln.m0 import Oven", "Oven().heat"),
      });
    expect(messages(chain(30))).toEqual(["`Oven` has no `heat` (kiln/m30.py:1)"]);
    expect(messages(chain(300))).toEqual([expect.stringMatching(/^Not checked: .* the limit of \d+ /)]);
  });
});
