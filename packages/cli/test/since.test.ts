import { mkdirSync, readFileSync, renameSync, rmSync } from "node:fs";
import { join } from "node:path";
import { outcomesOf } from "@internal/rule-kit";
import { scratchRepo } from "@internal/rule-kit/testing";
import { expect, onTestFinished, test, vi } from "vitest";
import { preset } from "../../preset-openenv/src/preset.ts";
import { check } from "../src/check.ts";
import { repoWith } from "./command.ts";

const snippet = (code) => `\`\`\`python\n${code}\n\`\`\`\n`;
const OLD_FAULT = snippet("from loom import Shuttle");

function committed(files = {}) {
  const repo = scratchRepo({
    "pyproject.toml": '[project]\nname = "loom"\n',
    "loom/__init__.py": "class Warp: ...\ndef weave(rows): ...\n",
    "docs/guide.md": `# Guide\n\nSome words.\n\n${OLD_FAULT}\n${snippet("from loom import weave")}`,
    ...files,
  });
  repo.commit();
  const at = (path) => join(repo.root, path);
  async function since(ref = "HEAD", flags = {}) {
    const { stdout } = await check(preset, [repo.root], { use: "none" }, { since: ref, format: "json", ...flags });
    return JSON.parse(stdout.join("\n")).map(({ path, line }) => `${path.split("/").at(-1)}:${line}`);
  }
  return { ...repo, at, since, read: (path) => readFileSync(at(path), "utf8") };
}

test("only what the change breaks is reported, whether it is committed or not", async () => {
  const repo = committed();
  expect(await repo.since()).toEqual([]);
  repo.write("loom/__init__.py", "class Warp: ...\n");
  repo.write("new.md", OLD_FAULT);
  const index = readFileSync(repo.at(".git/index"));
  expect(await repo.since()).toEqual(["guide.md:10", "new.md:2"]);
  expect(readFileSync(repo.at(".git/index"))).toEqual(index);
  repo.git("add", "--all");
  repo.git("commit", "--message", "Break");
  expect([await repo.since(), await repo.since("HEAD~1")]).toEqual([[], ["guide.md:10", "new.md:2"]]);
});

test("a deleted folder was there, and a new one was not", async () => {
  const repo = committed({ "notes/a.txt": "a\n", "README.md": "[a](notes/a.txt)\n\n[b](later/b.txt)\n" });
  rmSync(repo.at("notes"), { recursive: true });
  expect(await repo.since()).toEqual(["README.md:1"]);
});

test("a fault that has merely moved is not new, and a second copy is", async () => {
  const repo = committed();
  const guide = repo.read("docs/guide.md");
  repo.write("docs/guide.md", `${snippet("from loom import Shuttle, Warp")}\n${guide}`);
  expect(await repo.since()).toEqual(["guide.md:2"]);
  repo.write("docs/guide.md", `Intro.\n\n${guide.replace("Shuttle", "Warp, Shuttle")}`);
  mkdirSync(repo.at("manual"));
  renameSync(repo.at("docs/guide.md"), repo.at("manual/start.md"));
  expect(await repo.since()).toEqual([]);
  repo.write("manual/start.md", guide.replace(OLD_FAULT, ""));
  repo.write("other.md", OLD_FAULT);
  expect(await repo.since()).toEqual([]);
});

test("--fix mends only the new damage", async () => {
  const copy = (file, text) => `<!-- snippet: file ${file} -->\n\`\`\`text\n${text}\n\`\`\`\n\n`;
  const repo = committed({ "a.txt": "a\n", "b.txt": "b\n", "README.md": copy("a.txt", "stale") + copy("b.txt", "b") });
  repo.write("b.txt", "c\n");
  expect(await repo.since("HEAD", { fix: true })).toEqual([]);
  expect(repo.read("README.md")).toBe(copy("a.txt", "stale") + copy("b.txt", "c"));
});

test("an unknown revision, a shallow clone, no checkout and no git each get advice", async () => {
  const repo = committed();
  for (const ref of ["nowhere", "--output=x"])
    await expect(repo.since(ref)).rejects.toThrow(/knows no revision.*git fetch/);
  repo.write(".git/shallow", repo.git("rev-parse", "HEAD"));
  await expect(repo.since("HEAD~1")).rejects.toThrow("fetch-depth: 0");
  const plain = scratchRepo({ "a.md": "" }).root;
  await expect(check(preset, [plain], { use: "none" }, { since: "HEAD" })).rejects.toThrow("needs a git checkout");
  vi.stubEnv("PATH", plain);
  onTestFinished(() => vi.unstubAllEnvs());
  await expect(repo.since()).rejects.toThrow("needs git");
});

const CACHED = {
  "pyproject.toml": '[project]\nname = "kiln"\n',
  "kiln/__init__.py": "",
  "kiln/oven.py": "def fire_pots(pots, hours):\n    return sorted(pots)[:hours]\n",
  "kiln/glaze.py": "def dip_pots(pots):\n    return [pot.upper() for pot in pots]\n",
  "oven.md": "```python\nfrom kiln.oven import fire_pots, Gone\n```\n",
  "prose.md": "Call `fire_pots` first. It is `kiln.oven.fire_pots`.\n",
  "glaze.md": "```python\nfrom kiln.glaze import dip_pots, Lost\n```\n",
};

test("with a cache, only the pages that a change reaches are linted, and the earlier tree is not", async () => {
  const repo = repoWith(CACHED);
  repo.commit();
  const linted = async () => {
    const outcomes = await outcomesOf(() => repo.run({ since: "HEAD" }));
    return outcomes.flatMap(({ rule, path }) => (rule === "python-imports" ? path : []));
  };
  await linted();
  for (const added of ["def one(): ...\n", "def two(): ...\n"]) {
    repo.write("kiln/glaze.py", CACHED["kiln/glaze.py"] + added);
    expect(await linted()).toEqual(["glaze.md"]);
  }
});

test("over a series of changes, a cached run gives what an uncached one does", async () => {
  const repo = repoWith(CACHED);
  repo.commit();
  const oven = CACHED["kiln/oven.py"];
  const counts = [];
  for (const source of [oven, oven.replace("fire_", "bake_"), oven, oven.replace("fire_", "burn_"), "", oven]) {
    repo.write("kiln/oven.py", source);
    const cached = await repo.findings([""], { since: "HEAD" });
    expect(cached).toEqual(await repo.findings([""], { since: "HEAD", "no-cache": true }));
    expect(await repo.findings()).toEqual(await repo.findings([""], { "no-cache": true }));
    counts.push(cached.length);
  }
  expect(counts).toEqual([0, 3, 0, 3, 2, 0]);
});

test("a renamed heading is named, and its link mended, after a plain check has filled the cache", async () => {
  const guide = (heading) => `# Guide\n\n## ${heading}\n\nFirst install the thing, and then run it with care.\n`;
  const repo = repoWith({ "guide.md": guide("Setup"), "link.md": "[a](guide.md#setup)\n" });
  repo.commit();
  repo.write("guide.md", guide("Installing"));
  const plain = await repo.findings();
  expect(await repo.findings([""], { since: "HEAD" })).toMatchObject([
    { message: expect.stringContaining("was renamed to `#installing`"), fix: "safe" },
  ]);
  expect(await repo.findings()).toEqual(plain);
});

test("what a change removes is reported although the changed files keep its words", async () => {
  const serve = "serve:\n\tcd docs && ls docs docs\n";
  const repo = repoWith({
    ...CACHED,
    "kiln/__init__.py": "from .glaze import *\n",
    Makefile: `docs:\n\ttrue\n${serve}`,
    "recipes/2024": "a\n",
    "recipes/2025": "b\n",
    "prose.md": "See `recipes/2024`.\n\nRun `make docs`.\n\nUse `kiln.dip_pots`.\n",
  });
  repo.commit();
  repo.write("Makefile", serve);
  repo.write("kiln/__init__.py", "");
  rmSync(repo.at("recipes/2024"));
  expect(await repo.findings(["prose.md"])).toEqual([]);
  const findings = await repo.findings(["prose.md"], { since: "HEAD" });
  expect(findings.map(({ rule }) => rule)).toEqual(["repo-paths", "task-commands", "python-imports"]);
});

test("an included file is checked for as long as a page shows it as current, from the cache too", async () => {
  const repo = repoWith({
    "loom/__init__.py": "def weave(rows): ...\n",
    "snippets/first.py": "from loom import weave, Shuttle\n",
    "guide.rst": "Words.\n",
  });
  const include = ".. literalinclude:: snippets/first.py\n";
  const columns = async (flags) => (await repo.findings([""], flags)).map(({ column }) => column);
  expect(await columns()).toEqual([]);
  repo.write("guide.rst", `Before:\n\n${include}`);
  expect(await columns()).toEqual([]);
  repo.commit();
  repo.write("guide.rst", include);
  expect([await repo.pages(""), await columns({ since: "HEAD" })]).toEqual([["snippets/first.py"], [25]]);
  repo.commit();
  expect(await columns({ since: "HEAD" })).toEqual([]);
  repo.write("loom/__init__.py", "");
  expect(await columns({ since: "HEAD" })).toEqual([18]);
});
