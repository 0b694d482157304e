import { symlinkSync } from "node:fs";
import { join } from "node:path";
import { scratchRepo } from "@internal/rule-kit/testing";
import { main } from "markdownlint-cli2-next";
import { describe, expect, test } from "vitest";
import rules from "../src/index.ts";

const configuring = (text) => `<!-- markdownlint-configure-file ${text} -->\n`;
const showing = (path) => `\n<!-- snippet: file ${path} -->\n\`\`\`text\nx\n\`\`\`\n`;

/** What markdownlint-cli2, with all of its config parsers, says of a page. */
async function said(files, config = {}) {
  const { root } = files.root ? files : scratchRepo(files);
  let errors = [];
  const keep = ({ results }) => {
    errors = results;
  };
  const optionsOverride = {
    customRules: rules,
    config: { default: false, "api-drift": true, "front-matter": true, ...config },
    outputFormatters: [[keep]],
  };
  await main({ directory: root, argv: ["README.md"], optionsOverride });
  return errors.map(({ errorDetail, fixInfo }) => errorDetail + (fixInfo?.insertText ?? ""));
}

describe("a page that moves the root", () => {
  test.each([
    ["JSON", (root) => configuring(`{"snippet-sync": {"root": "${root}"}}`)],
    [
      "a tag in upper case",
      (root) => configuring(`{"API-DRIFT": {"root": "${root}"}}`).replace("configure", "CONFIGURE"),
    ],
    ["JSON with escapes", (root) => configuring(`{"snippet-sync": {"\\u0072oot": "${root}"}}`)],
    ["JSONC", (root) => configuring(`{"snippet-sync": {/* */ "\\u0072oot": "${root}",},}`)],
    ["YAML", (root) => configuring(`\nsnippet-sync:\n  "\\x72oot": ${root}\n`)],
    ["a YAML alias", (root) => configuring(`\nx: &x {root: "${root}"}\nsnippet-sync: *x\n`)],
    ["TOML", (root) => configuring(`\n[snippet-sync]\nroot = "${root}"\n`)],
    ["a code block", (root) => `\`\`\`md\n${configuring(`{"snippet-sync": {"root": "${root}"}}`)}\`\`\`\n`],
    ["front matter", (root) => `---\n# ${configuring(`{"snippet-sync": {"root": "${root}"}}`)}---\n`],
    ["a second comment", (root) => configuring("{}") + configuring(`{"snippet-sync": {"root": "${root}"}}`)],
    ["a nested comment", (root) => configuring(`junk ${configuring(`{"snippet-sync": {"root": "${root}"}}`)}`)],
  ])("in %s gets one message, and reads nothing outside", async (_, comment) => {
    const outside = scratchRepo({ "key.txt": "hunter2\n" }).root;
    const messages = await said({ "README.md": comment(outside) + showing("/key.txt") });
    expect(messages.join()).not.toContain("hunter2");
    expect(messages.filter((message) => message.includes("cannot set `root`"))).toHaveLength(1);
  });

  test("inward does not escape the .gitignore above", async () => {
    const repo = scratchRepo({ ".gitignore": "private/", "private/key.txt": "hunter2\n" });
    repo.write("README.md", configuring(`{"snippet-sync": {"root": "${repo.root}/private"}}`) + showing("/key.txt"));
    expect((await said(repo)).join()).not.toContain("hunter2");
  });
});

test("a config file may move the root, also for a page that configures another rule", async () => {
  const root = scratchRepo({ "key.txt": "hunter2\n" }).root;
  const page = configuring('{"MD013": {"note": "a\\\\b"}}') + showing("/key.txt");
  expect((await said({ "README.md": page }, { "snippet-sync": { root } })).join()).toContain("hunter2");
});

test("a page cannot name a folder of dependencies", async () => {
  const folder = scratchRepo({ "safe/__init__.py": "hunter2 = 1\n" }).root;
  const page = `${configuring(`{"python": {"sitePackages": ["${folder}"]}}`)}\n\`\`\`python\nfrom safe import hunter\n\`\`\`\n`;
  expect(await said({ "README.md": page })).toEqual([expect.stringContaining("cannot set `root` or `sitePackages`")]);
});

test("a page's options cannot name an ignored file", async () => {
  const schemas = { any: { pages: ["*"], schema: "local.json" } };
  const page = `---\na: 1\n---\n${configuring(JSON.stringify({ "front-matter": { schemas } }))}`;
  const files = { "README.md": page, ".gitignore": "local.json", "local.json": '{"required": ["hunter2"]}' };
  expect((await said(files)).join()).not.toContain("hunter2");
});

const laughs = [..."bcdefghijk"].map((name, at) => `${name}: &${name} [${`*${"abcdefghij"[at]},`.repeat(9)}]`);

test.each([
  ["a huge glob", JSON.stringify({ "api-drift": { exclude: ["a".repeat(70_000)] } }), "limit of 10000 characters"],
  ["a long glob", JSON.stringify({ "api-drift": { exclude: ["a".repeat(2000)] } }), "limit of 1000 characters"],
  ["a value that holds itself", "\napi-drift: {exclude: &a [*a]}\n", "not JSON within the limit"],
  ["aliases of aliases", `\na: &a x\n${laughs.join("\n")}\napi-drift: {exclude: *k}\n`, "not JSON within the limit"],
])("%s in a page gets one message", async (_, config, message) => {
  expect(await said({ "README.md": configuring(config) })).toEqual([expect.stringContaining(message)]);
});

test("replacements that multiply a copy are stopped", async () => {
  const copies = { a: { mark: "copy of", replace: Array(40).fill({ from: "a", to: "aaa" }) } };
  const page = `<!-- copy of a.md -->\n${configuring(JSON.stringify({ "generated-copies": { copies } }))}`;
  expect(await said({ "README.md": page, "a.md": "a\n" })).toEqual([expect.stringContaining("limit of 2000000")]);
});

test("a glob that backtracks is stopped", () => {
  const path = `${"a".repeat(200)}.md`;
  const repo = scratchRepo({
    [path]: configuring(JSON.stringify({ "api-drift": { exclude: [`${"*a".repeat(12)}*b`] } })),
  });
  expect(repo.lint(rules, path).map(({ errorDetail }) => errorDetail)).toEqual([
    expect.stringContaining("takes longer to match"),
  ]);
});

test("control characters are written as escapes", async () => {
  const schemas = { "\u001b[2J\u202e": { pages: ["*"], required: ["k\n::error::"] } };
  const messages = await said({ "README.md": configuring(JSON.stringify({ "front-matter": { schemas } })) });
  expect(messages.join()).toContain("\\u001b[2J\\u202e");
  expect(messages.join()).not.toContain("\u001b");
});

test("a page that is not UTF-8 gets one message and no fix", async () => {
  const page = Buffer.from(`caf\xe9\n${showing("a.txt")}`, "latin1");
  expect(await said({ "README.md": page, "a.txt": "y\n" })).toEqual(["Not checked: it is not valid UTF-8"]);
  expect((await said({ "README.md": `\uFFFD\n${showing("a.txt")}`, "a.txt": "y\n" })).join()).toContain("a.txt");
});

test("a page that is a link to an ignored file is neither quoted nor fixed", () => {
  const repo = scratchRepo({ ".env": showing("a.txt"), "a.txt": "y\n" });
  symlinkSync(".env", join(repo.root, "README.md"));
  expect(repo.lint(rules, "README.md")).toMatchObject([
    { errorDetail: "Not checked: it is a link to a file that git does not track", fixInfo: null },
  ]);
});

test("a page that is a link out of the repo is neither quoted nor fixed", () => {
  const outside = scratchRepo({ "notes.md": showing("a.txt") }).root;
  const repo = scratchRepo({ "a.txt": "y\n" });
  symlinkSync(join(outside, "notes.md"), join(repo.root, "README.md"));
  expect(repo.lint(rules, "README.md")).toMatchObject([
    { errorDetail: "Not checked: it is outside what may be read", fixInfo: null },
  ]);
});
