import { randomUUID } from "node:crypto";
import { diffLibrary, printable } from "@internal/rule-kit";
import type { Rewritten } from "../check/fix.ts";
import type { Printed } from "./formats.ts";
import { type Report, summaryOf } from "./report.ts";

/** The fixes as a patch that `git apply` takes. It holds the pages' text as it is, unless a terminal is to show it. */
export function patch(report: Report): Printed {
  const changed = [...(report.fixed?.changed ?? [])].sort(([a], [b]) => a.localeCompare(b));
  const lines = changed.flatMap(([file, texts]) => fileDiff(report.pathInCheckout(file), texts));
  const shown = process.stdout.isTTY
    ? lines.map((line) => printable(line.replaceAll("\t", "    ").replace(/\r$/, "")))
    : lines;
  return {
    stdout: process.env.GITHUB_ACTIONS && lines.length > 0 ? withoutCommands(shown) : shown,
    stderr: summaryOf(report),
  };
}

function fileDiff(path: string, { old, text }: Rewritten): string[] {
  const [a, b] = [quoted(`a/${path}`), quoted(`b/${path}`)];
  const { hunks } = diffLibrary().structuredPatch(a, b, old, text, "", "", { context: 3 });
  const range = (start: number, length: number) => `${length === 0 ? start - 1 : start},${length}`;
  const body = hunks.flatMap(({ oldStart, oldLines, newStart, newLines, lines }) => [
    `@@ -${range(oldStart, oldLines)} +${range(newStart, newLines)} @@`,
    ...lines,
  ]);
  return body.length > 0 ? [`diff --git ${a} ${b}`, `--- ${a}`, `+++ ${b}`, ...body] : [];
}

const octal = (byte: number) => `\\${byte.toString(8).padStart(3, "0")}`;

/** As git writes a path that has a space, a quote or a control character. */
function quoted(path: string): string {
  const escaped = path.replace(/["\\\p{Cc}]/gu, (mark) => [...Buffer.from(mark)].map(octal).join(""));
  return escaped === path && !path.includes(" ") ? path : `"${escaped}"`;
}

/** A patch cannot escape a page's `::` or `##[`, so the runner is told not to obey them. Git skips these two lines. */
function withoutCommands(lines: readonly string[]): string[] {
  const token = randomUUID();
  return [`::stop-commands::${token}`, ...lines, `::${token}::`];
}
