// Finds the examples in reStructuredText, and in the looser text of docstrings.
import { FENCE } from "../containers.ts";

export interface Line {
  readonly text: string;
  readonly start: number;
  readonly indent: number;
}

/** The lines of one example, from `first` up to `end`, and the line at which to read on. */
export interface Example {
  readonly info: string;
  readonly first: number;
  readonly end: number;
  readonly next: number;
}

const PROMPT = /^\s*>>>(?: |$)/;
const SHELL_PROMPT = /^\s*\$ [\w.]/;
const CODE_DIRECTIVE =
  /^\s*\.\. +(?:(?:code-block|code|sourcecode|code-tab|prompt) ?:: *([\w+-]*)|(doctest|testcode|testsetup)::)/;
export const DIRECTIVE = /^\s*\.\. /;
export const DIRECTIVE_OPTION = /^\s*:[\w-]+:(?:\s|$)/;
const EXAMPLE_SECTION = /^\s*(?:examples?|(?:example |basic )?usage):\s*$/i;
const MARKED_EXAMPLE = /^\s*(?:>>>|\$ |```|~~~|\.\. )|::\s*$/;

export const endOf = (line: Line | undefined): number => (line ? line.start + line.text.length : 0);

export function linesOf(text: string): Line[] {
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

export const isBlank = (line: Line): boolean => !line.text.trim();

/** The first line from `from` on at which to stop, or the number of lines. */
export function firstLine(lines: readonly Line[], from: number, stops: (line: Line) => boolean): number {
  let end = from;
  while (end < lines.length && !stops(lines[end] as Line)) end++;
  return end;
}

/** The example that a line opens. `opening` may be that line without the bullet of its list item. */
export function exampleAt(lines: readonly Line[], at: number, opening = lines[at] as Line): Example | undefined {
  const { text, indent } = opening;
  const until = (from: number, stops: (line: Line) => boolean) => firstLine(lines, from, stops);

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
