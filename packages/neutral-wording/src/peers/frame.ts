import { isQuestion } from "../prose/sentence.ts";
import { wordsOf } from "../stance/gist.ts";
import { type Parse, specificsIn } from "../stance/parse.ts";
import { pattern } from "../stance/pattern.ts";
import { type Hedge, takesSide } from "../stance/voice.ts";
import { hasAny, taggedWords } from "../stance/words.ts";
import type { Mention } from "./peer-set.ts";

const SHORTEST_TITLE = 4;
const asksOfNeed = pattern(
  "^ (?:{! WE}* {,})? (?:{need} | {do does} {YOU} {! have need}{0,2} {have need}) {! CARE BEST OTHERS answer recommendation advice}* $",
);
const OWN_PART = /^[\s-](?:integration|support|adapter|connector|plugin)\b/;

/** The peer and all the opinion stand in the text of one link. */
function isInTitle({ sentence, start }: Mention): boolean {
  const { passage, masked } = sentence;
  const at = sentence.start + start;
  const link = passage.linkTexts.find((one) => one.start <= at && at < one.end);
  if (!link || passage.content.text.slice(link.start, link.end).split(/\s+/).length < SHORTEST_TITLE) return false;
  const outside = `${masked.slice(0, Math.max(0, link.start - sentence.start))} ${masked.slice(link.end - sentence.start)}`;
  return !takesSide({ words: taggedWords(wordsOf(outside, [])) });
}

/** "The TRL integration is reliable" praises the project's own work, unless it is set above the others. */
const isOwnPart = ({ sentence, end }: Mention, { words, part }: Parse): boolean =>
  part === "subject" &&
  OWN_PART.test(sentence.masked.slice(end)) &&
  !hasAny(words, "CHOSEN", "FIRST", "BEST", "RECOMMEND", "SHOULD", "CHOOSE", "ONLY", "NEED", "OTHERS", "RIVAL", "THE");

/** "Need compiled extensions? Then we suggest PDM." */
function answersNeed({ sentence: { previous } }: Mention, { words }: Parse): boolean {
  if (!previous || !isQuestion(previous) || hasAny(words, "OTHERS", "SCORN", "ALWAYS")) return false;
  const question = taggedWords(wordsOf(previous.masked, []));
  return asksOfNeed(question) && (specificsIn(question) > 0 || hasAny(question, "RARE"));
}

/** A sign of no push that the page's text shows, and that the gist has lost. */
export function hedgeAround(mention: Mention, parse: Parse): Hedge | undefined {
  if (isInTitle(mention)) return "title";
  if (answersNeed(mention, parse)) return "oneCase";
  return isOwnPart(mention, parse) ? "elsewhere" : undefined;
}
