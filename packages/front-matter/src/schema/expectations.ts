import { code, foldName, listOf } from "@internal/rule-kit";
import type { Expectation, WrongValue } from "./schema.ts";

const TYPE_NAMES = new Map([
  ["array", "a list"],
  ["boolean", "true or false"],
  ["integer", "a whole number"],
  ["null", "empty"],
  ["object", "a mapping"],
]);

export const show = (value: unknown): string => code(typeof value === "string" ? value : JSON.stringify(value));

export function ofType(...types: string[]): Expectation {
  return { must: `be ${types.map((type) => TYPE_NAMES.get(type) ?? `a ${type}`).join(" or ")}`, types };
}

export function oneOf(choices: readonly unknown[]): Expectation {
  const names = choices.map(show);
  return { must: names.length === 1 ? `be ${names[0]}` : `be one of ${listOf(names)}`, choices };
}

const TRUTH = new Map([
  ...["true", "yes", "on"].map((word) => [word, true] as const),
  ...["false", "no", "off"].map((word) => [word, false] as const),
]);
const ONE_ITEM = /^[^\s,[\]-][^\s,[\]]*$/;

export const isOneItem = (value: unknown): value is string => typeof value === "string" && ONE_ITEM.test(value);

/** The one value that a rejected one can have meant: the same thing in another type or letter case. */
export function meantValue(value: unknown, source: string, { meant, types = [], choices = [] }: WrongValue): unknown {
  if (meant !== undefined) return meant;
  if (typeof value === "object") return undefined;
  const typed = typeof value === "string" ? value.trim() : source;
  const alike = choices.filter((choice) =>
    typeof choice === "string" ? foldName(choice) === foldName(typed) : JSON.stringify(choice) === typed,
  );
  if (alike.length === 1) return alike[0];
  if (typeof value !== "string") return types.includes("string") ? source : undefined;
  if (types.includes("boolean") && TRUTH.has(typed.toLowerCase())) return TRUTH.get(typed.toLowerCase());
  const number = Number(typed);
  const fits = types.includes("number")
    ? Number.isFinite(number)
    : types.includes("integer") && Number.isSafeInteger(number);
  if (fits && String(number) === typed) return number;
  return types.includes("array") && isOneItem(value) ? [value] : undefined;
}
