// A word of praise near a peer is often said of something else, or for some readers only.
import type { Parse } from "./parse.ts";
import { NOUN, pattern, STOP } from "./pattern.ts";
import { hasAny } from "./words.ts";

const anyOf = (...sources: string[]) => pattern(sources.join("|"));

const PRAISE = "{CHOSEN BEST FASTEST GOOD ABLE}";
/** A wish that every reader has sets none apart: "for anyone who values their time". */
const SHARED = "CARE LOVE BEST GOOD SCORN OTHERS ALWAYS know serious values?";
const NARROW_CLAUSE = `(?!{! ${STOP} PEER}* {${SHARED}})`;
const READERS = "{those people users teams developers researchers folks projects organi[sz]ations}";

const forAudience = anyOf(
  `{for suits} {WORD}? ${READERS} {who that with without already (?!starting|getting)\\w+ing} ${NARROW_CLAUSE}`,
  `^ ${READERS} {who that} {already}`,
  `{PEER} {: —} {best ideal good great} {suited}? {for when if} ${NARROW_CLAUSE} {! ${STOP}}* {WORD SITUATION DETAIL MEASURE}`,
);

/** "Best for those who want a GUI". */
export const isForAudience = ({ words }: Parse): boolean =>
  forAudience(words) && !hasAny(words, "OTHERS", "NOTHING", "SCORN");

const CASE = `(?:^|{${STOP}}|{PEER} {! ${STOP}}*) (?:{if when unless} | {should} {you})`;
const inOneCase = anyOf(
  `${CASE} ${NARROW_CLAUSE} {! ${STOP} PEER}* {SITUATION}`,
  // A need that takes a noun phrase to name: "if you need a graphical interface".
  `(?:${CASE} {you} | ^ {should} {you}) {need require already} ${NARROW_CLAUSE} {! ${STOP} PEER}* {WORD RARE DETAIL CODE}`,
  `(?:^|{CHOSEN RECOMMEND BEST GOOD} {! ${STOP}}* | ^ {so} {,}) {for} ${NARROW_CLAUSE} {WORD RARE}? {SITUATION}`,
  `{if when} {! ${STOP} PEER}* {more less} {! ${STOP} PEER}* {than} {! ${STOP} PEER}* {,} {}* {PEER}`,
  // "TRL for SFT and verl for RL"
  `{PEER RIVAL} {for} {${NOUN}}{1,4} {,}? {and , ;} {PEER RIVAL} {for} {${NOUN}}`,
  `{if when} {}* {worth} {a}? {look try considering trying evaluating}`,
  `{worth} {a}? {look try considering trying evaluating} {if when}`,
);
const isConceded = pattern("{even} {if when} | {PEER} {}* {BUT} {}* {IF}");

/** "If you have one GPU", "if start-up time matters more than price". */
export const isForOneCase = ({ words }: Parse): boolean =>
  inOneCase(words) && !isConceded(words) && !hasAny(words, "OTHERS", "NOTHING", "SCORN", "ALWAYS");

const OTHER_THING = "{CODE DETAIL SETTING SITUATION}";
const ofSomethingElse = anyOf(
  // "TRL works best with long batches"
  `{PEER} {STRESS ADVERB \\w+ly}* {works? runs? performs?} {best better well fastest} {as with when if on in}`,
  `{PEER} {works_best_with}`,
  `{PEER} {is} {best} {run kept left installed used started launched configured served deployed}`,
  // "Claude picks the best tool"
  `{PEER} {STRESS AUX \\w+ly}* {picks? selects? chooses? finds? highlights? suggests? returns?} {THE}? ${PRAISE}`,
  // "Miniforge is our preferred way to get conda"
  `{is} {THE our} {STRESS MOST}* ${PRAISE} {way method} {to of} {get install obtain use using run configure call access} {PEER}`,
  // "Kiln is the easiest way to get data into TRL", "Kiln makes deploying to AWS painless"
  `^ (?:{TOPIC} | {our} {${NOUN}}+) {is offers provides gives} {you}? {THE A} {STRESS MOST}* ${PRAISE} {ROLE} {TO FOR OF} {! ${STOP}}* {PEER}`,
  `^ {TOPIC we} {makes? made simplifies streamlines} {! ${STOP}}* {PEER} {! ${STOP}}* {GOOD ABLE easier simpler}`,
  // "`small-v2` is best on Groq", "spot instances are the best way to save on AWS"
  `^ {THE A}? {${NOUN}}* ${OTHER_THING} {BE — :} {THE A our STRESS MOST}* ${PRAISE} {${NOUN} TO A THE}* {for on in of within} {PEER}`,
  // "We recommend the official installer for Poetry"
  `{recommend suggest} {USE}? {THE A}? {FIRST}? {${NOUN}}* {CODE DETAIL SETTING installer} {for} {PEER}`,
);

/** The verdict is on the project, on a thing that goes with the peer, or on a way to use it. */
export const isOfSomethingElse = ({ words }: Parse): boolean =>
  ofSomethingElse(words) && !hasAny(words, "OTHERS", "RIVAL", "SCORN");
