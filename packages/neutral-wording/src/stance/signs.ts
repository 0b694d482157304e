// The phrasings that bear on a push. `pattern` explains the notation.
import type { Parse } from "./parse.ts";
import { NOUN, pattern, STOP } from "./pattern.ts";
import { hasAny, isAny, isStance, type Word } from "./words.ts";

/** A word of the same clause. */
const ON = `{! ${STOP}}`;
const LINK = "{STRESS AUX THE A YOU TO SO WITH OF ADVERB ALWAYS USE CHOOSE JOB ROLE SHOULD IT}";
/** A word that narrows nothing. */
const GENERAL = `(?:${LINK}|{WE FOR BE IF COMMA WORKS ONLY can})`;
const PRAISE = "{CHOSEN BEST FASTEST GOOD}";
const CLAIM = "{CHOSEN FIRST BEST RECOMMEND NEED DEFAULT EQUALS ONLY BETTER}";
const OPENS = `(?:^|{${STOP} AND SO})`;
const ENDS = `(?:$|{${STOP}})`;
const ONE_PAGE = "examples? notebooks? tutorials? scripts? recipes? demos? snippet";

const table = (sources: Record<string, string>) =>
  Object.entries(sources).map(([name, source]) => [name, pattern(source)] as const);
type Table = ReturnType<typeof table>;
const fitting = (rows: Table, { words }: Parse) => rows.flatMap(([name, fits]) => (fits(words) ? name : []));
const firstFitting = (rows: Table, { words }: Parse) => rows.find(([, fits]) => fits(words))?.[0];

/** The page does not make the statement itself. */
const DISCLAIMERS = table({
  "it is denied": `{not never nobody no no_longer used_to} {THE A WE BE AUX TO ALWAYS}* ${CLAIM} (?!{}* {WITHOUT except}) |
    {myth whether neither wrong true writing} ${ON}* {PEER} | ^ {bad wrong avoid} {:}`,
  "the page does not assert it": `(?<!{WE TOPIC} {}?) {SAYS} {! BUT}* {PEER} |
    (?<!{WE TOPIC project repo repository} {}?) {recommends suggests advises prefers} |
    (?<!{WE} {}?) {guides tutorials articles people others} {STRESS ADVERB}* {RECOMMEND} |
    {recommended} {by} {! WE THE TOPIC}`,
});

/** The statement is limited to a case, or is no statement about the peer. */
const LIMITS = table({
  "it is a question": "{\\?} $",
  "it is said of one example": `{this these} {}{0,2} {${ONE_PAGE} environment} ${ON}* {,}? ${ON}* {PEER} |
    {PEER} ${ON}* {this the} {! PEER ${STOP}}? {${ONE_PAGE}} | ^ {the} {! PEER}? {${ONE_PAGE}}`,
  "it is said for some readers only":
    "{for} {those people users teams developers} {who that with} | {PEER} {: —} {best ideal good great} {for if}",
  "it holds in one situation": `{if when unless} {! ${STOP} PEER}* {SITUATION} |
    (?:^|{CHOSEN RECOMMEND BEST GOOD} ${ON}*) {for} {WORD}? {SITUATION} |
    {PEER RIVAL} {for} {${NOUN}}{1,4} {,}? {and , ;} {PEER RIVAL} {for}`,
  "the verdict is on something else": `{PEER} {works? runs?} {best better well} {as with when if on in} |
    ^ {TOPIC} (?:{makes} | {is} {THE A} ${PRAISE}) |
    ^ {THE A}? {${NOUN}}* {CODE DETAIL} {BE — :} {THE A}? ${PRAISE} {${NOUN} TO}* {for on in} {PEER}`,
});

/** Why a sentence is no push, whatever the model says. The first that fits is the reason given. */
const VETOES = [...DISCLAIMERS, ...LIMITS];

/** The project speaks well of the peer. */
const VERDICTS = table({
  "recommend PEER": `(?!{recommended} {PEER} {WORD JOB}) {RECOMMEND CHOSEN} {:}? ${LINK}* {PEER} (?!{DETAIL CODE NUMBER OWNS}) |
    {best} {results experience} {, WITH} (?:${LINK}|{consider})* {PEER} | {RECOMMEND CHOSEN} {BE} {PEER}`,
  "PEER is recommended": `(?<!^{WITH FOR}) {PEER} {, : — which BE}+ {STRESS THE WE ADVERB MOST ROLE what}* {CHOSEN recommend}`,
  "PEER (recommended)": `{PEER} (?!{NUMBER}) {${NOUN}}{0,2} {OPEN BREAK ⭐}? {STRESS}? {CHOSEN} ${ENDS}`,
  "PEER is the best": `${OPENS} {PEER} {BE WORKS has} {! ${STOP} WORD DETAIL}* ${PRAISE} (?!{DETAIL})`,
  "the best is PEER": `${PRAISE} {JOB}* {ROLE} ${ON}* {BE :} ${LINK}* {PEER}`,
});

/** The other ways to push a peer. */
const PUSHES = table({
  "the next step is PEER": `{next} {step} {BE :} {TO}? {JOB} {IT JOB THE A YOU WITH against}* {WITH using} {PEER} ${ENDS}`,
  "the job is done through PEER": `${OPENS} {all}? {JOB}+ {BE} {done handled performed} {STRESS ONLY}? {WITH using} {PEER} ${ENDS}`,
  "PEER first, others second": `{PEER} ${ON}* {FIRST CHOSEN} {}* {${STOP} AND} {THE}? {OTHERS RIVAL} {}* {SCORN DOUBT community} |
    {use CHOOSE RECOMMEND} {PEER} {,}? {THAN NOT} {THE}? {OTHERS RIVAL}`,
  "others are dismissed": `{OTHERS RIVAL} ${ON}* {SCORN} | {DROP} {THE}? {OTHERS RIVAL}`,
  "PEER beats others": `{PEER} ${ON}* {BETTER than over} ${ON}* {OTHERS RIVAL} | {NOTHING} ${ON}* {BETTER}`,
  "always use PEER": `(?<!{can}) {always SHOULD ONLY STRESS} {TO}? {USE CHOOSE JOB WITH}+ {PEER} | ${OPENS} {CHOOSE} {PEER} ${ENDS} |
    {PEER} {SHOULD} {BE} {USE} {FOR}`,
  "the job needs PEER": `^ (?!{it requires}) ${GENERAL}* (?:{NEED ONLY} ${GENERAL}* {PEER} | {PEER} (?:{BE} {NEED}|{ONLY})) ${GENERAL}* $`,
  "the ROLE is PEER": `{FIRST DEFAULT ONLY} {JOB WORKS}* {ROLE} ${GENERAL}* {BE :} ${LINK}* {PEER} |
    {PEER} {BE} {THE WE TOPIC OWNS}+ {FIRST DEFAULT ONLY} {JOB WORKS}* {ROLE} ${GENERAL}* ${ENDS}`,
  "the project is PEER": `^ {TOPIC} {BE} ${ON}* {EQUALS} ${ON}* {PEER}`,
});

/** What narrows a push, or spreads it over the peers. */
const HEDGES = table({
  "such as PEER": `{EXAMPLE as like} {THE}? {PEER}`,
  "PEER or another":
    "{PEER} {,}? {OR AND ,} {RIVAL any} | {PEER} {OR} | {RIVAL} {,}? {OR AND ,} {PEER} (?!{\\(}) | {so} {BE} {RIVAL}",
  "under a condition": `(?:{IF} | ^ {FOR TO WITH}) ${ON}* {WORD DETAIL SITUATION CODE NUMBER SAME RIVAL}`,
  "how to use PEER": `^ (?:{WITH FOR} | {IF} {YOU} {USE}) {PEER} {,} | {PEER} {WITH} ${ON}* {WORD DETAIL CODE} |
    {upgrading updating pinning configuring} {PEER}`,
});

export function vetoOn(parse: Parse): string | undefined {
  const { words, around } = parse;
  const isSetting =
    hasAny(words, "DEFAULT") && hasAny([...words, ...around], "SETTING", "CODE") && !hasAny(words, "CHOSEN", "BEST");
  return isSetting ? "it is a default that can be changed" : firstFitting(VETOES, parse);
}

/** The model weighs these. */
export function signsIn(parse: Parse): string[] {
  const [pushes, hedges] = [fitting([...VERDICTS, ...PUSHES], parse), fitting(HEDGES, parse)];
  const overall = hedges.length > 0 ? "a push with a hedge" : "a push with no hedge";
  return [...pushes, ...hedges, ...(pushes.length > 0 ? [overall] : [])];
}

/** Whether a sentence plainly speaks well of its subject, for whatever purpose. */
export const isRecommended = (parse: Parse): boolean =>
  firstFitting(VERDICTS, parse) !== undefined && firstFitting(DISCLAIMERS, parse) === undefined;

export const takesSide = (words: readonly Word[]): boolean =>
  words.some((word) => isStance(word) && !isAny(word, "USE", "STRESS", "ABLE", "OTHERS"));
