import { lastReached } from "../sorted.ts";

/** A stretch of one line. Lines count from the top of the file, front matter included; both start at 1. */
export interface Span {
  readonly line: number;
  readonly column: number;
  readonly length: number;
}

interface Piece extends Span {
  readonly offset: number;
}

/** Text gathered from several places in a page, which remembers where each character came from. */
export class MappedText {
  #text = "";
  readonly #pieces: Piece[] = [];

  get text(): string {
    return this.#text;
  }

  /** `length` is the width in the page, where that differs from the text's: an entity, or none for a line break. */
  append(text: string, line: number, column: number, length = text.length): this {
    if (text) this.#pieces.push({ offset: this.#text.length, line, column, length });
    this.#text += text;
    return this;
  }

  /** Where `text.slice(start, end)` stands. A stretch that runs over several lines is cut at the end of its first. */
  span(start: number, end: number): Span {
    let index = Math.max(
      0,
      lastReached(this.#pieces.length, (at) => (this.#pieces[at]?.offset ?? 0) <= start),
    );
    const first = this.#pieces[index];
    if (!first) return { line: 1, column: 1, length: 0 };
    const column = first.column + Math.min(start - first.offset, first.length);
    let last = first;
    for (let next = this.#pieces[++index]; next?.line === first.line && next.offset < end; next = this.#pieces[++index])
      last = next;
    const whole = end >= (this.#pieces[index]?.offset ?? this.#text.length);
    const endColumn = last.column + (whole ? last.length : Math.min(end - last.offset, last.length));
    return { line: first.line, column, length: Math.max(0, endColumn - column) };
  }
}

/** For two spans of one line. */
export const overlap = (a: Span, b: Span): boolean => a.column < b.column + b.length && b.column < a.column + a.length;
