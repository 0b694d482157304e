import { parseExpression } from "@internal/python-model";
import type { Constant, Data } from "../../evidence/defaults/constants.ts";
import { dataIn } from "./literals.ts";
import { quantityIn } from "./quantities.ts";
import type { Stated } from "./stated.ts";

/** `unclear` is for a text that may describe the value, or name it in a way of its own. */
type Comparison = "same" | "different" | "unclear";

const TRUE = /^(?:true|yes|on|enabled|1)$/i;
const FALSE = /^(?:false|no|off|disabled|0)$/i;
const NOTHING = /^(?:none|null|nil)$/i;
/** Words that tell of a value without being one. */
const DESCRIBES =
  /^(?:auto\w*(?:-[a-z]+)?|all|any|empty|blank|unset|required|optional|random\w*|varies|various|computed|derived|dynamic|generated|inferred|inherited|detected|same|see|unlimited|infinite|inf|n\/?a|tbd|cwd|current|system|default|built-?in|latest|std(?:in|out|err)|te?mp\w*|public|private|[-–—?*]+)$/i;
const LOOPBACK = /^(?:localhost|127\.0\.0\.1)$/;
const COMPOUND = /^[a-z]+-[a-z]+$/i;
const TEMPLATE = /[<>{}$…*]|\.\.\.|^~/;
const NAMES_CONSTANT = /^(?:\w+\.)*_*[A-Z][A-Z\d]*(?:_[A-Z\d]+)+$/;
const ENUM_MEMBER = /^(?:\w+\.)*[A-Z]\w*\.(\w+)$/;

export const unquoted = (text: string): string => /^(?:"(.*)"|'(.*)'|“(.*)”)$/.exec(text)?.slice(1).join("") ?? text;

const truthIn = (text: string) => (TRUE.test(text) ? true : FALSE.test(text) ? false : undefined);
const sameIf = (isSame: boolean): Comparison => (isSame ? "same" : "different");

/** Compares what a page states with a real value, by value and not by spelling. */
export function compare(stated: Pick<Stated, "text" | "isCode">, { value, member, names = [] }: Constant): Comparison {
  const written = stated.text.trim();
  const text = unquoted(written);
  const isQuoted = text !== written;
  if (names.includes(text.split(".").at(-1) ?? "")) return "same";
  if (member !== undefined) {
    const statedMember = isQuoted ? undefined : ENUM_MEMBER.exec(text)?.[1];
    if ((statedMember ?? text).toLowerCase() === member.toLowerCase()) return "same";
    if (statedMember) return "different";
  }
  if (value === text || (LOOPBACK.test(text) && LOOPBACK.test(String(value)))) return "same";
  if (value === null) return NOTHING.test(text) ? "same" : "unclear";
  if (!isQuoted && NOTHING.test(text)) return compareNothing(stated, value);
  if (typeof value === "object") return compareCollection(written, value);
  if (TEMPLATE.test(text) || (!isQuoted && (NAMES_CONSTANT.test(text) || ENUM_MEMBER.test(text)))) return "unclear";
  if (typeof value === "boolean") return truthIn(text) === undefined ? "unclear" : sameIf(truthIn(text) === value);
  // An environment variable is always a string, whatever it stands for.
  const [truth, realTruth] = [truthIn(text), truthIn(String(value))];
  if (truth !== undefined && realTruth !== undefined) return sameIf(truth === realTruth);
  const number =
    typeof value === "number" ? value : /^-?\d+(?:\.\d+)?(?:e-?\d+)?$/.test(value) ? Number(value) : undefined;
  return number === undefined ? compareText(text, String(value), isQuoted, stated.isCode) : compareNumber(text, number);
}

/** In plain words, "none" also tells of an empty list, of zero, or of a switch that is off. */
function compareNothing({ text, isCode }: Pick<Stated, "text" | "isCode">, value: Data): Comparison {
  if (typeof value === "string" && NOTHING.test(value)) return "same";
  const isEmpty = !value || value === -1 || (typeof value === "object" && !(Array.isArray(value) && value.length > 0));
  return isEmpty && !(isCode && text !== "none") ? "unclear" : "different";
}

function compareCollection(text: string, value: Data): Comparison {
  const stated = /^[[({]/.test(text) && !text.includes("...") ? dataIn(parseExpression(text)) : undefined;
  if (stated === undefined || typeof stated !== "object") return "unclear";
  const spell = (data: Data) => JSON.stringify(Array.isArray(data) ? data.map(String).toSorted() : []);
  return sameIf(spell(stated) === spell(value));
}

function compareNumber(text: string, value: number): Comparison {
  const quantity = quantityIn(text);
  if (!quantity) return "unclear";
  // A third is rightly stated as 0.33.
  const isEndless = String(value).length > 12 && !Number.isInteger(value);
  const tolerance = isEndless ? 0.02 : 1e-9;
  if (quantity.readings.some((reading) => Math.abs(reading - value) <= Math.abs(value) * tolerance)) return "same";
  // Below zero, a number mostly stands for "work it out".
  return value === -1 && quantity.readings.every((reading) => reading > 0) ? "unclear" : "different";
}

const plainPath = (text: string) => text.toLowerCase().replace(/^\.\/|\/$/g, "");

function compareText(text: string, value: string, isQuoted: boolean, isCode: boolean): Comparison {
  const [stated, real] = [plainPath(text), plainPath(value)];
  if (stated === real || JSON.stringify(value).slice(1, -1) === text) return "same";
  // An empty string and `auto` are filled in later, and a page may leave out a scheme, a folder or a model's maker.
  if (
    real === "" ||
    real === "auto" ||
    TEMPLATE.test(real) ||
    real.endsWith(`/${stated}`) ||
    stated.endsWith(`/${real}`)
  )
    return "unclear";
  if (isQuoted) return "different";
  if (/[\s()[\]]/.test(text) || DESCRIBES.test(text)) return "unclear";
  const fold = (word: string) => word.replace(/[^a-z\d]/g, "");
  if (isCode) return "different";
  // Without quotes or backticks, a word may be the value's everyday name: "English" for `en`.
  const isWord = (word: string) => /^[a-z]+$/i.test(word);
  const isAkin = fold(real).includes(fold(stated)) || fold(stated).includes(fold(real));
  // Two joined words, such as "provider-specific", describe a value unless the real one is written that way too.
  if (COMPOUND.test(text) && (!COMPOUND.test(value) || /^[A-Z]/.test(text) !== /^[A-Z]/.test(value))) return "unclear";
  return isAkin || (isWord(text) && (!isWord(value) || /^[A-Z]/.test(text) !== /^[A-Z]/.test(value)))
    ? "unclear"
    : "different";
}
