import { cached } from "../maps.ts";
import { lastReached } from "../sorted.ts";
import type { Passage, Stretch } from "./page.ts";

export interface Sentence extends Stretch {
  readonly text: string;
}

/** What `maskCode` puts for each character of inline code. */
export const IN_CODE = "\uE000";

// `Intl.Segmenter` breaks after "e.g." before a capital, and not before a name in lower case, such as "pip".
const FULL_STOP =
  /(?<!\b(?:e\.g|i\.e|vs|cf|incl|approx|resp|viz|Dr|Mrs?|Ms|Fig|et al)|\.)(?:(?<!\betc)[.!?]|\.(?= [A-Z]))["”’)\]]{0,2}(?=\s|$)|[。！？]/g;
const ABBREVIATION = /\b(?:E\.g|I\.e|Cf|Vs)\.$/;

/** The sentences of a text, without the space between them. Mask whatever must not end one, such as inline code. */
export function sentencesIn(text: string): Sentence[] {
  const sentences: Sentence[] = [];
  let from = 0;
  const close = (to: number) => {
    const rest = text.slice(from, to).trimStart();
    const [start, own] = [to - rest.length, rest.trimEnd()];
    if (own) sentences.push({ start, end: start + own.length, text: own });
    from = to;
  };
  for (const { 0: stop, index } of text.matchAll(FULL_STOP)) {
    if (!ABBREVIATION.test(text.slice(Math.max(0, index - 4), index + 1))) close(index + stop.length);
  }
  close(text.length);
  return sentences;
}

// Both depend on the passage alone, so they cannot go stale.
const masks = new WeakMap<Passage, string>();
const splits = new WeakMap<Passage, readonly Sentence[]>();

/** The passage's text at its own length, with inline code blanked, so that a name such as `create.py` is no word. */
export function maskCode(passage: Passage): string {
  return cached(masks, passage, () => {
    const { text } = passage.content;
    let masked = "";
    for (const { start, end } of passage.codeSpans)
      masked += text.slice(masked.length, start) + IN_CODE.repeat(end - start);
    return masked + text.slice(masked.length);
  });
}

/** The sentences of a passage, with offsets into its content. Inline code ends none, and is there in their text. */
export function sentencesOf(passage: Passage): readonly Sentence[] {
  return cached(splits, passage, () =>
    sentencesIn(maskCode(passage)).map(({ start, end }) => ({
      start,
      end,
      text: passage.content.text.slice(start, end),
    })),
  );
}

/** The index of the last of these ordered stretches that starts at or before the offset, or -1. */
export const indexAt = (stretches: readonly Stretch[], offset: number): number =>
  lastReached(stretches.length, (index) => (stretches[index]?.start ?? 0) <= offset);

export function sentenceAt(passage: Passage, offset: number): Sentence | undefined {
  const sentences = sentencesOf(passage);
  return sentences[Math.max(0, indexAt(sentences, offset))];
}
