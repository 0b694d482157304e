import { type AsideKind, type CodeBlock, NOT_TODAY, type Passage, type Span } from "@internal/rule-kit";
import { type Directory, partOf, type Word } from "../../languages/shell/index.ts";

/** A page's word that may name a path. */
export interface Mention {
  readonly word: Word;
  readonly directory: Directory;
  readonly source: CodeBlock | Passage;
  /** A command fails without its `input` and writes its `output`. What it does with an `argument` is not known. */
  readonly role: "input" | "output" | "argument" | "prose";
  /** Of the folder of a `cd`: the files of which the next command needs one there. */
  readonly needs?: readonly string[] | undefined;
}

/** What sets a command aside. "For example:" and "This creates the data:" still introduce one that should work. */
export const NOT_RUN_HERE: readonly AsideKind[] = [...NOT_TODAY, "elsewhere", "readers"];

/** Whether a `cd` in the same block has led the reader to a known folder of the repo. */
export const isStated = (directory: Directory): boolean => directory.kind === "repo" && directory.stated;

/** Text that no shell reads. */
export const plainWord = (value: string, span: Span): Word => ({
  value,
  raw: value,
  span,
  placeholder: false,
  optional: false,
});

const LONGEST_PATH = 400;
const RELATIVE_PATH = /^[\p{L}\p{N}_.][\p{L}\p{M}\p{N}_./@+-]*$/u;
const LOCATION = /::|:\d|#|:[A-Za-z_][\w.]*$/;
const WILDCARD = /[*?<${[…]|\.\.\./;

/**
 * The relative path in a word, without `:12`, `::test` or `#anchor` after it.
 * Of a glob or a path with a placeholder, only the folders before that can be checked.
 */
export function pathIn(word: Word): Word | undefined {
  const { value, raw } = word;
  const hasEscape = raw.includes("\\") && !word.isWindows;
  if (value.length > LONGEST_PATH || hasEscape || value.includes("://")) return undefined;
  const located = value.search(LOCATION);
  const wild = value.search(WILDCARD);
  const end = wild >= 0 && (located < 0 || wild < located) ? value.lastIndexOf("/", wild) + 1 : located;
  const path = partOf(word, 0, end < 0 ? value.length : end);
  if (wild >= 0 && located < 0 && path.value.split("/").length < 3) return undefined;
  return RELATIVE_PATH.test(path.value) ? path : undefined;
}
