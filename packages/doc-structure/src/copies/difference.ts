import { code } from "@internal/rule-kit";

export interface Difference {
  /** The first line that differs, counted from 0. */
  readonly index: number;
  /** The words of that line of ours that differ. */
  readonly column: number;
  readonly length: number;
  /** What the other text does instead, to follow its name: "has `a` instead of `b`". */
  readonly summary: string;
}

const isInWord = (character: string | undefined) => character !== undefined && /[\w\P{ASCII}-]/u.test(character);

export function firstDifference(ours: readonly string[], theirs: readonly string[]): Difference | undefined {
  let index = 0;
  while (index < ours.length && ours[index] === theirs[index]) index++;
  const [our, their] = [ours[index], theirs[index]];
  if (our === undefined && their === undefined) return undefined;
  const whole = (summary: string) => ({ index, column: 1, length: our?.length ?? 0, summary });
  if (their === undefined) return whole("ends before this line");
  if (our === undefined) return whole("goes on after this line");
  if (our.trim() === their.trim()) return whole("has other white space in this line");
  if (!our.trim() || our === theirs[index + 1]) {
    return whole(`has ${their.trim() ? code(their.trim()) : "a blank line"} before this line`);
  }
  if (!their.trim() || their === ours[index + 1]) return whole("lacks this line");

  let [head, tail] = [0, 0];
  while (our[head] === their[head]) head++;
  while (isInWord(our[head - 1])) head--;
  while (tail < Math.min(our.length, their.length) - head && our.at(-1 - tail) === their.at(-1 - tail)) tail++;
  while (tail > 0 && isInWord(our.at(-tail))) tail--;
  const [was = "", now = ""] = [our, their].map((line) => line.slice(head, line.length - tail));
  if (!was.trim() || !now.trim()) return whole(`has ${code(their.trim())}`);
  return { index, column: head + 1, length: was.length, summary: `has ${code(now)} instead of ${code(was)}` };
}
