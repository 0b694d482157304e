import type { Cue } from "./aside.ts";
import { anyOf, cuesIn, MODIFIER, type Patterns, pattern } from "./grammar.ts";

/** Whether a name is that of this repo, or of a part of it. */
export type IsOwnName = (name: string) => boolean;

const PROJECT = anyOf("repo repository project library package");
/** Words before "repo" that leave it this one, and proper names of where or how any project is used. */
const NO_OWNER = pattern(
  `^${anyOf(`
    the this our main same git github gitlab source current cloned local whole entire root core top-level your a each any
    my new own python linux windows macos ci docker pypi colab jupyter bash readme yaml json toml cli api sdk step section`)}\\b`,
);

const PLACES: Patterns = [
  [
    "elsewhere",
    pattern(
      `\\b(?:in|inside|within) (?:the|an?|each|its|your) (?:${MODIFIER} ){0,2}(?:container|sandbox|image|vm)\\b(?! (?:folder|directory|module|package|class|config))`,
      `\\b(?:in|from|of) (?:that|these|their|another|a separate|(?:the|an?) upstream) (?:\\S+ )?${PROJECT}s?\\b`,
    ),
  ],
  [
    "readers",
    pattern(`\\b(?:in|inside|of|to|from|at) your (?:own )?(?:${MODIFIER} ){0,2}(?:${PROJECT}|app|workspace)\\b`),
  ],
];

/** "in the Oven repo", "an example from Oven", "Oven's @" */
const NAMED = [
  new RegExp(`\\b(?:in|from|of) (?:the )?(?:${MODIFIER} )??(${MODIFIER}) (?:repo|repository)\\b`, "i"),
  /\b(?:[Ee]xample|[Ss]nippet|[Aa]dapted|[Pp]orted|[Cc]opied|[Tt]aken)s?(?: [a-z]+)? from (?:the )?([A-Z][\w.+-]*(?: [A-Z][\w.+-]*){0,2})/,
  /\b([A-Z][\w.+-]*)'s (?:[\w-]+ ){0,2}@/,
];

/** Where a clause is set, or whose its thing is: "inside the container", "in the Oven repo". */
export function placeCues(text: string, isOwnName: IsOwnName): Cue[] {
  const named = NAMED.flatMap((regExp): Cue[] => {
    const [words = "", name] = regExp.exec(text) ?? [];
    const isOther = name && !/\b(?:your|this|our) /i.test(words) && !NO_OWNER.test(name) && !isOwnName(name);
    return isOther ? [{ kind: "elsewhere", words }] : [];
  });
  return [...cuesIn(text, PLACES), ...named];
}
