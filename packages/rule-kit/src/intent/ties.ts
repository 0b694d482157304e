import type { Span } from "../document/mapped-text.ts";
import type { Page, Passage, Stretch } from "../document/page.ts";
import { indexAt, sentenceAt } from "../document/sentences.ts";
import { code } from "../message.ts";
import { lastReached } from "../sorted.ts";
import { type Clause, clauseAround, isEntry, isSubject } from "./clause.ts";
import { anyOf, DETERMINER, MODIFIER, PREPOSITION, pattern, THING } from "./grammar.ts";
import type { PageInRepo } from "./intent.ts";
import { closingOf, openingOf, outlineOf, partAt, stretchAt } from "./outline.ts";
import { entryClause, leadsOf } from "./passages.ts";

/** What makes a word in backticks a claim about this repo. */
export interface Tie {
  /** A clause for `explain`: `the sentence sends the reader there ("see")`. */
  readonly why: string;
}

/** A tie that a rule found itself, such as a long prefix that exists or a near name. */
export const tie = (why: string): Tie => ({ why });

export const NO_TIE = "nothing on the page ties it to this repo";

/** Whether other inline code names something in the repo. Undefined for code of another kind, which does not count. */
export type Resolves = (code: string) => boolean | undefined;

const SENDS = anyOf(`
  see refer_to consult look_(?:at|in|into|under) check(?:_out)? open edit tweak adjust modify update read run execute launch try visit browse
  inspect review study follow start_(?:with|from|at) (?:go|head)_(?:over_)?to use call import subclass extend instantiate invoke`);
const IS_THERE = anyOf(`
  found find defined declared lives? located available provided implemented included documented described listed kept shown
  explained specified configured registered maintained ships? sits? resides? is are`);
const POINTER = pattern(
  `\\b(?<!\\b(?:the|an?|each|this) )${SENDS} ${THING}`,
  `\\b(?:see|${IS_THERE}) (?:\\S+ ){0,4}?(?:in|at|under|inside) ${THING}`,
  `\\b(?:(?:generated|created|produced|written|built|made|handled|provided|done) (?:by|via|with)|(?:we|repo|repository|package|library) (?:also )?(?:provides?|ships?|includes?|has|have|contains?|offers?|exposes?)|source:?) ${THING}`,
  // The second of two things that the reader is sent to.
  `^(?:see|read|consult|refer to|look at) (?:\\S+ ){1,6}(?:and|or) ${THING}`,
  `\\b(?:we|our \\w+|CI) (?:also )?(?:runs?|uses?|calls?|test(?:s|ed)?(?: \\w+)? with) ${THING}`,
  `\\b(?:this|the|our) repo(?:sitory)?(?:'s| root)? (?:${PREPOSITION} )?${THING}|@.* (?:in|of|from) (?:this|the|our) repo(?:sitory)?\\b`,
);
const DESCRIBES = pattern(
  `^(?: \\w+)? ${anyOf("contains holds defines implements provides shows demonstrates lists explains describes documents returns exposes")}\\b`,
);

const MOST_SIBLINGS = 10;

/** What ties the inline code at a place to this repo: a sentence that sends the reader there, or its siblings. */
export function tieAt({ page }: PageInRepo, at: Span, resolves?: Resolves): Tie | undefined {
  const passage = partAt(page, at);
  if (!passage || passage.kind === "block") return undefined;
  const stretch = stretchAt(passage, at);
  const clause = clauseAround(passage, stretch);
  const [lead] = isEntry(clause) ? leadsOf(page, passage) : [];
  const words = pointerIn(clause) ?? (lead && pointerIn(entryClause(closingOf(lead))));
  if (words) return tie(`the sentence sends the reader there ("${words.replace(/[@#]/g, "…").trim()}")`);
  return resolves && siblingTie(page, passage, stretch, resolves);
}

function pointerIn(clause: Clause): string | undefined {
  const { before, after } = clause;
  return (POINTER.exec(`${before}@${after}`) ?? (isSubject(clause) ? DESCRIBES.exec(after) : null))?.[0];
}

const around = <T>(items: readonly T[], index: number): T[] =>
  items.slice(Math.max(0, index - MOST_SIBLINGS), index + MOST_SIBLINGS + 1);

/** Whether some names belong to one owner: it has at least one of them, and at least half. Undefined does not count. */
export function enoughResolve(answers: readonly (boolean | undefined)[]): boolean {
  const resolved = answers.filter(Boolean).length;
  return resolved > 0 && resolved >= answers.filter((answer) => answer === false).length;
}

/** Enough of the others of its kind, in its sentence, its column or its list, are in the repo. */
function siblingTie(page: Page, passage: Passage, own: Stretch, resolves: Resolves): Tie | undefined {
  const { content, codeSpans, cell, item } = passage;
  const textsOf = (other: Passage | undefined) =>
    other?.codeSpans.slice(0, 3).map(({ start, end }) => other.content.text.slice(start, end)) ?? [];
  const { start = 0, end = 0 } = sentenceAt(passage, own.start) ?? {};
  const near = around(codeSpans, indexAt(codeSpans, own.start)).filter(
    (other) => start <= other.start && other.end <= end,
  );
  const items = item?.siblings ?? [];
  const position = lastReached(items.length, (index) => (items[index]?.line ?? 0) <= (item?.line ?? 0));
  const groups = {
    sentence: near.map((other) => content.text.slice(other.start, other.end)),
    column: cell ? around(cell.table.rows, cell.row).flatMap((row) => textsOf(row[cell.column])) : [],
    list: around(items, position).flatMap((other) => textsOf(outlineOf(page).items.get(other)?.[0])),
  };
  const ownText = content.text.slice(own.start, own.end);
  for (const [group, texts] of Object.entries(groups)) {
    const siblings = [...new Set(texts)].filter((text) => text !== ownText);
    const answers = siblings.map(resolves);
    if (enoughResolve(answers))
      return tie(`${code(siblings[answers.indexOf(true)] ?? "")}, in the same ${group}, is in this repo`);
  }
  return undefined;
}

const NOUNS_BEFORE = pattern(`(?:${MODIFIER} ){1,3}$`);
const NOUNS_AFTER = pattern(`^(?: (?:is|as) ${DETERMINER})?(?: ${MODIFIER}){1,3}`);

/** What the page calls the inline code at a place, in lower case: the words beside it, and its column's header. */
export function namingAt({ page }: PageInRepo, at: Span): string {
  const passage = partAt(page, at);
  if (!passage || passage.kind === "block") return "";
  const clause = clauseAround(passage, stretchAt(passage, at));
  const header = passage.cell?.table.rows[0]?.[passage.cell.column];
  const [lead] = isEntry(clause) && !header ? leadsOf(page, passage) : [];
  const words = [
    NOUNS_BEFORE.exec(clause.before)?.[0],
    NOUNS_AFTER.exec(clause.after)?.[0],
    header && openingOf(header),
    lead && closingOf(lead),
  ];
  return words.filter(Boolean).join(" | ").toLowerCase();
}
