import { availableParallelism } from "node:os";
import { join } from "node:path";
import { outcomesOf } from "@internal/rule-kit";
import { scratchRepo } from "@internal/rule-kit/testing";
import { expect, onTestFinished, test, vi } from "vitest";
import { preset } from "../../preset-openenv/src/preset.ts";
import { Run } from "../src/check/run.ts";
import { startThread } from "../src/check/thread.ts";

const SCRIPT = new URL("../../preset-openenv/dist/thread.js", import.meta.url);
const PAGES = 160;
const withTwoCores = test.skipIf(availableParallelism() < 2);

function largeRepo() {
  const pages = Array.from({ length: PAGES }, (_, index) => [
    `docs/${index + 100}.md`,
    `# Pot ${index}\n\n\`\`\`python\nfrom kiln import fire, glaze_${index}\n\`\`\`\n`,
  ]);
  const repo = scratchRepo({
    "pyproject.toml": '[project]\nname = "kiln"\n',
    "kiln/__init__.py": "def fire(): ...\n",
    ...Object.fromEntries(pages),
  });
  for (const name of ["XDG_CACHE_HOME", "LOCALAPPDATA"]) vi.stubEnv(name, join(repo.root, ".git"));
  onTestFinished(() => vi.unstubAllEnvs());
  const options = { paths: [join(repo.root, "docs")], config: { use: "none" } };
  async function check(more = {}) {
    const run = new Run(preset, { ...options, ...more });
    const linted = await run.lint();
    run.saveCache();
    return JSON.parse(JSON.stringify(linted));
  }
  return { ...repo, options, check };
}

withTwoCores("the second thread lints what the first does not take, with the same findings", async () => {
  const { options, check } = largeRepo();
  const alone = await check();
  const thread = startThread(
    SCRIPT,
    options,
    alone.map(({ file }) => file),
  );
  expect(thread.take(9)).toBe(true);
  const { results } = await thread.finish();
  expect([...results.keys()].sort()).toEqual(alone.slice(10).map(({ file }) => file));
  for (const { file, problems } of alone.slice(10)) expect(results.get(file).problems).toEqual(problems);
  expect(alone.every(({ problems }) => problems.length === 1)).toBe(true);
});

withTwoCores("what both threads have found is cached, and goes stale with the source", async () => {
  const { write, check } = largeRepo();
  // The first thread waits for the second to start, so that each has a share.
  const onProgress = (done) => done === 0 && Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, 1500);
  const shared = await check({ usesCache: true, threadScript: SCRIPT, onProgress });
  expect(shared).toEqual(await check());
  expect(await outcomesOf(() => check({ usesCache: true }))).toEqual([]);
  write("kiln/__init__.py", `def fire(): ...\ndef glaze_${PAGES - 1}(): ...\n`);
  expect((await check({ usesCache: true })).at(-1).problems).toEqual([]);
});

test("the first thread does all the work if the second fails", async () => {
  const { check } = largeRepo();
  expect(await check({ threadScript: new URL("gone.js", SCRIPT) })).toEqual(await check());
});
