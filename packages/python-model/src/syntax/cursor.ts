import type { Token } from "./tokenizer.ts";
import type { Extent, Word } from "./tree.ts";

/** CPython refuses source that nests brackets 200 deep or blocks 100 deep, so no program that runs comes near this. */
export const DEEPEST_NESTING = 400;

/** Not an `Error`: it is thrown often, and needs no stack. */
export class SyntaxFault implements Extent {
  readonly message: string;
  readonly start: number;
  readonly end: number;
  /** The text may well be Python, but is past a limit of the parser. */
  readonly pastLimit: boolean;

  constructor(message: string, { start, end }: Extent, pastLimit = false) {
    this.pastLimit = pastLimit;
    this.message = message;
    this.start = start;
    this.end = end;
  }
}

/** What the parser notes as it goes. */
export interface Remarks {
  readonly faults: SyntaxFault[];
  /** Where the text is not Python but plainly leaves something out: `f(a=1, ...)`, `<name>`, a bare signature. */
  readonly elisions: Extent[];
}

/** The parser's place among the tokens. */
export class Cursor {
  readonly text: string;
  readonly remarks: Remarks;
  depth: number;
  #index = 0;
  /** The token at `index`. The parser tries it against some ten symbols before it takes it. */
  #current: Token;
  readonly #tokens: readonly Token[];

  constructor(text: string, tokens: readonly Token[], remarks: Remarks, depth = 0) {
    this.text = text;
    this.remarks = remarks;
    this.depth = depth;
    this.#tokens = tokens;
    this.#current = tokens[0] as Token;
  }

  get index(): number {
    return this.#index;
  }

  set index(index: number) {
    this.#index = index;
    this.#current = (this.#tokens[index] ?? this.#tokens.at(-1)) as Token;
  }

  peek(ahead = 0): Token {
    return ahead === 0 ? this.#current : ((this.#tokens[this.#index + ahead] ?? this.#tokens.at(-1)) as Token);
  }

  next(): Token {
    const token = this.peek();
    if (token.type !== "end") this.index++;
    return token;
  }

  /** Where the last token that was taken ends. */
  get end(): number {
    return this.#tokens[this.index - 1]?.end ?? 0;
  }

  at(symbol: string, ahead = 0): boolean {
    const token = ahead === 0 ? this.#current : this.peek(ahead);
    return token.text === symbol && token.type === "symbol";
  }

  take(symbol: string): boolean {
    const found = this.#current.text === symbol && this.#current.type === "symbol";
    if (found) this.index++;
    return found;
  }

  expect(symbol: string): void {
    if (!this.take(symbol)) this.unexpected(`\`${symbol}\``);
  }

  word(): Word {
    if (this.peek().type !== "name") this.unexpected("a name");
    const { text, start, end } = this.next();
    return { text, start, end };
  }

  /** Takes a `...` or `…` that stands for whatever was left out of a list. */
  takeElision(): boolean {
    const token = this.peek();
    const found = this.at("...") || (token.type === "error" && this.text[token.start] === "…");
    if (found) this.remarks.elisions.push(this.next());
    return found;
  }

  /** Items up to `closer`, with commas between them and maybe after. */
  list(closer: string, item: () => void): void {
    while (!this.take(closer)) {
      item();
      const afterElision = this.peek(-1).text === "..." || this.at("...");
      if (this.take(",") || this.at(closer)) continue;
      if (afterElision && this.peek().type !== "end") this.remarks.elisions.push(this.peek());
      else this.unexpected(`\`,\` or \`${closer}\``);
    }
  }

  deeper(): void {
    if (++this.depth > DEEPEST_NESTING)
      throw new SyntaxFault(`it nests deeper than the limit of ${DEEPEST_NESTING} levels`, this.peek(), true);
  }

  unexpected(wanted?: string): never {
    const token = this.peek();
    if (token.type === "error") this.fail(token.text);
    if (token.type === "indent") this.fail("this line is indented for no reason", this.peek(1));
    const atLineEnd = token.type === "newline" || token.type === "dedent" || token.type === "end";
    const shown = token.type === "string" ? "a string" : `\`${token.text.slice(0, 40)}\``;
    const found = atLineEnd ? "the end of the line" : shown;
    this.fail(wanted ? `expected ${wanted}, not ${found}` : `did not expect ${found}`, this.peek(atLineEnd ? -1 : 0));
  }

  fail(message: string, at: Extent = this.peek()): never {
    throw new SyntaxFault(message, at);
  }
}
