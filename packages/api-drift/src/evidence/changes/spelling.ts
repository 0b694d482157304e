import { wordsOf } from "@internal/rule-kit";
import type { Succession } from "./compare.ts";
import { wordOf } from "./uses.ts";

/** Reads code with one spelling for the old and new names of each rename, so that a mere rename changes nothing. */
export class CommonSpelling {
  readonly #common = new Map<string, string>();

  constructor(renames: readonly Succession[]) {
    for (const { was, now } of renames) {
      const [old, fresh] = [this.of(was.name), this.of(now.name)];
      // In a chain of renames, all the names come to share one spelling.
      for (const [word, common] of this.#common) if (common === old) this.#common.set(word, fresh);
      this.#common.set(wordOf(was.name), fresh).set(wordOf(now.name), fresh);
    }
  }

  of(name: string): string {
    return this.#common.get(wordOf(name)) ?? wordOf(name);
  }

  /** The words of a text as it spells them, but for `dry-run` and `_dry_run`, which are `dry_run` if that is renamed. */
  wordsIn(text: string): string[] {
    const plain = (word: string) => wordOf(word.replace(/^_/, ""));
    return wordsOf(text.replace(/\w+(?:-\w+)*/g, (word) => (this.#common.has(plain(word)) ? plain(word) : word)));
  }

  read(text: string): string[] {
    return this.wordsIn(text).map((word) => this.#common.get(word) ?? word);
  }

  isSame(old: string, fresh: string): boolean {
    return this.read(old).join(" ") === this.read(fresh).join(" ");
  }
}
