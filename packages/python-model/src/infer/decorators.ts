import { bindingsOf } from "../syntax/bindings.ts";
import type { Call, Expression, FunctionDef } from "../syntax/tree.ts";
import { dottedName, lastName, nodesIn, ownNodes } from "../syntax/walk.ts";
import { type Scope, standardName } from "../types/values.ts";
import { evaluate } from "./evaluate.ts";
import { forwardingOf } from "./forwarding.ts";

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
    "deprecated",
    "final",
    "lru_cache",
    "no_type_check",
    "overload",
    "override",
    "runtime_checkable",
    "total_ordering",
    "unique",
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
  [/^attrs?\.(?:define|frozen|mutable|s|dataclass)$/, "attrs"],
  [
    /^(?:pydantic\.computed_field|deprecated\.deprecated|deprecation\.deprecated|torch\.(?:no_grad|inference_mode)|tenacity\.retry)$/,
    "none",
  ],
];

export function effectOf(decorator: Expression, scope: Scope): Effect {
  const isCalled = decorator.kind === "call";
  const value = evaluate(isCalled ? decorator.callee : decorator, scope);
  const known =
    STANDARD.get(standardName(value) ?? "") ??
    WELL_KNOWN.find(([name]) => value.kind === "external" && name.test(value.name))?.[1];
  if (known || value.kind !== "function" || value.receiver) return known ?? "opaque";
  const applied = isCalled ? returnedBy(value.fn.def) : [value.fn.def];
  const effects = new Set(applied.map((def) => (typeof def === "string" ? "opaque" : effectOfFunction(def))));
  return effects.size === 1 ? ([...effects][0] ?? "opaque") : "opaque";
}

/** The keywords that a decorator's wrappers handle by name, if that is all that they do to the arguments. */
export function keywordsHandledBy(decorator: Expression, scope: Scope): string[] | undefined {
  const isCalled = decorator.kind === "call";
  const value = evaluate(isCalled ? decorator.callee : decorator, scope);
  if (value.kind !== "function") return undefined;
  const definedBy = (def: FunctionDef) => returnedBy(def).filter((returned) => typeof returned !== "string");
  const lists = (isCalled ? definedBy(value.fn.def) : [value.fn.def]).flatMap((applied) =>
    definedBy(applied).map((wrapper) => {
      const original = applied.parameters[0]?.name.text;
      const forwarding = forwardingOf(wrapper, value.fn.globals);
      const reachesOriginal = forwarding?.calls.every(
        (call) => dottedName(call.callee) === original || delegates(call, original),
      );
      return reachesOriginal && passesArgumentsOn(wrapper, original, ["*args"]) ? forwarding?.named : undefined;
    }),
  );
  return lists.every((list) => list !== undefined) ? lists.flat() : undefined;
}

/** What a function returns: functions that it defines, and otherwise names, or "" for anything else. */
function returnedBy(def: FunctionDef): (FunctionDef | string)[] {
  return ownNodes(def.body, "return").map(({ values: [value] }) => {
    const name = dottedName(value?.kind === "call" && lastName(value) === "cast" ? value.args[1] : value) ?? "";
    const [binding, ...others] = bindingsOf(def.body).names.get(name) ?? [];
    return binding?.kind === "def" && others.length === 0 ? binding.node : binding ? "" : name;
  });
}

/** A decorator plainly passes its function on if it returns it, or a wrapper that hands over its arguments untouched. */
function effectOfFunction(decorator: FunctionDef): Effect {
  const original = decorator.parameters[0]?.name.text;
  const changesIt = nodesIn(decorator.body, "call").some((call) => lastName(call) === "setattr");
  const effects = returnedBy(decorator).map((returned): Effect => {
    if (typeof returned === "string") return returned === original && !changesIt ? "none" : "opaque";
    if (!passesResultOn(returned, original, keepsType(decorator))) return "opaque";
    if (passesArgumentsOn(returned, original)) return returned.isAsync ? "async" : "none";
    return returned.isAsync ? "opaque" : "arguments";
  });
  // With a wrapper of each kind, it picks the one that matches the function.
  if (effects.length === 0 || effects.includes("opaque")) return "opaque";
  return effects.find((effect) => effect === "arguments") ?? (effects.includes("none") ? "none" : "async");
}

const callsOf = ({ body }: FunctionDef, original: string | undefined) =>
  nodesIn(body, "call").filter(({ callee }) => dottedName(callee) === original);

/** `def retry(fn: F) -> F` declares that callers see the function as it was. */
function keepsType({ parameters: [first], returns }: FunctionDef): boolean {
  return (
    returns?.kind === "name" &&
    /^_?(?:[A-Z]|\w*[a-z]T|T[A-Z]\w*)$/.test(returns.id) &&
    dottedName(first?.annotation) === returns.id
  );
}

/** `pool.submit(fn, *args, **kwargs)`: the function goes to another, with its arguments after it. */
const delegates = ({ args }: Call, original: string | undefined) =>
  args[0]?.kind === "name" && args[0].id === original && args.at(-1)?.kind === "starred";

/** A wrapper that calls the function may also delegate to it, if `isDeclared` says that its result stays the same. */
function passesResultOn(wrapper: FunctionDef, original: string | undefined, isDeclared: boolean): boolean {
  const direct = callsOf(wrapper, original);
  const delegating = isDeclared && direct.length > 0 ? nodesIn(wrapper.body, "call") : [];
  const calls: readonly Expression[] = [...direct, ...delegating.filter((call) => delegates(call, original))];
  const isResult = (node: Expression | undefined): boolean => {
    if (node?.kind === "await") return isResult(node.value);
    if (node?.kind !== "name") return node !== undefined && calls.includes(node);
    const bindings = bindingsOf(wrapper.body).names.get(node.id);
    return (
      bindings?.every(
        (at) => at.kind === "assign" && nodesIn(at.value ?? [], "call").length > 0 && isResult(at.value),
      ) ?? false
    );
  };
  const returns = ownNodes(wrapper.body, "return");
  return (
    wrapper.decorators.every((at) => lastName(at) === "wraps") &&
    returns.length > 0 &&
    returns.every(({ values }) => isResult(values[0]))
  );
}

function passesArgumentsOn(
  wrapper: FunctionDef,
  original: string | undefined,
  untouched = ["*args", "**kwargs"],
): boolean {
  const { parameters, body } = wrapper;
  const rest = parameters.filter(({ passing }) => passing.startsWith("*"));
  const handsOver = ({ args, keywords }: Call) => {
    const given = [
      ...args.map((at) => (at.kind === "starred" ? at.value : at)),
      ...keywords.map(({ name, value }) => (name ? undefined : value)),
    ];
    return given.map(dottedName).join() === parameters.map(({ name }) => name.text).join();
  };
  const { names, mutated } = bindingsOf(body);
  const isTouched = (name: string) =>
    names.has(name) || mutated.has(name) || callsOf(wrapper, `${name}.pop`).length > 0;
  return (
    rest.length === 2 &&
    callsOf(wrapper, original).every(handsOver) &&
    !rest.some(({ name, passing }) => untouched.includes(passing) && isTouched(name.text))
  );
}
