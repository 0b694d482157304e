import { type Found, found, unknown } from "../../answer.ts";
import { type Token, tokenize } from "../tokens.ts";
import { Composition, type Decoded } from "./composition.ts";
import type { Document, Unread } from "./document.ts";
import { type Cell, parseNotebook } from "./notebook-json.ts";

/** A checkout without Git LFS has this in place of a large notebook. */
const LFS_POINTER = "version https://git-lfs.github.com/spec/";
const CELL_TYPES = ["code", "markdown", "raw"];
const PYTHON_KERNEL = /^(?:i?python|pyspark)/i;
/** IPython looks for a cell magic on the first line that is not blank. Colab allows comments above it. */
const CELL_MAGIC = /^(?:[ \t]*(?:#.*)?\n){0,20}[ \t]*%%(\w+|!)(.*)\n?/;
const RUNS_PYTHON = /^(?:time|timeit|capture|prun|debug|memit|px)$/;
const RUNS_SHELL = /^(?:bash|sh|shell|sx|system|!)$|^script +(?:\S*\/)?(?:ba|z)?sh\b/;
const FILE_LANGUAGES = new Map(Object.entries({ py: "python", sh: "bash", yml: "yaml", txt: "file", "": "file" }));
const MAY_STAY_OPEN = /```|~~~|<(?:!|\?|pre|script|style|textarea)/i;

/**
 * A notebook as a page. A code cell is a block with the attribute `cell`, `fails` if it is shown failing, and `hosted`
 * on Colab or Kaggle. What `%%writefile` saves has the file's name as its `title`. Undefined for the kernel of another language.
 */
export function notebookDocument(saved: string): Found<Document> | Unread | undefined {
  if (saved.startsWith(LFS_POINTER)) return undefined;
  const notebook = parseNotebook(saved);
  if (notebook.kind === "unknown") return notebook;
  const { cells, isHosted, language = "python" } = notebook.value;
  if (!PYTHON_KERNEL.test(language)) return undefined;
  const odd = cells.findIndex(({ type }) => !CELL_TYPES.includes(type));
  if (odd >= 0) return unknown(`the \`cell_type\` of the notebook's cell ${odd + 1} is not code, markdown or raw`);
  const page = new Composition(saved);
  for (const [index, cell] of cells.entries()) {
    if (!cell.source.text.trim()) continue;
    const source = { ...cell.source, cell: index + 1 };
    if (cell.type === "markdown") page.copy(source).write(`\n${closerOf(source)}\n`);
    else if (cell.type === "code") writeCode(page, { ...cell, source }, isHosted);
  }
  return found(page);
}

function writeCode(page: Composition, { source, fails, language = "python" }: Cell, isHosted: boolean): void {
  const [head = "", magic, rest = ""] = CELL_MAGIC.exec(source.text) ?? [];
  const fence = (info: string) =>
    page.fence(`${info}${fails ? " fails" : ""}${isHosted ? " hosted" : ""}`, source, head.length);
  if (magic === undefined) fence(PYTHON_KERNEL.test(language) ? "python cell" : "other");
  else if (RUNS_PYTHON.test(magic)) fence("python cell");
  else if (RUNS_SHELL.test(magic) || RUNS_SHELL.test(magic + rest)) fence("bash cell");
  else if (magic === "cmd") fence("cmd cell");
  else if (magic === "writefile" || magic === "file") {
    const [, appends, path = ""] = /^\s*(-a\s+|--append\s+)?["']?([^"']*)/.exec(rest.trimEnd()) ?? [];
    const extension = /\.(\w+)$/.exec(path)?.[1] ?? "";
    // What is added to a file need not parse alone.
    fence(`${appends ? "file" : (FILE_LANGUAGES.get(extension) ?? extension)} title="${path}"`);
  } else fence("other");
}

/** Jupyter renders each cell alone, so a fence or comment that one leaves open must not swallow the cells below. */
function closerOf({ text }: Decoded): string {
  if (!MAY_STAY_OPEN.test(text)) return "";
  const last: Token | undefined = tokenize(`${text}\n\nx`.split("\n")).at(-1);
  if (last?.type === "codeFenced") return `${/`+|~+/.exec(last.text)?.[0]}\n`;
  return last?.type === "htmlFlow" ? "</pre> ]]> ?> -->\n" : "";
}
