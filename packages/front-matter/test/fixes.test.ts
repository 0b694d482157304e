import { parseYaml } from "@internal/rule-kit";
import { hosts, scratchRepo } from "@internal/rule-kit/testing";
import fc from "fast-check";
import { applyFixes } from "markdownlint";
import { applyFixes as applyOldFixes } from "markdownlint-oldest";
import { describe, expect, test } from "vitest";
import rules from "../src/index.ts";
import { colourName } from "../src/space/colours.ts";

const entry = {
  pages: ["README.md"],
  required: ["title", "colorFrom", "sdk", "app_port", "tags"],
  values: { sdk: "docker", tags: ["game"] },
};
const config = { "front-matter": { schemas: { "space-card": entry } } };

// Each row is one key in its several spellings. Every word that starts with `kept` must survive a fix.
const SPELLINGS = [
  ["title: keptTitle # keptNote", "Title: keptTitle", "title: >\n  keptTitle\n  keptMore", "title: |+\n  keptTitle\n"],
  ["colorFrom: '#f00' # keptWhy", "colorfrom: grey", "colorFrom: #00f keptWords", "colorFrom: keptColour"],
  ["sdk: Docker", "SDK: docker", "sdk: keptSdk"],
  ['app_port: "8000"', "appPort: '8000' # keptPort", "app_port: 1"],
  ["tags: keptTag", "Tags:\n  - keptTag # keptItem\n  - 7", "tags: [keptTag, 7]", "tags: [\n  keptTag,\n  ]", "tags:"],
  ["python_version: 3.10", "pythonVersion: 3.10"],
  ["pinned: no", "# keptComment"],
  ["custom_headers:\n  Cross-Origin-Opener-Policy: Same-Origin"],
];
const BODIES = [
  "\n# Go\n\nkeptText, long enough to be hit by a stray edit.\n",
  "\n# Go\n\nkeptText.\n\n---\n\npinned: no\n",
];

const keys = fc
  .shuffledSubarray(SPELLINGS)
  .chain((rows) => fc.tuple(...rows.map((row) => fc.constantFrom(...row))))
  .map((lines) => lines.map((line) => `${line}\n`).join(""));
const frontMatter = fc.oneof(
  { weight: 4, arbitrary: keys.map((text) => `---\n${text}---\n`) },
  keys.map((text) => `\n---\nlicense: mit\n${text}---\n`),
  keys.map((text) => `---\nlicense: mit\n${text}`),
  keys.map((text) => `license: mit\nheader: mini\n${text}---\n`),
  fc.constant(""),
);

describe.each([
  ["newest", hosts.newest, applyFixes],
  ["oldest", hosts.oldest, applyOldFixes],
])("on the %s host", (_name, host, apply) => {
  const fixer = () => {
    const repo = scratchRepo({ Dockerfile: "EXPOSE 8000\n" });
    return (text) => apply(text, repo.lint(rules, "README.md", { config, host, text }));
  };

  test("a fix keeps the body, the line ends and every word, and a second one changes nothing", () => {
    const fix = fixer();
    const property = fc.property(frontMatter, fc.constantFrom(...BODIES), fc.boolean(), (top, body, crlf) => {
      const save = (text) => (crlf ? text.replaceAll("\n", "\r\n") : text);
      const fixed = fix(save(top + body));
      expect(fixed.slice(-save(body).length)).toBe(save(body));
      expect(save(fixed.replaceAll("\r", ""))).toBe(fixed);
      expect(fixed.match(/kept\w+/g)).toEqual((top + body).match(/kept\w+/g));
      expect(parseYaml(fixed.slice(0, -save(body).length).replace(/^---\r?$/gm, "")).fault).toBeUndefined();
      expect(fix(fixed)).toBe(fixed);
    });
    fc.assert(property, { seed: 7, numRuns: 120 });
  });

  test("any heading becomes the title as text", () => {
    const fix = fixer();
    for (const title of ["no", "1.10", "a: b", "--- x", "{a}x{ b }", "@home", 'it\'s "so" #1', "null", "潮汐"]) {
      const [, yaml] = fix(`# ${title}\n`).split(/^---$/m);
      expect(parseYaml(yaml).value.title).toBe(title.includes("{a}") ? undefined : title);
    }
  });

  test("a page that is front matter alone, with no final newline, is linted", () => {
    const errors = scratchRepo().lint(rules, "README.md", { host, text: "---\nsdk: none\n---" });
    expect(errors.map(({ errorDetail }) => errorDetail)).toEqual([expect.stringContaining("`sdk` must be one of")]);
  });
});

test("one fix mends a key and its value on the newest host, and the oldest names the line and edits nothing", () => {
  const text = "---\nsdk: static\ncolorfrom: 'GREY'\n---\n\nA body line that is longer than any in the card.\n";
  const repo = scratchRepo({ "README.md": text });
  expect(applyFixes(text, repo.lint(rules, "README.md"))).toBe(text.replace("colorfrom: 'GREY'", "colorFrom: gray"));
  const errors = repo.lint(rules, "README.md", { host: hosts.oldest });
  expect(errors.map(({ lineNumber, errorDetail, fixInfo }) => [lineNumber, errorDetail.slice(0, 7), fixInfo])).toEqual([
    [6, "line 3:", null],
    [6, "line 3:", null],
  ]);
});

test("space after the opening fence hides a card from the Hub, and no other block", () => {
  const repo = scratchRepo({ "README.md": "--- \nsdk: static\n--- \n", "page.md": "--- \ntitle: Go\n---\n" });
  expect(applyFixes("--- \nsdk: static\n--- \n", repo.lint(rules, "README.md"))).toBe("---\nsdk: static\n--- \n");
  expect(repo.lint(rules, "page.md")).toEqual([]);
});

test.each([
  ["red", ["#f00", "#8B0000", "#dc143c"]],
  ["yellow", ["#FFD700", "#f59e0b"]],
  ["green", ["#0f0", "#006400", "#25D366"]],
  ["blue", ["#000080", "#87CEEB", "#1B2845", "#0084FFcc"]],
  ["indigo", ["#4f46e5", "#4B0082"]],
  ["purple", ["#9333ea", "#f0f"]],
  ["pink", ["#FF69B4", "#db2777"]],
  ["gray", ["#000", "#fff", "#6b7280", "Grey"]],
  [undefined, ["orange", "#12345", "#ggg"]],
])("the name for these colours is %s", (name, colours) => {
  expect(colours.map(colourName)).toEqual(colours.map(() => name));
});
