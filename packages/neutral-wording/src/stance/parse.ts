import { isAny, taggedWords, type Word } from "./words.ts";

/** A gist, read around its `PEER`. */
export interface Parse {
  readonly words: readonly Word[];
  /** The words of the sentences before and after. */
  readonly around: readonly Word[];
  readonly at: number;
  /** Where the peer's clause starts, and where the next does. */
  readonly from: number;
  readonly to: number;
  /** Whether the sentence ranks this peer below another: "over TRL", "ditch TRL". */
  readonly loses: boolean;
}

const endsClause = (word: Word | undefined): boolean =>
  word === undefined || isAny(word, "COMMA", "BREAK", "OPEN", "BUT");

/** How many words on each side of the peer are read. */
const REACH = 40;

export function parse(gist: string, around: readonly Word[]): Parse {
  const all = taggedWords(gist);
  const place = all.findIndex(({ tag }) => tag === "PEER");
  const words = all.slice(Math.max(0, place - REACH), place + REACH);
  const at = words.findIndex(({ tag }) => tag === "PEER");
  const from = words.findLastIndex((word, index) => index < at && endsClause(word)) + 1;
  const end = words.findIndex((word, index) => index > at && endsClause(word));
  const to = end < 0 ? words.length : end;
  const [before, after] = [words.slice(from, at), words.slice(at + 1, to)];
  return { words, around, at, from, to, loses: loses(words, at, before, after) };
}

function loses(words: readonly Word[], at: number, before: readonly Word[], after: readonly Word[]): boolean {
  if (!words.some(({ tag }) => tag === "RIVAL")) return false;
  const lead = before.filter((word) => !isAny(word, "RIVAL", "OR", "AND", "THE", "STRESS", "USE", "WITH", "AUX"));
  const [last, second] = lead.toReversed();
  if (isAny(last, "THAN")) return !isAny(second, "OTHERS") && !lead.some((word) => isAny(word, "NOTHING"));
  if (isAny(last, "BETTER")) return !lead.some((word) => isAny(word, "NOTHING", "NOT"));
  if (isAny(last, "DROP", "NOT", "SCORN") || (isAny(last, "RECOMMEND", "CHOOSE", "SHOULD") && isAny(second, "NOT")))
    return true;
  if (isAny(last, "TO") && isAny(second, "BETTER")) return true;
  if (words[at - 1]?.text === "from" && after.some(({ text }) => text === "to")) return true;
  const scorned = after.findIndex(({ tag }) => tag === "SCORN");
  return scorned >= 0 && !after.slice(0, scorned).some((word) => isAny(word, "RIVAL", "OTHERS"));
}
