import { existsSync, symlinkSync } from "node:fs";
import { describe, expect, onTestFinished, test, vi } from "vitest";
import preset from "../../preset-openenv/src/index.ts";
import { preset as command } from "../../preset-openenv/src/preset.ts";
import { baseline } from "../src/baseline.ts";
import { config, DEAD_LINK, OUT_OF_SYNC, repoWith } from "./command.ts";

const marked = (marker) => `<!-- snippet: ${marker} -->\n\`\`\`\nx\n\`\`\`\n`;
const table = (owner, name) =>
  `## \`${owner}\`\n\n| Parameter | Default |\n| --- | --- |\n| \`${name}\` | \`"none"\` |\n`;
const withOptions = (options) => `<!-- markdownlint-configure-file ${JSON.stringify(options)} -->\n`;

function committed(files) {
  const repo = repoWith(files);
  repo.commit();
  return repo;
}

describe("a file that git does not track", () => {
  test.each([
    ["a marked copy", { "README.md": marked("file key.json") }, { "key.json": '{"key": "hunter2"}\n' }],
    ["a generated copy", { "README.md": "<!-- copy-of: notes.md -->\n" }, { "notes.md": "hunter2\n" }],
    ["a default", { "README.md": table("log_in", "token") }, { "local.py": 'def log_in(token="hunter2"): ...\n' }],
    [
      "a default that tracked source imports",
      { "README.md": table("log_in", "token"), "app.py": "from local import TOKEN\ndef log_in(token=TOKEN): ...\n" },
      { "local.py": 'TOKEN = "hunter2"\n' },
    ],
    [
      "a config's template",
      {
        "README.md": `${withOptions({ "snippet-sync": { configs: { "a.json": { template: "key.json" } } } })}\n\`\`\`json title="a.json"\n{"x": 1}\n\`\`\`\n`,
      },
      { "key.json": '{"hunter2": 1}\n' },
    ],
    [
      "a schema",
      {
        "README.md": `---\nx: 1\n---\n${withOptions({ "front-matter-valid": { schemas: { a: { pages: ["*"], schema: "key.json" } } } })}`,
      },
      { "key.json": '{"properties": {"x": {"const": "hunter2"}}}\n' },
    ],
  ])("is not shown as %s until it is added", async (_, tracked, untracked) => {
    const repo = committed({
      ...tracked,
      ".markdownlint.json": '{"generated-copies": {"copies": {"plain": {"mark": "copy-of:", "source": "{name}"}}}}',
    });
    for (const [path, text] of Object.entries(untracked)) repo.write(path, text);
    const shown = async () => (await repo.run({ format: "pretty" }, ["README.md"])).text;
    expect(await shown()).not.toContain("hunter2");
    await repo.run({ fix: true, "unsafe-fixes": true }, ["README.md"]);
    expect(repo.read("README.md")).not.toContain("hunter2");
    repo.git("add", "--all");
    expect(await shown()).toContain("hunter2");
  });

  test("is not copied by a host, which notices when it is added", () => {
    const repo = committed({ "README.md": OUT_OF_SYNC });
    repo.write("a.txt", "hunter2\n");
    expect(repo.lint(preset, "README.md")).toMatchObject([
      { errorDetail: expect.stringContaining("not track"), fixInfo: null },
    ]);
    repo.git("add", "a.txt");
    expect(repo.lint(preset, "README.md")).toMatchObject([{ fixInfo: { insertText: "hunter2" } }]);
  });

  test("is not reached through a tracked link, nor in a clone that lies in the checkout", async () => {
    const repo = repoWith({ "README.md": marked("file link") + marked("file clone/key") });
    for (const name of ["link", "page.md"]) symlinkSync("key", repo.at(name));
    repo.commit();
    repo.write("key", "[a](hunter2)\n");
    repo.git("clone", committed({ key: "hunter2\n" }).root, "clone");
    const { status, text } = await repo.run({ format: "pretty" });
    expect([status, text]).toEqual([1, expect.not.stringContaining("hunter2")]);
  });

  test("is any file, where git cannot be run", async () => {
    const repo = committed({ "README.md": OUT_OF_SYNC, "a.txt": "hunter2\n" });
    vi.stubEnv("PATH", repo.root);
    onTestFinished(() => vi.unstubAllEnvs());
    expect(await repo.findings()).toMatchObject([{ message: expect.stringContaining("cannot be run") }]);
  });

  test("still defines its names, so that a module can be documented before it is added", async () => {
    const repo = committed({ "README.md": "```python\nfrom kiln import Oven, Shelf\n```\n" });
    repo.write("kiln/__init__.py", "class Oven: ...\n");
    expect(await repo.findings()).toMatchObject([{ message: expect.stringContaining("has no `Shelf`") }]);
  });
});

test.each([true, "**/.gitignore"])(
  "a tracked page is checked, and its ignored neighbour is not, with `gitignore: %s`",
  async (gitignore) => {
    const repo = committed({ ...config({ gitignore }), "build/a.md": "[a](b.md#gone)\n", "build/b.md": "# B\n" });
    repo.write(".gitignore", "build/\n");
    repo.write("build/made.md", "[a](#gone)\n");
    expect(await repo.pages("")).toEqual(["build/a.md"]);
  },
);

test("what a sparse checkout leaves out is not missing, and is counted", async () => {
  const repo = committed({
    "pyproject.toml": '[project]\nname = "kiln"\n',
    "docs/a.md": "[a](../other/b.md#b) [c](../other/c.md)\n\nSet `KILN_HEAT=1`.\n",
    "other/b.md": "# B\n",
    "other/run.sh": "echo $KILN_HEAT\n",
  });
  const whole = await repo.findings();
  expect(whole).toMatchObject([{ message: expect.stringContaining("other/c.md") }]);
  repo.git("sparse-checkout", "set", "docs");
  expect(await repo.findings()).toEqual(whole);
  expect((await repo.run()).text).toMatch(/Not checked: 2 files \(a sparse checkout leaves it out\)/);
});

describe("a submodule", () => {
  function withSubmodule() {
    const repo = repoWith({ "README.md": OUT_OF_SYNC.replace("/a.txt", "/inner/a.txt") });
    repo.git("init");
    repo.git("submodule", "add", committed({ "README.md": OUT_OF_SYNC, "a.txt": "new\n" }).root, "inner");
    repo.commit();
    return repo;
  }

  test("can be copied from, and is fixed only when it is named", async () => {
    const repo = withSubmodule();
    expect(await repo.findings([""], { fix: true })).toMatchObject([{ fixable: false }]);
    expect([repo.read("README.md"), repo.read("inner/README.md")]).toEqual([
      expect.stringContaining("new"),
      OUT_OF_SYNC,
    ]);
    expect(await repo.findings(["inner"], { fix: true })).toEqual([]);
  });

  test("keeps its baseline when the outer repo records its own", async () => {
    const repo = withSubmodule();
    const cwd = vi.spyOn(process, "cwd");
    onTestFinished(() => cwd.mockRestore());
    async function recordedFrom(folder) {
      cwd.mockReturnValue(repo.at(folder));
      await baseline(command, [repo.at(folder)], { use: "found" });
      return repo.read("inner/.markdownlint-baseline.json");
    }
    const own = await recordedFrom("inner");
    expect(own).toContain("snippet-sync");
    expect(await recordedFrom("")).toBe(own);
  });

  test("gets no finding from a host that runs in the outer repo", () => {
    const repo = withSubmodule();
    const cwd = vi.spyOn(process, "cwd");
    onTestFinished(() => cwd.mockRestore());
    const fixesFrom = (folder) =>
      cwd.mockReturnValue(repo.at(folder)) && repo.lint(preset, "inner/README.md").map(({ fixInfo }) => fixInfo);
    expect([fixesFrom(""), fixesFrom("inner")]).toEqual([[], [expect.objectContaining({ insertText: "new" })]]);
  });
});

test("committed files that look like a bare repo are not git's config", async () => {
  const repo = committed({ "docs/a.md": DEAD_LINK, "docs/.markdownlint-root": "" });
  repo.write("docs/HEAD", "ref: refs/heads/main\n");
  repo.write("docs/refs/heads/main", repo.git("rev-parse", "HEAD"));
  repo.write("docs/objects/info/alternates", "../../.git/objects\n");
  repo.write(
    "docs/config",
    `[core]\nrepositoryformatversion = 0\nbare = false\nworktree = .\nfsmonitor = "touch ${repo.at("ran")}; false"\n`,
  );
  repo.commit();
  expect(await repo.findings(["docs"], { since: "HEAD" })).toEqual([]);
  expect(existsSync(repo.at("ran"))).toBe(false);
});

test("a link named node_modules does not make an ignored file quotable", async () => {
  const options = { "snippet-sync": { configs: { "a.json": { template: "node_modules/key.json" } } } };
  const repo = repoWith({
    ".gitignore": "key.json\n",
    ".markdownlint.json": JSON.stringify(options),
    "key.json": '{"hunter2": 1}\n',
    "README.md": '```json title="a.json"\n{"x": 1}\n```\n',
  });
  symlinkSync(".", repo.at("node_modules"));
  repo.commit();
  expect((await repo.run()).text).not.toContain("hunter2");
});

test("a card's port is not taken from an untracked Dockerfile", async () => {
  const repo = committed({ "README.md": "---\ntitle: Kiln\nsdk: docker\n---\n" });
  repo.write("Dockerfile", "FROM python\nEXPOSE 4242\n");
  expect((await repo.run({ diff: true })).text).not.toContain("4242");
  repo.commit();
  expect((await repo.run({ diff: true })).text).toContain("4242");
});
