import type { Call, Expression } from "./tree.ts";

/** A value that can be read off the source. `undefined` is one that cannot. Tuples and sets are arrays too. */
export type Literal<Other = never> =
  string | number | boolean | null | undefined | Other | Literal<Other>[] | Map<string, Literal<Other>>;

/** Thrown, where the caller asks for it, by a lookup that would raise `KeyError`. */
export const RAISED = Symbol("raised");

export interface LiteralContext<Other> {
  /** Gives the value of a name, an attribute or a call that is not plain data. */
  other?(expression: Expression): Literal<Other>;
  readonly raises?: boolean;
}

const COLLECTIONS = new Set(["list", "tuple", "set", "frozenset", "sorted"]);
const MOST_ITEMS = 100_000;

/** Evaluates the plain data and the few operations on it that tables, `__all__` and `setup()` calls use. */
export function literalOf<Other = never>(
  node: Expression | undefined,
  context: LiteralContext<Other> = {},
): Literal<Other> {
  const read = (inner: Expression | undefined) => literalOf(inner, context);
  switch (node?.kind) {
    case undefined:
      return undefined;
    case "constant":
      return node.value;
    case "fstring": {
      const parts = node.parts.map((part) => (typeof part === "string" ? part : read(part)));
      return parts.every((part) => typeof part === "string") ? parts.join("") : undefined;
    }
    case "tuple":
    case "list":
    case "set":
      return joined(node.items.map((item) => (item.kind === "starred" ? itemsOf(read(item.value)) : [read(item)])));
    case "dict":
      return merged(
        node.entries.map(({ key, value }) => {
          const name = read(key);
          return key ? (typeof name === "string" ? new Map([[name, read(value)]]) : undefined) : read(value);
        }),
      );
    case "unary": {
      const truth = truthOf(read(node.value));
      return node.operator === "not" && truth !== undefined ? !truth : undefined;
    }
    case "operation":
      return node.operators.reduce<Literal<Other>>(
        (left, operator, index) => operate(left, operator, () => read(node.operands[index + 1])),
        read(node.operands[0]),
      );
    case "subscript": {
      const [table, key] = [read(node.value), read(node.index)];
      if (Array.isArray(table) && typeof key === "number") return table[key];
      if (!(table instanceof Map) || typeof key !== "string") return undefined;
      if (context.raises && !table.has(key)) throw RAISED;
      return table.get(key);
    }
    case "call": {
      const value = called(node, read);
      return value === undefined ? context.other?.(node) : value;
    }
    default:
      return context.other?.(node as Expression);
  }
}

/** The strings of a list, or the keys of a table, if all are known. */
export function stringsOf<Other>(value: Literal<Other>): string[] | undefined {
  const items = itemsOf(value);
  return items?.every((item) => typeof item === "string") ? (items as string[]) : undefined;
}

export function truthOf<Other>(value: Literal<Other>): boolean | undefined {
  const items = itemsOf(value);
  if (items) return items.length > 0;
  return value === undefined || (typeof value === "object" && value !== null) ? undefined : Boolean(value);
}

function itemsOf<Other>(value: Literal<Other>): Literal<Other>[] | undefined {
  return value instanceof Map ? [...value.keys()] : Array.isArray(value) ? value : undefined;
}

function joined<Other>(lists: Literal<Other>[]): Literal<Other> {
  if (!lists.every((list) => Array.isArray(list))) return undefined;
  const items = ([] as Literal<Other>[]).concat(lists.flatMap((list) => list as Literal<Other>[]));
  return items.length > MOST_ITEMS ? undefined : items;
}

function merged<Other>(tables: Literal<Other>[]): Literal<Other> {
  return tables.every((table) => table instanceof Map) ? new Map(tables.flatMap((table) => [...table])) : undefined;
}

function operate<Other>(left: Literal<Other>, operator: string, readRight: () => Literal<Other>): Literal<Other> {
  if (left === undefined) return undefined;
  if (operator === "and" || operator === "or") {
    return truthOf(left) === undefined ? undefined : truthOf(left) === (operator === "or") ? left : readRight();
  }
  const right = readRight();
  if (right === undefined) return undefined;
  if (operator === "in" || operator === "not in") {
    const has = typeof left === "string" ? stringsOf(right)?.includes(left) : undefined;
    return has === undefined ? undefined : has === (operator === "in");
  }
  if (["==", "!=", "is", "is not"].includes(operator))
    return (left === right) === (operator.length === 2 && operator !== "!=");
  if (operator !== "+" && operator !== "|") return undefined;
  if (typeof left === "string" && typeof right === "string") return left.length < MOST_ITEMS ? left + right : undefined;
  return joined([left, right]) ?? merged([left, right]);
}

function called<Other>(call: Call, read: (node: Expression | undefined) => Literal<Other>): Literal<Other> {
  const { callee, args, keywords } = call;
  if (callee.kind === "name" && COLLECTIONS.has(callee.id)) return args[0] ? itemsOf(read(args[0])) : [];
  if (callee.kind === "name" && callee.id === "dict") {
    const given = keywords.map(({ name, value }) => (name ? new Map([[name.text, read(value)]]) : read(value)));
    return merged([...args.map(read), ...given]);
  }
  if (callee.kind !== "attribute") return undefined;
  const [owner, method, first] = [read(callee.value), callee.name.text, read(args[0])];
  if (owner instanceof Map && method === "keys") return [...owner.keys()];
  if (typeof first !== "string") return undefined;
  if (owner instanceof Map && method === "get")
    return owner.has(first) ? owner.get(first) : args[1] ? read(args[1]) : null;
  if (typeof owner !== "string") return undefined;
  if (method === "startswith") return owner.startsWith(first);
  if (method === "endswith") return owner.endsWith(first);
  if (method === "split" && !args[1]) return owner.split(first);
  const at = method.startsWith("r") ? owner.lastIndexOf(first) : owner.indexOf(first);
  const halves = [owner.slice(0, at), owner.slice(at + first.length)];
  if (at >= 0 && /^r?partition$/.test(method)) return [halves[0], first, halves[1]];
  return at >= 0 && /^r?split$/.test(method) && read(args[1]) === 1 ? halves : undefined;
}
