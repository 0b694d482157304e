import type { Place } from "@internal/rule-kit";
import type { Scalar } from "../../languages/data/index.ts";

/** What may stand at one place in a config: any of these forms. A key is wrong only if no form takes it. */
export type Schema = readonly Form[];

export type Form =
  | Section
  /** Nothing is known of it. */
  | { readonly kind: "any"; readonly why: string }
  /** A list, or a mapping whose keys are free. */
  | { readonly kind: "list" | "map"; inner(): Schema }
  | { readonly kind: "choice"; readonly values: readonly Scalar[]; readonly aliases?: readonly string[] }
  | { readonly kind: "scalar" }
  | { readonly kind: "none" };

/** A mapping with known keys: a class, or a mapping in a Hydra file. */
export interface Section {
  readonly kind: "section";
  /** The class's name, or the file's. */
  readonly name: string;
  readonly place: Place;
  readonly keys: readonly string[];
  /**
   * `forbids`: a model that raises an error for any other key. `class`: any other class, whose loader may take keys
   * out first. `file`: a Hydra file, to which another file may add.
   */
  readonly source: "forbids" | "class" | "file";
  /** Why it may take other keys too. */
  readonly open?: string | undefined;
  /** The strings in code that sees the input first. Each may be an older name of a key or value, at any depth. */
  readonly rewritten?: ReadonlySet<string>;
  slot(key: string): Slot | undefined;
}

export interface Slot {
  readonly place: Place;
  /** A Hydra file gives it a plain value. */
  readonly isSet?: boolean;
  schema(): Schema;
}

export const anything = (why: string): Schema => [{ kind: "any", why }];

export const sectionsOf = (schema: Schema): Section[] => schema.filter((form) => form.kind === "section");

export const slotsOf = (schema: Schema, key: string): Slot[] =>
  sectionsOf(schema).flatMap((section) => section.slot(key) ?? []);

/** What may stand under a key. Empty if no form takes the key. */
export function under(schema: Schema, key: string): Schema {
  return schema.flatMap((form): Schema => {
    switch (form.kind) {
      case "section":
        return form.slot(key)?.schema() ?? (form.open ? anything(form.open) : []);
      case "any":
        return [form];
      case "map":
        return form.inner();
      case "list":
        return /^\d+$/.test(key) ? form.inner() : anything("it is a list");
      default:
        return [];
    }
  });
}

export const underPath = (schema: Schema, path: readonly string[]): Schema => path.reduce(under, schema);

export const whyUnread = (schema: Schema): string | undefined => schema.find((form) => form.kind === "any")?.why;
