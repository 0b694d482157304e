// Our own parsers of Python and the shell: runs of each construct, open and closed.
import { block, many, page, python, runsIn } from "./files.mjs";

const EXPRESSIONS = [
  "a+",
  "a.",
  "a()",
  "a[0]",
  "-",
  "not ",
  "a**",
  "a if a else ",
  "lambda: ",
  "a<",
  "a,",
  "a=",
  "'a' ",
  "1_",
  "<a> ",
  "...",
  "(a for a in ",
];
const STRINGS = ["f'{", "f'{a}'", "f'{a:", "f'{<a:b>}'", "f'{f'", "'''", "'\\\n", "\\\n"];
const LINES = [
  "@a\n",
  "a;",
  ")\n",
  "(\n",
  " a\n  a\n",
  "def f(\n",
  "def f():\n",
  "def f():\n '''\n",
  "if a: b\nelif a: b\n",
  "elif a: b\n",
  "match a:\n case (",
  "match (a)\n",
  "with (a, ",
  "try: a\nexcept: b\n",
  "? ",
  "#",
];
const SHELL = [
  "a ",
  "'",
  "`",
  "$(a) ",
  "$(a $(",
  "${",
  "$((",
  "<(",
  "(",
  "<a ",
  "[a ",
  "{a,",
  "a|",
  "a && ",
  "a \\\n",
  "cat <<a\n",
  "<<a ",
  "a=b ",
  "sudo ",
  "uv run ",
  "bash -c '",
  "cd a\n",
  "$ a\n",
  "# a\n",
  "export A_B=$A_B$A_B\n",
  "-a ",
  "a '\n",
];

/** @type {import("./files.mjs").Inputs} */
export const parserInputs = {
  ...runsIn("Python parser, snippet", [...EXPRESSIONS, ...STRINGS, ...LINES], (run) =>
    page(block("python", `${run}a`)),
  ),
  // Source is parsed in another way, without the bodies of its functions, and may be far longer.
  ...runsIn("Python parser, source", [...EXPRESSIONS, ...STRINGS, ...LINES], (run) =>
    python(`class A: ...\n${run.repeat(4)}a\n`, "import hostile\nhostile.A().b\nhostile.a.b"),
  ),
  "Python parser, a long chain of elif": (n) =>
    python(`if a: A = 1\n${many(3000 * n, (at) => `elif a: A${at} = 1\n`)}`, "import hostile\nhostile.B"),
  ...runsIn("shell parser", SHELL, (run) => page(block("bash", `${run}!\narena ${run}!`))),
};
