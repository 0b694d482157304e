import { groupBy } from "@internal/rule-kit";
import type { CommonSpelling } from "./spelling.ts";

/** One file on both sides of a change. */
export interface EditedText {
  readonly path: string;
  readonly before: string;
  readonly after: string;
}

/** A line of a file that has one name in place of another, and is otherwise as it was. */
export interface Swap {
  readonly path: string;
  readonly old: string;
  readonly now: string;
}

/** The swaps that a change makes among `names`. */
export function swapsIn(
  { path, before, after }: EditedText,
  names: ReadonlySet<string>,
  spelling: CommonSpelling,
): Swap[] {
  const linesOf = (text: string) => new Set(text.split("\n").map((line) => line.trim()));
  const [old, fresh] = [linesOf(before), linesOf(after)];
  const byShape = (own: Set<string>, other: Set<string>) =>
    groupBy(
      [...own].filter((line) => !other.has(line)).map((line) => spelling.wordsIn(line)),
      (words) => words.map((word) => (names.has(word) ? "§" : word)).join(" "),
    );
  const gained = byShape(fresh, old);
  return [...byShape(old, fresh)].flatMap(([shape, [was = [], ...alike]]) => {
    const [now, ...others] = gained.get(shape) ?? [];
    // Lines of one shape, as in a sorted list of names, do not say which became which. Nor do several names in a line.
    if (!now || alike.length + others.length > 0) return [];
    const swaps = was.flatMap((word, at) => (word === now[at] ? [] : { path, old: word, now: now[at] ?? "" }));
    return swaps.length === 1 ? swaps : swaps.filter((swap) => spelling.of(swap.old) === spelling.of(swap.now));
  });
}
