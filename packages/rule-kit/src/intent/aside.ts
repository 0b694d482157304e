const MEANINGS = {
  past: "it is of the past",
  planned: "it is only planned",
  denied: "the page denies it",
  wrong: "it is shown as wrong",
  sketch: "it is not meant to run",
  elsewhere: "it is of another project or machine",
  readers: "it is of the reader's own project",
  example: "it is only an example",
  made: "the reader or a program makes it",
} as const;

export type AsideKind = keyof typeof MEANINGS;

/** A reason why a stretch of a page claims nothing about this repo as it is today. */
export interface Aside {
  readonly kind: AsideKind;
  /** A clause for `explain`: `it is of the past (the heading says "Legacy API")`. */
  readonly why: string;
}

/** What sets aside any claim. */
export const NOT_TODAY: readonly AsideKind[] = ["past", "planned", "denied", "wrong", "sketch"];
/** What sets aside a claim that a file is in this repo. */
export const NOT_HERE: readonly AsideKind[] = [...NOT_TODAY, "made", "elsewhere", "readers", "example"];

/**
 * What some words say. `current` marks the new half of a change ("After", "use … instead"). `change` marks a text
 * about a change, such as a migration guide, in which anything may be of the past unless it is `current`, or
 * `advised` by a plain instruction ("Call …").
 */
export interface Cue {
  readonly kind: AsideKind | "current" | "advised" | "change";
  readonly words: string;
  /** Where the words stand: "the heading". */
  readonly where?: string;
  /** No nearer cue can undo it: even the "After" of a changelog is of its day. */
  readonly isFinal?: boolean;
}

export const standingIn = (where: string, cues: readonly Cue[]): Cue[] => cues.map((cue) => ({ ...cue, where }));

const LONGEST_QUOTE = 60;

/** The first cue of a wanted kind. They come nearest first, so that an "After" undoes the "Legacy" above it. */
export function firstAside(cues: Iterable<Cue>, wanted: readonly AsideKind[]): Aside | undefined {
  let [isCurrent, isAdvised] = [false, false];
  for (const cue of cues) {
    isCurrent ||= cue.kind === "current";
    isAdvised ||= cue.kind === "advised";
    if (cue.kind === "current" || cue.kind === "advised" || (isAdvised && cue.kind === "change")) continue;
    const kind = cue.kind === "change" ? "past" : cue.kind;
    if (!wanted.includes(kind) || (isCurrent && !cue.isFinal && (kind === "past" || kind === "wrong"))) continue;
    const words = cue.words.replace(/[@#]/g, "…").replace(/^[\s…,;:(]+|[\s…,;:(]+$/g, "");
    const meaning = cue.kind === "change" ? "it may be of the past" : MEANINGS[kind];
    return { kind, why: `${meaning} (${cue.where ?? "the sentence"} says "${words.slice(0, LONGEST_QUOTE) || "→"}")` };
  }
  return undefined;
}
