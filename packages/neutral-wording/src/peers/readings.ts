import { groupBy } from "@internal/rule-kit";
import { IN_QUOTES, isQuestion } from "../prose/sentence.ts";
import { gistOf, wordsOf } from "../stance/gist.ts";
import { type Parse, parse } from "../stance/parse.ts";
import { takesSide, vetoOn } from "../stance/signs.ts";
import { taggedWords } from "../stance/words.ts";
import { saidAround } from "./context.ts";
import type { Mention } from "./peer-set.ts";

/** One thing that is said of a mention. */
export interface Reading {
  readonly mention: Mention;
  readonly parse: Parse;
  /** Why it is no push, whatever the model says. */
  readonly veto: string | undefined;
}

/** A sentence that names peers more often than this is a list of them. */
const MOST_MENTIONS = 8;
const SHORTEST_TITLE = 4;

/** The peer and all the opinion stand in the text of one link. */
function isInTitle({ sentence, start }: Mention): boolean {
  const { passage, masked } = sentence;
  const at = sentence.start + start;
  const link = passage.linkTexts.find((one) => one.start <= at && at < one.end);
  if (!link || passage.content.text.slice(link.start, link.end).split(/\s+/).length < SHORTEST_TITLE) return false;
  const outside = `${masked.slice(0, Math.max(0, link.start - sentence.start))} ${masked.slice(link.end - sentence.start)}`;
  return !takesSide(taggedWords(wordsOf(outside, [])));
}

function vetoAround(mention: Mention): string | undefined {
  if (isInTitle(mention)) return "it is the title of a linked page";
  const { previous } = mention.sentence;
  // "Need compiled extensions? We suggest PDM."
  return previous && isQuestion(previous) && /\b(?:need|want|have)\b/i.test(previous.masked)
    ? "it holds in one situation"
    : undefined;
}

/** For each sentence, the ways in which it might push a peer. Training reads sentences through this too. */
export function readingsOf(mentions: readonly Mention[], topics: readonly string[]): Reading[][] {
  const bySection = groupBy(mentions, ({ sentence }) => sentence.passage.section);
  return [...groupBy(mentions, ({ sentence }) => sentence)].map(([sentence, named]) => {
    if (named.length > MOST_MENTIONS) return [];
    const around = [sentence.previous, sentence.next].flatMap((one) => taggedWords(wordsOf(one?.masked ?? "", topics)));
    const readings = named
      .filter(({ start }) => sentence.masked[start] !== IN_QUOTES)
      .flatMap((mention) => {
        const gist = gistOf(mention, named, topics);
        const opensSection = bySection.get(sentence.passage.section)?.[0] === mention;
        const veto = vetoAround(mention);
        return [gist, ...saidAround(mention, gist, opensSection, topics)]
          .map((one) => parse(one, around))
          .map((parsed) => ({ mention, parse: parsed, veto: veto ?? vetoOn(parsed) }));
      });
    const winners = readings.filter((reading) => !reading.parse.loses);
    return winners.length > 0 ? winners : readings;
  });
}
