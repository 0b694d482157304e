import { scratchRepo, testCases } from "@internal/rule-kit/testing";
import { expect, test } from "vitest";
import {
  cliUsage,
  installCommands,
  pythonCalls,
  pythonImports,
  pythonMembers,
  repoPaths,
  snippetSync,
  statedValues,
} from "../src/index.ts";

const rules = [cliUsage, installCommands, pythonCalls, pythonImports, pythonMembers, repoPaths, statedValues];

testCases(new URL("cases/hints", import.meta.url), rules);

const files = {
  "pyproject.toml": '[project]\nname = "kiln"\n',
  "kiln/__init__.py": "class Log:\n    lines = 0\n\ndef fire(heat, hours): ...\n",
  "kiln/parts.py": [..."ABCDEFGHIJKLM"].map((letter) => `class ${letter}xPart: ...\n`).join(""),
  "kiln/glazes/celadon.py": "from kiln import Log\n",
  "kiln/tools/thermocouple.py": "",
  "recipes/raku/README.md": "",
  "recipes/raku/smoke.py": "",
};
const python = (code) => `\`\`\`python\n${code}\n\`\`\``;
const shell = (line) => `\`\`\`sh\n${line}\n\`\`\``;

test.each([
  [python("from kiln import Log\nLog().flush()"), "`Log` has no `flush` (kiln/__init__.py:1)"],
  [python("from kiln import MOST_HEAT"), "`kiln` has no `MOST_HEAT` (kiln/__init__.py)"],
  [python("from kiln.parts import ChimneyPart"), "`kiln.parts` has no `ChimneyPart` (kiln/parts.py)"],
  [python("from kiln.glazes.celadon import Green"), "`kiln.glazes.celadon` has no `Green` (kiln/glazes/celadon.py)"],
  [python("from kiln.parts import AxHandle"), "`kiln.parts` has no `AxHandle` (kiln/parts.py)"],
  [shell("python kiln/parts/door.py"), "`kiln/parts/door.py` does not exist: `kiln/` has no `parts`"],
  [
    shell("python kiln/glazes.py"),
    "`kiln/glazes.py` does not exist: `kiln/` has no `glazes.py`; did you mean `glazes/`?",
  ],
  [
    shell("python kiln/tool/deep/thermocouple.py"),
    "`kiln/tool/deep/thermocouple.py` does not exist: `kiln/` has no `tool`; there is one at `kiln/tools/thermocouple.py`",
  ],
  [
    shell("python recipes/raku/celadon.py"),
    "`recipes/raku/celadon.py` does not exist: `recipes/raku/` has no `celadon.py`",
  ],
  [
    shell("cd recipes\npython kiln/parts.py"),
    "`kiln/parts.py` does not exist in `recipes/`; it is written from the repo root",
  ],
  [
    "### `kiln.fire`\n\n| Parameter | Description |\n|---|---|\n| `heat` | a |\n| `hours` | b |\n| `fuel` | c |",
    "`fire` has no parameter `fuel` (kiln/__init__.py:4)",
  ],
])("no hint that cannot fit: %j", (text, message) => {
  const errors = scratchRepo({ ...files, "README.md": `${text}\n` }).lint(rules, "README.md");
  expect(errors.map(({ errorDetail }) => errorDetail)).toEqual([message]);
});

test("a config key's message lists only what the cited template has", () => {
  const repo = scratchRepo({ "base/kiln.yaml": "name: x\n", "README.md": "```yaml\n# kiln.yaml\nfuel: gas\n```\n" });
  const config = { "SNIPPET-SYNC": { configs: { "kiln.yaml": { template: "base/kiln.yaml", keys: ["labels"] } } } };
  expect(repo.lint([snippetSync], "README.md", { config })[0].errorDetail).toMatch(/\(base\/kiln.yaml\); it has name$/);
});
