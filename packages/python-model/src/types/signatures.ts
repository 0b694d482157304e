import { type Found, found, type Place, type Unknown, unknown } from "../answer.ts";
import { bindingsOf } from "../syntax/bindings.ts";
import { literalOf } from "../syntax/literals.ts";
import type { Expression, FunctionDef, Passing } from "../syntax/tree.ts";
import { argumentOf, lastName, stringOf } from "../syntax/walk.ts";
import { PyClass } from "./class.ts";
import { classMember, instanceOf } from "./class-members.ts";
import { dataclassOption, extraPolicy, fieldsOf, isDataclass, modelSetting } from "./fields.ts";
import { type ClassValue, type FunctionValue, type Scope, UNTYPED, type Value, withoutNone } from "./values.ts";

export interface SignatureParameter {
  /** The keywords that it goes by, the usual one first. */
  readonly names: readonly string[];
  readonly passing: Passing;
  readonly required: boolean;
  readonly annotation?: { readonly node: Expression; readonly scope: Scope } | undefined;
}

export interface Signature {
  /** What messages call it: `connect`, `Client.step`, `Client`. */
  readonly name: string;
  readonly parameters: readonly SignatureParameter[];
  readonly place: Place;
  /** A pydantic model that was never told to forbid unknown keywords drops them without a word. */
  readonly dropsUnknownKeywords?: boolean;
  readonly def?: FunctionDef;
}

type Signatures = Found<readonly Signature[]> | Unknown;

/** The ways in which a value can be called: its overloads, then its implementation. */
export function signaturesOf(given: Value): Signatures {
  const callee = withoutNone(given);
  if (callee.kind === "function") return ofFunction(callee);
  if (callee.kind === "class") return ofConstructor(callee);
  const call = callee.kind === "instance" && callee.exact ? classMember(callee, "__call__") : undefined;
  if (call?.kind === "found" && call.value.value.kind === "function") return ofFunction(call.value.value);
  return callee.kind === "unknown" ? callee : UNTYPED;
}

function ofFunction(
  { fn, receiver }: FunctionValue,
  name = receiver ? `${receiver.cls.name}.${fn.name}` : fn.name,
): Signatures {
  if (fn.is("arguments")) return unknown(`a decorator may change the arguments of \`${name}\``);
  const isBound = receiver && !fn.is("staticmethod") && (receiver.kind === "instance" || fn.is("classmethod"));
  const signatures = [...new Set([...fn.overloads, fn.def])].map((def) => ({
    name,
    def,
    place: fn.scope.placeOf(def.start),
    parameters: def.parameters
      .filter(({ passing }, index) => !(isBound && index === 0 && passing !== "*args"))
      .map(({ name: { text }, passing, initial, annotation }) => ({
        names: [text],
        passing,
        required: !initial && !passing.startsWith("*"),
        annotation: annotation && { node: annotation, scope: fn.scope },
      })),
  }));
  return found(signatures);
}

/** Why calling a class may give something other than an instance made by its `__init__`. */
export function constructionDoubt(cls: PyClass): Unknown | undefined {
  const creator = cls.lineage.find(({ def }) => bindingsOf(def.body).names.has("__new__"));
  return (
    cls.lineage.map(({ rewriting }) => rewriting).find(Boolean) ??
    (creator && unknown(`\`${creator.name}\` has a __new__`))
  );
}

function ofConstructor(callee: ClassValue): Signatures {
  const { cls } = callee;
  const doubt = callee.inexact ? unknown(`it may be a subclass of \`${cls.name}\``) : constructionDoubt(cls);
  if (doubt || cls.flavour === "enum") return doubt ?? unknown("an enum is called with a value");
  for (const ancestor of cls.ancestors) {
    if (ancestor instanceof PyClass) {
      const init = ancestor.namespace.own("__init__")?.value;
      if (init?.kind === "function") return ofFunction({ ...init, receiver: instanceOf(callee) }, cls.name);
      if (init) return init.kind === "unknown" ? init : UNTYPED;
      if (isDataclass(ancestor) && dataclassOption(ancestor, "init") !== false) return ofFields(ancestor, cls.name);
    } else if ("why" in ancestor) return ancestor;
    else if (ancestor.flavour) return ofFields(cls, cls.name);
    else if (ancestor.takesArguments) return unknown(`\`${ancestor.name}\` takes any arguments`);
  }
  return cls.scope.file
    ? found([{ name: cls.name, parameters: [], place: cls.place }])
    : unknown("the page shows no constructor");
}

const REST: SignatureParameter = { names: [], passing: "**kwargs", required: false };

function ofFields(cls: PyClass, name: string): Signatures {
  const isModel = cls.flavour === "pydantic" || cls.flavour === "settings";
  const fields = fieldsOf(cls).filter(({ inConstructor }) => inConstructor);
  const unreadBase = cls.ancestors.find((ancestor) => "why" in ancestor);
  if (unreadBase) return unreadBase;
  const isOldAttrs = cls.lineage.some(({ def }) => def.decorators.some((at) => lastName(at) === "s"));
  if (isOldAttrs || fields.some(({ aliases }) => aliases.includes(undefined)) || (isModel && rewritesInput(cls))) {
    return unknown(`\`${cls.name}\` works out its keywords at run time`);
  }
  const byName = ["populate_by_name", "validate_by_name", "allow_population_by_field_name"].some((key) => {
    const setting = modelSetting(cls, key);
    return setting && literalOf(setting) !== false;
  });
  const parameters = fields.map(
    ({ name: own, aliases, keywordOnly, required, annotation, owner }): SignatureParameter => {
      const keyword = owner.effects.includes("attrs") ? own.replace(/^_+/, "") : own;
      return {
        names: [
          ...aliases.filter((alias) => alias !== undefined),
          ...(aliases.length === 0 || byName ? [keyword] : []),
        ],
        passing: keywordOnly ? "keyword" : "either",
        required,
        annotation: isModel && hasFieldValidators(cls) ? undefined : { node: annotation, scope: owner.scope },
      };
    },
  );
  const extra = isModel ? extraPolicy(cls) : "forbid";
  if (extra === "allow" || extra === "ignore" || cls.flavour === "settings") parameters.push(REST);
  if (cls.flavour === "typeddict") parameters.unshift({ names: [], passing: "positional", required: false });
  return found([{ name, parameters, place: cls.place, dropsUnknownKeywords: extra === "unset" }]);
}

function validatorsOf(cls: PyClass, kind: RegExp) {
  const decorators = cls.lineage.flatMap(({ def }) =>
    def.body.flatMap((at) => (at.kind === "def" ? at.decorators : [])),
  );
  return decorators.filter((at) => at.kind === "call").filter((at) => kind.test(lastName(at) ?? ""));
}

const runsFirst = (validator: Parameters<typeof argumentOf>[0]) =>
  argumentOf(validator, "pre") !== undefined || (stringOf(argumentOf(validator, "mode")) ?? "after") !== "after";

const rewritesInput = (cls: PyClass) =>
  modelSetting(cls, "alias_generator") !== undefined || validatorsOf(cls, /^(?:model|root)_validator$/).some(runsFirst);

const hasFieldValidators = (cls: PyClass) => validatorsOf(cls, /^(?:field_)?validator$/).some(runsFirst);
