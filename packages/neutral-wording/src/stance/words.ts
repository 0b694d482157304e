import { FRAME_WORDS, STANCE_WORDS, type WordClass } from "./lexicon.ts";

/** `PEER` and the other stand-ins of a gist, punctuation, numbers, and `WORD` for any that the lexicon lacks. */
type OtherClass =
  "PEER" | "SAME" | "RIVAL" | "CODE" | "QUOTE" | "NUMBER" | "OWNS" | "COMMA" | "BREAK" | "OPEN" | "WORD";

export type Tag = WordClass | OtherClass;

/** A word or an idiom. */
export interface Word {
  readonly text: string;
  readonly tag: Tag;
}

const MARKS: ReadonlyMap<string, Tag> = new Map([
  ...(["PEER", "SAME", "RIVAL", "CODE", "QUOTE"] as const).map((name) => [name, name] as const),
  ...[";", ":", "—", ")", "!", "?"].map((mark) => [mark, "BREAK"] as const),
  ["'s", "OWNS"],
  [",", "COMMA"],
  ["(", "OPEN"],
  [">", "BETTER"],
]);

const LONGEST_IDIOM = 4;

let lexicon: ReadonlyMap<string, Tag> | undefined;

function tagsByWord(): ReadonlyMap<string, Tag> {
  lexicon ??= new Map([
    ...Object.entries({ ...FRAME_WORDS, ...STANCE_WORDS }).flatMap(([tag, words]) =>
      words.split(/\s+/).map((word) => [word.replaceAll("_", " "), tag as Tag] as const),
    ),
    ...MARKS,
  ]);
  return lexicon;
}

const ENDINGS = [
  [/ies$/, "y"],
  [/(?:s|d|ly)$/, ""],
  [/(?:es|ed|ing)$/, ""],
  [/ing$/, "e"],
] as const;
/** A shorter stem would be an unrelated word: "bed" is no form of "be". */
const SHORTEST_STEM = 3;

function tagOf(word: string): Tag {
  const tags = tagsByWord();
  const stems = ENDINGS.map(([ending, to]) => word.replace(ending, to)).filter(({ length }) => length >= SHORTEST_STEM);
  const listed = [word, ...stems].map((one) => tags.get(one)).find(Boolean);
  return listed ?? (/^v?\d/.test(word) ? "NUMBER" : "WORD");
}

/** The words of a gist with their classes. The longest idiom wins. */
export function taggedWords(gist: string): Word[] {
  const parts = gist.split(" ").filter(Boolean);
  const words: Word[] = [];
  for (let at = 0; at < parts.length; ) {
    let length = Math.min(LONGEST_IDIOM, parts.length - at);
    while (length > 1 && !tagsByWord().has(parts.slice(at, at + length).join(" "))) length--;
    const text = parts.slice(at, at + length).join(" ");
    const tag = tagOf(text);
    words.push({ text: tag === "NUMBER" ? "0" : text, tag });
    at += length;
  }
  return words;
}

export const isStance = ({ tag }: Word): boolean => tag in STANCE_WORDS;

export const isAny = (word: Word | undefined, ...tags: Tag[]): boolean => word !== undefined && tags.includes(word.tag);

export const hasAny = (words: readonly Word[], ...tags: Tag[]): boolean => words.some(({ tag }) => tags.includes(tag));
