import picomatch from "picomatch";
import { limits } from "../limits.ts";
import { cached } from "../maps.ts";
import { code } from "../message.ts";
import { OptionError } from "../option-error.ts";
import { withinTimeLimit } from "../time-limit.ts";

/** Long lists are mostly plain names, and a compiled glob takes many kilobytes. */
const LITERAL = /^[\w-]+(?:[./][\w-]+)*$/;
/** A group, or six sets of choices, can make a match backtrack without end. */
const UNBOUNDED = /\(|(?:\{[^{]*){6}/;
/** Otherwise a match takes fewer steps than the path's length to the power of the number of wildcards. */
const MOST_UNTIMED_STEPS = 1e8;

const compiled = new Map<string, (path: string) => boolean>();

/** Throws an `OptionError` for a glob that is past a limit. */
export function matchesGlob(path: string, globs: readonly string[]): boolean {
  // The cache has room for the longest list that an option may hold, or each call would compile it again.
  if (compiled.size > 2 * limits.optionValues) compiled.clear();
  return globs.some((glob) => cached(compiled, glob, () => compile(glob))(path));
}

function compile(glob: string): (path: string) => boolean {
  const what = `the glob ${code(glob)}`;
  if (glob.length > limits.globCharacters) {
    throw new OptionError(`${what} is longer than the limit of ${limits.globCharacters} characters`);
  }
  if (LITERAL.test(glob)) {
    const lower = glob.toLowerCase();
    return (path) => path.length === lower.length && path.toLowerCase() === lower;
  }
  const matches = picomatch(glob, { dot: true, nocase: true, windows: false });
  const wildcards = UNBOUNDED.test(glob) ? Number.POSITIVE_INFINITY : (glob.match(/\*+/g)?.length ?? 0);
  // Every rule under a tag gets the same glob, and only the first should wait for it.
  let failure: unknown;
  return (path) => {
    if (failure) throw failure;
    if ((path.length + 2) ** wildcards <= MOST_UNTIMED_STEPS) return matches(path);
    try {
      return withinTimeLimit(() => matches(path), what);
    } catch (error) {
      failure = error;
      throw error;
    }
  };
}
