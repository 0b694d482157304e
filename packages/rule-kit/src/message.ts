import { nearest, sharedWords } from "./spelling.ts";

const LONGEST_QUOTE = 100;

/** Users' text, set off as code: one line, of bounded length, with no control characters. */
export function code(text: string): string {
  const line = text.replace(/[\p{Cc}\u2028\u2029]+/gu, " ");
  const shown = line.length > LONGEST_QUOTE ? `${line.slice(0, LONGEST_QUOTE - 1)}…` : line;
  return shown.includes("`") ? `\`\` ${shown} \`\`` : `\`${shown}\``;
}

/** `a, b, c and 4 more` */
export function listOf(items: Iterable<string>, most = 8): string {
  const all = [...items];
  return all.length > most ? `${all.slice(0, most).join(", ")} and ${all.length - most} more` : all.join(", ");
}

/** Names to offer in place of `name`, so ordered that a list which is cut short keeps those that share most words. */
export function closestFirst(name: string, names: Iterable<string>): string[] {
  const all = [...names];
  const shared = sharedWords(name, all);
  return all.sort((a, b) => (shared.get(b) ?? 0) - (shared.get(a) ?? 0));
}

/** `; did you mean …?`, or nothing when no candidate is close. */
export function didYouMean(word: string, candidates: Iterable<string>): string {
  const meant = nearest(word, candidates);
  return meant === undefined ? "" : `; did you mean ${code(meant)}?`;
}

/** Where the proof is: `(src/pkg/types.py:12)`. */
export function cite({ path, line }: { path: string; line?: number | undefined }): string {
  return line === undefined ? `(${path})` : `(${path}:${line})`;
}

/** Line breaks, terminal escapes, and the marks that turn the direction of text. */
const CONTROL = /[\p{Cc}\u2028\u2029\u202a-\u202e\u2066-\u2069]/gu;

/** With its bracket, `##[error]` is a command to a CI runner, wherever in a line it stands. */
const LOG_COMMAND = /(?<=##(?:vso)?)\[/g;

const escaped = (mark: string) => `\\u${mark.charCodeAt(0).toString(16).padStart(4, "0")}`;

/** One line that a terminal or a log shows as it is. What either would obey is written as its escape in JSON. */
export const printable = (text: string): string => text.replace(CONTROL, escaped).replace(LOG_COMMAND, escaped);
