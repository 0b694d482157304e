import { code, standIn, tomlLibrary, type Unknown } from "@internal/rule-kit";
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

const TOML_LINE = /^(?:[\w".-]{1,200}\s*=|[[\]{}"])/;
const TEMPLATE_MARK = /\{\{|\{%|\$[{A-Za-z]|= *\{\w+\}/;
const ELISION = /\.\.\.|…/;
const BREAKS = /\n(?:#.*)?\n(?=[\w"[])/g;
const BARE_VALUE = /^([\w".-]{1,200}\s*=\s*)([^\s"'[{#][^#]*)/;
const TYPE_NAME = /^(?:str(?:ing)?|int(?:eger)?|float|number|bool(?:ean)?|list|array|dict|table|value|[A-Z_]+$)\b/;

export function diagnoseToml(text: string): Diagnosis {
  const skeleton = skeletonOf(text);
  if (isFilledIn(text) || TEMPLATE_MARK.test(skeleton)) return TEMPLATE;
  if (ELISION.test(skeleton)) return SKETCH;
  return isMostly(text, TOML_LINE) ? diagnosePieces(text, { breaks: BREAKS, diagnose }) : OTHER_TEXT;
}

function errorIn(text: string): { readonly reason: string; readonly offset: number } | undefined {
  const { parse, TomlError } = tomlLibrary();
  try {
    parse(text, { integersAsBigInt: "asNeeded" });
    return undefined;
  } catch (error) {
    if (!(error instanceof TomlError)) throw error;
    const lineStart = text.split("\n", error.line - 1).reduce((sum, { length }) => sum + length + 1, 0);
    return {
      reason: error.message.replace(/^Invalid TOML document: |\n.*/gs, ""),
      offset: lineStart + error.column - 1,
    };
  }
}

function diagnose(text: string): Fault | Unknown | undefined {
  const error = errorIn(text);
  if (!error) return undefined;
  const { reason, offset } = error;
  if (/nested/.test(reason)) return TOO_BIG;
  const line = lineAt(text, offset);
  const skeleton = skeletonOf(line.text).trimEnd();
  if (NOTATION.test(skeleton) || /^-|=$/.test(skeleton)) return SKETCH;
  if (/redefine/.test(reason)) return doubledKey(text, line);
  const [, key, value] = BARE_VALUE.exec(line.text) ?? [];
  if (key && value && !/^(?:true|false|[\d.]+)\s*,/.test(value))
    return bareValue(value.trimEnd(), line.start + key.length);
  if (/^[\w".-]+:\s/.test(line.text)) return { ...line, message: "a key takes `=` before its value, not `:`" };
  if (!TOML_LINE.test(skeleton)) return OTHER_TEXT;
  if (/^\s*["\]}{]/.test(skeletonOf(text)) && !/^\s*"" *=/.test(skeletonOf(text))) return FRAGMENT;
  if (/unfinished (?:array|table)/.test(reason) && text.trimEnd().endsWith(",")) return FRAGMENT;
  if (/expected comma/.test(reason) && offset === line.start)
    return { ...lineAt(text, offset - 1), message: "a comma or a closing bracket is missing after this line" };
  return { start: offset < line.end ? Math.max(offset, line.start) : line.start, end: line.end, message: code(reason) };
}

/** A page offers a choice by a comment at or between two definitions, or by another value right below the first. */
function doubledKey(text: string, { start, end, text: line }: ReturnType<typeof lineAt>): Fault | Unknown {
  const [key = ""] = line.split(/\s*=/);
  const earlier = text
    .slice(0, start)
    .split("\n")
    .map((each) => each.trim());
  const since = earlier.slice(
    Math.max(
      0,
      earlier.findLastIndex((each) => each.split(/\s*=/)[0] === key),
    ),
    -1,
  );
  if ([...since, line].some((each) => each.includes("#"))) return SEVERAL;
  if (since.length === 1 && since[0] !== line) return SEVERAL;
  // If more lines repeat, the block may run two examples together.
  const isLoose = errorIn(text.slice(0, start) + text.slice(end)) !== undefined;
  return { start, end: start + key.length, message: `${code(key)} is defined twice`, isLoose };
}

function bareValue(value: string, start: number): Fault | Unknown {
  const at = { start, end: start + value.length };
  if (/^(?:True|False)$/.test(value))
    return {
      ...at,
      message: `${code(value)} is written ${code(value.toLowerCase())}`,
      replacement: value.toLowerCase(),
    };
  if (/^(?:None|null|nil)$/.test(value)) return { ...at, message: `TOML has no ${code(value)}; leave the key out` };
  if (TYPE_NAME.test(value) || standIn(value, "path")) return SKETCH;
  return { ...at, message: `${code(value)} is no value; a string needs quotes`, isLoose: true };
}
