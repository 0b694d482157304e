import type { Cue } from "./aside.ts";
import { type Clause, firstPart, isEntry, isSubject } from "./clause.ts";
import {
  anyOf,
  cuesIn,
  DETERMINER,
  GENERATED,
  GONE,
  MODIFIER,
  OUTDATED,
  type Patterns,
  PREPOSITION,
  pattern,
  THING,
  VERSION,
} from "./grammar.ts";
import { labelCues } from "./labels.ts";
import { type IsOwnName, placeCues } from "./owners.ts";

const ADJOINING = `(?:${MODIFIER},? ){0,2}@`;
const MAKES = anyOf(
  "creat(?:e|es|ed|ing) generat(?:e|es|ed|ing) produces? writes? sav(?:e|es|ing) downloads? outputs?",
);
const PUTS = `(?:${MAKES}|${GENERATED}|copy|put|place[sd]?|stor(?:e|es|ed)|(?<=(?:will|should) )find)`;
const WORDS = String.raw`(?:(?!(?:see|by|and|is|are)\b)\S+ ){0,7}?`;

/** What the words before a thing do to it: its verb, its preposition, its adjectives. */
const GOVERNORS: Patterns = [
  [
    "current",
    pattern(
      `\\b${GONE} ${WORDS}(?:to|by|with) ${THING}`,
      `\\b(?:in favou?r of|becomes|now(?: \\w+){0,3}|the new) ${THING}|(?:→|->) ?@`,
    ),
  ],
  ["advised", pattern(`^(?:please |just |then )?(?:use|call|import|run|pass|set|see) ${THING}`)],
  [
    "past",
    pattern(
      `\\b(?:old|former|previous|original|${OUTDATED}),? ${ADJOINING}`,
      `\\b(?:${GONE}|replaces|supersedes|no longer \\w+) ${THING}`,
      `\\b(?:old|${OUTDATED}) (?:${MODIFIER} ){1,2}that (?:${MODIFIER} ){0,2}@`,
    ),
  ],
  ["planned", pattern(`\\b(?:planned|proposed|future|upcoming) ${ADJOINING}`)],
  [
    "denied",
    pattern(
      `\\b(?:no(?: such)?(?! longer| need| matter)|neither|nor|instead of|rather than|(?:not|never) (?:yet )?(?:have|provide|offer|ship|expose|support|include))(?: using| calling)? ${THING}`,
      `(?:^|\\b(?:and|but) )not ${THING}|^(?:never|do not) (?:run|use) @`,
    ),
  ],
  [
    "made",
    pattern(
      `\\b(?:${MAKES}|add|a new) ${THING}|(?<!-)\\b${GENERATED} ${ADJOINING}`,
      `\\b${PUTS} ${WORDS}(?:as|to|in|into|under|at) ${THING}`,
    ),
  ],
  ["readers", pattern(`\\byour(?: own)? (?!(?:clone|checkout|fork)\\b)${ADJOINING}`)],
  ["example", pattern(`\\b(?:e\\.g\\.?|for example|such as|like),? (?:in |at )?${THING}`)],
];

const ADVERBS = String.raw`(?:(?:\w+ly|now|also|since|all|both|still) ){0,2}`;
const IS = `(?:is|are) ${ADVERBS}`;
const WAS = `(?:was|were|(?:has|have) ${ADVERBS}been) ${ADVERBS}`;
/** "is not supported on Windows" grants that the thing exists. */
const UNCONDITIONALLY = String.raw`\b(?! (?:on|when|with|for|if|during|unless|until|while|without|by default|directly)\b)`;

/** What a verb says of its subject. Tense matters: "was removed" is history, and "is removed on exit" is behaviour. */
const PREDICATES: Patterns = [
  ["current", pattern(`^${ADVERBS}(?:replaces|supersedes)\\b`)],
  [
    "past",
    pattern(
      `^${WAS}${GONE}\\b|^${IS}(?:${OUTDATED}|${GONE}(?=$| in ${VERSION}| (?:by|to|with) #))\\b`,
      `^(?:(?:has|have) )?(?:moved|became|becomes #|is now #)|^(?:${IS})?no longer (?:exists?|available|supported|read|used)${UNCONDITIONALLY}`,
    ),
  ],
  [
    "planned",
    pattern(
      `^${IS}(?:planned|proposed|coming)\\b|^will be (?:added|implemented)\\b`,
      String.raw`^(?:is|are|has|have|does|do) not (?:yet\b|(?:been )?\w+ yet\b)`,
    ),
  ],
  [
    "denied",
    pattern(
      `^(?:(?:does|do) not exist|has no effect|${IS}(?:not (?:available|supported|implemented)|ignored))${UNCONDITIONALLY}`,
    ),
  ],
  ["made", pattern(`^(?:${IS}|${WAS}|will be )(?:${GENERATED}|(?:git-?)ignored)\\b`)],
  ["example", pattern("^(?:exists|is present)$")],
];

/** A remark leaves the verb out: "(removed in 2.0)", "— coming soon". */
const STATUSES: Patterns = [
  [
    "past",
    pattern(
      `^\\W*${ADVERBS}(?:${GONE}|${OUTDATED}|old)(?:\\W*$|[,;.:(]| (?:in|since) (?:${VERSION}|favou?r)| (?:to|by|with) #| [(—–-])`,
    ),
  ],
  [
    "planned",
    pattern(
      String.raw`^\W*(?:(?:planned|proposed|todo|tbd|wip|future)(?:\W*$|[,;.:(]| (?:for|in)\b)|coming soon|not yet\b)`,
    ),
  ],
  [
    "made",
    pattern(
      `^\\W*${ADVERBS}(?:${GENERATED}(?:\\W*$|[,;(]| (?:by|at|on|when|after|from|automatically)\\b)|(?:git-?)ignored|not committed)`,
    ),
  ],
  ["example", pattern(String.raw`^\W*optional\W*$`)],
];

/** Words that date a whole clause. */
const TIMES: Patterns = [
  [
    "past",
    pattern(
      String.raw`(?<!\b(?:an?|the|any|your|all|of|to \w+) )\b(?:previously|formerly)\b(?! (?!called|named|known)\w+ed\b)`,
      `\\b(?:you used to|used to (?:be|live|have))\\b|\\b(?:before|prior to|until) ${VERSION}`,
      String.raw`^(?:in )?(?:earlier|previous|older) (?:releases|versions)\b(?! of)`,
    ),
  ],
  ["planned", pattern(String.raw`\b(?:coming soon|in a (?:future|later) (?:release|version))\b`)],
];

/** When a clause, taken as a whole, is set. */
export const timeCues = (text: string): Cue[] => cuesIn(text, TIMES);

export const statusCues = (text: string): Cue[] => cuesIn(text, STATUSES);

/** A remark has a verb or none: "was removed", "removed". */
export const remarkCues = (text: string): Cue[] => [...predicateCues(text), ...statusCues(text)];

/** What a verb phrase, given from its first word on, says of its subject. */
export const predicateCues = (text: string): Cue[] => cuesIn(firstPart(text.trimStart()), PREDICATES);

const NOUN = pattern(`^${MODIFIER}$`);

/** Up to two nouns may stand between the thing and its verb: "The @ helper class was removed". */
function subjectCues({ after }: Clause): Cue[] {
  const words = after.trim().split(" ");
  return [0, 1, 2].flatMap((count) =>
    words.slice(0, count).every((word) => NOUN.test(word)) ? predicateCues(words.slice(count).join(" ")) : [],
  );
}

/** In "@ runs each job in a container", the place is that of the job. */
const ACTS_ON_ANOTHER = pattern(`^ (?:to )?(?!(?:${PREPOSITION}|is|are) )\\w+ ${DETERMINER} `);
const ARROW = /^ ?(?:→|->) ?#/;

/** What a sentence says of one thing in it, the most direct words first. */
export function mentionCues(clause: Clause, isOwnName: IsOwnName): Cue[] {
  const { before, after, openers, remarks } = clause;
  const whole = `${before}@${after}`;
  const direct: Cue[] = [
    ...(isSubject(clause) ? subjectCues(clause) : []),
    ...cuesIn(`${before}@`, GOVERNORS),
    ...(isEntry(clause) && ARROW.test(after) ? [{ kind: "past", words: "→" } as const] : []),
    ...remarks.flatMap(remarkCues),
  ];
  const isCurrent = (cue: Cue) => cue.kind === "current";
  return [
    ...direct.filter((cue) => !isCurrent(cue)),
    ...direct.filter(isCurrent),
    ...timeCues([...openers, whole].join(" ")),
    ...openers.flatMap(labelCues),
    ...[...openers, ACTS_ON_ANOTHER.test(after) ? `${before}@` : whole, ...remarks].flatMap((text) =>
      placeCues(text, isOwnName),
    ),
  ];
}
