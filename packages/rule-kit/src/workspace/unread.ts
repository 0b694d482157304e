import { join } from "node:path";
import { Lease, type Question } from "./memory.ts";
import { query } from "./query.ts";

// A note is a query without an answer of its own. So it is kept, cached and dropped along with the result that made it.

const NAME = "unread";

export const unreadNote = query(NAME, (_repo, _path: string, _why: string) => true);

/** A file, or a part of one, that was not checked. */
export interface Unchecked {
  /** The absolute path. */
  readonly file: string;
  readonly why: string;
}

/** A `Fact`, or the `Evidence` that was stored for one. */
export interface Read {
  readonly question?: Question | undefined;
  readonly reads: readonly Read[];
}

/** The notes behind some results of the workspace at `root`. */
export function uncheckedBehind(results: Iterable<Read>, root: string): Unchecked[] {
  const all = new Set(results);
  const notes: Unchecked[] = [];
  for (const read of all) {
    if (read.question?.[1] === NAME) {
      const [view, , path, why] = read.question;
      notes.push({ file: join(view || root, String(path)), why: String(why) });
    }
    for (const next of read instanceof Lease ? (read.proof as readonly Read[]) : read.reads) all.add(next);
  }
  return notes;
}
