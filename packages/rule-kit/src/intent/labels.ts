import type { Cue } from "./aside.ts";
import { anyOf, CODE_NOUN, cuesIn, GONE, OUTDATED, type Patterns, pattern, REACH, VERSION } from "./grammar.ts";

// A label has no verb of its own: a heading, a tab's title, a column's header, "Before:". Its first word decides, so
// "Removed flags" is history and "Removing old models" is a task.

const START = `^[^a-z#]{0,12}(?<!--)(?:(?:the|an?) )?`;
const END = String.raw`\s*(?:$|[:(,.!'—–)\]]|- )`;
/** The word alone, or with what it calls the code: "Old", "Old way", "Old (0.2)". */
const alone = (words: string) => `${START}${anyOf(words)}(?: (?:\\w+ )??${CODE_NOUN}| ${VERSION})?${END}`;
const trailing = (words: string) => String.raw`(?:[(\[:—–]| -) ?${words}(?:[)\]]|$| (?:in|since|as of|for)\b)`;
/** A label that is only a bound on a package's version: "kiln < 2.0". */
const bound = (operator: string) => `^(?!python|cuda)[a-z][\\w.-]{1,40} ?${operator} ?${VERSION}:?$`;
const PLANNED = anyOf("planned proposed upcoming coming_soon not_(?:yet_)?implemented(?:_yet)? todo to-do wip");
const SKETCHED = anyOf("pseudo-?code conceptual(?:ly)?");

const LABELS: Patterns = [
  [
    "current",
    pattern(
      "[✅✓✔]",
      bound(">=?"),
      alone("after new now current good right correct better instead do recommended with to add_this change_to"),
    ),
  ],
  [
    "wrong",
    pattern(
      "[❌✗✘]",
      alone(
        "bad wrong incorrect invalid broken avoid anti-?patterns? do_not does_not_work not_supported instead_of not_recommended",
      ),
    ),
  ],
  [
    "past",
    pattern(
      alone(`before old older earlier previous previously formerly was ${GONE}`),
      `${START}(?:${OUTDATED}|removed|superseded)(?: (?!(?:is|are|has|can|will)\\b)[^\\s:(,.]+){0,5}${END}`,
      bound("<=?"),
      trailing(`(?:${OUTDATED}|removed|old)`),
    ),
  ],
  [
    "planned",
    pattern(
      `${START}(?:(?:planned|proposed|upcoming)\\b|(?:${PLANNED}s?|future|ideas)${END}|future (?:work|plans?|\\w+ments|features))|\\broad ?map${END}`,
      trailing(`(?:${PLANNED}|future)`),
    ),
  ],
  ["sketch", pattern(alone(SKETCHED), trailing(SKETCHED))],
];

const OF_A_RELEASE = String.raw`(?:from|to|for) (?:(?!python|cuda)\S+ ){0,2}(?:${VERSION}|(?:\d+|new|old|legacy)\b)`;

/** Titles of whole texts. "Migrating from 1.0" is about a change of the project, and "Migrating your data" is a task. */
const GENRES: Patterns = [
  [
    "change",
    pattern(
      `${START}(?:\\S+ )??(?:migration|upgrade|upgrading|porting|transition) (?:guides?|notes?|paths?|steps|checklist|table|reference)\\b`,
      `${START}(?:how to )?(?:migrat(?:e|ing|ion)|upgrad(?:e|ing))(?:${END}| (?:from|off)\\b| (?:\\S+ ){0,3}?${OF_A_RELEASE})`,
      `${START}${VERSION} (?:(?:to|→|->) ${VERSION}|migration|upgrade)`,
      String.raw`\b(?:breaking changes?|backwards?[ -]compat\w+|what(?: is|s)? new|what(?: has)? changed|changes (?:in|since|from) ${VERSION})`,
    ),
  ],
  [
    "past",
    pattern(
      `${START}(?:change[ -]?logs?|release (?:notes|history)|(?:version|revision) history|unreleased|(?:latest )?news)${END}`,
      String.raw`^\W{0,3}(?:version |release |v)?\d+\.\d+\.\d+\]?(?:$| [-–—(])`,
    ),
  ],
];

const COLUMNS: Patterns = [
  ["past", pattern(alone("from replaces v1 \\d\\.x"))],
  ["elsewhere", pattern(`${START}(?:(?:inspired|based|adapted|ported|copied) (?:by|on|from)|upstream)`)],
  ["example", pattern(`${START}examples?${END}`)],
  ["made", pattern(`${START}(?:outputs?|generated|artifacts?)(?: (?:files?|structure))?${END}`)],
];

/** Of "❌ Before" and "✅ Before" alike, the mark decides. A label with both halves of a change says neither. */
export function labelCues(text: string): Cue[] {
  const label = text.slice(0, REACH).trim();
  return cuesIn(label, LABELS).map((cue) => (cue.kind === "current" ? cue : { ...cue, words: label }));
}

/** The first half of an edit that the reader is to make: "Remove this line", "Change from". */
const EDITS: Patterns = [
  ["past", pattern(`${START}(?:(?:remove|delete|replace|change) (?:from|this(?: line)?)|from)\\W*$`)],
];

/** What a label says of the code below it. */
export const codeLabelCues = (text: string): Cue[] => [...labelCues(text), ...cuesIn(text, EDITS)];

export function titleCues(text: string): Cue[] {
  const title = text.slice(0, REACH).trim();
  const genres = cuesIn(title, GENRES).map(({ kind }) => ({ kind, words: title, isFinal: kind === "past" }));
  const made = cuesIn(title, COLUMNS).filter(({ kind }) => kind === "made");
  return [...labelCues(title), ...genres, ...made];
}

export const columnCues = (text: string): Cue[] => [
  ...labelCues(text),
  ...cuesIn(text.slice(0, REACH).trim(), COLUMNS),
];
