import type { SkimmedLine } from "../pages/skim.ts";

/** A sentence, heading, list item, table row or line of code. Line breaks, case and punctuation do not tell two apart. */
export interface Unit {
  readonly hash: number;
  readonly words: number;
  readonly line: number;
  readonly endLine: number;
}

/** A run of units that is long enough not to recur by chance. `end` is past its last unit. */
export interface Shingle {
  readonly hash: number;
  readonly start: number;
  readonly end: number;
}

const SHINGLE_WORDS = 16;
const OPENS_BLOCK = /^[\s>]*(?:$|[#|<]|[-*+] |\d{1,9}[.)] )/;
/** Text that has one source already, or that is meant to be quoted word for word. */
const SOURCED_FENCE = /bib(?:tex)?\b|\{(?:literal)?include\}/i;
const SOURCED_REGION = /\[\[\[cog|snippet-(?:source|sync)|\b(?:auto-?)?generated\b|do not edit|sync:/i;
const REGION_END = /\[\[\[end\]\]\]|<!--\s*\/|[\s_:-]end\b/i;
const CITATION = /^\s*@\w+\{/;
const URL_TARGET = /\]\([^()]*\)|<\/?[a-z][^<>]*>|https?:\/\/\S+/gi;

/** Two 32-bit hashes, cut to 52 bits: a chance match in a repo of a million sentences is unlikely. */
class Hash {
  #a = 0x811c9dc5;
  #b = 0;

  add(value: number): void {
    this.#a = Math.imul(this.#a ^ value, 0x01000193);
    this.#b = (Math.imul(this.#b, 31) + value) | 0;
  }

  get value(): number {
    return (this.#a >>> 0) * 2 ** 20 + (this.#b & 0xfffff);
  }
}

/** The lines that are a page's own writing. */
function ownLines(lines: readonly SkimmedLine[]): SkimmedLine[] {
  const own: SkimmedLine[] = [];
  let inRegion = false;
  let inSourcedBlock = false;
  const lastEnd = lines.findLast(({ kind, text }) => kind === "comment" && REGION_END.test(text))?.line ?? 0;
  for (const line of lines) {
    const { kind, text } = line;
    if (kind === "comment")
      inRegion = !REGION_END.test(text) && (inRegion || (line.line < lastEnd && SOURCED_REGION.test(text)));
    else if (kind === "fence") inSourcedBlock = SOURCED_FENCE.test(text);
    else if (kind === "code") inSourcedBlock ||= CITATION.test(text);
    const isOwn = !inRegion && (kind === "text" || (kind === "code" && !inSourcedBlock));
    own.push(isOwn ? line : { ...line, text: "" });
  }
  return own;
}

const isAsciiWord = (code: number) => (code >= 97 && code <= 122) || (code >= 48 && code <= 57);
/** Letters of other scripts, roughly: not the punctuation, arrows, box drawings and emoji around them. */
const isOtherLetter = (code: number) => (code >= 0xc0 && code < 0x2000) || (code >= 0x3040 && code < 0xd800);
/** Chinese and Japanese have no spaces, so each character counts as a word. */
const isIdeograph = (code: number) => code >= 0x3040 && code < 0xa000;
const [SPACE, FULL_STOP] = [32, 46];

export function unitsOf(skimmed: readonly SkimmedLine[]): Unit[] {
  const units: Unit[] = [];
  let [hash, words, first, last] = [new Hash(), 0, 0, 0];

  function close(): void {
    if (words === 0) return;
    units.push({ hash: hash.value, words, line: first, endLine: last });
    [hash, words] = [new Hash(), 0];
  }

  for (const { kind, text, line } of ownLines(skimmed)) {
    if (kind !== "text" || OPENS_BLOCK.test(text)) close();
    const shown = (kind === "text" ? text.replace(URL_TARGET, " ") : text).toLowerCase();
    // Only white space parts words, so that `--base-image` is one.
    let inWord = false;
    for (let index = 0; index < shown.length; index++) {
      const code = shown.charCodeAt(index);
      if (isAsciiWord(code) || isOtherLetter(code)) {
        if (words === 0) first = line;
        if (!inWord || isIdeograph(code)) words++;
        hash.add(code);
        inWord = true;
        last = line;
      } else if (code <= SPACE) inWord = false;
      else if (code === FULL_STOP && kind === "text" && !(shown.charCodeAt(index + 1) > SPACE)) close();
    }
    if (kind !== "text" || text.startsWith("#")) close();
  }
  close();
  return units;
}

/** One shingle for each unit that enough words follow. */
export function shinglesOf(units: readonly Unit[]): Shingle[] {
  const shingles: Shingle[] = [];
  for (let start = 0; start < units.length; start++) {
    const hash = new Hash();
    let [end, words] = [start, 0];
    for (let unit = units[end]; unit && words < SHINGLE_WORDS; unit = units[++end]) {
      hash.add(unit.hash % 2 ** 26);
      hash.add(Math.floor(unit.hash / 2 ** 26));
      words += unit.words;
    }
    if (words >= SHINGLE_WORDS) shingles.push({ hash: hash.value, start, end });
  }
  return shingles;
}
