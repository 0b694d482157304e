// What a class's decorators, metaclass and `__init_subclass__` do to it, beyond what its body shows.

import { type Unknown, unknown } from "../answer.ts";
import { bindingsOf } from "../syntax/bindings.ts";
import type { Call, Expression, FunctionDef } from "../syntax/tree.ts";
import { argumentOf, dottedName, lastName, nodesIn, returnsOf, stringOf, walk } from "../syntax/walk.ts";
import type { Scope } from "../types/values.ts";
import type { PyClass } from "./class.ts";
import type { Decoration } from "./decorators.ts";
import { evaluate } from "./evaluate.ts";
import { forwardingOf } from "./forwarding.ts";
import { FunctionScope } from "./local-scope.ts";
import { callsOf } from "./wrappers.ts";

export interface Changes {
  /** The attributes that they set. */
  readonly names: ReadonlySet<string>;
  /** Why they may set others too. */
  readonly open?: Unknown | undefined;
  /** Why a call of the class may take other arguments than its `__init__`. */
  readonly otherArguments?: Unknown | undefined;
  /** Why a call of the class may give something other than its instance. */
  readonly otherResult?: Unknown | undefined;
}

export const NO_CHANGES: Changes = { names: new Set() };

/** Code that is put under one of these names can give instances any attribute. */
const HOOKS = ["__init__", "__post_init__", "__getattr__", "__getattribute__", "__bases__", "__prepare__", "mro"];
/** The standard library's functions that add nothing to a class that they are given. */
const HARMLESS =
  /^(?:(?:abc|builtins|copy|functools|inspect|logging|typing|typing_extensions|warnings|weakref)\.|dataclasses\.(?:fields|is_dataclass)$)/;
/** What `dataclass` sets. Unless a decorator is known to make a dataclass, the generated constructor is unknown. */
const DATACLASS_MARK = "__dataclass_fields__";
const FURTHEST_HELPER = 3;

export function changesTo(cls: PyClass, decorations: readonly Decoration[]): Changes {
  const names = new Set<string>();
  const doubts: { -readonly [Key in Exclude<keyof Changes, "names">]?: Unknown } = {};
  const because = (agent: Expression | undefined) =>
    unknown(`\`${lastName(agent) ?? "a decorator"}\` may change \`${cls.name}\``);
  function settle(agent: Expression | undefined, isUnderstood: boolean, isDataclass = false): void {
    const isGenerated = names.delete(DATACLASS_MARK) && !isDataclass;
    if (!isUnderstood || isGenerated || HOOKS.some((name) => names.has(name))) doubts.open ??= because(agent);
    if (doubts.open || names.has("__new__")) doubts.otherArguments ??= because(agent);
  }

  for (const [index, { effect, handlings = [] }] of decorations.entries()) {
    const isReplaced =
      effect === "opaque" ||
      effect === "arguments" ||
      handlings.some(({ fn, subject }) => handlesInstances(fn.def, subject));
    if (isReplaced) doubts.otherResult ??= because(cls.def.decorators[index]);
    const isUnderstood = handlings.every(({ fn, scope, subject }) => gather(fn.def, scope, subject, names));
    settle(cls.def.decorators[index], !isReplaced && isUnderstood, effect.endsWith("dataclass"));
  }

  for (const hook of bindingsOf(cls.def.body).names.get("__init_subclass__") ?? []) {
    if (hook.kind !== "def") continue;
    const scope = new FunctionScope(cls.scope, hook.node, { first: { kind: "class", cls, args: [] } });
    const subject = hook.node.parameters[0]?.name.text ?? "";
    settle({ ...hook.node.name, kind: "name", id: "__init_subclass__" }, gather(hook.node, scope, subject, names));
  }

  const written = argumentOf(cls.def, "metaclass");
  if (!written || lastName(written) === "ABCMeta") return { names, ...doubts };
  const value = evaluate(written, cls.scope);
  let isUnderstood = value.kind === "class" && value.cls.ancestors.every((at) => !("why" in at));
  for (const { def, scope } of value.kind === "class" ? value.cls.lineage : []) {
    for (const [name, bindings] of bindingsOf(def.body).names) {
      if (!/^__(?:new|init|call)__$/.test(name)) names.add(name);
      for (const method of bindings.flatMap((at) => (at.kind === "def" ? at.node : []))) {
        const isNew = name === "__new__";
        const inner = new FunctionScope(scope, method, { first: isNew && value.kind === "class" ? value : undefined });
        isUnderstood &&= gather(method, inner, method.parameters[isNew ? 3 : 0]?.name.text ?? "", names);
        if (name !== "__call__") continue;
        if (!returnsInherited(method)) doubts.otherResult ??= because(written);
        if (method.parameters.length !== 3 || forwardingOf(method, scope)?.named.length !== 0)
          doubts.otherArguments ??= because(written);
      }
    }
  }
  settle(written, isUnderstood);
  return { names, ...doubts };
}

/** Whether a function inside the decorator calls the class, and does anything with the instance but return it. */
const handlesInstances = (def: FunctionDef, subject: string) =>
  nodesIn(def.body, "def").some((inner) =>
    callsOf(inner, subject).some((call) => !returnsOf(inner.body).includes(call)),
  );

/**
 * Whether a `__new__` or `__call__` only returns what the inherited one makes of the same class, at once or from where
 * it keeps that, as a singleton does.
 */
export function returnsInherited({ name, parameters: [first], body }: FunctionDef): boolean {
  const cls = first?.name.text ?? "";
  const isMade = (node: Expression | undefined) =>
    node?.kind === "call" &&
    lastName(node) === name.text &&
    (name.text === "__call__" || dottedName(node.args[0]) === cls);
  const isKept = (node: Expression | undefined) => {
    const stores = nodesIn(body, "assign").filter(({ targets }) =>
      targets.some((at) => lastName(at) === lastName(node)),
    );
    return node?.kind !== "call" && stores.length > 0 && stores.every(({ value }) => isMade(value));
  };
  const returns = returnsOf(body);
  return (
    !bindingsOf(body).names.has(cls) && returns.length > 0 && returns.every((node) => isMade(node) || isKept(node))
  );
}

/**
 * Adds the attributes that a function sets on the class, or in the class's namespace, that its parameter `subject`
 * holds. False if it may set others.
 */
function gather(def: FunctionDef, scope: Scope, subject: string, names: Set<string>, distance = 0): boolean {
  const holders = new Set([subject]);
  const holds = (node: Expression | undefined): boolean => {
    if (node?.kind !== "call") return node?.kind === "name" && holders.has(node.id);
    if (node.callee.kind === "attribute" && node.callee.name.text === "copy") return holds(node.callee.value);
    return (
      lastName(node) === "__new__" || (node.args.some(holds) && /^(?:cast|dataclass|dict)$/.test(lastName(node) ?? ""))
    );
  };
  const addKey = (key: Expression | undefined) =>
    stringOf(key) !== undefined && Boolean(names.add(stringOf(key) ?? ""));
  const isLocal = (node: Expression) => node.kind !== "name" || bindingsOf(def.body).names.has(node.id);

  function isUnderstoodCall(call: Call): boolean {
    const { callee, args, keywords } = call;
    const name = lastName(callee) ?? "";
    if (/^(?:setattr|__setattr__)$/.test(name)) return (args.length === 3 && !holds(args[0])) || addKey(args.at(-2));
    // A metaclass that makes the class of other bases, or of another namespace.
    if (name === "__new__") return args.every((at) => at.kind === "starred" || holds(at) || !isLocal(at));
    if (callee.kind === "attribute" && holds(callee.value) && /^(?:update|setdefault)$/.test(name))
      return args.slice(0, 1).every(addKey) && keywords.every((at) => at.name && names.add(at.name.text));
    if (name === "dict" && holds(args[0])) return keywords.every((at) => at.name && names.add(at.name.text));
    const [position, keyword] = [args.findIndex(holds), keywords.find(({ value }) => holds(value))];
    if (position < 0 && !keyword) return name !== "exec";
    const value = evaluate(callee, scope);
    if (value.kind !== "function" && name === "dataclass") return Boolean(names.add(DATACLASS_MARK));
    if (value.kind === "external") return HARMLESS.test(value.name);
    if (value.kind !== "function") return /^(?:__init__|__call__|add|append|debug|format|get|setdefault)$/.test(name);
    const { fn, receiver } = value;
    const isBound = fn.isBoundTo(receiver);
    const parameter = keyword?.name ?? fn.def.parameters[position + Number(isBound)]?.name;
    if (fn.def === def) return true;
    const inner = new FunctionScope(fn.globals, fn.def, { first: isBound ? receiver : undefined });
    return (
      distance < FURTHEST_HELPER &&
      parameter !== undefined &&
      gather(fn.def, inner, parameter.text, names, distance + 1)
    );
  }

  let isUnderstood = true;
  walk(def.body, (node) => {
    if (node.kind === "call") isUnderstood &&= isUnderstoodCall(node);
    if (node.kind === "broken" || (node.kind === "update" && holds(node.target))) isUnderstood = false;
    for (const target of node.kind === "assign" ? node.targets : []) {
      const value = node.kind === "assign" ? node.value : undefined;
      if (target.kind === "attribute") names.add(target.name.text);
      else if (target.kind === "subscript") isUnderstood &&= !holds(target.value) || addKey(target.index);
      else if (target.kind === "name" && holds(value)) holders.add(target.id);
      else if (holds(target)) isUnderstood &&= value?.kind === "call" && value.args.some(holds);
    }
  });
  return isUnderstood;
}
