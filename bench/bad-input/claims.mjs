// Very many claims of one kind, or one very long one. A rule that compares each with all the others shows here.
import { block, many, page, python, runsIn } from "./files.mjs";

/** @type {(count: number, make: (index: number) => string) => import("./files.mjs").Files} */
const snippet = (count, make) => page(block("python", `import os\nimport arena\n${many(count, make)}`));
/** @type {(count: number, make: (index: number) => string) => import("./files.mjs").Files} */
const commands = (count, make) => page(block("sh", many(count, make)));

/** @type {import("./files.mjs").Inputs} */
export const claimInputs = {
  "names, many unbound": (n) => snippet(1500 * n, (at) => `print(value_${at})\n`),
  "names, one unbound and often read": (n) => snippet(1500 * n, () => "json.dumps(Path())\n"),
  "names, slips among many bound": (n) =>
    snippet(1500 * n, (at) => `value_${at} = 1\n${at < 50 ? `print(vaule_${at})\n` : ""}`),
  "names, many blocks with a slip": (n) =>
    page(many(250 * n, (at) => block("python", `import os\nvalue_${at} = 1\nprint(vaule_${at}, json.dumps(1))`))),
  ...runsIn("names, a long slip", ["a", "ab", "A_", "1"], (run) =>
    snippet(1, () => `value${run}xy = 1\nprint(value${run}zy, value${run}y)`),
  ),
  "names, many imports": (n) =>
    snippet(1000 * n, (at) => `import other_${at}\n${at < 40 ? `OtherClass${at}()\n` : ""}`),
  "calls, many that are cut down": (n) =>
    python("class A:\n    def __init__(self, a, b): ...\n", "A(a=1)\n".repeat(1000 * n)),
  "members, many on a wide class": (n) =>
    python(
      `class A:\n${many(500 * n, (at) => `    member_${at} = 1\n`)}`,
      many(250 * n, (at) => `A().mmeber_${at}\n`),
    ),

  ...runsIn("cut command", [" ", "\\ \n", "--a \\ \n", "--a\n", "--a \\\n", "a.", "a.a=1\n", "\\ #"], (run) =>
    page(block("sh", `arena push \\\n${run}!\n--b \\\n${run}!`)),
  ),
  "cut commands, many": (n) => commands(500 * n, () => "arena push\n  --a \\\n  --b\n"),
  "cut commands, many on one line": (n) => commands(1, () => `${"arena a; ".repeat(2000 * n)}\n--a \\\n--b`),
  "flags beside commands, many": (n) =>
    page(many(200 * n, (at) => `${block("sh", `arena push --gone-${at}`)}\nThe option \`--gone-${at}\` is new.\n\n`)),
  "flags, many in one command": (n) => commands(1, () => `arena push ${many(1000 * n, (at) => `--gone-${at} `)}`),
  "variables, many": (n) => commands(500 * n, (at) => `export ARENA_GONE_${at}=1\n`),
};
