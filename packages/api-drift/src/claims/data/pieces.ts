import type { Unknown } from "@internal/rule-kit";
import { type Diagnosis, type Fault, mended, SEVERAL } from "./fault.ts";

/** A line-based format: YAML or TOML. */
export interface Reader {
  /** Where a new piece may start: at another document, or another example. */
  readonly breaks: RegExp;
  /** What is wrong with a text, or undefined if it parses. */
  diagnose(text: string): Fault | Unknown | undefined;
}

const MOST_PIECES = 20;

/**
 * One block often holds several examples, which need not fit together. So a fault counts only if it is still there
 * when the block is cut at the last break before it.
 */
export function diagnosePieces(text: string, { breaks, diagnose }: Reader): Diagnosis {
  for (let from = 0, pieces = 0; pieces < MOST_PIECES; pieces++) {
    const piece = text.slice(from);
    const fault = diagnose(piece);
    if (!fault) break;
    if ("why" in fault) return fault;
    const starts = [...piece.matchAll(breaks)].map(({ 0: gap, index }) => index + gap.length);
    const cut = starts.findLast((start) => start > 0 && start <= fault.start);
    if (cut !== undefined && !diagnose(piece.slice(0, cut))) {
      from += cut;
      continue;
    }
    const mends = fault.replacement !== undefined && !diagnose(mended(piece, fault));
    const replacement = mends ? fault.replacement : undefined;
    return { faults: [{ ...fault, start: from + fault.start, end: from + fault.end, replacement }] };
  }
  return SEVERAL;
}

const QUOTED_OR_COMMENT = /"[^"\n]*"|'[^'\n]*'|(?<!\S)#.*/g;

/** The text without its comments, and with its strings emptied. */
export const skeletonOf = (text: string): string =>
  text.replace(QUOTED_OR_COMMENT, (part) => (part.startsWith("#") ? "" : '""'));

/** `...`, `<name>`, `"a" | "b"`, `1 or 2`, `a → b`, `8 (default)`, a diff's line, `// a remark`. */
export const NOTATION =
  /\.\.\.|…|<[^<>\n]{1,80}>|\w\{\w+\}|["\]}\w] ?\| ?["[{\w]| or |[←→]|[-=]>|<-|\s\([a-z]|^\+|(?:^|\s)\/\/ /m;

/** Whether at least half of the lines that say anything have the format's shape. */
export function isMostly(text: string, shape: RegExp): boolean {
  const lines = skeletonOf(text)
    .split("\n")
    .map((line) => line.trim())
    .filter(Boolean);
  return 2 * lines.filter((line) => shape.test(line)).length >= lines.length;
}
