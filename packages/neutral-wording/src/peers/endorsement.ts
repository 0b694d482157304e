import { groupBy, IN_CODE } from "@internal/rule-kit";
import { type Act, actOf } from "../stance/act.ts";
import { featuresOf } from "../stance/features.ts";
import { scoreOf } from "../stance/model.ts";
import { takesSide } from "../stance/signs.ts";
import { isAny } from "../stance/words.ts";
import type { Mention } from "./peer-set.ts";
import { type Reading, readingsOf } from "./readings.ts";

/** A sentence that pushes a peer, or has words that might. */
export interface Endorsement {
  readonly mention: Mention;
  readonly act: Act;
  /** Why it is no push after all. */
  readonly hedge: string | undefined;
  /** A label, or praise for one purpose: fair if the text beside it gives another peer the same. */
  readonly canBeShared: boolean;
}

/** At most one for each sentence: the peer that it pushes most. */
export function endorsementsIn(mentions: readonly Mention[], topics: readonly string[]): Endorsement[] {
  const endorsements = readingsOf(mentions, topics).flatMap((readings) => {
    const [top] = readings
      .map((reading) => ({
        reading,
        score: reading.veto ? 0 : scoreOf(featuresOf(reading.parse)),
      }))
      .sort((a, b) => b.score - a.score);
    return top && (top.score > 0 || takesSide(top.reading.parse.words)) ? judge(top.reading, top.score > 0) : [];
  });
  return [...groupBy(endorsements, neighbourhoodOf).values()].flatMap(excuseShared);
}

function judge({ mention, parse, veto }: Reading, isPush: boolean): Endorsement {
  const { words, at, from, to } = parse;
  const act = actOf(parse);
  const isValue = act === "defaults" && mention.sentence.masked[mention.start] === IN_CODE;
  const hedge = isPush ? undefined : (veto ?? "the sentence takes no clear side among the peers");
  const isLabel = to - from === 1 || isAny(words[at + 1], "OPEN", "BREAK") || act === "praises";
  const isForPurpose = words.some((word) => isAny(word, "FOR", "IF") || word.text === "on");
  return {
    mention,
    act,
    hedge: isValue ? "it is the value of a setting" : hedge,
    canBeShared:
      (isLabel || isForPurpose) && (isPush || words.some((word) => isAny(word, "CHOSEN", "BEST", "RECOMMEND", "GOOD"))),
  };
}

/** A table, a list, a run of sibling headings, or a paragraph. */
function neighbourhoodOf({ mention }: Endorsement): unknown {
  const { passage } = mention.sentence;
  return (
    passage.cell?.table ?? passage.item?.siblings ?? (passage.kind === "heading" ? passage.section?.parent : passage)
  );
}

function excuseShared(endorsements: readonly Endorsement[]): readonly Endorsement[] {
  const praised = new Set(endorsements.filter(({ canBeShared }) => canBeShared).map(({ mention }) => mention.peer));
  if (praised.size < 2) return endorsements;
  return endorsements.map((one) =>
    one.canBeShared ? { ...one, hedge: "another peer is given the same beside it" } : one,
  );
}
