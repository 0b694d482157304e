import { cached } from "@internal/rule-kit";
import type { Word } from "./words.ts";

const ANY_WORD = "⟨[^⟩]*⟩";

/** A class is written in capitals. Anything else is a pattern for a word's text, with `_` for a space. */
const memberOf = (member: string): string =>
  /^[A-Z]+$/.test(member) && member !== "TOPIC" ? `⟨${member} ` : `⟨[A-Z]+ (?:${member.replaceAll("_", " ")})⟩`;

const spelled = new WeakMap<readonly Word[], string>();

/**
 * Makes a test from a regular expression over words. `{BE seems?}` is one word with any of these classes or texts,
 * `{! BE}` one with none of them, and `{}` any word. A set matches in one way only, so repeating it is cheap.
 */
export function pattern(source: string): (words: readonly Word[]) => boolean {
  const expression = source.replace(/\{(?!\d)(!?)([^{}]*)\}|\s+/g, (_, not: string, list: string | undefined) => {
    if (list === undefined) return "";
    const members = list.split(/\s+/).filter(Boolean).map(memberOf);
    return `(?:(?${not || "="}${members.join("|")})${ANY_WORD})`;
  });
  let compiled: RegExp | undefined;
  return (words) => {
    compiled ??= new RegExp(expression);
    return compiled.test(cached(spelled, words, () => words.map(({ tag, text }) => `⟨${tag} ${text}⟩`).join("")));
  };
}

/** The members of a set that ends a clause, and of one that makes up a noun phrase. */
export const STOP = "COMMA BREAK OPEN BUT";
export const NOUN = "WORD JOB ROLE DETAIL CODE MEASURE SETTING SITUATION NUMBER";
