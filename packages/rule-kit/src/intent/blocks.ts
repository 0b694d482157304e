import type { CodeBlock, Page } from "../document/page.ts";
import { type Cue, standingIn } from "./aside.ts";
import { clausesIn } from "./clause.ts";
import { anyOf, CODE_NOUN, cuesIn, MODIFIER, type Patterns, PREPOSITION, pattern, plain, VERSION } from "./grammar.ts";
import { blockLabelCues, labelCues } from "./labels.ts";
import { timeCues } from "./mention.ts";
import { closingOf, neighboursOf, openingOf } from "./outline.ts";
import { type IsOwnName, placeCues, sourceCues } from "./owners.ts";
import { predicateCues } from "./predicates.ts";

export const FAILS = `(?:(?:will|would) (?:now )?(?:fail|raise|error|crash|break|throw)|fails|crashes|(?:raises|throws|gives|produces|causes)(?: an?)? (?:#|\\w*(?:error|exception))|raises$|is (?:rejected|not (?:allowed|permitted|valid|legal)|illegal|forbidden)|(?:does not|do not|will not|would not|no longer) (?:work|run)|is (?:wrong|invalid|incorrect|broken|an error|a mistake))`;

const CONDITION = `${anyOf("if when once after unless assuming since because now_that which that")}\\b`;
/** What is done with code that works, and what the reader has done on the way to it. */
const DEED = anyOf(`
  used run ran trained tested evaluated generated produced obtained created built measured collected computed made done
  installed cloned defined saved added provided included prepared downloaded designed implemented chose chosen set`);

/** What a sentence says of the code that it introduces. */
const INTRODUCTIONS: Patterns = [
  ["advised", pattern(String.raw`^(?:now|then|(?:please )?(?:use|run|install|update|upgrade))\b`)],
  [
    "current",
    pattern(
      String.raw`\b(?:(?<!^)now(?! that)|instead(?! of)|today|going forward|from now on|becomes|should be|the new \w+)\b`,
      "^(?:please )?(?:use|write|do|with|to)(?: this)?$",
      String.raw`\b(?:replace|change|update|rewrite) (?:it|this|that|them) (?:with|to|as)$`,
    ),
  ],
  [
    "wrong",
    pattern(
      String.raw`^(?!if|when|unless)(?:\w+ ){0,3}(?:this|these|the following|the \w+ below)\b.{0,40}\b${FAILS}`,
      String.raw`(?:^|\b(?:so|and) )(?:instead of|replace|change|rather than|avoid|(?:do not|never) (?:do|write|use|run|call))(?: (?:writing|doing|running|calling))?(?: (?:this|the following|(?:code|patterns?) like(?: this)?))?$`,
      String.raw`^(?:(?:do not|never) \w+ (?:it |them )?|not )like this$|\bwhat not to do$|^(?:does not work|(?:this|it) is not possible(?: to (?:write|do))?)$`,
      `^(?:here is )?(?:an? )?(?:bad|failing|problematic|broken|incorrect|invalid) ${CODE_NOUN}$|^you (?:will )?get an error$`,
      "^(?:but |so )?(?:you|one|we) (?:can ?not|must not|may not|should not) (?:just |simply )?(?:do|write|use|call|run)(?: (?:this|that|the following))?$",
      "^(?!if|when|unless).* (?:is rejected|(?:gives|produces|causes) an error)$",
      String.raw`\b(?:common|typical|frequent) (?:mistake|error|pitfall)\b|\btempt(?:ed|ing) to\b`,
    ),
  ],
  [
    "past",
    pattern(
      String.raw`\bif you (?:had|were (?:using|calling|running))\b|\b(?:old|legacy|deprecated|former|removed) (?:\w+ )?${CODE_NOUN}(?:$|.{0,30} (?:was|were|is|looks?|looked)\b)|\b(?:looked like|was written as)\b`,
      String.raw`^(?:the )?(?:old|older|legacy|outdated|last year's) (?:\w+ )?${CODE_NOUN}\b`,
      // What the reader has left over. "You can still use" and "you still have to" tell what holds today.
      String.raw`\b(?:if|when|where|wherever|in case|do|does|should) (?:your \w+|you) still (?:says?|ha(?:ve|s)(?! to\b)|uses?|calls?|imports?|contains?|looks?)\b`,
      String.raw`\b(?:against|for|in|with|under|on) the (?:first|initial|original|\d\.x) (?:release|version|series|days|era|api)\b`,
    ),
  ],
  [
    "planned",
    pattern(
      String.raw`\b(?:would|might|could) (?:look|work) (?:something )?like\b(?=.*\b(?:once|when|if) (?:it|this|implemented))|\b(?:proposed|planned|envisioned|hypothetical) (?:\w+ )?${CODE_NOUN}\b|\bnot (?:yet )?implemented\b`,
      String.raw`\b(?:where|what|how) we (?:want|hope|plan|intend|would like) to (?:go|get|end up|offer|build)\b`,
      `^coming in ${VERSION}$|^will be (?:available|added|supported) (?:soon|later|in ${VERSION})$|^(?:possible future|ideal|desired) (?:api|interface|syntax)$`,
      String.raw`^(?:once|when) (?:\S+ ){1,3}(?:lands|ships|is (?:implemented|released))$`,
    ),
  ],
  ["denied", pattern("^(?:not supported|unsupported|does not exist)$")],
  [
    "sketch",
    pattern(
      String.raw`\bpseudo[ -]?code\b|^(?:conceptually|schematically|hypothetically|in (?:theory|spirit))\b`,
      String.raw`\b(?:conceptual|imaginary|fictional|made-up) (?:\w+ )?${CODE_NOUN}\b|^imagine (?:an?|if)\b`,
      String.raw`\bnot (?:the |an? )?(?:real|actual|runnable|working|valid) (?:python|${CODE_NOUN})\b|\bnot (?:meant|intended) to (?:be )?(?:run|executed?)\b(?! \w)|\bnot runnable\b`,
      String.raw`\b(?:for illustration(?: purposes)?|illustrative) only\b|^(?:here is )?(?:a )?(?:rough |simplified )sketch$`,
      // The conditional with no condition: "This would work with Flask".
      String.raw`^(?:this|these|it) would (?:also )?(?:work|be) (?:with|for|in|on)\b`,
    ),
  ],
  // Another tool's way of doing the same is shown beside the project's own.
  [
    "elsewhere",
    pattern(String.raw`^(?:for|by|in) (?:comparison|contrast)$|\bupstream (?:project|repo|repository|code|library)\b`),
  ],
];
/** Code that is introduced in the past tense is of the past, unless that only tells what it was run for. */
const PAST_TENSE: Patterns = [
  [
    "past",
    pattern(
      String.raw`^(?!${CONDITION})(?:(?!\b(?:that|who)\b).)*\b(?:(?:was|were) (?!(?:\w+ly )?${DEED}\b)|(?:it|this|you|we|things|one|users) (?:\w+ly |once )?(?!${DEED}\b)(?:had|did|got|wrote|took|\w{3,}(?<!e)ed)\b)`,
    ),
  ],
];
const DEMONSTRATIVE = pattern(
  String.raw`^(?:this|these|the following|the \w+ below)(?: (?!used\b)${MODIFIER}){0,2} (.*)`,
);
/** Says where the code is run, or whose it is. "Each task runs in a container" does neither. */
const SETS_PLACE = pattern(
  `^(?:then |now |and )?(?:${PREPOSITION}|run|execute|type)\\b`,
  `\\b(?:example|snippet|excerpt|equivalent|users|how|${CODE_NOUN} (?:from|in)|(?:taken|adapted|copied|borrowed) from)\\b`,
);
const OF_TIME: readonly Cue["kind"][] = ["past", "planned", "denied"];

/** What the sentence before a block, or a comment in it, says of the code. Its last clause is the nearest. */
export function introductionCues(sentence: string, isOwnName: IsOwnName): Cue[] {
  const clauses = clausesIn(sentence.replace(/[\s.:]+$/, "")).reverse();
  // A purpose says what the code is for: "To convert old files, run".
  return clauses.flatMap((clause) => {
    if (/^(?:in order )?to \w+ /i.test(clause)) return [];
    const said = predicateCues(DEMONSTRATIVE.exec(clause)?.[1] ?? "").filter(
      ({ kind, words }) => OF_TIME.includes(kind) && !/^would/.test(words),
    );
    const cues = [
      ...said,
      ...timeCues(clause),
      ...cuesIn(clause, INTRODUCTIONS),
      ...(SETS_PLACE.test(clause) ? placeCues(clause, isOwnName) : []),
      ...sourceCues(clause, isOwnName),
    ];
    return cues.sort((one, other) => Number(one.kind === "current") - Number(other.kind === "current"));
  });
}

/** `=== "Before"`, `!!! failure "Wrong"` */
const CONTAINER_MARK = /^(?:[=!?]{3}\+? (?:[a-z]+ (?=\S))?|\{[\w-]+\} |\[!\w+\] )/;

/** What a block's title and the passage before it say of it. */
export function captionCues(page: Page, block: CodeBlock, isOwnName: IsOwnName): Cue[] {
  const [before, after] = neighboursOf(page, block);
  // Two blocks in a row share a label, and "Change it to:" makes the block above it the old half.
  const shared =
    before?.kind === "block" ? ownCaptionCues(before, isOwnName).filter(({ kind }) => kind === "past") : [];
  const next = after?.kind === "paragraph" ? cuesIn(openingOf(after), AFTERWORDS) : [];
  return [...standingIn("the text after the block", next), ...ownCaptionCues(block, isOwnName), ...shared];
}

/** What the start of the next paragraph says of a block. With a colon at its end, "this" is the block below. */
const AFTERWORDS: Patterns = [
  [
    "past",
    pattern(
      String.raw`^(?:(?:change|replace|update|rewrite) (?:it|this|that) (?:to|with|as)|is now(?: written(?: as)?)?|should (?:now )?be(?: (?:replaced|changed|rewritten) (?:with|by|to|as))?|with|to|after(?: \(.{1,20}\))?)(?: this)?:$`,
      "^(?:this |it |which )?(?:now )?becomes(?: this)?:?$|^(?:use|do|write) this instead:$",
    ),
  ],
  [
    "wrong",
    pattern(
      String.raw`^(?!.*:$)(?:(?:this|that|the above|the \w+ above)(?: ${CODE_NOUN})? )?${FAILS}(?: an? (?:#|\w*error))?(?=\W*$|[.)]| (?:because|since)\b)`,
    ),
  ],
  ["sketch", pattern(String.raw`^(?!.*:$)(?:this|the above|the \w+ above) is (?:only |just )?pseudo[ -]?code\b`)],
  [
    "planned",
    pattern(
      String.raw`^\(?(?!.*:$)(?:this|the above)(?: ${CODE_NOUN})? (?:is not (?:yet implemented|implemented yet)|does not exist yet)\b`,
    ),
  ],
];

function ownCaptionCues({ attributes, lead }: CodeBlock, isOwnName: IsOwnName): Cue[] {
  const title = attributes.get("title") ?? attributes.get("caption") ?? "";
  const own = standingIn(
    "the block's title",
    /\w\.\w+$/.test(title) && !title.includes(" ") ? [] : labelCues(plain(title)),
  );
  if (attributes.has("fails")) own.push({ kind: "wrong", words: "error", where: "the cell's saved output" });
  if (lead?.kind !== "paragraph") return own;
  const [opening, closing] = [openingOf(lead).replace(CONTAINER_MARK, ""), closingOf(lead)];
  const tense = closing.endsWith(":") ? cuesIn(clausesIn(closing).at(-1) ?? "", PAST_TENSE) : [];
  const cues = [...labelCues(closing), ...blockLabelCues(opening), ...introductionCues(closing, isOwnName), ...tense];
  return [...own, ...standingIn("the text before the block", cues)];
}

/** What a sentence says of a listing of files, as against a command that it has the reader run. */
const LISTINGS: Patterns = [
  [
    "made",
    pattern(
      String.raw`\b(?:creat(?:e|es|ed|ing)|generat(?:e|es|ed|ing)|produc(?:e|es|ed|ing)|scaffold\w*|download(?:s|ed|ing)?|writes|outputs?|result(?:s|ing)?|you (?:will|should)|ends? up)\b`,
    ),
  ],
  ["readers", pattern(String.raw`\byour\b(?! (?:clone|checkout|fork))`)],
  [
    "example",
    pattern(
      String.raw`\b(?:should|must|would|typical\w*|example\b|e\.g|for instance|suppose|template|expect\w*|(?:each|every) (?:\S+ ){1,3}(?:has|follows|uses|looks|is laid out))`,
    ),
  ],
];

export const listingCues = ({ lead }: CodeBlock): Cue[] =>
  lead ? standingIn("the text before the block", cuesIn(closingOf(lead), LISTINGS)) : [];
