import { readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { measure } from "../bench/recall/measure.mjs";
import apiDrift from "../packages/api-drift/src/index.ts";
import { localLinks } from "../packages/doc-structure/src/index.ts";
import { scratchRepo } from "../packages/rule-kit/test/testing.ts";

const SOURCE = `import argparse, os
class Oven:
    heat: int
    def fire(self, hours=1): ...
    async def cool(self): ...
def main():
    os.environ.get("KILN_FUEL")
    parser = argparse.ArgumentParser()
    parser.add_argument("--quiet")
    parser.parse_args()
`;

const PAGE = `# Kiln

See [firing](#firing) and \`kiln/oven.py\`.

## Firing

\`\`\`sh
pip install "kiln[gas]" "other[gas]"
KILN_FUEL=wood kiln --quiet
\`\`\`

\`\`\`python
from kiln.oven import Oven
oven = Oven()
oven.fire(hours=2)
await oven.cool()
print(oven.heat)
\`\`\`
`;

const LOOK_ALIKES = `\`\`\`python
from bakery import Oven
oven = Oven()
oven.fire(hours=2)
\`\`\`

Run \`pytest --quiet\` after \`pip install bakery[gas]\`.
`;

const project = (page) =>
  scratchRepo({
    "pyproject.toml": `[project]\nname = "kiln"\n[project.scripts]\nkiln = "kiln.oven:main"\n[project.optional-dependencies]\ngas = []\n`,
    "kiln/__init__.py": "",
    "kiln/oven.py": SOURCE,
    "README.md": page,
  }).root;

const settings = { seed: "1", size: 5, kind: "" };

test("each claim is broken in a copy, and found on its line", () => {
  const root = project(PAGE);
  const trials = measure(root, [...apiDrift, localLinks], settings);
  expect(trials.map(({ kind, subject, line }) => `${line.number} ${kind}: ${subject}`).sort()).toEqual([
    "13 rename a module: kiln.oven",
    "13 rename an export: Oven",
    "15 drop a parameter: fire(hours)",
    "15 make a function async: fire",
    "15 rename a keyword: fire(hours)",
    "15 rename a method: fire",
    "16 drop an await: cool",
    "16 rename a method: cool",
    "17 rename a field: heat",
    "3 move a named file: kiln/oven.py",
    "3 rename a named file: kiln/oven.py",
    "3 reword a heading: README.md#firing",
    "8 rename an extra: kiln[gas]",
    "9 rename a flag: kiln --quiet",
    "9 rename a variable: KILN_FUEL",
  ]);
  expect(trials.filter(({ isFound }) => !isFound).map(({ kind }) => kind)).toEqual([]);
  expect(readFileSync(join(root, "kiln/oven.py"), "utf8")).toBe(SOURCE);
});

test("a rule that is left out shows as misses", () => {
  const found = measure(project(PAGE), [localLinks], settings).filter(({ isFound }) => isFound);
  expect(found.map(({ kind }) => kind)).toEqual(["reword a heading"]);
});

test("another project's names are not chosen", () => {
  expect(measure(project(LOOK_ALIKES), apiDrift, settings)).toEqual([]);
});

test("a line whose finding is one of a crowd is not chosen", () => {
  const imports = ["Peel", "Rack", "Tongs", "Vent", "Oven, Wheel"].map((names) => `from kiln.oven import ${names}\n`);
  expect(measure(project(`\`\`\`python\n${imports.join("")}\`\`\`\n`), apiDrift, settings)).toEqual([]);
});

test("a route is chosen where the page starts the app and requests it", () => {
  const request = "curl localhost:8000/heat\n```\n";
  const { root } = scratchRepo({
    "app.py":
      'from fastapi import FastAPI\napp = FastAPI()\n@app.get("/heat")\ndef a(): ...\n@app.get("/vent")\ndef b(): ...\n',
    "README.md": `\`\`\`sh\ncurl localhost:8000/vent\nuvicorn app:app\n${request}\n- \`GET /vent\`\n`,
  });
  const trials = measure(root, apiDrift, { ...settings, kind: "route" });
  expect(trials).toMatchObject([{ subject: "/heat", isFound: true }]);
});
