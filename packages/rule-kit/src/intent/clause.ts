import type { Passage, Stretch } from "../document/page.ts";
import { indexAt, maskCode, sentencesOf } from "../document/sentences.ts";
import { anyOf, DETERMINER, MODIFIER, PREPOSITION, pattern, plain, REACH } from "./grammar.ts";

/** The words that bear on one thing in a sentence. Those of the sentence's other clauses are left out. */
export interface Clause {
  /** Its clause up to the thing, and after it. Of "`a`, `b` and `c`", each has the words around all three. */
  readonly before: string;
  readonly after: string;
  /** What opens the sentence and has no verb: "In older releases", "Deprecated". */
  readonly openers: readonly string[];
  /** What is said of it outside the clause: in brackets, or after a colon or "which". */
  readonly remarks: readonly string[];
}

const SUBORDINATOR = anyOf(`
  but because while whereas although though so when whenever if unless once where which then now_that
  (?<=(?:note|mind|aware|means|remember|sure|ensure)_)that
  (?:and|or|since|after|before|until|as)(?=_(?:it|you|we|they|there|now|then|use|see|run|call)\\b)`);
const BOUNDARY = new RegExp(
  String.raw`(?<!\be\.g\.|example|instance|say)[;:,](?= |$)|[—–]| --? |(?<![\w-])(?=${SUBORDINATOR} )`,
  "gi",
);
const OPENER = pattern(
  String.raw`^(?:\w+ly|${PREPOSITION}|prior|up to|back|long ago|once|soon|later|today|now|going forward|one day)\b(?!.*(?<! (?:project|app|repo)) (?:you|we|it) )`,
);
/** Two things with ", and" between them are in two clauses. A longer list may have that comma. */
const LISTED_BEFORE = /(?:(?:#, )+#,? (?:and|or|nor) (?:the )?|(?:#, )*#(?: (?:and|or|nor|&) (?:the )?|, | ?\/ ?))$/;
const LISTED_AFTER = /^(?:(?:, #)+(?:,? (?:and|or|nor) #)?|(?: (?:and|or|nor|&) (?:the )?#| ?\/ ?#)+)/;
const LAST_LISTED = /^, (?:and|or) #/;
const APPOSITION = /\b((?:the|an?|your|its|our) (?:[\w-]+ ){0,2}[\w-]+), $/i;
const BRACKETS = / ?\([^()]*\)/g;
const HEAD_NOUNS = `(?: ${MODIFIER}){0,2}`;
const BRACKETED_REMARK = new RegExp(String.raw`^${HEAD_NOUNS} ?[([]([^()[\]]*)[)\]]`, "i");
const RELATIVE_REMARK = new RegExp(`^${HEAD_NOUNS}(?:,? (?:which|that) |, (?=(?:now|since|\\w+ly|\\w+ed) ))(.*)`, "i");
const DEFINITION = /^ ?(?:[:—–]|--? ) ?(.*)/;
const NOUN_PHRASE = new RegExp(
  `(?:^|\\b(?:and|that|${SUBORDINATOR}|since|after|before|until|as) )\\W*(?:(?:support|the \\w+) for )?(?:${DETERMINER} ){0,2}(?:${MODIFIER} ){0,3}$`,
  "i",
);

/** Whether nothing but its own noun phrase stands before the thing. */
export const isSubject = ({ before }: Clause): boolean => NOUN_PHRASE.test(before);

/** Whether the thing opens its item or cell, as an entry of a list does. */
export const isEntry = ({ before, openers }: Clause): boolean => openers.length === 0 && !/[a-wyz]/i.test(before);

export function clauseAround(passage: Passage, { start, end }: Stretch): Clause {
  const masked = maskCode(passage);
  const sentences = sentencesOf(passage);
  const own = sentences[indexAt(sentences, start)] ?? { start, end };
  // Inline code counts as one character, so a list of long names is given more room.
  const before = plain(masked.slice(Math.max(own.start, start - 3 * REACH), start)).slice(-REACH);
  const after = plain(masked.slice(end, Math.min(own.end, end + 3 * REACH))).slice(0, REACH);
  return clauseOf(before, after);
}

/** Takes the plain text of a sentence on both sides of a thing. */
export function clauseOf(left: string, right: string): Clause {
  const listedBefore = LISTED_BEFORE.exec(left)?.[0] ?? "";
  const listedAfter = (LISTED_AFTER.exec(right) ?? (listedBefore ? LAST_LISTED.exec(right) : null))?.[0] ?? "";
  let before = left.slice(0, left.length - listedBefore.length).replace(BRACKETS, "");
  let after = right.slice(listedAfter.length);
  if (before.endsWith("(") && after.startsWith(")")) [before, after] = [before.slice(0, -1), after.slice(1)];
  const bracket = before.lastIndexOf("(");
  if (bracket >= 0) [before, after] = [before.slice(bracket + 1), after.split(")")[0] ?? ""];

  const bracketed = BRACKETED_REMARK.exec(after)?.[1];
  after = after.replace(BRACKETS, "");
  // Apposition: "your training script, @".
  if (/^(?:[,.;]|$)/.test(after) && APPOSITION.test(before)) {
    before = before.replace(APPOSITION, "$1 ");
    after = after.replace(/^,(?= (?:is|are|was|were|has|had|did|\w+ed)\b)/, "");
  }
  const parts = before.split(BOUNDARY).map((part) => part.trimStart());
  const own = parts.pop() ?? "";
  const label = /^([^:#]{1,40}):/.exec(before)?.[1];
  const firstClause = parts.findIndex((part) => part !== label && !OPENER.test(part));
  // An opener bears on the first clause alone: "Previously, X did it, but now @ does".
  const openers = firstClause < 0 && !/^(?:but|whereas|while|so) /i.test(own) ? parts : [];
  const remarks = [
    bracketed,
    RELATIVE_REMARK.exec(after)?.[1],
    /[a-wyz]/i.test(own) ? undefined : DEFINITION.exec(after)?.[1],
  ].filter((remark) => remark !== undefined);
  return { before: own, after: firstPart(after), openers, remarks };
}

/** A text up to the end of its first clause. An "if" that follows is kept, since it weakens what the clause says. */
export function firstPart(text: string): string {
  const [first = "", second = ""] = text.split(BOUNDARY, 2);
  const isConditional = first.endsWith(" ") && /^(?:if|when|whenever|unless) /i.test(second);
  return first.replace(/[\s.!?]+$/, "") + (isConditional ? " if" : "");
}

export const clausesIn = (text: string): string[] =>
  text
    .split(BOUNDARY)
    .map((part) => part.trim())
    .filter(Boolean);
