import { nearest, type Place, type Span, standIn } from "@internal/rule-kit";
import {
  anything,
  doubtOf,
  type Schema,
  type Section,
  sectionsOf,
  slotsOf,
  under,
} from "../../evidence/configs/schema.ts";
import type { Scalar } from "../../languages/data/index.ts";
import type { Stated, StatedKey } from "./stated.ts";

interface Located {
  /** The keys from the top down to this one. */
  readonly path: readonly string[];
  readonly at: Span;
}

export type Fault = Located & { readonly place: Place } & (
    | { readonly kind: "key" /** Empty under a key that holds a plain value. */; readonly holders: readonly Section[] }
    | { readonly kind: "value"; readonly value: string; readonly choices: readonly Scalar[] }
  );

export interface Comparison {
  readonly known: Located[];
  readonly unknown: (Located & { readonly why: string })[];
  readonly faults: Fault[];
}

/** How a piece of config stands to a schema. What is under a wrong key is not looked at. */
export function compare(stated: Stated, schema: Schema): Comparison {
  const result: Comparison = { known: [], unknown: [], faults: [] };

  /** `above` holds the sections around this place, and `place` is where its key is declared. */
  function walk(given: Stated, forms: Schema, path: readonly string[], above: readonly Section[], place?: Place): void {
    // A validator may name a key whole, or by a prefix that it takes off.
    const isRewritten = (text: string, sections = above) =>
      sections.some(({ rewritten }) => rewritten?.has(text) || rewritten?.has(/^[^_]+_/.exec(text)?.[0] ?? text));
    if (given.scalar && place && !isRewritten(String(given.scalar.value))) {
      const choices = refusing(given.scalar.value, forms);
      const { value, at } = given.scalar;
      if (choices) result.faults.push({ kind: "value", path, at, place, value: String(value), choices });
    }
    for (const item of given.items ?? []) walk(item, itemsOf(forms), path, above, place);
    const narrowed = given.keys ? narrow(forms, given.keys) : [];
    const holders = sectionsOf(narrowed);
    const around = [...above, ...holders];
    for (const { name, at, value } of given.keys ?? []) {
      const located = { path: [...path, name], at };
      const [slot] = slotsOf(narrowed, name);
      const inner = under(narrowed, name);
      const proof = (holders.find((section) => section.place.line) ?? holders[0])?.place ?? place;
      if (slot) result.known.push(located);
      if (inner.length > 0) {
        const why = slot ? undefined : doubtOf(inner);
        if (why) result.unknown.push({ ...located, why });
        else walk(value, inner, located.path, around, slot?.place ?? place);
      } else if (isRewritten(name, around) || (holders.length === 0 && isRewritten(path.at(-1) ?? "")))
        result.unknown.push({ ...located, why: "a validator names it" });
      // YAML files often give `a.b: 1` for nested keys, and it is up to the loader to split them.
      else if (proof && !name.includes(".") && !standIn(name, "python"))
        result.faults.push({ kind: "key", ...located, place: proof, holders });
    }
  }

  walk(stated, schema, [], []);
  return result;
}

/** Whether a wrong key is nearly one that its section has. */
export const isSlip = (fault: Fault): boolean =>
  fault.kind === "key" &&
  nearest(
    fault.path.at(-1) ?? "",
    fault.holders.flatMap(({ keys }) => keys),
  ) !== undefined;

function itemsOf(schema: Schema): Schema {
  const items = schema.flatMap((form) => (form.kind === "list" ? form.inner() : form.kind === "any" ? form : []));
  return items.length > 0 ? items : anything("it is no list");
}

/** Of a union's classes, those whose tag (a field with one or a few allowed values) has the given value. */
function narrow(schema: Schema, keys: readonly StatedKey[]): Schema {
  const sections = sectionsOf(schema);
  if (sections.length < 2) return schema;
  for (const { name, value } of keys) {
    const tags = sections.map((section) => section.slot(name)?.schema());
    const given = value.scalar?.value;
    if (given === undefined || !tags.every((tag) => tag?.every(({ kind }) => kind === "choice"))) continue;
    const chosen = sections.filter((_, index) => !refusing(given, tags[index] ?? []));
    if (chosen.length > 0) return schema.filter((form) => form.kind !== "section" || chosen.includes(form));
  }
  return schema;
}

/** A slot for the reader, a list of alternatives, or the text that command lines and TOML use for no value. */
const NO_VALUE = /[<>{}$|,/…*? ]|\.\.\.|^(?:None|null|)$/;

/** The choices, if the schema is nothing but choices and the value is none of them. */
function refusing(value: Scalar, schema: Schema): Scalar[] | undefined {
  const choices = schema.filter((form) => form.kind === "choice");
  const text = String(value);
  if (choices.length === 0 || schema.some(({ kind }) => kind !== "choice" && kind !== "none")) return undefined;
  const isSame = (choice: Scalar) =>
    typeof choice === "string"
      ? choice === text
      : String(choice) === text.toLowerCase() || (typeof choice === "number" && choice === Number(text));
  if (choices.some(({ values, aliases = [] }) => [...values, ...aliases].some(isSame))) return undefined;
  if (NO_VALUE.test(text) || standIn(text, "python")) return undefined;
  return [...new Set(choices.flatMap(({ values }) => values))];
}
