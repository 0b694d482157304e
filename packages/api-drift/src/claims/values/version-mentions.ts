import {
  headingsAbove,
  isAboutChange,
  type Page,
  type Passage,
  type Sentence,
  type Span,
  sentencesOf,
} from "@internal/rule-kit";

/** A version of Python that a page says will do. */
export interface VersionMention {
  readonly version: string;
  readonly at: Span;
  /** It is given as the oldest of an open range: "3.9 or newer". */
  readonly isFloor?: boolean;
  /** Nothing older will do, and for no narrower purpose: the sentence requires it, and ends there. */
  readonly isRequired?: boolean;
  /** The name that a sentence gives to what needs it. */
  readonly subject?: string | undefined;
}

const REACH = 200;
const VERSION = /(?<![\w.])[23]\.\d{1,2}(?:\.\d{1,2})?(?!\.?\d)/g;
const ONE = "[23]\\.\\d{1,2}(?:\\.[\\dx]{1,2})?";
/** "Python >= 3.9", "Python versions 3.9, 3.10 and 3.11", "Python 3.9–3.12" */
const PHRASE = new RegExp(
  `(?<![\\w/-])C?Python(?: versions?)?(?: (?:is|of))?:? ?\\(?(>=|≥|v)? ?${ONE}(?:(?:,? (?:and|or|to|through) |, ?| ?[-–/] ?)${ONE}){0,8}`,
  "gi",
);
const OR_NEWER = /^(?:\+|,? \(?(?:or|and) (?:newer|later|higher|above|greater|up)\b)/i;
const NEEDS = /(?:^|\s)(?:requires?|needs?|supports?|tested (?:on|with))(?: at least)?:? $/i;
/** A subject that names nothing, and so stands for the project around the page. */
const NO_NAME =
  /^(?:note: )?(?:|we|it|you(?:['’]ll| will)?|this (?:project|package|library|repo(?:sitory)?|application))$/i;
/** What may follow the version in a line that is little else. */
const ENDS_ENTRY =
  /^\)?(?:\W*$| (?:installed|(?:is )?required|and|with)\b|,| \((?:required|recommended|tested|[23]\.))/i;
const ENDS_SENTENCE = /^\W*(?:(?:is )?required\W*)?$/;
const LISTS_NEEDS = /\b(?:requirements?|prerequisites?|dependencies|install\w*|set-?up|getting started)\b/i;
const BADGE = /shields\.io\/(?:badge\/python(?:[_ -]|%20)|static\/v1\?label=python&message=)[^?#]{0,80}/i;

export function versionsInProse(page: Page): VersionMention[] {
  return page.prose.flatMap((passage) =>
    // A table may set each Python against a release or a platform, and a migration guide tells of one release.
    !passage.cell && /python/i.test(passage.content.text) && !isAboutChange(page, passage.section)
      ? sentencesOf(passage).flatMap((sentence) => inSentence(passage, sentence))
      : [],
  );
}

/** "Kiln requires Python 3.9", or just "Python 3.9" under a heading about requirements. "Python 3.9+" in a list needs no heading. */
function inSentence({ content, section, item }: Passage, { text, start }: Sentence): VersionMention[] {
  const [phrase] = text.matchAll(PHRASE);
  if (!phrase || phrase.index > REACH) return [];
  const [before, after] = [text.slice(0, phrase.index), text.slice(phrase.index + phrase[0].length).slice(0, REACH)];
  const isOpen = phrase[1] === ">=" || phrase[1] === "≥" || OR_NEWER.test(after);
  const isAmongNeeds = headingsAbove(section)
    .slice(0, 2)
    .some((heading) => LISTS_NEEDS.test(heading.text));
  const isEntry =
    /^\W*$/.test(before) &&
    ENDS_ENTRY.test(after.replace(OR_NEWER, "")) &&
    (isAmongNeeds || (isOpen && item && !item.parent));
  if (!isEntry && !NEEDS.test(before)) return [];
  const subject = isEntry ? "" : before.replace(NEEDS, "").replace(/ is$/, "");
  const isNamed = !NO_NAME.test(subject);
  // Under a narrower heading, such as "Development setup", a floor that names no project may be for that alone.
  const isGeneral = !section || section.level === 1 || (section.level === 2 && section.text.search(LISTS_NEEDS) === 0);
  const isRequired =
    (isNamed || isGeneral) && !/supports?|tested/i.test(before) && ENDS_SENTENCE.test(after.replace(OR_NEWER, ""));
  const versions = [...phrase[0].matchAll(VERSION)];
  return versions.map(({ 0: version, index }) => ({
    version,
    at: content.span(start + phrase.index + index, start + phrase.index + index + version.length),
    isFloor: isOpen && versions.length === 1,
    isRequired,
    subject: isNamed ? subject : undefined,
  }));
}

export function versionsInBadges({ links, tags }: Page): VersionMention[] {
  const sources = [
    ...links.map(({ target, span }) => ({ value: target, span })),
    ...tags.flatMap(({ attributes }) => attributes.get("src") ?? []),
  ];
  return sources.flatMap(({ value, span }) => {
    const badge = span.length === value.length ? BADGE.exec(value) : null;
    if (!badge) return [];
    // Escapes and underscores are blanked at their own length. What follows `<` is the first version that will not do.
    const text = badge[0].replace(/(?:%3C|<).*/i, "").replace(/%[\dA-F]{2}|_/gi, (mark) => " ".repeat(mark.length));
    return Array.from(text.matchAll(VERSION), ({ 0: version, index }) => ({
      version,
      at: { line: span.line, column: span.column + badge.index + index, length: version.length },
    }));
  });
}
