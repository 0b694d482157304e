import { groupBy } from "../prose/group.ts";
import { IN_QUOTES, isQuestion } from "../prose/sentence.ts";
import { gistOf } from "./gist.ts";
import { hedgeOn } from "./hedges.ts";
import { labelIn, labelInHeading, labelInTable } from "./labels.ts";
import type { Mention } from "./peer-set.ts";
import { type Claim, phrasesIn } from "./phrases.ts";

export interface Endorsement {
  readonly mention: Mention;
  readonly claim: Claim;
  /** Why it is none after all. */
  readonly hedge: string | undefined;
}

interface Reading extends Endorsement {
  /** A label, or praise for one purpose: fair if the text beside it gives another peer the same. */
  readonly canBeShared: boolean;
}

/** A sentence that names peers more often than this is a list of them. */
const MOST_MENTIONS = 8;

/** The first claim for each peer in each sentence. */
export function endorsementsIn(mentions: readonly Mention[], topics: readonly string[]): Endorsement[] {
  const bySection = groupBy(mentions, ({ sentence }) => sentence.passage.section);
  const readings = [...groupBy(mentions, ({ sentence }) => sentence)].flatMap(([sentence, named]) => {
    if (named.length > MOST_MENTIONS || isQuestion(sentence)) return [];
    const found = named.flatMap((mention) => {
      if (sentence.masked[mention.start] === IN_QUOTES) return [];
      const opensSection = bySection.get(sentence.passage.section)?.[0] === mention;
      return read(mention, gistOf(mention, named, topics), opensSection) ?? [];
    });
    return [...groupBy(found, ({ mention }) => mention.peer).values()].flatMap(firmest);
  });
  return [...groupBy(readings, neighbourhoodOf).values()].flatMap(excuseShared);
}

function read(mention: Mention, gist: string, opensSection: boolean): Reading | undefined {
  const { passage } = mention.sentence;
  const canBeShared = /\b(?:for|when|if|on)\b/.test(gist);
  const phrased = phrasesIn(gist).map((phrase) => ({
    mention,
    claim: phrase.claim,
    hedge: hedgeOn(phrase),
    canBeShared,
  }));
  const underLabel = opensSection && !passage.item && !passage.cell && /^(?:use )?PEER$/.test(gist);
  const label =
    labelIn(gist) ??
    (gist === "PEER" ? labelInTable(passage) : undefined) ??
    (underLabel ? labelInHeading(passage.section?.text ?? "") : undefined);
  const labelled = label ? [{ mention, claim: label, hedge: undefined, canBeShared: true }] : [];
  return firmest(phrased.length > 0 ? phrased : labelled)[0];
}

function firmest(readings: readonly Reading[]): Reading[] {
  const firm = readings.filter(({ hedge }) => hedge === undefined);
  return (firm.length > 0 ? firm : readings).slice(0, 1);
}

/** A table, a list, a run of sibling headings, or a paragraph. */
function neighbourhoodOf({ mention }: Reading): unknown {
  const { passage } = mention.sentence;
  return (
    passage.cell?.table ?? passage.item?.siblings ?? (passage.kind === "heading" ? passage.section?.parent : passage)
  );
}

function excuseShared(readings: readonly Reading[]): readonly Reading[] {
  const praised = new Set(readings.filter(({ canBeShared }) => canBeShared).map(({ mention }) => mention.peer));
  if (praised.size < 2) return readings;
  return readings.map((one) => (one.canBeShared ? { ...one, hedge: "another peer is given the same beside it" } : one));
}
