import { spawnSync } from "node:child_process";
import { readFileSync } from "node:fs";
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

test("one `npm start -- DIR --fix` brings a copy up to its fixed source", () => {
  const { root } = scratchRepo(environment("Reward Structure"));
  spawnSync(process.execPath, [fileURLToPath(new URL("../../../scripts/start.mjs", import.meta.url)), root, "--fix"]);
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
])("a passage that is also in %s gives %i findings", (other, count) => {
  const passage = `${Array.from({ length: 90 }, (_, index) => `word${index}`).join(" ")}\n`;
  const { lint } = scratchRepo({ "docs/a.md": passage, [other]: passage });
  expect(lint(structureRules, "docs/a.md")).toHaveLength(count);
});
