import { readFileSync, symlinkSync } from "node:fs";
import { lint } from "markdownlint/sync";
import { describe, expect, test } from "vitest";
import { preset } from "../../preset-openenv/src/preset.ts";
import { mistyped } from "../src/check/settings-faults.ts";
import { config, DEAD_LINK, repoWith } from "./command.ts";

const KILN = { "pyproject.toml": '[project]\nname = "kiln"\n', "kiln/__init__.py": "class Oven: ...\n" };
const BLOCK = "```python\nimport os\nfrom kiln import Ovn, Shelf\n```\n";
const comment = (text) => `<!-- markdownlint-${text} -->\n`;

async function said(files) {
  const findings = await repoWith({ ...KILN, ...files }).findings();
  return findings.map(({ line, rule, message }) => `${line} ${rule} ${message}`);
}

describe("`disable-next-line` above a fence", () => {
  test.each([
    ["the rule", `${comment("disable-next-line python-imports")}${BLOCK}`],
    ["a tag", `${comment("disable-next-line API-Drift")}${BLOCK}`],
    ["no name", `${comment("disable-next-line")}${BLOCK}`],
    ["a blank line", `${comment("disable-next-line python-imports")}\n${BLOCK}`],
    [
      "front matter and CRLF",
      `---\na: 1\n---\n${comment("disable-next-line python")}${BLOCK}`.replaceAll("\n", "\r\n"),
    ],
    ["a list", `- Step\n\n${`${comment("disable-next-line python")}${BLOCK}`.replace(/^(?=.)/gm, "  ")}`],
  ])("covers the block with %s, under any host", async (_, page) => {
    const repo = repoWith({ ...KILN, "a.md": page });
    expect(await repo.findings()).toEqual([]);
    const results = lint({ files: [repo.at("a.md")], customRules: preset.rules, config: preset.config });
    expect(results[repo.at("a.md")]).toEqual([]);
  });

  test("covers no other block and no other rule", async () => {
    const page = `${comment("disable-next-line python-imports")}${BLOCK}\n${comment("disable-next-line MD040")}${BLOCK}`;
    expect(await said({ "a.md": page })).toEqual(
      Array(2).fill(expect.stringMatching(/^10 python-imports `kiln` has no/)),
    );
  });

  test("hides nothing under `noInlineConfig`", async () => {
    const files = { ...config({ noInlineConfig: true }), "a.md": `${comment("disable-next-line python")}${BLOCK}` };
    expect(await said(files)).toEqual(Array(2).fill(expect.stringMatching(/^2 python-imports line 4: /)));
  });
});

describe("`ignore`", () => {
  const page = `${BLOCK}\n[a](reports/today.md) [b](gone.md)\n`;

  test("leaves alone the names and globs that it lists, for a rule or a tag", async () => {
    const settings = { "api-drift": { ignore: ["Ovn"] }, "local-links": { ignore: ["reports/*"] } };
    expect(await said({ ".markdownlint.json": JSON.stringify(settings), "a.md": page })).toEqual([
      expect.stringContaining("`Shelf`"),
      expect.stringContaining("`gone.md`"),
    ]);
    expect(await said({ "a.md": page })).toHaveLength(4);
  });

  test("is an option of every drift rule", () => {
    const lacking = preset.rules.filter(({ tags, schema }) => tags.includes("api-drift") && !schema.properties.ignore);
    expect(lacking).toEqual([]);
  });
});

describe("a comment that hides nothing", () => {
  test.each([
    ["disable-next-line", `${comment("disable-next-line local-links")}Fine.\n`, 1],
    ["disable-line", `Fine. ${comment("disable-line local-links")}`, 1],
    ["a pair", `Fine.\n\n${comment("disable local-links")}Fine.\n${comment("enable local-links")}`, 3],
  ])("is named: %s", async (_, text, line) => {
    expect(await said({ "a.md": `${text}\n${DEAD_LINK}` })).toEqual([
      `${line} check This comment hides no finding of \`local-links\`; remove it`,
      expect.stringContaining("local-links there is no `gone.md`"),
    ]);
  });

  test.each([
    ["hides a finding", `Fine.\n\n${comment("disable doc-structure")}\n${DEAD_LINK}`],
    ["names another author's rule", `${comment("disable-next-line MD013 links no-such-rule")}Fine.\n`],
    ["names a rule that finds more under `--since`", `${comment("disable-next-line renamed-references")}Fine.\n`],
    [
      "a `restore` brings back",
      `Fine.\n\n${["disable local-links", "capture", "disable MD013", "restore"].map(comment).join("")}\n${DEAD_LINK}`,
    ],
    ["names no rule", `${comment("disable-next-line")}Fine.\n`],
    ["needs `--online`", `${comment("disable-next-line hub-references")}Fine.\n`],
    ["is an example", `\`\`\`md\n${comment("disable-next-line local-links")}\`\`\`\n`],
    ["is for the whole page", `${comment("disable-file local-links")}\n${DEAD_LINK}`],
  ])("is not one that %s", async (_, page) => {
    expect(await said({ "a.md": page })).toEqual([]);
  });

  test("is not one that a symlink to the page needs, or only its target", async () => {
    const hidden = (target) => `${comment("disable-next-line local-links")}[a](${target})\n`;
    const repo = repoWith({ "README.md": `${hidden("docs/a.md")}\n${hidden("a.md")}`, "docs/a.md": "Fine.\n" });
    symlinkSync("../README.md", repo.at("docs/index.md"));
    expect(await repo.findings()).toEqual([]);
  });
});

describe("a mistyped rule", () => {
  test("is named in a config and in a comment", async () => {
    const files = {
      ".markdownlint.json": '{\n  "python-imports": true,\n  "python-import": false\n}',
      "a.md": `${comment("disable-next-line repo_paths")}Fine.\n`,
    };
    expect(await said(files)).toEqual([
      "3 check There is no rule or tag `python-import`; did you mean `python-imports`?",
      "1 check There is no rule or tag `repo_paths`; did you mean `repo-paths`?",
    ]);
  });

  test("is none of markdownlint's own names", () => {
    const schema = new URL(
      "../../../node_modules/markdownlint/schema/markdownlint-config-schema.json",
      import.meta.url,
    );
    const names = Object.keys(JSON.parse(readFileSync(schema, "utf8")).properties);
    expect(names).toContain("links");
    expect([...names, "frontmatter-schema"].filter((name) => mistyped(name, preset, []))).toEqual([]);
  });
});

describe("pyproject.toml", () => {
  const pages = { "a.md": DEAD_LINK, "notes/b.md": DEAD_LINK };
  const severities = async (files) =>
    (await repoWith({ ...pages, ...files }).findings()).map(({ severity }) => severity);

  test("holds the settings", async () => {
    const toml =
      '[tool.markdownlint-cli2]\nignores = ["notes"]\n\n[tool.markdownlint-cli2.config]\nlocal-links = "warning"\n';
    expect(await severities({ "pyproject.toml": toml })).toEqual(["warning"]);
    expect(await severities({ "pyproject.toml": `\uFEFF${toml.replaceAll("\n", "\r\n")}` })).toEqual(["warning"]);
  });

  test("holds those of a subfolder, wherever the run starts", async () => {
    const repo = repoWith({
      ...pages,
      "notes/pyproject.toml": '[tool.markdownlint-cli2.config]\nlocal-links = "warning"\n',
    });
    expect(await repo.findings()).toMatchObject([{ severity: "error" }, { severity: "warning" }]);
    expect(await repo.findings(["notes"])).toMatchObject([{ severity: "warning" }]);
  });

  test("is named if a file beside it replaces its `config`, and only then", async () => {
    const beside = (toml) =>
      said({ ".markdownlint.json": "{}", "a.md": "Fine.\n", "pyproject.toml": `# Docs\n${toml}` });
    expect(await beside("[tool.markdownlint-cli2.config]\nlocal-links = false\n")).toEqual([
      expect.stringMatching(/^2 check This `config` has no effect/),
    ]);
    expect(await beside('[tool.markdownlint-cli2]\nignores = ["notes"]\n')).toEqual([]);
  });

  test("is passed over without the table", async () => {
    expect(await severities({ "pyproject.toml": '[tool.tasks]\nlint = "markdownlint-cli2"\n' })).toEqual([
      "error",
      "error",
    ]);
  });

  test("is refused if the table cannot be read", async () => {
    await expect(severities({ "pyproject.toml": "[tool.markdownlint-cli2]\nignores = [" })).rejects.toThrow(
      "pyproject.toml cannot be used",
    );
  });
});
