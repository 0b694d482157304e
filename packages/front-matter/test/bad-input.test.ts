import { limits } from "@internal/rule-kit";
import { scratchRepo } from "@internal/rule-kit/testing";
import fc from "fast-check";
import { expect, test } from "vitest";
import rules, { frontMatterValid } from "../src/index.ts";

const messages = (errors) => errors.map(({ errorDetail }) => errorDetail);
const withSchema = (schema) => ({ config: { "front-matter": { schemas: { own: { pages: ["*.md"], schema } } } } });
const PAGE = "---\ntitle: Tides\n---\n";

test.each([
  ["spacecard", "is neither built in nor a readable file"],
  ["../outside.json", "nor a readable file that git tracks"],
  ["broken.json", "cannot be parsed"],
  ["list.json", "must hold an object"],
  [{ type: "text" }, "cannot be used"],
  [{ $ref: "other.json" }, "can't resolve reference other.json"],
  [{ allOf: [{ $ref: "#" }] }, "cannot be used"],
])("the schema %j gets one message that names the cause", (schema, cause) => {
  const repo = scratchRepo({ "page.md": PAGE, "broken.json": "{", "list.json": "[]" });
  expect(messages(repo.lint([frontMatterValid], "page.md", withSchema(schema)))).toEqual([
    expect.stringContaining(cause),
  ]);
});

test("findings follow a schema file and a Dockerfile that change between two lints", () => {
  const card = "---\nsdk: docker\napp_port: 8000\n---\n";
  const repo = scratchRepo({ "README.md": card, "own.json": "{}", Dockerfile: "EXPOSE 8000\n" });
  expect(repo.lint(rules, "README.md", withSchema("own.json"))).toEqual([]);
  repo.write("own.json", '{ "required": ["title"] }');
  repo.write("Dockerfile", "EXPOSE 80\n");
  expect(messages(repo.lint(rules, "README.md", withSchema("own.json"))).sort()).toEqual([
    "`app_port` is 8000, but the port is given as 80 (Dockerfile:1)",
    "the front matter has no `title` (own.json)",
  ]);
});

test("a block past the limit is refused where a schema applies, and passed over elsewhere", () => {
  const text = `---\nsdk: none\nnotes: ${"x".repeat(limits.frontMatterCharacters)}\n---\n`;
  const repo = scratchRepo({ "README.md": text, "page.md": text });
  expect(messages(repo.lint(rules, "README.md"))).toEqual([expect.stringContaining("limit of 50000 characters")]);
  expect(repo.lint(rules, "page.md")).toEqual([]);
});

test.each([
  [`tags: ${"[".repeat(5000)}${"]".repeat(5000)}`, "nests deeper"],
  ["tags: &a [*a]", "inside the value that it names"],
  ["tags: *nowhere", "Unresolved alias"],
])("YAML that cannot be expanded gives one finding (%#)", (line, cause) => {
  const repo = scratchRepo({ "README.md": `---\nsdk: static\n${line}\n---\n` });
  expect(messages(repo.lint(rules, "README.md"))).toEqual([expect.stringContaining(cause)]);
});

test("text that is no file is checked for syntax and held to no schema", () => {
  const lint = (text) => messages(scratchRepo().lint([frontMatterValid], "stdin", { text }));
  expect(lint("---\nsdk: none\n---\n")).toEqual([]);
  expect(lint("---\nsdk: a\nsdk: b\n---\n")).toEqual([expect.stringContaining("given twice")]);
});

test("no jumble of YAML makes a rule throw or mark outside its line", () => {
  const pieces = [
    ...[
      "---\n",
      "+++\n",
      "{\n",
      "}\n",
      "...\n",
      "\n",
      "\n",
      "  ",
      "\t",
      "- ",
      "? ",
      ": ",
      "# ",
      "[",
      "]",
      "{",
      "}",
      ",",
    ],
    ...["sdk: ", "tags: ", "Tags:", "colorTo: ", "custom_headers:", "&a ", "*a", "!x ", "|", '"', "7", "🌊", "a = 1"],
  ];
  const entry = { pages: ["*.md"], required: ["sdk", "title"], values: { sdk: "docker", tags: ["game"] } };
  const config = { "front-matter": { schemas: { "space-card": entry } } };
  const repo = scratchRepo();
  const jumbles = fc.array(fc.constantFrom(...pieces), { maxLength: 12, size: "max" });
  const property = fc.property(jumbles, fc.boolean(), (parts, fenced) => {
    const text = fenced ? `---\n${parts.join("")}\n---\n` : parts.join("");
    for (const { lineNumber, errorRange } of repo.lint(rules, "README.md", { config, text })) {
      const [column, length] = errorRange ?? [1, 0];
      expect(column + length - 1).toBeLessThanOrEqual(text.split("\n")[lineNumber - 1].length);
    }
  });
  fc.assert(property, { seed: 7, numRuns: 600 });
});

test.each([
  ["a value", { properties: { title: { pattern: "^(a+)+$" } } }, `title: ${"a".repeat(60)}!`],
  ["a key", { patternProperties: { "^(a+)+$": { type: "string" } } }, `${"a".repeat(60)}b: 1`],
])("a schema's pattern that backtracks on %s is refused", (_, schema, line) => {
  const { lint } = scratchRepo({ "a.md": `---\n${line}\n---\n` });
  const config = { "front-matter": { schemas: { own: { pages: ["*"], schema } } } };
  expect(lint(rules, "a.md", { config }).at(0).errorDetail).toContain("takes longer to match than the limit");
});

test("a config file may name a schema that git ignores", () => {
  const { lint } = scratchRepo({ ".gitignore": "built/", "built/s.json": '{"required":["k"]}', "a.md": "# A\n" });
  const config = { "front-matter": { schemas: { own: { pages: ["*"], schema: "built/s.json" } } } };
  expect(lint(rules, "a.md", { config }).at(0).errorDetail).toContain("it needs `k`");
});
