import { type Parsed, parsePython } from "@internal/python-model";
import { type CodeBlock, type CodeLine, cached, joinLines, type MappedText } from "@internal/rule-kit";
import { markersOf } from "../markers.ts";
import { withoutNotebookLines } from "./notebook-lines.ts";

/** The Python in a block, without prompts, output and notebook lines. */
export interface Snippet extends Parsed {
  readonly block: CodeBlock;
  readonly content: MappedText;
  /** Whether the block says that it is Python. Otherwise it only looks so, and its syntax is not judged. */
  readonly labelled: boolean;
  /** The lines whose output in a transcript is an error that a fault in them could raise. */
  readonly failingLines: ReadonlySet<number>;
  /** It is the argument of `python -c`: it runs alone, and a fix must not break its line or its quotes. */
  readonly isArgument?: boolean;
}

const PYTHON = /^(?:python3?|py3?|pycon|ipython3?|python-repl|pyi|doctest)$/;
const UNLABELLED = /^(?:|text|txt|console|plaintext)$/;
const SHELL = /^(?:bash|sh|shell|zsh|console|shell-session|powershell)$/;
const ONE_LINER = /\bpython[\d.]{0,5} -c (?:"([^"$`\\]{1,500})"|'([^']{1,500})')(?!\S)/d;
const PROMPT = /^\s*(?:>>>|In \[\d+\]:)(?: |$)/;
const CONTINUATION = /^\s*\.\.\.:?(?: |$)/;
const RAISED_BY_FAULTS =
  /Attribute|Type|Import|Module|Name|Syntax|Indent|Valid|Value|Runtime|Key|Argument|Param|Field|Config|Usage|User|Implemented|Deprecat/;

export const isPython = (block: CodeBlock) => PYTHON.test(block.language);

const snippetsByBlock = new WeakMap<CodeBlock, readonly Snippet[]>();

/** A merge conflict, or a search-and-replace edit, holds two versions of the code. */
const CONFLICT = /^<{7} /m;

/** A block's hidden set-up, then its own code. */
export const snippetsOf = (block: CodeBlock): readonly Snippet[] => cached(snippetsByBlock, block, () => read(block));

function read(block: CodeBlock): Snippet[] {
  const labelled = isPython(block);
  const first = block.lines.find(({ text }) => text.trim())?.text ?? "";
  const looksSo = UNLABELLED.test(block.language) && (PROMPT.test(first) || /^(?:from [\w.]+ )?import \w/.test(first));
  // reStructuredText takes a literal block for Python if it parses.
  const mayBe = ["docstring", "literal"].some((name) => block.attributes.has(name)) && block.language === "text";
  const isCell = block.attributes.has("cell");
  if (!labelled && !looksSo && SHELL.test(block.language)) return oneLinersOf(block);
  if (!(labelled || looksSo || mayBe) || /^\s*%%(?!time|capture)/.test(first)) return [];
  if (CONFLICT.test(block.content.text)) return [];
  const isTranscript = block.language === "pycon" || PROMPT.test(first) || (!isCell && hasPrompt(block.content.text));
  const { lines, failingLines } = isTranscript
    ? readTranscript(block.lines)
    : { lines: block.lines, failingLines: new Set<number>() };
  const snippet = (code: readonly CodeLine[]) => {
    const content = joinLines(withoutNotebookLines(dedent(code), isCell));
    return { block, content, labelled, failingLines, ...parsePython(content.text) };
  };
  return [...setUpOf(block), lines].map(snippet).filter(({ faults }) => labelled || looksSo || faults.length === 0);
}

/** A session inside a string is the string's text. */
const hasPrompt = (code: string) =>
  code
    .replace(/("""|''')[\s\S]*?\1/g, '""')
    .split("\n")
    .some((line) => PROMPT.test(line));

/** The programs that a shell block hands to `python -c`, where the shell leaves them as they are written. */
function oneLinersOf(block: CodeBlock): Snippet[] {
  if (!block.content.text.includes(" -c ")) return [];
  return block.lines.flatMap((line) => {
    const match = line.text.trimStart().startsWith("#") ? null : ONE_LINER.exec(line.text);
    const [start = 0, end = 0] = match?.indices?.[1] ?? match?.indices?.[2] ?? [];
    if (!match) return [];
    const content = joinLines([cut({ ...line, text: line.text.slice(0, end) }, start)]);
    const parsed = parsePython(content.text);
    const snippet = { block, content, labelled: false, failingLines: new Set<number>(), isArgument: true, ...parsed };
    return parsed.faults.length === 0 ? snippet : [];
  });
}

function setUpOf(block: CodeBlock): CodeLine[][] {
  const markers = markersOf(block).filter(({ word }) => word === "setup");
  return markers.map(({ comment: { content }, offset }) => {
    const lineStart = content.text.lastIndexOf("\n", offset - 1) + 1;
    let at = lineStart > 0 ? lineStart : offset;
    return content.text
      .slice(at)
      .split("\n")
      .map((text) => {
        const { line, column } = content.span(at, at + 1);
        at += text.length + 1;
        return { text, line, column };
      });
  });
}

const cut = ({ text, line, column }: CodeLine, count: number) => ({
  text: text.slice(count),
  line,
  column: column + Math.min(count, text.length),
});

const countOf = (text: string, pattern: RegExp) => text.match(pattern)?.length ?? 0;

function readTranscript(all: readonly CodeLine[]) {
  const lines: CodeLine[] = [];
  const failingLines = new Set<number>();
  let statement: CodeLine[] = [];
  let state: "preamble" | "input" | "output" = all.some(({ text }) => PROMPT.test(text)) ? "preamble" : "output";
  let openBrackets = 0;
  for (const line of all) {
    const [prompt] = PROMPT.exec(line.text) ?? [];
    const [dots] = (state === "input" && CONTINUATION.exec(line.text)) || [];
    if (prompt) [state, statement, openBrackets] = ["input", [], 0];
    // People often leave the dots off the lines inside a bracket.
    if (prompt || dots || state === "preamble" || (state === "input" && openBrackets > 0)) {
      const code = cut(line, (prompt ?? dots ?? "").length);
      const bare = code.text.replace(/"[^"]*"|'[^']*'|#.*/g, "");
      openBrackets += countOf(bare, /[([{]/g) - countOf(bare, /[)\]}]/g);
      lines.push(code);
      statement.push(code);
    } else {
      state = "output";
      if (/^\s*(?:Traceback|[\w.]{0,80}(?:Error|Exception|Warning):)/.test(line.text))
        for (const at of statement) failingLines.add(at.line);
      // An error of the project's own, such as `HTTPError`, shows that the call got as far as the project's code.
      const raised = /^\s*[\w.]{0,80}?(\w{1,60}(?:Error|Exception)):/.exec(line.text)?.[1];
      if (raised && !RAISED_BY_FAULTS.test(raised)) for (const at of statement) failingLines.delete(at.line);
    }
  }
  return { lines, failingLines };
}

function dedent(lines: readonly CodeLine[]): CodeLine[] {
  const code = lines.filter(({ text }) => /^\s*[^\s#]/.test(text));
  const indentOf = ({ text }: CodeLine) => text.length - text.trimStart().length;
  const shared = code.reduce((least, line) => Math.min(least, indentOf(line)), Number.POSITIVE_INFINITY);
  return lines.map((line) => cut(line, Math.min(shared, indentOf(line))));
}
