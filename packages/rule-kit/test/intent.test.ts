import { readFileSync } from "node:fs";
import { describe, expect, test } from "vitest";
import {
  asideAt,
  asideOfBlock,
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
  ["blog/a.md :: `ITEM`", `it is of the past (the page's path says "blog")`],
])("the reason for %j quotes the words", (page, why) => {
  expect(about(page, asideAt).why).toBe(why);
});

test.each([
  ['guide-v3.md :: ~~~py title="a.py (v2)"\\nITEM\\n~~~', "past"],
  ['guide-v3.md :: ~~~py title="a.py (v3)"\\nITEM\\n~~~', undefined],
  ['guide-v3.md :: === "2.x"\\n\\n    ~~~py\\n    ITEM\\n    ~~~', "past"],
  ['guide-v3.mdx :: <Tab title="v2">\\n~~~py\\nITEM\\n~~~\\n</Tab>', "past"],
  ["guide-v3.md :: | v2 name | v3 name |\\n|-|-|\\n| `ITEM` | `a` |", "past"],
  ["guide-v3.md :: | v2 name | v3 name |\\n|-|-|\\n| `a` | `ITEM` |", undefined],
  ["guide-v3.md :: On Maze-v2:\\n\\n~~~py\\nITEM\\n~~~", undefined],
  ['guide.md :: ~~~py title="v2"\\nITEM\\n~~~', undefined],
  ["# TODO\\n\\n`ITEM`", "planned"],
  ["# TODO\\n\\n## Pots\\n\\n`ITEM`", undefined],
  ["# Roadmap\\n\\n## Pots\\n\\n`ITEM`", "planned"],
])("%j is set aside as %s", (page, kind) => {
  expect(about(page, asideAt)?.kind).toBe(kind);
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
