import { type CodeBlock, headingsAbove, type Page, type Passage } from "@internal/rule-kit";

const HISTORY_PAGE =
  /(?:^|[/_-])(?:migrat\w+|upgrad\w+|change-?logs?|changes|history|release[-_]?notes|deprecations?)(?:[./_-]|$)/i;
const HISTORY_HEADING =
  /\b(?:migrat\w+|upgrading|renam\w+|deprecat\w+|removed|legacy|breaking changes?|change ?log|release notes|backwards? compat\w+|what['’]s new)\b|^(?:before|old)(?: \(|:|$| (?:api|way|names?|code|imports?)\b)/i;
const LOOKS_BACK =
  /\b(?:renam(?:e[ds]?|ing)|formerly|previously|no longer|any ?more|used to be|deprecated|obsolete|legacy|(?:replaced|superseded) (?:by|with)|(?:was|were|been|is now|are now) (?:removed|replaced|dropped|moved|called|named)|(?:the|its) old|(?:old|older|earlier|previous) (?:names?|versions?|releases?|api|code|paths?)|migrat(?:e|ing) from)\b/i;
const LABELS_OLD_CODE = /^\W{0,8}(?:before|old|was|wrong)(?: (?:way|api|code|style|imports?))?(?: ?[:(]|\W{0,8}$)/i;
const SENTENCE_END = /(?<=[.!?]) +(?=\p{Lu})/u;
const COMMENT = /(?:^|\s)(?:#|\/\/) ?(.*)/;
const MOST_LABELLED_LINES = 20;
/** How many characters away a word can still bear on another. It keeps the cost of a huge paragraph linear. */
const REACH = 1000;

/** The sentences of a passage, or the whole row of a table, around the first use of `word`. */
export function statementsAbout(word: string, { cell, content }: Passage): string[] {
  const text = cell?.table.rows[cell.row]?.map((at) => at.content.text).join(" | ") ?? content.text;
  const offset = text.indexOf(word);
  const near = text.slice(Math.max(0, offset - REACH), offset + REACH);
  return (cell ? [near] : near.split(SENTENCE_END)).filter((statement) => statement.includes(word));
}

/** Whether the page, where it says `word` on this line, speaks of how things used to be. */
export function looksBack(page: Page, source: Passage | CodeBlock | undefined, word: string, line: number): boolean {
  if (HISTORY_PAGE.test(page.path)) return true;
  if (!source) return false;
  if (headingsAbove(source.section).some(({ text }) => HISTORY_HEADING.test(text))) return true;
  if (source.kind === "block") return showsOldCode(source, line);
  const header = source.cell?.table.rows[0]?.[source.cell.column]?.content.text ?? "";
  return labelsOld(header) || statementsAbout(word, source).some(labelsOld);
}

const labelsOld = (text: string) => LOOKS_BACK.test(text) || LABELS_OLD_CODE.test(text);

function showsOldCode({ language, lead, lines, attributes }: CodeBlock, line: number): boolean {
  const index = line - (lines[0]?.line ?? line);
  if (language === "diff") return !lines[index]?.text.startsWith("+");
  const comments = lines
    .slice(Math.max(0, index - MOST_LABELLED_LINES), index + 1)
    .flatMap(({ text }) => COMMENT.exec(text)?.[1] ?? []);
  const labels = [
    comments.at(-1),
    attributes.get("title"),
    lead?.content.text.slice(-REACH).split(SENTENCE_END).at(-1),
  ];
  return labels.some((label = "") => labelsOld(label));
}
