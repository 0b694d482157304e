import type { Place } from "../answer.ts";
import { type Binding, bindingsOf } from "../syntax/bindings.ts";
import { type Literal, literalOf } from "../syntax/literals.ts";
import type { Expression } from "../syntax/tree.ts";
import { argumentOf, dottedName, lastName, nodesIn, stringOf } from "../syntax/walk.ts";
import type { PyClass } from "./class.ts";
import { type Declaration, declarationOf, isSpecifier, type Specifier, specifiersIn } from "./specifiers.ts";

/** A field of a dataclass, attrs class, pydantic model, named tuple or typed dict. */
export interface Field {
  readonly name: string;
  readonly owner: PyClass;
  readonly annotation: Expression;
  /** Its default as written, or else the function that makes it. */
  readonly initial: Expression | undefined;
  readonly factory: Expression | undefined;
  readonly required: boolean;
  readonly keywordOnly: boolean;
  readonly inConstructor: boolean;
  /** The other names by which it is given; undefined stands for one that is computed. */
  readonly aliases: readonly (string | undefined)[];
  readonly place: Place;
}

export const isDataclass = ({ effects }: PyClass) =>
  effects.some((effect) => effect === "dataclass" || effect === "pydantic dataclass" || effect === "attrs");

const isModel = ({ flavour }: PyClass) => flavour === "pydantic" || flavour === "settings";

/** Whether pydantic checks its arguments. */
export const isValidated = (cls: PyClass) => isModel(cls) || cls.effects.includes("pydantic dataclass");

/** The fields of a class and its ancestors, in the constructor's order. */
export function fieldsOf(cls: PyClass): Field[] {
  // Only the class that names `NamedTuple` as its base gets fields. In a subclass, annotations are just that.
  const tuple = cls.flavour === "namedtuple" ? cls.lineage.findLast((at) => at.flavour === "namedtuple") : undefined;
  const contributing = cls.lineage.filter(
    (ancestor) => isDataclass(ancestor) || ancestor === tuple || isModel(cls) || cls.flavour === "typeddict",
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
  return bindings.some((at) => at.kind === "assign" && !at.annotation && isSpecifier(at.value));
}

/** An `InitVar` goes to `__post_init__` and is not stored. Only its default, if it has one, stays on the class. */
export function isInitOnly(binding: Binding | undefined, owner: PyClass): boolean {
  if (binding?.kind !== "assign" || !binding.annotation || binding.value) return false;
  return lastName(binding.annotation) === "InitVar" && isDataclass(owner);
}

function ownFields(owner: PyClass, cls: PyClass): Field[] {
  const [byPydantic, hasNoPositions] = [isValidated(cls), isModel(cls) || cls.flavour === "typeddict"];
  let keywordOnly = dataclassOption(owner, "kw_only") === true;
  const fields: Field[] = [];
  for (const [name, bindings] of bindingsOf(owner.def.body).names) {
    const declared = bindings.findLast((binding) => binding.kind === "assign" && binding.annotation);
    if (declared?.kind !== "assign" || !declared.annotation) continue;
    const { annotation, value } = declared;
    const declaration = declarationOf(annotation, owner.scope);
    const { head } = declaration;
    keywordOnly ||= head === "KW_ONLY";
    if (head === "KW_ONLY" || head === "ClassVar") continue;
    if (isModel(cls) && (name.startsWith("_") || name === "model_config")) continue;

    const assigned = specifiersIn(value, owner.scope);
    const specifiers = [...(byPydantic ? declaration.specifiers : []), ...assigned];
    const given = (keyword: string, position?: number) =>
      specifiers.map(({ call }) => argumentOf(call, keyword, position)).findLast(Boolean);
    const initial = value && assigned.length === 0 ? value : given("default", 0);
    const hasDefault =
      (initial && !(byPydantic && initial.kind === "ellipsis" && (initial !== value || owner.scope.file))) ||
      given("default_factory") ||
      given("factory") ||
      specifiers.some(isOpen) ||
      hasDefaultElsewhere(name, owner, cls);
    const mayBeLeftOut =
      cls.flavour === "settings" ||
      cls.flavour === "typeddict" ||
      bindings.length > 1 ||
      (isModel(cls) && isOptional(declaration));
    const ownKeywordOnly = given("kw_only");
    const alias = given("validation_alias") ?? given("alias");
    const hidesAlias =
      specifiers.some(({ call }) => hasSpread(call)) && (byPydantic || owner.effects.includes("attrs"));
    fields.push({
      name,
      owner,
      annotation,
      initial,
      factory: given("default_factory") ?? given("factory"),
      required: !hasDefault && !mayBeLeftOut,
      keywordOnly: hasNoPositions || (ownKeywordOnly ? literalOf(ownKeywordOnly) === true : keywordOnly),
      // A pydantic model takes every field: its `init` is meant for dataclasses.
      inConstructor: isModel(cls) || literalOf(given("init")) !== false,
      aliases: [...aliasesIn(alias), ...(hidesAlias ? [undefined] : [])],
      place: owner.scope.placeOf(declared.start),
    });
  }
  return fields;
}

const hasSpread = ({ keywords }: Specifier["call"]) => keywords.some(({ name }) => !name);

const isOpen = ({ call, isIndirect }: Specifier) => isIndirect || hasSpread(call);

function aliasesIn(alias: Expression | undefined): Field["aliases"] {
  if (!alias || literalOf(alias) === null) return [];
  if (alias.kind !== "call") return [stringOf(alias)];
  if (lastName(alias) === "AliasChoices") return alias.args.flatMap(aliasesIn);
  // Several fields may read from the one keyword that an `AliasPath` starts with.
  return lastName(alias) === "AliasPath" ? [stringOf(alias.args[0]), undefined] : [undefined];
}

/** attrs takes a default from a `@name.default` method. Dataclasses and pydantic take one from an inherited attribute. */
function hasDefaultElsewhere(name: string, owner: PyClass, cls: PyClass): boolean {
  if (owner.effects.includes("attrs")) {
    const decorators = owner.def.body.flatMap((at) => (at.kind === "def" ? at.decorators : []));
    return decorators.some((at) => dottedName(at) === `${name}.default`);
  }
  // A model keeps no attribute for its fields, and nor does a dataclass for a `default_factory`.
  return (isModel(cls) ? cls : owner).lineage.some((ancestor) => {
    const last =
      ancestor === owner || isModel(ancestor) ? undefined : bindingsOf(ancestor.def.body).names.get(name)?.at(-1);
    if (last?.kind !== "assign") return last !== undefined;
    const { value } = last;
    return value?.kind === "call" && isSpecifier(value)
      ? argumentOf(value, "default", 0) !== undefined
      : value !== undefined;
  });
}

/** pydantic 1 gives these a default of None, and the source does not say which version runs. */
function isOptional({ head, type }: Declaration): boolean {
  return head === "Optional" || head === "Any" || nodesIn(type, "constant").some(({ value }) => value === null);
}
