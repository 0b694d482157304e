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
const indentOf = ({ text }: CodeLine) => text.length - text.trimStart().length;

/** Where a shell would cut a command short. */
type Cut = Description & { readonly at: Span };

/** A command of several lines claims to be one command, and the page's own text may refute that. */
export function brokenContinuation(command: ShellCommand, { path }: Page): Claim | undefined {
  const { source, words, wrappers, assignments, redirections } = command;
  if (source.kind !== "block" || !source.content.text.includes("\\") || words.some(({ isWindows }) => isWindows))
    return undefined;
  const all = [
    ...assignments.flatMap(({ name, value }) => [name, value]),
    ...wrappers.flatMap((wrapper) => wrapper.words),
    ...words,
    ...redirections.map(({ target }) => target),
  ].sort((a, b) => a.span.line - b.span.line || a.span.column - b.span.column);
  const [first, last] = [all[0], all.at(-1)];
  // The rest of a command that is cut reads as commands of its own. A usage line is not for pasting.
  if (!first || !last || ARGUMENT.test(first.raw) || all.some(({ optional }) => optional)) return undefined;
  const cut = spaceAfterBackslash(source, all) ?? missingBackslash(source, first, last, all);
  if (!cut) return undefined;
  for (let line = first.span.line; line <= last.span.line; line++)
    if (ANNOTATED.test(lineAt(source, line)?.text ?? "")) return undefined;
  const { at, ...description } = cut;
  const answer = absent({ place: { path } });
  return claim({ kind: "command of several lines", basis: "form", at, answer, describe: () => description });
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
