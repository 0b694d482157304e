import {
  headingsAbove,
  isAboutChange,
  type Page,
  type Passage,
  type Repo,
  type Sentence,
  type Span,
  sentencesOf,
} from "@internal/rule-kit";
import { commandsOf } from "../../evidence/shell-commands.ts";
import {
  partOf,
  programOf,
  readArguments,
  type ShellCommand,
  UV_VALUED,
  valuesOf,
  type Word,
} from "../../languages/shell/index.ts";

/** A version of Python that a page says will do. */
export interface VersionMention {
  readonly version: string;
  readonly at: Span;
  /** It is given as the oldest of an open range: "3.9 or newer". */
  readonly isFloor?: boolean;
  /** The name that a sentence gives to what needs it. */
  readonly subject?: string | undefined;
  readonly command?: ShellCommand;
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
const NEEDS =
  /(?:^|\s)(?:(?:requires?|needs?|supports?|is an? (?:[\w-]{1,20} ){0,3}(?:library|package|framework|toolkit|client) for|runs on|works (?:on|with)|compatible with|tested (?:on|with|against)|must have|(?:sure|ensure|check|verify|confirm)(?: that)? you(?: have|['’]re using| are using))(?: at least| a minimum of)?|(?:requirements?|prerequisites?|requires):|minimum(?: supported| required)?|^(?:supported|required)) $/i;
/** "A maze solver for Python 3.9+", where nothing follows the version. */
const TAGLINE = /(?:^| is )an? (?:[\w-]{1,20},? ){1,8}(?:for|written in) $/i;
/** "Install it with pip (Python 3.9+)" */
const HOW_TO_INSTALL = /^install (?:it )?(?:with|from|via|using) (?:pip|pipx|uv|poetry|pypi|source) \($/i;
const IS_NEEDED = /^[^,;]{0,15} (?:is|are) (?:required|needed|supported)\b/i;
const LISTS_NEEDS =
  /\b(?:requirements?|prerequisites?|dependencies|install\w*|set-?up|before you|getting started|need|requires?|compatib\w+|supported)\b/i;
/** Words that may stand before the verb where its subject is the project or the reader. */
const OWN_SUBJECT =
  /^(?:note:? |please |first,? )?(?:|we|it|(?:to (?:run|use|install) (?:this|it)(?: \w+)? )?you(?:['’]ll| will)?|make|the|(?:this|the|our) (?:project|package|library|repo(?:sitory)?|code|sdk|tool|environment|cli|app(?:lication)?|program|plugin|module|server|service|bot))$/i;
const AUXILIARY = /(?: (?:is|are|has been|currently|officially|only|now|also))+$/i;
/** In "Maze is on PyPI and requires", what stands between the subject and its second verb. */
const EARLIER_PREDICATE = / (?:is|can be|has) .{1,100} and$/i;
const FLOOR_CELL = /^(?:(?:>=|≥) ?(3\.\d{1,2})|(3\.\d{1,2})(?:\+| or (?:newer|later|higher)))$/;
const BADGE = /shields\.io\/(?:badge\/python(?:[_ -]|%20)|static\/v1\?label=python&message=)[^?#]{0,80}/i;

export function versionsInProse(page: Page): VersionMention[] {
  return page.prose.flatMap((passage) =>
    // "Now requires", in a guide to some release, is of that release.
    /python/i.test(passage.content.text) && !isAboutChange(page, passage.section)
      ? sentencesOf(passage).flatMap((sentence) => inSentence(passage, sentence))
      : [],
  );
}

function inSentence(passage: Passage, { text, start }: Sentence): VersionMention[] {
  const [phrase] = text.matchAll(PHRASE);
  if (!phrase || isInMatrix(passage)) return [];
  const [before, after] = [
    text.slice(Math.max(0, phrase.index - REACH), phrase.index),
    text.slice(phrase.index + phrase[0].length).slice(0, REACH),
  ];
  const isOpen = phrase[1] === ">=" || phrase[1] === "≥" || OR_NEWER.test(after);
  const isTagline = isOpen && (passage.section?.level ?? 1) === 1 && /^\W*$/.test(after.replace(OR_NEWER, ""));
  const verb = NEEDS.exec(before) ?? (isTagline ? TAGLINE.exec(before) : null);
  const isEntry =
    /^\W*(?:install |python(?: version)?: )?$/i.test(before) &&
    (IS_NEEDED.test(after) || isAmongNeeds(passage, after, isOpen));
  const isRemark = isOpen && HOW_TO_INSTALL.test(before) && after.replace(OR_NEWER, "").startsWith(")");
  if (!verb && !isEntry && !isRemark) return [];
  const lead = verb
    ? before
        .slice(0, -verb[0].length)
        .replace(/\byou\b/i.test(verb[0]) ? /^.*[,:](?: |$)/ : /^.*[,:] /, "")
        .replace(EARLIER_PREDICATE, "")
        .replace(AUXILIARY, "")
        .trim()
    : "";
  const versions = [...phrase[0].matchAll(VERSION)];
  return versions.map(({ 0: version, index }) => ({
    version,
    at: passage.content.span(start + phrase.index + index, start + phrase.index + index + version.length),
    isFloor: isOpen && versions.length === 1,
    subject: OWN_SUBJECT.test(lead) ? undefined : lead,
  }));
}

const MOST_ROWS = 50;

/** A column of several Pythons sets each against something else: a release, a platform, a target. */
function isInMatrix({ cell }: Passage): boolean {
  const column = cell?.table.rows.slice(1, MOST_ROWS).map((row) => row[cell.column]?.content.text ?? "") ?? [];
  return column.filter((text) => text.search(PHRASE) === 0).length > 1;
}

/** A line that is little but the version, under a heading about requirements. "Python 3.9+" in a list needs no heading. */
function isAmongNeeds({ section, item }: Passage, after: string, isOpen: boolean): boolean {
  const rest = after.replace(OR_NEWER, "");
  if (
    !/^\)?(?:\W*$| (?:installed|required|and|with)\b|,| [—–-] required| \((?:required|recommended|tested|[23]\.))/i.test(
      rest,
    )
  )
    return false;
  return (
    headingsAbove(section)
      .slice(0, 2)
      .some(({ text }) => LISTS_NEEDS.test(text)) ||
    (isOpen && item !== undefined && !item.parent)
  );
}

/** A row such as "Python | 3.9+" in a table of requirements. */
export function versionsInTables({ tables }: Page): VersionMention[] {
  return tables.flatMap(({ rows }) =>
    rows.flatMap(([name, cell]) => {
      const match =
        /^python(?: version)?$/i.test(name?.content.text ?? "") && cell && FLOOR_CELL.exec(cell.content.text);
      const version = match ? (match[1] ?? match[2]) : undefined;
      const isNeed = [rows[0]?.[0]?.content.text, cell?.section?.text].some((title) => LISTS_NEEDS.test(title ?? ""));
      if (!cell || !version || !isNeed) return [];
      const start = cell.content.text.indexOf(version);
      return { version, at: cell.content.span(start, start + version.length), isFloor: true };
    }),
  );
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

const MAY_PICK_PYTHON = /python ?={0,2}[23]\.\d|(?:-p|pin|use|local|shell|virtualenv) [23]\.\d|py -3\./;

/** The versions with which commands make an environment. */
export function versionsInCommands(page: Page, repo: Repo): VersionMention[] {
  if (!page.flow.some(({ content }) => MAY_PICK_PYTHON.test(content.text))) return [];
  return commandsOf(page, repo).flatMap((command) =>
    pickedBy(command).flatMap((word) => {
      const [, head = "", version] =
        /^((?:.*\/)?c?python(?:={1,2}|@)?|-|)([23]\.\d{1,2}(?:\.\d{1,2})?)(?:\.\*)?$/.exec(word.value) ?? [];
      return version ? { version, at: partOf(word, head.length, head.length + version.length).span, command } : [];
    }),
  );
}

function pickedBy({ words, wrappers }: ShellCommand): readonly Word[] {
  const line = [programOf(words), ...words.slice(1, 4).map(({ value }) => value)].join(" ");
  const runner = wrappers.find(({ name }) => name === "uv run");
  if (runner)
    return runner.flags.some(({ name }) => /^--(?:no-project|script|isolated)$/.test(name.value))
      ? []
      : valuesOf(runner.flags, "--python", "-p");
  if (/^(?:conda|mamba|micromamba) (?:env )?create\b/.test(line))
    return words.filter(({ value }) => value.startsWith("python="));
  if (/^(?:python|py -3\S+) -m (?:venv|virtualenv)\b/.test(line)) return words.slice(0, 2);
  if (/^(?:uv (?:venv|sync|tool install)|virtualenv|pipx install|pipenv)\b/.test(line))
    return valuesOf(readArguments(words.slice(1), UV_VALUED).flags, "--python", "-p");
  if (/^(?:uv python pin|poetry env use) /.test(line)) return words.slice(3, 4);
  return /^pyenv (?:local|shell|virtualenv) /.test(line) ? words.slice(2, 3) : [];
}
