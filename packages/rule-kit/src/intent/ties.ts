import type { Span } from "../document/mapped-text.ts";
import { clauseAround, isEntry } from "./clause.ts";
import { DETERMINER, MODIFIER, pattern, THING } from "./grammar.ts";
import type { PageInRepo } from "./intent.ts";
import { closingOf, openingOf, partAt, stretchAt } from "./outline.ts";
import { leadsOf } from "./passages.ts";

const POINTER = pattern(
  `\\b(?<!\\b(?:the|an?|each|this) )(?:see|refer to|open|edit|run) ${THING}`,
  `\\b(?:see|found|defined|lives?|located|implemented|documented|described|is|are) (?:\\S+ ){0,4}?(?:in|at|under) ${THING}`,
  `^see (?:\\S+ ){1,6}(?:and|or) ${THING}`,
);

/** Whether the sentence sends the reader to the inline code at a place. */
export function isPointedAt({ page }: PageInRepo, at: Span): boolean {
  const passage = partAt(page, at);
  if (!passage || passage.kind === "block") return false;
  return POINTER.test(`${clauseAround(passage, stretchAt(passage, at)).before}@`);
}

/** Whether some names belong to one owner: it has at least one of them, and at least half. Undefined does not count. */
export function enoughResolve(answers: readonly (boolean | undefined)[]): boolean {
  const resolved = answers.filter(Boolean).length;
  return resolved > 0 && resolved >= answers.filter((answer) => answer === false).length;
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
