import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import ts from "typescript";
import { describe, expect, test } from "vitest";
import { parse } from "yaml";
import { manifestOf, packages, root } from "../scripts/set-up.mjs";

const KIT = "@internal/rule-kit";
const MODEL = "@internal/python-model";
const CLI = "@internal/cli";
const PRESET = "markdownlint-preset-openenv";

const workspace = new Map(packages.map((folder) => [manifestOf(folder).name, { folder, ...manifestOf(folder) }]));

function mayImport(name) {
  if (name === PRESET) return [...workspace.keys()].filter((other) => other !== PRESET);
  if (name === KIT) return [];
  return name === "markdownlint-rule-api-drift" || name === CLI ? [KIT, MODEL] : [KIT];
}

/** Each import or `require` in the files of a folder, with the path of the file in it. */
function importsUnder(folder) {
  const files = readdirSync(join(root, folder), { recursive: true }).filter((name) => name.endsWith(".ts"));
  return files.flatMap((from) =>
    ts
      .preProcessFile(readFileSync(join(root, folder, from), "utf8"), true, true)
      .importedFiles.map(({ fileName }) => ({ from, to: fileName })),
  );
}

/** What a package's source imports or requires: other packages by name, and files outside it by path. */
function importsOf({ folder }) {
  const imported = importsUnder(join(folder, "src")).map(({ from, to }) =>
    to.startsWith(".") ? join("src", from, "..", to).match(/^\.\..*/)?.[0] : to.match(/^(?:@[^/]+\/)?[^/]+/)[0],
  );
  return [...new Set(imported)].filter((name) => name && !name.startsWith("node:"));
}

function inlinedIn(manifest) {
  const inner = importsOf(manifest).filter((name) => workspace.has(name));
  return [manifest, ...inner.flatMap((name) => inlinedIn(workspace.get(name)))];
}

describe.each([...workspace.values()])("$name", (manifest) => {
  test("imports one way", () => {
    const inner = importsOf(manifest).filter((name) => workspace.has(name) || name.startsWith(".."));
    expect(inner.filter((name) => !mayImport(manifest.name).includes(name))).toEqual([]);
  });

  test("lists the packages that it imports, by which turbo knows when to build again", () => {
    const inner = importsOf(manifest).filter((name) => workspace.has(name));
    expect(Object.keys(manifest.devDependencies ?? {})).toEqual(expect.arrayContaining(inner));
  });

  test.runIf(!manifest.private)("lists the dependencies of what it inlines, and no others", () => {
    const inlined = inlinedIn(manifest);
    const needed = inlined.flatMap(importsOf).filter((name) => !workspace.has(name) && name !== "markdownlint");
    expect(Object.keys(manifest.dependencies).sort()).toEqual([...new Set(needed)].sort());
    for (const { dependencies = {} } of inlined) {
      const outside = Object.entries(dependencies).filter(([name]) => !workspace.has(name));
      expect(manifest.dependencies).toMatchObject(Object.fromEntries(outside));
    }
  });
});

test("the root package, which a git URL installs, matches the preset", () => {
  const { name, version, dependencies, engines, exports } = workspace.get(PRESET);
  const own = manifestOf(".");
  expect(own).toMatchObject({ name, version, engines });
  expect(own.dependencies).toEqual(dependencies);
  expect(Object.keys(own.exports)).toEqual(Object.keys(exports));
  expect(Object.values(own.devDependencies).filter((range) => range.startsWith("workspace:"))).toEqual([]);
});

test("changesets name only published packages, or the release would stop", () => {
  const folder = join(root, ".changeset");
  const named = readdirSync(folder)
    .filter((name) => name.endsWith(".md"))
    .flatMap((name) => Object.keys(parse(readFileSync(join(folder, name), "utf8").split("---")[1]) ?? {}));
  expect(named.filter((name) => !workspace.has(name) || workspace.get(name).private)).toEqual([]);
});

test("the command knows nothing of OpenEnv", () => {
  const folder = join(root, "packages", "cli", "src");
  const files = readdirSync(folder, { recursive: true }).filter((name) => name.endsWith(".ts"));
  expect(files.filter((name) => /openenv/i.test(readFileSync(join(folder, name), "utf8")))).toEqual([]);
});

test("python-model takes only `Answer` and the workspace from the kit", () => {
  const imports = importsUnder("packages/python-model/src").map(({ to }) => to);
  expect([...new Set(imports.filter((name) => name.startsWith(KIT)))].sort()).toEqual([
    `${KIT}/answer`,
    `${KIT}/workspace`,
  ]);
});

test("no rule of api-drift can report by itself", () => {
  const folder = join(root, "packages", "api-drift", "src", "rules");
  const direct = readdirSync(folder).filter((name) => /\bdefineRule\b/.test(readFileSync(join(folder, name), "utf8")));
  expect(direct).toEqual([]);
});

test("in api-drift, imports go from rules to claims, then to evidence and languages", () => {
  const layers = ["rules", "claims", "evidence", "languages"];
  const depthOf = (path) => layers.indexOf(path.split(/[/\\]/)[0]);
  const inner = importsUnder("packages/api-drift/src").filter(({ to }) => to.startsWith("."));
  expect(inner.filter(({ from, to }) => depthOf(join(from, "..", to)) < depthOf(from))).toEqual([]);
});
