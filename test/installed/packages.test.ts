import { spawnSync } from "node:child_process";
import { cpSync, readFileSync } from "node:fs";
import { createRequire } from "node:module";
import { join } from "node:path";
import { publint } from "publint";
import { describe, expect, test } from "vitest";
import { manifestOf, packages, root } from "../../scripts/set-up.mjs";
import { brief, installed, PRESET, project } from "./project.ts";

const published = packages.map(manifestOf).filter((manifest) => !manifest.private);
const load = createRequire(join(installed, "package.json"));

describe.each(published)("$name", ({ name, version }) => {
  const folder = join(installed, "node_modules", name);
  const tarball = join(installed, "tarballs", `${name}-${version}.tgz`);

  test("passes publint", async () => {
    const { messages } = await publint({ pkgDir: folder, pack: false, strict: true, level: "warning" });
    expect(messages).toEqual([]);
  });

  test("passes are-the-types-wrong", () => {
    const attw = join(root, "node_modules", "@arethetypeswrong", "cli", "dist", "index.js");
    const args = [attw, tarball, "--profile=esm-only", "--no-definitely-typed", "--entrypoints=."];
    const { status, stdout } = spawnSync(process.execPath, args, { encoding: "utf8" });
    expect(status, stdout).toBe(0);
  });

  test("has its README and licence, and types that need only markdownlint's", () => {
    expect(readFileSync(join(folder, "README.md"), "utf8")).toContain(`# ${name}\n`);
    expect(readFileSync(join(folder, "LICENSE"), "utf8")).toBe(readFileSync(join(root, "LICENSE"), "utf8"));
    const types = readFileSync(join(folder, "types", "index.d.ts"), "utf8");
    expect(types.match(/(?<=(?:from |import\(?\s?)['"])[^'"]+/g)).toEqual(["markdownlint"]);
  });

  test("gives its rules to `require`, each with a link to a page that it ships", () => {
    const rules = load(name);
    expect(rules.length).toBeGreaterThan(0);
    for (const { names, information } of rules) {
      // The link leads into the package whose copy of the kit is shared.
      expect(information.pathname).toContain("/node_modules/markdownlint-");
      for (const page of [information, join(folder, "dist", "rules", `${names[0]}.md`)])
        expect(readFileSync(page, "utf8")).toContain(`# ${names[0]}\n`);
    }
  });
});

test("the types let a user bind options, and refuse a wrong one", () => {
  const repo = project("clean");
  repo.write(
    "use.mts",
    `import rules from "${PRESET}";
    import { localLinks } from "markdownlint-rule-doc-structure";
    import type { Rule } from "markdownlint";
    export const all: Rule[] = [...rules, localLinks.withDefaults({ exclude: ["old/**"] })];
    // @ts-expect-error
    localLinks.withDefaults({ exclude: 1 });`,
  );
  const tsc = join(root, "node_modules", "typescript", "bin", "tsc");
  expect(repo.node(tsc, "--noEmit", "--strict", "--skipLibCheck", "--module", "nodenext", "use.mts")).toMatchObject({
    status: 0,
    stdout: "",
  });
});

describe.each([
  ["markdownlint-rule-api-drift", {}, "README.md:16 error python-imports"],
  ["markdownlint-rule-doc-structure", {}, "README.md:13 error local-links"],
  ["markdownlint-rule-front-matter-complete", {}, "envs/maze_env/README.md:4 error front-matter-valid"],
  [
    "markdownlint-rule-neutral-wording",
    { "neutral-wording": { peers: { trainers: { members: ["TRL", "SkyRL"] } } } },
    "README.md:32 error neutral-wording",
  ],
])("%s alone", (name, options, finding) => {
  function lintWithIt(example, config) {
    const repo = project(example);
    repo.remove(".markdownlint.jsonc");
    const on = Object.fromEntries(load(name).map(({ tags }) => [tags[0], true]));
    repo.write(".markdownlint-cli2.jsonc", {
      customRules: [name],
      globs: ["**/*.md"],
      config: { default: false, ...on, ...config },
    });
    return repo.lint();
  }

  test("is quiet on the clean example with no options", async () => {
    expect(await lintWithIt("clean", {})).toEqual([]);
  });

  test("finds its share of the drifted one", async () => {
    expect((await lintWithIt("drifted", options)).map(brief)).toContain(finding);
  });
});

const [DRIFT, STRUCTURE] = ["markdownlint-rule-api-drift", "markdownlint-rule-doc-structure"];

describe.each([
  [DRIFT, STRUCTURE, "renamed-references"],
  [STRUCTURE, DRIFT, "local-links"],
])("%s, then %s", (first, second, reporter) => {
  function repoWithBoth() {
    const repo = project("clean");
    repo.remove(".markdownlint.jsonc");
    repo.write("guide.md", "# Guide\n\nRead [the guide](notes/steps.md).\n\nSee [this](gone.md).\n");
    repo.write("notes/tasks.md", "# Tasks\n");
    const renames = { "notes/steps.md": "notes/tasks.md" };
    const config = { default: false, "local-links": true, "renamed-references": { renames } };
    repo.write(".markdownlint-cli2.jsonc", { customRules: [first, second], globs: ["guide.md"], config });
    return repo;
  }

  test("report a dead link once", () => {
    const { stderr } = repoWithBoth().cli2();
    expect(stderr.match(/(?<=^guide.md:)\d+|(?<= error )\S+/gm)).toEqual(["3", reporter, "5", "local-links"]);
  });

  test("see the repo through one workspace", () => {
    const repo = repoWithBoth();
    repo.write(
      "count.cjs",
      `const fs = require("node:fs");
      const { readdirSync } = fs;
      let listings = 0;
      fs.readdirSync = (path, ...rest) => {
        if (require("node:path").resolve(path) === process.cwd()) listings++;
        return readdirSync(path, ...rest);
      };
      const customRules = [require("${first}"), require("${second}")].flat();
      const config = JSON.parse(fs.readFileSync(".markdownlint-cli2.jsonc", "utf8")).config;
      require("markdownlint/sync").lint({ files: ["guide.md"], customRules, config });
      console.log(listings);`,
    );
    expect(repo.node("count.cjs").stdout).toBe("1\n");
  });
});

test("two installs of one package work in one process, as in an editor with two projects open", () => {
  const repo = project();
  cpSync(join(installed, "node_modules", DRIFT), repo.at("copy"), { recursive: true });
  repo.write(
    "twice.cjs",
    `for (const customRules of [require("${DRIFT}"), require("./copy/dist/index.js")]) {
      const config = { default: false, "python-imports": true };
      console.log(require("markdownlint/sync").lint({ files: ["README.md"], customRules, config })["README.md"].length);
    }`,
  );
  expect(repo.node("twice.cjs").stdout).toMatch(/^([1-9]\d*)\n\1\n$/);
});
