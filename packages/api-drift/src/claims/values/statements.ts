import { IN_CODE, maskCode, type Passage, type Stretch, sentenceAt } from "@internal/rule-kit";
import { type Stated, statedIn, valueAt } from "./stated.ts";

/** A default that a passage states. Without a subject, it is that of the entry which the passage describes. */
export interface Statement {
  readonly subject: Stretch | undefined;
  /** For one without a subject: the only setting that its sentence, or else the one before, is about. */
  readonly topic?: Stretch | undefined;
  readonly stated: Stated;
}

/** A parameter, a dotted key, a flag or a variable. */
export const SETTING_NAME = /^(?:--?)?[A-Za-z_][\w-]{0,80}(?:\.[A-Za-z_][\w-]{0,80}){0,6}$/;

const MOST_SPANS = 100;
const REACH = 80;
const NOUN = "(?: (?:parameter|argument|option|flag|field|setting|attribute|(?:environment |env )?var(?:iable)?))?";
const OF_OWNER = ` (?:of|for|on|in) (?:the )?${IN_CODE}+(?: class| function| method| command)?`;
const INTRODUCES_VALUE =
  /\b(?:default(?:s|ing)? to:?|default(?: value)?(?: is|:| ?=)?|by default(?:,? (?:it|this) is(?: set to)?|:)?) /gi;
/** Between a name and the word "default", where the name is its subject. */
const AFTER_SUBJECT = new RegExp(`^${NOUN}(?:,? which| now| also)? $`);
const AFTER_SUBJECT_IN_BRACKETS = new RegExp(`^${NOUN} [([](?:which |[\\w |]{1,20}, )?$`);
/** The statement opens a sentence or a clause, so no other noun is its subject. */
const OPENS_CLAUSE = /(?:^|[([]|[.,;:)—–-] )(?:(?:the|its?|this|which|and) )?$/i;
const IN_ENUMERATION = new RegExp(`(?:${IN_CODE}(?:,| ?[/|]|,? or|,? and)|e\\.g\\.,?|such as|like) ?$`);

/** The words before and after a name, where the value follows. The last part says what must come after the value. */
const FRAMES: readonly (readonly [before: RegExp, between: RegExp, after?: RegExp])[] = [
  [/\bdefault(?: value)?(?: (?:of|for))?(?: the)? $/i, new RegExp(`^${NOUN}(?: value)?(?:${OF_OWNER})? is `)],
  [/(?:)/, new RegExp(`^${NOUN}${OF_OWNER} defaults to `)],
  [/\bby default,? (?:the )?$/i, new RegExp(`^${NOUN} is (?:set to )?`)],
  [/(?:)/, new RegExp(`^${NOUN} has a default(?: value)? of `)],
  [/(?:)/, new RegExp(`^${NOUN} is (?:set to )?`), /^ by default\b/],
];
/** The name opens its sentence, or is what the reader is told to set. */
const MAKES_TOPIC = /^(?:(?:if|when) )?(?:(?:you can )?(?:set|use|pass) )?(?:the )?$/i;
/** "(8 by default)", and "…, `8` by default" at the end of a sentence. It stops where the value starts. */
const BEFORE_TRAILING = new RegExp(
  `\\((?=[^()\\s]{1,80}(?: [a-z]{1,12})? by default\\))|(?<=[a-z])[,;] (?=(?:${IN_CODE}{1,80}|\\d{1,20}) by default\\.?$)`,
  "g",
);
const OPENS_CASE = /^(?:when|if|while|unless|under) [^,]{1,200}, (?:the )?$/i;
const IS_UNSET = /\b(?:not|no|omit\w*|unset|unspecified|missing|absent|left|leave)\b|n['’]t\b/i;
const ASSIGNMENT = /^([A-Za-z_]\w*) ?= ?(\S.*)$/;
const CALLED_DEFAULT = /^ \((?:the )?default\)|^,? (?:which )?is the default\b/;

export function statementsIn(passage: Passage): Statement[] {
  const masked = maskCode(passage);
  if (!/default/i.test(masked) || passage.codeSpans.length > MOST_SPANS) return [];
  const textOf = ({ start, end }: Stretch) => passage.content.text.slice(start, end);
  const names = passage.codeSpans.filter((span) => SETTING_NAME.test(textOf(span)));
  const framed = names.flatMap((name) => inFrame(passage, name) ?? []);
  const assigned = passage.codeSpans.flatMap((span): Statement | never[] => {
    const [, name, value = ""] = ASSIGNMENT.exec(textOf(span)) ?? [];
    if (!name || !CALLED_DEFAULT.test(masked.slice(span.end, span.end + REACH))) return [];
    const subject = { start: span.start, end: span.start + name.length };
    return { subject, stated: statedIn(passage.content, span.end - value.length, span.end, true) };
  });
  const introduced = [...masked.matchAll(INTRODUCES_VALUE)]
    .slice(0, MOST_SPANS)
    .flatMap(({ 0: words, index }): Statement | never[] => {
      const stated = valueAt(passage, index + words.length);
      // After the bare word, as in "Default task", only code, a quotation or a number is a value.
      if (
        !stated ||
        (/default(?: value)? $/i.test(words) && !stated.isCode && !/^["'\d-]|^(?:true|false)$/i.test(stated.text))
      )
        return [];
      const name = names.findLast(({ end }) => end <= index);
      const gap = name ? masked.slice(name.end, index) : "";
      const isChoice = name && IN_ENUMERATION.test(masked.slice(Math.max(0, name.start - REACH), name.start));
      if (name && AFTER_SUBJECT.test(gap)) return / to:? $/.test(words) ? { subject: name, stated } : [];
      if (name && !isChoice && AFTER_SUBJECT_IN_BRACKETS.test(gap)) return { subject: name, stated };
      return OPENS_CLAUSE.test(masked.slice(Math.max(0, index - REACH), index))
        ? { subject: undefined, topic: topicAt(passage, names, index), stated }
        : [];
    });
  const trailing = [...masked.matchAll(BEFORE_TRAILING)].slice(0, MOST_SPANS).flatMap(({ 0: mark, index }) => {
    const stated = valueAt(passage, index + mark.length);
    return stated ? { subject: undefined, topic: topicAt(passage, names, index), stated } : [];
  });
  const isFramed = ({ stated: { at } }: Statement) =>
    framed.some(({ stated }) => stated.at.line === at.line && stated.at.column === at.column);
  const all = [...framed, ...assigned, ...[...introduced, ...trailing].filter((statement) => !isFramed(statement))];
  return all.filter(({ subject }) => !subject || !isOfOneCase(passage, subject));
}

/** "When it runs as a server, `size` defaults to 8" says nothing of the default in other cases. */
function isOfOneCase(passage: Passage, subject: Stretch): boolean {
  const lead = maskCode(passage).slice(sentenceAt(passage, subject.start)?.start ?? 0, subject.start);
  return OPENS_CASE.test(lead) && !IS_UNSET.test(lead);
}

function topicAt(passage: Passage, names: readonly Stretch[], offset: number): Stretch | undefined {
  const masked = maskCode(passage);
  const sentence = sentenceAt(passage, offset);
  const opensSentence = sentence !== undefined && offset - sentence.start <= "The ".length;
  const from = (opensSentence ? sentenceAt(passage, sentence.start - 2) : sentence)?.start ?? 0;
  const isClass = ({ start, end }: Stretch) => /^[A-Z]\w*[a-z]/.test(passage.content.text.slice(start, end));
  const [name, other] = names.filter((span) => span.start >= from && span.end <= offset && !isClass(span));
  if (!name || other || offset - name.end > REACH) return undefined;
  const isTopic =
    MAKES_TOPIC.test(masked.slice(from, name.start)) &&
    !/\b(?:and|but|while|whose|which)\b/.test(masked.slice(name.end, offset));
  return isTopic || /^ [a-z]+s \($/.test(masked.slice(name.end, offset + 1).replace(/\(.$/, "(")) ? name : undefined;
}

function inFrame(passage: Passage, subject: Stretch): Statement | undefined {
  const masked = maskCode(passage);
  const before = masked.slice(Math.max(0, subject.start - REACH), subject.start);
  for (const [opening, between, closing] of FRAMES) {
    const gap = opening.test(before) ? between.exec(masked.slice(subject.end, subject.end + REACH))?.[0] : undefined;
    const start = subject.end + (gap?.length ?? 0);
    const stated = gap ? valueAt(passage, start) : undefined;
    const end = start + (stated?.text.length ?? 0);
    if (stated && (!closing || closing.test(masked.slice(end, end + REACH)))) return { subject, stated };
  }
  return undefined;
}
