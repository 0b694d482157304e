import { IN_CODE } from "../document/sentences.ts";
import { cached, RecentTexts } from "../maps.ts";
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

// V8 takes up to 100 ms to optimise one long pattern, which the few sentences that it reads never earn back. It does not
// try for a source of over 20 KB, so a long pattern gets a choice of that size that matches nothing.
const LONGEST_OPTIMISED = 1200;
const NEVER_MATCHES = `[^\\s\\S${" ".repeat(20 * 1024)}]`;

/** V8 compiles a pattern twice, first to bytecode, which takes longest. For a text of this length it skips that step. */
const LONG_TEXT = 1001;

class CompiledOnce extends RegExp {
  #isCompiled = false;

  override exec(text: string): RegExpExecArray | null {
    if (!this.#isCompiled) {
      const { lastIndex } = this;
      super.exec(text.padEnd(LONG_TEXT, "\0"));
      this.lastIndex = lastIndex;
      this.#isCompiled = true;
    }
    return super.exec(text);
  }
}

/** No `u` flag: with `i`, it makes a pattern take tens of milliseconds to compile. */
export function pattern(...choices: string[]): RegExp {
  const source = choices.join("|");
  return new CompiledOnce(source.length > LONGEST_OPTIMISED ? `${source}|${NEVER_MATCHES}` : source, "i");
}

const WIDE = /[^\0-\xff]/;

/**
 * V8 compiles a pattern once for strings of one byte a character, and again for wider ones, as any piece of a page with
 * an emoji is. A pattern with no wide character of its own reads this copy, in which DEL stands for each of them.
 */
const narrowed = (text: string) => Buffer.from(text.replace(/[^\0-\xff]/g, "\x7f"), "latin1").toString("latin1");

const isWide = new WeakMap<RegExp, boolean>();

function match(text: string, patterns: Patterns): Cue[] {
  const narrow = narrowed(text);
  const cues: Cue[] = [];
  for (const [kind, regExp] of patterns) {
    const found = regExp.exec(
      cached(isWide, regExp, () => WIDE.test(regExp.source)) && WIDE.test(text) ? text : narrow,
    );
    if (found) cues.push({ kind, words: text.slice(found.index, found.index + found[0].length) });
  }
  return cues;
}

/** An editor lints the same sentences again at each keystroke, and pages share headings. */
const matched = new WeakMap<Patterns, RecentTexts<readonly Cue[]>>();

/** One cue for each pattern that the text matches. */
export function cuesIn(text: string, patterns: Patterns): Cue[] {
  if (!text) return [];
  return [...cached(matched, patterns, () => new RecentTexts((own) => match(own, patterns))).get(text)];
}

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
export const ADVERBS = String.raw`(?:(?:\w+ly|now|also|since|all|both|long|already|then|later|just|still|first|once) ){0,2}`;
export const VERSION = String.raw`(?:(?:v|version |release )\d[\w.]{0,12}|\d{1,4}\.[\dx][\w.]{0,12})`;

/** What a name or a sample of code can be called. */
export const CODE_NOUN = `${anyOf(`
  api approach behaviou?r call class cli code command config configuration equivalent example flag form format function
  import interface layout location method module name option path pattern practice release script setting setup snippet
  spelling structure style syntax usage variable version way workflow`)}(?:e?s)?`;

/** Participles of going away or changing name. */
export const GONE = anyOf(`
  removed deleted dropped renamed moved relocated replaced superseded retired deprecated discontinued sunset(?:ted)?
  abandoned eliminated scrapped withdrawn archived (?:phased|taken|ripped|factored)_out split_(?:up|into) (?:folded|merged|absorbed|rolled|consolidated)_into`);
export const OUTDATED = anyOf("deprecated obsolete legacy outdated defunct gone retired discontinued unmaintained");
export const GENERATED = `(?:auto-?|re)?${anyOf(`
  created generated produced written(?!_in_(?:python|rust|c|go|plain|pure)\\b) saved downloaded built emitted dumped populated
  cached cloned extracted fetched rendered scaffolded unpacked mounted filled`)}`;
