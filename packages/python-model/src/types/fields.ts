import type { Place } from "../answer.ts";
import { bindingsOf } from "../syntax/bindings.ts";
import { type Literal, literalOf } from "../syntax/literals.ts";
import type { Call, Expression } from "../syntax/tree.ts";
import { argumentOf, lastName, nodesIn, stringOf } from "../syntax/walk.ts";
import type { PyClass } from "./class.ts";

/** A field of a dataclass, attrs class, pydantic model, named tuple or typed dict. */
export interface Field {
  readonly name: string;
  readonly owner: PyClass;
  readonly annotation: Expression;
  readonly required: boolean;
  readonly keywordOnly: boolean;
  readonly inConstructor: boolean;
  /** The other names by which it is given; undefined stands for one that is computed. */
  readonly aliases: readonly (string | undefined)[];
  /** Its `Field(…)` or `field(…)`. */
  readonly specifier: Call | undefined;
  readonly place: Place;
}

const SPECIFIER = /^(?:Field|field|ib|attrib)$/;

export const isDataclass = (cls: PyClass) => cls.effects.includes("dataclass") || cls.effects.includes("attrs");

/** The fields of a class and its ancestors, in the constructor's order. */
export function fieldsOf(cls: PyClass): Field[] {
  const contributing = cls.lineage.filter(
    (ancestor) => isDataclass(ancestor) || ["pydantic", "settings", "namedtuple", "typeddict"].includes(cls.flavour),
  );
  const fields = contributing.toReversed().flatMap((owner) => ownFields(owner, cls));
  return [...new Map(fields.map((field) => [field.name, field])).values()];
}

/** An option of the `@dataclass(…)` on this very class. */
export function dataclassOption(cls: PyClass, name: string): Literal {
  const given = cls.def.decorators.map((at) => (at.kind === "call" ? argumentOf(at, name) : undefined));
  return literalOf(given.find(Boolean));
}

/** With one `x = field()` that has no annotation, attrs stops reading annotations. */
export function hasBareField({ def, effects }: PyClass): boolean {
  const bindings = effects.includes("attrs") ? [...bindingsOf(def.body).names.values()].flat() : [];
  return bindings.some(
    (at) =>
      at.kind === "assign" && !at.annotation && at.value?.kind === "call" && SPECIFIER.test(lastName(at.value) ?? ""),
  );
}

function ownFields(owner: PyClass, { flavour }: PyClass): Field[] {
  const isModel = flavour === "pydantic" || flavour === "settings";
  let keywordOnly = isModel || flavour === "typeddict" || dataclassOption(owner, "kw_only") === true;
  const fields: Field[] = [];
  for (const [name, bindings] of bindingsOf(owner.def.body).names) {
    const declared = bindings.findLast((binding) => binding.kind === "assign" && binding.annotation);
    if (declared?.kind !== "assign" || !declared.annotation) continue;
    const { annotation, value } = declared;
    const head = lastName(annotation) ?? /^\w+/.exec(stringOf(annotation) ?? "")?.[0];
    keywordOnly ||= head === "KW_ONLY";
    if (head === "KW_ONLY" || head === "ClassVar" || (isModel && (name.startsWith("_") || name === "model_config")))
      continue;

    const specifier = [...(value?.kind === "call" ? [value] : []), ...nodesIn(annotation, "call")].find((call) =>
      SPECIFIER.test(lastName(call) ?? ""),
    );
    const given = (keyword: string, position?: number) => specifier && argumentOf(specifier, keyword, position);
    const initial =
      value && value !== specifier ? value : (given("default", 0) ?? given("default_factory") ?? given("factory"));
    const aliases = [given("alias"), given("validation_alias")].flatMap((at) =>
      at?.kind === "call" ? at.args : (at ?? []),
    );
    const mayBeLeftOut =
      flavour === "settings" || flavour === "typeddict" || bindings.length > 1 || (isModel && isOptional(annotation));
    fields.push({
      name,
      owner,
      annotation,
      required: (!initial || (initial.kind === "ellipsis" && initial !== value)) && !mayBeLeftOut,
      keywordOnly: keywordOnly || literalOf(given("kw_only")) === true,
      inConstructor: literalOf(given("init")) !== false,
      aliases: aliases.map(stringOf),
      specifier,
      place: owner.scope.placeOf(declared.start),
    });
  }
  return fields;
}

/** pydantic 1 gives these a default of None, and the source does not say which version runs. */
function isOptional(annotation: Expression): boolean {
  return (
    /^(?:Optional|Any)$/.test(lastName(annotation) ?? "") ||
    nodesIn(annotation, "constant").some(({ value }) => value === null)
  );
}

/** A setting of a pydantic model: the expression that the nearest class gives it, in any of the three styles. */
export function modelSetting(cls: PyClass, key: string): Expression | undefined {
  for (const { def } of cls.lineage) {
    const { names } = bindingsOf(def.body);
    const [config, inner] = [names.get("model_config")?.at(-1), names.get("Config")?.at(-1)];
    const table = config?.kind === "assign" ? config.value : undefined;
    const old = inner?.kind === "class" ? bindingsOf(inner.node.body).names.get(key)?.at(-1) : undefined;
    const given = table && settingIn(table, key);
    const setting = argumentOf(def, key) ?? given ?? (old?.kind === "assign" ? old.value : undefined);
    if (setting) return setting;
  }
  return undefined;
}

/** A config that is kept elsewhere could say anything, so it stands for every setting. */
function settingIn(config: Expression, key: string): Expression | undefined {
  if (config.kind === "dict") return config.entries.find((at) => stringOf(at.key) === key)?.value;
  return config.kind === "call" && /Dict$|^dict$/.test(lastName(config) ?? "") ? argumentOf(config, key) : config;
}

/** What a pydantic model does with names that are no field's. `unset` ignores them, without anyone having chosen that. */
export function extraPolicy(cls: PyClass): "unset" | "forbid" | "ignore" | "allow" {
  const setting = modelSetting(cls, "extra");
  const word = stringOf(setting) ?? lastName(setting);
  return !setting ? "unset" : word === "forbid" || word === "ignore" ? word : "allow";
}
