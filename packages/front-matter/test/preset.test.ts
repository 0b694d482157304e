import { scratchRepo } from "@internal/rule-kit/testing";
import { applyFixes } from "markdownlint";
import { expect, test } from "vitest";
import { frontMatterRules } from "../../preset-openenv/src/front-matter.ts";

const TEMPLATE = "src/openenv/cli/templates/openenv_env/README.md";

const card = (colour) => `---
title: Tide
emoji: 🌊
colorFrom: ${colour}
colorTo: blue
sdk: docker
app_port: 8000
base_path: /docs
tags: [openenv]
---
`;

function findings(files, path, config = {}) {
  return scratchRepo(files)
    .lint(frontMatterRules, path, { config })
    .map(({ ruleNames }) => ruleNames[0]);
}

test.each([
  ["envs/tide_env/README.md", {}, ["front-matter-complete"]],
  ["README.md", { "openenv.yaml": "" }, ["front-matter-complete"]],
  [TEMPLATE, {}, ["front-matter-complete"]],
  ["README.md", {}, []],
  ["envs/tide/README.md", {}, []],
  ["envs/tide/README.md", { "envs/reef/openenv.yaml": "" }, ["front-matter-complete"]],
  ["envs/README.md", {}, []],
  ["envs/tide_env/server/README.md", {}, []],
  ["skills/tide/SKILL.md", {}, ["front-matter-complete"]],
  ["skills/tide/evals/fixtures/bare/SKILL.md", {}, []],
  ["NOTES.md", { "openenv.yaml": "" }, []],
  [".skills/env/README.md", { ".skills/env/openenv.yaml": "" }, []],
])("%s with no card, beside %j, gives %j", (path, others, expected) => {
  expect(findings({ [path]: "# Tide\n", ...others }, path)).toEqual(expected);
});

test("only the template may keep its placeholders", () => {
  const files = { [TEMPLATE]: card("__HF_COLOR_FROM__"), "envs/tide_env/README.md": card("__HF_COLOR_FROM__") };
  expect(findings(files, TEMPLATE)).toEqual([]);
  expect(findings(files, "envs/tide_env/README.md")).toEqual(["front-matter-valid"]);
});

test("a user can change one field of the entry and keep the rest", () => {
  const config = { "front-matter": { schemas: { environment: { required: ["license"] } } } };
  const found = findings({ "envs/tide_env/README.md": card("teal") }, "envs/tide_env/README.md", config);
  expect(found.sort()).toEqual(["front-matter-complete", "front-matter-valid"]);
});

test.each([
  ["port: 8004\n", "app_port: 8004\n"],
  ["port: 8000\n", ""],
])("with %j in the manifest, a new card has %j", (manifest, port) => {
  const repo = scratchRepo({ "README.md": "# Tide\n", "openenv.yaml": manifest, "server/Dockerfile": "EXPOSE 8004\n" });
  expect(applyFixes("# Tide\n", repo.lint(frontMatterRules, "README.md"))).toBe(
    `---\ntitle: Tide\nsdk: docker\n${port}base_path: /web\ntags:\n  - openenv\n---\n\n# Tide\n`,
  );
});
