import { groupBy } from "@internal/rule-kit";
import { IN_QUOTES } from "../prose/sentence.ts";
import { isPlainAdvice } from "../stance/advice.ts";
import { type Features, featuresOf } from "../stance/features.ts";
import { gistOf, wordsOf } from "../stance/gist.ts";
import { coreOf, type Parse, parse } from "../stance/parse.ts";
import { tiesOf } from "../stance/ties.ts";
import { verdictsOn } from "../stance/verdict.ts";
import { DECISIVE, type Hedge, hedgesOn } from "../stance/voice.ts";
import { hasAny, taggedWords } from "../stance/words.ts";
import { saidAround } from "./context.ts";
import { hedgeAround } from "./frame.ts";
import type { Mention } from "./peer-set.ts";

/** One thing that is said of a mention, ready for the model. */
export interface Reading {
  readonly mention: Mention;
  readonly parse: Parse;
  readonly features: Features;
  /** The features of each word of opinion. */
  readonly ties: readonly Features[];
  /** What makes it no push, whatever the model says. */
  readonly veto: Hedge | undefined;
  /** Without a veto, it is a push whatever the model says. */
  readonly isAdvice: boolean;
}

/** A sentence that names peers more often than this is a list of them. */
const MOST_MENTIONS = 8;

/** A plain verdict is also read alone, since a long technical reason would outweigh it. */
function withCore(whole: Parse): Parse[] {
  const core = parse(coreOf(whole), whole.around);
  // A purpose ("to build the docs") narrows the choice less than an "if" does.
  const isMild = (hedge: Hedge) => hedge === "even" || (hedge === "condition" && !hasAny(whole.words, "IF"));
  const isPlain = core.words.length < whole.words.length && !whole.loses && hedgesOn(whole).every(isMild);
  const isVerdict = verdictsOn(core).some((one) => one === "explicit" || one === "named" || one === "said");
  return isPlain && isVerdict ? [whole, core] : [whole];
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
        return [gist, ...saidAround(mention, gist, opensSection, topics)]
          .map((one) => parse(one, around))
          .flatMap((whole) =>
            withCore(whole).map((parsed) => ({
              mention,
              parse: parsed,
              features: featuresOf(parsed),
              ties: tiesOf(parsed),
              veto: hedgeAround(mention, whole) ?? hedgesOn(parsed).find((hedge) => DECISIVE.has(hedge)),
              isAdvice: parsed === whole && isPlainAdvice(whole),
            })),
          );
      });
    const winners = readings.filter((reading) => !reading.parse.loses);
    return winners.length > 0 ? winners : readings;
  });
}
