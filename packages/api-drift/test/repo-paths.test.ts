import { outcomesOf } from "@internal/rule-kit";
import { scratchRepo, testCases, testRulePages } from "@internal/rule-kit/testing";
import { expect, test } from "vitest";
import { repoPaths } from "../src/index.ts";

testCases(new URL("cases/repo-paths", import.meta.url), [repoPaths]);
testRulePages([repoPaths]);

test.each([
  ["It grew out of `examples/hop.py`.", "nothing on the page ties it"],
  ["`examples/wlak.py` was removed.", "of the past"],
  ["See `examples/my_hop.py`.", "it looks like a placeholder"],
])("the note on %s says why it is not checked", async (text, why) => {
  const repo = scratchRepo({ "examples/walk.py": "", "README.md": `${text}\n` });
  const [{ notes }] = await outcomesOf(() => repo.lint([repoPaths], "README.md"));
  expect(notes).toHaveLength(1);
  expect(notes[0].message).toMatch(why);
});
