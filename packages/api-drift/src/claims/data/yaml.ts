import { code, parseYaml, type Unknown, unknown } from "@internal/rule-kit";
import {
  type Diagnosis,
  type Fault,
  FRAGMENT,
  isFilledIn,
  lineAt,
  OTHER_TEXT,
  SEVERAL,
  SKETCH,
  TEMPLATE,
  TOO_BIG,
} from "./fault.ts";
import { diagnosePieces, isMostly, NOTATION, skeletonOf } from "./pieces.ts";

const YAML_LINE = /^(?:-(?:\s|$)|[\w"./$<-][^\s:]{0,200}:|[\]}],?$)/;
/** Not `${{ a }}`, which is plain text to YAML. */
const TEMPLATE_MARK = /(?<!\$)\{\{|\{%|<%/;
const ELIDED_LINE = /^[ \t]*(?:- )?[([]?(?:\.\.\.|…|\.\.[ \t]*$)/m;
/** `title: [Service Name] API` */
const BRACKETED_NAME = /\[[\w /-]{1,60}\] ?[\w:/-]/;
/** A directive of a Markdown page, whose options are YAML. */
const DIRECTIVE = /^:::/m;
const BREAKS = /\n(?=---)|\n(?:#.*)?\n(?=[^\s#])/g;
const FRONT_MATTER = /^\s*---\n[\s\S]*?\n(?=---\n)/;
const MISALIGNED = "the line does not line up with the keys or items before it";
const LOOSE = unknown("PyYAML accepts it");

export function diagnoseYaml(written: string): Diagnosis {
  if (isFilledIn(written) || TEMPLATE_MARK.test(skeletonOf(written))) return TEMPLATE;
  if (ELIDED_LINE.test(written)) return SKETCH;
  if (DIRECTIVE.test(written)) return OTHER_TEXT;
  // What follows front matter is Markdown.
  const text = FRONT_MATTER.exec(written)?.[0] ?? written;
  return isMostly(text, YAML_LINE) ? diagnosePieces(text, { breaks: BREAKS, diagnose }) : OTHER_TEXT;
}

const count = (text: string, marks: RegExp) => text.match(marks)?.length ?? 0;

function diagnose(text: string): Fault | Unknown | undefined {
  const parsed = parseYaml(text, { uniqueKeys: false });
  if (!("fault" in parsed)) return undefined;
  const { fault, offset, code: kind } = parsed;
  if (!kind) return /limit/.test(fault) ? TOO_BIG : FRAGMENT;
  const line = lineAt(text, offset);
  if (kind === "MULTIPLE_DOCS") return { ...line, message: "a second document starts here" };
  const next = lineAt(text, line.end + Math.max(0, text.slice(line.end).search(/\S/)));
  const skeleton = skeletonOf(text);
  // A template's own quotes may stand inside a string.
  if (TEMPLATE_MARK.test(line.text)) return TEMPLATE;
  if (NOTATION.test(skeletonOf(line.text)) || BRACKETED_NAME.test(line.text)) return SKETCH;
  if (isPiece(skeleton)) return FRAGMENT;
  if (/^Comments must be/.test(fault)) return LOOSE;
  if (kind === "TAB_AS_INDENT")
    return { ...lineAt(text, offset + text.slice(offset).search(/\S/)), message: "the line is indented with a tab" };
  if (/^Missing closing/.test(fault)) {
    // The parser stops at the end of the string, which may be many lines on.
    const quote = fault.includes('"') ? '"' : "'";
    const opening = lineAt(text, text.lastIndexOf(quote, offset - 1));
    if (count(text.slice(opening.start), new RegExp(`(?<!\\\\)${quote}`, "g")) % 2 === 0) return LOOSE;
    return { ...opening, message: "a quote is never closed" };
  }
  if (/^Flow (?:map|sequence)/.test(fault)) {
    if (count(skeleton, /[[{]/g) === count(skeleton, /[\]}]/g)) return LOOSE;
    return {
      ...lineAt(text, Math.max(text.lastIndexOf("[", offset), text.lastIndexOf("{", offset))),
      message: "a bracket is never closed",
    };
  }
  const cramped = /^[\w.-]+:(?=[^\s:/])/.exec(line.text)?.[0];
  if (cramped && /^Implicit (?:map )?keys/.test(fault)) {
    const at = { start: line.start, end: line.start + cramped.length };
    return { ...at, message: "a space is missing after the colon", replacement: `${cramped} ` };
  }
  if (!YAML_LINE.test(line.text) && /^Implicit (?:map )?keys/.test(fault)) return strayLine(text, line);
  if (kind === "BLOCK_AS_IMPLICIT_KEY") {
    if (offset <= line.start) return { ...line, message: MISALIGNED };
    const value = skeletonOf(text.slice(offset, line.end)).trimEnd();
    if (!/:(?:\s|$)/.test(value)) {
      if (!YAML_LINE.test(next.text)) return strayLine(text, next);
      return { ...next, message: "this key is indented under a line that already has a value" };
    }
    // A sentence can be quoted as it is. In `a: b: c`, a line break may be what is missing.
    const isPlain = /^[^"'[{&*!|>][^#]*[^:#]$/.test(text.slice(offset, line.end)) && /\s\S+\s/.test(value);
    const replacement = isPlain ? JSON.stringify(text.slice(offset, line.end)) : undefined;
    return { start: offset, end: line.end, message: "a value with `: ` in it needs quotes", replacement };
  }
  if (
    /^(?:All (?:mapping|sequence) items|A block sequence may not|Sequence item without|Implicit keys need)/.test(fault)
  ) {
    const item = line.start < offset && !text.slice(offset, line.end).trim() ? next : line;
    return { ...item, message: MISALIGNED };
  }
  if (kind === "UNEXPECTED_TOKEN" && offset === line.start)
    return YAML_LINE.test(line.text) ? { ...line, message: MISALIGNED } : strayLine(text, line);
  if (/^Unexpected scalar/.test(fault))
    return { start: offset, end: line.end, message: "the value has ended before this; put quotes around all of it" };
  if (kind === "BAD_SCALAR_START")
    return {
      start: offset,
      end: line.end,
      message: `a value that starts with ${code(text.charAt(offset))} needs quotes`,
    };
  const isAhead = offset >= line.end;
  if (isAhead && NOTATION.test(skeletonOf(next.text))) return SKETCH;
  return { ...(isAhead ? next : { start: Math.max(offset, line.start), end: line.end }), message: code(fault) };
}

/** The first line is indented further than a later one, as in a cut from the middle of a file. */
function isPiece(skeleton: string): boolean {
  const indents = skeleton.split("\n").map((line) => line.search(/\S/));
  const [first = 0, ...rest] = indents.filter((indent) => indent >= 0);
  return rest.some((indent) => indent < first);
}

/** At the margin, words with no colon are a remark, a command or a file's name. */
function strayLine(text: string, line: ReturnType<typeof lineAt>): Fault | Unknown {
  if (/^[\w.-]+ ?=/.test(line.text)) return { ...line, message: "a key takes `: ` before its value, not `=`" };
  if (/^or\b/i.test(line.text)) return SEVERAL;
  const isIndented = /[ \t]/.test(text.charAt(line.start - 1));
  return isIndented && !NOTATION.test(line.text) ? { ...line, message: "the line is no `key: value`" } : OTHER_TEXT;
}
