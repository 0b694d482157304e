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
const SKETCHED = anyOf("pseudo-?code pseudo_code conceptual(?:ly)? hypothetical schematically");

const LABELS: Patterns = [
  [
    "current",
    pattern(
      "[✅✓✔]|👍",
      bound(">=?"),
      alone(
        "after new now current today good right correct better fixed fix solution instead do recommended preferred replacement with to becomes",
      ),
      `${START}(?:(?:do|use|write) this|(?:after|since|as of|from|new in) ${VERSION}(?: on\\w*)?${END}|(?:replaced? (?:by|with)|(?:renamed?|moved?|changed?) to|(?:add|with|to) th(?:is|ese)|use instead)${END})`,
    ),
  ],
  [
    "wrong",
    pattern(
      "[❌✗✘⛔]|🚫|👎",
      alone(
        "bad problematic wrong incorrect invalid broken avoid anti-?patterns? do_not instead_of not_this not_recommended",
      ),
      `${START}(?:(?:do not|never|avoid) (?:do|write|this)|what not to do|common mistakes?${END})`,
      String.raw`\((?:broken|wrong|incorrect|bad)\)`,
    ),
  ],
  [
    "past",
    pattern(
      alone(`before old older previous previously former formerly original was v0(?:\\.[\\dx]+)* ${GONE}`),
      `${START}(?:${OUTDATED}|removed|superseded|historical)(?: (?!(?:is|are|has|can|will)\\b)[^\\s:(,.]+){0,5}${END}`,
      bound("<=?"),
      `${START}for (?:${VERSION}|old\\w*|legacy) (?:users|versions|releases)`,
      `${START}(?:(?:before|prior to|until|up to|pre-) ?${VERSION}|(?:\\w+ ){1,2}(?:to (?:delete|remove)|removed|deleted|(?:that|we) (?:were |have been )?${GONE})${END}|what (?:was|we) ${GONE}|no longer \\w+${END})`,
      `\\b(?:the|our) (?:old|legacy|deprecated) (?:\\w+ )?${CODE_NOUN}${END}`,
      `${START}(?:how|what|way|things) (?:\\w+ ){1,2}(?:used to|worked|looked|was|were|took out|${GONE})\\b`,
      `${START}${GONE} (?:(?:in|since|as of|with) ${VERSION}|(?:features?|functionality|support)${END})`,
      `\\bstill (?:on|using|running) (?:${VERSION}|(?:an|the) old)`,
      trailing(`(?:${OUTDATED}|removed|old|archived|superseded|no longer \\w+)`),
    ),
  ],
  [
    "planned",
    pattern(
      `${START}(?:(?:planned|proposed|upcoming)\\b|(?:${PLANNED}s?|future|proposals?|wish ?list|backlog|ideas)${END}|(?:future|possible|potential) (?:work|plans?|directions?|ideas|\\w+ments|extensions|features|additions|${CODE_NOUN}))`,
      `\\broad ?map${END}|${START}(?:not yet \\w+|ideas for \\w+|what is (?:coming|planned)(?: next)?)${END}`,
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
      `${START}(?:(?:moving|switching|porting|coming) from|${VERSION} (?:(?:to|→|->) ${VERSION}|migration|upgrade))`,
      String.raw`\b(?:breaking changes?|backwards?[ -]compat\w+|what(?: is|s)? new|what(?: has)? changed|changes (?:in|since|from) ${VERSION})`,
      `${START}(?:api changes|deprecations?|renames|renamed|removals)\\b`,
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
  ["past", pattern(alone("from replaces supersedes renamed_from moved_from v1 \\d\\.x"))],
  [
    "elsewhere",
    pattern(
      `${START}(?:(?:inspired|based|adapted|ported|copied|derived|taken|borrowed|modell?ed) (?:by|on|from|after)|upstream|origin\\b|provenance|(?:path |location )?in(?:side)? (?:the )?(?:container|sandbox|image)|(?:container|sandbox) path)`,
    ),
  ],
  ["example", pattern(`${START}(?:examples?|sample)(?: values?)?${END}`)],
  [
    "made",
    pattern(
      `${START}(?:(?:outputs?|generated|artifacts?|creates|writes|produces)(?: (?:files?|paths?|folders?|structure|layout))?|(?:written|saved) to|new files|files (?:created|generated|written|to (?:create|add)))${END}`,
    ),
  ],
];

/** Of "❌ Before" and "✅ Before" alike, the mark decides. A label with both halves of a change says neither. */
export function labelCues(text: string): Cue[] {
  const label = text.slice(0, REACH).trim();
  return cuesIn(label, LABELS).map((cue) => (cue.kind === "current" ? cue : { ...cue, words: label }));
}

/** As a heading, "Delete" and "Problem" name a topic. Before a list or a block, they pass a verdict on it. */
const OF_LISTS: Patterns = [["past", pattern(`${START}(?:to )?(?:delete|remove)(?: files)?:?$`)]];
const OF_BLOCKS: Patterns = [["wrong", pattern(alone("problem"))]];

/** The first half of an edit that the reader is to make: "Remove this line", "Change from". */
const EDITS: Patterns = [
  [
    "past",
    pattern(
      `${START}(?:(?:remove|delete|drop|replace|change|rename|update) (?:from|th(?:is|ese)(?: (?:lines?|${CODE_NOUN}))?|the old \\w+)|from(?: this)?|used to be)\\W*$`,
    ),
  ],
];

export const listLabelCues = (text: string): Cue[] => [...titleCues(text), ...cuesIn(text, OF_LISTS)];
/** What a label says of the code below it. */
export const codeLabelCues = (text: string): Cue[] => [...labelCues(text), ...cuesIn(text, EDITS)];
export const blockLabelCues = (text: string): Cue[] => [...codeLabelCues(text), ...cuesIn(text, OF_BLOCKS)];

/** A title that tells the reader how to do something: "Removing old runs", "Work with legacy data". */
const TASK = pattern(
  `${START}(?:(?!using)\\w+ing\\b|how to\\b|${anyOf("use run load read import convert clean delete remove restore resume find handle work view list keep get")} )`,
);
/** What the project works on can be old, or archived, while the code for it is today's. */
const DATA = anyOf(`
  runs? data(?:sets?)? checkpoints? models? weights logs? files? results? messages? turns? steps? states? batch(?:es)? jobs?
  traces? records? rows? entries items? sessions? conversations? responses? outputs? polic(?:y|ies) hardware gpus? python cuda`);
const DATED = pattern(
  `(?<![\\w-])(?:${OUTDATED}|old(?:er|-style)?|earlier|former(?:ly)?|previous(?:ly)?|predecessors?|historical|archived?|end[ -]of[ -]life|eol|unsupported(?=\\)))\\b(?!-| (?:\\w+ )?${DATA}\\b)`,
  `\\b(?:pre-?|before (?:the )?|prior to |up to |until )${VERSION}`,
);

/** In a title that is no task, a word of age dates all under it, wherever it stands. */
function datingCues(title: string): Cue[] {
  const isDated = DATED.test(title) && !TASK.test(title) && !/\b(?:new|current|vs|versus)\b/i.test(title);
  return isDated ? [{ kind: "past", words: title }] : [];
}

export const headingCues = (text: string): Cue[] => [...titleCues(text), ...datingCues(text.slice(0, REACH).trim())];

export function titleCues(text: string): Cue[] {
  const title = text.slice(0, REACH).trim();
  const genres = cuesIn(title, GENRES).map(({ kind }) => ({ kind, words: title, isFinal: kind === "past" }));
  const made = cuesIn(title, COLUMNS).filter(({ kind }) => kind === "made");
  return [...labelCues(title), ...genres, ...made];
}

export const columnCues = (text: string): Cue[] => [
  ...labelCues(text),
  ...cuesIn(text.slice(0, REACH).trim(), COLUMNS),
  ...datingCues(text.slice(0, REACH).trim()),
];
