import {
  bindingsOf,
  camelCases,
  evaluate,
  extraPolicy,
  type Field,
  fieldsOf,
  isDataclass,
  isValidated,
  keywordsIn,
  lastName,
  literalOf,
  modelSetting,
  nodesIn,
  optionsOf,
  type PyClass,
  type Scope,
  type syntax,
  typeOf,
  type Value,
} from "@internal/python-model";
import { code } from "@internal/rule-kit";
import type { Scalar } from "../../languages/data/index.ts";
import type { Model } from "../python.ts";
import { anything, type Schema, type Section, type Slot } from "./schema.ts";
import { type Rewriting, rewritingOf } from "./validators.ts";

/** The keys of a pydantic model or dataclass. Undefined for any other class. */
export function sectionOfClass(cls: PyClass, model: Model): Section | undefined {
  return model.remember(`config section ${cls.place.path} ${cls.def.start}`, () => {
    // The class was parsed before this call. Asking for its file here makes an edit to it drop the value.
    cls.scope.file?.module.implementation;
    return read(cls, model);
  });
}

export function schemaOfType(type: Value, model: Model): Schema {
  return optionsOf(type).flatMap((value): Schema => {
    switch (value.kind) {
      case "none":
        return [{ kind: "none" }];
      case "plain":
        return [value.choices ? { kind: "choice", values: value.choices } : { kind: "scalar" }];
      case "iterable":
        return [{ kind: "list", inner: () => schemaOfType(value.inner, model) }];
      case "mapping":
        return [{ kind: "map", inner: () => schemaOfType(value.inner, model) }];
      case "class":
      case "instance": {
        if (value.cls.flavour === "enum") return choicesOf(value.cls);
        const section = sectionOfClass(value.cls, model);
        return section ? [section] : anything(`${code(value.cls.name)} declares no fields`);
      }
      default:
        return anything(value.kind === "unknown" ? value.why : "its type is not read");
    }
  });
}

function read(cls: PyClass, model: Model): Section | undefined {
  const isPydantic = isValidated(cls);
  if (!isPydantic && !cls.lineage.some(isDataclass)) return undefined;
  const fields = fieldsOf(cls);
  const rewriting = rewritingOf(cls);
  const keywordsOf = keywordsIn(cls);
  // Loaders and command lines commonly map `line-length` to `line_length`, and settings ignore letter case.
  const fold = (key: string) => (cls.flavour === "settings" ? key.toLowerCase() : key).replaceAll("-", "_");
  const slots = new Map(
    fields.flatMap((field) => keywordsOf(field).map((key) => [fold(key), slotOf(field, rewriting, model)] as const)),
  );
  return {
    kind: "section",
    name: cls.name,
    place: cls.place,
    keys: fields.flatMap(keywordsOf),
    source: isPydantic && (extraPolicy(cls) === "forbid" || hasStrictBase(cls)) ? "forbids" : "class",
    open: whyOpen(cls, fields, rewriting),
    rewritten: rewriting.strings,
    slot: (key) => slots.get(fold(key)),
  };
}

/** pydantic-config's base sets `extra="forbid"`. */
const hasStrictBase = (cls: PyClass) => cls.ancestors.some((base) => "members" in base && base.name === "BaseConfig");

function whyOpen(cls: PyClass, fields: readonly Field[], { isOpaque }: Rewriting): string | undefined {
  const name = code(cls.name);
  const unread = cls.ancestors.find((ancestor) => "why" in ancestor);
  if (unread) return unread.why;
  if (isOpaque) return `${name} rewrites its input`;
  const isGenerated = modelSetting(cls, "alias_generator") !== undefined && !camelCases(cls);
  if (isGenerated || fields.some(({ aliases }) => aliases.includes(undefined))) return `${name} computes its aliases`;
  if (isValidated(cls) && /^(?:allow|ignore)$/.test(extraPolicy(cls))) return `${name} takes any key`;
  return undefined;
}

const CONVERTS = /^(?:(?:Before|Wrap|Plain)Validator|SkipValidation|SerializeAsAny)$/;

function slotOf(field: Field, rewriting: Rewriting, model: Model): Slot {
  const { name, annotation, owner, place } = field;
  function schema(): Schema {
    const forms = schemaOfType(typeOf(annotation, owner.scope), model);
    if (rewriting.fields.has(name) || rewriting.fields.has("*") || converts(annotation, owner.scope, 0))
      return [...forms, ...anything(`a validator sees ${code(name)} first`)];
    return rewriting.isOpaque ? forms.map((form) => (form.kind === "choice" ? { kind: "scalar" } : form)) : forms;
  }
  return { place, schema };
}

const DEEPEST_ALIAS = 4;

/** Whether the type, or an alias in it, has a validator that may take what the type itself does not. */
function converts(annotation: syntax.Expression, scope: Scope, depth: number): boolean {
  return (
    nodesIn(annotation, "name").some((name) => {
      const value = evaluate(name, scope);
      if (value.kind === "alias") return depth < DEEPEST_ALIAS && converts(value.expression, value.scope, depth + 1);
      return CONVERTS.test(name.id);
    }) || nodesIn(annotation, "attribute").some(({ name }) => CONVERTS.test(name.text))
  );
}

/** pydantic takes a member's value, while OmegaConf and tyro take its name. */
function choicesOf(cls: PyClass): Schema {
  const bindings = cls.lineage.flatMap(({ def }) => [...bindingsOf(def.body).names]);
  const values: Scalar[] = [];
  const names: string[] = [];
  for (const [name, [binding]] of bindings) {
    if (name === "_missing_") return anything(`${code(cls.name)} has a \`_missing_\``);
    if (binding?.kind !== "assign" || !binding.value || name.startsWith("_")) continue;
    const value = lastName(binding.value) === "auto" ? name.toLowerCase() : literalOf(binding.value);
    if (value === undefined || typeof value === "object") return anything(`${code(cls.name)} computes its values`);
    values.push(value);
    names.push(name);
  }
  return values.length > 0
    ? [{ kind: "choice", values, aliases: names }]
    : anything(`${code(cls.name)} has no members`);
}
