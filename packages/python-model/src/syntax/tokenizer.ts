import { endOfBlock, indentAt } from "./skip.ts";
import { scanString } from "./strings.ts";
import type { Extent } from "./tree.ts";

export interface Token extends Extent {
  /** A keyword, an operator and a bracket are all `symbol`s. */
  readonly type: "name" | "number" | "string" | "symbol" | "newline" | "indent" | "dedent" | "body" | "error" | "end";
  /** A string's prefix; an error's message. */
  readonly text: string;
  readonly parts?: readonly (string | Extent)[];
}

const KEYWORDS = new Set(
  "False None True and as assert async await break class continue def del elif else except finally for from global if import in is lambda nonlocal not or pass raise return try while with yield".split(
    " ",
  ),
);
const NAME = /[\p{ID_Start}_]\p{ID_Continue}*/uy;
const NUMBER =
  /0[xX][\da-fA-F_]+|0[bB][01_]+|0[oO][0-7_]+|(?:\d[\d_]*\.?[\d_]*|\.\d[\d_]*)(?:[eE][+-]?\d[\d_]*)?[jJ]?/y;
const OPERATOR = /\.\.\.|->|(?:\*\*|\/\/|<<|>>|[-+*/%&|^@<>=:])=?|!=|[~.,;]/y;
const STRING_PREFIX = /^(?:[rubft]|r[bft]|[bft]r)$/i;
const CLOSER_OF = new Map(Object.entries({ "(": ")", "[": "]", "{": "}" }));

const isAsciiLetter = (code: number) => (code >= 97 && code <= 122) || (code >= 65 && code <= 90) || code === 95;
const isDigit = (code: number) => code >= 48 && code <= 57;

export interface Tokenizing {
  readonly within?: Extent;
  /** In a field of an f-string, lines mean nothing. */
  readonly isField?: boolean;
  /** Makes each function's body one `body` token. */
  readonly skipsBodies?: boolean;
}

/** Never throws: what is no token becomes an `error` token. */
export function tokenize(text: string, { within, isField, skipsBodies }: Tokenizing = {}): Token[] {
  const tokens: Token[] = [];
  const indents = [0];
  const open: Token[] = [];
  const limit = within?.end ?? text.length;
  let at = within?.start ?? 0;
  let firstOfLine = 0;
  let atLineStart = !isField;

  function push(type: Token["type"], value: string, end: number, parts?: Token["parts"]): Token {
    const token = { type, text: value, start: at, end, parts };
    tokens.push(token);
    at = end;
    return token;
  }

  function matchEnd(pattern: RegExp): number {
    pattern.lastIndex = at;
    return pattern.test(text) ? pattern.lastIndex : 0;
  }

  function indent(): void {
    const { width, end } = indentAt(text, at);
    at = end;
    if (at >= limit || text[at] === "\n" || text[at] === "#") return;
    atLineStart = false;
    if (width > (indents.at(-1) ?? 0)) {
      indents.push(width);
      push("indent", "", at);
    }
    for (; width < (indents.at(-1) ?? 0); indents.pop()) push("dedent", "", at);
    if (width > (indents.at(-1) ?? 0)) push("error", "this line's indentation matches no line above it", at);
    firstOfLine = tokens.length;
  }

  function endLine(): void {
    const opensFunction =
      skipsBodies && tokens.at(-1)?.text === ":" && [0, 1].some((ahead) => tokens[firstOfLine + ahead]?.text === "def");
    push("newline", "", at + 1);
    const end = opensFunction ? endOfBlock(text, at, indents.at(-1) ?? 0) : undefined;
    if (end !== undefined) push("body", "", end);
    atLineStart = true;
  }

  function string(prefix: string): void {
    const { end, closed, parts } = scanString(text, at + prefix.length, prefix);
    if (closed) push("string", prefix, end, parts);
    else push("error", "this string is never closed", end);
  }

  function word(): void {
    let end = at;
    while (isAsciiLetter(text.charCodeAt(end)) || isDigit(text.charCodeAt(end))) end++;
    if (text.charCodeAt(end) > 127) end = matchEnd(NAME);
    const name = end ? text.slice(at, end) : String.fromCodePoint(text.codePointAt(at) ?? 0);
    if (!end) push("error", `${describeCharacter(name)} cannot stand outside a string`, at + name.length);
    else if ((text[end] === '"' || text[end] === "'") && STRING_PREFIX.test(name)) string(name);
    else push(KEYWORDS.has(name) ? "symbol" : "name", name, end);
  }

  function punctuation(char: string): void {
    if (CLOSER_OF.has(char)) open.push(push("symbol", char, at + 1));
    else if (char === ")" || char === "]" || char === "}") {
      const opener = open.pop()?.text;
      if (opener && CLOSER_OF.get(opener) === char) push("symbol", char, at + 1);
      else push("error", opener ? `\`${char}\` does not match \`${opener}\`` : `\`${char}\` closes nothing`, at + 1);
    } else {
      const end = matchEnd(OPERATOR);
      if (end) push("symbol", text.slice(at, Math.min(end, limit)), Math.min(end, limit));
      else push("error", `${describeCharacter(char)} cannot stand outside a string`, at + 1);
    }
  }

  while (at < limit) {
    if (atLineStart) indent();
    if (at >= limit) break;
    const code = text.charCodeAt(at);
    const char = text.charAt(at);
    if (char === " " || char === "\t" || char === "\f") at++;
    else if (isAsciiLetter(code) || code > 127) word();
    else if (char === "\n") {
      if (atLineStart || open.length > 0 || isField) at++;
      else endLine();
    } else if (char === "#") at = text.includes("\n", at) ? text.indexOf("\n", at) : limit;
    else if (char === '"' || char === "'") string("");
    else if (isDigit(code) || (char === "." && isDigit(text.charCodeAt(at + 1)))) {
      push("number", text.slice(at, matchEnd(NUMBER)), NUMBER.lastIndex);
    } else if (char === "\\" && text[at + 1] === "\n") at += 2;
    else punctuation(char);
  }

  const [unclosed] = open;
  if (unclosed)
    tokens[tokens.indexOf(unclosed)] = { ...unclosed, type: "error", text: `\`${unclosed.text}\` is never closed` };
  if (!atLineStart && !isField) push("newline", "", at);
  for (; indents.length > 1; indents.pop()) push("dedent", "", at);
  push("end", "", at);
  return tokens;
}

function describeCharacter(char: string): string {
  const point = `U+${(char.codePointAt(0) ?? 0).toString(16).toUpperCase().padStart(4, "0")}`;
  return /[\p{C}\p{Z}`]/u.test(char) ? `the character ${point}` : `\`${char}\``;
}
