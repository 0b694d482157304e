import { existsSync, symlinkSync } from "node:fs";
import { scratchRepo } from "@internal/rule-kit/testing";
import { expect, onTestFinished, test, vi } from "vitest";
import { preset } from "../../preset-openenv/src/preset.ts";
import { baseline } from "../src/baseline.ts";
import { explain } from "../src/explain.ts";
import { config, DEAD_LINK, OUT_OF_SYNC, repoWith } from "./command.ts";

const PRESET = preset.name;
const marking = (exported) =>
  `require("node:fs").writeFileSync(__dirname + "/ran", "");\nmodule.exports = ${exported};\n`;
const refusalOf = (name) => new RegExp(`${name} is refused: .*--trust`);
const outside = () => scratchRepo({ "a.txt": "hunter2\n", "base.json": "{}" }).root;

test.each([
  ["docs/.markdownlint.cjs", { "docs/.markdownlint.cjs": marking("{}") }],
  ["docs/base.cjs", { ".markdownlint.json": '{"extends": "./docs/base.cjs"}', "docs/base.cjs": marking("{}") }],
  [
    ".markdownlint-cli2.jsonc",
    { ...config({ customRules: [PRESET, "./docs/rule.cjs"] }), "docs/rule.cjs": marking("[]") },
  ],
])("the code behind %s is run only with --trust", async (refused, files) => {
  const repo = repoWith({ ...files, "docs/a.md": DEAD_LINK });
  await expect(repo.run()).rejects.toThrow(refusalOf(refused));
  expect(existsSync(repo.at("docs/ran"))).toBe(false);
  expect((await repo.run({ trust: true })).status).toBe(1);
  expect(existsSync(repo.at("docs/ran"))).toBe(true);
});

test.each([
  ["root", (folder) => ({ config: { "snippet-sync": { root: folder } } })],
  [
    "root in an override",
    (folder) => ({ overrides: [{ filter: ["*"], combine: "merge", config: { "api-drift": { root: folder } } }] }),
  ],
  ["sitePackages", (folder) => ({ config: { python: { sitePackages: [folder] } } })],
  ["extends", (folder) => ({ config: { extends: `${folder}/base.json` } })],
])("%s may lead outside only with --trust, also through a link", async (_, optionsFor) => {
  const [repo, folder] = [repoWith({ "a.md": OUT_OF_SYNC }), outside()];
  symlinkSync(folder, repo.at("link"));
  for (const path of [folder, repo.at("link")]) {
    repo.write(".markdownlint-cli2.jsonc", JSON.stringify(optionsFor(path)));
    await expect(repo.run()).rejects.toThrow(refusalOf(".markdownlint-cli2.jsonc"));
    expect((await repo.run({ trust: true })).status).toBe(1);
  }
});

test("`sitePackages` is followed from the root of each page", async () => {
  const repo = repoWith({
    ".markdownlint.json": '{"python": {"sitePackages": ["lib"]}}',
    "sub/.markdownlint-root": "",
    "sub/a.md": "",
  });
  symlinkSync(outside(), repo.at("sub/lib"));
  await expect(repo.run()).rejects.toThrow(refusalOf(".markdownlint.json"));
});

test("a config that is a link to a file outside is not read", async () => {
  const repo = repoWith({ "a.md": "" });
  symlinkSync(`${outside()}/base.json`, repo.at(".markdownlint.json"));
  await expect(repo.run()).rejects.toThrow(refusalOf(".markdownlint.json"));
});

test("our packages, paths inside the checkout and a config from outside it need no trust", async () => {
  const repo = repoWith({ "a.md": DEAD_LINK, "lib/x.py": "" });
  const inside = { "local-links": { root: repo.root }, python: { sitePackages: ["lib"] }, default: false };
  repo.write(".markdownlint-cli2.jsonc", JSON.stringify({ customRules: [PRESET], config: inside }));
  expect(await repo.pages("")).toEqual(["a.md"]);
  const own = scratchRepo({ "own.json": JSON.stringify({ "env-vars": { sitePackages: [outside()] } }) });
  expect((await repo.run({ use: { file: `${own.root}/own.json` } })).status).toBe(1);
});

test.each([false, true])("baseline and explain pass over a markdown-it rule (trusted: %s)", async (isTrusted) => {
  const repo = repoWith({
    ...config({ customRules: [PRESET, "./rule.cjs"], config: { extends: `${PRESET}/config`, house: true } }),
    "rule.cjs": marking('{ names: ["house"], description: "d", tags: ["t"], parser: "markdownit", function() {} }'),
    "a.md": DEAD_LINK,
  });
  const choice = { use: "found", isTrusted };
  expect(await baseline(preset, [repo.root], choice)).toEqual([expect.stringContaining("holds 1 finding")]);
  expect(await explain(preset, repo.at("a.md"), choice)).toContain("Hidden by the baseline");
  expect(existsSync(repo.at("ran"))).toBe(isTrusted);
});

test("a committed link to a folder outside the checkout is not followed", async () => {
  const repo = repoWith({ "a.md": "# A\n" });
  symlinkSync(scratchRepo({ "b.md": DEAD_LINK }).root, repo.at("docs"));
  repo.commit();
  const cwd = vi.spyOn(process, "cwd").mockReturnValue(repo.root);
  onTestFinished(() => cwd.mockRestore());
  for (const path of ["docs", "docs/b.md", "docs/*.md"])
    await expect(repo.run({}, [path])).rejects.toThrow("leads out of the checkout");
});

test("an untracked file that a config extends is not quoted", async () => {
  const repo = repoWith({ "a.md": "# A\n", ".markdownlint.json": '{"extends": "key.yaml"}' });
  repo.commit();
  repo.write("key.yaml", "password: *hunter2\n");
  await expect(repo.run()).rejects.toThrow(/key.yaml cannot be used: it does not parse$/);
});

test("options that a JavaScript config binds into our rules are not hidden by the cache", async () => {
  const repo = repoWith({ "a.md": "Use `OldThing` here.\n", "rules.cjs": "module.exports = globalThis.bound;\n" });
  repo.write(".markdownlint-cli2.jsonc", JSON.stringify({ customRules: ["./rules.cjs"] }));
  const bound = [];
  vi.stubGlobal("bound", bound);
  onTestFinished(() => vi.unstubAllGlobals());
  const rule = preset.rules.find(({ names }) => names[0] === "renamed-references");
  for (const name of ["NewThing", "OtherThing"]) {
    bound[0] = rule.withDefaults({ renames: { OldThing: name } });
    expect((await repo.run({ trust: true })).text).toContain(name);
  }
});
