import {
  type Answer,
  absent,
  type Confirmed,
  found,
  type Place,
  type Span,
  standIn,
  unknown,
} from "@internal/rule-kit";
import {
  anything,
  type Schema,
  type Section,
  sectionsOf,
  slotsOf,
  under,
  whyUnread,
} from "../../evidence/configs/schema.ts";
import type { Scalar } from "../../languages/data/index.ts";
import type { Stated, StatedKey } from "./stated.ts";

/** The proof against a key or a value. */
export interface Lack {
  readonly place: Place;
  /** The sections that lack the key. There are none under a key that holds a plain value. */
  readonly holders: readonly Section[];
  /** Set where the key exists, and its value is refused. */
  readonly refused?: { readonly value: string; readonly choices: readonly Scalar[] };
}

export interface Lookup {
  /** The keys from the top down to this one. */
  readonly path: readonly string[];
  readonly at: Span;
  readonly answer: Answer<Confirmed, Lack>;
}

/** Looks up each key of a piece of config, and adds each value that is refused. Nothing under a wrong key is read. */
export function lookUp(stated: Stated, schema: Schema): Lookup[] {
  const lookups: Lookup[] = [];
  /** `above` holds the sections around this place, and `place` is where its key is declared. */
  function walk(given: Stated, forms: Schema, path: readonly string[], above: readonly Section[], place?: Place): void {
    if (given.scalar && place && !isRewritten(String(given.scalar.value), above)) {
      const { value, at } = given.scalar;
      const choices = refusing(value, forms);
      if (choices)
        lookups.push({ path, at, answer: absent({ place, holders: [], refused: { value: String(value), choices } }) });
    }
    for (const item of given.items ?? []) walk(item, itemsOf(forms), path, above, place);
    const narrowed = given.keys ? narrow(forms, given.keys) : [];
    const holders = sectionsOf(narrowed);
    const around = [...above, ...holders];
    const proof = (holders.find((section) => section.place.line) ?? holders[0])?.place ?? place;
    for (const { name, at, value } of given.keys ?? []) {
      const add = (answer: Lookup["answer"]) => lookups.push({ path: [...path, name], at, answer });
      const [slot] = slotsOf(narrowed, name);
      const inner = under(narrowed, name);
      const why = slot ? undefined : whyUnread(inner);
      if (slot) add(found(slot));
      if (why) add(unknown(why));
      else if (inner.length > 0) walk(value, inner, [...path, name], around, slot?.place ?? place);
      else if (isRewritten(name, around) || (holders.length === 0 && isRewritten(path.at(-1) ?? "", above)))
        add(unknown("a validator names it"));
      // YAML files often give `a.b: 1` for nested keys, and it is up to the loader to split them.
      else if (proof && !name.includes(".") && !standIn(name, "python")) add(absent({ place: proof, holders }));
    }
  }
  walk(stated, schema, [], []);
  return lookups;
}

/** A validator may name a key whole, or by a prefix that it takes off. */
const isRewritten = (text: string, sections: readonly Section[]) =>
  sections.some(({ rewritten }) => rewritten?.has(text) || rewritten?.has(/^[^_]+_/.exec(text)?.[0] ?? text));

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

/** A placeholder, a list of alternatives, or the text that command lines and TOML use for no value. */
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
