import { outcomesOf } from "@internal/rule-kit";
import { scratchRepo } from "@internal/rule-kit/testing";
import fc from "fast-check";
import { applyFixes } from "markdownlint";
import { expect, test } from "vitest";
import rules from "../src/index.ts";
import { casesIn, damage, withDamage } from "./damage.ts";

// Every rule is run on every other rule's cases, and on those pages damaged at random.

const cases = ["api-drift", "doc-structure", "front-matter", "neutral-wording"].flatMap((name) =>
  casesIn(`${name}/test/cases`),
);
const damaged = fc
  .tuple(fc.constantFrom(...cases), damage)
  .map(([{ files, page, config }, edits]) => ({ files, page, config, text: withDamage(files[page], edits) }));

async function findingsOn({ files, page, config, text }) {
  const repo = scratchRepo({ ...files, [page]: text });
  const lint = (content) => repo.lint(rules, page, { config, text: content });
  const errors = [];
  const outcomes = await outcomesOf(() => errors.push(...lint(text)));
  return { lint, errors, findings: outcomes.flatMap((outcome) => outcome.findings ?? []) };
}

test("no rule throws, and every range and edit lies within its line", async () => {
  let seen = 0;
  const property = fc.asyncProperty(damaged, async (input) => {
    const lines = input.text.split("\n");
    const { findings } = await findingsOn(input);
    const spans = findings
      .flatMap(({ at, fix }) => [at, ...(fix?.edits ?? [])])
      .filter((span) => span.column !== undefined);
    seen += spans.length;
    const isOutside = ({ line, column, length }) =>
      !(column >= 1 && length >= 0 && column + length - 1 <= lines[line - 1]?.length);
    expect(spans.filter(isOutside)).toEqual([]);
  });
  await fc.assert(property, { seed: 1, numRuns: 500, endOnFailure: true });
  expect(seen).toBeGreaterThan(300);
});

test("a fix changes only the lines that it names, and fixing comes to rest", async () => {
  let fixedPages = 0;
  const property = fc.asyncProperty(damaged, async (input) => {
    const { lint, errors } = await findingsOn(input);
    const once = applyFixes(input.text, errors);
    fixedPages += Number(once !== input.text);
    const named = new Set(errors.map(({ fixInfo }) => fixInfo?.lineNumber));
    const others = input.text.split("\n").filter((_, index) => !named.has(index + 1));
    const left = once.split("\n").reduce((rest, line) => (line === rest[0] ? rest.slice(1) : rest), others);
    expect(left).toEqual([]);
    // A mended import can bring the next fault to light, so a second pass may have work. A third has none.
    const twice = applyFixes(once, lint(once));
    expect(applyFixes(twice, lint(twice))).toBe(twice);
  });
  await fc.assert(property, { seed: 2, numRuns: 200, endOnFailure: true });
  expect(fixedPages).toBeGreaterThan(10);
});

test("the findings do not depend on the order of the files", () => {
  const pagesOf = ({ files }) => Object.keys(files).filter((path) => path.endsWith(".md"));
  const withSeveralPages = cases.filter((input) => pagesOf(input).length > 1);
  const shuffled = fc
    .constantFrom(...withSeveralPages)
    .chain((input) => fc.tuple(fc.constant(input), fc.shuffledSubarray(pagesOf(input), { minLength: 2 })));
  const property = fc.property(shuffled, ([{ files, config }, order]) => {
    const [forwards, backwards] = [order, order.toReversed()].map((pages) => {
      const repo = scratchRepo(files);
      return Object.fromEntries(pages.map((path) => [path, repo.lint(rules, path, { config })]));
    });
    expect(forwards).toEqual(backwards);
  });
  fc.assert(property, { seed: 3, numRuns: 60, endOnFailure: true });
});
