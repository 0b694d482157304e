import { readFileSync } from "node:fs";
import { describe, expect, test } from "vitest";
import {
  asideAt,
  asideOfBlock,
  asideOfPath,
  asideOfRemark,
  defineRule,
  fileShownBy,
  isPointedAt,
  NOT_HERE,
  standIn,
} from "../src/index.ts";
import { scratchRepo } from "./testing.ts";

/** What `ask` gives for the place of ITEM on a page of the project `kiln`. */
function about(sample, ask, files = {}) {
  const [text, path = "README.md"] = sample.replaceAll("\\n", "\n").split(" :: ").reverse();
  const answers = [];
  const spy = defineRule({
    name: "spy-rule",
    tags: ["spy"],
    description: "Spy",
    options: {},
    check(context) {
      const line = context.page.lines.findIndex((own) => own.includes("ITEM"));
      answers.push(ask(context, { line: line + 1, column: context.page.lines[line].indexOf("ITEM") + 1, length: 4 }));
    },
  });
  scratchRepo({ ...files, "pyproject.toml": '[project]\nname = "kiln"\n', [path]: `${text}\n` }).lint([spy], path);
  expect(answers).toHaveLength(1);
  return answers[0];
}

const samples = readFileSync(new URL("samples/intent.txt", import.meta.url), "utf8");
const groups = samples
  .split(/^\[(?=\w+\]$)/m)
  .slice(1)
  .map((group) => group.split(/\r?\n/).filter((line) => line && !line.startsWith("//")))
  .map(([kind, ...pages]) => [kind.slice(0, -1), pages]);

describe.each(groups)("%s", (kind, pages) => {
  test.each(pages)("%s", (page) => {
    const aside = about(page, (context, at) => asideAt(context, at, kind === "claim" ? NOT_HERE : [kind]));
    expect(kind === "claim" ? aside : aside?.kind).toBe(kind === "claim" ? undefined : kind);
  });
});

test.each([
  ["`ITEM` was removed.", 'it is of the past (the sentence says "was removed")'],
  ["## Roadmap\n\n`ITEM`", 'it is only planned (the heading says "Roadmap")'],
  ["archive/a.md :: `ITEM`", `it is of the past (the page's path says "archive")`],
])("the reason for %j quotes the words", (page, why) => {
  expect(about(page, asideAt).why).toBe(why);
});

test("the docs of a `legacy` package that still ships are about today", () => {
  expect(about("docs/legacy/a.md :: Call `ITEM`.", asideAt, { "kiln/legacy/__init__.py": "" })).toBeUndefined();
});

test.each([
  ["docs/v1/a.md", { "docs/v2/a.md": "" }, "past"],
  ["docs/v2/a.md", { "docs/v1/a.md": "" }, undefined],
  ["docs/v1/a.md", {}, undefined],
  ["docs/v1/a.md", { "docs/v2/a.md": "", "src/kiln/v1/__init__.py": "" }, undefined],
  ["docs/v1/a.md", { "docs/v2/a.md": "", "server/api/routes/v1/__init__.py": "" }, "past"],
  ["tasks/v1/README.md", { "tasks/v2/a.md": "", "tasks/v1/run.py": "" }, undefined],
])("%s with %j is about %s", (path, files, kind) => {
  expect(about(`${path} :: Call \`ITEM\`.`, asideAt, files)?.kind).toBe(kind);
});

test.each([
  ["migration/2x_to_3x.md", "migration/9x_to_10x.md", "past"],
  ["migration/9x_to_10x.md", "migration/2x_to_3x.md", undefined],
  ["upgrading/0.9.md", "upgrading/0.10.md", "past"],
  ["docs/migrating-to-v2.md", "docs/migrating-to-v3.md", "past"],
  ["migration/oven-v2.md", "migration/glaze-v3.md", undefined],
  ["migration/step-1.md", "migration/step-2.md", undefined],
  ["api/v1.md", "api/v2.md", undefined],
])("the new half of %s, beside %s", (path, other, kind) => {
  expect(about(`${path} :: ## After\n\n~~~py\nITEM\n~~~`, asideAt, { [other]: "" })?.kind).toBe(kind);
});

test("what excuses a file does not excuse any claim", () => {
  expect(about("Create `ITEM` in your project.", asideAt)).toBeUndefined();
});

test.each([
  ["This creates:", "made"],
  ["Your project now holds:", "readers"],
  ["Each level has this layout:", "example"],
  ["The layout:", undefined],
])("a listing after %j", (lead, kind) => {
  const ask = (context) => asideOfBlock(context, context.page.blocks[0], NOT_HERE);
  expect(about(`${lead}\n\n~~~\nITEM\n~~~`, ask)?.kind).toBe(kind);
});

test.each([
  ["scores (generated at run time)", "made"],
  ["planned", "planned"],
  ["your settings", "readers"],
  ["generates the scores", undefined],
])("the remark %j", (text, kind) => {
  expect(asideOfRemark(text)?.kind).toBe(kind);
});

test("a changelog is set aside whole, and a migration guide is not", () => {
  expect(["CHANGELOG.md", "docs/migration.md"].map((path) => asideOfPath(path)?.kind)).toEqual(["past", undefined]);
});

test.each([
  ['~~~py title="a.py"\nITEM\n~~~', "a.py"],
  ["~~~py\n# app/a.py\nITEM\n~~~", "app/a.py"],
  ["Save this as `a.py`:\n\n~~~py\nITEM\n~~~", "a.py"],
  ["Create the data with `a.py`:\n\n~~~sh\nITEM\n~~~", undefined],
])("the file that %j shows", (page, file) => {
  expect(about(page, (context) => fileShownBy(context.page.blocks[0]))).toBe(file);
});

test.each([
  ["See `ITEM`.", true],
  ["The walls are defined in `ITEM`.", true],
  ["A span named `ITEM` remains.", false],
  ["See the guide; `ITEM` matters.", false],
])("%j sends the reader to the item: %s", (page, isSent) => {
  expect(about(page, isPointedAt)).toBe(isSent);
});

test.each([
  [
    "python",
    "your_env MyAction myburner __ENV_NAME__ some_function feature_name foo from_mytool_file",
    "mypy MySQLStore summary",
  ],
  [
    "path",
    "my_env test_foo.py LANG-ID env_name path-to-data x.py desired_folder test_relevant_file.py PutPathHere",
    "mypy.ini README.md LICENSE solver.py mystery.py",
  ],
  ["variable", "KILN_MY_OPTION KILN_XXX KILN_VAR1", "KILN_MYSQL_HOST KILN_HEAT"],
  ["package", "extra1 GROUP NAME1 my-plugin", "dev vllm"],
  ["command", "some-task --flag --OPTIONS subcommand NAME your-model", "--force serve"],
])("stand-ins among %s names", (form, standIns, real) => {
  expect(standIns.split(" ").filter((name) => !standIn(name, form))).toEqual([]);
  expect(real.split(" ").filter((name) => standIn(name, form))).toEqual([]);
});
