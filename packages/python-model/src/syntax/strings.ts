import type { Extent } from "./tree.ts";

export interface ScannedString {
  readonly end: number;
  readonly closed: boolean;
  /** The literal text, undecoded, and the extent of each `{field}` of an f-string, without its conversion or format. */
  readonly parts: readonly (string | Extent)[];
}

/** f-strings may nest, and CPython stops them at 150. */
const DEEPEST_FSTRING = 150;

/** The `f` or `rb` before a quote. */
export const prefixBefore = (text: string, quoteAt: number) =>
  /\b[rubft]{1,2}$/i.exec(text.slice(Math.max(0, quoteAt - 3), quoteAt))?.[0] ?? "";

/** Scans the string whose opening quote is at `quoteAt`. */
export function scanString(text: string, quoteAt: number, prefix: string, depth = 0): ScannedString {
  const mark = text.charAt(quoteAt);
  const quote = text.startsWith(mark.repeat(3), quoteAt) ? mark.repeat(3) : mark;
  const formatted = /[ft]/i.test(prefix) && depth < DEEPEST_FSTRING;
  const special = /[\\\n"'{]/g;
  const parts: (string | Extent)[] = [];
  let from = quoteAt + quote.length;
  special.lastIndex = from;
  while (special.test(text)) {
    const at = special.lastIndex - 1;
    const char = text[at];
    if (char === "\\") {
      const named = formatted && text.startsWith("N{", at + 1) && !/r/i.test(prefix);
      special.lastIndex += named ? 2 : text[at + 1] === "{" ? 0 : 1;
    } else if (char === "\n" && quote.length === 1) return { end: at, closed: false, parts };
    else if (text.startsWith(quote, at)) {
      parts.push(text.slice(from, at));
      return { end: at + quote.length, closed: true, parts };
    } else if (char === "{" && formatted) {
      if (text[at + 1] === "{") special.lastIndex++;
      else {
        const field = scanField(text, at + 1, depth);
        if (!field) break;
        parts.push(text.slice(from, at), field.expression);
        from = special.lastIndex = field.end;
      }
    }
  }
  return { end: text.length, closed: false, parts };
}

function scanField(text: string, start: number, depth: number): { expression: Extent; end: number } | undefined {
  let open = 0;
  let end: number | undefined;
  for (let at = start; at < text.length; at++) {
    const char = text.charAt(at);
    if (char === "}" && open === 0) return { expression: { start, end: end ?? at }, end: at + 1 };
    if (end !== undefined) open += char === "{" ? 1 : char === "}" ? -1 : 0;
    else if ("([{".includes(char)) open++;
    else if (")]}".includes(char)) open--;
    else if (char === '"' || char === "'") {
      at = scanString(text, at, prefixBefore(text, at), depth + 1).end - 1;
    } else if ("=!<>".includes(char) && text[at + 1] === "=") at++;
    else if (open === 0 && "=!:".includes(char)) end = at;
  }
  return undefined;
}

const ESCAPES = new Map(Object.entries({ "\n": "", n: "\n", t: "\t", r: "\r", "\\": "\\", "'": "'", '"': '"' }));

/** Decodes the escapes that names, flags and messages use. The rarer ones stay as written. */
export function decodeString(literal: string, prefix: string): string {
  if (!literal.includes("\\") || /r/i.test(prefix)) return literal;
  return literal.replace(/\\(u[\da-fA-F]{4}|x[\da-fA-F]{2}|[\s\S])/g, (written, letters: string) =>
    letters.length > 1 ? String.fromCharCode(Number.parseInt(letters.slice(1), 16)) : (ESCAPES.get(letters) ?? written),
  );
}
