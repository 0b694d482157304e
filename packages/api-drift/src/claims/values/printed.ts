import { parsePython, type syntax } from "@internal/python-model";
import type { CodeBlock, Passage } from "@internal/rule-kit";
import { isPython } from "../../languages/python/snippet.ts";
import type { Stated } from "./stated.ts";

/** A signature as a page prints it. */
export interface Printed {
  readonly parameters: readonly syntax.Parameter[];
  /** The text and place of a part of them. */
  readonly stated: (part: syntax.Extent) => Stated;
  /** It has `def`, an annotation or an arrow. Without them, it may as well be a call. */
  readonly isDeclaration: boolean;
  /** With its class or module, if the page gives one. */
  readonly name: string;
  /** Without `def` it is no Python, and so cannot be a function of the reader's. */
  readonly hasDef: boolean;
  readonly source: Passage | CodeBlock;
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

/** The signatures in a block, or the one that a passage starts with. Outside a heading, what may be a call is none. */
export function signaturesIn(source: Passage | CodeBlock): Printed[] {
  const { text } = source.content;
  const isBlock = source.kind === "block";
  if (!text.includes("(") || (isBlock && !isPython(source) && !PLAIN_TEXT.test(source.language))) return [];
  const [span] = isBlock ? [] : source.codeSpans;
  const own = span ? text.slice(0, span.start === 0 ? span.end : 0) : text;
  return [...own.matchAll(OPENING)]
    .slice(0, MOST_SIGNATURES)
    .filter(({ index }) => !REGISTERS.test(own.slice(Math.max(0, index - LONGEST_DECORATOR), index)))
    .flatMap((opening) => read(source, own, opening) ?? [])
    .filter(({ isDeclaration }) => isDeclaration || source.kind === "heading");
}

function read(source: Passage | CodeBlock, text: string, opening: RegExpExecArray): Printed | undefined {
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
