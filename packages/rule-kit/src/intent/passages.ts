import type { Page, Passage, Stretch } from "../document/page.ts";
import { sentencesIn } from "../document/sentences.ts";
import { type Cue, standingIn } from "./aside.ts";
import { introductionCues } from "./blocks.ts";
import { type Clause, clauseAround, clauseOf, isEntry } from "./clause.ts";
import { MODIFIER, pattern } from "./grammar.ts";
import { columnCues, titleCues } from "./labels.ts";
import { mentionCues, remarkCues } from "./mention.ts";
import { closingOf, openingOf, outlineOf } from "./outline.ts";
import type { IsOwnName } from "./owners.ts";

const MOST_COLUMNS = 12;
const MOST_DEPTH = 8;

/** What its sentence, then its row and column, then the lead-ins of its lists say of a thing in a passage. */
export function* passageCues(page: Page, passage: Passage, stretch: Stretch, isOwnName: IsOwnName): Generator<Cue> {
  const clause = clauseAround(passage, stretch);
  if (passage.content.text.endsWith("~~", stretch.start)) yield { kind: "past", words: "~~" };
  yield* mentionCues(clause, isOwnName);
  if (passage.cell) yield* cellCues(passage, clause);
  for (const [depth, lead] of leadsOf(page, passage).entries()) {
    const closing = closingOf(lead);
    const entry = depth === 0 && isEntry(clause) ? entryClause(closing) : undefined;
    const said = closing.endsWith(":")
      ? introductionCues(closing, isOwnName).filter(({ kind }) => kind !== "current")
      : [];
    const cues = [...(entry ? mentionCues(entry, isOwnName) : []), ...titleCues(closing), ...said];
    yield* standingIn("the lead-in", cues);
  }
}

function cellCues({ cell }: Passage, clause: Clause): Cue[] {
  const [headers = [], row = []] = [cell?.table.rows[0], cell?.table.rows[cell.row]];
  const header = cell && cell.row > 0 ? headers[cell.column] : undefined;
  if (!cell || !header) return [];
  const title = openingOf(header);
  const column = columnCues(title);
  const titles = headers.slice(0, MOST_COLUMNS).map(openingOf);
  // A row is about its first name, which the other cells describe.
  const isTopic = isEntry(clause) && row.slice(0, cell.column).every(({ codeSpans }) => codeSpans.length === 0);
  const others = isTopic ? row.slice(0, MOST_COLUMNS).filter((_, index) => index !== cell.column) : [];
  const remarks = others.flatMap((other) => {
    // Under "Default" or "Colab", words such as "not available" are about something else.
    const isStatus = DESCRIBING.test(titles[other.cell?.column ?? 0] ?? "");
    const cues = sentencesIn(openingOf(other)).flatMap(({ text }) => remarkCues(text));
    return isStatus ? cues : cues.filter(({ kind }) => kind === "planned");
  });
  const isReplaced = isTopic && titles.some((other, index) => index > cell.column && REPLACEMENT.test(other));
  const replaced: Cue[] = isReplaced ? [{ kind: "past", words: titles.join(" | ") }] : [];
  return [...standingIn("the column", [...column, ...replaced]), ...standingIn("the row", remarks)];
}

const DESCRIBING =
  /^$|stat(?:us|e)|desc|note|comment|remark|purpose|meaning|detail|what|change|use|role|effect|action|now|since|content/i;
const REPLACEMENT =
  /^(?:replacement|replaced (?:by|with)|use instead|(?:renamed|moved) to|new (?:name|path|location|api)|removed in)\b/i;

/** The paragraphs that introduce a passage's table or list, and the lists around that, innermost first. */
export function leadsOf(page: Page, { cell, item }: Pick<Passage, "cell" | "item">): Passage[] {
  const groups: object[] = cell ? [cell.table] : [];
  for (let at = item; at && groups.length < MOST_DEPTH; at = at.parent) groups.push(at.siblings);
  return groups.flatMap((group) => {
    const lead = outlineOf(page).leads.get(group);
    const isLabel =
      lead &&
      (lead.content.text.trimEnd().endsWith(":") ||
        titleCues(openingOf(lead)).length > 0 ||
        /\b(?:following|below)\b/.test(closingOf(lead)));
    return isLabel ? lead : [];
  });
}

const THE_ENTRIES = pattern(`\\b(?:the following|these)(?: (?!no\\b|used\\b)${MODIFIER}(?<!ed))?|\\bthe \\w+ below`);

/** A lead-in as a sentence about each entry: "These were removed:" is "@ were removed". */
function entryClause(leadIn: string): Clause {
  const text = leadIn.replace(/[\s:.]+$/, "");
  const entries = THE_ENTRIES.exec(text);
  return entries
    ? clauseOf(text.slice(0, entries.index), text.slice(entries.index + entries[0].length))
    : clauseOf(`${text} `, "");
}
