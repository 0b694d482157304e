import { cpSync, existsSync, readdirSync, readFileSync, rmSync, statSync, utimesSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { outcomesOf } from "@internal/rule-kit";
import { scratchRepo } from "@internal/rule-kit/testing";
import fc from "fast-check";
import { expect, onTestFinished, test, vi } from "vitest";
import { preset } from "../../preset-openenv/src/preset.ts";
import { Run } from "../src/check/run.ts";

const EXAMPLE = fileURLToPath(new URL("../../../examples/drifted", import.meta.url));
const MAZE = "envs/maze_env/README.md";

function example() {
  const repo = scratchRepo();
  cpSync(EXAMPLE, repo.root, { recursive: true });
  for (const name of ["XDG_CACHE_HOME", "LOCALAPPDATA"]) vi.stubEnv(name, join(repo.root, ".git"));
  onTestFinished(() => vi.unstubAllEnvs());
  async function check(usesCache) {
    const run = new Run(preset, { paths: [repo.root], config: { use: "found" }, usesCache });
    const pages = await run.lint();
    run.saveCache();
    return JSON.parse(JSON.stringify(pages));
  }
  const linted = async () => [...new Set((await outcomesOf(() => check(true))).map(({ path }) => path))].sort();
  return { ...repo, check, linted, read: (path) => readFileSync(join(repo.root, path), "utf8") };
}

test("a page is linted again only when something that it read has changed", async () => {
  const { write, read, linted } = example();
  write("plain.md", "# Plain\n");
  expect(await linted()).toEqual(["README.md", MAZE, "plain.md"]);
  expect(await linted()).toEqual([]);
  write("src/arena/cli.py", read("src/arena/cli.py").replace("repo_id", "repo"));
  expect(await linted()).toEqual(["README.md"]);
  write(".markdownlint.jsonc", '{"default": false, "api-drift": true}');
  expect(await linted()).toHaveLength(3);
});

test("over random edits, a cached run gives what an uncached one does", async () => {
  const files = readdirSync(EXAMPLE, { recursive: true }).filter(
    (path) => !path.startsWith(".") && statSync(join(EXAMPLE, path)).isFile(),
  );
  const extras = {
    ".gitignore": "src/arena/client.py\nserver/\n",
    "src/arena/types.py": "class StepResult: ...\n",
    "envs/maze_env/Dockerfile": "FROM python\n",
    "src/arena/settings.py": 'import os\nos.getenv("ARENA_URL")\n',
    "notes.md": "```sh\nexport ARENA_URL=a\nmake docs\n```\n\n[a](README.md#install)\n",
    Makefile: "test:\n\ttrue\n",
  };
  const edit = fc.record({
    kind: fc.constantFrom("drop a line", "change a word", "change a word", "shift", "delete", "toggle"),
    path: fc.constantFrom(...files),
    extra: fc.constantFrom(...Object.keys(extras)),
    at: fc.nat(),
  });
  const property = fc.asyncProperty(fc.array(edit, { minLength: 6, maxLength: 6 }), async (edits) => {
    const { root, write, read, check } = example();
    await check(true);
    for (const { kind, path, extra, at } of edits) {
      const exists = (name) => existsSync(join(root, name));
      if (kind === "toggle" && exists(extra)) rmSync(join(root, extra));
      else if (kind === "toggle") write(extra, extras[extra]);
      else if (!exists(path)) write(path, readFileSync(join(EXAMPLE, path), "utf8"));
      else if (kind === "delete") rmSync(join(root, path));
      else if (kind === "shift") write(path, `\n${read(path)}`);
      else {
        const parts = read(path).split(kind === "drop a line" ? /(?<=\n)/ : /\b(?=\w)/);
        const index = at % parts.length;
        write(path, parts.with(index, kind === "drop a line" ? "" : `x${parts[index]}`).join(""));
      }
      expect(await check(true)).toEqual(await check(false));
    }
  });
  await fc.assert(property, { seed: 12, numRuns: 12, endOnFailure: true });
});

test("a new file, or an edit to another page or to a build file, leaves a page's result standing", async () => {
  const { write, read, linted } = example();
  write("code.md", "```python\nimport arena\n```\n");
  await linted();
  write("NOTES.txt", "");
  write("src/arena/extra.txt", "");
  write("pyproject.toml", `${read("pyproject.toml")}\n# A comment.\n`);
  write(MAZE, `${read(MAZE)}\nOne more sentence.\n`);
  expect(await linted()).not.toContain("code.md");
});

test("an earlier result is used again when its files come back", async () => {
  const { write, read, linted } = example();
  const source = read("src/arena/cli.py");
  await linted();
  write("src/arena/cli.py", source.replace("repo_id", "repo"));
  expect(await linted()).toEqual(["README.md"]);
  write("src/arena/cli.py", source);
  expect(await linted()).toEqual([]);
});

test("the cache of a repo that has not changed for a month is removed", async () => {
  const { root, write, check } = example();
  const [old, recent] = ["a", "b"].map((digit) => `.git/markdownlint-preset-openenv/${digit.repeat(24)}.json`);
  for (const path of [old, recent]) write(path, "");
  utimesSync(join(root, old), 0, 0);
  await check(true);
  expect([old, recent].map((path) => existsSync(join(root, path)))).toEqual([process.platform !== "linux", true]);
});
