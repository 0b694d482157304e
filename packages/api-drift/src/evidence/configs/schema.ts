import type { Place } from "@internal/rule-kit";
import type { Scalar } from "../../languages/data/index.ts";

/** What may stand at one place in a config: any of these forms. A key is wrong only if no form takes it. */
export type Schema = readonly Form[];

export type Form =
  | Section
  /** Nothing is known of it, but that it has no key `except`. */
  | { readonly kind: "any"; readonly why: string; readonly except?: string | undefined }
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
  /** A typed dict is a plain one at run time, so code that it is handed on to may read any key. */
  readonly isPlainDict?: boolean;
  /** Why it may take other keys too. */
  readonly open?: string | undefined;
  /** The strings in code that sees the input first. Each may be an older name of a key or value, at any depth. */
  readonly rewritten?: ReadonlySet<string>;
  slot(key: string): Slot | undefined;
}

export interface Slot {
  readonly place: Place;
  /** Its default is an object with values of its own, as in `optim: Optim = Optim(lr=0.1)`. */
  readonly isPreset?: boolean;
  schema(): Schema;
  /** Undefined where there is none, or it is computed. */
  initial(): Scalar | undefined;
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
        return form.except === key ? [] : anything(form.why);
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

export const doubtOf = (schema: Schema): string | undefined => schema.find((form) => form.kind === "any")?.why;

/** A section with one key, which puts a schema one level down. */
export function holding(key: string, schema: Schema, like: Pick<Section, "name" | "place" | "source">): Section {
  const { name, place, source } = like;
  const slot: Slot = { place, schema: () => schema, initial: () => undefined };
  return { kind: "section", name, place, source, keys: [key], slot: (given) => (given === key ? slot : undefined) };
}
