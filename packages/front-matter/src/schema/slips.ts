import { foldName, nearest } from "@internal/rule-kit";

/** A key that no schema knows, and that is all but one that a schema does. */
export interface Slip {
  readonly typed: string;
  readonly meant: string;
  /** Whether renaming is the only thing to do: the letters are the same, and the right key is not there too. */
  readonly certain: boolean;
}

/**
 * Where any key is allowed, these are more likely another tool's: a short word, a twin of the right key, a plural, and
 * another form of the word, as `publisher` is of `published`.
 */
export function isLikelySlip({ typed, meant }: Slip, data: object, ignoresCase: boolean): boolean {
  if (Object.hasOwn(data, meant) || (ignoresCase && typed.toLowerCase() === meant.toLowerCase())) return false;
  const [word, key] = [foldName(typed), foldName(meant)];
  const isOtherForm = word.replace(/s$/, "") === key.replace(/s$/, "") || word.slice(0, -1) === key.slice(0, -1);
  return word === key || (Math.min(word.length, key.length) > 6 && !isOtherForm);
}

export function slipsAmong(keys: readonly string[], known: readonly string[]): Slip[] {
  const taken = new Set(keys);
  const unknown = keys.filter((key) => !known.includes(key));
  return unknown.flatMap((typed): Slip[] => {
    const word = foldName(typed);
    const [same, ...others] = new Set(known.filter((key) => foldName(key) === word));
    if (same !== undefined) {
      const certain = others.length === 0 && !taken.has(same);
      taken.add(same);
      return [{ typed, meant: same, certain }];
    }
    // `subtitle` and `reader` are words of their own, not slips for `title` and `header`.
    const isClose = (key: string) => key[0] === word[0] && Math.abs(key.length - word.length) <= 1;
    const meant = nearest(
      typed,
      known.filter((key) => !taken.has(key) && isClose(foldName(key))),
    );
    return meant === undefined ? [] : [{ typed, meant, certain: false }];
  });
}
