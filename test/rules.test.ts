import { existsSync, readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { Ajv } from "ajv";
import { describe, expect, test } from "vitest";
import config from "../packages/preset-openenv/config.json";
import preset from "../packages/preset-openenv/src/index.ts";
import { readCases } from "../packages/rule-kit/test/case-file.ts";
import { manifestOf, root } from "../scripts/set-up.mjs";

const FOLDERS_BY_TAG = {
  "api-drift": "api-drift",
  "doc-structure": "doc-structure",
  "front-matter": "front-matter",
  wording: "neutral-wording",
};

const families = await Promise.all(
  Object.entries(FOLDERS_BY_TAG).map(async ([tag, name]) => {
    const folder = join("packages", name);
    const exported = await import(join(root, folder, "src", "index.ts"));
    return { tag, folder, exported, rules: exported.default };
  }),
);
const all = families.flatMap((family) => family.rules.map((rule) => ({ ...family, rule, name: rule.names[0] })));
const namesOf = (rules) => rules.map(({ names }) => names[0]).sort();
const severityOf = (name) => config[name];

const rulesMarkedIn = (file) =>
  readCases(file).flatMap(({ files }) =>
    [...files.values()].flatMap(({ expected }) => expected.map(({ rule }) => rule)),
  );

const markedInCases = new Set(
  families.flatMap(({ folder }) => {
    const cases = join(root, folder, "test", "cases");
    const files = existsSync(cases)
      ? readdirSync(cases, { recursive: true }).filter((name) => name.endsWith(".md"))
      : [];
    return files.flatMap((name) => rulesMarkedIn(join(cases, name)));
  }),
);

test("the preset holds each rule of each package, once", () => {
  expect(all).toHaveLength(31);
  expect(namesOf(preset)).toEqual(all.map(({ name }) => name).sort());
});

test("every api-drift rule takes `sitePackages`, so that it can be set once under the tag", () => {
  const lacking = all.filter(({ tag, rule }) => tag === "api-drift" && !rule.schema.properties.sitePackages);
  expect(lacking.map(({ name }) => name)).toEqual([]);
});

describe.each(all)("$name", ({ name, rule, rules, tag, exported }) => {
  const page = join(root, "docs", "rules", `${name}.md`);

  test("is exported by name, with its package's tag", () => {
    expect(exported[name.replace(/-(.)/g, (_, letter) => letter.toUpperCase())]).toBe(rule);
    expect(exported["module.exports"]).toBe(exported.default);
    expect(rule.tags[0]).toBe(tag);
  });

  test("has a page of the common shape, and each option is on its page or a sibling's", () => {
    const text = readFileSync(page, "utf8");
    expect(text).toMatch(
      new RegExp(
        `^# ${name}\n.*\n## Example\n.*\n### Wrong.*\n### Right.*\n## Options\n.*\n## Fixes\n.*\n## Left alone\n`,
        "s",
      ),
    );
    expect(rulesMarkedIn(page)).toContain(name);
    const own = Object.keys(rule.schema.properties).filter(
      (key) => !["include", "exclude", "excludeMarked", "ignore", "roles", "root"].includes(key),
    );
    const family = rules.map(({ names }) => readFileSync(join(page, "..", `${names[0]}.md`), "utf8")).join("");
    expect(own.filter((key) => !family.includes(`\`${key}\``))).toEqual([]);
  });

  test("has cases", () => {
    expect([...markedInCases]).toContain(name);
  });

  test("has a severity in the preset", () => {
    expect(["error", "warning"]).toContain(severityOf(name));
  });

  test("has options that are described, and valid defaults alone and in the preset", () => {
    const ajv = new Ajv({ strict: false });
    const options = Object.entries(rule.schema.properties);
    expect(options.filter(([, { description }]) => !description).map(([key]) => key)).toEqual([]);
    const own = Object.fromEntries(options.map(([key, option]) => [key, option.default]));
    const bound = preset.find(({ names }) => names[0] === name).defaults;
    for (const defaults of [own, bound]) expect(ajv.validate(rule.schema, defaults), ajv.errorsText()).toBe(true);
  });
});

test("docs/rules.md is current (`npx vitest run test/rules -u` writes it)", async () => {
  const row = ({ names: [name], description }) =>
    `| [\`${name}\`](rules/${name}.md) | ${description} | ${severityOf(name)} |`;
  const sections = families.flatMap(({ tag, folder, rules }) => [
    "",
    `## ${manifestOf(folder).name}`,
    "",
    `The tag is \`${tag}\`.`,
    "",
    "| Rule | Checks that | In the preset |",
    "| --- | --- | --- |",
    ...rules.map(row),
  ]);
  const lines = [
    "# Rules",
    "",
    "<!-- Generated from the rules: npx vitest run test/rules -u -->",
    "",
    "In the preset, what is provably broken is an error and a matter of policy is a warning. Only errors fail a run. [Configuration](configuration.md) covers the options that all rules share.",
    ...sections,
  ];
  await expect(`${lines.join("\n")}\n`).toMatchFileSnapshot(join(root, "docs", "rules.md"));
});
