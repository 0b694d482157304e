import {
  type AsideKind,
  cite,
  maskCode,
  NOT_TODAY,
  namingAt,
  type Page,
  type PageInRepo,
  type Passage,
  perPage,
  type Span,
} from "@internal/rule-kit";
import { fileQuoting } from "../../evidence/text-search.ts";
import { pythonRunOf, type ShellCommand } from "../../languages/shell/index.ts";
import type { Use } from "./faults.ts";
import type { ShownLine } from "./shown.ts";
import { groupsAbove } from "./usage.ts";

/** What argparse, click and typer print when they refuse a command line. */
const PARSER_ERROR =
  /no such (?:option|command)|unrecognized arguments|invalid (?:choice|value)|not (?:yet )?implemented/i;
const OUTPUT_LINES = 5;
const RUNS_IT =
  /\b(?<!\b(?:an?|the|each|every|this) )(?:(?:re-?)?run(?:s|ning)?|execut(?:e|es|ing)|invok(?:e|es|ing)|typ(?:e|ing)|(?:sub)?commands?):? $/i;
/** The noun beside the code, or the last word of its column's header, its list's lead-in or its heading. */
const CALLS_IT_COMMAND = /\b(?:sub-?)?commands?:? ?(?:\||$)|(?:^|\|) {0,2}(?:cli|(?:sub-?)?commands?)\b/i;
const USES_IT = /\b(?:use|try) $/i;
/** The code is quoted as a name or as output, or it only qualifies a noun: "a span named …", "the … event". */
const QUOTES_IT =
  /\b(?:named|called|titled|labell?ed|tagged|says?|reads|prints?|logs|you see|an?|the|each|every|any) $/i;
const REACH = 40;

/** The words that a command line gives to one of the repo's programs. */
export function usesInLine(line: ShownLine, context: Required<PageInRepo>): Use[] {
  const { source, shell, lookups } = line;
  // Another project may have a `train.py` too, but hardly a command of this one's name.
  const asides: readonly AsideKind[] = pythonRunOf(shell)?.kind === "script" ? [...NOT_TODAY, "elsewhere"] : NOT_TODAY;
  return lookups.map((lookup): Use => {
    if (source.kind === "block") {
      const rival = () => refusalShown(context.page, lookup.word.span.line, source.endLine);
      return { ...lookup, kind: "command in a block", basis: "form", asides, rival };
    }
    if (hasShellSyntax(shell)) return { ...lookup, kind: "command line in inline code", basis: "form", asides };
    const rival = () => whyOnlyName(line, source, context);
    return { ...lookup, kind: "command named in inline code", basis: "named", asides, rival };
  });
}

const linesWithError = perPage(({ lines }) => lines.map((text) => PARSER_ERROR.test(text)));

function refusalShown(page: Page, line: number, endLine: number): string | undefined {
  const output = linesWithError(page).slice(line - 1, Math.min(line + OUTPUT_LINES, endLine));
  return output.includes(true) ? "the page shows the program refusing it" : undefined;
}

const hasShellSyntax = (shell: ShellCommand): boolean =>
  shell.wrappers.length + shell.assignments.length + shell.redirections.length > 0 ||
  pythonRunOf(shell) !== undefined ||
  shell.words.some(({ value, optional }) => optional || /^--?[a-z]/i.test(value));

/** Bare words such as `tool export error` may be the name of a span, a log line or a process. */
function whyOnlyName({ shell, reached }: ShownLine, source: Passage, context: Required<PageInRepo>) {
  const first = shell.words[0]?.span;
  const stretch = first && source.codeSpans[indexOfCode(source, first)];
  if (!first || !stretch || !reached) return "it is not read as a command";
  const text = source.content.text.slice(stretch.start, stretch.end);
  const before = maskCode(source).slice(Math.max(0, stretch.start - REACH), stretch.start);
  const isListed = stretch.start === 0 && CALLS_IT_COMMAND.test(source.section?.text ?? "");
  if (/^[$!]| (?:&&|\|) /.test(text) || RUNS_IT.test(before) || CALLS_IT_COMMAND.test(namingAt(context, first)))
    return undefined;
  if (QUOTES_IT.test(before)) return "the sentence gives it as a name, and not as a command";
  const path = fileQuoting(context.repo, text);
  if (path) return `the code has the same text as a string ${cite({ path })}`;
  // Several plain words that the program does not know read as a phrase, unless they open an entry.
  const rest = shell.words.slice(1 + groupsAbove(reached).length);
  const isPhrase = stretch.start > 0 && rest.length > 1 && rest.every(({ value }) => /^[a-z]+$/i.test(value));
  const isCommand = !isPhrase && (isListed || reached.parent !== undefined || USES_IT.test(before));
  return isCommand ? undefined : "nothing on the page says that it is a command";
}

/** The index of the passage's inline code that holds a place. */
export function indexOfCode({ content, codeSpans }: Passage, at: Span): number {
  return codeSpans.findLastIndex(({ start, end }) => {
    const { line, column } = content.span(start, end);
    return line < at.line || (line === at.line && column <= at.column);
  });
}
