import { spawnSync } from "node:child_process";
import { readFileSync, symlinkSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { scratchRepo } from "@internal/rule-kit/testing";
import { expect, test } from "vitest";
import { structureRules } from "../src/structure.ts";

const [README, COPY] = ["envs/go_env/README.md", "docs/source/environments/go.md"];
const ASSETS = "https://raw.githubusercontent.com/huggingface/OpenEnv/main/envs/go_env/assets/";

const body = (assets, reward) => `# Go Environment\n\n<img src="${assets}go.png">\n\n## Quick Start\n\n## ${reward}\n`;
const environment = (reward) => ({
  [README]: `---\ntitle: Go\n---\n\n${body("assets/", reward)}`,
  [COPY]: `<!-- openenv-source: go_env -->\n${body(ASSETS, reward)}`,
  "envs/go_env/assets/go.png": "",
  "docs/source/_toctree.yml": "- local: environments/go\n  title: Go\n",
});

test("an environment's fault is reported in its README and not again in the copy", () => {
  const { lint } = scratchRepo(environment("Reward Structure"));
  expect(lint(structureRules, README).map(({ errorDetail }) => errorDetail)).toEqual([
    "pages of this kind call this section `Reward`, not `Reward Structure`",
  ]);
  expect(lint(structureRules, COPY)).toEqual([]);
});

test("one run of fixes by `npm start` brings a copy up to its fixed source", () => {
  const { root } = scratchRepo(environment("Reward Structure"));
  spawnSync(process.execPath, [
    fileURLToPath(new URL("../../../scripts/start.mjs", import.meta.url)),
    root,
    "--fix",
    "--unsafe-fixes",
  ]);
  expect(readFileSync(join(root, COPY), "utf8")).toBe(environment("Reward")[COPY]);
});

test.each([
  ["docs/b.md", 1],
  ["tests/expected.md", 0],
  ["src/prompts/b.md", 0],
  ["docs/blog/b.md", 0],
  ["docs/_template.md", 0],
  ["specs/b.md", 0],
  ["RELEASE.md", 0],
  ["docs/proposals/b.md", 0],
  ["docs/templates/b.md", 0],
  ["docs/versioned_docs/version-1.2/b.md", 0],
  [".claude/skills/go/SKILL.md", 0],
])("a passage that is also in %s gives %i findings", (other, count) => {
  const passage = `${Array.from({ length: 90 }, (_, index) => `word${index}`).join(" ")}\n`;
  const { lint } = scratchRepo({ "envs/go_env/openenv.yaml": "", "docs/a.md": passage, [other]: passage });
  expect(lint(structureRules, "docs/a.md")).toHaveLength(count);
});

const rulesOf = (errors) => errors.map(({ ruleNames }) => ruleNames[0]);
const PASSAGE = Array.from({ length: 90 }, (_, index) => `word${index}`).join(" ");
const AGAINST_POLICY = {
  "mkdocs.yml": "docs_dir: envs\nnav:\n  - Tides: maze/README.md\n",
  "envs/maze/README.md": `# Labyrinth\n\n${PASSAGE}\n`,
  "README.md": PASSAGE,
};
const POLICY_RULES = ["nav-titles", "repeated-blocks", "section-layout"];

test.each([
  ["another shape", {}, {}, []],
  ["OpenEnv's shape", { "envs/maze/openenv.yaml": "" }, {}, POLICY_RULES],
  ["another shape, with a severity", {}, { "repeated-blocks": { severity: "warning" } }, []],
  ["another shape, with an option", {}, { "repeated-blocks": { minWords: 50 } }, ["repeated-blocks"]],
  ["another shape, with an option for the tag", {}, { "doc-structure": { exclude: [] } }, POLICY_RULES],
])("house policy in a repo of %s", (_, files, config, expected) => {
  const { lint } = scratchRepo({ ...AGAINST_POLICY, ...files });
  expect(rulesOf(lint(structureRules, "envs/maze/README.md", { config })).sort()).toEqual(expected);
});

test.each([
  ["AGENTS.md", true],
  [".agents/skills/tide/SKILL.md", true],
  [".agents/skills/tide/references/api.md", true],
  [".claude/CLAUDE.md", true],
  [".claude/commands/changelog.md", true],
  ["skills/release-notes/SKILL.md", true],
  [".github/copilot-instructions.md", true],
  ["docs/versions/latest/a.md", true],
  ["docs/blog/a.md", true],
  [".github/ISSUE_TEMPLATE/bug.md", false],
  ["tests/data/pages/broken.md", false],
  ["tests/unit/golden_files/page.md", false],
  ["pkg/testdata/page.md", false],
  ["tests/notebooks/plot.ipynb", false],
  ["docs/tests/plot.ipynb", true],
  ["tests/data/README.md", true],
  ["tests/running.md", true],
  ["docs/testing/fixtures/scopes.md", true],
  [".claude/plans/tide.md", false],
  [".venv/lib/site-packages/tide/.agents/skills/tide/SKILL.md", false],
  [".agents/skills/tide/evals/files/a.md", false],
  ["archive/AGENTS.md", false],
  ["docs/v1.2/a.md", false],
  ["docs/legacy/a.md", false],
  ["docs/design/tides.md", false],
  ["CHANGELOG.md", false],
])("whether the links of %s are checked: %s", (path, isChecked) => {
  const { lint } = scratchRepo({ [path]: "[a](gone.md)\n" });
  expect(rulesOf(lint(structureRules, path))).toEqual(isChecked ? ["local-links"] : []);
});

test("a skill in a linked folder is checked once, where it really is", () => {
  const { root, lint } = scratchRepo({
    "skills/go/SKILL.md": "[a](../../a.md) [b](gone.md)",
    "a.md": "",
    ".claude/x": "",
  });
  symlinkSync("../skills", join(root, ".claude/skills"));
  expect(lint(structureRules, "skills/go/SKILL.md")).toHaveLength(1);
  expect(lint(structureRules, ".claude/skills/go/SKILL.md")).toEqual([]);
});
