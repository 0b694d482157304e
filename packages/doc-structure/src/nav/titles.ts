import { plainText, splitExplicitId, squash } from "../pages/heading-text.ts";

export type TitleMatch = "exact" | "contained" | "related";

const FILLER = new Set(
  "a about an and as at by for from guide how in into is of on or s the to use using via vs what with you your".split(
    " ",
  ),
);
/** Titles that give a page's role in its group, and say nothing of its subject. */
const ROLE =
  /^(?:overview|intro(?:duction)?|home(?:page)?|index|welcome|about|start(?:here)?|get(?:ting)?started|readme|docs|documentation|(?:api)?reference|api|basics|usage)$/;
const ENDING = /(?:ations?|ments?|ings?|ions?|ies|e[drs]s?|[esy])$/;
const UNSPACED_SCRIPT = /[\p{sc=Han}\p{sc=Hiragana}\p{sc=Katakana}\p{sc=Thai}]/u;
const LONGEST_TITLE = 300;

/** A heading or a sidebar title as a reader sees it. */
export const titleText = (markdown: string): string =>
  plainText(splitExplicitId(markdown.slice(0, LONGEST_TITLE)).title)
    .replace(/:[a-z][\w+-]*:/g, "")
    .replace(/\s+/g, " ")
    .trim();

function wordsOf(title: string): string[] {
  const words = title
    .normalize("NFKC")
    .toLowerCase()
    .split(/[^\p{L}\p{N}\p{M}]+/u);
  return words.map(squash).filter(Boolean);
}

const stem = (word: string) => (word.length > 4 ? word.replace(ENDING, "") : word.replace(/(?<=..)s$/, ""));

/** Whether a title has a word: inflected, clipped (`env`), run together (`QuickStart`) or spelt out (`CLI`). */
function has(title: readonly string[], word: string): boolean {
  const root = stem(word);
  const isKin = (other: string) =>
    other === root || (Math.min(root.length, other.length) >= 3 && (other.startsWith(root) || root.startsWith(other)));
  if (title.some((other) => !FILLER.has(other) && isKin(stem(other)))) return true;
  if (root.length >= 4 && title.join("").includes(root)) return true;
  const singular = word.replace(/(?<=..)s$/, "");
  return [title, title.filter((at) => !FILLER.has(at))].some((words) => abbreviates(singular, words));
}

/** Whether a word is made of the beginnings of words in a row: `CLI`, or `TBench` for `Terminal Bench`. */
function abbreviates(word: string, words: readonly string[]): boolean {
  let reached = new Set<number>();
  for (const next of words) {
    const from = [0, ...reached];
    reached = new Set();
    for (const start of from) {
      for (let end = start; end < word.length && word[end] === next[end - start]; end++) reached.add(end + 1);
    }
    if (reached.has(word.length)) return true;
  }
  return false;
}

/** The words of `title` that `other` lacks, and how many it shares. An acronym in `other` covers its words. */
function compare(title: readonly string[], other: readonly string[]): { lacked: number; shared: number } {
  const words = title.filter((word) => !FILLER.has(word));
  const initials = words.map((word) => word[0]).join("");
  const spelt = other.flatMap((acronym) => {
    const start = acronym.length > 1 && !FILLER.has(acronym) ? initials.indexOf(acronym) : -1;
    return start < 0 ? [] : words.slice(start, start + acronym.length);
  });
  const shared = words.filter((word) => spelt.includes(word) || has(other, word)).length;
  return { lacked: words.length - shared, shared };
}

/**
 * Whether a reader who follows `label` would know the page by its `heading`. `groups` are the sidebar's groups above
 * the label, whose words the reader has seen too. Undefined where words cannot tell.
 */
export function titlesAgree(label: string, heading: string, match: TitleMatch, groups: readonly string[] = []) {
  const [a, b] = [squash(label), squash(heading)];
  if (match === "exact") return a === b;
  if (a.includes(b) || b.includes(a) || ROLE.test(a) || ROLE.test(b)) return true;
  const isLatin = (text: string) => !/[^\p{sc=Latin}\p{N}\p{M}]/u.test(text);
  if (UNSPACED_SCRIPT.test(a + b) || isLatin(a) !== isLatin(b)) return undefined;

  const [labelWords, headingWords] = [wordsOf(label), wordsOf(heading)];
  const ofLabel = compare(labelWords, headingWords);
  const ofHeading = compare(headingWords, [...groups.flatMap(wordsOf), ...labelWords]);
  if (match === "related") return ofLabel.shared + ofHeading.shared > 0;
  return ofLabel.lacked === 0 || ofHeading.lacked === 0;
}
