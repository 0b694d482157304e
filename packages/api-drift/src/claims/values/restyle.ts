import type { Constant } from "../../evidence/defaults/constants.ts";
import { unquoted } from "./compare.ts";
import { inPython } from "./literals.ts";
import { quantityIn } from "./quantities.ts";
import type { Stated } from "./stated.ts";

const TRUTHS = [
  ["false", "true"],
  ["no", "yes"],
  ["off", "on"],
  ["disabled", "enabled"],
];
/** What would end a code span, a cell or a tag's attribute, or hide what follows. */
const BREAKS_CODE = /[`|\\\p{Cc}\p{Cf}]/u;
/** Outside code, only these are sure to stay text. */
const STAYS_TEXT = /^(?:[\p{L}\p{N} "'“”.,:/+=%-]|(?<=[\p{L}\p{N}])_(?=[\p{L}\p{N}]))+$/u;
const LONGEST_FIX = 120;

/** The real value in the style of the stated one, or undefined where no one spelling is right. */
export function restyle(stated: Stated, real: Constant): string | undefined {
  const text = spell(stated, real);
  if (text === undefined || text.length > LONGEST_FIX || BREAKS_CODE.test(text)) return undefined;
  if (stated.isAttribute && /["']/.test(text) && unquoted(stated.text) === stated.text) return undefined;
  return stated.isCode || STAYS_TEXT.test(text) ? text : undefined;
}

function spell({ text }: Stated, { value, member, spelling }: Constant): string | undefined {
  const inner = unquoted(text);
  const requote = (word: string) => (inner === text ? word : `${text[0]}${word}${text.at(-1)}`);
  if (member !== undefined && inner === text && /^[\w.]+\.\w+$/.test(text)) return text.replace(/\w+$/, member);
  if (member !== undefined && /^[A-Z][A-Z\d_]*$/.test(inner)) return requote(member);
  if (/^(?:None|null)$/.test(text))
    return text === "None" || typeof value === "string" ? (spelling ?? inPython(value)) : String(value);
  if (typeof value === "object") return inPython(value, text.includes("'") ? "'" : '"');
  const pair = TRUTHS.find((words) => words.includes(inner.toLowerCase()));
  if (pair && /^(?:true|false|0|1)$/i.test(String(value))) {
    return requote(inCaseOf(inner, pair[/^(?:true|1)$/i.test(String(value)) ? 1 : 0] ?? ""));
  }
  if (typeof value === "boolean") return requote(value ? "1" : "0");
  const quantity = quantityIn(inner);
  if (!quantity || Number.isNaN(Number(value)))
    return /["'“”]/.test(String(value)) ? undefined : requote(String(value));
  // The source does not say in which unit it counts.
  return quantity.unit ? undefined : requote(spellNumber(Number(value), inner, spelling ?? String(value)));
}

function inCaseOf(model: string, word: string): string {
  if (model === model.toUpperCase()) return word.toUpperCase();
  return /^[A-Z]/.test(model) ? word.charAt(0).toUpperCase() + word.slice(1) : word;
}

function spellNumber(value: number, model: string, source: string): string {
  if (/\d,\d/.test(model) && Number.isInteger(value)) return value.toLocaleString("en-US");
  if (/\de-?\d/i.test(model) && value !== 0) return value.toExponential().replace("e+", "e");
  if (Number.isInteger(value)) return /\d\.\d/.test(model) && source.includes(".") ? value.toFixed(1) : String(value);
  return String(value).includes("e") ? source : String(value);
}
