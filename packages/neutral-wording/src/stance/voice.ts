import { cached } from "@internal/rule-kit";
import { clauseFrom, endsClause, type Parse, specificsIn } from "./parse.ts";
import { pattern, STOP } from "./pattern.ts";
import { isForAudience, isForOneCase, isOfSomethingElse } from "./target.ts";
import { hasAny, isAny, isSpecific, isStance, type Tag, type Word } from "./words.ts";

/** Signs that a sentence is not the project's own word on which peer to choose. */
export const HEDGES = {
  denied: "it is denied",
  hearsay: "the page does not assert it",
  asked: "it is a question",
  setting: "it is a default that can be changed",
  oneExample: "it is said of one example",
  thanks: "it is thanks",
  title: "it is the title of a linked page",
  audience: "it is said for some readers only",
  oneCase: "it holds in one situation",
  elsewhere: "the verdict is on something else",
  measured: "it is a measurement",
  example: "it is an example",
  listed: "other choices stand beside it",
  even: "the peers are treated alike",
  turns: "another peer has its turn",
  situation: "it holds in one situation",
  condition: "it holds under a condition",
  ownUse: "it is about the peer's own use",
  feature: "it is said of one feature",
} as const;

export type Hedge = keyof typeof HEDGES;

/** These settle it. The others are weighed by the model, since "if you value your time" is a condition too. */
export const DECISIVE: ReadonlySet<Hedge> = new Set([
  "denied",
  "hearsay",
  "asked",
  "setting",
  "oneExample",
  "thanks",
  "audience",
  "oneCase",
  "elsewhere",
]);

const ONE_PAGE =
  /^(?:examples?|notebooks?|tutorials?|scripts?|recipes?|demos?|walkthrough|snippet|colab|environment|env)$/;
const DENIES_CLAIM =
  /\b(?:(?:not|no|never|nobody|avoid|nowhere do) (?:\w+ )?(?:claim|say(?! enough)|mean|true|impl[yi]|writ)\w*|myth|misconception|(?<!not )whether|neither \w+ nor|no (?:preferred|favou?rite|best|recommended)|nothing in(?!.* without))\b.* PEER|^(?:bad|wrong|incorrect|before|avoid|instead of)(?: example)? [:—]/;
const DENIES_BOTH = /\bneither (?:PEER nor RIVAL|RIVAL nor PEER) is (?:the )?(?:better|best|preferred|recommended)\b/;
const THANKING = /^(?:thanks?|grateful|indebted|inspired|kudos|acknowledge)$/;
const VERDICTS: Tag[] = ["CHOSEN", "FIRST", "BEST", "RECOMMEND", "NEED", "DEFAULT", "EQUALS", "ONLY", "BETTER"];

const isDisowned = pattern(`
  (?<!{NOT}) {wrong mistake misleading unfair inaccurate incorrect false exaggeration overstatement stretch} {to}
    {say claim call suggest think assume conclude describe} {! ${STOP}}* {PEER} |
  {not nothing} {! ${STOP}}* {read taken meant intended} {as} {A}? {endorsement recommendation} |
  {no} {single one}? {ROLE} {is} {the our}? {best right favou?rite preferred} |
  {there} {is} {not no} {a one single}? {best right} {ROLE} |
  {PEER} {is} {not} {always necessarily automatically} {the}? {BEST BETTER FIRST FASTEST} |
  {not nobody never} {! ${STOP}}{0,2} {say assume think conclude} {that} {! ${STOP}}* {PEER} |
  {can will} {not} {tell promise} {you}? {that} {PEER} |
  ^ {none} {of} {this that} {makes means} |
  {PEER} {gets receives has} {no} {better special} {treatment} |
  ^ {! PEER}* {PEER} {! OPEN}* {\\(} {not} {recommended} |
  {not} {recommend favou?r prefer endorse} {one any} {ROLE}? {over} |
  {PEER} {is} {not} (?:{treated} {any}? {better} | {inferior worse})`);
/** "Most guides recommend". */
const isOthersAdvice = pattern(`
  (?<!{WE} {}?) {guides tutorials articles posts blogs projects people authors vendors others some many}
    {STRESS AUX often also \\w+ly}* {recommend suggest advise prefer favou?r} {! ${STOP} WE}* {PEER} (?!{}* {we i}) |
  {readers people users some} {DOUBT ADVERB}? {think believe assume} {that} {! ${STOP}}* {PEER} |
  {hear read} {that} {! ${STOP}}* {PEER} (?!{}* {we i true right}) |
  {PEER} {is} {STRESS \\w+ly}* {recommended preferred suggested} {by} (?!{THE}? {WE TOPIC team project})`);

const textOf = (words: readonly Word[]) => words.map(({ text }) => text).join(" ");

function isDenied({ words, at, from, to }: Parse): boolean {
  const clause = words.slice(from, to);
  if (DENIES_CLAIM.test(textOf(words.slice(0, at + 1)).replace(/^whether .* , /, ""))) return true;
  if (isDisowned(words)) return true;
  if (DENIES_BOTH.test(textOf(clause))) return true;
  // Two negatives make a push: "no trainer other than TRL", "cannot train without TRL".
  if (
    /\b(?:without|(?:other|better \S+|better) than|no other|no better|enough|anything else|more than|be beaten|think of (?:a|one|any) reason|top PEER|beat PEER)\b/.test(
      textOf(clause),
    ) ||
    hasAny(clause, "LOVE") ||
    (isAny(words[from - 1], "BUT") && at === from)
  )
    return false;
  const outranks = hasAny(clause, "RIVAL") && clause.some(({ text }) => /candle|close|match|compete/.test(text));
  return (
    !outranks &&
    clause.some((word, index) => {
      if (!/^(?:not|never|nobody|no longer|used to)$/.test(word.text)) return false;
      const denied = clause.slice(index + 1).find((one) => !isAny(one, "THE", "A", "WE", "BE", "AUX", "STRESS", "TO"));
      const isOfRival = hasAny(clause.slice(0, index), "RIVAL", "OTHERS") && index < at - from;
      return (
        isAny(denied, ...VERDICTS) &&
        !isOfRival &&
        !(denied?.tag === "BETTER" && index < at - from) &&
        clause[index + 1]?.text !== "just"
      );
    })
  );
}

/** Someone else speaks: "its authors say", "NVIDIA recommends". */
function isHearsay({ words, at }: Parse): boolean {
  if (/\b(?:agree|right|rightly)\b/.test(textOf(words))) return false;
  if (isOthersAdvice(words)) return true;
  return words.some((word, index) => {
    const speaker = words.slice(Math.max(0, index - 4), index);
    const isOurs =
      hasAny(speaker, "WE", "NOTHING") || speaker.some(({ text }) => /^(?:TOPIC|maintainers|committee)$/.test(text));
    if (word.text === "according to") return !isAny(words[index + 1], "WE");
    // "You may have heard of others, but …" goes on in the page's own voice.
    if (isOurs || index > at + 2 || hasAny(words.slice(index, at), "BUT")) return false;
    if (word.tag === "SAYS")
      return word.text.includes(" ") || (index > 0 && !isAny(words[index - 1], "SO", "TO", "COMMA", "BREAK"));
    const isTeam = /\b(?:the|this) (?:core )?(?:team|project|repo|repository)$/.test(textOf(speaker));
    return /^(?:recommends|suggests|advises|prefers)$/.test(word.text) && !isTeam;
  });
}

/** "If memory is tight" is a condition. "If you want to train" is none: every reader does. */
function hasCondition({ words }: Parse, narrows: (word: Word) => boolean): boolean {
  return words.some((word, index) => {
    const opensPurpose = index === 0 && (isAny(word, "FOR", "TO", "WITH") || word.text === "should");
    if (!isAny(word, "IF") && !opensPurpose) return false;
    const clause = clauseFrom(words, index);
    return clause.some(narrows) && !hasAny(clause, "ALWAYS", "LOVE", "BEST", "CARE");
  });
}

function takesTurns({ words, at }: Parse): boolean {
  const hasPurpose = (index: number) =>
    clauseFrom(words, index + 1)
      .slice(0, 5)
      .some((word) => isAny(word, "FOR", "IF") || /^(?:on|otherwise|suits|fits)$/.test(word.text));
  const isOffered = (word: Word, index: number) =>
    word.tag === "RIVAL" && !isAny(words[index - 1], "THAN", "NOT", "TO") && hasPurpose(index);
  return hasPurpose(at) && words.some(isOffered) && !hasAny(words, "SCORN");
}

/** A title is known by its markup, which a parse lacks. */
type Sign = Exclude<Hedge, "title">;

const SIGNS: Readonly<Record<Sign, (parse: Parse) => boolean>> = {
  denied: isDenied,
  hearsay: isHearsay,
  // "Why use anything else?" asks nothing.
  asked: ({ words }) =>
    words.at(-1)?.text === "?" &&
    !/\b(?:why|who|what (?:are you|more)|is not it time|could anything)\b/.test(textOf(words)),
  setting: ({ words, around }) =>
    hasAny(words, "DEFAULT") &&
    hasAny([...words, ...around], "SETTING", "CODE") &&
    !hasAny(words, "CHOSEN", "GOOD", "BEST", "BETTER", "SCORN", "RECOMMEND", "SHOULD"),
  oneExample: ({ words, from, to }) =>
    words.some((word, index) => {
      const lead = words.slice(Math.max(0, index - 3), index);
      const isPointedAt = lead.some(
        ({ text }) => /^(?:this|these)$/.test(text) || (text === "the" && !/^env|^examples$/.test(word.text)),
      );
      return (
        ONE_PAGE.test(word.text) &&
        isPointedAt &&
        // "The TRL training script" is a part of the peer.
        !hasAny(lead, "PEER") &&
        index < to &&
        (index >= from || isAny(words[0], "FOR", "TO", "WITH")) &&
        !hasAny(words.slice(to), "BEST", "SHOULD") &&
        !hasAny(words, "NOT", "OTHERS")
      );
    }),
  thanks: ({ words, around }) =>
    [...words, ...around].some(({ text }) => THANKING.test(text)) &&
    !hasAny(words, "RECOMMEND", "CHOSEN", "BEST", "BETTER", "SHOULD", "CHOOSE", "USE", "OTHERS", "YOU"),
  audience: isForAudience,
  oneCase: isForOneCase,
  elsewhere: isOfSomethingElse,
  measured: ({ words }) => hasAny(words, "MEASURE") && hasAny(words, "NUMBER"),
  example: ({ words, at }) => hasAny(words.slice(0, at + 3), "EXAMPLE"),
  listed: ({ words, at }) =>
    [1, -1].some((step) => {
      const [first, second, third] = [1, 2, 3].map((distance) => words[at + step * distance]);
      if (isAny(first, "OR") || (isAny(first, "COMMA") && isAny(second, "OR"))) return true;
      return (
        isAny(first, "AND", "COMMA") && (isAny(second, "RIVAL") || (isAny(second, "AND") && isAny(third, "RIVAL")))
      );
    }),
  even: ({ words }) => hasAny(words, "EVEN") && !hasAny(words, "SCORN", "DROP", "BEST"),
  turns: takesTurns,
  situation: (parse) =>
    hasCondition(parse, (word) => isAny(word, "SITUATION", "DETAIL", "CODE", "NUMBER", "SAME", "RIVAL")) ||
    (hasAny(parse.words.slice(parse.from, parse.to), "SITUATION") && !hasAny(parse.words, "ALWAYS", "OTHERS")),
  condition: (parse) => hasCondition(parse, isSpecific),
  ownUse: ({ words, at, part }) => {
    if (part === "modifier" || part === "scene") return true;
    // "We recommend installing TRL from source" is advice on how, not on which.
    return (
      part === "object" &&
      !isAny(words[at - 1], "RECOMMEND") &&
      isAny(words[at + 1], "WITH") &&
      specificsIn(clauseFrom(words, at + 1)) > 0
    );
  },
  feature: ({ words, from, to, at }) => {
    const own = endsClause(words[at + 1])
      ? words.slice(from, to)
      : [...words.slice(from, at), ...clauseFrom(words, at + 1)];
    const isOfOther =
      words[from]?.text === "it" ||
      isAny(words[from], "RIVAL") ||
      (at === from && isAny(words[at + 1], "NEED", "ONLY") && at + 2 < to);
    return hasAny(own, "NEED", "DEFAULT", "ONLY") && (specificsIn(own) > 0 || isOfOther);
  },
};

const found = new WeakMap<Parse, readonly Hedge[]>();

export const hedgesOn = (parse: Parse): readonly Hedge[] =>
  cached(found, parse, () => (Object.keys(SIGNS) as Sign[]).filter((hedge) => SIGNS[hedge](parse)));

/** Whether the sentence has any word that takes a side. */
export const takesSide = ({ words }: Pick<Parse, "words">): boolean =>
  words.some((word) => isStance(word) && !isAny(word, "USE", "STRESS", "ABLE", "OTHERS", "CARE"));
