import {
  extraPolicy,
  fieldsOf,
  optionsOf,
  type Place,
  signaturesOf,
  typeOf,
  type Value,
  withoutNone,
} from "@internal/python-model";
import { code, foundValue, joinPath, OptionError, option, parseYaml, type Repo, type Values } from "@internal/rule-kit";
import { dataFormatOf, type Key, keysOf, readData } from "../../languages/data/index.ts";
import type { Model } from "../python.ts";
import { pythonObject } from "../python-object.ts";

export const configFields = {
  template: option.optional(option.string("A file of this kind that has every key.")),
  schema: option.optional(option.string("A JSON Schema file, in JSON or YAML.")),
  class: option.optional(option.string("The dotted name of a pydantic model, dataclass or typed dict.")),
  under: option.optional(option.string("The dotted key under which the checked part stands, such as `tool.maze`.")),
  keys: option.strings("More keys that are allowed, with dots between levels, and anything under them.", []),
};

/** What may stand at one place in a config. Where nothing is known, there is no shape. */
export interface Shape {
  /** Undefined where any key will do. */
  readonly keys: readonly string[] | undefined;
  readonly place: Place;
  inside(step: string | null): Shape | undefined;
}

/** Undefined in a repo that lacks what the entry names. */
export function shapeOf(name: string, entry: Values<typeof configFields>, model: Model, repo: Repo): Shape | undefined {
  if ([entry.template, entry.schema, entry.class].filter(Boolean).length !== 1) {
    throw new OptionError(`the config ${code(name)} needs exactly one of \`template\`, \`schema\` and \`class\``);
  }
  if (entry.class) {
    const answer = pythonObject(model, entry.class);
    return answer.kind === "found" ? ofValue(answer.value.value) : undefined;
  }
  const path = joinPath(entry.template ?? entry.schema ?? "");
  return repo.remember(`config shape ${entry.template ? "template" : "schema"} ${path}`, () => {
    const text = foundValue(repo.readTracked(path));
    if (text === undefined) return undefined;
    const data = entry.template ? readData(text, dataFormatOf(path) ?? dataFormatOf(name) ?? "yaml") : undefined;
    const parsed = entry.schema ? parseYaml(text) : undefined;
    if (data) return ofTemplate(keysOf(data), { path });
    if (parsed && "value" in parsed) return ofSchemas([parsed.value], parsed.value, { path });
    throw new OptionError(`${code(path)} cannot be parsed`);
  });
}

function ofTemplate(keys: readonly Key[], place: Place, depth = 0): Shape | undefined {
  if (keys.length === 0) return undefined;
  const own = keys.filter(({ above }) => above.length === depth).map(({ name }) => name);
  return {
    keys: own.length > 0 ? own : undefined,
    place,
    inside: (step) =>
      ofTemplate(
        keys.filter(({ above }) => above[depth] === step),
        place,
        depth + 1,
      ),
  };
}

type Schema = Readonly<Record<string, unknown>>;

const asSchema = (value: unknown): Schema => (typeof value === "object" && value !== null ? (value as Schema) : {});
const own = (value: unknown, key: string) => (Object.hasOwn(asSchema(value), key) ? asSchema(value)[key] : undefined);
const COMBINERS = ["allOf", "anyOf", "oneOf", "then", "else"];

/** Parts and alternatives are pooled: a key is wrong only if none has it, and all that describe an object are closed. */
function ofSchemas(given: readonly unknown[], root: unknown, place: Place): Shape | undefined {
  const parts = new Set(given.map(asSchema));
  for (const part of parts) {
    const steps = typeof part.$ref === "string" ? part.$ref.split("/") : undefined;
    if (steps && steps[0] !== "#") return undefined;
    const referent = steps?.slice(1).reduce(own, root);
    for (const inner of [referent, ...COMBINERS.map((key) => part[key])].flat()) if (inner) parts.add(asSchema(inner));
  }
  const objects = [...parts].filter((part) => part.properties || part.type === "object");
  const isClosed =
    [...parts].some((part) => part.unevaluatedProperties === false) ||
    (objects.length > 0 && objects.every((part) => part.additionalProperties === false));
  const keys = objects.flatMap(({ properties }) => Object.keys(asSchema(properties)));
  return {
    keys: isClosed && !objects.some((part) => part.patternProperties) ? keys : undefined,
    place,
    inside(step) {
      const inner = [...parts].map((at) =>
        step === null ? at.items : (own(at.properties, step) ?? at.additionalProperties),
      );
      return ofSchemas(inner.filter(Boolean), root, place);
    },
  };
}

function ofValue(given: Value, place?: Place): Shape | undefined {
  const [value, ...others] = optionsOf(withoutNone(given));
  if (!value || others.length > 0) return undefined;
  if (place && (value.kind === "iterable" || value.kind === "mapping")) {
    return { keys: undefined, place, inside: () => ofValue(value.inner, place) };
  }
  if (value.kind !== "class" && value.kind !== "instance") return undefined;
  const { cls } = value;
  const signatures = signaturesOf({ kind: "class", cls, args: [] });
  const parameters = signatures.kind === "found" ? signatures.value.at(-1)?.parameters : undefined;
  if (!parameters || fieldsOf(cls).length === 0) return undefined;
  // A settings class takes keywords of its own, but forbids unknown fields unless it is told otherwise.
  const isOpen =
    cls.flavour === "settings"
      ? /^(?:allow|ignore)$/.test(extraPolicy(cls))
      : parameters.some(({ passing }) => passing === "**kwargs");
  // Loaders commonly map `line-length` to a dataclass's `line_length`. pydantic needs an alias for that.
  const spellings = (names: readonly string[]) =>
    cls.flavour === "plain" ? [...names, ...names.map((name) => name.replaceAll("_", "-"))] : names;
  return {
    keys: isOpen ? undefined : [...new Set(parameters.flatMap(({ names }) => spellings(names)))],
    place: cls.place,
    inside(step) {
      const annotation = parameters.find(({ names }) => spellings(names).includes(step ?? ""))?.annotation;
      return annotation && ofValue(typeOf(annotation.node, annotation.scope), cls.place);
    },
  };
}

const NO_KEY = /^(?:<<|\$schema|\.\.\.|…|<.*>|x-.*)$/;

/** The keys that the shape has no room for, each with what it has there. What stands under one is not looked at. */
export function strayKeys(keys: readonly Key[], shape: Shape, { under, keys: extra }: Values<typeof configFields>) {
  const base = under?.split(".") ?? [];
  return keys.flatMap((key) => {
    if (!base.every((step, index) => key.above[index] === step) || NO_KEY.test(key.name)) return [];
    const above = key.above.slice(base.length);
    const dotted = [...above.filter((step) => step !== null), key.name].join(".");
    if (extra.some((allowed) => `${dotted}.`.startsWith(`${allowed}.`) || allowed.startsWith(`${dotted}.`))) return [];
    const holder = above.reduce<Shape | undefined>((outer, step) => outer?.inside(step), shape);
    if (!holder?.keys || holder.keys.includes(key.name)) return [];
    const allowed = [...new Set([...holder.keys, ...(above.length === 0 ? extra : [])])];
    return { ...key, dotted, declared: holder.keys, allowed, place: holder.place };
  });
}
