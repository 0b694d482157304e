import type { CodeBlock, Passage, Span } from "@internal/rule-kit";

export interface Word {
  /** Without quotes, escapes and usage brackets. Variables are not expanded. */
  readonly value: string;
  /** As written, with its quotes. */
  readonly raw: string;
  /** Of `raw`, cut at the end of its first line. */
  readonly span: Span;
  /** Some of it is left to the reader or the shell: `<name>`, `$VAR`, `$(…)`, `{x}`, `...`, `[NAME]`. */
  readonly placeholder: boolean;
  /** It stands in usage brackets, as in `[--flag <x>]`. */
  readonly optional: boolean;
  /** It has a quote that nothing in its block closes. */
  readonly isUnclosed?: boolean;
  /** It is for a Windows shell, where letter case in a path does not count. `value` has forward slashes. */
  readonly isWindows?: boolean;
}

/** `NAME=value` */
export interface Assignment {
  readonly name: Word;
  readonly value: Word;
}

export interface Redirection {
  /** Such as `>`, `2>>`, `<` or `<<`. */
  readonly operator: string;
  /** For a here-document, its delimiter. */
  readonly target: Word;
}

/** An option and its value, whether written `--name value` or `--name=value`. */
export interface Flag {
  readonly name: Word;
  readonly value: Word | undefined;
}

/** A program that only runs another one. */
export interface Wrapper {
  /** Such as `sudo`, `uv run` or `uvx`. */
  readonly name: string;
  /** Its own words, from its name to the last of its options. */
  readonly words: readonly Word[];
  readonly flags: readonly Flag[];
}

/** Where a command runs. */
export type Directory =
  | {
      readonly kind: "repo";
      /** Every folder that the page may mean, likeliest first. Something is absent only if it is in none of them. */
      readonly paths: readonly string[];
      /** Whether a `cd` in the same block led here. If not, the reader may as well be in a project of their own. */
      readonly stated: boolean;
    }
  /** In another clone, or in a folder that the reader has made. */
  | { readonly kind: "elsewhere" }
  | { readonly kind: "unknown" };

export interface ShellCommand {
  /** The program and its arguments, after any wrappers. Empty for a line that only assigns. */
  readonly words: readonly Word[];
  /** Outermost first. */
  readonly wrappers: readonly Wrapper[];
  /** Those before the program, and the arguments of `env` and `export`. */
  readonly assignments: readonly Assignment[];
  readonly redirections: readonly Redirection[];
  /** The block, or the passage whose inline code shows the command. */
  readonly source: CodeBlock | Passage;
  /** Any inline code that has the shape of a command counts as one: look at the program before you trust it. */
  readonly inline: boolean;
  readonly directory: Directory;
}

const PLACEHOLDER = /<[^<>]*>|\$[\w{(@*]|\{[^{}]*\}|\.\.\.|…|`/;

export const hasPlaceholder = (text: string): boolean => PLACEHOLDER.test(text);

/** A stretch of a word's value. It keeps the whole word's span where quotes or escapes break the value up. */
export function partOf(word: Word, start: number, end = word.value.length): Word {
  const value = word.value.slice(start, end);
  const placeholder = word.placeholder && (value === word.value || hasPlaceholder(value));
  const offset = offsetInRaw(word, start, value);
  if (offset < 0 || offset + value.length > word.span.length) return { ...word, value, placeholder };
  const span = { line: word.span.line, column: word.span.column + offset, length: value.length };
  return { ...word, value, raw: value, span, placeholder };
}

function offsetInRaw({ raw, value }: Word, start: number, part: string): number {
  const whole = raw.indexOf(value);
  return whole < 0 ? raw.indexOf(part, start) : whole + start;
}

/** Whether the word's span holds its value and nothing else, so that a fix may replace it. */
export const isVerbatim = (word: Word): boolean => word.raw === word.value && word.span.length === word.raw.length;

/** The program's name without its folder: `pip` for `.venv/bin/pip`, and `python` for `python3.12`. */
export function programOf(words: readonly Word[]): string {
  const path = words[0]?.value ?? "";
  const name = path.slice(path.lastIndexOf("/") + 1);
  return /^(python|pip)(?:\d(?:\.\d+)?)?(?:\.exe)?$/.exec(name)?.[1] ?? name;
}
