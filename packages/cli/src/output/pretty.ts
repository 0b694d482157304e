import { printable } from "@internal/rule-kit";
import { count } from "../count.ts";
import { byRuleAndFolder, causesOf, ending } from "./overview.ts";
import { paint } from "./paint.ts";
import { asText, messageOf, type Report, type Row } from "./report.ts";

/** How much of a long line is shown on each side of the token. */
const MARGIN = 50;

/** A run with more findings than this is large: it ends with counts, and a terminal gets only its largest causes. */
const MOST_IN_FULL = 25;
const [MOST_CAUSES, MOST_PLACES] = [10, 3];

/** Each cause once, with its first place shown and its other places listed. */
export function pretty(report: Report, mayAbridge = false): string[] {
  const [causes, isLarge] = [causesOf(report.rows), report.rows.length > MOST_IN_FULL];
  const isAbridged = isLarge && mayAbridge;
  const shown = isAbridged ? causes.slice(0, MOST_CAUSES) : causes;
  const rest = causes.length - shown.length;
  const more = `${rest > 0 ? `And ${count(rest, "smaller cause")}. ` : ""}To see more, name a folder, or add --rule NAME or --format pretty.`;
  return [
    ...shown.flatMap((rows) => describe(rows, isAbridged ? MOST_PLACES : rows.length)),
    ...(isAbridged ? [more, ""] : []),
    ...(isLarge ? byRuleAndFolder(report) : []),
    ...ending(report),
  ];
}

const placeOf = ({ path, line, range }: Row) => asText(`${path}:${line}${range ? `:${range[0]}` : ""}`);

function describe([first, ...others]: readonly Row[], mostPlaces: number): string[] {
  if (!first) return [];
  const colour = first.severity === "error" ? "red" : "yellow";
  const fixable = ({ fix }: Row) =>
    !fix ? "" : fix.isSafe ? paint("green", " [fixable]") : paint("yellow", " [unsafe fix]");
  return [
    `${paint(["bold", colour], first.severity)} ${paint("dim", first.rule)} ${paint("bold", printable(messageOf(first)))}`,
    `  ${paint("cyan", placeOf(first))}${fixable(first)}`,
    ...excerpt(first, colour),
    ...(others.length > 0
      ? [`  and in ${count(others.length, "more place")}${others.length > mostPlaces ? ", such as" : ""}:`]
      : []),
    ...others
      .slice(0, mostPlaces)
      .map((row) => `  ${paint("cyan", placeOf(row))}${fixable(row)}  ${paint("dim", around(row).join("").trim())}`),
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
