import { FENCE } from "../containers.ts";
import { Composition, type Decoded } from "./composition.ts";
import type { Document } from "./document.ts";

export interface Docstring extends Decoded {
  /** The dotted name, within its module, of what it describes. Empty for the module's own. */
  readonly owner: string;
}

interface Line {
  readonly text: string;
  readonly start: number;
  readonly indent: number;
}

/** The lines of one example, from `first` up to `end`, and the line at which to read on. */
interface Example {
  readonly info: string;
  readonly first: number;
  readonly end: number;
  readonly next: number;
}

const PROMPT = /^\s*>>>(?: |$)/;
const SHELL_PROMPT = /^\s*\$ [\w.]/;
const CODE_DIRECTIVE = /^\s*\.\. +(?:(?:code-block|code|sourcecode) ?:: *([\w+-]*)|(doctest|testcode)::)/;
const DIRECTIVE = /^\s*\.\. /;
const DIRECTIVE_OPTION = /^\s*:[\w-]+:(?:\s|$)/;
const EXAMPLE_SECTION = /^\s*(?:examples?|(?:example |basic )?usage):\s*$/i;
const MARKED_EXAMPLE = /^\s*(?:>>>|\$ |```|~~~|\.\. )|::\s*$/;
/** The rest of a sentence that an example stands in: "is not allowed." */
const ENDS_SENTENCE = /^\s*(?:is|will|would|does|fails|raises)\b.*[.)]$/;
const MARKER = /^\s*<!--.*-->\s*$/;

/** A test of a whole file that spares most files their parsing. */
export const mayHoldExamples = (source: string): boolean =>
  />>>|```|~~~|::(?:[ \t]*\r?$| )|^[ \t]*\$ |(?:examples?|usage):[ \t]*\r?$/im.test(source);

/**
 * The examples of a file's docstrings as a page, or undefined if there are none. Each is a block, as indented as in the
 * file, whose attribute `docstring` names its owner. The paragraph before it is kept, for what it says of the example.
 */
export function docstringDocument(saved: string, docstrings: readonly Docstring[]): Document | undefined {
  const page = new Composition(saved);
  for (const docstring of docstrings) writeExamples(page, docstring);
  return page.markdown.trim() ? page : undefined;
}

/** The start of an entry in a list of arguments or fields. */
const ENTRY = /^\s*(?::\w|[-*] |\w+(?: \(| ?:))/;

/** The text around the examples as a page, each docstring under its owner's name. Only `check --since` reads it. */
export function docstringProse(saved: string, docstrings: readonly Docstring[]): Document {
  const page = new Composition(saved);
  for (const docstring of docstrings) {
    page.write(`\n# \`${docstring.owner || "."}\`\n\n`);
    const lines = linesOf(docstring.text);
    for (let at = 0; at < lines.length; ) {
      const line = lines[at] as Line;
      const example = exampleAt(lines, at);
      if (example || ENTRY.test(line.text)) page.write("\n");
      if (!example) writeProse(page, docstring, line);
      at = example?.next ?? at + 1;
    }
  }
  return page;
}

function writeProse(page: Composition, docstring: Docstring, { start, text }: Line): void {
  // A word first keeps the line from opening a block of its own.
  const guard = MARKER.test(text) || /^\s*(?:$|[\p{L}*_]|`[^`])/u.test(text) ? "" : "\\ ";
  page.write(guard).copy(docstring, start + text.length - text.trimStart().length, start + text.length);
  page.write("\n");
}

function writeExamples(page: Composition, docstring: Docstring): void {
  const lines = linesOf(docstring.text);
  const endOf = (line: Line | undefined) => (line ? line.start + line.text.length : 0);
  let heading = "# Docstring\n\n";
  let lead: Line[] = [];
  for (let at = 0; at < lines.length; ) {
    const line = lines[at] as Line;
    const example = exampleAt(lines, at);
    if (line.text.trim() && !DIRECTIVE.test(line.text) && (!example || isIntroduction(line, example, at))) {
      if (!lines[at - 1]?.text.trim() && !MARKER.test(line.text)) lead = [];
      lead.push(line);
    }
    at = example?.next ?? at + 1;
    if (!example || example.end <= example.first) continue;
    page.write(heading);
    for (const part of lead) writeProse(page, docstring, part);
    const info = `${example.info || "text"} docstring="${docstring.owner}"`;
    page.write("\n").fence(info, docstring, lines[example.first]?.start, endOf(lines[example.end - 1]));
    [heading, lead] = ["", []];
    const after = lines[at];
    if (after && ENDS_SENTENCE.test(after.text)) {
      writeProse(page, docstring, after);
      page.write("\n");
      at++;
    }
  }
}

const isIntroduction = (line: Line, { first }: Example, at: number) => first > at && !FENCE.test(line.text);

function linesOf(text: string): Line[] {
  let start = 0;
  const lines = text.split("\n").map((line) => {
    start += line.length + 1;
    const margin = /^\s*/.exec(line)?.[0] ?? "";
    return { text: line, start: start - line.length - 1, indent: margin.replaceAll("\t", "        ").length };
  });
  // The first line stands right after the quotes, and counts as level with the rest.
  const level = lines.slice(1).reduce((least, line) => (line.text.trim() ? Math.min(least, line.indent) : least), 1000);
  const last = lines.at(-1);
  const quotes = last && !last.text.trim() ? last.indent : level;
  return lines.map((line, at) => (at === 0 ? { ...line, indent: Math.min(level, quotes) } : line));
}

function exampleAt(lines: readonly Line[], at: number): Example | undefined {
  const { text, indent } = lines[at] as Line;
  const until = (from: number, stops: (line: Line) => boolean) => {
    let end = from;
    while (end < lines.length && !stops(lines[end] as Line)) end++;
    return end;
  };
  const isBlank = (line: Line) => !line.text.trim();

  const [, , fence, info = ""] = FENCE.exec(text) ?? [];
  // Tildes under a line of text are the underline of a reStructuredText heading.
  if (fence && !(fence.startsWith("~") && !info.trim())) {
    const end = until(at + 1, (line) => line.text.trimStart().startsWith(fence) || line.text.trimEnd().endsWith(fence));
    // The end of a fence that nothing closes cannot be told from the text after it.
    const isClosed = /^\s*(?:`+|~+)[\s.]*$/.test(lines[end]?.text ?? "");
    const language = isClosed ? info.trim().replaceAll('"', "") : "";
    return { info: language, first: at + 1, end, next: end + 1 };
  }
  if (PROMPT.test(text) || SHELL_PROMPT.test(text)) {
    const isOver = (line: Line) => isBlank(line) || line.indent < indent || FENCE.test(line.text);
    const end = until(at + 1, isOver);
    return { info: PROMPT.test(text) ? "pycon" : "console", first: at, end, next: end };
  }

  const [directive, language, doctest] = CODE_DIRECTIVE.exec(text) ?? [];
  const isSection = EXAMPLE_SECTION.test(text);
  if (!directive && !isSection && (DIRECTIVE.test(text) || !text.trimEnd().endsWith("::"))) return undefined;
  const first = until(at + 1, (line) => !isBlank(line) && !(directive && DIRECTIVE_OPTION.test(line.text)));
  const margin = lines[first]?.indent ?? 0;
  if (margin <= indent) return undefined;
  const next = until(first, (line) => !isBlank(line) && line.indent < (directive ? indent + 1 : margin));
  const body = lines.slice(first, next);
  if (isSection && body.some((line) => MARKED_EXAMPLE.test(line.text) || EXAMPLE_SECTION.test(line.text)))
    return undefined;
  const end = first + body.findLastIndex((line) => !isBlank(line)) + 1;
  return { info: doctest ? "python" : (language ?? ""), first, end, next };
}
