import { bindingsOf } from "../syntax/bindings.ts";
import type { Call, Expression, Name } from "../syntax/tree.ts";
import { dottedName, lastName, nodesIn, ownNodes, returnsOf } from "../syntax/walk.ts";
import { type FunctionValue, optionsOf, type Scope, standardName, type Value } from "../types/values.ts";
import type { PyClass } from "./class.ts";
import { evaluate } from "./evaluate.ts";
import { PyFunction } from "./function.ts";
import { FunctionScope } from "./local-scope.ts";
import { callsOf, decorationByWrapper } from "./wrappers.ts";

/** What a decorator does to what it decorates. `opaque` may do anything. */
export type Effect =
  | "none"
  | "opaque"
  /** It may change the arguments, and passes the result on. */
  | "arguments"
  | "async"
  | "classmethod"
  | "staticmethod"
  | "property"
  | "context"
  | "async context"
  | "dataclass"
  | "pydantic dataclass"
  | "attrs";

const STANDARD = new Map<string, Effect>([
  ...[
    "abstractmethod",
    "cache",
    "dataclass_transform",
    "deprecated",
    "final",
    "lru_cache",
    "no_type_check",
    "overload",
    "override",
    "runtime_checkable",
    "total_ordering",
    "unique",
    "wraps",
  ].map((name) => [name, "none"] as const),
  ["classmethod", "classmethod"],
  ["staticmethod", "staticmethod"],
  ["property", "property"],
  ["cached_property", "property"],
  ["contextmanager", "context"],
  ["asynccontextmanager", "async context"],
  ["dataclass", "dataclass"],
]);

const WELL_KNOWN: readonly (readonly [RegExp, Effect])[] = [
  [/^pydantic\.dataclasses\.dataclass$/, "pydantic dataclass"],
  [/\.cached_property$/, "property"],
  [/^attrs?\.(?:define|frozen|mutable|s|dataclass)$/, "attrs"],
  [
    /^(?:pydantic\.computed_field|mypy_extensions\.(?:mypyc_attr|trait)|deprecated\.deprecated|deprecation\.deprecated|torch\.(?:no_grad|inference_mode)|tenacity\.retry)$/,
    "none",
  ],
];

/** A function that gets what is decorated, as its parameter `subject`. */
export interface Handling {
  readonly fn: PyFunction;
  readonly subject: string;
  /** The scope of its body. */
  readonly scope: Scope;
}

export interface Decoration {
  readonly effect: Effect;
  /** With the effect `arguments`: the keywords that it handles by name, if that is all that it does to them. */
  readonly keywords?: readonly string[] | undefined;
  /** The code that has what is decorated in hand, and may set its attributes. */
  readonly handlings?: readonly Handling[];
}

const OPAQUE: Decoration = { effect: "opaque" };
const MOST_FUNCTIONS = 12;

/** Follows a decorator through its factories and helpers, to all that it can give back. */
export function decorationBy(decorator: Expression, scope: Scope): Decoration {
  const handlings: Handling[] = [];
  const seen = new Set<string>();

  function ofDecorator(node: Expression, within: Scope): Decoration[] {
    if (node.kind === "call" && lastName(node) === "partial" && node.args.length === 1 && node.args[0])
      return ofDecorator(node.args[0], within);
    return optionsOf(evaluate(node.kind === "call" ? node.callee : node, within)).flatMap((value) =>
      value.kind === "function" ? ofFunction(value, 0, node.kind !== "call") : { effect: knownEffect(value) },
    );
  }

  /** `isApplied` says that the argument at `position` is what is decorated. Otherwise the function is a factory. */
  function ofFunction({ fn, receiver }: FunctionValue, position: number, isApplied: boolean): Decoration[] {
    const { parameters, body } = fn.def;
    const key = `${fn.place.path} ${fn.def.start} ${position} ${isApplied}`;
    if (seen.has(key)) return [];
    if (seen.add(key).size > MOST_FUNCTIONS || fn.is("arguments")) return [OPAQUE];
    const isBound = fn.isBoundTo(receiver);
    const parameter = parameters[position + Number(isBound)];
    const inner = new FunctionScope(fn.globals, fn.def, { first: isBound ? receiver : undefined });
    const handling = { fn, scope: inner, subject: parameter?.name.text ?? "" };
    // One that works with brackets and without returns a decorator on some paths, and its result on others.
    const mayBeFactory = !isApplied || parameter?.initial !== undefined || parameter?.passing === "*args";
    const nameIn = (node: Expression) => dottedName(node.kind === "starred" ? node.value : node);
    const isParameter = (node: Expression) => parameters.some(({ name }) => name.text === nameIn(node));
    const followed = new Set<string>();
    if (isApplied) handlings.push(handling);

    function ofResult(given: Expression | undefined): Decoration[] {
      const node = given && unwrapped(given);
      if (node?.kind === "conditional") return [node.ifTrue, node.ifFalse].flatMap(ofResult);
      if (node?.kind === "name") return ofName(node);
      if (node?.kind === "call") return ofCall(node);
      return node && mayBeFactory ? ofDecorator(node, inner) : [OPAQUE];
    }

    function ofName(node: Name): Decoration[] {
      if (followed.has(node.id)) return [];
      followed.add(node.id);
      const bindings = bindingsOf(body).names.get(node.id) ?? [];
      const isReplaced = bindings.some(({ condition }) => condition === "always");
      const isSubject = node.id === handling.subject || (!isApplied && isParameter(node));
      if (!isSubject && bindings.length === 0) return mayBeFactory ? ofDecorator(node, inner) : [OPAQUE];
      if (isSubject && !isApplied) handlings.push({ ...handling, subject: node.id });
      const results = bindings.flatMap((binding) => {
        if (binding.kind !== "def") return binding.kind === "assign" ? ofResult(binding.value) : OPAQUE;
        const isWrapper = !mayBeFactory || callsOf(binding.node, handling.subject).length > 0;
        if (isWrapper) return decorationByWrapper(binding.node, handling);
        const { value } = new PyFunction(binding.node, inner);
        return value.kind === "function" ? ofFunction(value, 0, true) : OPAQUE;
      });
      return isSubject && !isReplaced ? [{ effect: "none" }, ...results] : results;
    }

    function ofCall(call: Call): Decoration[] {
      const at = call.args.findIndex((argument) => nameIn(argument) === handling.subject);
      const callee = evaluate(call.callee, inner);
      if (at >= 0 && callee.kind === "function") return ofFunction(callee, at, isApplied);
      if (at === 0 && call.args.length === 1 && isApplied && !hasOptions(call)) return ofDecorator(call.callee, inner);
      const passesOn = call.args.every((argument) => isParameter(argument) || argument.kind === "constant");
      return mayBeFactory && (passesOn || lastName(call) === "partial") ? ofDecorator(call, inner) : [OPAQUE];
    }

    const returns = returnsOf(body);
    return returns.length > 0 ? returns.flatMap(ofResult) : [OPAQUE];
  }

  return { ...merged(ofDecorator(decorator, scope)), handlings };
}

/** Options that may switch a dataclass's constructor off. */
const hasOptions = (call: Call) =>
  nodesIn(call, "call").some(({ keywords }) => keywords.some(({ name }) => !name || name.text === "init"));

/** `wrapper`, in `cast(F, wrapper)`, `update_wrapper(wrapper, fn)` and `wraps(fn)(wrapper)`. */
function unwrapped(node: Expression): Expression {
  const position = node.kind === "call" ? { cast: 1, update_wrapper: 0, wraps: 0 }[lastName(node) ?? ""] : undefined;
  const inner = node.kind === "call" && typeof position === "number" ? node.args[position] : undefined;
  return inner ? unwrapped(inner) : node;
}

function merged(all: readonly Decoration[]): Decoration {
  const effects = new Set(all.map(({ effect }) => effect));
  if (effects.has("arguments")) {
    const lists = all.map(({ effect, keywords }) => (/^(?:none|async)$/.test(effect) ? [] : keywords));
    const isKnown = [...effects].every((effect) => /^(?:none|async|arguments)$/.test(effect));
    return isKnown
      ? { effect: "arguments", keywords: lists.every((at) => at !== undefined) ? lists.flat() : undefined }
      : OPAQUE;
  }
  // With a wrapper of each kind, it picks the one that matches the function.
  if (effects.has("none")) effects.delete("async");
  const [effect = "opaque", other] = effects;
  return other ? OPAQUE : { effect };
}

function knownEffect(value: Value): Effect {
  if (value.kind === "class") return isPropertyClass(value.cls) ? "property" : "opaque";
  const known = WELL_KNOWN.find(([name]) => value.kind === "external" && name.test(value.name));
  return STANDARD.get(standardName(value) ?? "") ?? known?.[1] ?? "opaque";
}

/** A descriptor whose `__get__` gives what the function that it holds returns: `self.fget(instance)`. */
function isPropertyClass({ lineage }: PyClass): boolean {
  const getter = lineage.flatMap(({ def }) => bindingsOf(def.body).names.get("__get__")?.at(-1) ?? [])[0];
  if (getter?.kind !== "def") return false;
  const [self, ...given] = getter.node.parameters.map(({ name }) => name.text);
  const values = [...returnsOf(getter.node.body), ...ownNodes(getter.node.body, "assign").map(({ value }) => value)];
  return values.some(
    (node) =>
      node?.kind === "call" &&
      node.callee.kind === "attribute" &&
      dottedName(node.callee.value) === self &&
      !lineage.some(({ def }) =>
        def.body.some((at) => at.kind === "def" && at.name.text === lastName(node) && !at.decorators.length),
      ) &&
      node.args.length === 1 &&
      given.includes(dottedName(node.args[0]) ?? ""),
  );
}
