import type { Cue } from "./aside.ts";
import { type Clause, isEntry, isSubject } from "./clause.ts";
import {
  ADVERBS,
  anyOf,
  cuesIn,
  DETERMINER,
  GENERATED,
  GONE,
  MODIFIER,
  OUTDATED,
  type Patterns,
  pattern,
  THING,
  VERSION,
} from "./grammar.ts";
import { labelCues } from "./labels.ts";
import { type IsOwnName, ownerCues, placeCues } from "./owners.ts";
import { predicateCues, remarkCues } from "./predicates.ts";

const ADJOINING = `(?:${MODIFIER},? ){0,2}@`;
const OFFERS = anyOf(`
  ha(?:ve|s) got provides? offers? ships? includes? exposes? defines? supports? exports? contains? implements? comes?_with
  bundles? accepts? takes? recogni[sz]es? reads? honou?rs? knows?(?:_about)? needs? requires? find added? shipped`);
const USES = anyOf(
  "use using call calling run running import importing write pass passing set type try rely_on (?:go_)?look(?:ing)?_for reach_for",
);
const MAKES = anyOf(`
  creat(?:e|es|ed|ing) (?:re)?generat(?:e|es|ed|ing) produc(?:e|es|ed|ing) scaffold(?:s|ed|ing)? writ(?:e|es|ing) wrote
  sav(?:e|es|ed|ing) download(?:s|ed|ing)? outputs? emit(?:s|ted)? dump(?:s|ed)? add(?:s|ing)? makes?(?!_sure) sets_up builds
  yields? leaves?(?:_behind)? drops? populates? (?:will|should)_(?:now_)?(?:get|see|find|have) gives?_you ends?_up_with results?_in`);
const PUTS = anyOf(`
  ${GENERATED} creat(?:e|es|ing) generat(?:e|es|ing) sav(?:e|es|ing) writ(?:e|es|ing) download(?:s|ing)? outputs? emits? dumps?
  cop(?:y|ies|ied) add(?=_(?:the_following|this|these|it)\\b) plac(?:e|es|ed) puts? drops? paste stor(?:e|es|ed) extracts? unzip unpacks? caches? export(?:s|ed)?(?=.*_(?:to|as)_)
  (?<=(?:will|should)_)find log(?:s|ged) records? recorded persist(?:s|ed)? lands? go(?:es)? ends?_up appears? leaves? rename_the clone organi[sz]e`);
const STOOD = anyOf(`
  used had needed relied_on depended_on went_through (?:sat|resided|stood)_(?:in|at|under)
  (?:kept|held|stored|exposed|provided|offered)_(?:its|their|the|all|everything|this|it)(?:_\\w+)?_(?:in|at|under|as|through)`);
const WORDS = String.raw`(?:(?!(?:see|by|and|is|are)\b)\S+ ){0,7}?`;

/** What the words before a thing do to it: its verb, its preposition, its adjectives. */
const GOVERNORS: Patterns = [
  [
    "current",
    pattern(
      `\\b(?:${GONE}|renames?|replaces?|changed?|switch(?:ed)?|migrate|move|update) ${WORDS}(?:to|by|with|into|for) ${THING}`,
      `\\b(?:in favou?r of|(?:folded|merged) into|becomes?|became|now(?: \\w+){0,3}|instead,? use|prefer) ${THING}`,
      `\\bthe (?:new|current) ${ADJOINING}|(?:→|->|=>|⇒) ?@`,
    ),
  ],
  ["advised", pattern(`^(?:please |just |then )?(?:use|call|import|run|pass|set|see) ${THING}`)],
  [
    "past",
    pattern(
      `\\b(?:old|older|former|previous|original|earlier|erstwhile|née|predecessor|pre-${VERSION}|(?:now-)?${OUTDATED}|(?:the|now|since|long)[ -]${GONE}),? ${ADJOINING}`,
      `\\b(?:${GONE}|remove|delete|rename|replac(?:e|es|ing)|supersedes|deprecates|retires|got rid of|did away with|(?:successor|replacement|substitute) (?:to|of|for)|(?:in|the) place of|(?:removal|deprecation) of|(?:dropped|removed) support for) ${THING}`,
      `\\b(?:renamed|moved?|migrat(?:e|ed|ing)|switch(?:ed|ing)?|upgrad(?:e|ed|ing)|changed|coming|over) (?:away |over |here )?(?:from|off) ${THING}`,
      `\\b(?:old|older|${OUTDATED}) (?:${MODIFIER} ){1,2}that (?:${MODIFIER} ){0,2}@`,
      // The simple past of a state. "We used @ to train it" tells of a deed, and the thing is still there.
      `(?<!\\b(?:we|I|${DETERMINER}|be|been|is|are|was|were|\\w+ly)) ${STOOD} ${THING}`,
      `${VERSION} (?:removes|drops|deletes|renames) ${THING}`,
      `\\b(?:was|were) ${ADVERBS}(?:(?:called|named|known as|spelled|located (?:at|in)|at|in|under) )?@`,
      `\\b(?:no longer \\w+|stop(?:ped)? \\w+ing|lived (?:at|in|under)|that still \\w+s|you (?:had|were (?:using|calling)|(?:are )?still (?:use|using|call|have|import))) ${THING}`,
    ),
  ],
  [
    "planned",
    pattern(
      `\\b(?:planned|proposed|future|upcoming|forthcoming|eventual) ${ADJOINING}`,
      `\\bwould (?:live|go|sit|be added) (?:in|at|under|to) ${THING}`,
    ),
  ],
  [
    "denied",
    pattern(
      `\\b(?:no(?: such)?(?! longer| need| matter)|non-?existent|neither|nor|lacks?|lacking|no such thing as|(?:ships?|comes?) without|absence of|(?:decided|opted) against|invents?|hallucinates?|no (?:\\w+ )?(?:equivalent|counterpart|support|sign|version) (?:of|for|to)|no need (?:for|to \\w+)|nothing (?:called|named|like|reads|uses)|no (?:\\w+ ){1,2}(?:called|named|like|such as)) ${THING}`,
      `\\b(?:not|never) (?:yet )?${ADVERBS}${OFFERS} (?:anything like )?${THING}`,
      `\\b(?:(?:is|are) not|instead of|rather than|as opposed to|might (?:expect|look for)|tempted to \\w+)(?: ${USES})? ${THING}|(?:^|\\b(?:and|but) )not ${THING}`,
    ),
  ],
  [
    "made",
    pattern(
      `\\b${MAKES} ${THING}|(?<!-)\\b${GENERATED} ${ADJOINING}`,
      `\\b${PUTS} ${WORDS}(?:as|to|in|into|under|at|inside) ${THING}`,
      `\\b(?:(?:an?|new) (?:\\w+ ){1,2}(?:named|called)|(?:call|name) (?:it|the \\w+)|an? new(?: \\w+)?|resulting(?: \\w+)?) @|^new @`,
    ),
  ],
  [
    "readers",
    pattern(
      `\\b(?:your|their|(?:user|reader)'s)(?: own)? (?!(?:clone|checkout|fork)\\b)${ADJOINING}`,
      `\\byour (?:${MODIFIER} ){1,3}(?:is|are) (?:called|named|in|at) @`,
      "\\byou (?:just )?(?:wrote|created|made|saved),? @",
    ),
  ],
  [
    "example",
    pattern(
      `\\b(?:e\\.g\\.?|for example|for instance|such as|like|say),? (?:in |at )?${THING}`,
      `\\ban? @|\\b(?:hypothetical|imaginary|fictional|optional) ${ADJOINING}`,
      `^(?:let's |let us )?(?:say|suppose|imagine|assum(?:e|ing)|given)\\b.*@|\\b(?:(?:looks?|search(?:es)?|checks?) for|expects?|you (?:have|keep)) ${THING}`,
    ),
  ],
];

/** "Never call @" turns the thing down. "Never call @ twice" grants that it exists. */
const REJECTED = pattern(
  `\\b(?:(?:not|never) (?:try to )?${USES}|avoid(?: ${USES})?) ${THING}(?: ${MODIFIER}(?<!ly|twice|again|yourself))?(?: any ?more| here)?$`,
);

/** The past habit, and not "can be used to". */
const USED_TO = String.raw`(?:^|\b(?:you|we|it|they|this|that|what|which|one|users|people) |# )${ADVERBS}used to \w+|\bused to (?:be|live|have)\b`;
const RELEASES = anyOf("versions? releases? apis? code builds?");

/** Words that date a whole clause. */
const TIMES: Patterns = [
  [
    "past",
    pattern(
      String.raw`(?<!\b(?:an?|the|any|your|all|of|to \w+) )\b(?:previously|formerly|originally|historically)\b(?! (?:saved|trained|created|stored|downloaded|cached|logged|recorded|generated|defined|mentioned|described))`,
      USED_TO,
      `\\b(?:you are|you were|still) (?:still )?(?:on|using|running) (?:${VERSION}|an old)`,
      `(?<!\\w (?:from|of|to|by) (?:an? |the )?)\\b(?:old|older|earlier|early|previous|prior|past) (?:\\w+ )?(?:versions?|releases?)\\b(?! of (?:python|pip|the (?:model|dataset|file)))|\\b(?:in|with|under|using) the (?:old|legacy|previous|former) (?:\\w+ )?(?:${RELEASES}|layout|cli|client|system|design)\\b`,
      `\\b(?:before|prior to|until|up to|up until) (?:(?!python)[a-z]+ )?${VERSION}|${VERSION} (?:and|or) (?:earlier|older|before|below)\\b`,
      String.raw`\b(?:in the past|back (?:then|when)|at one point|until recently|(?:years?|months?|releases?|long) ago|(?:before|prior to) the (?:\w+ )?(?:rewrite|refactor\w*|rename|redesign|migration|split|reorg\w*))\b`,
      `(?:^|\\bin )(?:\\w+ )?${VERSION},? (?:\\S+ ){0,3}?(?:was|were|had|did|would|used|called|exposed|provided|offered|shipped|wrote|ran|looked)\\b`,
    ),
  ],
  [
    "planned",
    pattern(
      String.raw`\b(?:we|I) ${ADVERBS}(?:(?:plan|intend|hope|aim|expect|want|would like|are planning|are going) to (?:add|ship|introduce|provide|offer|expose|support|implement|release)|(?:will|may|might|could) ${ADVERBS}(?:introduce|ship|expose|offer)|propose|are (?:working on|considering|thinking (?:about|of)|exploring))\b`,
      String.raw`\b(?:(?:a|the|some) (?:future|later|next|upcoming|coming) (?:\w+ )?(?:release|version|update|PR)s?|future (?:releases|versions|work)|in (?:the )?future(?=,| (?:we|you|it|this|there)\b)|(?:will|may|might)\b.{0,80} in the future|coming soon|at some point|(?:we|I) have in mind|(?:will|may|might) (?:eventually|soon|later)|one day|someday|there are plans|the plan is|once (?:(?:this|that|it) (?:\w+ )?(?:lands|ships|is (?:implemented|merged|released))|implemented))\b|^(?:eventually|soon|later,? we will)\b`,
    ),
  ],
];

/** When a clause, taken as a whole, is set. */
export const timeCues = (text: string): Cue[] => cuesIn(text, TIMES);

/** Up to two nouns may stand between the thing and its verb: "The @ helper class was removed". */
function subjectCues({ after }: Clause): Cue[] {
  const words = after.trim().split(" ");
  const isNoun = (word: string) => HEAD_NOUN.test(word);
  return [0, 1, 2].flatMap((count) =>
    words.slice(0, count).every(isNoun) ? predicateCues(words.slice(count).join(" ")) : [],
  );
}

const ACTS = pattern(`^ (?:to )?\\w+ ${DETERMINER} `);
const actsOnAnother = ({ after }: Clause) =>
  ACTS.test(after) &&
  !/^ (?:in|inside|within|on|of|from|under|at|to|is|are) (?:the|an?|your|each|every|that|their|its)\b/i.test(after);

const ARROW = /^ ?(?:→|->|=>|⇒) ?#/;
const HEAD_NOUN = pattern(`^${MODIFIER}$`);

/** What a sentence says of one thing in it, the most direct words first. */
export function mentionCues(clause: Clause, isOwnName: IsOwnName): Cue[] {
  const { before, after, openers, remarks } = clause;
  const whole = `${before}@${after}`;
  const rejected = REJECTED.exec(whole)?.[0];
  const direct: Cue[] = [
    ...(isSubject(clause) ? subjectCues(clause) : []),
    ...cuesIn(`${before}@`, GOVERNORS),
    ...(rejected ? [{ kind: "denied", words: rejected } as const] : []),
    ...(/^(?:please |just )?(?:use|call|run|import) .*@.* instead\b/i.test(whole)
      ? [{ kind: "current", words: whole } as const]
      : []),
    ...(isEntry(clause) && ARROW.test(after) ? [{ kind: "past", words: "→" } as const] : []),
    ...remarks.flatMap(remarkCues),
  ];
  const isCurrent = (cue: Cue) => cue.kind === "current";
  return [
    ...direct.filter((cue) => !isCurrent(cue)),
    ...direct.filter(isCurrent),
    ...timeCues([...openers, whole].join(" ")),
    ...openers.flatMap(labelCues),
    ...ownerCues(clause, isOwnName),
    // In "@ runs each job in a container", the place is that of the job.
    ...[...openers, actsOnAnother(clause) ? before : whole, ...remarks].flatMap((text) => placeCues(text, isOwnName)),
  ];
}
