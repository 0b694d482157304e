// MDX, Quarto, reStructuredText, notebooks, docstrings and Windows shells.
import { block, many, page, runsIn } from "./files.mjs";

const GONE = "from arena import Gone";

/** @type {(type: string, source: string, outputs?: object[]) => object} */
const cell = (type, source, outputs = []) => ({ cell_type: type, source: source.split(/(?<=\n)/), outputs });
/** @type {(cells: object[], indent?: number) => import("./files.mjs").Files} */
const notebook = (cells, indent = 1) => page(JSON.stringify({ cells, metadata: {} }, null, indent), "ipynb");
/** @type {(count: number, make: (index: number) => object) => object[]} */
const cells = (count, make) => Array.from({ length: count }, (_, index) => make(index));
/** @param {string} text */
const docstring = (text) => page(`def f():\n    """Title.\n\n    >>> ${GONE}\n\n${text}x\n    """\n`, "py");

// Runs of `<!--` or of `{/*` without a space are left out: markdownlint's own parser takes quadratic time on them.
const MDX_RUNS = ["<A>", "<A ", "</A>", '<A b="', "<A b={", "<A b={`${", "{", "{/* ", "{'", "`"];
const MDX_LINES = ["import {\n", "export const a = (\n\n", "<A>\n    ```\n", "{\n\n", '<A title="a">\n'];
const CELL_RUNS = [" ", "\n", "#\n", "!", "%", "!a \\\n", "a = !b\n", "!echo {", "a?", "%cd a\n", "`", "%time "];
const DOCSTRING_RUNS = [
  " ",
  "\n",
  "\\",
  "\\N{",
  ">>> a\n",
  "... ",
  "```\n",
  "Example:\n",
  "a::\n",
  ".. code:: a\n",
  "$ a\n",
];
const WINDOWS_RUNS = [
  " ",
  "`",
  "^",
  "a `\n",
  "a ^\n",
  "<#",
  '@"\n',
  "$env:a=",
  "%a",
  "a\\",
  "PS C:\\",
  "(a) ",
  "& rem",
  "{ ",
];

/** @type {import("./files.mjs").Inputs} */
export const formatInputs = {
  ...runsIn("MDX", [...MDX_RUNS, ...MDX_LINES], (run) => page(`# Page\n\n${run}!\n\n${block("py", GONE)}`, "mdx")),
  "MDX, nested components": (n) =>
    page(`${"<A>\n\n".repeat(150 * n)}[a](gone.md)\n\n${"</A>\n\n".repeat(150 * n)}`, "mdx"),
  "MDX, many props": (n) => page(`<Card ${many(2000 * n, (at) => `p${at}="a" `)}href="gone.md" />\n`, "mdx"),
  "MDX, many tabs": (n) =>
    page(
      `<Tabs>\n${`  <Tab title="a">\n    \`\`\`py\n    ${GONE}\n    \`\`\`\n  </Tab>\n`.repeat(150 * n)}</Tabs>\n`,
      "mdx",
    ),

  ...runsIn("notebook cell", CELL_RUNS, (run) => notebook([cell("code", `${run}x`), cell("code", GONE)])),
  ...runsIn("notebook magic", [" ", "a.", "a/"], (run) =>
    notebook(["writefile", "script"].map((magic) => cell("code", `%%${magic} ${run}!\nx`))),
  ),
  "notebook, many cells": (n) => notebook(cells(400 * n, (at) => cell("code", `x${at + 1} = x${at}\n${GONE}`))),
  "notebook, many open fences": (n) => notebook(cells(100 * n, () => cell("markdown", "[a](gone.md)\n\n```py\na"))),
  "notebook on one line": (n) =>
    notebook(
      cells(400 * n, (at) => cell("code", `!python gone/a${at}.py`)),
      0,
    ),
  "notebook, a large image": (n) => notebook([cell("code", GONE, [{ data: { "image/png": "A".repeat(2e7 * n) } }])]),
  "notebook, a long log": (n) => notebook([cell("code", GONE, [{ text: Array(250_000 * n).fill("a\n") }])]),
  "notebook, a log of escapes": (n) => notebook([cell("code", GONE, [{ text: "\u001b\n".repeat(2_000_000 * n) }])]),
  "notebook, much metadata": (n) =>
    page(
      `{"cells": [], "metadata": {"widgets": {${many(100_000 * n, (at) => `"w${at}": {"a": 1}, `)}"z": 1}}}`,
      "ipynb",
    ),
  "notebook past the limit": () => notebook([cell("code", GONE, [{ text: "A".repeat(100_000_000) }])]),
  "notebook nesting": () => page(`{"cells": ${"[".repeat(1_000_000)}`, "ipynb"),

  "Quarto, nested lists past the limit": () => page(`${"- ".repeat(100_000)}a\n`, "qmd"),
  ...runsIn("Quarto", ["#| ", "::: a\n", "```{python}\n#| a\n```\n", "{{< include ", "{#"], (run) =>
    page(`# Page ${run}!\n\n[a](#gone)\n\n${block("{python}", GONE)}`, "qmd"),
  ),
  ...runsIn("reStructuredText", [...DOCSTRING_RUNS, "=", "a\n==\n", ".. ", ".. a::\n", ":a:`", "`a <", "* "], (run) =>
    page(`>>> ${GONE}\n\n${run}x\n`, "rst"),
  ),

  ...runsIn("docstring", DOCSTRING_RUNS, docstring),
  "docstring, sections within sections": (n) =>
    docstring(many(400 * Math.sqrt(n), (at) => `${" ".repeat(at)}Example:\n`)),
  "docstrings, many": (n) =>
    page(
      many(300 * n, (at) => `def f${at}():\n    """\n    >>> f${at}(1)\n    """\n`),
      "py",
    ),
  "docstrings, nested classes": () =>
    page(
      many(1900, (at) => `${" ".repeat(at)}class A:\n${" ".repeat(at)} ">>> a"\n`),
      "py",
    ),

  ...runsIn("PowerShell", WINDOWS_RUNS, (run) => page(block("powershell", `${run}!\npy x${run}!`))),
  ...runsIn("cmd", WINDOWS_RUNS, (run) => page(block("cmd", `${run}!\npy x${run}!`))),
};
