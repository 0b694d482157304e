import type { Place } from "../../answer.ts";
import type { PyModule } from "../../modules/module.ts";
import type { ClassDef, FunctionDef } from "../../syntax/tree.ts";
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
  readonly bases: readonly Held[];
  /** The names of its body. */
  readonly frame: Frame;
}

/** What an expression gives while a program sets up its command line. */
export type Traced =
  | TracedFunction
  | TracedClass
  | { readonly kind: "unknown" }
  | { readonly kind: "constant"; readonly value: string | number | boolean | null }
  | { readonly kind: "list"; readonly items: Held[]; complete: boolean }
  | { readonly kind: "dict"; readonly entries: Map<string, Held>; complete: boolean }
  | { readonly kind: "module"; readonly module: PyModule }
  | { readonly kind: "instance"; readonly cls: TracedClass; readonly fields: Map<string, Held>; readonly call: Given }
  /** Something outside the repo, by its dotted name, and what calling it made. */
  | { readonly kind: "external"; readonly name: string }
  | { readonly kind: "made"; readonly name: string; readonly call: Given }
  /** A type with arguments. */
  | { readonly kind: "generic"; readonly name: string; readonly items: readonly Held[] }
  /** A library function whose effect a reader knows. `self` is the parser whose method it is. */
  | { readonly kind: "native"; readonly apply: (call: Given) => Held; readonly self?: Traced }
  | { readonly kind: "command" | "subparsers"; readonly draft: Draft }
  | { readonly kind: "super"; readonly self: Traced; readonly after: TracedClass }
  /** `sys.argv`, or `sys.argv[1:]`. */
  | { readonly kind: "argv" };

/** An import or a call that is followed only if its value is needed. */
export interface Deferred {
  readonly kind: "deferred";
  readonly compute: () => Held;
  value?: Traced;
  /** Where code that was not followed got hold of it. */
  lostAt?: Place;
}

export type Held = Traced | Deferred;

/** The arguments of a call. `complete` is false after a `*` or `**` of something unknown. */
export interface Given {
  readonly args: readonly Held[];
  readonly keywords: ReadonlyMap<string, Held>;
  readonly complete: boolean;
  readonly place: Place;
}

export const UNKNOWN: Traced = { kind: "unknown" };
export const constant = (value: string | number | boolean | null): Traced => ({ kind: "constant", value });
export const listOf = (items: Held[], complete = true): Traced => ({ kind: "list", items, complete });
export const native = (apply: (call: Given) => Held): Traced => ({ kind: "native", apply });
export const defer = (compute: () => Held): Deferred => ({ kind: "deferred", compute });
export const givenOnly = (args: Held[], place: Place): Given => ({ args, keywords: new Map(), complete: true, place });

const DEEPEST_DEFERRAL = 200;
let deferrals = 0;

export function force(held: Held | undefined): Traced {
  if (held?.kind !== "deferred") return held ?? UNKNOWN;
  if (held.value) return held.value;
  held.value = UNKNOWN;
  try {
    if (deferrals++ < DEEPEST_DEFERRAL) held.value = force(held.compute());
  } finally {
    deferrals--;
  }
  if (held.lostAt) lose(held.value, held.lostAt);
  return held.value;
}

/** The value, if it takes no more work to get. */
export const peek = (held: Held): Held => (held.kind === "deferred" ? (held.value ?? held) : held);

/** The value and all that it holds, as far as that has been worked out. */
function contentsOf(held: Held): Set<Held> {
  const contents = new Set([peek(held)]);
  for (const value of contents) {
    if ((value.kind === "native" || value.kind === "function") && value.self) contents.add(value.self);
    if (value.kind === "list") for (const item of value.items) contents.add(peek(item));
    if (value.kind === "dict") for (const item of value.entries.values()) contents.add(peek(item));
    if (value.kind === "instance") for (const item of value.fields.values()) contents.add(peek(item));
  }
  return contents;
}

export const holdsParser = (held: Held): boolean =>
  [...contentsOf(held)].some((value) => "draft" in value || value.kind === "argv");

/** Code that cannot be followed has the value, and may add to any parser in it. */
export function lose(held: Held, place: Place): void {
  for (const value of contentsOf(held)) {
    if (value.kind === "deferred") value.lostAt ??= place;
    else if ("draft" in value) value.draft.lose(place, value.kind);
  }
}

/** One of these values, where it cannot be told which. */
export function either(values: readonly Held[], place: Place): Held {
  const [first = UNKNOWN, ...others] = new Set(values.map(peek));
  if (others.length === 0) return first;
  if (values.every((value) => value.kind === "argv")) return first;
  for (const value of values) lose(value, place);
  // The same name, imported in one of two ways.
  return defer(() => {
    const [one, ...rest] = values.map(force);
    const isSame = (at: Traced) =>
      at === one || (at.kind === "external" && one?.kind === "external" && at.name === one.name);
    return one && rest.every(isSame) ? one : UNKNOWN;
  });
}

export function textOf(held: Held | undefined): string | undefined {
  const value = force(held);
  return value.kind === "constant" && typeof value.value === "string" ? value.value : undefined;
}

/** The strings of a list or the keys of a table, if all are known. */
export function textsOf(held: Held | undefined): string[] | undefined {
  const { items, complete } = itemsOf(held);
  const texts = items.map(textOf);
  return complete && texts.every((text) => text !== undefined) ? texts : undefined;
}

/** What a loop over the value gives. */
export function itemsOf(held: Held | undefined): { items: readonly Held[]; complete: boolean } {
  const value = force(held);
  if (value.kind === "list") return value;
  if (value.kind === "dict") return { items: [...value.entries.keys()].map(constant), complete: value.complete };
  return { items: [], complete: false };
}

export function truthOf(value: Held): boolean | undefined {
  if (value.kind === "class" || value.kind === "function" || value.kind === "command") return true;
  return value.kind === "constant" ? Boolean(value.value) : undefined;
}

/** An argument by keyword or position, unless it is left out or `None`. */
export function argument(call: Given, keyword: string, position = -1): Traced | undefined {
  const held = call.keywords.get(keyword) ?? call.args[position];
  const value = held && force(held);
  return value?.kind === "constant" && value.value === null ? undefined : value;
}

/** A boolean argument: `fallback` where it is left out, and undefined where it cannot be told. */
export function setting(call: Given, keyword: string, fallback: boolean): boolean | undefined {
  const value = argument(call, keyword);
  return value ? truthOf(value) : call.complete ? fallback : undefined;
}
