// A long sentence can hold one plain verdict among many technical words. So each word of opinion is also weighed
// alone, by the grammar that leads from it to the peer and by what narrows it.
import type { Features } from "./features.ts";
import { clauseFrom, endsClause, type Parse } from "./parse.ts";
import { verdictsOn } from "./verdict.ts";
import { hedgesOn } from "./voice.ts";
import { hasAny, isAny, isStance, stemOf, type Tag, type Word } from "./words.ts";

const NOUNS: Tag[] = ["WORD", "RARE", "JOB", "ROLE", "DETAIL", "CODE", "MEASURE", "SETTING", "SITUATION", "NUMBER"];
const FILLERS: Tag[] = ["STRESS", "AUX", "THE", "A", "ADVERB", "ABLE", "QUOTE"];
const ADVICE: Tag[] = ["RECOMMEND", "CHOSEN", "SHOULD"];
const PRAISE: Tag[] = ["BEST", "FASTEST", "GOOD", "MOST", "FIRST", "LOVE", "ABLE"];
const LONGEST_PATH = 5;
const FARTHEST = 20;

const bucket = (count: number) => (count < 4 ? count : count < 6 ? 4 : count < 9 ? 6 : 9);

/** The classes of some words, with each noun phrase written as one `N`. */
const phrasesOf = (words: readonly Word[]): string[] =>
  words
    .filter((word) => !isAny(word, ...FILLERS))
    .map((word) => (isAny(word, ...NOUNS) ? "N" : word.tag))
    .filter((tag, index, all) => tag !== all[index - 1]);

/** The last word of the noun phrase that starts at an index. */
function headFrom(words: readonly Word[], start: number): Word | undefined {
  const end = words.findIndex((word, index) => index >= start && !isAny(word, ...NOUNS, "ABLE", "OWNS"));
  return end === start ? undefined : words.slice(start, end < 0 ? undefined : end).at(-1);
}

/** How far some words narrow a verdict. */
function breadthOf(words: readonly Word[]): string {
  if (hasAny(words, "SITUATION")) return "situation";
  if (hasAny(words, "DETAIL", "CODE", "NUMBER", "SETTING")) return "detail";
  return hasAny(words, "WORD", "RARE", "MEASURE") ? "specific" : "general";
}

/** What stands around a stretch: each phrase that opens with "if", "for", "to" or "with", up to the next. */
function limitsIn(words: readonly Word[]): string[] {
  const opens = (word: Word) => isAny(word, "IF", "FOR", "TO", "WITH");
  const reason = words.findIndex(({ text }) => /^(?:because|since|as|which|due to|thanks to|so)$/.test(text));
  return words.slice(0, reason > 0 ? reason : undefined).flatMap((word, index) => {
    if (!opens(word)) return [];
    const rest = clauseFrom(words, index).slice(1);
    const end = word.tag === "IF" ? -1 : rest.findIndex(opens);
    return `${word.tag} ${breadthOf(rest.slice(0, end < 0 ? undefined : end))}`;
  });
}

const isOpinion = (word: Word) => word.text === "most" || (isStance(word) && !isAny(word, "USE", "STRESS", "CARE"));

/** The features of each word of opinion. Changing them calls for `npm run wording -- train`. */
export function tiesOf(parse: Parse): Features[] {
  const { words, at, part } = parse;
  const opinions = words.flatMap((word, index) => (isOpinion(word) && Math.abs(index - at) <= FARTHEST ? index : []));
  if (opinions.length === 0) return [];
  const hedges = hedgesOn(parse);
  const shared = [
    `part ${part}`,
    `head ${headFrom(words, at + 1)?.tag}`,
    `head ${stemOf(headFrom(words, at + 1)?.text ?? "")}`,
    `next ${words[at + 1]?.tag}`,
    `next ${words[at + 1]?.text}`,
    `previous ${words[at - 1]?.text}`,
    `rival ${hasAny(words, "RIVAL")}`,
    ...(hedges.length > 0 ? hedges : ["none"]).map((hedge) => `hedge ${hedge}`),
    ...verdictsOn(parse).map((verdict) => `verdict ${verdict}`),
  ];
  return opinions.map((index) => tieOf(parse, index, shared));
}

function tieOf({ words, at }: Parse, index: number, shared: readonly string[]): Features {
  const { tag, text } = words[index] as Word;
  const kind = ADVICE.includes(tag) ? "advice" : PRAISE.includes(tag) ? "praise" : "other";
  const side = index < at ? "before" : "after";
  const [first, last] = index < at ? [index, at] : [at, index];
  const between = words.slice(first + 1, last);
  const [lead, tail] = [words.slice(0, first), words.slice(last + 1)];
  const path = phrasesOf(between);
  const steps = ["^", ...path, "$"];
  const judged = headFrom(words, index + (text === "most" ? 2 : 1));
  const leadStart = lead.findLastIndex(endsClause) + 1;
  const ofSide = [
    "",
    `length ${bucket(path.length)}`,
    `breadth ${breadthOf(between)}`,
    `clauses ${Math.min(2, between.filter(endsClause).length)}`,
    ...(path.length <= LONGEST_PATH ? [`path ${path.join(" ")}`] : []),
    `leaves ${path.slice(0, 2).join(" ")}`,
    `arrives ${path.slice(-2).join(" ")}`,
    ...steps.slice(1).map((step, place) => `step ${steps[place]} ${step}`),
    `judges ${judged?.tag}`,
    `then ${words[index + 1]?.tag}`,
    `follows ${words[index - 1]?.tag}`,
    `lead ${phrasesOf(lead.slice(leadStart)).slice(-2).join(" ")}`,
    `tail ${phrasesOf(tail).slice(0, 1).join(" ")}`,
    `tail ${phrasesOf(tail).slice(0, 2).join(" ")} …`,
  ];
  const ofKind = [
    ...shared,
    ...between.map((word) => `via ${stemOf(word.text)}`),
    ...limitsIn(lead).map((limit) => `lead ${limit}`),
    ...limitsIn(between).map((limit) => `amid ${limit}`),
    ...limitsIn(tail).map((limit) => `tail ${limit}`),
    ...words.flatMap((word, place) => (place !== index && !isAny(word, ...NOUNS) ? `with ${word.tag}` : [])),
    `judges ${stemOf(judged?.text ?? "")}`,
  ];
  const names = [
    "any",
    `word ${text}`,
    `word ${text} ${side}`,
    `pair ${words[index - 1]?.text} ${text}`,
    `pair ${text} ${words[index + 1]?.text}`,
    ...shared,
    ...ofSide.flatMap((name) => [`${side} ${name}`, `${kind} ${side} ${name}`, `${tag} ${side} ${name}`]),
    ...ofKind.flatMap((name) => [`${kind} ${name}`, `${tag} ${name}`]),
  ];
  return new Map(names.map((name) => [`tie ${name}`, 1]));
}
