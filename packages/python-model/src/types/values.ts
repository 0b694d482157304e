import { type Answer, type Place, type Unknown, unknown } from "../answer.ts";
import type { PyClass } from "../infer/class.ts";
import type { PyFunction } from "../infer/function.ts";
import type { Body, Expression } from "../syntax/tree.ts";
import type { ModuleFile, Modules, PyModule } from "./module.ts";
import type { Signature } from "./signature.ts";

/** Where names get their values: a file, a class, a function, or a snippet. */
export interface Scope {
  readonly model: Modules;
  /** The source file around the scope. A snippet has none. */
  readonly file: ModuleFile | undefined;
  lookup(name: string): Value;
  importModule(dotted: string): Answer<PyModule>;
  placeOf(offset: number): Place;
  /** All the code of the file or snippet. */
  readonly body: Body;
}

export interface Deprecation {
  /** The source's own advice, if it gives any. */
  readonly advice: string | undefined;
  readonly place: Place;
}

/** What a name in a module or class stands for. */
export interface Member {
  readonly value: Value;
  readonly place: Place;
  readonly deprecation?: Deprecation | undefined;
}

export interface Instance {
  readonly kind: "instance";
  readonly cls: PyClass;
  /** Its type arguments. */
  readonly args: readonly Value[];
  /** It was seen being constructed, so it is no subclass. */
  readonly exact?: boolean;
  /** The code that it came out of, and the objects passed to that code. These tell which subclass it may be. */
  readonly builders?: readonly (PyClass | PyFunction | Instance)[];
  /** The statements of the body in which a variable holds it, which may set its attributes. */
  readonly heldBy?: Body;
  /** The sync wrapper that it went through. */
  readonly wrapper?: Value | undefined;
  /** It stands for `super()` in this class, so only the ancestors after that one are searched. */
  readonly after?: PyClass | undefined;
}

export interface ClassValue {
  readonly kind: "class";
  readonly cls: PyClass;
  readonly args: readonly Value[];
  /** It comes from `type[C]`, so it may be a subclass. */
  readonly inexact?: boolean;
  readonly after?: PyClass | undefined;
}

export interface FunctionValue {
  readonly kind: "function";
  readonly fn: PyFunction;
  /** What it was looked up on. */
  readonly receiver?: Instance | ClassValue;
}

/** A value that holds `inner`, which `await`, `with` or `for` takes out: a `list[Oven]` is an iterable of ovens. */
export type Wrapping = "coroutine" | "awaitable" | "context" | "async context" | "iterable" | "async iterable";

/** A name such as `Row = dict[str, Any]`, which docs may take for a class with members of its own. */
export interface BuiltinAlias {
  readonly type: "dict" | "list";
  readonly place: Place;
}

export type Value =
  | Unknown
  | Instance
  | ClassValue
  | FunctionValue
  | { readonly kind: "module"; readonly module: PyModule }
  /** Something outside the repo, by its dotted name. */
  | { readonly kind: "external"; readonly name: string }
  /** A string, number or the like. `choices` holds the values of a `Literal[…]`. */
  | { readonly kind: "plain"; readonly choices?: readonly (string | number | boolean | null)[] }
  | { readonly kind: "none" }
  | { readonly kind: Wrapping; readonly inner: Value; readonly alias?: BuiltinAlias }
  | { readonly kind: "mapping"; readonly inner: Value; readonly alias?: BuiltinAlias }
  /** A function from outside the repo that is known to return `inner`. */
  | { readonly kind: "factory"; readonly inner: Value; readonly signature?: Signature | undefined }
  | { readonly kind: "tuple"; readonly items: readonly Value[] }
  | { readonly kind: "union"; readonly options: readonly Value[] }
  | { readonly kind: "typevar"; readonly name: string; readonly hasDefault?: boolean }
  /** A type written as a value, such as `Mode = Literal["a"]`. */
  | { readonly kind: "alias"; readonly expression: Expression; readonly scope: Scope };

export const PLAIN: Value = { kind: "plain" };
export const NONE: Value = { kind: "none" };
export const UNTYPED: Unknown = unknown("its type cannot be told from the source");

export const builtin = (name: string): Value => ({ kind: "external", name: `builtins.${name}` });

export const optionsOf = (value: Value): readonly Value[] => (value.kind === "union" ? value.options : [value]);

const MOST_OPTIONS = 32;

/** One of these. If any is unknown, so is the whole. */
export function unionOf(values: readonly Value[]): Value {
  const all = values.flatMap(optionsOf);
  const doubt = all.find(({ kind }) => kind === "unknown");
  if (doubt || all.length > MOST_OPTIONS) return doubt ?? UNTYPED;
  const [first = UNTYPED, ...others] = all.filter((value, index) => all.findIndex((at) => isSame(at, value)) === index);
  return others.length === 0 ? first : { kind: "union", options: [first, ...others] };
}

/** A value that may be None is used where it is not. */
export function withoutNone(value: Value): Value {
  return value.kind === "union" ? unionOf(value.options.filter(({ kind }) => kind !== "none")) : value;
}

/** One method on any of several receivers is called in the same way on each, so the first can stand for all. */
export function asOneCallee(callee: Value): Value {
  const [first = callee, ...others] = optionsOf(withoutNone(callee));
  return others.every(
    (other) => other.kind === "function" && first.kind === "function" && other.fn.def === first.fn.def,
  )
    ? first
    : callee;
}

export function isSame(a: Value, b: Value): boolean {
  if (a === b) return true;
  if ((a.kind === "instance" && b.kind === "instance") || (a.kind === "class" && b.kind === "class")) {
    const sameArgs =
      a.args.length === b.args.length && a.args.every((arg, index) => isSame(arg, b.args[index] ?? UNTYPED));
    const sameWay =
      a.kind !== "instance" || b.kind !== "instance" || (!a.wrapper === !b.wrapper && a.exact === b.exact);
    return a.cls === b.cls && sameArgs && sameWay;
  }
  if (a.kind === "function" && b.kind === "function")
    return a.fn.def === b.fn.def && isSame(a.receiver ?? NONE, b.receiver ?? NONE);
  if (a.kind === "module" && b.kind === "module") return a.module === b.module;
  if (a.kind === "external" && b.kind === "external") return a.name === b.name;
  return a.kind === b.kind && "inner" in a && "inner" in b && isSame(a.inner, b.inner);
}

const STANDARD_MODULES =
  /^(?:abc|builtins|collections|contextlib|dataclasses|enum|functools|types|typing|typing_extensions|warnings)\./;

/** `Optional` for `typing.Optional`, however it was imported, and likewise for the rest of the standard library. */
export function standardName(value: Value): string | undefined {
  const [first, ...others] = optionsOf(value).map((option) =>
    option.kind === "external" && STANDARD_MODULES.test(option.name) ? option.name.split(".").at(-1) : undefined,
  );
  return others.every((name) => name === first) ? first : undefined;
}
