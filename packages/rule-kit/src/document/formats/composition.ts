import type { Edit } from "../../engine/finding.ts";
import { lastAtMost } from "../../sorted.ts";
import type { Span } from "../mapped-text.ts";
import { type Document, Lines, type Splice } from "./document.ts";

/** The value of a string literal, such as a cell's source or a docstring, with LF line ends. */
export interface Decoded {
  readonly text: string;
  /** The number of the cell, if it is a notebook's. Cells of every type count, from 1. */
  readonly cell?: number;
  /** For each character, the offsets in the file of what spells it. */
  readonly starts: readonly number[];
  readonly ends: readonly number[];
  /** How to write `text` in place of that stretch of the file, or undefined if the literal cannot hold it there. */
  spell(text: string, start: number, end: number): string | undefined;
}

/** A whole file, which has no escapes. */
export function verbatim(saved: string, { keepsLines = false } = {}): Decoded {
  const starts: number[] = [];
  for (let at = saved.startsWith("\uFEFF") ? 1 : 0; at < saved.length; at += saved.startsWith("\r\n", at) ? 2 : 1)
    starts.push(at);
  const newline = /\r\n?|\n/.exec(saved)?.[0] ?? "\n";
  return {
    text: saved.replace(/^\uFEFF/, "").replace(/\r\n?/g, "\n"),
    starts,
    ends: [...starts.slice(1), saved.length],
    spell: (text, start, end) =>
      keepsLines && /[\r\n]/.test(text + saved.slice(start, end)) ? undefined : text.replaceAll("\n", newline),
  };
}

/** A stretch of the Markdown that was copied from a literal, where it starts at `from`. */
interface Copy {
  readonly at: number;
  readonly length: number;
  readonly source: Decoded;
  readonly from: number;
}

const isLowSurrogate = (text: string, at: number) => (text.charCodeAt(at) & 0xfc00) === 0xdc00;

/** Markdown that is put together from a file's literals and marks of our own. Only the former can be edited. */
export class Composition implements Document {
  readonly #saved: string;
  readonly #copies: Copy[] = [];
  readonly #copyStarts: number[] = [];
  /** The host would take a rule on the first line for the start of front matter. */
  #markdown = "\n";
  #lines: Lines | undefined;
  #savedLines: Lines | undefined;

  constructor(saved: string) {
    this.#saved = saved;
  }

  get markdown(): string {
    return this.#markdown;
  }

  write(text: string): this {
    this.#markdown += text;
    return this;
  }

  copy(source: Decoded, from = 0, to = source.text.length): this {
    if (to <= from) return this;
    this.#copies.push({ at: this.#markdown.length, length: to - from, source, from });
    this.#copyStarts.push(this.#markdown.length);
    return this.write(source.text.slice(from, to));
  }

  /** Copies code into a fence that none of its lines can close. */
  fence(info: string, source: Decoded, from = 0, to = source.text.length): this {
    const code = source.text.slice(from, to);
    const longest = (code.match(/`{3,}/g) ?? []).reduce((most, run) => Math.max(most, run.length), 2);
    const fence = "`".repeat(longest + 1);
    this.write(`${fence}${info.replaceAll("`", "")}\n`).copy(source, from, to);
    return this.write(`${code.endsWith("\n") ? "" : "\n"}${fence}\n\n`);
  }

  locate(span: Span): Span {
    this.#lines ??= new Lines(this.#markdown);
    this.#savedLines ??= new Lines(this.#saved);
    const [start, end] = this.#lines.extentOf(span) ?? [0, 0];
    const copy = this.#copyFor(start);
    if (!copy) return { line: 1, column: 1, length: 0 };
    const within = (offset: number) => Math.min(Math.max(offset, copy.at), copy.at + copy.length);
    return this.#savedLines.spanOf(...extentInFile(copy, within(start), within(end)));
  }

  cellAt(span: Span): string | undefined {
    this.#lines ??= new Lines(this.#markdown);
    const [start = 0] = this.#lines.extentOf(span) ?? [];
    // A finding about the whole page is on the empty first line.
    const copy = start > 0 ? this.#copyFor(start) : undefined;
    if (!copy?.source.cell) return undefined;
    const above = copy.source.text.slice(0, copy.from + Math.max(0, start - copy.at));
    return `cell ${copy.source.cell}, line ${above.split("\n").length}`;
  }

  splices(edit: Edit): Splice[] | undefined {
    this.#lines ??= new Lines(this.#markdown);
    const [first = -1] = this.#lines.extentOf({ column: 1, length: 0, ...edit }) ?? [];
    const copy = this.#copyAround(first);
    const extent = copy && this.#lines.replacedBy(edit, [copy.at, copy.at + copy.length]);
    if (!copy || !extent || extent[1] > copy.at + copy.length) return undefined;
    const old = this.#markdown.slice(...extent);
    // The newline at the end of a copy that stops short of its literal's end is the file's, and nothing follows it here.
    if (extent[0] === copy.at + copy.length && this.#markdown[extent[0] - 1] === "\n") return undefined;
    const [head, tail] = sharedEnds(old, edit.text ?? "");
    const text = (edit.text ?? "").slice(head, (edit.text ?? "").length - tail);
    if (!text && head + tail === old.length) return [];
    const [start, lastEnd] = extentInFile(copy, extent[0] + head, extent[1] - tail);
    // A deleted line takes along what parts it from the next, so that a notebook keeps no empty string for it.
    const end = edit.text === null ? (copy.source.starts[copy.from + extent[1] - copy.at] ?? lastEnd) : lastEnd;
    const spelled = copy.source.spell(text, start, end);
    return spelled === undefined ? undefined : [{ start, end, text: spelled }];
  }

  /** A mark of our own, such as a cell's fence, stands for the start of what follows it. */
  #copyFor(offset: number): Copy | undefined {
    const next = offset < (this.#copyStarts[0] ?? 0) ? 0 : lastAtMost(this.#copyStarts, offset) + 1;
    return this.#copyAround(offset) ?? this.#copies[next];
  }

  #copyAround(offset: number): Copy | undefined {
    const copy = this.#copies[lastAtMost(this.#copyStarts, offset)];
    return copy && copy.at <= offset && offset <= copy.at + copy.length ? copy : undefined;
  }
}

function extentInFile({ at, from, source }: Copy, start: number, end: number): [number, number] {
  const first = source.starts[from + start - at] ?? source.ends.at(-1) ?? 0;
  return [first, end > start ? (source.ends[from + end - at - 1] ?? first) : first];
}

/** How many characters two texts share at their start, and then at their end. These keep their spelling. */
function sharedEnds(old: string, text: string): [head: number, tail: number] {
  const most = Math.min(old.length, text.length);
  let [head, tail] = [0, 0];
  while (head < most && old[head] === text[head]) head++;
  if (head > 0 && isLowSurrogate(old, head)) head--;
  while (head + tail < most && old.at(-1 - tail) === text.at(-1 - tail)) tail++;
  if (tail > 0 && isLowSurrogate(old, old.length - tail)) tail--;
  return [head, tail];
}
