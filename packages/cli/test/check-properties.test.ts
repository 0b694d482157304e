import { join } from "node:path";
import { scratchRepo } from "@internal/rule-kit/testing";
import fc from "fast-check";
import { expect, onTestFinished, test, vi } from "vitest";
import { preset } from "../../preset-openenv/src/preset.ts";
import { casesIn, damage, withDamage } from "../../preset-openenv/test/damage.ts";
import { applyFixes } from "../src/check/fix.ts";
import { Run } from "../src/check/run.ts";

// The command is run on the cases, with their files damaged at random.

const crashesIn = (problems) => problems.filter(({ message }) => message?.includes("threw an exception"));

async function problemsOf(file, usesCache = false) {
  const run = new Run(preset, { paths: [file], config: { use: "found" }, usesCache });
  const pages = await run.lint();
  run.saveCache();
  return JSON.parse(JSON.stringify(pages.flatMap(({ problems }) => problems)));
}

/** Damage to a notebook's text mostly breaks its JSON, so half of the time it goes into a cell. */
function damagedPage(page, text, edits, at) {
  if (!page.endsWith(".ipynb") || at % 2 === 0) return withDamage(text, edits);
  const notebook = JSON.parse(text);
  const cell = notebook.cells[(at >> 1) % notebook.cells.length];
  cell.source = withDamage([cell.source].flat().join(""), edits).split(/(?<=\n)/);
  return JSON.stringify(notebook, null, 1);
}

test("in any format no rule throws, findings lie in the file, and a fixed notebook is still JSON", async () => {
  const cases = casesIn("cli/test/formats");
  let [seen, fixedNotebooks] = [0, 0];
  const notebooks = cases.filter(({ page }) => page.endsWith(".ipynb"));
  const anyCase = fc.oneof(fc.constantFrom(...cases), fc.constantFrom(...notebooks));
  const property = fc.asyncProperty(anyCase, damage, fc.nat(), async ({ files, page }, edits, at) => {
    const text = damagedPage(page, files[page], edits, at);
    const problems = await problemsOf(join(scratchRepo({ ...files, [page]: text }).root, page));
    seen += problems.length;
    const lines = text.split("\n");
    const isOutside = ({ line, range: [column, length] = [1, 0] }) =>
      !(column >= 1 && column + length - 1 <= lines[line - 1]?.length);
    expect([...crashesIn(problems), ...problems.filter(isOutside)]).toEqual([]);
    const fixes = problems.flatMap(({ fix }) => (fix ? [fix.splices] : []));
    if (!page.endsWith(".ipynb") || fixes.length === 0) return;
    fixedNotebooks++;
    expect(JSON.parse(applyFixes(text, fixes)).cells).toHaveLength(JSON.parse(text).cells.length);
  });
  await fc.assert(property, { seed: 4, numRuns: 200, endOnFailure: true });
  expect(seen).toBeGreaterThan(100);
  expect(fixedNotebooks).toBeGreaterThan(0);
});

test.each(["task-commands", "config-keys", "http-routes", "stated-values", "python"])(
  "damage to what the cases of %s read makes no rule throw, and leaves no stale result in the cache",
  async (folder) => {
    const cache = scratchRepo().root;
    for (const name of ["XDG_CACHE_HOME", "LOCALAPPDATA"]) vi.stubEnv(name, cache);
    onTestFinished(() => vi.unstubAllEnvs());
    const cases = fc.constantFrom(...casesIn(`api-drift/test/cases/${folder}`));
    let changed = 0;
    const property = fc.asyncProperty(cases, damage, fc.nat(), async ({ files, page }, edits, at) => {
      const { root, write } = scratchRepo(files);
      const before = await problemsOf(join(root, page), true);
      const others = Object.keys(files).filter((path) => path !== page && !path.startsWith(".markdownlint"));
      // A file that a finding cites is sure to have been read.
      const cited = others.filter((path) => before.some(({ message }) => message.includes(path)));
      const path = cited[at % cited.length] ?? others[at % others.length];
      if (path) write(path, `\n${withDamage(files[path], edits)}`);
      const after = await problemsOf(join(root, page));
      changed += Number(JSON.stringify(after) !== JSON.stringify(before));
      expect(crashesIn(after)).toEqual([]);
      expect(await problemsOf(join(root, page), true)).toEqual(after);
    });
    await fc.assert(property, { seed: 5, numRuns: 25, endOnFailure: true });
    expect(changed).toBeGreaterThan(5);
  },
);
