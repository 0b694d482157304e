import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { limits, openRepo } from "@internal/rule-kit";
import { scratchRepo } from "@internal/rule-kit/testing";
import { expect, test } from "vitest";
import { fileFacts, quotes, stringsWith } from "../src/index.ts";

function repoWith(source) {
  const { root } = scratchRepo({ "a.py": "" });
  writeFileSync(join(root, "a.py"), source);
  return openRepo(root);
}

const factsOf = (source) => fileFacts(repoWith(source), "a.py");

test("definitions are at the top level, and not in a string", () => {
  const source = `"""
class Shown: ...
"""
class Oven[T](
    kiln.Base,  # Not this
):
    heat: int = Field(alias="maxHeat")
    def cool(self):
        local: int = 1
async def fire(): heat = 1
LIMIT: int = 9
try:
    def inner(): ...
finally: pass
`;
  expect(factsOf(source).definitions).toEqual([
    { name: "Oven", bases: ["T", "kiln", "Base"], fields: ["heat", "maxHeat"] },
    { name: "fire", bases: [], fields: [] },
    { name: "LIMIT", bases: [], fields: [] },
  ]);
});

test("imports are found wherever they stand", () => {
  const source = `import a.b as c; from . import (d,  # e\n f)\ndef g():\n    if h: from i import j\n"""\nimport k\n"""\n`;
  expect(factsOf(source).imports).toEqual([
    { module: "a.b", alias: "c", isTopLevel: true },
    { module: ".", name: "d", isTopLevel: false },
    { module: ".", name: "f", isTopLevel: false },
    { module: "i", name: "j", isTopLevel: false },
  ]);
});

test("a string comes with what it is given to", () => {
  const repo = repoWith(`"Call 'x0'."\nf("x1", "x2", k="x3")\nv: str = "x4"\nt["u"] = "x5"\ng(v + "x6")  # "x7"\n`);
  expect(stringsWith(repo, "a.py", "x").map(({ text, givenTo }) => `${text} ${givenTo}`)).toEqual([
    "x0 docstring",
    "x1 f",
    "x2 ",
    "x3 k",
    "x4 v",
    "x5 u",
    "x6 +",
  ]);
});

const TAIL = `
class Oven(
    Base,
):
    def fire(self):
        from kiln import app
        parser.add_argument("--heat", default=os.getenv("KILN_HEAT"))
`;

test.each([
  ["has a string that is never closed", `x = """${TAIL}`],
  ["has a bracket that is never closed", `x = (${TAIL}`],
  ["is not UTF-8", Buffer.from(`# caf\xe9${TAIL}`.replaceAll("\n", "\r\n"), "latin1")],
  ["is past the limit", `x = [${"123456789,".repeat(limits.fileBytes / 10)}]${TAIL}`],
])("a file that %s hides nothing", (_, source) => {
  const repo = repoWith(source);
  const { definitions, imports, flags, variables } = fileFacts(repo, "a.py");
  expect(definitions).toContainEqual({ name: "Oven", bases: ["Base"], fields: [] });
  expect(imports).toMatchObject([{ module: "kiln", name: "app" }]);
  expect([...flags, ...variables]).toEqual(["--heat", "KILN_HEAT"]);
  expect(quotes(repo, "a.py", "KILN_HEAT")).toBe(true);
});

test("a call on the result of another starts a new name, so that a long chain stays small", () => {
  expect(factsOf("@a.b\ndef f(): c.d().e().e()\n").calls.split("\n")).toEqual(["@a.b", "f", "c.d", ".e"]);
});
