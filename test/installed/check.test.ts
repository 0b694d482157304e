import { spawnSync } from "node:child_process";
import { chmodSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { createRequire } from "node:module";
import { join } from "node:path";
import Ajv from "ajv-draft-04";
import { describe, expect, onTestFinished, test } from "vitest";
import { installed, PRESET, project } from "./project.ts";

const MAZE = "envs/maze_env/README.md";
const OPTIONS = { customRules: [PRESET], globs: ["**/*.md"] };

describe("check prints what markdownlint-cli2 prints", () => {
  test.each(
    Object.entries({
      "with the config that init writes": () => {},
      "with a baseline": (repo) => repo.bin("baseline", MAZE),
      "with the style rules on, and comments in the pages": (repo) => {
        repo.configure({ default: true, "cli-usage": "warning", MD013: { line_length: 60 } });
        repo.edit("README.md", "\n", "\n<!-- markdownlint-disable install-commands -->\n\n[a][undefined]  \n");
        repo.edit(MAZE, "## Reward", "<!-- markdownlint-configure-file\npython: warning\n-->\n## Reward");
      },
      "with a folder's own config, and ignores": (repo) => {
        repo.write("envs/.markdownlint.yaml", "extends: ../.markdownlint.jsonc\npython-calls: false\n");
        repo.write(".markdownlint-cli2.jsonc", { ...OPTIONS, ignores: ["old"], noInlineConfig: true });
        for (const folder of ["old", "new"]) repo.write(`${folder}/a.md`, "<!-- markdownlint-disable -->\n[a](b.md)\n");
      },
      "with overrides": (repo) => {
        repo.remove(".markdownlint.jsonc");
        const overrides = [{ filter: ["envs/**"], combine: "merge", config: { "repo-paths": false } }];
        repo.write(".markdownlint-cli2.jsonc", { ...OPTIONS, config: { extends: `${PRESET}/config` }, overrides });
      },
      "with `gitignore` as a glob": (repo) => {
        repo.write(".markdownlint-cli2.jsonc", { ...OPTIONS, gitignore: "**/.docsignore" });
        repo.write(".gitignore", "built/\n");
        repo.write(".docsignore", "drafts/\n*.old.md\n");
        repo.write("notes/.docsignore", "!kept.old.md\n");
        for (const path of ["built/a", "drafts/a", "a.old", "notes/kept.old"]) repo.write(`${path}.md`, "[a](#b)\n");
      },
      "with a subfolder's ignores, and a filter that names a folder": (repo) => {
        const overrides = [{ filter: ["drafts"], combine: "replace", config: { default: false } }];
        repo.write("notes/.markdownlint-cli2.jsonc", {
          ignores: ["drafts", "old/**"],
          config: { default: false, "local-links": true },
          overrides,
        });
        for (const folder of ["drafts", "old"]) repo.write(`notes/${folder}/a.md`, "[a](#b)\n");
      },
      "with options in pyproject.toml": (repo) => {
        repo.remove(".markdownlint-cli2.jsonc");
        const table = `[tool.markdownlint-cli2]\ncustomRules = ["${PRESET}"]\nglobs = ["envs/**/*.md"]\n`;
        repo.write("pyproject.toml", `${repo.read("pyproject.toml")}\n${table}`);
        const flags = ["--config", "pyproject.toml", "--configPointer", "/tool/markdownlint-cli2"];
        expect(repo.bin("check", ...flags.slice(0, 2))).toEqual(repo.bin("check", ...flags));
        return { flags };
      },
      "with rules that a config imports": (repo) => {
        repo.remove(".markdownlint-cli2.jsonc");
        repo.write(
          ".markdownlint-cli2.mjs",
          `import { localLinks } from "markdownlint-rule-doc-structure";
          export default { globs: ["*.md"], customRules: [localLinks.withDefaults({ exclude: ["x"] })] };`,
        );
        return { own: ["--trust"] };
      },
      "with a wrong option, and pages as Windows saves them": (repo) => {
        repo.configure({ "env-vars": { exlude: [] } });
        repo.write(MAZE, `\uFEFF${repo.read(MAZE).replaceAll("\n", "\r\n")}`);
        writeFileSync(repo.at("latin.md"), Buffer.from("caf\xe9\n", "latin1"));
      },
    }),
  )("%s", (_, arrange) => {
    const repo = project();
    const { flags = [], own = [] } = arrange(repo) ?? {};
    const { status, stderr } = repo.cli2(...flags);
    expect(stderr).toContain(" error ");
    expect(repo.bin("check", ...flags, ...own)).toMatchObject({ status, stderr });
  });
});

test("without a config, or with one for the style rules, check uses the preset", () => {
  const repo = project();
  const { stderr } = repo.cli2();
  repo.remove(".markdownlint-cli2.jsonc", ".markdownlint.jsonc");
  const before = readdirSync(repo.folder);
  const stdout = expect.stringMatching(/^Not checked: 1 file \(git cannot be run\): .git\nSummary: /);
  expect(repo.bin("check")).toMatchObject({ status: 1, stderr, stdout });
  expect(readdirSync(repo.folder)).toEqual(before);
  repo.write(".markdownlint.json", { default: true, MD013: false });
  expect(repo.bin("check").stderr).toBe(stderr);
  repo.write(".markdownlint.json", { "cli-usage": false });
  expect(repo.bin("check").stderr).toBe(stderr.replace(/.* cli-usage .*\n/g, ""));
});

test("--no-config runs none of the repo's code", () => {
  const repo = project();
  repo.remove(".markdownlint-cli2.jsonc");
  repo.write(".markdownlint-cli2.cjs", 'throw new Error("ran");');
  expect(repo.bin("check", "--trust")).toMatchObject({ status: 2, stderr: expect.stringContaining("ran") });
  expect(repo.bin("check", "--trust", "--no-config").status).toBe(1);
});

test("paths and --rule narrow the run", () => {
  const repo = project();
  const found = (...args) =>
    JSON.parse(repo.bin("check", "--format=json", ...args).stdout).map(({ path, rule }) => `${path} ${rule}`);
  expect(found("--rule", "local-links", "--rule", "repo-paths")).toEqual([
    `${MAZE} repo-paths`,
    "README.md local-links",
  ]);
  for (const paths of [["envs"], [MAZE], ["envs/**/*.md"], [".", "!README.md"]]) {
    expect(found("--rule", "doc-structure", "--rule", "repo-paths", ...paths)).toEqual([`${MAZE} repo-paths`]);
  }
});

test("--fix keeps a BOM and CRLF, and a fix of several lines is one finding", () => {
  const repo = project("clean");
  const page = (lines) => `\uFEFF${["<!-- snippet: file a.txt -->", "```text", ...lines, "```", ""].join("\r\n")}`;
  repo.write("a.txt", "one\nsame\ntwo\n");
  repo.write("a.md", page(["1", "same", "2"]));
  expect(repo.bin("check").stderr.trim().split("\n")).toHaveLength(1);
  expect(repo.bin("check", "--fix")).toMatchObject({ status: 0, stdout: expect.stringContaining("Fixed: 1 file\n") });
  expect(repo.read("a.md")).toBe(page(["one", "same", "two"]));
});

describe("formats", () => {
  function withOddPage() {
    const repo = project("clean");
    repo.write("a,b: 100%.md", "[a](gone%257B.md)\n\n[b](\u009b2J.md)\n\n[c](%7B0%7D%5Bx%5D.md)\n");
    return repo;
  }

  test("pretty marks the token, gathers one cause, and ends with counts and the next step", () => {
    const repo = project("clean");
    for (const name of ["a", "b"]) repo.write(`${name}.md`, "```python\nfrom arena import Gone\n```\n");
    const { stdout } = repo.bin("check", "--format", "pretty");
    expect(stdout).toMatch(/^error python-imports .*\n {2}a.md:2:19\n {2}│ from arena import Gone\n {2}│ {19}\^{4}\n/);
    expect(stdout).toMatch(
      /and in 1 more place:\n {2}b.md:2:19 .*\n\nClaims: .*\nNot checked: .*\nSummary: .*\nNext: .*baseline/,
    );
    expect(stdout).not.toContain("\u001b");
  });

  test("github escapes what a workflow command would read", () => {
    const [first, second] = withOddPage().bin("check", "--format", "github").stdout.split("\n");
    expect(first).toMatch(/^::error file=a%2Cb%3A 100%25.md,line=1,col=5,endColumn=\d+,title=local-links::.*gone%257B/);
    expect(second).toMatch(/^::error /);
    expect(second).not.toContain("\u009b");
  });

  test("json has a record for each finding", () => {
    expect(JSON.parse(withOddPage().bin("check", "--format", "json").stdout)[0]).toEqual({
      path: "a,b: 100%.md",
      line: 1,
      column: 5,
      length: 12,
      severity: "error",
      rule: "local-links",
      message: expect.stringContaining("gone%7B"),
      fixable: false,
      fix: null,
      claim: { kind: "link to a file", basis: "form" },
      others: [],
    });
  });

  test("sarif fits its schema, and its messages hold no placeholder or link", () => {
    const schema = createRequire(import.meta.url)("@microsoft/jest-sarif/lib/schemas/sarif-2.1.0-rtm.5.json");
    const validate = new Ajv({ strict: false, validateFormats: false, unicodeRegExp: false }).compile(schema);
    const [odd, drifted] = [withOddPage(), project()].map((repo) =>
      JSON.parse(repo.bin("check", "--format", "sarif").stdout),
    );
    for (const log of [odd, drifted]) expect(validate(log), JSON.stringify(validate.errors)).toBe(true);
    expect(validate({ ...odd, runs: [{}] })).toBe(false);
    const { message, locations } = odd.runs[0].results.at(-1);
    expect(message.text).toMatch(/\{\{0\}\}.*\\\[x\\\]/);
    expect(locations[0].physicalLocation.artifactLocation.uri).toBe("a%2Cb%3A%20100%25.md");
  });
});

test("a damaged cache changes no result, and --no-cache writes none", () => {
  const repo = project();
  const fresh = repo.bin("check", "--no-cache");
  expect(() => readdirSync(repo.home)).toThrow("ENOENT");
  expect(repo.bin("check")).toEqual(fresh);
  const name = readdirSync(repo.home, { recursive: true }).find((path) => path.endsWith(".json"));
  const [file, text] = [join(repo.home, name), readFileSync(join(repo.home, name), "utf8")];
  expect(text).toContain("terminated");
  for (const damaged of [text, "", text.slice(0, text.length / 2), text.replaceAll("terminated", "tampered")]) {
    writeFileSync(file, damaged);
    expect(repo.bin("check")).toEqual(fresh);
  }
});

test.skipIf(process.platform === "win32")(
  "a page that cannot be written and a folder that cannot be read are errors, and stop nothing else",
  () => {
    const repo = project("clean");
    for (const name of ["a", "b", "c", "shut/d"]) repo.write(`${name}.md`, "[a](readme.md)\n");
    // Root may read and write anything.
    const asUser = process.getuid() === 0 ? { uid: 65534, gid: 65534 } : {};
    chmodSync(installed, 0o755);
    chmodSync(repo.folder, 0o777);
    for (const [path, mode] of Object.entries({ "a.md": 0o666, "b.md": 0o444, "c.md": 0o666, shut: 0 }))
      chmodSync(repo.at(path), mode);
    onTestFinished(() => chmodSync(repo.at("shut"), 0o755));
    const bin = join(installed, "node_modules", PRESET, "dist", "bin.js");
    const run = spawnSync(process.execPath, [bin, "check", "--fix", "--no-cache"], {
      cwd: repo.folder,
      encoding: "utf8",
      ...asUser,
    });
    expect(run).toMatchObject({ status: 1, stdout: expect.stringContaining("Fixed: 2 files") });
    expect(run.stderr).toMatch(/^b.md:1 error .*cannot be written/m);
    expect(run.stderr).toMatch(/^shut:1 error .*cannot be read/m);
  },
);
