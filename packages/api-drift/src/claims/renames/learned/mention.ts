import type { Edit, Page, Place, Span } from "@internal/rule-kit";
import type { Succession } from "../../../evidence/changes/compare.ts";
import type { Learned } from "../../../evidence/changes/learned.ts";
import type { Model } from "../../../evidence/python.ts";

/** A page, with the repo on both sides of a change. */
export interface PageInChange {
  readonly page: Page;
  readonly learned: Learned;
  readonly before: Model;
  readonly after: Model;
}

/** The renames that a word may mean. None if it means something else, and undefined if that cannot be told. */
export type Meant = readonly Succession[] | undefined;

/** A place where a page uses what the change has renamed or moved. */
export interface StaleMention {
  readonly at: Span;
  readonly old: string;
  /** More than one if several fit. */
  readonly now: readonly string[];
  readonly place: Place;
  /** How surely the page means today's thing: a link always does, and a path may be the reader's own. */
  readonly form: "link" | "code" | "path" | "text";
  /** What to say in place of "was renamed to". */
  readonly what?: string | undefined;
  /** Why the new name alone would not mend it. */
  readonly obstacle?: string | undefined;
  /** Why a person should read the fix. */
  readonly caveat?: string | undefined;
  /** The fix, where it is more than the new name. */
  readonly edits?: readonly Edit[] | undefined;
}

export const keyOfPlace = ({ line, column }: Span): string => `${line}:${column}`;

export const orUndefined = (renames: readonly Succession[]): Meant => (renames.length > 0 ? renames : undefined);

/** Marks a meaning that rests on what stands near the word, and not on an import, a qualifier or a command. */
export const guessed = (meant: Meant): Meant => meant?.map((rename) => ({ ...rename, isGuessed: true }));

export const GUESSED = "the page may mean something else of that name";
export const MOVE_UNPROVEN = "its content has changed too, and no other file shows the same move";
