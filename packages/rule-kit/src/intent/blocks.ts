import type { CodeBlock, Page } from "../document/page.ts";
import { type Cue, standingIn } from "./aside.ts";
import { clausesIn } from "./clause.ts";
import { CODE_NOUN, cuesIn, type Patterns, PREPOSITION, pattern, plain } from "./grammar.ts";
import { codeLabelCues, labelCues } from "./labels.ts";
import { timeCues } from "./mention.ts";
import { closingOf, neighboursOf, openingOf } from "./outline.ts";
import { type IsOwnName, placeCues } from "./owners.ts";

export const FAILS = `(?:(?:will|would) (?:now )?(?:fail|raise|error)|fails|raises(?: an?)? (?:#|\\w*(?:error|exception))|is not (?:allowed|valid)|(?:does not|will not|no longer) works?|is (?:wrong|invalid))`;

/** What a sentence says of the code that it introduces. */
const INTRODUCTIONS: Patterns = [
  ["advised", pattern(String.raw`^(?:now|then|(?:please )?(?:use|run|install|update|upgrade))\b`)],
  [
    "current",
    pattern(
      String.raw`\b(?:(?<!^)now(?! that)|instead(?! of)|today|becomes|the new \w+)\b`,
      "^(?:use|write|do|with|to)(?: this)?$",
    ),
  ],
  [
    "wrong",
    pattern(
      String.raw`^(?!if|when|unless)(?:\w+ ){0,3}(?:this|these|the following)\b.{0,40}\b${FAILS}`,
      "^(?:instead of|replace|change|avoid|(?:you )?(?:do not|never|can not) (?:do|write|use))(?: this| the following)?$",
    ),
  ],
  [
    "past",
    pattern(
      `\\bif you (?:had|were using)\\b|\\b(?:old|legacy|deprecated) (?:\\w+ )?${CODE_NOUN}(?:$|.{0,30} (?:was|were|is|looks?|looked)\\b)`,
    ),
  ],
  ["planned", pattern(`\\b(?:proposed|planned|hypothetical) (?:\\w+ )?${CODE_NOUN}\\b|\\bnot (?:yet )?implemented\\b`)],
  ["sketch", pattern(String.raw`\bpseudo[ -]?code\b|^conceptually\b|^this would (?:also )?work with\b`)],
];

/** Says where the code is run, or whose it is. "Each task runs in a container" does neither. */
const SETS_PLACE = pattern(
  `^(?:then |now |and )?(?:${PREPOSITION}|run|execute|type)\\b|\\b(?:example|snippet|from)\\b`,
);

/** What the sentence before a block, or a comment in it, says of the code. Its last clause is the nearest. */
export function introductionCues(sentence: string, isOwnName: IsOwnName): Cue[] {
  const clauses = clausesIn(sentence.replace(/[\s.:]+$/, "")).reverse();
  return clauses.flatMap((clause) => {
    // A purpose says what the code is for: "To convert old files, run".
    if (/^(?:in order )?to \w+ /i.test(clause)) return [];
    const cues = [
      ...timeCues(clause),
      ...cuesIn(clause, INTRODUCTIONS),
      ...(SETS_PLACE.test(clause) ? placeCues(clause, isOwnName) : []),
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
    pattern("^(?:(?:change|replace) (?:it|this) (?:to|with)|(?:now )?becomes|with|to|after)(?: this)?:$|^becomes$"),
  ],
  ["wrong", pattern(String.raw`^(?!.*:$)(?:this )?${FAILS}(?: an? #)?(?=\W*$|[.)]| because\b)`)],
];

function ownCaptionCues({ attributes, lead }: CodeBlock, isOwnName: IsOwnName): Cue[] {
  const title = attributes.get("title") ?? attributes.get("caption") ?? "";
  const own = standingIn(
    "the block's title",
    /\w\.\w+$/.test(title) && !title.includes(" ") ? [] : labelCues(plain(title)),
  );
  if (attributes.has("fails")) own.push({ kind: "wrong", words: "error", where: "the cell" });
  const change = attributes.get("change");
  if (change) own.push({ kind: "past", words: change, where: "the directive above it", isFinal: true });
  if (lead?.kind !== "paragraph") return own;
  const [opening, closing] = [openingOf(lead).replace(CONTAINER_MARK, ""), closingOf(lead)];
  const cues = [...labelCues(closing), ...codeLabelCues(opening), ...introductionCues(closing, isOwnName)];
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
