import type { ErrorObject, ValidateFunction } from "ajv";
import { ajvLibrary } from "../libraries.ts";
import { limits } from "../limits.ts";
import { once } from "../maps.ts";
import { code, didYouMean, listOf } from "../message.ts";
import { type JsonSchema, type OptionSet, option, type Values } from "./options.ts";

import type { MaySet } from "./page-options.ts";

type Bag = Readonly<Record<string, unknown>>;

export type Settled<V> = { readonly values: V } | { readonly fault: string };

const isBag = (value: unknown): value is Bag => typeof value === "object" && value !== null && !Array.isArray(value);

/** Lays one set of options over another, key by key. Named entries merge by name, and `false` removes one. */
export function layOver(options: OptionSet, below: Bag, above: Bag): Bag {
  const merged = { ...below, ...above };
  for (const [key, given] of Object.entries(above)) {
    if (!options[key]?.schema.mergedByName || !isBag(given)) continue;
    const base = below[key] ?? options[key].fallback?.value;
    const entries = new Map(Object.entries(isBag(base) ? base : {}));
    for (const [name, entry] of Object.entries(given)) {
      const old = entries.get(name);
      if (entry === false) entries.delete(name);
      else entries.set(name, isBag(old) && isBag(entry) ? { ...old, ...entry } : entry);
    }
    merged[key] = Object.fromEntries(entries);
  }
  return merged;
}

const MOST_REMEMBERED_CONFIGS = 64;

/** Turns a user's config into a rule's values. The same config gives the same object, so it can key a cache. */
export function settler<S extends OptionSet>(options: S, defaults: Bag) {
  const { schema } = option.object(options);
  const settled = new Map<string, Settled<Values<S>>>();
  let validate: ValidateFunction | undefined;

  function settle(given: Bag): Settled<Values<S>> {
    const merged = layOver(options, defaults, given);
    // Defaults are checked by the compiler and the tests, which spares most users the loading of a validator.
    if (Object.keys(given).length > 0) {
      validate ??= new (ajvLibrary().Ajv)({ verbose: true, strict: false, validateSchema: false }).compile(schema);
      const error = validate(merged) ? undefined : validate.errors?.at(-1);
      if (error) return { fault: describe(error) };
    }
    return { values: withDefaults(schema, merged) as Values<S> };
  }

  function settleOnce(given: Bag, isSetByPage: boolean): Settled<Values<S>> {
    const key = asJson(given);
    if (key === undefined)
      return { fault: `the options are not JSON within the limit of ${limits.optionValues} values` };
    if (isSetByPage && key.length > limits.pageOptionCharacters) {
      return {
        fault: `the options in the page are longer than the limit of ${limits.pageOptionCharacters} characters`,
      };
    }
    const result = settled.get(key) ?? settle(JSON.parse(key));
    if (settled.size >= MOST_REMEMBERED_CONFIGS) settled.clear();
    settled.set(key, result);
    return result;
  }

  const unconfigured = once(() => ({
    settled: settle({}),
    isConfigured: false,
    isSetByPage: false,
    isOverreaching: false,
  }));

  return (config: unknown, pageMaySet: MaySet) => {
    const given = Object.entries(isBag(config) ? config : {});
    if (given.length === 0) return unconfigured();
    const allowed = given.filter(([name]) => !(options[name]?.isConfigOnly && pageMaySet(name)));
    const isSetByPage = given.some(([name]) => pageMaySet(name));
    return {
      settled: settleOnce(Object.fromEntries(allowed), isSetByPage),
      isConfigured: allowed.length > 0,
      isSetByPage,
      isOverreaching: allowed.length < given.length,
    };
  };
}

/** YAML's aliases can make a value that holds itself, or billions of others. */
function asJson(given: Bag): string | undefined {
  let size = 0;
  try {
    return JSON.stringify(given, (key, value) => {
      size += 1 + Math.floor((key.length + (typeof value === "string" ? value.length : 0)) / 100);
      if (size > limits.optionValues) throw new RangeError("too many values");
      return value;
    });
  } catch {
    return undefined;
  }
}

function withDefaults(schema: JsonSchema, given: unknown): unknown {
  const value = given ?? schema.default;
  const { items, properties, additionalProperties } = schema;
  if (Array.isArray(value) && isBag(items)) return value.map((item) => withDefaults(items, item));
  if (!isBag(value)) return value;
  const fields = isBag(properties) ? properties : {};
  const filled = Object.keys({ ...fields, ...value }).map((key) => {
    const field = Object.hasOwn(fields, key) ? fields[key] : additionalProperties;
    return [key, isBag(field) ? withDefaults(field, value[key]) : value[key]];
  });
  return Object.fromEntries(filled.filter(([, item]) => item !== undefined));
}

const TYPE_NAMES: Readonly<Record<string, string>> = {
  array: "a list",
  boolean: "true or false",
  integer: "a whole number",
  object: "an object",
  string: "a string",
};

function describe({ keyword, instancePath, params, parentSchema, message, data }: ErrorObject): string {
  const path = instancePath.split("/").slice(1);
  const name = (...more: string[]) => code([...path, ...more].join(".").replaceAll("~1", "/"));
  const found = code(JSON.stringify(data) ?? "undefined");
  if (keyword === "additionalProperties") {
    const known = Object.keys(parentSchema?.properties ?? {});
    const hint = didYouMean(params.additionalProperty, known) || `; the options are ${listOf(known, 20)}`;
    return `there is no option ${name(params.additionalProperty)}${hint}`;
  }
  if (keyword === "required") return `the option ${name(params.missingProperty)} is missing`;
  if (keyword === "enum")
    return `the option ${name()} must be one of ${listOf(params.allowedValues, 20)}, not ${found}`;
  if (keyword === "minLength") return `the option ${name()} must not be empty`;
  if (keyword !== "type") return `the option ${name()} ${message}; it is ${found}`;
  const types = [params.type].flat().map((type) => TYPE_NAMES[type] ?? type);
  return `the option ${name()} must be ${types.join(" or ")}, not ${found}`;
}
