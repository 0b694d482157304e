import { found, type Unknown, unknown } from "../answer.ts";
import { bindingsOf } from "../syntax/bindings.ts";
import type { Call } from "../syntax/tree.ts";
import { argumentOf, lastName, nodesIn } from "../syntax/walk.ts";
import type { Signature, SignatureParameter, Signatures } from "../types/signature.ts";
import { type ClassValue, type FunctionValue, UNTYPED, type Value, withoutNone } from "../types/values.ts";
import { typeOf } from "./annotations.ts";
import { type Ancestor, PyClass } from "./class.ts";
import { returnsInherited } from "./class-changes.ts";
import { classMember, instanceOf } from "./class-members.ts";
import { evaluate } from "./evaluate.ts";
import { signatureOfFields } from "./field-signature.ts";
import { dataclassOption, fieldsOf, isDataclass } from "./fields.ts";
import { forwardingOf } from "./forwarding.ts";
import type { PyFunction } from "./function.ts";
import { FunctionScope } from "./local-scope.ts";
import { declarationOf } from "./specifiers.ts";

/** The ways in which a value can be called: its overloads, then its implementation. */
export function signaturesOf(given: Value): Signatures {
  const callee = behindStub(withoutNone(given));
  if (callee.kind === "function") return ofFunction(callee);
  if (callee.kind === "factory" && callee.signature) return found([callee.signature]);
  if (callee.kind === "class") return ofConstructor(callee);
  const call = callee.kind === "instance" && callee.exact ? classMember(callee, "__call__") : undefined;
  if (call?.kind === "found" && call.value.value.kind === "function") return ofFunction(call.value.value);
  return callee.kind === "unknown" ? callee : UNTYPED;
}

/** What runs in place of a function or class that a stub declares. The stub may leave parameters out, or rename them. */
function behindStub(callee: Value): Value {
  const declared =
    callee.kind === "class" ? callee.cls : callee.kind === "function" ? (callee.fn.owner ?? callee.fn) : undefined;
  const file = declared?.scope.file;
  const implementation = file?.module.implementation;
  if (!declared || !implementation || implementation === file) return callee;
  const real = "source" in implementation ? implementation.lookup(declared.name) : implementation;
  if (callee.kind !== "function" || !callee.receiver) return real;
  const method = real.kind === "class" ? classMember({ ...callee.receiver, cls: real.cls }, callee.fn.name) : undefined;
  return method?.kind === "found" ? method.value.value : UNTYPED;
}

export function ofFunction(callee: FunctionValue, distance = 0, title?: string): Signatures {
  const { fn, receiver } = callee;
  const name = title ?? (receiver ? `${receiver.cls.name}.${fn.name}` : fn.name);
  const { decoratorKeywords } = fn;
  if (!decoratorKeywords) return unknown(`a decorator may change the arguments of \`${name}\``);
  if (fn.isForTypesOnly) return unknown(`\`${name}\` is only declared for type checkers`);
  const isBound = fn.isBoundTo(receiver);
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
  const closed = signatures.map(
    (at) => withUnpacked(at, fn) ?? (signatures.length === 1 ? withForwarded(at, callee, distance) : at),
  );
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

const isRest = ({ passing }: SignatureParameter) => passing === "**kwargs";

/** `**options: Unpack[Options]` stands for the keys of that `TypedDict`, and for any that the body names. */
function withUnpacked(signature: Signature, { def, globals }: PyFunction): Signature | undefined {
  const { node, scope } = signature.parameters.find(isRest)?.annotation ?? {};
  const declared = node && scope && declarationOf(node, scope);
  if (declared?.head !== "Unpack" || declared.type.kind !== "subscript" || !scope) return undefined;
  const keys = typeOf(declared.type.index, scope);
  if (keys.kind !== "instance" || keys.cls.flavour !== "typeddict") return undefined;
  if (keys.cls.ancestors.some((at) => "why" in at || ("def" in at && argumentOf(at.def, "extra_items"))))
    return undefined;
  const closed = { ...signature, parameters: signature.parameters.filter((at) => !isRest(at)) };
  const alsoTakes = (keyword: string) => nodesIn(def.body, "constant").some(({ value }) => value === keyword);
  return {
    ...withKeywords(
      closed,
      fieldsOf(keys.cls).map(({ name }) => name),
    ),
    alsoTakes,
    handsKeywordsOn: forwardingOf(def, globals)?.calls.length !== 0,
  };
}

const FURTHEST_FORWARDING = 6;

/** `**kwargs` that all go to one call stand for the keywords of that call. */
function withForwarded(signature: Signature, callee: FunctionValue, distance: number): Signature {
  const forwarding = distance < FURTHEST_FORWARDING ? forwardingOf(callee.fn.def, callee.fn.globals) : undefined;
  const [call, otherCall] = forwarding?.calls ?? [];
  const targets = call && !otherCall ? targetOf(call, callee, distance + 1) : undefined;
  const [target, overload] = targets?.kind === "found" ? targets.value : [];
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
    handsKeywordsOn: target.handsKeywordsOn,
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
  const target = behindStub(evaluate(node, new FunctionScope(fn.globals, fn.def, { first })));
  if (target.kind === "class") return ofConstructor(target, distance);
  if (target.kind !== "function") return UNTYPED;
  const mayBeOverridden = target.receiver?.kind === "instance" ? !target.receiver.exact : target.receiver?.inexact;
  return mayBeOverridden ? UNTYPED : ofFunction(target, distance);
}

const isInstalled = ({ scope }: PyClass) => scope.file?.module.isInstalled === true;

/**
 * A base that is not installed is taken to leave construction alone, so an installed one is too, unless it is the one
 * that takes the arguments.
 */
const constructorsOf = (cls: PyClass, initializer: PyClass) =>
  cls.lineage.filter((at) => isInstalled(initializer) || !isInstalled(at));

const bound = ({ def }: PyClass, name: string) => bindingsOf(def.body).names.get(name) ?? [];
const hasNew = (cls: PyClass | undefined) => cls && unknown(`\`${cls.name}\` has a __new__`);

/** Why calling a class may give something other than its instance. */
export function constructionDoubt(cls: PyClass, initializer = cls): Unknown | undefined {
  const lineage = constructorsOf(cls, initializer);
  const isOdd = (at: PyClass) =>
    bound(at, "__new__")
      .slice(-1)
      .some((it) => it.kind !== "def" || !returnsInherited(it.node));
  return lineage.map(({ changes }) => changes.otherResult).find(Boolean) ?? hasNew(lineage.find(isOdd));
}

/** Why a class may take other arguments than its `__init__`. Without one, it is `__new__` that takes them. */
function argumentsDoubt(cls: PyClass, initializer = cls): Unknown | undefined {
  const lineage = constructorsOf(cls, initializer);
  const hasInit = cls.lineage.some((at) => bound(at, "__init__").length > 0);
  return (
    constructionDoubt(cls, initializer) ??
    lineage.map(({ changes }) => changes.otherArguments).find(Boolean) ??
    hasNew(lineage.find((at) => !hasInit && bound(at, "__new__").length > 0))
  );
}

function ofConstructor(callee: ClassValue, distance = 0): Signatures {
  const { cls } = callee;
  const doubt = callee.inexact ? unknown(`it may be a subclass of \`${cls.name}\``) : argumentsDoubt(cls);
  if (doubt || cls.flavour === "enum") return doubt ?? unknown("an enum is called with a value");
  return ofInitializer(callee, cls.ancestors, distance);
}

/** The first `__init__` among some of a class's ancestors. */
function ofInitializer(callee: ClassValue, ancestors: readonly Ancestor[], distance: number): Signatures {
  const { cls } = callee;
  for (const ancestor of ancestors) {
    if (ancestor instanceof PyClass) {
      const doubt = isInstalled(ancestor) && argumentsDoubt(cls, ancestor);
      if (doubt) return doubt;
      const real = behindStub({ kind: "class", cls: ancestor, args: [] });
      if (real.kind !== "class" || real.cls !== ancestor) return unknown(`\`${ancestor.name}\` is known by its stub`);
      const init = ancestor.namespace.own("__init__")?.value;
      if (init?.kind === "function") return ofFunction({ ...init, receiver: instanceOf(callee) }, distance, cls.name);
      if (init) return init.kind === "unknown" ? init : UNTYPED;
      if (isDataclass(ancestor) && dataclassOption(ancestor, "init") !== false)
        return signatureOfFields(ancestor, cls.name);
    } else if ("why" in ancestor) return ancestor;
    else if (ancestor.flavour) return signatureOfFields(cls, cls.name);
    else if (ancestor.members.has("__init__")) return unknown(`\`${ancestor.name}\` takes any arguments`);
  }
  return cls.scope.file
    ? found([{ name: cls.name, parameters: [], place: cls.place }])
    : unknown("the page shows no constructor");
}
