import { scratchRepo, testCases, testRulePages } from "@internal/rule-kit/testing";
import { expect, test } from "vitest";
import { envVars } from "../src/index.ts";

testCases(new URL("cases/env-vars", import.meta.url), [envVars]);
testRulePages([envVars]);

test("the findings follow an edit to the source", () => {
  const repo = scratchRepo({
    "pyproject.toml": '[project]\nname = "maze"\n',
    "app.py": 'getenv("MAZE_SEED")\n',
    "README.md": "Set `MAZE_SEED=1`.\n",
  });
  expect(repo.lint([envVars], "README.md")).toEqual([]);
  repo.write("app.py", 'getenv("MAZE_RANDOM")\n');
  expect(repo.lint([envVars], "README.md")).toHaveLength(1);
});

test.each([
  ["past the size limit", (code) => `# ${"x".repeat(4_300_000)}\n${code}`],
  ["in Latin-1", (code) => Buffer.from(`# caf\xe9\n${code}`, "latin1")],
  ["in UTF-16", (code) => Buffer.from(`\uFEFF${code}`, "utf16le")],
])("a file %s is searched for the variable, and silences no other", (_, saved) => {
  const repo = scratchRepo({ "pyproject.toml": '[project]\nname = "maze"\n', "README.md": "Set `MAZE_SEED=1`.\n" });
  repo.write("levels.py", saved('getenv("MAZE_SIZE")\n'));
  expect(repo.lint([envVars], "README.md")).toHaveLength(1);
  repo.write("levels.py", saved('getenv("MAZE_SEED")\n'));
  expect(repo.lint([envVars], "README.md")).toEqual([]);
});

test("a hint shows no string of a file that git does not track", () => {
  const repo = scratchRepo({ "pyproject.toml": '[project]\nname = "maze"\n', "README.md": "Set `MAZE_SEED=1`.\n" });
  repo.commit();
  repo.write("local.py", 'key = "MAZE_HUNTER2"\n');
  expect(repo.lint([envVars], "README.md")).toMatchObject([{ errorDetail: expect.not.stringContaining("HUNTER2") }]);
  repo.commit();
  expect(repo.lint([envVars], "README.md")).toMatchObject([{ errorDetail: expect.stringContaining("HUNTER2") }]);
});
