import { parsePython, type syntax } from "@internal/python-model";
import { type CodeBlock, headingsAbove, type Passage, type Span } from "@internal/rule-kit";
import { isPython } from "../../languages/python/snippet.ts";
import type { Stated } from "./stated.ts";

/** Parameters as a page prints them. */
export interface Printed {
  readonly parameters: readonly syntax.Parameter[];
  /** The text and place of a part of them. */
  readonly stated: (part: syntax.Extent) => Stated;
  /** It has `def`, an annotation or an arrow. Without them, it may as well be a call. */
  readonly isDeclaration: boolean;
}

export interface PrintedSignature extends Printed {
  /** With its class or module, if the page gives one. */
  readonly name: string;
  /** Without `def` it is no Python, and so cannot be a function of the reader's. */
  readonly hasDef: boolean;
  /** It stands where a call would as well, so only its real names and defaults show that it is none. */
  readonly mayBeCall?: boolean;
  readonly source: Passage | CodeBlock;
  readonly at: Span;
}

const LONGEST_SIGNATURE = 5000;
const MOST_SIGNATURES = 50;
const OPENING = /^((?:async )?def |class |async )?\.?([A-Za-z_][\w.]{0,200})\(/gm;
const TOKEN = /"[^"\n]*"|'[^'\n]*'|#.*|[()]/g;
/** What follows a signature that has no body: an arrow, `...`, a docstring, and then the margin. */
const NO_BODY =
  /^( ?(?:->|→)[^:\n]*)?:?(?:\s*(?:"""[^"]*"""|\.\.\.|pass\b|#.*(?=\n))){0,9}[ \t]*(?:$|\n(?:[ \t]*\n)*(?:$|\S))/;
/** Under `@app.route(…)` or `@events.listener` stands a function of the reader's. */
const REGISTERS = /(?:^|\n)@(?!abc\.|typing\.|functools\.)\w+\.(?!setter\b).*\n$/;
const LONGEST_DECORATOR = 200;
const HEAD = "def f(";
const PLAIN_TEXT = /^(?:|te?xt|plaintext)$/;
const REFERENCE = /\b(?:api|reference|functions|methods|classes)\b/i;
const SETS_OFF = /^(?::| [-–—] )/;

/** The signatures in a block of Python, or the one that a heading or an entry starts with. */
export function signaturesIn(source: Passage | CodeBlock): PrintedSignature[] {
  const { text } = source.content;
  if (!text.includes("(")) return [];
  if (source.kind === "block") {
    const isRead = isPython(source) || PLAIN_TEXT.test(source.language);
    const openings = isRead ? [...text.matchAll(OPENING)].slice(0, MOST_SIGNATURES) : [];
    return openings.flatMap((opening) => {
      if (REGISTERS.test(text.slice(Math.max(0, opening.index - LONGEST_DECORATOR), opening.index))) return [];
      const signature = read(source, text, opening);
      if (!signature || signature.isDeclaration) return signature ?? [];
      const isTitled = source.lead?.kind === "heading" && source.lead.content.text.includes(opening[2] ?? "");
      return isTitled && opening.index === 0 && openings.length === 1 ? { ...signature, mayBeCall: true } : [];
    });
  }
  const [span] = source.codeSpans;
  const own = span ? text.slice(0, span.start === 0 ? span.end : 0) : text;
  const [opening] = own.matchAll(OPENING);
  const signature = opening && read(source, own, opening);
  // Inline code at the start of a sentence is mostly a call.
  if (!signature) return [];
  if (signature.isDeclaration || source.kind === "heading") return [signature];
  // A table's first column names its entries. Any other cell may show how one is called.
  if (own === text) return [{ ...signature, mayBeCall: (source.cell?.column ?? 0) > 0 }];
  const isEntry = SETS_OFF.test(text.slice(own.length));
  return isEntry && headingsAbove(source.section).some((heading) => REFERENCE.test(heading.text))
    ? [{ ...signature, mayBeCall: true }]
    : [];
}

function read(source: Passage | CodeBlock, text: string, opening: RegExpExecArray): PrintedSignature | undefined {
  const { 0: head, 1: keyword = "", 2: name = "", index } = opening;
  const start = index + head.length;
  const rest = text.slice(start, start + LONGEST_SIGNATURE);
  const length = lengthInBrackets(rest);
  const tail = length === undefined ? null : NO_BODY.exec(rest.slice(length + 1));
  if (!tail) return undefined;
  const { body, faults } = parsePython(`${HEAD}${rest.slice(0, length)}): pass\n`);
  const [def] = body;
  if (def?.kind !== "def" || faults.length > 0) return undefined;
  const { parameters } = def;
  const isTyped = parameters.some(({ annotation }) => annotation) || tail[1] !== undefined;
  // What follows `class Oven(` is its bases, unless it has annotations.
  if (keyword === "class " && !isTyped && (source.kind === "block" || !parameters.some(({ initial }) => initial)))
    return undefined;
  const shift = start - HEAD.length;
  return {
    name,
    hasDef: keyword.includes("def"),
    source,
    at: source.content.span(start - 1 - name.length, start - 1),
    parameters,
    isDeclaration: isTyped || keyword !== "" || /(?:^|,)\s*[*/]\s*,/.test(rest.slice(0, length)),
    stated: (part) => ({
      text: text.slice(part.start + shift, part.end + shift),
      at: source.content.span(part.start + shift, part.end + shift),
      isCode: true,
    }),
  };
}

/** How long the text is up to the bracket that closes an open one. */
function lengthInBrackets(text: string): number | undefined {
  let depth = 1;
  for (const { 0: token, index } of text.matchAll(TOKEN)) {
    depth += token === "(" ? 1 : token === ")" ? -1 : 0;
    if (depth === 0) return index;
  }
  return undefined;
}
