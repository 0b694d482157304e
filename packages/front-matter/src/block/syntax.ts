import { code, type Finding, limits, type Page, safe, textAt } from "@internal/rule-kit";
import { isData } from "./data.ts";
import type { Block } from "./find.ts";
import type { FrontMatter, Reading } from "./read.ts";
import { dataAfter } from "./write.ts";

const REPEATED_KEY = "DUPLICATE_KEY";
const NESTED_MAPPING = "BLOCK_AS_IMPLICIT_KEY";
/** Quotes would change what these mean, or take in a comment. */
const NOT_PLAIN_TEXT = /^["'[{&*!|>]|\s#/;

/** Why a block could not be read. */
export function syntaxFault(page: Page, block: Block, reading: Exclude<Reading, FrontMatter>): Finding {
  const { at } = reading;
  if (reading.kind !== "broken") {
    const tooLong = `Not checked: the front matter is longer than the limit of ${limits.frontMatterCharacters} characters`;
    if (reading.kind === "too long") return { at, message: tooLong, fault: "too long", notChecked: true };
    return { at, message: "front matter must be `key: value` lines", fault: "no mapping" };
  }
  const invalid = `the front matter is not valid ${block.format}`;
  const fault = `invalid ${block.format}`;
  const text = textAt(page, at).trimEnd();
  if (reading.code === REPEATED_KEY) {
    const [key = text] = text.split(":");
    return {
      at: { ...at, length: key.length },
      message: `${invalid}: ${code(key)} is given twice`,
      fault: "repeated key",
    };
  }
  if (reading.code !== NESTED_MAPPING) return { at, message: `${invalid}: ${code(reading.reason)}`, fault };
  const quoting = { ...at, length: text.length, text: JSON.stringify(text) };
  if (!/:(?:\s|$)/.test(text)) return { at, message: `${invalid}: the key below is indented under this value`, fault };
  const mends = !NOT_PLAIN_TEXT.test(text) && isData(dataAfter(page, block, quoting));
  return {
    at,
    message: `${invalid}: a value with a colon needs quotes`,
    fault,
    fix: mends ? safe(quoting) : undefined,
  };
}
