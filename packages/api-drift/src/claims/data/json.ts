import { code, jsoncLibrary, limits, type Stretch, type Unknown, unknown } from "@internal/rule-kit";
import {
  type Diagnosis,
  type Fault,
  FRAGMENT,
  isFilledIn,
  lineAt,
  OTHER_TEXT,
  SKETCH,
  TEMPLATE,
  TOO_BIG,
} from "./fault.ts";

const STRING_OR_COMMENT = /"(?:[^"\\\n]|\\.)*"?|'[^'\n]*'|(?:\/\/|#).*|\/\*[\s\S]*?(?:\*\/|$)/g;
const TEMPLATE_MARK = /\{\{|\{%|\$|%[s(]/;
const ELISION = /\.\.|…/;
/** `<name>`, `a | b`, `key?:`, `f(x)`, `a => b`, a diff's line. */
const NOTATION = /[<>|?(*←→]|^[+-] /m;
const BARE_VALUE = /(?<![\w.])(?!(?:true|false|null|True|False|None)\b)[A-Za-z_]\w*\b(?![ \t]*:)/;
const PYTHON_CONSTANTS = new Map([
  ["True", "true"],
  ["False", "false"],
  ["None", "null"],
]);
const MOST_FAULTS = 10;

interface ParseError extends Stretch {
  readonly name: string;
}

export function isJson(text: string): boolean {
  try {
    JSON.parse(text);
    return true;
  } catch {
    return false;
  }
}

/** Comments and several values in a row are taken as meant. So is a trailing comma, with a comment or `isJsonc`. */
export function diagnoseJson(written: string, isJsonc: boolean): Diagnosis {
  let text = written.replace(STRING_OR_COMMENT, (part) => (/^["']/.test(part) ? part : part.replace(/./g, " ")));
  const bare = text.replace(STRING_OR_COMMENT, '""');
  const isElided = (written.match(STRING_OR_COMMENT) ?? []).some((part) => /^[/#]/.test(part) && ELISION.test(part));
  if (!/^\s*[{[]/.test(text)) return /^\s*"/.test(text) ? FRAGMENT : OTHER_TEXT;
  if (TEMPLATE_MARK.test(bare) || isFilledIn(text)) return TEMPLATE;
  if (isElided || ELISION.test(bare) || NOTATION.test(bare)) return SKETCH;

  const allowTrailingComma = isJsonc || text !== written;
  const faults: Fault[] = [];
  for (let from = 0; faults.length < MOST_FAULTS; ) {
    const error = firstError(text, from, allowTrailingComma);
    if (!error) return faults.length > 0 ? { faults } : unknown("it is JSON with comments, or JSON Lines");
    if (error.name === "TooDeep") return TOO_BIG;
    const next = error.name === "EndOfFileExpected" ? /^,?\s*(?=[{[]|$)/.exec(text.slice(error.start)) : null;
    if (next) {
      from = error.start + next[0].length;
      continue;
    }
    const fault = explain(text, error);
    if ("why" in fault) return faults.length > 0 ? unmended(faults) : fault;
    // A bare word stands for a value, unless it is the rest of a string whose quotes are wrong.
    if (fault.replacement === undefined && BARE_VALUE.test(bare) && !/quote|escape/.test(fault.message)) return SKETCH;
    faults.push(fault);
    if (fault.replacement === undefined) break;
    text = withoutFault(text, fault, error);
  }
  return BARE_VALUE.test(bare) && faults.every(({ replacement }) => replacement !== undefined)
    ? SKETCH
    : unmended(faults);
}

/** A fix is offered only where the block parses after it. */
const unmended = (faults: readonly Fault[]) => ({ faults: faults.map((one) => ({ ...one, replacement: undefined })) });

/** Mends a fault and keeps every offset. A missing comma takes the place of the line break before the next value. */
function withoutFault(text: string, { start, end, replacement = "" }: Fault, error: ParseError): string {
  if (replacement.length > end - start) return `${text.slice(0, error.start - 1)},${text.slice(error.start)}`;
  return text.slice(0, start) + replacement.padEnd(end - start) + text.slice(end);
}

function firstError(text: string, from: number, allowTrailingComma: boolean): ParseError | undefined {
  const { visit, printParseErrorCode } = jsoncLibrary();
  let first: ParseError | undefined;
  let depth = 0;
  function stop(name: string, offset: number, length: number): never {
    first = { name, start: from + offset, end: from + offset + length };
    throw first;
  }
  const enter = (offset: number) => void (++depth > limits.dataNesting && stop("TooDeep", offset, 1));
  const leave = () => void depth--;
  try {
    visit(
      text.slice(from),
      {
        onObjectBegin: enter,
        onArrayBegin: enter,
        onObjectEnd: leave,
        onArrayEnd: leave,
        onError: (error, offset, length) => stop(printParseErrorCode(error), offset, length),
      },
      { allowTrailingComma, allowEmptyContent: true },
    );
  } catch (thrown) {
    if (thrown !== first) throw thrown;
  }
  return first;
}

function explain(text: string, { name, start, end }: ParseError): Fault | Unknown {
  const token = text.slice(start, end);
  const before = text.slice(0, start).trimEnd();
  const last = { start: before.length - 1, end: before.length };
  const isIndented = /^\n*[ \t]/.test(text);
  if (token === "") {
    if (isIndented || !/[\]}]$/.test(before)) return FRAGMENT;
    return { ...last, message: `a ${code(name === "CloseBracketExpected" ? "]" : "}")} is missing by the end` };
  }
  if (name === "EndOfFileExpected") {
    if (isIndented) return FRAGMENT;
    if (!/^[\]},]$/.test(token)) return OTHER_TEXT;
    return {
      start,
      end,
      message: `the value has ended before this ${code(token)}: it has one closing bracket too many`,
    };
  }
  if (/^[\]}]$/.test(token) && before.endsWith(","))
    return { ...last, message: `no comma may stand before ${code(token)}`, replacement: "" };
  if (name === "CommaExpected") return missingComma(text, before, { start, end });
  if (name === "InvalidEscapeCharacter" || name === "InvalidUnicode")
    return { start, end, message: "the string has a backslash that starts no escape; write `\\\\`" };
  if (name === "UnexpectedEndOfString" || name === "InvalidCharacter") {
    const message = "the string has no closing quote on its line, or holds a tab";
    return { start, end, message, isLoose: !/[,{[]$/.test(token.trimEnd()) };
  }
  if (name === "InvalidSymbol") return strayWord(text, before, { start, end });
  if (name === "ColonExpected")
    return token === "," || token === "}" ? SKETCH : { start, end, message: "a `:` is missing before this" };
  return before.endsWith(":") ? SKETCH : { start, end, message: `${code(token)} cannot stand here` };
}

function missingComma(text: string, before: string, next: Stretch): Fault {
  const token = text.slice(next.start, next.end);
  if (/^[\]}:]$/.test(token)) return { ...next, message: `${code(token)} does not fit the bracket that is open` };
  if (!text.slice(before.length, next.start).includes("\n"))
    return { ...next, message: "a comma is missing before this" };
  const line = lineAt(text, before.length - 1);
  const value = /(?:"[^"]*"|[\w.+-]{1,40}|.)$/.exec(before.slice(Math.max(line.start, before.length - 200)))?.[0] ?? "";
  const at = { start: before.length - value.length, end: before.length };
  return { ...at, message: "a comma is missing after this", replacement: `${value},` };
}

function strayWord(text: string, before: string, at: Stretch): Fault | Unknown {
  const token = text.slice(at.start, at.end);
  const constant = PYTHON_CONSTANTS.get(token);
  if (constant)
    return { ...at, message: `${code(token)} is written ${code(constant)}`, replacement: constant, isLoose: true };
  if (/^['“”‘]/.test(token))
    return { ...at, message: "a string needs straight double quotes", isLoose: token.startsWith("'") };
  if (before.endsWith('"') && before.length === at.start && /^\w/.test(token))
    return { ...at, message: "a quote before this has ended the string; it is missing a partner or a backslash" };
  if (/^[ \t]*:/.test(text.slice(at.end, at.end + 20)) && /[{,]$/.test(before))
    return { ...at, message: "a key needs double quotes", isLoose: true };
  return /^[=;，：]/.test(token) ? { ...at, message: `${code(token)} cannot stand here` } : SKETCH;
}
