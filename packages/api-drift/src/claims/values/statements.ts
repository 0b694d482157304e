import { IN_CODE, maskCode, type Passage, type Stretch, sentenceAt } from "@internal/rule-kit";
import { type Stated, valueAt } from "./stated.ts";

/** A default that a passage states. Without a subject, it is that of the entry which the passage describes. */
interface Statement {
  readonly subject: Stretch | undefined;
  readonly stated: Stated;
}

/** A parameter, a qualified field, a flag or a variable. */
export const SETTING_NAME = /^(?:--?)?[A-Za-z_][\w-]{0,80}(?:\.[A-Za-z_][\w-]{0,80}){0,6}$/;

const MOST_SPANS = 100;
const REACH = 80;
const NOUN = "(?: (?:parameter|argument|option|flag|field|setting|attribute|(?:environment |env )?var(?:iable)?))";
const INTRODUCES_VALUE = /\bdefault(?:s to:?|(?: value)?(?: is|:| ?=)?) /gi;
/** Between a subject and "defaults to": "`heat` of `Oven` defaults to". */
const BEFORE_VERB = new RegExp(`^${NOUN}?(?: (?:of|for|on|in) ${IN_CODE}+)?(?:,? which)? $`);
/** Between a subject and "default": "`heat` (int, default: 8)". */
const BEFORE_BRACKET = new RegExp(`^${NOUN}? [([](?:[\\w |]{1,20}, )?$`);
/** The same after the "The" that opens a sentence: "The `-n` flag sets the count (default: 8)". */
const BEFORE_LATE_BRACKET = new RegExp(`^${NOUN} [a-z ]{1,${REACH}} \\($`);
/** The statement opens a sentence or a clause, so no other noun is its subject. */
const OPENS_CLAUSE = /(?:^|[([]|[.,;:)—–-] )(?:(?:the|its?|this|which|and) )?$/i;
const IN_ENUMERATION = new RegExp(`(?:${IN_CODE}(?:,| ?[/|]|,? or|,? and)|e\\.g\\.,?|such as|like) ?$`);
/** "When it runs as a server, `size` defaults to 8" says nothing of the default in other cases. */
const OPENS_CASE = /^(?:when|if|while|unless|under) /i;

export function statementsIn(passage: Passage): Statement[] {
  const masked = maskCode(passage);
  if (!/default/i.test(masked) || passage.codeSpans.length > MOST_SPANS) return [];
  const names = passage.codeSpans.filter(({ start, end }) => SETTING_NAME.test(passage.content.text.slice(start, end)));
  return [...masked.matchAll(INTRODUCES_VALUE)]
    .slice(0, MOST_SPANS)
    .flatMap(({ 0: words, index }): Statement | never[] => {
      const stated = valueAt(passage, index + words.length);
      // After the bare word, as in "Default task", only code, a quotation or a number is a value.
      const isBare = /default(?: value)? $/i.test(words);
      if (!stated || (isBare && !stated.isCode && !/^["'\d-]|^(?:true|false)$/i.test(stated.text))) return [];
      const near = names.filter(({ end }) => end <= index && index - end <= 2 * REACH);
      const subject = near.find((name) => isSubject(passage, name, index, words));
      return subject || OPENS_CLAUSE.test(masked.slice(Math.max(0, index - REACH), index)) ? { subject, stated } : [];
    });
}

/** Whether a name is the subject of the `words` at `index`, which introduce a default. */
function isSubject(passage: Passage, { start, end }: Stretch, index: number, words: string): boolean {
  const masked = maskCode(passage);
  const before = masked.slice(sentenceAt(passage, start)?.start ?? 0, start);
  const gap = masked.slice(end, index);
  if (OPENS_CASE.test(before)) return false;
  if (/ to:? $/.test(words) && BEFORE_VERB.test(gap)) return true;
  if (BEFORE_BRACKET.test(gap)) return !IN_ENUMERATION.test(before.slice(-REACH));
  return before === "The " && BEFORE_LATE_BRACKET.test(gap);
}
