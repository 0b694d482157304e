import { expect, test } from "vitest";
import { defineRule } from "../src/index.ts";
import { scratchRepo } from "./testing.ts";

const marking = (name, columns, defersTo) =>
  defineRule({
    name,
    tags: ["test"],
    description: name,
    options: {},
    defersTo,
    check({ report }) {
      for (const column of columns) report({ line: 1, column, length: 3 }, `${name} ${column}`);
    },
  });

const rules = [marking("cause", [1]), marking("symptom", [3, 4], ["cause"]), marking("other", [1])];
const lint = (config, inOrder = rules) =>
  scratchRepo({ "a.md": "abcdefgh\n" })
    .lint(inOrder, "a.md", { config })
    .map(({ errorDetail }) => errorDetail)
    .sort();

test("a rule stands back only where the rule that it defers to has marked the same text", () => {
  expect(lint({})).toEqual(["cause 1", "other 1", "symptom 4"]);
});

test("it speaks when that rule is off", () => {
  expect(lint({ cause: false })).toEqual(["other 1", "symptom 3", "symptom 4"]);
});

test("where the host runs it first, the rule that it defers to leaves its text alone", () => {
  expect(lint({}, rules.toReversed())).toEqual(["other 1", "symptom 3", "symptom 4"]);
  expect(lint({ symptom: false }, rules.toReversed())).toEqual(["cause 1", "other 1"]);
});
