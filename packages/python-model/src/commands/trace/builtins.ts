import { membersOfEnum } from "./classes.ts";
import type { Trace } from "./trace.ts";
import {
  type CallArguments,
  constant,
  force,
  itemsOf,
  type Lazy,
  listOf,
  markEscaped,
  native,
  type Traced,
  textOf,
  UNKNOWN,
} from "./values.ts";

/** The functions of the standard library that set-up code leans on. Undefined for any other. */
export function callStandard(
  name: string,
  call: CallArguments,
  callValue: (callee: Traced, call: CallArguments) => Lazy,
): Lazy | undefined {
  const [first] = call.args;
  if (/^builtins\.(?:list|tuple|set|frozenset|sorted|reversed)$/.test(name)) {
    if (first?.kind === "argv") return first;
    if (!first) return listOf([]);
    const source = force(first);
    if (source.kind === "made" && source.name === "builtins.range") return source;
    const { items, complete } = itemsOf(membersOfEnum(source) ?? source);
    return listOf([...items], complete);
  }
  switch (name) {
    case "builtins.len":
      return first?.kind === "argv" ? { ...first, kind: "length" } : UNKNOWN;
    case "builtins.print":
    case "builtins.isinstance":
    case "argcomplete.autocomplete":
      return UNKNOWN;
    case "builtins.dict":
      return { kind: "dict", entries: new Map(call.keywords), complete: call.complete && !first };
    case "typing.cast":
      return call.args[1];
    case "typing.get_args": {
      const type = force(first);
      return type.kind === "generic" && type.name === "Literal" ? listOf([...type.items]) : UNKNOWN;
    }
    case "functools.wraps":
      return native(({ args: [wrapper] }) => wrap(force(wrapper), force(first)));
    case "functools.update_wrapper":
      return wrap(force(first), force(call.args[1]));
    case "functools.partial":
      return native((later) =>
        callValue(force(first), {
          args: [...call.args.slice(1), ...later.args],
          keywords: new Map([...call.keywords, ...later.keywords]),
          complete: call.complete && later.complete,
          place: later.place,
        }),
      );
    default:
      return undefined;
  }
}

function wrap(wrapper: Traced, original: Traced): Traced {
  if (wrapper.kind !== "function" || original.kind !== "function") return UNKNOWN;
  const { options, positionals, doubt } = wrapper.declared;
  original.declared.options.push(...options);
  original.declared.positionals.push(...positionals);
  original.declared.doubt ??= doubt;
  return { ...wrapper, declared: original.declared, wrapped: original.wrapped ?? original };
}

/** A method of a string, a list or a table. */
export function dataMethod(owner: Traced, name: string, trace: Trace): Traced | undefined {
  if (owner.kind === "argv") {
    return native(({ place }) => {
      if (name !== "copy") trace.rewrite(place);
      return name === "copy" ? owner : UNKNOWN;
    });
  }
  const text = textOf(owner);
  if (text !== undefined) return native(({ args }) => textMethod(text, name, args.map(textOf)));
  if (owner.kind !== "list" && owner.kind !== "dict") return undefined;
  return native((call) => {
    if (owner.kind === "dict" && /^(?:keys|values|items)$/.test(name)) {
      const pairs = [...owner.entries].map(([key, value]) =>
        name === "keys" ? constant(key) : name === "values" ? value : listOf([constant(key), value]),
      );
      return listOf(pairs, owner.complete);
    }
    const [index, item] = call.args;
    const key = owner.kind === "dict" && name === "setdefault" ? textOf(index) : undefined;
    if (owner.kind === "dict" && owner.complete && key !== undefined && item) {
      if (!owner.entries.has(key)) owner.entries.set(key, item);
      return owner.entries.get(key) ?? UNKNOWN;
    }
    if (owner.kind === "list" && name === "append") owner.items.push(...call.args);
    else if (owner.kind === "list" && name === "insert" && index?.kind === "constant" && item)
      owner.items.splice(Number(index.value), 0, item);
    else {
      owner.complete &&= /^(?:get|index|count|copy|sort|reverse)$/.test(name);
      for (const value of [owner, ...call.args]) markEscaped(value, call.place);
    }
    return UNKNOWN;
  });
}

function textMethod(text: string, name: string, [first, second, ...others]: (string | undefined)[]): Traced {
  if (name === "lower") return constant(text.toLowerCase());
  const isPlainReplace = name === "replace" && first?.length === 1 && second?.length === 1 && others.length === 0;
  return isPlainReplace ? constant(text.split(first).join(second)) : UNKNOWN;
}
