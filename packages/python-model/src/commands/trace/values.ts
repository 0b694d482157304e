import type { Place } from "../../answer.ts";
import type { ClassDef, FunctionDef } from "../../syntax/tree.ts";
import type { PyModule } from "../../types/module.ts";
import type { Declarations, Draft } from "../draft.ts";
import type { Frame } from "./frame.ts";

export interface TracedFunction {
  readonly kind: "function";
  readonly def: FunctionDef;
  readonly frame: Frame;
  readonly self?: Traced | undefined;
  /** What click's decorators have put on it. */
  declared: Declarations;
  /** The function whose name and signature `functools.wraps` gave it. */
  wrapped?: TracedFunction;
}

export interface TracedClass {
  readonly kind: "class";
  readonly def: ClassDef;
  readonly bases: readonly Lazy[];
  /** The names of its body. */
  readonly frame: Frame;
}

/** What an expression gives while a program sets up its command line. */
export type Traced =
  | TracedFunction
  | TracedClass
  | { readonly kind: "unknown" }
  | { readonly kind: "constant"; readonly value: string | number | boolean | null }
  | { readonly kind: "list"; readonly items: Lazy[]; complete: boolean; readonly isTuple?: boolean }
  | { readonly kind: "dict"; readonly entries: Map<string, Lazy>; complete: boolean }
  | { readonly kind: "module"; readonly module: PyModule }
  | {
      readonly kind: "instance";
      readonly cls: TracedClass;
      readonly fields: Map<string, Lazy>;
      readonly call: CallArguments;
    }
  /** Something outside the repo, by its dotted name, and what calling it made. */
  | { readonly kind: "external"; readonly name: string }
  | { readonly kind: "made"; readonly name: string; readonly call: CallArguments }
  /** A type with arguments. */
  | { readonly kind: "generic"; readonly name: string; readonly items: readonly Lazy[] }
  /** A library function whose effect a reader knows. `self` is the parser whose method it is. */
  | { readonly kind: "native"; readonly apply: (call: CallArguments) => Lazy; readonly self?: Traced }
  | { readonly kind: "command" | "subparsers"; readonly draft: Draft }
  | { readonly kind: "super"; readonly self: Traced; readonly after: TracedClass }
  /**
   * `sys.argv` or `sys.argv[1:]`, and its length. A command line without arguments makes no claim, so the list is
   * taken to have at least one.
   */
  | { readonly kind: "argv" | "length"; readonly least: number };

/** An import or a call that is followed only if its value is needed. */
export interface Deferred {
  readonly kind: "deferred";
  readonly compute: () => Lazy;
  value?: Traced;
  /** Where the value escaped to code that was not followed. */
  escapedAt?: Place;
}

/** A value that may not have been worked out yet. `force` works it out. */
export type Lazy = Traced | Deferred;

/** The arguments of a call. `complete` is false after a `*` or `**` of something unknown. */
export interface CallArguments {
  readonly args: readonly Lazy[];
  readonly keywords: ReadonlyMap<string, Lazy>;
  readonly complete: boolean;
  readonly place: Place;
}

export const UNKNOWN: Traced = { kind: "unknown" };
export const constant = (value: string | number | boolean | null): Traced => ({ kind: "constant", value });
export const listOf = (items: Lazy[], complete = true): Traced => ({ kind: "list", items, complete });
export const native = (apply: (call: CallArguments) => Lazy): Traced => ({ kind: "native", apply });
export const defer = (compute: () => Lazy): Deferred => ({ kind: "deferred", compute });
export const positionalCall = (args: Lazy[], place: Place): CallArguments => ({
  args,
  keywords: new Map(),
  complete: true,
  place,
});

const DEEPEST_DEFERRAL = 200;
let deferrals = 0;

export function force(lazy: Lazy | undefined): Traced {
  if (lazy?.kind !== "deferred") return lazy ?? UNKNOWN;
  if (lazy.value) return lazy.value;
  lazy.value = UNKNOWN;
  try {
    if (deferrals++ < DEEPEST_DEFERRAL) lazy.value = force(lazy.compute());
  } finally {
    deferrals--;
  }
  if (lazy.escapedAt) markEscaped(lazy.value, lazy.escapedAt);
  return lazy.value;
}

/** The value, if it takes no more work to get. */
export const peek = (lazy: Lazy): Lazy => (lazy.kind === "deferred" ? (lazy.value ?? lazy) : lazy);

/** The value and all that it holds, as far as that has been worked out. */
function contentsOf(lazy: Lazy): Set<Lazy> {
  const contents = new Set([peek(lazy)]);
  for (const value of contents) {
    if ((value.kind === "native" || value.kind === "function") && value.self) contents.add(value.self);
    if (value.kind === "list") for (const item of value.items) contents.add(peek(item));
    if (value.kind === "dict") for (const item of value.entries.values()) contents.add(peek(item));
    if (value.kind === "instance") for (const item of value.fields.values()) contents.add(peek(item));
  }
  return contents;
}

export const holdsParser = (lazy: Lazy): boolean =>
  [...contentsOf(lazy)].some((value) => "draft" in value || value.kind === "argv");

/** The value escapes to code that cannot be followed, which may add to any parser in it. */
export function markEscaped(lazy: Lazy, place: Place): void {
  for (const value of contentsOf(lazy)) {
    if (value.kind === "deferred") value.escapedAt ??= place;
    else if ("draft" in value) value.draft.markEscaped(place, value.kind);
  }
}

/** One of these values, where it cannot be told which. */
export function either(values: readonly Lazy[], place: Place): Lazy {
  const [first = UNKNOWN, ...others] = new Set(values.map(peek));
  if (others.length === 0) return first;
  if (values.every((value) => value.kind === "argv")) return first;
  for (const value of values) markEscaped(value, place);
  // The same name, imported in one of two ways.
  return defer(() => {
    const [one, ...rest] = values.map(force);
    const isSame = (at: Traced) =>
      at === one || (at.kind === "external" && one?.kind === "external" && at.name === one.name);
    return one && rest.every(isSame) ? one : UNKNOWN;
  });
}

export function textOf(lazy: Lazy | undefined): string | undefined {
  const value = force(lazy);
  return value.kind === "constant" && typeof value.value === "string" ? value.value : undefined;
}

/** The strings of a list or the keys of a table, if all are known. */
export function textsOf(lazy: Lazy | undefined): string[] | undefined {
  const { items, complete } = itemsOf(lazy);
  const texts = items.map(textOf);
  return complete && texts.every((text) => text !== undefined) ? texts : undefined;
}

/** What a loop over the value gives. */
export function itemsOf(lazy: Lazy | undefined): { items: readonly Lazy[]; complete: boolean } {
  const value = force(lazy);
  if (value.kind === "list") return value;
  if (value.kind === "dict") return { items: [...value.entries.keys()].map(constant), complete: value.complete };
  return { items: [], complete: false };
}

export function truthOf(value: Lazy): boolean | undefined {
  if (/^(?:class|function|command|argv|length)$/.test(value.kind)) return true;
  // A list may have been filled by code that was not followed.
  if (value.kind === "list" && value.isTuple && value.complete) return value.items.length > 0;
  return value.kind === "constant" ? Boolean(value.value) : undefined;
}

/** An argument by keyword or position, unless it is left out or `None`. */
export function argument(call: CallArguments, keyword: string, position = -1): Traced | undefined {
  const lazy = call.keywords.get(keyword) ?? call.args[position];
  const value = lazy && force(lazy);
  return value?.kind === "constant" && value.value === null ? undefined : value;
}

/** A boolean argument: `fallback` where it is left out, and undefined where it cannot be told. */
export function setting(call: CallArguments, keyword: string, fallback: boolean): boolean | undefined {
  const value = argument(call, keyword);
  return value ? truthOf(value) : call.complete ? fallback : undefined;
}
