import type { Unknown } from "../../answer.ts";
import type { Edit } from "../../engine/finding.ts";
import { lastAtMost } from "../../sorted.ts";
import type { Span } from "../mapped-text.ts";

/** A replacement in a file as it was saved. Offsets count UTF-16 units, a BOM and every CR included. */
export interface Splice {
  readonly start: number;
  readonly end: number;
  readonly text: string;
}

/** A file that holds docs, as one Markdown text with the way back to the file. */
export interface Document {
  readonly markdown: string;
  /** Where a span of `markdown` stands in the file. One that runs over several lines there is cut after its first. */
  locate(span: Span): Span;
  /** Where a span of `markdown` stands in a notebook's editor: `cell 2, line 5`. */
  cellAt?(span: Span): string | undefined;
  /** What an edit of `markdown` changes in the file, or undefined if it cannot be made safely. */
  splices(edit: Edit): Splice[] | undefined;
}

/** Why a file cannot be made into a document. `at` is the place of the fault in the file, if it has one. */
export interface Unread extends Unknown {
  readonly at?: Span;
}

/** The lines of a text, found by number or by offset. A BOM is no part of the first. */
export class Lines {
  readonly #starts: number[];
  readonly #ends: number[] = [];
  /** The text's own line end. */
  readonly newline: string;

  constructor(text: string) {
    this.#starts = [text.startsWith("\uFEFF") ? 1 : 0];
    for (const { index, 0: lineEnd } of text.matchAll(/\r\n?|\n/g)) {
      this.#ends.push(index);
      this.#starts.push(index + lineEnd.length);
    }
    this.#ends.push(text.length);
    this.newline = text.slice(this.#ends[0], this.#starts[1]) || "\n";
  }

  /** The offsets of a span, kept within its line. Undefined if there is no such line. */
  extentOf({ line, column, length }: Span): [start: number, end: number] | undefined {
    const [first, last] = [this.#starts[line - 1], this.#ends[line - 1]];
    if (first === undefined || last === undefined) return undefined;
    const start = Math.min(first + column - 1, last);
    return [start, Math.min(start + length, last)];
  }

  /** What an edit replaces. A deleted line takes its line end along, or the one before it if it ends at `limit`. */
  replacedBy(edit: Edit, [floor, limit] = [this.#starts[0] ?? 0, this.#ends.at(-1) ?? 0]) {
    if (edit.text !== null) return this.extentOf(edit);
    const [start, end] = this.extentOf({ line: edit.line, column: 1, length: Number.POSITIVE_INFINITY }) ?? [];
    if (start === undefined || end === undefined) return undefined;
    if (end < limit) return [start, this.#starts[edit.line] ?? end] as const;
    return [start > floor ? (this.#ends[edit.line - 2] ?? start) : start, end] as const;
  }

  spanOf(start: number, end: number): Span {
    const index = lastAtMost(this.#starts, start);
    const length = Math.max(0, Math.min(end, this.#ends[index] ?? end) - start);
    return { line: index + 1, column: Math.max(1, start - (this.#starts[index] ?? 0) + 1), length };
  }
}

/** A file that is Markdown or MDX already. */
export function markdownDocument(saved: string): Document {
  let lines: Lines | undefined;
  return {
    markdown: saved.replace(/^\uFEFF/, ""),
    locate: (span) => span,
    splices(edit) {
      lines ??= new Lines(saved);
      const [start, end] = lines.replacedBy(edit) ?? [];
      if (start === undefined || end === undefined) return undefined;
      return [{ start, end, text: (edit.text ?? "").replace(/\r?\n/g, lines.newline) }];
    },
  };
}
