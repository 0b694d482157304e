import type { Parse } from "./parse.ts";
import { hasAny, isAny, type Tag } from "./words.ts";

/** A push is a sentence that steers the reader to one peer. These are its kinds, each with the start of its message. */
export const ACTS = {
  crowns: (peer: string) => `${peer} is presented as the recommended choice`,
  recommends: (peer: string) => `${peer} is presented as the recommended choice`,
  directs: (peer: string) => `The reader is told to choose ${peer}`,
  ranks: (peer: string) => `${peer} is ranked above its peers`,
  dismisses: (peer: string) => `The other choices are dismissed in favour of ${peer}`,
  equates: (peer: string) => `The project is equated with ${peer}`,
  requires: (peer: string) => `${peer} is presented as the only choice`,
  defaults: (peer: string) => `${peer} is presented as the default choice`,
  praises: (peer: string) => `${peer} is singled out for praise`,
  favours: (peer: string) => `${peer} is favoured over its peers`,
} as const;

export type Act = keyof typeof ACTS;

/** The acts that compare the peer with the others, and so speak for the project even in a section on that peer. */
export const COMPARING: ReadonlySet<Act> = new Set(["crowns", "ranks", "dismisses", "equates"]);

/** Names the act of a sentence that the model takes for a push. The first that fits wins. */
export function actOf({ words, at, from }: Parse): Act {
  const has = (...tags: Tag[]) => hasAny(words, ...tags);
  const hasOthers = has("OTHERS", "RIVAL");
  const isProjectSubject = words
    .slice(0, at)
    .some(({ text }, index) => text === "TOPIC" && isAny(words[index + 1], "BE", "EQUALS", "AND", "AS"));
  // "TRL is recommended" is advice, and "TRL is the recommended trainer" a rank.
  const isVerb = (index: number) => {
    const previous = words.slice(0, index).findLast((word) => !isAny(word, "STRESS"));
    return isAny(previous, "BE") && !isAny(words[index + 1], "ROLE", "JOB");
  };
  const crown = words.findIndex(
    (word, index) =>
      isAny(word, "CHOSEN", "BEST") ||
      (word.tag === "FIRST" &&
        !isAny(words[index - 1], "A") &&
        words.slice(index + 1, index + 4).some((one) => isAny(one, "ROLE"))),
  );
  const isOrder = words.slice(from, at).some((word) => isAny(word, "CHOOSE", "USE", "JOB"));

  if (hasOthers && has("SCORN", "DROP")) return "dismisses";
  if ((has("BETTER") && (hasOthers || has("NOTHING", "THAN", "NOT"))) || (has("THAN") && hasOthers && !isOrder))
    return "ranks";
  if (crown >= 0) return words[crown]?.tag === "CHOSEN" && isVerb(crown) ? "recommends" : "crowns";
  if (has("RECOMMEND")) return "recommends";
  if (has("DEFAULT")) return "defaults";
  if (has("NEED", "ONLY", "WITHOUT")) return "requires";
  if (isProjectSubject || (has("EQUALS") && words.some(({ text }) => text === "TOPIC"))) return "equates";
  if (has("SHOULD") || (isOrder && has("CHOOSE", "USE") && !has("LOVE", "GOOD", "NOT"))) return "directs";
  if (has("BETTER")) return "ranks";
  if (has("GOOD", "LOVE", "ABLE", "FASTEST")) return "praises";
  return isOrder ? "directs" : "favours";
}
