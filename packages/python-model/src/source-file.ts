import type { Repo } from "@internal/rule-kit/workspace";
import { type Found, found, type Place, type Unknown, unknown } from "./answer.ts";
import { parsePython } from "./syntax/parse.ts";
import type { Body } from "./syntax/tree.ts";

export interface SourceFile {
  readonly path: string;
  readonly text: string;
  readonly body: Body;
  placeOf(offset: number): Place & { readonly line: number };
}

/** A shorter file is parsed whole, since skipping the bodies of its functions would save nothing. */
const WORTH_SKIPPING = 2000;

/** A parsed file, kept until it changes on disk. `label` is its path in messages. */
export function sourceFile(tree: Repo, path: string, label = path): Found<SourceFile> | Unknown {
  return tree.remember(`python source ${label}`, () => {
    const read = tree.read(path);
    if (read.kind === "absent") return unknown(`${label} cannot be read`);
    if (read.kind === "unknown") {
      return {
        ...read,
        why: `${label} ${read.pastLimit ? "is past the limit on a file's size" : `is not read: ${read.why}`}`,
      };
    }
    const text = read.value;
    const { body, faults, elisions } = parsePython(text, text.length > WORTH_SKIPPING);
    const placeOf = placesIn(label, text);
    const flaw = faults[0] ?? elisions[0];
    if (flaw) tree.noteUnread(path, "it does not parse");
    return flaw ? unknown(`${label}:${placeOf(flaw.start).line} does not parse`) : found({ path, text, body, placeOf });
  });
}

function placesIn(path: string, text: string): SourceFile["placeOf"] {
  let breaks: number[] | undefined;
  return (offset) => {
    breaks ??= Array.from(text.matchAll(/\n/g), ({ index }) => index);
    let [low, high] = [0, breaks.length];
    while (low < high) {
      const middle = (low + high) >> 1;
      if ((breaks[middle] ?? offset) < offset) low = middle + 1;
      else high = middle;
    }
    return { path, line: low + 1 };
  };
}
