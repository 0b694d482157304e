import { IN_CODE } from "../document/sentences.ts";
import type { Cue } from "./aside.ts";

// Patterns read plain text, in which `@` is the thing asked about and `#` is any other inline code.

/** How many characters away a word can still bear on another. It bounds the cost of every pattern. */
export const REACH = 240;

const CODE_RUN = new RegExp(`${IN_CODE}+`, "g");

/** Masked text as patterns read it: one space between words, no quotation marks, and "not" spelled out. */
export function plain(masked: string): string {
  const text = masked
    .replace(/[@#"“”*]/g, "")
    .replace(CODE_RUN, "#")
    .replaceAll("’", "'");
  return (/'|cannot/i.test(text) ? spelledOut(text) : text).replace(/\s+/g, " ");
}

const spelledOut = (text: string) =>
  text
    .replace(/\b(?:won't|WON'T|Won't)/g, "will not")
    .replace(/\bcan(?:'t|not)\b/gi, "can not")
    .replace(/n't\b/gi, " not")
    .replace(/'ll\b/g, " will")
    .replace(/'ve\b/g, " have")
    .replace(/'d\b/g, " would")
    .replace(/'re\b/g, " are")
    .replace(/\b(it|there|that|here|what)'s(?= been)/gi, "$1 has")
    .replace(/\b(it|there|that|here|what)'s/gi, "$1 is");

/** A choice among the words, in which `_` is a space. One choice can be a word of another. */
export const anyOf = (words: string): string => `(?:${words.trim().split(/\s+/).join("|").replaceAll("_", "\\x20")})`;

export type Patterns = readonly (readonly [Cue["kind"], RegExp])[];

/** No `u` flag: with `i`, it makes a pattern take tens of milliseconds to compile. */
export const pattern = (...choices: string[]): RegExp => new RegExp(choices.join("|"), "i");

const used = new WeakSet<RegExp>();
const LONG_TEXT = "~".repeat(1000);

/** For a long text, V8 makes machine code at once. Else it first makes bytecode, which for these takes thrice as long. */
function compiled(regExp: RegExp): RegExp {
  if (!used.has(regExp)) regExp.test(LONG_TEXT);
  used.add(regExp);
  return regExp;
}

/** One cue for each pattern that the text matches. */
export const cuesIn = (text: string, patterns: Patterns): Cue[] =>
  patterns.flatMap(([kind, regExp]) => {
    const words = text && compiled(regExp).exec(text)?.[0];
    return words ? { kind, words } : [];
  });

export const DETERMINER = anyOf("the a an any this that these those its our their your each every all both some");
export const PREPOSITION = anyOf(`
  about above across after against as at before behind below beside between by during for from in inside into like of
  on onto outside over per through to under until upon using via with within without`);
const AUXILIARY = anyOf(
  "is are was were be been being has have had do does did will would can could may might must should",
);
const CONNECTIVE = anyOf("and or but nor so then if when that which who where not no it you we they see use run call");

/** A word that can stand in a noun phrase beside the thing: "dedicated", "helper". */
export const MODIFIER = String.raw`(?:(?!(?:${DETERMINER}|${PREPOSITION}|${AUXILIARY}|${CONNECTIVE})\b(?!-))[\w'.+/-]+)`;
/** The noun phrase up to the thing. A preposition ends it, so "no timeout in @" says nothing against the thing. */
export const THING = `(?:${DETERMINER} ){0,2}(?:${MODIFIER} ){0,3}@`;
export const VERSION = String.raw`(?:(?:v|version |release )\d[\w.]{0,12}|\d{1,4}\.[\dx][\w.]{0,12})`;
/** What a name or a sample of code can be called. */
export const CODE_NOUN = `${anyOf(`
  api approach behaviou?r class cli code command config example flag format function import interface method name option
  path pattern script style syntax usage version way`)}(?:e?s)?`;

export const GONE = anyOf("removed deleted dropped renamed moved replaced superseded retired deprecated");
export const OUTDATED = anyOf("deprecated obsolete legacy outdated gone");
export const GENERATED = `(?:auto-?)?${anyOf("created generated produced written(?!_in_python) saved downloaded built")}`;
