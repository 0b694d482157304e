import { styleText } from "node:util";
import { groupBy, printable } from "@internal/rule-kit";
import { count } from "../count.ts";
import { asText, messageOf, type Report, type Row, summaryOf } from "./report.ts";

/** How much of a long line is shown on each side of the token. */
const MARGIN = 50;

function paint(style: Parameters<typeof styleText>[0], text: string): string {
  const isPlain = process.env.NO_COLOR || !process.stdout.isTTY || process.env.TERM === "dumb";
  return isPlain ? text : styleText(style, text);
}

/** For a terminal: each cause once, with its first place shown and its other places listed. */
export function pretty(report: Report): string[] {
  const causes = [...groupBy(report.rows, ({ rule, severity, cause }) => `${rule} ${severity} ${cause}`).values()];
  // The end of the output is what stays on the screen, so errors come last.
  causes.sort(([a], [b]) => Number(a?.severity === "error") - Number(b?.severity === "error"));
  return [...causes.flatMap(describe), ...countsByRule(report.rows), ...summaryOf(report), ...nextSteps(report)];
}

const placeOf = ({ path, line, range }: Row) => asText(`${path}:${line}${range ? `:${range[0]}` : ""}`);

function describe([first, ...others]: readonly Row[]): string[] {
  if (!first) return [];
  const colour = first.severity === "error" ? "red" : "yellow";
  const fixable = ({ fix }: Row) =>
    !fix ? "" : fix.isSafe ? paint("green", " [fixable]") : paint("yellow", " [unsafe fix]");
  return [
    `${paint(["bold", colour], first.severity)} ${paint("dim", first.rule)} ${paint("bold", printable(messageOf(first)))}`,
    `  ${paint("cyan", placeOf(first))}${fixable(first)}`,
    ...excerpt(first, colour),
    ...(others.length > 0 ? [`  and in ${count(others.length, "more place")}:`] : []),
    ...others.map(
      (row) => `  ${paint("cyan", placeOf(row))}${fixable(row)}  ${paint("dim", around(row).join("").trim())}`,
    ),
    "",
  ];
}

/** The text before the token, the token, and the text after it. */
function around({ source, range = [1, 0] }: Row): [string, string, string] {
  const [line, start, end] = [
    source().replaceAll("\t", " "),
    range[0] - 1,
    range[0] - 1 + Math.min(range[1], 2 * MARGIN),
  ];
  const before = start > MARGIN ? `…${line.slice(start - MARGIN, start)}` : line.slice(0, start).trimStart();
  const after = line.length > end + MARGIN ? `${line.slice(end, end + MARGIN)}…` : line.slice(end);
  // A command to a CI runner may straddle the token's edges, so each part is escaped along with those before it.
  const [first, second] = [printable(before), printable(before + line.slice(start, end))];
  return [first, second.slice(first.length), printable(before + line.slice(start, end) + after).slice(second.length)];
}

/** Wide scripts and emoji take two cells, and combining marks none. */
const widthOf = (text: string) =>
  text
    .replace(/[\p{M}\p{Cf}]/gu, "")
    .replace(
      /[\p{sc=Han}\p{sc=Hangul}\p{sc=Hiragana}\p{sc=Katakana}\p{Emoji_Presentation}\u3000-\u303f\uff01-\uff60]/gu,
      "  ",
    ).length;

function excerpt(row: Row, colour: "red" | "yellow"): string[] {
  if (!row.range) return [];
  const [before, token, after] = around(row);
  const bar = paint("dim", "  │ ");
  const marks = " ".repeat(widthOf(before)) + paint(colour, "^".repeat(Math.max(1, widthOf(token))));
  return [bar + before + paint(colour, token) + after, bar + marks];
}

function countsByRule(rows: readonly Row[]): string[] {
  const groups = [...groupBy(rows, ({ rule }) => rule)].sort(([, a], [, b]) => b.length - a.length);
  const lines = groups.map(([rule, group]) => {
    const fixable = group.filter(({ fix }) => fix?.isSafe).length;
    return `${String(group.length).padStart(5)}  ${rule}${fixable > 0 ? paint("dim", `, ${fixable} fixable`) : ""}`;
  });
  return lines.length > 0 ? [...lines, ""] : [];
}

function nextSteps({ preset, rows, errors, fixed }: Report): string[] {
  const fixable = rows.filter(({ fix }) => fix?.isSafe).length;
  if (fixable > 0 && !fixed)
    return [`Next: run the same command with ${paint("bold", "--fix")} to mend ${fixable} of them.`];
  if (rows.some(({ fix }) => fix?.isSafe === false) && !fixed?.takesUnsafe)
    return [
      `Next: run the same command with ${paint("bold", "--diff --unsafe-fixes")} to read the fixes that need a review.`,
    ];
  if (errors === 0) return [];
  return [`Next: mend these, or run ${paint("bold", `npx ${preset.name} baseline`)} so that only new ones fail.`];
}
