import { append, escapeRegExp, type Stretch } from "@internal/rule-kit";

export interface Occurrence<T> extends Stretch {
  readonly named: T;
  /** The configured spelling that matched. */
  readonly spelling: string;
  /** False where only the letter case differs from a spelling that has capitals: "art" for `ART`. */
  readonly exact: boolean;
}

const fold = (text: string) => text.toLowerCase().replace(/\s+/g, " ");
const asPattern = (text: string) => escapeRegExp(text).replace(/\s+/g, "\\s{1,8}");

/** Finds configured names as whole words. A spelling in lower case matches in any case. */
export class Spellings<T> {
  readonly #byFolded = new Map<string, { spelling: string; named: T }[]>();
  readonly #pattern: RegExp;

  constructor(entries: Iterable<readonly [spelling: string, named: T]>) {
    for (const [written, named] of entries) {
      const spelling = written.trim();
      if (spelling) append(this.#byFolded, fold(spelling), { spelling, named });
    }
    const longestFirst = [...this.#byFolded.keys()].sort((a, b) => b.length - a.length).map(asPattern);
    this.#pattern = new RegExp(`(?<![\\wÀ-ɏ]|\\w-)(?:${longestFirst.join("|") || "(?!)"})(?![\\wÀ-ɏ])`, "gi");
  }

  occurIn(text: string): boolean {
    return text.search(this.#pattern) >= 0;
  }

  findIn(text: string): Occurrence<T>[] {
    return [...text.matchAll(this.#pattern)].flatMap(({ 0: written, index: start }) => {
      const entries = this.#byFolded.get(fold(written)) ?? [];
      const exact = entries.find(({ spelling }) => [fold(written), written.replace(/\s+/g, " ")].includes(spelling));
      const entry = exact ?? entries[0];
      return entry ? [{ ...entry, start, end: start + written.length, exact: exact !== undefined }] : [];
    });
  }
}
