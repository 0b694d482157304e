import type { Stretch } from "@internal/rule-kit";
import { includesIn, type Unknown, unknown } from "@internal/rule-kit";

/** A place where a block of data stops being valid. */
export interface Fault extends Stretch {
  readonly message: string;
  /** What to write there instead, if that is sure. */
  readonly replacement?: string | undefined;
  /** Authors write this on purpose when they only show data, so it counts only in a block that is to be pasted. */
  readonly isLoose?: boolean;
}

/** Why a block does not parse: its faults, or why it was never meant to. */
export type Diagnosis = { readonly faults: readonly Fault[] } | Unknown;

export const SKETCH = unknown("it is a sketch");
export const TEMPLATE = unknown("it is a template");
export const FRAGMENT = unknown("it is a piece of something larger");
export const SEVERAL = unknown("it shows several pieces or alternatives");
export const OTHER_TEXT = unknown("it holds text of another kind");
export const TOO_BIG = unknown("it is past a limit on nesting or aliases");

/** Whether a site builder fills in a line of the block, as from a file. */
export const isFilledIn = (text: string): boolean =>
  /^[ \t]*\{%/m.test(text) || includesIn(text.split("\n")).length > 0;

/** The line that an offset is on, without its indentation and trailing space. A blank one gives the last with text. */
export function lineAt(text: string, offset: number): Stretch & { readonly text: string } {
  const last = Math.max(0, text.slice(0, offset + 1).trimEnd().length - 1);
  const from = text.lastIndexOf("\n", last) + 1;
  const whole = text.slice(from, text.indexOf("\n", last) + 1 || undefined);
  const start = from + whole.length - whole.trimStart().length;
  return { start, end: start + whole.trim().length, text: whole.trim() };
}

export const mended = (text: string, { start, end, replacement }: Fault): string =>
  text.slice(0, start) + (replacement ?? "") + text.slice(end);
