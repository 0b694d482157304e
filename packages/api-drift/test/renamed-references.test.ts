import { scratchRepo, testCases, testRulePages } from "@internal/rule-kit/testing";
import { expect, test } from "vitest";
import rules, { renamedReferences } from "../src/index.ts";

testCases(new URL("cases/renamed-references", import.meta.url), [renamedReferences]);
testRulePages([renamedReferences]);

test("a renamed module is one finding, and a failed import when this rule is off", () => {
  const repo = scratchRepo({
    "pyproject.toml": '[project]\nname = "maze"\n',
    "maze/__init__.py": "",
    "maze/walk.py": "def go(): ...\n",
    "README.md": "```python\nfrom maze.stroll import go\n```\n",
  });
  const reporting = (setting) =>
    repo.lint(rules, "README.md", { config: { "RENAMED-REFERENCES": setting } }).map(({ ruleNames }) => ruleNames[0]);
  expect(reporting({ renames: { "maze.stroll": "maze.walk" } })).toEqual(["renamed-references"]);
  expect(reporting(false)).toEqual(["python-imports"]);
});
