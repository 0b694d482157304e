export type JsonSchema = { readonly [keyword: string]: unknown };

/** One option: its JSON Schema, carrying the type that a rule receives. */
export interface Option<T> {
  readonly schema: JsonSchema;
  /** What the rule receives when nobody sets the option. An option without one is required. */
  readonly fallback?: { readonly value: T };
  readonly isConfigOnly?: boolean;
}

export type OptionSet = { readonly [name: string]: Option<unknown> };

/** What a rule receives: every default filled in. */
export type Values<S extends OptionSet> = { readonly [K in keyof S]: S[K] extends Option<infer T> ? T : never };

/** What a config or preset may give: any part of the values, and `false` in place of a named entry. */
export type Given<T> = T extends readonly (infer Item)[]
  ? readonly Given<Item>[]
  : T extends object
    ? { readonly [K in keyof T]?: Given<T[K]> | (string extends K ? false : never) }
    : T;

function make<T>(schema: JsonSchema, description: string | undefined, fallback: T | undefined): Option<T> {
  const described = { ...(description && { description }), ...schema };
  return fallback === undefined
    ? { schema: described }
    : { schema: { ...described, default: fallback }, fallback: { value: fallback } };
}

function objectSchema(fields: OptionSet): JsonSchema {
  const entries = Object.entries(fields);
  const required = entries.filter(([, field]) => !field.fallback).map(([name]) => name);
  return {
    type: "object",
    properties: Object.fromEntries(entries.map(([name, field]) => [name, field.schema])),
    additionalProperties: false,
    ...(required.length > 0 && { required }),
  };
}

const TEXT = { type: "string", minLength: 1 };

/** Builders for a rule's options. The last argument is the default. */
export const option = {
  string: (description: string, fallback?: string) => make<string>(TEXT, description, fallback),
  boolean: (description: string, fallback?: boolean) => make<boolean>({ type: "boolean" }, description, fallback),
  integer: (description: string, fallback?: number, minimum = 1) =>
    make<number>({ type: "integer", minimum }, description, fallback),
  choice: <const T extends string>(description: string, choices: readonly T[], fallback?: NoInfer<T>) =>
    make<T>({ enum: choices }, description, fallback),
  strings: (description: string, fallback?: readonly string[]) =>
    make<readonly string[]>({ type: "array", items: TEXT }, description, fallback),
  list: <T>(description: string, item: Option<T>, fallback?: readonly NoInfer<T>[]) =>
    make<readonly T[]>({ type: "array", items: item.schema }, description, fallback),
  object: <S extends OptionSet>(fields: S, description?: string) =>
    make<Values<S>>(objectSchema(fields), description, undefined),
  /** Entries by name. A user's entries are laid over the defaults, and `false` removes one. */
  named: <T>(description: string, entry: Option<T>, fallback: Record<string, NoInfer<T>> = {}) =>
    make<Readonly<Record<string, T>>>(
      { type: "object", additionalProperties: entry.schema, mergedByName: true },
      description,
      fallback,
    ),
  /** An option that may be left out, and is then undefined. */
  optional: <T>(of: Option<T>): Option<T | undefined> => ({ ...of, fallback: { value: undefined } }),
  /** An option that widens what is read, which a comment in a page therefore cannot set. */
  configOnly: <T>(of: Option<T>): Option<T> => ({ ...of, isConfigOnly: true }),
  /** For a shape that the other builders cannot express. The caller vouches that the schema admits only `T`. */
  custom: <T>(description: string, schema: JsonSchema, fallback?: T) => make<T>(schema, description, fallback),
};

/** The options that every rule takes. */
export const scopeOptions = {
  include: option.strings("Globs, from the repo root, of the pages to check. Without it, all pages are.", []),
  exclude: option.strings("Globs, from the repo root, of the pages to leave alone.", []),
  roles: option.optional(
    option.object(
      {
        guide: option.strings("Pages that get every rule.", []),
        record: option.strings("Pages about an earlier time.", []),
        plan: option.strings("Pages about what may come.", []),
        copy: option.strings("Another project's pages.", []),
        data: option.strings("Templates, prompts and fixtures.", []),
      },
      "Globs of the pages that have each role, whatever the repo shows.",
    ),
  ),
  excludeMarked: option.strings("Leave alone a page with an HTML comment that starts with one of these.", []),
  root: option.configOnly(option.optional(option.string("The repo root, where it cannot be found from the page."))),
};

/** The options that every drift rule takes. */
export const driftOptions = {
  ignore: option.strings("Names, or globs of names, to leave alone: the text that a finding marks.", []),
};
