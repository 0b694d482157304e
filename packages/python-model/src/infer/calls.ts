import type { Expression, FunctionDef } from "../syntax/tree.ts";
import { dottedName, effectiveBody, nodesIn, ownNodes, returnsOf } from "../syntax/walk.ts";
import { type FunctionValue, NONE, optionsOf, UNTYPED, unionOf, type Value, withoutNone } from "../types/values.ts";
import { builtinAliasOf, type TypeContext, typeOf } from "./annotations.ts";
import { type Arguments, misfitsOf } from "./arguments.ts";
import { classMember, contextOf, instanceOf } from "./class-members.ts";
import { evaluate } from "./evaluate.ts";
import { FunctionScope, type Invocation, LocalScope } from "./local-scope.ts";
import { constructionDoubt, ofFunction } from "./signatures.ts";
import { builtBy } from "./subclasses.ts";

/**
 * What calling a value gives. The arguments choose among overloads. `syncWrappers` name the methods that give
 * the same object with synchronous methods.
 */
export function resultOf(callee: Value, call?: Arguments, syncWrappers: readonly string[] = []): Value {
  return unionOf(optionsOf(withoutNone(callee)).map((option) => resultOfOne(option, call, syncWrappers)));
}

function resultOfOne(callee: Value, call: Arguments | undefined, syncWrappers: readonly string[]): Value {
  if (callee.kind === "function")
    return callee.fn.scope.model.chain.follow(() => resultOfFunction(callee, call, syncWrappers));
  if (callee.kind === "class") return constructionDoubt(callee.cls) ?? instanceOf(callee);
  if (callee.kind === "factory") return callee.inner;
  const alias = builtinAliasOf(callee);
  if (alias) return { kind: alias.type === "dict" ? "mapping" : "iterable", inner: UNTYPED, alias };
  const method = callee.kind === "instance" ? classMember(callee, "__call__") : undefined;
  if (method?.kind === "found" && method.value.value.kind === "function")
    return resultOfOne(method.value.value, call, syncWrappers);
  return callee.kind === "unknown" ? callee : UNTYPED;
}

function resultOfFunction(callee: FunctionValue, call: Arguments | undefined, syncWrappers: readonly string[]): Value {
  const { fn, receiver } = callee;
  const signatures = fn.overloads.length > 0 ? ofFunction(callee) : undefined;
  const fitting =
    signatures?.kind === "found" ? signatures.value.filter((at) => !call || misfitsOf(at, call).length === 0) : [];
  const overloads = fn.overloads.filter((def) => fitting.some((signature) => signature.def === def));
  // An overload may declare a coroutine that the plain `def` behind it returns.
  if (!fn.isAsync && overloads.some(({ isAsync }) => isAsync)) return UNTYPED;
  const returned = unionOf((overloads.length > 0 ? overloads : [fn.def]).map((def) => returnedBy(callee, def)));
  const self = receiver?.kind === "instance" ? receiver : undefined;
  if (self && !fn.isAsync && syncWrappers.includes(fn.name)) return { ...self, wrapper: returned };

  const value = builtBy(returned, [fn, ...(receiver ? [receiver.cls] : []), ...(self?.builders ?? [])]);
  const yielded = value.kind === "iterable" || value.kind === "async iterable" ? value.inner : UNTYPED;
  if (fn.is("context") || fn.is("async context"))
    return { kind: fn.is("context") ? "context" : "async context", inner: yielded };
  if (fn.isGenerator) return { kind: fn.isAsync ? "async iterable" : "iterable", inner: yielded };
  // A stub or protocol declares an async generator with `async def` and no `yield`.
  if (fn.isAsync && value.kind === "async iterable" && returnsOf(fn.def.body).length === 0) return UNTYPED;
  const result: Value = fn.isAsync ? { kind: "coroutine", inner: value } : value;
  return self?.wrapper && fn.isAsync ? value : result;
}

function returnedBy({ fn, receiver }: FunctionValue, def: FunctionDef): Value {
  const context: TypeContext = receiver && fn.owner ? contextOf(receiver, fn.owner) : {};
  const first =
    !receiver || fn.is("staticmethod") ? undefined : fn.is("classmethod") ? classOf(receiver) : instanceOf(receiver);
  const selfName = first && def.parameters[0]?.name.text;
  const returns = returnsOf(def.body);

  /** Reads returned expressions, for what the annotation does not say. */
  function infer(nodes: readonly (Expression | undefined)[]): Value {
    const invocation: Invocation = { ...context, first, owner: fn.owner };
    const scope = new FunctionScope(fn.globals, def, invocation);
    const read = () => unionOf(nodes.map((node) => (node ? evaluate(node, scope) : NONE)));
    return scope.model.chain.guard(fn.def, read, UNTYPED);
  }

  if (first && returns.length > 0 && returns.every((node) => node && dottedName(node) === selfName)) return first;
  if (!def.returns) {
    const isStub = effectiveBody(def.body).length === 0 || fn.onlyRaises;
    const yields = fn.isGenerator ? ownNodes(def.body, "yield") : [];
    if (yields.some(({ isFrom }) => isFrom)) return UNTYPED;
    if (yields.length > 0) return { kind: "iterable", inner: infer(yields.map(({ value }) => value)) };
    return isStub ? UNTYPED : returns.length === 0 ? NONE : infer(returns);
  }
  // A plain method that returns the call of an async one gives a coroutine, whatever its annotation says.
  const relayed = returns.filter(
    (node) => node?.kind === "call" && node.callee.kind === "attribute" && isOnSelf(node.callee.value, selfName),
  );
  const relays = !def.isAsync && relayed.length > 0 ? relayed.map((node) => infer([node])) : [];
  if (relays.some(({ kind }) => kind === "coroutine")) return UNTYPED;

  const variables = new Map(context.variables);
  const selfType = def.parameters[0]?.annotation;
  // `cls: type[T]` and `self: T` bind T to the receiver.
  for (const name of selfType && first ? nodesIn(selfType, "name") : []) {
    const variable = def.typeParameters.includes(name.id)
      ? { kind: "typevar", name: name.id }
      : fn.scope.lookup(name.id);
    if (variable.kind === "typevar" && "name" in variable && context.self && !variables.has(variable.name))
      variables.set(variable.name, context.self);
  }
  const header = new LocalScope(fn.globals, {
    body: [],
    typeParameters: [...def.typeParameters, ...(fn.owner?.def.typeParameters ?? [])],
  });
  const declared = typeOf(def.returns, header, { ...context, variables });
  // No type checker reads a page, so a function that it defines may return another class than it declares.
  if (!fn.scope.file && returns.length > 0 && optionsOf(declared).some(({ kind }) => kind === "instance"))
    return UNTYPED;
  const buildsCls =
    fn.is("classmethod") && nodesIn(def.body, "call").some(({ callee }) => dottedName(callee) === selfName);
  return buildsCls && context.self && declared.kind === "instance" && receiver?.cls.lineage.includes(declared.cls)
    ? context.self
    : declared;
}

function classOf(receiver: NonNullable<FunctionValue["receiver"]>) {
  return receiver.kind === "class"
    ? receiver
    : ({ kind: "class", cls: receiver.cls, args: receiver.args, inexact: !receiver.exact } as const);
}

const isOnSelf = (owner: Expression, selfName: string | undefined) =>
  selfName !== undefined && dottedName(owner)?.split(".")[0] === selfName;
