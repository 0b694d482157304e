import type { MappedText, Stretch } from "@internal/rule-kit";
import { hasPlaceholder, type Word } from "./command.ts";
import { type Dialect, POSIX } from "./dialects.ts";
import { windowsWord } from "./windows.ts";

export type Token =
  | { readonly kind: "word"; readonly word: Word }
  | { readonly kind: "operator" | "redirection"; readonly text: string }
  /** A line that is blank, or holds only this comment. */
  | { readonly kind: "pause"; readonly text: string }
  /** The inside of a `$(…)`. */
  | { readonly kind: "substitution"; readonly inside: Stretch; readonly dialect: Dialect };

const REDIRECTION = /&>>?|\d?(?:<<[<-]?|>>|[<>]&?)/y;
/** `<name>` and `<your name>`, which a shell would read as redirections. `<in >out` is left to be those. */
const ANGLE_PLACEHOLDER = /<[^\s<>(&](?:[^<>\n]{0,80}[^\s<>])?>/y;
const BRACE_PLACEHOLDER = /\$?\{\{[^{}\n]{0,80}\}\}|\$\{[^{}\n]{0,200}\}|\{[^\s{}][^{}\n]{0,80}\}/y;
const CONTINUING_OPERATORS = new Set(["&&", "||", "|"]);
const METAVARIABLE = /^[A-Z][A-Z_-]*$|^(?:options?|args|flags)$/;

/** Reads shell as docs write it, one logical line at a time. It never fails: what it cannot read becomes words. */
export class Tokenizer {
  readonly #content: MappedText;
  readonly #text: string;
  readonly #base: number;
  readonly #dialect: Dialect;
  #at = 0;
  #tokens: Token[] = [];
  #usageDepth = 0;
  #isUnclosed = false;

  constructor(content: MappedText, { start, end }: Stretch, dialect = POSIX) {
    this.#dialect = dialect;
    this.#content = content;
    this.#text = content.text.slice(start, end);
    this.#base = start;
  }

  get done(): boolean {
    return this.#at >= this.#text.length;
  }

  /** Moves past what a sticky pattern matches here, and returns it. */
  take(pattern: RegExp): string | undefined {
    const found = this.#peek(pattern);
    this.#at += found?.length ?? 0;
    return found;
  }

  skipLine(): string {
    const start = this.#at;
    this.#at = this.#text.indexOf("\n", start) + 1 || this.#text.length;
    return this.#text.slice(start, this.#at);
  }

  /** One line with its continuations. The here-documents that it opens are passed over. */
  readLine(): Token[] {
    this.#tokens = [];
    this.#usageDepth = 0;
    while (!this.done) {
      const remark = (this.#dialect.remark && this.take(this.#dialect.remark)) ?? "";
      const char = this.#text.charAt(this.#at);
      if (char === "\n" || char === "#" || char === "") {
        const text = remark + this.skipLine();
        const last = this.#tokens.at(-1);
        if (!last) return [{ kind: "pause", text }];
        if (last?.kind !== "operator" || !CONTINUING_OPERATORS.has(last.text)) break;
      } else if (/\s/.test(char)) this.#at++;
      else if (!this.take(this.#dialect.continuation)) this.#readToken();
    }
    this.#skipHereDocuments();
    return this.#tokens;
  }

  #peek(pattern: RegExp): string | undefined {
    pattern.lastIndex = this.#at;
    return pattern.exec(this.#text)?.[0];
  }

  #readToken(): void {
    if (this.take(/\[(?![\s[])/y)) {
      this.#usageDepth++;
      return;
    }
    if (this.#usageDepth > 0 && this.take(/\](?:\.\.\.)?/y)) {
      this.#usageDepth--;
      return;
    }
    if (this.#usageDepth > 0 && this.take(/[|()]/y)) return;
    const redirection = this.#peek(ANGLE_PLACEHOLDER) ? undefined : this.take(REDIRECTION);
    const operator = redirection ?? this.take(this.#dialect.operator);
    if (operator) this.#tokens.push({ kind: redirection ? "redirection" : "operator", text: operator });
    else this.#readWord();
  }

  #readWord(): void {
    const start = this.#at;
    let value = (this.#dialect.hereString && this.take(this.#dialect.hereString)) ?? "";
    let brackets = 0;
    this.#isUnclosed = false;
    while (!this.done) {
      const char = this.#text.charAt(this.#at);
      if (char === "]" && brackets === 0 && this.#usageDepth > 0) break;
      const piece = this.#readPiece(char);
      if (piece === undefined) break;
      if (char === "[") brackets++;
      else if (char === "]" && brackets > 0) brackets--;
      value += piece;
    }
    const raw = this.#text.slice(start, this.#at);
    const span = this.#content.span(this.#base + start, this.#base + this.#at);
    const optional = this.#usageDepth > 0;
    const placeholder = hasPlaceholder(value) || (optional && METAVARIABLE.test(value));
    const word = { value, raw, span, placeholder, optional, isUnclosed: this.#isUnclosed };
    this.#tokens.push({ kind: "word", word: this.#dialect === POSIX ? word : windowsWord(word) });
  }

  /** The value of the next run of a word, or undefined at the word's end. */
  #readPiece(char: string): string | undefined {
    if (this.#dialect.quotes.includes(char)) return this.#readQuoted(char);
    if (char === this.#dialect.escape)
      return this.#peek(this.#dialect.continuation) ? undefined : this.take(/..?/y)?.slice(1);
    if (this.#text.startsWith("$(", this.#at)) return this.#readSubstitution();
    return (
      this.take(this.#dialect.plain) ??
      this.take(ANGLE_PLACEHOLDER) ??
      this.take(BRACE_PLACEHOLDER) ??
      this.take(/[${[\]]/y)
    );
  }

  #readQuoted(quote: string): string {
    const start = ++this.#at;
    // A quote that nothing closes may be an apostrophe, and is kept as text.
    if (!this.#text.includes(quote, start)) {
      this.#isUnclosed ||= quote !== "`";
      return quote;
    }
    const escapeMark = quote === "'" || this.#dialect.name === "cmd" ? undefined : this.#dialect.escape;
    while (!this.done && this.#text[this.#at] !== quote) {
      if (quote === '"' && this.#text.startsWith("$(", this.#at)) this.#readSubstitution();
      else this.#at += this.#text[this.#at] === escapeMark ? 2 : 1;
    }
    const inside = this.#text.slice(start, this.#at);
    this.#isUnclosed ||= this.done && quote !== "`";
    this.#at = Math.min(this.#at + 1, this.#text.length);
    if (quote === "`") return `\`${inside}\``;
    if (escapeMark === "`") return inside.replace(/`(.)/gs, "$1");
    return escapeMark ? inside.replace(/\\(["\\$`])|\\\n/g, "$1") : inside;
  }

  #readSubstitution(): string {
    const start = this.#at;
    this.#at += 2;
    for (let depth = 1; !this.done && depth > 0; this.#at++) {
      if (this.#text[this.#at] === "(") depth++;
      else if (this.#text[this.#at] === ")") depth--;
    }
    const text = this.#text.slice(start, this.#at);
    if (text.endsWith(")") && !text.startsWith("$((")) {
      const inside = { start: this.#base + start + 2, end: this.#base + this.#at - 1 };
      this.#tokens.push({ kind: "substitution", inside, dialect: this.#dialect });
    }
    return text;
  }

  #skipHereDocuments(): void {
    for (const [index, token] of this.#tokens.entries()) {
      const delimiter = this.#tokens[index + 1];
      if (token.kind !== "redirection" || !/<<-?$/.test(token.text) || token.text.endsWith("<<<")) continue;
      if (delimiter?.kind !== "word") continue;
      while (!this.done && this.skipLine().trim() !== delimiter.word.value);
    }
  }
}
