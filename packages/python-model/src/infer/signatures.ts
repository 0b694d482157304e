import { found, type Unknown, unknown } from "../answer.ts";
import { bindingsOf } from "../syntax/bindings.ts";
import type { Call, Expression, FunctionDef } from "../syntax/tree.ts";
import { dottedName, lastName, nodesIn, returnsOf } from "../syntax/walk.ts";
import type { Signature, SignatureParameter, Signatures } from "../types/signature.ts";
import { type ClassValue, type FunctionValue, UNTYPED, type Value, withoutNone } from "../types/values.ts";
import { type Ancestor, PyClass } from "./class.ts";
import { classMember, instanceOf } from "./class-members.ts";
import { evaluate } from "./evaluate.ts";
import { signatureOfFields } from "./field-signature.ts";
import { dataclassOption, isDataclass } from "./fields.ts";
import { forwardingOf } from "./forwarding.ts";
import { FunctionScope } from "./local-scope.ts";

/** The ways in which a value can be called: its overloads, then its implementation. */
export function signaturesOf(given: Value): Signatures {
  const callee = withoutNone(given);
  if (callee.kind === "function") return ofFunction(callee);
  if (callee.kind === "class") return ofConstructor(callee);
  const call = callee.kind === "instance" && callee.exact ? classMember(callee, "__call__") : undefined;
  if (call?.kind === "found" && call.value.value.kind === "function") return ofFunction(call.value.value);
  return callee.kind === "unknown" ? callee : UNTYPED;
}

function ofFunction(callee: FunctionValue, distance = 0, title?: string): Signatures {
  const { fn, receiver } = callee;
  const name = title ?? (receiver ? `${receiver.cls.name}.${fn.name}` : fn.name);
  const { decoratorKeywords } = fn;
  if (!decoratorKeywords) return unknown(`a decorator may change the arguments of \`${name}\``);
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
  const closed = signatures.length === 1 ? signatures.map((at) => withForwarded(at, callee, distance)) : signatures;
  return found(closed.map((signature) => withKeywords(signature, decoratorKeywords)));
}

/** Code that handles a keyword by name may also fill it in, so none of these is required. */
function withKeywords(signature: Signature, keywords: readonly string[]): Signature {
  const own = signature.parameters.map((at) =>
    at.names.some((name) => keywords.includes(name)) ? { ...at, required: false, annotation: undefined } : at,
  );
  const isNew = (keyword: string) =>
    !own.some(({ names, passing }) => names.includes(keyword) && /either|keyword/.test(passing));
  const added = [...new Set(keywords)].filter(isNew);
  return { ...signature, parameters: [...own, ...added.map(optionalKeyword)] };
}

const optionalKeyword = (name: string): SignatureParameter => ({ names: [name], passing: "keyword", required: false });

const FURTHEST_FORWARDING = 6;

/** `**kwargs` that all go to one call stand for the keywords of that call. */
function withForwarded(signature: Signature, callee: FunctionValue, distance: number): Signature {
  const forwarding = distance < FURTHEST_FORWARDING ? forwardingOf(callee.fn.def, callee.fn.globals) : undefined;
  const [call, otherCall] = forwarding?.calls ?? [];
  const targets = call && !otherCall ? targetOf(call, callee, distance + 1) : undefined;
  const [target, overload] = targets?.kind === "found" ? targets.value : [];
  const isRest = ({ passing }: SignatureParameter) => passing === "**kwargs";
  if (!forwarding || !target || overload || target.parameters.some(isRest)) return signature;
  const own = signature.parameters.filter((parameter) => !isRest(parameter));
  const passed = target.parameters.flatMap(({ names, passing }) => (/either|keyword/.test(passing) ? names : []));
  const isFree = (keyword: string) =>
    !own.some(({ names, passing }) => names.includes(keyword) && passing !== "positional");
  return {
    ...signature,
    parameters: [...own, ...[...new Set([...passed, ...forwarding.named])].filter(isFree).map(optionalKeyword)],
    dropsUnknownKeywords: target.dropsUnknownKeywords,
    alsoTakes: target.alsoTakes,
  };
}

/** What a call in a function's body reaches, where no subclass can stand in for it. */
function targetOf({ callee: node }: Call, { fn, receiver }: FunctionValue, distance: number): Signatures {
  if (node.kind === "attribute" && node.value.kind === "call" && lastName(node.value) === "super") {
    const isExact = receiver?.kind === "instance" && receiver.exact && node.value.args.length === 0;
    if (!isExact || !fn.owner || node.name.text !== "__init__") return UNTYPED;
    const { cls, args } = receiver;
    return ofInitializer(
      { kind: "class", cls, args },
      cls.ancestors.slice(cls.ancestors.indexOf(fn.owner) + 1),
      distance,
    );
  }
  const first = fn.is("staticmethod") || (receiver?.kind === "class") !== fn.is("classmethod") ? undefined : receiver;
  const target = evaluate(node, new FunctionScope(fn.globals, fn.def, { first }));
  if (target.kind === "class") return ofConstructor(target, distance);
  if (target.kind !== "function") return UNTYPED;
  const mayBeOverridden = target.receiver?.kind === "instance" ? !target.receiver.exact : target.receiver?.inexact;
  return mayBeOverridden ? UNTYPED : ofFunction(target, distance);
}

/** Whether a `__new__` only returns `super().__new__(cls)`, at once or from where it keeps that, as a singleton does. */
function makesOwnInstance({ parameters: [first], body }: FunctionDef): boolean {
  const cls = first?.name.text ?? "";
  const isMade = (node: Expression | undefined) =>
    node?.kind === "call" && lastName(node) === "__new__" && node.args.length === 1 && dottedName(node.args[0]) === cls;
  const isKept = (name: string | undefined) => {
    const stores = nodesIn(body, "assign").filter(({ targets }) =>
      targets.some((at) => name && dottedName(at) === name),
    );
    return stores.length > 0 && stores.every(({ value }) => isMade(value));
  };
  const returns = returnsOf(body);
  const keepsClass = !bindingsOf(body).names.has(cls);
  return keepsClass && returns.length > 0 && returns.every((node) => isMade(node) || isKept(dottedName(node)));
}

const isInstalled = ({ scope }: PyClass) => scope.file?.module.isInstalled === true;

/**
 * Why calling a class may give something other than an instance made by its `__init__`. A base that is not installed
 * is taken to leave that alone, so an installed one is too, unless it is the one that takes the arguments.
 */
export function constructionDoubt(cls: PyClass, initializer = cls): Unknown | undefined {
  const lineage = cls.lineage.filter((at) => isInstalled(initializer) || !isInstalled(at));
  const bound = ({ def }: PyClass, name: string) => bindingsOf(def.body).names.get(name) ?? [];
  // Without an `__init__`, it is `__new__` that takes the arguments.
  const hasInit = cls.lineage.some((at) => bound(at, "__init__").length > 0);
  const creator = lineage.find((at) =>
    bound(at, "__new__").some((binding) => !hasInit || binding.kind !== "def" || !makesOwnInstance(binding.node)),
  );
  return (
    lineage.map(({ rewriting }) => rewriting).find(Boolean) ?? (creator && unknown(`\`${creator.name}\` has a __new__`))
  );
}

function ofConstructor(callee: ClassValue, distance = 0): Signatures {
  const { cls } = callee;
  const doubt = callee.inexact ? unknown(`it may be a subclass of \`${cls.name}\``) : constructionDoubt(cls);
  if (doubt || cls.flavour === "enum") return doubt ?? unknown("an enum is called with a value");
  return ofInitializer(callee, cls.ancestors, distance);
}

/** The first `__init__` among some of a class's ancestors. */
function ofInitializer(callee: ClassValue, ancestors: readonly Ancestor[], distance: number): Signatures {
  const { cls } = callee;
  for (const ancestor of ancestors) {
    if (ancestor instanceof PyClass) {
      const doubt = isInstalled(ancestor) && constructionDoubt(cls, ancestor);
      if (doubt) return doubt;
      const init = ancestor.namespace.own("__init__")?.value;
      if (init?.kind === "function") return ofFunction({ ...init, receiver: instanceOf(callee) }, distance, cls.name);
      if (init) return init.kind === "unknown" ? init : UNTYPED;
      if (isDataclass(ancestor) && dataclassOption(ancestor, "init") !== false)
        return signatureOfFields(ancestor, cls.name);
    } else if ("why" in ancestor) return ancestor;
    else if (ancestor.flavour) return signatureOfFields(cls, cls.name);
    else if (ancestor.takesArguments) return unknown(`\`${ancestor.name}\` takes any arguments`);
  }
  return cls.scope.file
    ? found([{ name: cls.name, parameters: [], place: cls.place }])
    : unknown("the page shows no constructor");
}
