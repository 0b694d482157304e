import { spawnSync } from "node:child_process";
import { cpSync, existsSync, readdirSync, readFileSync } from "node:fs";
import { createRequire } from "node:module";
import { join } from "node:path";
import { fileURLToPath, pathToFileURL } from "node:url";
import { slug } from "github-slugger";
import { micromark } from "micromark";
import { publint } from "publint";
import { describe, expect, test } from "vitest";
import { readCases } from "../../packages/rule-kit/test/case-file.ts";
import { manifestOf, packages, root } from "../../scripts/set-up.mjs";
import { brief, installed, PRESET, project } from "./project.ts";

const published = packages.map(manifestOf).filter((manifest) => !manifest.private);
const load = createRequire(join(installed, "package.json"));

const htmlOf = (page) => micromark(readFileSync(page, "utf8"), { allowDangerousHtml: true });
const anchorsOf = (page) =>
  [...htmlOf(page).matchAll(/<h\d>(.*)<\/h\d>/g)].map(([, title]) => `#${slug(title.replace(/<.*?>/g, ""))}`);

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

  test("has a manifest that names no workspace range, and ships its changelog once it has one", () => {
    const manifest = readFileSync(join(folder, "package.json"), "utf8");
    expect(manifest).not.toContain("workspace:");
    expect(JSON.parse(manifest).files).toContain("CHANGELOG.md");
    const source = packages.find((at) => manifestOf(at).name === name);
    expect(existsSync(join(folder, "CHANGELOG.md"))).toBe(existsSync(join(root, source, "CHANGELOG.md")));
  });

  test("ships the pages of its own rules and no others, and each rule links to its page, whichever kit it uses", () => {
    for (const other of published) load(other.name);
    const rules = load(name).flatMap((rule) => [rule, rule.withDefaults({})]);
    const pages = join(folder, "dist", "rules");
    expect(new Set(readdirSync(pages))).toEqual(new Set(rules.map(({ names }) => `${names[0]}.md`)));
    for (const { names, information } of rules) {
      expect(fileURLToPath(information)).toBe(join(pages, `${names[0]}.md`));
      expect(readFileSync(information, "utf8")).toContain(`# ${names[0]}\n`);
    }
  });

  test("has no dead link or anchor", () => {
    const pages = readdirSync(folder, { recursive: true }).filter((path) => /^(?!node_modules).*\.md$/.test(path));
    const links = pages.flatMap((page) =>
      [...htmlOf(join(folder, page)).matchAll(/<(?:a href|img src)="(?!https:)([^"]*)"/g)].map(([, target]) => ({
        page,
        url: new URL(target, pathToFileURL(join(folder, page))),
      })),
    );
    const leadsSomewhere = ({ url }) =>
      fileURLToPath(url).startsWith(folder) && existsSync(url) && (!url.hash || anchorsOf(url).includes(url.hash));
    if (name === "markdownlint-preset-openenv") expect(links).not.toEqual([]);
    expect(links.filter((link) => !leadsSomewhere(link))).toEqual([]);
    // npm shows the README without the files beside it.
    expect(links.filter(({ page }) => page === "README.md")).toEqual([]);
  });

  test("gives the finding that its README shows, and no warning from Node", () => {
    const readme = join(folder, "README.md");
    const [{ files }] = readCases(readme);
    const [, command, shown] = /^```console\n\$ npx (.*)\n(.*)\n```/m.exec(readFileSync(readme, "utf8"));
    const [program, ...args] = command.split(" ");
    const repo = project(null, "oldest");
    for (const [path, { text }] of files) repo.write(path, `${text}\n`);
    repo.commit();
    const home = join(installed, program === PRESET ? "." : "oldest", "node_modules", program);
    const { bin } = JSON.parse(readFileSync(join(home, "package.json"), "utf8"));
    const { status, stderr } = repo.nodeWithGit(join(home, bin[program]), ...args);
    expect({ status, stderr }).toEqual({ status: 1, stderr: `${shown}\n` });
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
