import type { Page, Passage, Span } from "@internal/rule-kit";
import { IN_QUOTES, isQuestion, type Sentence, sentencesOf, spanIn } from "../prose/sentence.ts";

/** A statement that something is still to come. */
export interface Pledge {
  /** The words that say so. */
  readonly status: string;
  readonly at: Span;
  /** The words for what is to come, which may list several things. */
  readonly subject: string;
  /** The passage that holds the subject. */
  readonly passage: Passage;
  /** Who lacks it, where the sentence says so: "we", or a name. */
  readonly owner?: string | undefined;
}

const NOT_YET =
  "(?:not|n['’]t) yet (?:been )?(?:supported|available|implemented|released|integrated|ready)|(?:not|n['’]t) (?:been )?(?:supported|available|implemented|released|integrated|ready) yet";
const TO_COME = `planned|coming soon|coming later|upcoming|forthcoming|on (?:the|our) roadmap|on (?:the|its) way|in the works|(?:a )?work[- ]in[- ]progress|in progress|(?:under|in) development|to be (?:added|implemented)|to come|wip|tbd|todo|${NOT_YET}`;
const LATER =
  "soon|later|next|in the (?:near )?future|in (?:a|an|the) (?:future|later|upcoming|next) (?:release|version|update)";
const WILL_COME = `(?:will (?:be (?:added|supported|available|implemented|released)|follow|come|arrive|land)|coming) (?:${LATER})|will soon be (?:added|supported|available)|will follow`;

/** What may follow a status without narrowing it: a date is fine, "on Windows" is not. */
const CLOSES = `(?=\\s?(?:$|[.,;:!)\\]—–(]|[^\\p{L}\\p{N}\\s\\uE000]|- )| (?:but|and|so|as well|too|(?:for|in) (?:a |an |the )?(?:future|later|next|upcoming|q\\d|v?\\d))\\b| for v?\\d)`;
const STILL = "(?:(?:still|currently|also|both|all|only) )?";

const CUE =
  /plann|plans? to|soon|coming|roadmap|\byet\b|progress|development|future|later|\b(?:wip|tbd|todo|will|working on|to come|to be|the works|(?:the|its) way)\b/i;
const STATUS_AFTER = new RegExp(
  `(?: (?:is|are|has|have|remains?) ?${STILL}| ?[(\\[:—–] ?| - | )(?:[^\\p{L}\\p{N}\\s\\uE000]{1,3} )?(?<status>${WILL_COME}|${TO_COME})${CLOSES}`,
  "dgiu",
);
const ADD = "(?:add(?:ing)?|support(?:ing)?|integrat(?:e|ing)(?: with)?|ship(?:ping)?)";
const STATUS_BEFORE = [
  new RegExp(
    `^[^\\p{L}]{0,4}(?<status>${TO_COME})(?: (?:integrations?|support|features?))? ?(?:[:—–]| -) (?<subject>.+)`,
    "diu",
  ),
  new RegExp(
    `\\bwe(?: are|['’]re)? ${STILL}(?<status>plan(?:ning)? to|intend to|hope to|will soon|working on)(?: ${ADD})? (?<subject>.+)`,
    "diu",
  ),
  new RegExp(`\\bwe(?: will|['’]ll) ${ADD} (?<subject>.{1,200}?) (?<status>${LATER})\\b`, "diu"),
  /(?:^|, )(?<owner>[\w -]{1,40}) (?:do|does) ?(?<status>(?:not|n['’]t) yet (?:support|have|integrate with|work with)) (?<subject>.+)/diu,
  /(?:^|, )(?<owner>[\w -]{1,40}) (?:do|does) ?(?<status>(?:not|n['’]t) (?:support|have|integrate with|work with)) (?<subject>.{1,200}?) yet\b/diu,
  /^(?:support|integrations?) (?:is|are) (?:also )?(?<status>planned|coming soon) (?:for|with) (?<subject>.+)/diu,
  /\bthere is (?<status>no) (?<subject>.{1,200}?) yet\b/diu,
];
const STATUS_ALONE = new RegExp(
  `^(?:[^\\p{L}]{0,6}(?:status: ?)?|(?:support|integration|this(?: integration)?) (?:is ${STILL})?)(?<status>${TO_COME})(?: for [^,;]{0,30}\\d| \\([^()]{0,30}\\))?[^\\p{L}]{0,4}$`,
  "diu",
);
const PLANS_HEADING = new RegExp(
  `^[^\\p{L}]{0,4}(?<status>${TO_COME}|roadmap|future)(?: (?:integrations?|support|features?|work|plans|environments|frameworks|providers|backends))?[^\\p{L}]{0,4}$`,
  "iu",
);
const LEADS_LIST = new RegExp(`^(?:the following|these)(?: \\w+)? (?:is|are) ${STILL}(?<status>${TO_COME}):$`, "iu");
const DONE = /^\[x\]|[✅✔✓☑]|~~|\b(?:done|shipped|released|landed|completed?|available|supported)\b/iu;
const STATUS_HEADER =
  /^(?:status|state|support(?:ed)?|availab\w+|integration|notes?|stage|progress|docs|example|link)?\??$/i;
const NOT_ASSERTED = /\b(?:if|when|until|unless|whether|was|were|once|previously|originally)\b/i;

/** Headings and cells are short. */
const LONGEST_LABEL = 200;

export function pledgesOn(page: Page): Pledge[] {
  let listedAs: { status: string; under: Passage; list?: unknown } | undefined;
  return page.prose.flatMap((passage, index) => {
    const { text } = passage.content;
    const isCued = CUE.test(text);
    const own = isCued ? sentencesOf(passage).flatMap((sentence) => pledgesIn(sentence, page.prose[index - 1])) : [];
    if (passage.kind === "heading" || (!passage.item && (listedAs?.under.kind !== "heading" || text.endsWith(":"))))
      listedAs = undefined;
    const status = isCued && !passage.item && !passage.cell ? statusOfList(text) : undefined;
    if (status) listedAs = { status, under: passage };
    const isEntry = passage.item && !passage.item.parent && passage.item.line === passage.line;
    if (!listedAs || !isEntry || own.length > 0 || DONE.test(text)) return own;
    return listEntry(passage, listedAs.status);
  });
}

function statusOfList(text: string): string | undefined {
  return text.length > LONGEST_LABEL ? undefined : (PLANS_HEADING.exec(text) ?? LEADS_LIST.exec(text))?.groups?.status;
}

/** An item under "Planned". Whatever follows a colon or a dash says which part is planned, so it stays in the subject. */
function listEntry(passage: Passage, status: string): Pledge[] {
  const { text } = passage.content;
  const start = /^\[ \] /.exec(text)?.[0].length ?? 0;
  if (text.length > LONGEST_LABEL) return [];
  return [{ status, at: passage.content.span(start, text.length), subject: text.slice(start), passage }];
}

function pledgesIn(sentence: Sentence, previous: Passage | undefined): Pledge[] {
  const { masked, text, passage } = sentence;
  if (isQuestion(sentence)) return [];
  const pledge = (match: RegExpExecArray, subject: string, holder = passage): Pledge[] => {
    const [start, end] = match.indices?.groups?.status ?? [0, 0];
    // "isn't" is cut in the middle by the pattern.
    const from = /^n['’]t/.test(text.slice(start)) ? text.lastIndexOf(" ", start) + 1 : start;
    if (NOT_ASSERTED.test(masked.slice(0, start).split(";").at(-1) ?? "")) return [];
    return [
      {
        status: text.slice(from, end),
        at: spanIn(sentence, { start: from, end }),
        subject,
        passage: holder,
        owner: match.groups?.owner,
      },
    ];
  };

  const alone =
    sentence.start === 0 || masked.length === passage.content.text.length - sentence.start
      ? STATUS_ALONE.exec(masked)
      : null;
  if (alone) {
    const holder = labelledBy(passage, previous);
    return holder ? pledge(alone, holder.content.text, holder) : [];
  }
  const words = (start: number, end: number) =>
    masked.slice(start, end).includes(IN_QUOTES) ? "" : text.slice(start, end);
  let from = 0;
  const after = [...masked.matchAll(STATUS_AFTER)].flatMap((match) => {
    const clause = words(from, match.index).split(CLAUSE_START).at(-1) ?? "";
    from = match.index + match[0].length;
    return pledge(match, clause);
  });
  const before = STATUS_BEFORE.flatMap((pattern) => {
    const match = pattern.exec(masked);
    const [start, end] = match?.indices?.groups?.subject ?? [0, 0];
    return match ? pledge(match, words(start, end).split(CLAUSE_END)[0] ?? "") : [];
  });
  return [...after, ...before];
}

const CLAUSE_START =
  /;|\b(?:note|warning|important|update):|\b(?:but|while|whereas|although|though|because|that)\b|, with\b/i;
const CLAUSE_END = new RegExp(`;|[.!]$|,? (?:but|so|because|which)\\b| (?:${LATER})\\b`, "i");

/** What a status that stands alone is said of: the first cell of its row, or the heading right above. */
function labelledBy(passage: Passage, previous: Passage | undefined): Passage | undefined {
  if (!passage.cell) return previous?.kind === "heading" && !passage.item ? previous : undefined;
  const { table, row, column } = passage.cell;
  const header = table.rows[0]?.[column]?.content.text.trim() ?? "";
  return row > 0 && column > 0 && STATUS_HEADER.test(header) ? table.rows[row]?.[0] : undefined;
}

const UNFINISHED = new RegExp(`\\b(?:${TO_COME}|roadmap|not supported|unsupported)\\b|^\\[ \\]|[❌✗🚧]`, "iu");

/** Whether the text marks anything as not there, in any wording. */
export const saysUnfinished = (text: string): boolean => UNFINISHED.test(text);
