import type { Passage, Span, Stretch } from "@internal/rule-kit";

export interface Sentence {
  readonly passage: Passage;
  /** Where it starts in the passage's text. */
  readonly start: number;
  readonly text: string;
  /** `text` with every character of inline code turned into `IN_CODE`, and of a quotation into `IN_QUOTES`. */
  readonly masked: string;
  readonly next: Sentence | undefined;
}

export const IN_CODE = "\uE000";
export const IN_QUOTES = "\uE001";

/** Longer text is data or a run-on list. Leaving it out also bounds the cost of every pattern. */
const LONGEST_SENTENCE = 1000;

const QUOTATION = /"[^"]{1,600}"|“[^“”]{1,600}”|«[^«»]{1,600}»|~~[^~]{1,600}~~|(?<!\S)['‘][^'‘’]{1,600}['’](?!\w)/g;
const FULL_STOP = /(?<!\b(?:e\.g|i\.e|vs|cf|incl|approx))[.!?][)\]]?(?=\s|$)|[。！？]/gi;
const ALERT_MARK = /^\s*\[!\w+\]/;

export function sentencesOf(passage: Passage): Sentence[] {
  const { text } = passage.content;
  const masked = maskCode(passage).replace(QUOTATION, (quotation) => IN_QUOTES.repeat(quotation.length));
  const ends = [...masked.matchAll(FULL_STOP)].map((stop) => stop.index + stop[0].length);
  const starts = [ALERT_MARK.exec(masked)?.[0].length ?? 0, ...ends];
  const sentences: Sentence[] = [];
  let end = text.length;
  for (const from of starts.reverse()) {
    const start = end - text.slice(from, end).trimStart().length;
    if (start < end && end - start <= LONGEST_SENTENCE) {
      sentences.push({
        passage,
        start,
        text: text.slice(start, end),
        masked: masked.slice(start, end),
        next: sentences.at(-1),
      });
    }
    end = from;
  }
  return sentences.reverse();
}

function maskCode({ content, codeSpans }: Passage): string {
  let masked = "";
  for (const { start, end } of codeSpans)
    masked += content.text.slice(masked.length, start) + IN_CODE.repeat(end - start);
  return masked + content.text.slice(masked.length);
}

/** Where a stretch of the sentence stands in the page. */
export function spanIn({ passage, start }: Sentence, stretch: Stretch): Span {
  return passage.content.span(start + stretch.start, start + stretch.end);
}

export const isQuestion = ({ text }: Sentence): boolean => /[?？]\)?$/.test(text);
