import { IN_CODE } from "@internal/rule-kit";
import type { Mention } from "../peers/peer-set.ts";
import { ROLE } from "../peers/vocabulary.ts";
import { IN_QUOTES } from "../prose/sentence.ts";

const WORD_OR_MARK = /[\p{L}\p{N}]+(?:[-.][\p{L}\p{N}]+)*|'s\b|-\p{L}+|[,;:()/&=>+—!?%⭐🏆👑🥇👍❤]/gu;

const SPELLED_OUT: readonly (readonly [RegExp, string])[] = [
  [/’/g, "'"],
  [/\bcan(?:'t|not)\b/g, "can not"],
  [/\bwon't\b/g, "will not"],
  [/n't\b/g, " not"],
  [/'ll\b/g, " will"],
  [/'d\b/g, " would"],
  [/'re\b/g, " are"],
  [/'m\b/g, " am"],
  [/'ve\b/g, " have"],
  [/\b(it|that|there|here|what)'s\b/g, "$1 is"],
  [/(?<=\s)--?(?=\s)|[–|]/g, " — "],
  [/\[/g, "("],
  [/]/g, ")"],
];

/** Turns the phrase that a peer heads into the bare peer: "the TRL library", "an AWS account". */
const REWRITES: readonly (readonly [RegExp, string])[] = [
  [/^(?:— )+|(?: —)+$|^\( x? ?\) /g, ""],
  [/PEER \( [a-z ]+ \)(?= is the\b)/, "PEER"],
  [/\byour (?:((?:\w+ ){1,2})of choice|(?:preferred|favou?rite) )/g, "your $1"],
  [
    new RegExp(
      `(?:\\b(?:the|an?) )?PEER(?: 's)?(?: (?:rl|training|grpo))? (?:[a-z]*trainer|${ROLE}|package manager|suite|gpt|server|account|subscription|models)\\b`,
    ),
    "PEER",
  ],
];

/** A link whose definition is on another page keeps its brackets: `[uv]`, `[install uv][uv-docs]`. */
function withoutReferences(masked: string, mentions: readonly Mention[]): string {
  return masked.replace(
    /\[([^[\]]+)\](\[[^[\]]*\])?/g,
    (link, words: string, label: string | undefined, at: number) => {
      const isName = mentions.some(({ start, end }) => start === at + 1 && end === start + words.length);
      return isName || label ? ` ${words}`.padEnd(link.length) : link;
    },
  );
}

/**
 * A sentence reduced for reading: lower-case words and marks with one space between them. The mention is `PEER`,
 * another of the same peer `SAME`, any other peer `RIVAL`, inline code `CODE`, a quotation `QUOTE`, a topic `TOPIC`.
 */
export function gistOf(focus: Mention, mentions: readonly Mention[], topics: readonly string[]): string {
  const { text } = focus.sentence;
  const masked = withoutReferences(focus.sentence.masked, mentions);
  const between = (start: number, end: number) => wordsOf(masked.slice(start, end), topics, text.slice(start, end));
  const parts: string[] = [];
  let from = 0;
  for (const mention of mentions) {
    parts.push(
      between(from, mention.start),
      mention === focus ? "PEER" : mention.peer === focus.peer ? "SAME" : "RIVAL",
    );
    from = mention.end;
  }
  const gist = [...parts, between(from, masked.length)].filter(Boolean).join(" ");
  return REWRITES.reduce((words, [pattern, to]) => words.replace(pattern, to), gist).trim();
}

const MASKED = new RegExp(`${IN_CODE}+|${IN_QUOTES}+`, "g");

/** The gist of text that names no peer. */
export function wordsOf(masked: string, topics: readonly string[], text = masked): string {
  const marked = masked
    .replace(/[A-Z]+/g, (capitals) => capitals.toLowerCase())
    .replace(MASKED, (mask, at: number) => {
      if (mask.startsWith(IN_QUOTES)) return " QUOTE ";
      return /^\w+Trainer$/.test(text.slice(at, at + mask.length)) ? " trainer " : " CODE ";
    });
  const spelledOut = SPELLED_OUT.reduce((words, [pattern, to]) => words.replace(pattern, to), marked);
  const words = ` ${spelledOut.match(WORD_OR_MARK)?.join(" ") ?? ""} `;
  return topics.reduce((all, topic) => all.replaceAll(` ${topic.toLowerCase()} `, " TOPIC "), words).trim();
}
