import { distance } from "fastest-levenshtein";

/** Among more names than this, which only generated code has, some would be near by chance. */
const MOST_CANDIDATES = 10_000;
/** Nobody types a longer word, and comparing two takes the square of their length. */
const LONGEST_WORD = 500;

/**
 * The candidate that `word` is most plausibly a slip for, if one is close enough to offer and no other is as close.
 * An opposite, a numbered sibling and a name with a word less are other things, however alike they look.
 */
export function nearest(word: string, candidates: Iterable<string>): string | undefined {
  if (word.length > LONGEST_WORD) return undefined;
  const all = new Set<string>();
  for (const name of candidates) if (all.add(name).size > MOST_CANDIDATES) return undefined;
  const typed = foldName(word);
  const [best, next] = [...all]
    .filter((name) => name !== word && name.length <= 3 * word.length && word.length <= 3 * name.length)
    .filter((name) => mayBeSlip(typed, foldName(name)))
    .map((name) => ({ name, cost: costOfSlip(word, name) }))
    .filter(({ cost }) => Number.isFinite(cost))
    .sort((a, b) => a.cost - b.cost || distance(word, a.name) - distance(word, b.name));
  if (!best || best.cost !== next?.cost) return best?.name;
  // Of `client` and `Client`, the one that is written more like the word is meant.
  const isTwin = foldName(best.name) === foldName(next.name);
  return isTwin && distance(word, best.name) < distance(word, next.name) ? best.name : undefined;
}

/** How many words each candidate shares with `name`, if it shares any. A plural counts as its singular. */
export function sharedWords(name: string, candidates: Iterable<string>): Map<string, number> {
  const stemsOf = (text: string) => new Set(wordsOf(text).flatMap((word) => word.replace(/s$/, "") || []));
  const stems = stemsOf(name);
  const shared = new Map<string, number>();
  for (const other of candidates) {
    const count = [...stemsOf(other)].filter((stem) => stems.has(stem)).length;
    if (count > 0) shared.set(other, count);
  }
  return shared;
}

/** The kinds of slip, likeliest first. The last two cost more for each letter that differs. */
const COST = { respelled: 0, lastLetter: 1, swapped: 1, moreWords: 2, edited: 3, moreLetters: 50 };
const NO_SLIP = Number.POSITIVE_INFINITY;

const OPPOSITES = new Set(
  "get set,min max,in out,input output,start stop,encode decode,encoder decoder,encrypt decrypt,enable disable,enabled disabled,upload download,import export,include exclude,inner outer,increase decrease,increment decrement,pre post,push pull,ingress egress,internal external,row col,width height,attach detach,sync async"
    .split(",")
    .flatMap((pair) => [pair, pair.split(" ").reverse().join(" ")]),
);
const NEGATING = /^(?:un|de|dis|non?|not|anti)$/;

/** A name without letter case and separators. */
export const foldName = (name: string): string => name.toLowerCase().replace(/[-_. ]/g, "");
const letters = (word: string) => [...word].sort().join("");
const editsAllowed = (a: string, b: string) => Math.floor((Math.min(a.length, b.length) + 1) / 4);
const isSwap = (a: string, b: string) => distance(a, b) === 2 && letters(a) === letters(b);
const wordsOf = (name: string) => name.split(/[-_]+|(?<=[a-z\d])(?=[A-Z])|(?<=[A-Z])(?=[A-Z][a-z])/).map(foldName);

/** A quick test on the whole names, which spares splitting most candidates into words. */
function mayBeSlip(typed: string, meant: string): boolean {
  const edits = distance(typed, meant);
  if (edits <= editsAllowed(typed, meant) || (edits === 2 && isSwap(typed, meant))) return true;
  const shorter = Math.min(typed.length, meant.length);
  return shorter >= 4 && edits <= shorter && (meant.includes(typed) || typed.includes(meant));
}

function costOfSlip(word: string, candidate: string): number {
  const [typed, meant] = [foldName(word), foldName(candidate)];
  if (typed === meant) return COST.respelled;
  const [ours, theirs] = differingParts(word, candidate);
  if (areOpposites(ours, theirs) || areNumberedSiblings(typed, meant)) return NO_SLIP;
  const edits = distance(typed, meant);
  if (isSwap(typed, meant)) return COST.swapped;
  if (edits === 1 && meant.startsWith(typed)) return COST.lastLetter;
  if (ours === "") return COST.moreWords;
  // The words that two names share do not make the rest alike: `connect_redis` is no slip for `connect_rados`.
  if (edits <= editsAllowed(ours, theirs) || (edits === 1 && typed.length !== meant.length)) return COST.edited + edits;
  const isCutShort = theirs !== "" && (ours.startsWith(theirs) || (edits <= 2 && typed.includes(meant)));
  return meant.includes(typed) || isCutShort ? COST.moreLetters + edits : NO_SLIP;
}

/** What is left of two names without the words that both start and end with. */
function differingParts(first: string, second: string): [string, string] {
  const [a, b] = [wordsOf(first), wordsOf(second)];
  while (a.length > 0 && a[0] === b[0]) for (const words of [a, b]) words.shift();
  while (a.length > 0 && a.at(-1) === b.at(-1)) for (const words of [a, b]) words.pop();
  return [a.join(""), b.join("")];
}

function areOpposites(a: string, b: string): boolean {
  const negates = (long: string, short: string) =>
    long.endsWith(short) && NEGATING.test(long.slice(0, long.length - short.length));
  return OPPOSITES.has(`${a} ${b}`) || negates(a, b) || negates(b, a);
}

const areNumberedSiblings = (a: string, b: string) => a.replace(/\d+/g, "0") === b.replace(/\d+/g, "0");

/** A pattern that matches just this text. */
export const escapeRegExp = (text: string): string => text.replace(/[\\^$.*+?()[\]{}|]/g, "\\$&");
