// Every word of the repo passes through here before the first finding, so this keeps to small integers and plain loops.

import type { SkimmedLine } from "../pages/skim.ts";
import { ownLines } from "./own-lines.ts";

/** Two independent 32-bit hashes of one text. `hash` keys the index, and `check` rules out a chance match. */
interface Fingerprint {
  hash: number;
  check: number;
}

/** A sentence, heading, list item, table row or line of code. Line breaks, case and punctuation tell no two apart. */
export interface Unit extends Fingerprint {
  words: number;
  line: number;
  endLine: number;
}

/** A run of a page's units that is long enough not to recur by chance. `end` is past its last unit. */
export interface Shingle extends Readonly<Fingerprint> {
  readonly path: string;
  readonly line: number;
  readonly start: number;
  readonly end: number;
}

const SHINGLE_WORDS = 16;
const OPENS_BLOCK = /^[\s>]*(?:$|[#|<]|[-*+] |\d{1,9}[.)] )/;
const UNSEEN = /\]\([^()]*\)|<\/?[a-z][^<>]*>|https?:\/\/\S+/g;
const FNV_PRIME = 0x01000193;
const [SPACE, FULL_STOP] = [32, 46];

/** Beyond ASCII this is rough: it leaves out the blocks of punctuation, arrows, box drawings and emoji. */
const isLetter = (code: number) =>
  code < 0xc0
    ? (code >= 97 && code <= 122) || (code >= 48 && code <= 57)
    : code < 0x2000 || (code >= 0x3040 && code < 0xd800);

/** Chinese and Japanese have no spaces, so each character counts as a word. */
const isIdeograph = (code: number) => code >= 0x3040 && code < 0xa000;

export function unitsOf(skimmed: readonly SkimmedLine[]): Unit[] {
  const units: Unit[] = [];
  let open: Unit | undefined;
  for (const { kind, text, line } of ownLines(skimmed)) {
    const isProse = kind === "text";
    const goesOn = isProse && open?.endLine === line - 1 && !OPENS_BLOCK.test(text);
    const shown = isProse ? text.toLowerCase().replace(UNSEEN, " ") : text.toLowerCase();
    open = addLine(units, goesOn ? open : undefined, shown, line, isProse);
    if (!isProse || text.startsWith("#")) open = undefined;
  }
  return units;
}

/** Adds a line's letters to the open unit and to new ones, and returns the unit that is open at its end. */
function addLine(units: Unit[], open: Unit | undefined, text: string, line: number, isProse: boolean) {
  let unit = open;
  // Only white space parts words, so that `--base-image` is one.
  let inWord = false;
  for (let index = 0; index < text.length; index++) {
    const code = text.charCodeAt(index);
    if (code <= SPACE) inWord = false;
    else if (isLetter(code)) {
      if (!unit) {
        unit = { hash: 1, check: 0, words: 0, line, endLine: line };
        units.push(unit);
      }
      if (!inWord || isIdeograph(code)) unit.words++;
      unit.hash = Math.imul(unit.hash ^ code, FNV_PRIME);
      unit.check = (Math.imul(unit.check, 31) + code) | 0;
      unit.endLine = line;
      inWord = true;
    } else if (code === FULL_STOP && isProse && (index + 1 === text.length || text.charCodeAt(index + 1) <= SPACE)) {
      unit = undefined;
    }
  }
  return unit;
}

/** One shingle for each unit that enough words follow. */
export function shinglesOf(path: string, units: readonly Unit[]): Shingle[] {
  const shingles: Shingle[] = [];
  for (let start = 0; start < units.length; start++) {
    let hash = 1;
    let check = 0;
    let words = 0;
    let end = start;
    for (let unit = units[end]; unit && words < SHINGLE_WORDS; unit = units[++end]) {
      hash = Math.imul(hash ^ unit.hash, FNV_PRIME);
      check = (Math.imul(check, 31) + unit.check) | 0;
      words += unit.words;
    }
    if (words >= SHINGLE_WORDS) shingles.push({ hash, check, path, line: units[start]?.line ?? 1, start, end });
  }
  return shingles;
}
