import {
  absent,
  type Claim,
  type CodeBlock,
  type CodeLine,
  claim,
  type Description,
  insert,
  type Page,
  replace,
  type Span,
  safe,
  safeIf,
} from "@internal/rule-kit";
import type { ShellCommand, Word } from "../../languages/shell/index.ts";

/** An option, or an override such as `trainer.epochs=2`, which no shell takes for a command or an assignment. */
const ARGUMENT = /^[ \t]*(?:--?[A-Za-z][\w.-]*(?:[= ]|$)|\+{0,2}\w+(?:\.\w+)+=)/;
const ENDS_IN_BACKSLASH = /(?:^|[^\\])\\$/;
const AFTER_BACKSLASH = / \\([ \t]+)$/;
/** A comment after a backslash cuts a command too, but authors write it on purpose, for reading and not for pasting. */
const ANNOTATED = /\\[ \t]+#/;
/** A program, a variable or an option, where a line of output would have a label or a sentence's first word. */
const PROGRAM = /^(?:[a-z./-][\w./=-]*|[A-Z_][A-Z\d_]+)$/;
/** `don't`, `users'` and `27"` in a line of prose. */
const APOSTROPHE = /^[^'"]*[\p{L}\p{N})]'|^[\d.]+"/u;
/** An elision, or quoting that is not followed: a here-document in `$(…)`, `\'` in fish or `$'…'`, a Windows path. */
const QUOTED_OTHERWISE = /(?:\.\.\.|…)$|\$\(.{0,80}<<|\\'|\b[A-Z]:\\/m;
const indentOf = ({ text }: CodeLine) => text.length - text.trimStart().length;

/** Where a shell would cut a command short, or read on past its end. */
type Cut = Description & { readonly at: Span; readonly kind?: string };

/** A command claims to end where it seems to, and the page's own text may refute that. */
export function brokenCommand(command: ShellCommand, { path }: Page): Claim | undefined {
  const { source, words, wrappers, assignments, redirections } = command;
  if (source.kind !== "block" || words.some(({ isWindows }) => isWindows)) return undefined;
  const all = [
    ...assignments.flatMap(({ name, value }) => [name, value]),
    ...wrappers.flatMap((wrapper) => wrapper.words),
    ...words,
    ...redirections.map(({ target }) => target),
  ].sort((a, b) => a.span.line - b.span.line || a.span.column - b.span.column);
  const cut = doubledBackslash(source, all) ?? unclosedQuote(source, all) ?? brokenContinuation(source, all);
  if (!cut) return undefined;
  const { at, kind = "command of several lines", ...description } = cut;
  return claim({ kind, basis: "form", at, answer: absent({ place: { path } }), describe: () => description });
}

function doubledBackslash(block: CodeBlock, words: readonly Word[]): Cut | undefined {
  const [before, last] = words.slice(-2);
  if (!before || last?.raw !== "\\\\") return undefined;
  const [line, next] = [lineAt(block, last.span.line), lineAt(block, last.span.line + 1)];
  if (!line?.text.endsWith(last.raw) || !next?.text.trim()) return undefined;
  // In `tr / \\` the backslash is meant, and what follows is a command of its own.
  let opening = words[0]?.span.line ?? 0;
  while (lineAt(block, opening - 1)?.text.endsWith("\\")) opening--;
  if (indentOf(next) <= indentOf(lineAt(block, opening) ?? line) && !ARGUMENT.test(next.text)) return undefined;
  return {
    kind: "doubled backslash",
    at: last.span,
    message: "Two backslashes stand for a plain one, so the shell ends the command here",
    fault: "doubled backslash",
    subject: before.raw,
    // After a prompt, an indented line may also be the command's output.
    fix: safeIf(ARGUMENT.test(next.text) || !/^\s*[$%>] /m.test(block.content.text), replace(last.span, "\\")),
  };
}

function unclosedQuote({ content }: CodeBlock, words: readonly Word[]): Cut | undefined {
  const last = words.findLast(({ isUnclosed }) => isUnclosed);
  if (!last || !PROGRAM.test(words[0]?.raw ?? "") || QUOTED_OTHERWISE.test(content.text)) return undefined;
  // A quote that lacks its partner takes the next line's, which leaves a later one open.
  const { raw, span } = words.find(({ raw }) => raw.includes("\n")) ?? last;
  if (APOSTROPHE.test(raw)) return undefined;
  const message = "A quote is never closed, so the shell waits for more input";
  return { kind: "unclosed quote", at: span, message, fault: "unclosed quote" };
}

function brokenContinuation(block: CodeBlock, words: readonly Word[]): Cut | undefined {
  const [first, last] = [words[0], words.at(-1)];
  if (!first || !last || !block.content.text.includes("\\")) return undefined;
  // The rest of a command that is cut reads as commands of its own. A usage line is not for pasting.
  if (ARGUMENT.test(first.raw) || words.some(({ optional }) => optional)) return undefined;
  for (let line = first.span.line; line <= last.span.line; line++)
    if (ANNOTATED.test(lineAt(block, line)?.text ?? "")) return undefined;
  return spaceAfterBackslash(block, words) ?? missingBackslash(block, first, last, words);
}

const lineAt = ({ lines }: CodeBlock, line: number) => lines[line - (lines[0]?.line ?? 0)];

function spaceAfterBackslash(block: CodeBlock, words: readonly Word[]): Cut | undefined {
  for (const [index, { span, raw }] of words.entries()) {
    const next = words[index + 1];
    const line = next && next.span.line > span.line && !raw.includes("\n") ? lineAt(block, span.line) : undefined;
    const after = line && AFTER_BACKSLASH.exec(line.text)?.[1];
    if (!line || !after) continue;
    const column = line.column + line.text.length - after.length;
    return {
      at: { line: span.line, column: column - 1, length: 1 },
      message: "A space follows this backslash, so the shell ends the command here",
      fault: "space after a backslash",
      subject: raw,
      fix: safe(replace({ line: span.line, column, length: after.length }, "")),
    };
  }
  return undefined;
}

function missingBackslash(block: CodeBlock, first: Word, last: Word, words: readonly Word[]): Cut | undefined {
  const [start, line, next] = [first.span.line, last.span.line, last.span.line + 1].map((at) => lineAt(block, at));
  if (!start || !line || !next || last.raw.includes("\n") || /\.\.\.|…/.test(last.raw)) return undefined;
  const end = last.span.column + last.span.length;
  const rest = line.text.slice(end - line.column).trim();
  if ((rest && !rest.startsWith("#")) || !ARGUMENT.test(next.text)) return undefined;
  // Without any backslash, the lines may be a list of options to choose from.
  const goesOn = line === start ? ENDS_IN_BACKSLASH.test(next.text) : indentOf(next) === indentOf(line);
  // A last option with a remark is one that the reader may add.
  if (!goesOn || (next.text.includes(" #") && !ENDS_IN_BACKSLASH.test(next.text))) return undefined;
  const message = "This line lacks its backslash, so the shell takes the next one for a command of its own";
  const isBare = line.text.length === end - line.column;
  // A line that gives an option again may be an alternative to it.
  const optionIn = (text: string) => text.trim().split(/[= ]/)[0];
  const isAlternative = words.some(({ raw }) => optionIn(raw) === optionIn(next.text));
  const fix = isBare ? safeIf(!isAlternative, insert(last.span.line, end, " \\")) : undefined;
  return { at: last.span, message, fault: "no backslash", fix };
}
