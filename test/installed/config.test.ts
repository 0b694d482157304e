import { readFileSync } from "node:fs";
import { join } from "node:path";
import { Ajv } from "ajv";
import { beforeAll, describe, expect, test } from "vitest";
import { root } from "../../scripts/set-up.mjs";
import { brief, HOSTS, installed, PRESET, project } from "./project.ts";

const ruleOf = (finding) => finding.split(" ").at(-1);

describe.each(HOSTS)("on the %s markdownlint-cli2", (host) => {
  let all = [];
  beforeAll(async () => {
    all = (await project("drifted", host).lint()).map(brief);
  });

  async function lintWith(config) {
    const repo = project("drifted", host);
    repo.configure(config);
    return (await repo.lint()).map(brief);
  }

  function without(...rules) {
    expect(all.map(ruleOf)).toEqual(expect.arrayContaining(rules));
    return all.filter((finding) => !rules.includes(ruleOf(finding)));
  }

  const drift = ["python-imports", "python-members", "python-calls", "python-async", "install-commands", "repo-paths"];

  test("one rule turns off, and the rest stay", async () => {
    expect(await lintWith({ "cli-usage": false })).toEqual(without("cli-usage"));
  });

  test("one tag turns off, and the rest stay", async () => {
    expect(await lintWith({ "api-drift": false })).toEqual(without(...drift, "cli-usage"));
  });

  test("a tag turns off, and one of its rules back on", async () => {
    expect(await lintWith({ "api-drift": false, "CLI-USAGE": true })).toEqual(without(...drift));
  });

  test("one severity changes, and the rest stay", async () => {
    const changed = all.map((finding) => finding.replace("error cli-usage", "warning cli-usage"));
    expect(changed).not.toEqual(all);
    expect(await lintWith({ "cli-usage": "warning" })).toEqual(changed);
  });

  test("one option changes, and the rule keeps the preset's others", async () => {
    const scoped = (include) => lintWith({ "neutral-wording": { severity: "warning", include } });
    expect(await scoped(["README.md"])).toEqual(all);
    expect(await scoped(["docs/**"])).toEqual(without("neutral-wording"));
  });

  test("one line turns the style rules back on", async () => {
    const found = await lintWith({ default: true });
    expect(found.map(ruleOf)).toContain("MD013");
    expect(found.filter((finding) => !ruleOf(finding).startsWith("MD"))).toEqual(all);
  });

  const options = { customRules: [PRESET], globs: ["**/*.md"] };

  test.each([
    ["yaml", `customRules: [${PRESET}]\nglobs: ["**/*.md"]\n`, `extends: ${PRESET}/config\ncli-usage: false\n`],
    [
      "mjs",
      `import rules from "${PRESET}";\nexport default { customRules: rules, globs: ["**/*.md"] };`,
      `import preset from "${PRESET}/config" with { type: "json" };\nexport default { ...preset, "cli-usage": false };`,
    ],
    [
      "cjs",
      `module.exports = { ...${JSON.stringify(options)}, customRules: require("${PRESET}") };`,
      `module.exports = { ...require("${PRESET}/config"), "cli-usage": false };`,
    ],
  ])("the two files may be .%s", (extension, optionsText, configText) => {
    const repo = project("drifted", host);
    repo.remove(".markdownlint-cli2.jsonc", ".markdownlint.jsonc");
    repo.write(`.markdownlint-cli2.${extension}`, optionsText);
    repo.write(`.markdownlint.${extension}`, configText);
    expect(printed(repo.cli2())).toEqual(without("cli-usage"));
  });

  test("a rule turns off where the config is kept in markdownlint-cli2's own file", () => {
    const repo = project("drifted", host);
    repo.remove(".markdownlint.jsonc");
    repo.write(
      ".markdownlint-cli2.jsonc",
      JSON.stringify({ ...options, config: { extends: `${PRESET}/config`, "cli-usage": false } }),
    );
    expect(printed(repo.cli2())).toEqual(without("cli-usage"));
  });
});

const printed = ({ stderr }) =>
  stderr
    .trim()
    .split("\n")
    .map((line) => line.replace(/^([^:]+:\d+)(?::\d+)? (\S+ \S+).*/, "$1 $2"));

describe("other hosts give what markdownlint-cli2 gives", () => {
  test("markdownlint-cli", async () => {
    const repo = project("drifted", "oldest");
    const cli = join(root, "node_modules", "markdownlint-cli", "markdownlint.js");
    const run = repo.node(cli, "--rules", PRESET, "**/*.md");
    expect(printed(run).sort()).toEqual((await repo.lint()).map(brief).sort());
    expect(run.status).toBe(1);
  });

  test.each(["sync", "promise"])("the library's %s API", async (api) => {
    const repo = project();
    repo.write(
      "lint.mjs",
      `import { lint, readConfig } from "markdownlint/${api}";
      import customRules from "${PRESET}";
      const config = await readConfig(".markdownlint.jsonc");
      console.log(JSON.stringify(await lint({ files: ["README.md", "envs/maze_env/README.md"], customRules, config })));`,
    );
    const results = Object.entries(JSON.parse(repo.node("lint.mjs").stdout));
    const found = results.flatMap(([fileName, errors]) => errors.map((error) => brief({ fileName, ...error })));
    expect(found.sort()).toEqual((await repo.lint()).map(brief).sort());
  });
});

describe("the JSON Schema", () => {
  const read = (name) => JSON.parse(readFileSync(join(installed, "node_modules", PRESET, name), "utf8"));
  const schema = read("schema.json");
  const accepts = new Ajv({ strict: false }).compile(schema);
  const [peers] = Object.keys(schema.properties["neutral-wording"].anyOf[1].properties.peers.properties);

  test.each([
    ["the preset's own config", read("config.json")],
    [
      "markdownlint's keys",
      { $schema: "a", extends: "b", default: true, MD013: { line_length: 100 }, whitespace: false },
    ],
    [
      "tags and severities",
      { wording: "warning", "api-drift": { exclude: ["a"] }, "cli-usage": { severity: "warning" } },
    ],
    ["an option that all of a tag's rules have", { "front-matter": { schemas: { environment: false } } }],
    ["the removal of an entry", { "neutral-wording": { peers: { [peers]: false } } }],
    ["part of an entry that exists", { "neutral-wording": { peers: { [peers]: {} } } }],
  ])("accepts %s", (_, config) => {
    expect(accepts(config), JSON.stringify(accepts.errors)).toBe(true);
  });

  test.each([
    ["a mistyped option", { "cli-usage": { exlude: [] } }],
    ["an option that only one of a tag's rules has", { wording: { peers: {} } }],
    ["a wrong type", { "cli-usage": { exclude: "a" } }],
    ["a wrong severity", { wording: "info" }],
    ["part of a new entry", { "neutral-wording": { peers: { clouds: {} } } }],
  ])("refuses %s", (_, config) => {
    expect(accepts(config)).toBe(false);
  });
});
