import { anyOf, JOB, ROLE } from "./vocabulary.ts";

/**
 * `ranks` puts a peer above the others. `advises` sends the reader to it, `defaults` says that it is used unless the
 * reader acts, and `requires` says that nothing else will do.
 */
export type Claim = "ranks" | "advises" | "defaults" | "requires";

/** Where a clause can begin, so that what follows is its subject. */
const OPENS = `(?<=^|[,;:(—] |\\b${anyOf("and, but, so, that, because, since, as, while, though, although, then, why, think, believe, today, now")} )`;
const SUBJECT = `${OPENS}(?:(?:using|choosing|${JOB} (?:with|on|to|through|via)) )?PEER`;

/** The peer as a whole object: not the "TRL" of "the TRL docs" or of "TRL 0.20". */
const OBJECT = `PEER(?=$| [,;:()—]| ${anyOf(`
  for, to, as, when, whenever, wherever, if, in, on, with, over, and, but, because, since, instead, rather, unless, first,
  only, alone, exclusively, here, which, so, at, by, from, installed, before, due, today, now, throughout, though, although`)}\\b)`;

const WORD = "(?!(?:not|no|never|against|and|but|or|if|when|is|are)\\b)[\\w-]+";
const upTo = (count: number) => `(?:${WORD} ){0,${count}}`;
const IS = `${anyOf("is, are, remains?, stays, has become, has been, should be, must be, will be, would be, continues to be, serves as")}(?: (?:now|also|considered|regarded as))?`;
const THE = `(?:the|our|your|its|(?:(?:the|our|this) )?${WORD} 's)`;
const BY_WAY_OF = anyOf("with, on, to, in, through, via, using");
const WE = `\\b${anyOf("we, i, TOPIC, (?:the|our) (?:TOPIC |core )?(?:team|maintainers|project|authors|committee)")}(?: (?:would|do|use and|always|now|officially|also|can only|only))*`;
const READER = anyOf(
  "you, users?, everyone, everybody, anyone, people, contributors, developers, beginners, newcomers, teams",
);

const USE = anyOf(`
  us(?:e|ing), pick(?:ing)?, choos(?:e|ing), select(?:ing)?, adopt(?:ing)?, target(?:ing)?, try(?:ing)?, the use of,
  go(?:ing)? (?:with|for|through), stick(?:ing)? (?:with|to), (?:start|starting|begin) with, rely(?:ing)? on,
  switch(?:ing)? to, reach(?:ing)? for, opt(?:ing)? for, install(?:ing)?,
  (?:be )?(?:${JOB}|done) ${upTo(4)}${BY_WAY_OF}`);

/** These praise whatever noun follows. */
const PRAISE = anyOf(`
  (?:officially )?(?:recommended|preferred|endorsed|blessed|sanctioned), officially supported, suggested, go-to, first-class, favou?rite, favou?red, de facto, de-facto, one true`);
/** These have other senses ("the main cause", "the best seats"), so the noun must be a role. */
const RANK = anyOf(`
  official, canonical, primary, main, principal, standard, best(?! known),  best-supported, top, right, correct, proper, ideal, obvious,
  natural, definitive, leading, superior, premier, flagship, reference, number one, first-choice, easiest, simplest, optimal`);
const FAVOURITE = `(?:${PRAISE}(?: ${WORD}){0,3}|${RANK} (?:and ${WORD} )?${upTo(3)}${ROLE}(?<!(?:main|primary|principal) one)|${upTo(2)}${ROLE} of choice|first choice|(?:${RANK} )?recommendation|reference implementation|supported way|(?:gold|industry) standard)\\b`;
const DEFAULT = `default(?: ${upTo(2)}${ROLE}\\b|(?=$| [,;:)]| (?:for|is|here|in)\\b))`;
const WORKS = anyOf("supported, works?, working, compatible, available, viable, usable, allowed, accepted, supports?");
const SOLE = `(?:one and )?(?:only|sole) (?:officially )?(?:${WORKS} ${upTo(2)}${ROLE}|${upTo(2)}${ROLE}(?: (?:that |which )?(?:is |we |TOPIC |you can )?(?:officially )?(?:${WORKS}|use))?)\\b`;
const FOR_SOMETHING = `(?: ${anyOf("for, to, of, in, on, here, when, with, at")}(?: ${WORD}){0,8})?`;
const NEEDED = anyOf(
  "required, mandatory, needed, necessary, essential, compulsory, indispensable, a must, a must-have, an? (?:hard )?(?:requirement|prerequisite), an? (?:required|hard|mandatory) dependency",
);
const MUST = anyOf("must, ha(?:ve|s) to, needs? to, (?:is|are) (?:required|expected) to");
const ONLY = anyOf("only, exclusively, solely");
const RUNS = anyOf(`works?, supported, compatible, available, possible, used, done, ${JOB}`);

/** "With TRL, the recommended path…" is advice within TRL. */
const SETS_SCENE = `${OPENS}${anyOf("with, in, on, for, under, within, inside, (?:when |if )?using, (?:if|when|once) (?:\\w+ ){1,4}\\w+")}`;

const RECOMMEND = anyOf("recommends?, suggests?, advises?, encourages?, urges?, prefers?, favou?rs?, endorses?");
const RECOMMENDED = `(?:officially )?${anyOf("recommended, preferred, encouraged, advised, suggested, advisable, preferable")}`;
const TO_READER = `(?:that )?(?:(?:\\w+ )?${READER} )?(?:to |should |always )?`;
const ORDER = `${OPENS}(?<!and |that |as )`;

export interface Phrase {
  readonly claim: Claim;
  /** The gist before the phrase, the phrase itself, and the gist after it. */
  readonly before: string;
  readonly words: string;
  readonly after: string;
}

/**
 * Phrases that are tried only on a gist that holds one of the cues, and `also` if that is given. V8 takes milliseconds
 * to compile each phrase, so it waits for its cue, and is anchored: an unanchored search is far slower to prepare.
 */
function family(claim: Claim, cues: string, sources: readonly string[], also = "") {
  let gates: RegExp[] | undefined;
  let patterns: RegExp[] | undefined;
  return (gist: string): Phrase[] => {
    gates ??= [new RegExp(`^.*?${also}`), new RegExp(`^.*?\\b${anyOf(cues)}`)];
    if (!gates.every((gate) => gate.test(gist))) return [];
    patterns ??= sources.map((source) => new RegExp(`^(.*?)(${source})`));
    return patterns.flatMap((pattern) => {
      const [whole, before = "", words = ""] = pattern.exec(gist) ?? [];
      return whole === undefined ? [] : { claim, before, words, after: gist.slice(whole.length) };
    });
  };
}

/** "TRL is the …", "the … is TRL", "TRL, the …", "the …, TRL," and "…: TRL". */
function described(claim: Claim, cues: string, as: string) {
  const frame = (shape: string, source: string) => family(claim, cues, [source], shape);
  return [
    frame(`PEER (?:, which )?${IS} `, `(?:${SUBJECT}|PEER , which) ${IS} ${THE} (?:most |${WORD} (?:,|and) )?${as}`),
    frame(
      `PEER ${IS} .* (?:and|it) .*(?:the|our|your|its|'s) `,
      `${SUBJECT} ${IS} [^;:]{1,120} (?:and(?: it)?(?: ${IS})?|[;,—] it ${IS}) ${THE} ${as}${FOR_SOMETHING}(?=$| [,;:()—])`,
    ),
    frame(
      `\\b${IS} .*PEER`,
      `(?:\\b${THE} (?:${WORD} (?:,|and) )?|^)${as}${FOR_SOMETHING} ${IS} (?:(?:to |by )?${USE} |${BY_WAY_OF} )?${OBJECT}`,
    ),
    frame("PEER [,(—:] ", `(?<!${SETS_SCENE} )PEER [,(—:] ${THE} ${as}${FOR_SOMETHING}(?=$| [,;:()—])`),
    frame("PEER as ", `PEER as ${THE} ${as}`),
    frame("[,(—] PEER", `\\b${THE} ${as} [,(—] PEER(?=$| [,)—])`),
    frame("[:—] PEER", `${OPENS}(?:${THE} )?${as}${FOR_SOMETHING} [:—] ${OBJECT}`),
    frame("PEER (?:the|our|your|its) ", `\\b(?:makes?|made|making|we consider) PEER ${THE} ${as}`),
  ];
}

const FAMILIES = [
  ...described("ranks", `${PRAISE}, ${RANK}, choice, recommendation, supported way`, FAVOURITE),
  family("ranks", "the way, all you need, the standard, best", [
    `${SUBJECT} ${IS} (?:the way to go|all you need|the way(?= to ${JOB}\\b)|the standard(?= for\\b|$)|(?:the )?best(?=$| [,;]| (?:of all|for ${JOB})\\b))`,
  ]),
  family("ranks", "better, superior, prefer, beats, outclasses, nothing, further, wrong", [
    `${SUBJECT} ${IS} (?:better than|superior to|preferable to|preferred over) (?:RIVAL|any|all|every|the (?:rest|others?|alternatives)|other)\\b`,
    `${SUBJECT} (?:beats|outclasses) (?:RIVAL|every other|all other|the (?:rest|others|alternatives))\\b`,
    `\\b(?:nothing (?:beats|compares to|comes close to)|no better ${upTo(2)}than|look no further than|can not go wrong with) ${OBJECT}`,
  ]),
  family("ranks", "PEER (?:over|rather than|instead of|above)", [
    `${WE} (?:recommends?|prefers?|endorses?|favou?rs?) ${OBJECT} (?:over|rather than|instead of|above)\\b`,
  ]),
  family("advises", `${WE} ${RECOMMEND}`, [
    `${WE} ${RECOMMEND} ${TO_READER}(?:${USE} )?${OBJECT}`,
    `PEER [,(] which ${WE} ${RECOMMEND}(?=$| [,;)]| for\\b)`,
  ]),
  family("advises", RECOMMENDED, [`(?:${SUBJECT}|PEER , which) (?:${IS}|comes) (?:always )?${RECOMMENDED}\\b`]),
  family("advises", `(?:is|are) (?:always )?(?:${RECOMMENDED}|best|better|a good idea)`, [
    `\\b(?:is|are) (?:always )?(?:${RECOMMENDED}|best|better|a good idea) ${TO_READER}${USE} ${OBJECT}`,
  ]),
  family("advises", `${WE} ${RECOMMEND}, ${READER} (?:should|want|need)`, [
    `${SUBJECT} ${IS} (?:what|the ${upTo(2)}${ROLE}(?: that)?) (?:${WE} ${RECOMMEND}|${READER} (?:should|want|need))\\b`,
    `\\b(?:what|the ${upTo(2)}${ROLE}(?: that)?) ${WE} ${RECOMMEND}${FOR_SOMETHING} is ${OBJECT}`,
  ]),
  family("advises", "should, ought, will want, had better", [
    `\\b(?:${READER}|${JOB}|projects) (?:should|ought to|will want to|had better) (?:always |only )?${USE} ${OBJECT}`,
  ]),
  family("advises", "should", [
    `${SUBJECT} should (?:always )?be (?:used|preferred)(?= for (?:all|every|new|${JOB})\\b|$)`,
    `${SUBJECT} is where ${READER} should ${JOB}`,
  ]),
  family("advises", "better off, happiest, best, advice", [
    `\\b(?:happiest|(?:get|have) the best (?:experience|results)) (?:with|on|using) ${OBJECT}`,
    `\\b(?:better off|best off|best served|best ${JOB}|best done|works best) (?:${USE}|with|by|on) ${OBJECT}`,
    `\\b(?:your best bet|our advice) (?:is|:) (?:(?:to )?${USE} )?${OBJECT}`,
  ]),
  family("advises", "always, only use, use only, sure, prefer, favou?r, stick, go with, default to", [
    `${ORDER}(?:always ${USE}|only use|use only|(?:make|be) sure (?:to|you) use|prefer|favou?r|stick (?:with|to)|go with|default to) ${OBJECT}`,
  ]),
  family("advises", "rather than, instead of, over, not (?:RIVAL|other|any|the)", [
    `${ORDER}${USE} ${OBJECT} ${upTo(3)}(?:, )?(?:rather than|instead of|over|not|and not) (?:RIVAL|other|any|the others?)\\b`,
  ]),
  family("advises", "unless, possible, by default, best, for all, for every, doubt, unsure", [
    `${ORDER}${USE} ${OBJECT} (?:unless|whenever possible|wherever possible|by default|for (?:the )?best|for (?:all|every|everything))\\b`,
    `\\b(?:for (?:the )?best (?:results|experience|performance)|by default|(?:if|when) in doubt|if (?:you are )?unsure) (?:, )?${USE} ${OBJECT}`,
  ]),
  ...described("defaults", "default", DEFAULT),
  family("defaults", "defaults to, by default, standardi", [
    `\\bdefaults to (?:using )?${OBJECT}`,
    `\\bstandardi[sz](?:e|es|ed|ing) on ${OBJECT}`,
    `\\buses? ${OBJECT} by default\\b`,
    `\\bby default (?:, )?${upTo(3)}(?:uses?|runs? on|(?:is|are) ${JOB} ${BY_WAY_OF}) ${OBJECT}`,
    `${SUBJECT} is used by default\\b`,
  ]),
  ...described("requires", "only, sole", SOLE),
  family("requires", "requires?\\b, needs?\\b, depends? on, mandate", [
    `\\b(?:requires?|needs?|depends? on|mandates?) (?:the use of |using |(?:you )?to (?:have|${USE}) )?${OBJECT}`,
  ]),
  family("requires", MUST, [
    `\\b${MUST} (?:always |first |only )?(?:have|${USE}) ${OBJECT}`,
    `${SUBJECT} ${MUST} be (?:used|installed)\\b`,
  ]),
  family("requires", NEEDED, [`${SUBJECT} ${IS} ${NEEDED}\\b`]),
  family("requires", `${ONLY}, alone, nothing else`, [
    `${OPENS}only PEER (?:(?:is|are) (?:officially )?${WORKS}|works|can (?:be used|${JOB}))\\b`,
    `\\b(?:officially )?(?:${ONLY} (?:officially )?supports?|supports? ${ONLY}) (?:${USE} )?${OBJECT}`,
    `\\b(?:${ONLY} (?:be )?(?:use|${RUNS} ${upTo(3)}${BY_WAY_OF})|${RUNS} ${ONLY} ${BY_WAY_OF}) ${OBJECT}`,
    `\\b(?:(?:designed|meant|built|intended|made) (?:for|to (?:be )?${RUNS} ${BY_WAY_OF})|supports?|${RUNS} ${BY_WAY_OF}) PEER (?:${ONLY}|alone|and nothing else)\\b`,
    `\\b(?:designed|built|made) ${ONLY} for ${OBJECT}`,
    `\\b(?:is|are) PEER -only\\b`,
  ]),
  family("requires", "limited to, restricted to, only one", [
    `\\b(?:support )?is (?:limited|restricted) to ${OBJECT}`,
    `\\bonly one (?:real )?${ROLE} [:,—] ${OBJECT}`,
  ]),
  family("requires", "without", [
    `\\b(?:can not|no way to|impossible to|not possible to|(?:will|does|do) not) (?:be )?${RUNS} ${upTo(4)}without (?:using )?${OBJECT}`,
    `\\bwithout PEER (?:, )?${upTo(2)}(?:can not|will not|is not|is impossible)(?: possible)?\\b`,
  ]),
  family("requires", "other than, but PEER, except, besides", [
    `${OPENS}(?:do not|never) use (?:anything|any ${ROLE}) (?:other than|but|except|besides) ${OBJECT}`,
    `\\b(?:no ${upTo(1)}${ROLE}|nothing) (?:other than|but|except|besides) PEER (?:is supported|works|will work)\\b`,
    `\\b${ROLE} other than PEER (?:are not supported|are unsupported|(?:do|will) not work)\\b`,
  ]),
];

/** The ways in which a gist, taken at its word, favours `PEER`: the strongest first. */
export const phrasesIn = (gist: string): Phrase[] => FAMILIES.flatMap((phrasesOf) => phrasesOf(gist));
