import { ANY } from "./tasks.ts";

const MOST_DEPTH = 20;
const MOST_STEPS = 100_000;
const LONGEST_VALUE = 100_000;

export const wordsOf = (text: string): string[] => text.split(/\s+/).filter(Boolean);

/** The offset of the first of these characters that stands in no `$(…)`, or -1. */
export function indexOutside(text: string, characters: string, from = 0): number {
  for (let at = from, depth = 0; at < text.length; at++) {
    const character = text.charAt(at);
    if (depth === 0 && characters.includes(character)) return at;
    if (character === "(" || character === "{") depth++;
    else if (character === ")" || character === "}") depth = Math.max(0, depth - 1);
  }
  return -1;
}

/** A makefile's variables. A function, such as `$(shell …)` or `$(foreach …)`, expands to `ANY`. */
export class Variables {
  readonly #values = new Map<string, string>();
  #steps = 0;
  #depth = 0;

  /** Both branches of a condition are read, so a second value joins the first. */
  assign(name: string, operator: string, value: string, isConditional: boolean): void {
    const given = operator === "!=" ? ANY : operator.startsWith(":") ? this.expand(value) : value;
    const kept = operator === "+=" || operator === "?=" || isConditional ? this.#values.get(name) : undefined;
    this.#values.set(name, kept === undefined ? given : `${kept} ${given}`);
  }

  expand(text: string): string {
    if (!text.includes("$")) return text;
    if (this.#depth >= MOST_DEPTH) return ANY;
    this.#depth++;
    let [result, from] = ["", 0];
    for (let at = text.indexOf("$"); at >= 0 && result.length < LONGEST_VALUE; at = text.indexOf("$", from)) {
      const opener = text.charAt(at + 1);
      const end = /[({]/.test(opener) ? indexOutside(text, ")}", at + 2) : at + 1;
      const inside = end === at + 1 ? opener : text.slice(at + 2, end);
      result += text.slice(from, at) + (opener === "$" ? "$" : end < 0 ? ANY : this.#reference(inside));
      from = end < 0 ? text.length : end + 1;
    }
    this.#depth--;
    return result.length < LONGEST_VALUE ? result + text.slice(from) : ANY;
  }

  #reference(inside: string): string {
    if (/^(?:info|warning|error)\s/.test(inside)) return "";
    if (this.#steps++ > MOST_STEPS || /[\s:]/.test(inside)) return ANY;
    return this.expand(this.#values.get(this.expand(inside)) ?? ANY);
  }
}
