// The stock forms of advice. A reader expects these to be found every time, so they are not left to the model.
import type { Parse } from "./parse.ts";
import { NOUN, pattern, STOP } from "./pattern.ts";
import { hedgesOn } from "./voice.ts";
import { hasAny, isAny, type Word } from "./words.ts";

const HOW = "{STRESS ALWAYS now still also would do therefore currently at_present \\w+ly}*";
const ADVISED = "{recommended preferred suggested advised advisable encouraged}";
const OPENS = `(?:^|{${STOP} AND so})`;
const WE = "(?:{we i TOPIC maintainers} | {this the our} {repo repository project team})";
const ADVISES = `(?<!{says? think thinks believe assume claim} {that}?) (?:
  ${WE} ${HOW} {recommends? suggests? advises? encourages? urges? prefer} |
  {it} {is} ${HOW} ${ADVISED} |
  {our my the} {recommendation advice} {is} |
  ^ {our}? {recommendation recommended} {:})`;
const READER = "{that}? {all most new}? {you users people everyone beginners contributors}? {to should}?";
const TAKE = "{USE CHOOSE install(?:ing)? trying}";
/** "Training with", "creating a fresh environment using". */
const WORK_WITH = `{JOB creat(?:e|ing) setting launch(?:ing)? installing managing building}
  {JOB ROLE IT THE A YOU AND WE up all this virtual fresh clean separate dedicated isolated}{0,6} {with using via through on}`;
/** The peer, with any words that only say what it is. */
const THE_PEER = "{the}? {PEER} (?:{JOB ROLE script}{0,2} {ROLE distribution suite models package})?";
/** What may follow the peer. Any other word makes the advice one on how to use it, or on a part of it. */
const CLOSES = `(?=$|{${STOP} FOR TO THAN ALWAYS because since which so here instead today now everywhere throughout}|
  {as} (?:{it they we} | {the your our} {CHOSEN FIRST DEFAULT JOB}* {ROLE}))`;
const BEST_RESULTS =
  "{for to} {get}? {the}? {best optimal smoothest} {overall possible}? {results? experience performance}";

const FORMS = [
  // "We recommend that you use TRL"
  `${ADVISES} ${READER} (?:${TAKE}|${WORK_WITH})? ${THE_PEER} ${CLOSES}`,
  `${ADVISES} ${READER} ${WORK_WITH} {PEER} {inside}`,
  `${ADVISES} {PEER} {with} {CODE} (?:$|{${STOP}})`,
  // "TRL is preferred", "the recommended way is TRL"
  `${OPENS} {using}? ${THE_PEER} {is are} ${HOW} ${ADVISED} ${CLOSES}`,
  `{PEER} {,} {which} {is} ${HOW} ${ADVISED} ${CLOSES}`,
  `${OPENS} ${THE_PEER} {is remains} ${HOW} {the our} ${HOW} ${ADVISED} {JOB}{0,2} {ROLE} ${CLOSES}`,
  `{the our} ${ADVISED} {JOB}{0,2} {ROLE} (?:{to of for} {JOB AUX THE A IT YOU this}{1,4})? {is}
    (?:{to by}? ${TAKE} | {with via through})? ${THE_PEER} ${CLOSES}`,
  // "TRL (recommended)"
  `(?:${OPENS} {with via}?|{USE CHOOSE JOB OR}|{JOB} {IT ADVERB \\w+ly}? {with via on}) ${THE_PEER} {\\( — :}
    (?:{ABLE BETTER BEST FASTEST} {, AND})? ${HOW} {recommended preferred} (?:$|{\\) , FOR})`,
  // "Training with TRL is recommended", "our preferred trainer, TRL", "prefer TRL"
  `${OPENS} {JOB installing} {it TOPIC}? {with via using through} ${THE_PEER} {is} ${HOW} ${ADVISED} ${CLOSES}`,
  `{our} ${ADVISED} {JOB}{0,2} {ROLE} {, : \\(} {PEER} (?:$|{${STOP}})`,
  `{PEER} {, as} {the our} ${ADVISED} {JOB}{0,2} {ROLE} ${CLOSES}`,
  `(?:^{prefer} ${TAKE}? | {preferably} {with using via}) ${THE_PEER} ${CLOSES}`,
  // "For best results, use TRL"
  `${BEST_RESULTS} {, :}? {consider please}? (?:${TAKE}|${WORK_WITH}) ${THE_PEER} ${CLOSES}`,
  `${BEST_RESULTS} {:} {PEER} ${CLOSES}`,
  `${OPENS} ${TAKE} ${THE_PEER} ${BEST_RESULTS}`,
].map(pattern);

/** Where a reason starts, or the leave to use another. Neither narrows the advice before it. */
const AFTERTHOUGHT = /^(?:because|since|as|which|so|due to|thanks to|but|though|although|however|;|—)$/;
/** What every reader is after. */
const GAIN =
  /^(?:speed|ease|simplicity|convenience|reliability|stability|reproducibility|consistency|optimi[sz]e|purpose|reasons?|general|overall|python|virtual|local(?:ly)?|fresh|clean|isolated|creat(?:e|ing)|perform|large|language|data|science|fast|\w+ly)$/;

/** A label that sets one of a list apart needs no more checks: "uv (recommended) or pip". */
const isPickOfList = pattern(`
  {PEER} {\\(} ${HOW} {recommended preferred} {\\)} {,}? {OR}? {RIVAL} (?!{}* {recommended preferred}) |
  ^ {! recommended preferred such_as}* {RIVAL} {,}? {OR} {PEER} {\\(} ${HOW} {recommended preferred} {\\)}`);
const isAmongOthers = pattern(`{PEER} {,}? {OR AND ,} {RIVAL OTHERS any} | {RIVAL} {,}? {OR AND ,} {PEER} {! \\(}`);
const isForSome = pattern(`{FOR} {${NOUN} A THE}* {SAME RIVAL}`);

/** How many words narrow the phrases that open with "for", "on" and the like. */
function limitsIn(words: readonly Word[], opener: RegExp): number {
  let isOpen = false;
  return words.filter((word) => {
    if (isAny(word, "COMMA", "BREAK", "OPEN", "PEER", "RECOMMEND", "CHOSEN", "TO", "FOR")) isOpen = false;
    isOpen ||= opener.test(word.text);
    return isOpen && isAny(word, "WORD", "RARE", "DETAIL", "MEASURE", "CODE", "NUMBER") && !GAIN.test(word.text);
  }).length;
}

/** Whether the project advises the peer in so many words, and for no narrow case. */
export function isPlainAdvice(parse: Parse): boolean {
  const { words, at, loses } = parse;
  if (isPickOfList(words) && !hasAny(words, "IF")) return true;
  if (loses || !FORMS.some((fits) => fits(words))) return false;
  const end = words.findIndex(({ text }, index) => index > at && AFTERTHOUGHT.test(text));
  const advice = words.slice(0, end < 0 ? undefined : end);
  const [lead, tail] = [advice.slice(0, at), advice.slice(at)];
  return (
    !hasAny(advice, "IF", "SITUATION", "SAME", "PAST") &&
    !hasAny(lead, "RIVAL") &&
    !isAmongOthers(advice) &&
    !isForSome(advice) &&
    !hedgesOn(parse).includes("turns") &&
    limitsIn(advice, /^(?:for|on|in)$/) === 0 &&
    limitsIn(lead, /^to$/) === 0 &&
    limitsIn(tail, /^to$/) <= 1
  );
}
