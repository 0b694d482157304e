import { bindingsOf, dottedName, evaluate, lastName, type Scope, type syntax } from "@internal/python-model";
import type { Place } from "@internal/rule-kit";

export type Scalar = string | number | boolean | null;
/** Tuples and sets are arrays too. Of a dictionary, only an empty one is kept. */
export type Data = Scalar | readonly Data[] | typeof EMPTY_TABLE;

export const EMPTY_TABLE = { table: "empty" } as const;

/** A value that can be read off the source. */
export interface Constant {
  readonly value: Data;
  /** The name of the enum member that holds it. */
  readonly member?: string | undefined;
  /** The constants through which the source names it. */
  readonly names?: readonly string[] | undefined;
  /** A number as the source spells it: `1e-4`, `30.0`. */
  readonly spelling?: string | undefined;
}

/** What a setting is when nobody sets it. */
export interface Default {
  /** Undefined where the source computes it, or gives none. */
  readonly constant: Constant | undefined;
  readonly place: Place;
  /** Code may put another value in its place, so it can bear a page out but not refute it. */
  readonly isProvisional?: boolean | undefined;
}

const DEEPEST = 12;
/** Lists of constants that name one another can grow without bound. */
const MOST_STEPS = 500;
const ARITHMETIC = new Map<string, (left: number, right: number) => number>([
  ["+", (left, right) => left + right],
  ["-", (left, right) => left - right],
  ["*", (left, right) => left * right],
  ["/", (left, right) => left / right],
  ["**", (left, right) => left ** right],
]);
const EMPTY_BY_FACTORY = new Map<string, Data>([
  ["list", []],
  ["tuple", []],
  ["set", []],
  ["dict", EMPTY_TABLE],
]);

/** The value of an expression of literals, constants of any module, enum members and plain arithmetic. */
export const constantOf = (node: syntax.Expression | undefined, scope: Scope): Constant | undefined =>
  new Reader().read(node, scope, 0);

/** What a `default_factory` makes. */
export function constantFromFactory(factory: syntax.Expression | undefined, scope: Scope): Constant | undefined {
  if (factory?.kind === "lambda") return constantOf(factory.body, scope);
  const value = EMPTY_BY_FACTORY.get(dottedName(factory) ?? "");
  return value === undefined ? undefined : { value };
}

class Reader {
  #steps = 0;

  read(node: syntax.Expression | undefined, scope: Scope, depth: number): Constant | undefined {
    if (!node || depth > DEEPEST || this.#steps++ > MOST_STEPS) return undefined;
    const valueOfPart = (part: syntax.Expression | undefined) => this.read(part, scope, depth + 1)?.value;
    switch (node.kind) {
      case "constant": {
        const source = typeof node.value === "number" ? scope.file?.source.text : undefined;
        return { value: node.value, spelling: source?.slice(node.start, node.end) };
      }
      case "unary": {
        const value = valueOfPart(node.value);
        return node.operator === "-" && typeof value === "number" ? { value: -value } : undefined;
      }
      case "operation":
        return calculate(node.operators, node.operands.map(valueOfPart));
      case "list":
      case "tuple":
      case "set": {
        const items = node.items.map(valueOfPart);
        return items.every((item) => item !== undefined) ? { value: items } : undefined;
      }
      case "dict":
        return node.entries.length === 0 ? { value: EMPTY_TABLE } : undefined;
      case "call": {
        const value = node.args.length === 1 && lastName(node) === "Path" ? valueOfPart(node.args[0]) : undefined;
        return typeof value === "string" ? { value } : undefined;
      }
      case "name":
        return this.#bound(node.id, scope.body, scope, depth);
      case "attribute":
        return this.#member(node, scope, depth);
      default:
        return undefined;
    }
  }

  #member({ value, name }: syntax.Attribute, scope: Scope, depth: number): Constant | undefined {
    const owner = evaluate(value, scope);
    if (owner.kind === "module") {
      const file = owner.module.implementation;
      return "kind" in file ? undefined : this.#bound(name.text, file.body, file, depth);
    }
    if (owner.kind !== "class") return undefined;
    const constant = this.#bound(name.text, owner.cls.def.body, owner.cls.scope, depth);
    if (owner.cls.flavour !== "enum") return constant;
    const { names } = bindingsOf(owner.cls.def.body);
    const [binding] = names.get(name.text) ?? [];
    // Neither a property nor another name for a member is one itself.
    if (binding?.kind !== "assign" || (binding.value?.kind === "name" && names.has(binding.value.id))) return undefined;
    // A member whose value is `auto()` goes by its name.
    return { value: constant?.value ?? name.text, member: name.text };
  }

  /** A name that is bound once, and never changed. */
  #bound(name: string, body: syntax.Body, scope: Scope, depth: number): Constant | undefined {
    const { names, mutated } = bindingsOf(body);
    const [binding, other] = names.get(name) ?? [];
    if (!binding || other || mutated.has(name) || depth > DEEPEST) return undefined;
    let constant: Constant | undefined;
    if (binding.kind === "assign") constant = this.read(binding.value, scope, depth + 1);
    else if (binding.kind === "from") {
      const module = scope.importModule(binding.module);
      const file = module.kind === "found" ? module.value.implementation : undefined;
      if (file && !("kind" in file)) constant = this.#bound(binding.name, file.body, file, depth + 1);
    }
    return constant && { ...constant, names: [name, ...(constant.names ?? [])] };
  }
}

function calculate(operators: readonly string[], operands: readonly (Data | undefined)[]): Constant | undefined {
  if (!operands.every((operand) => typeof operand === "number")) return undefined;
  // A chain of powers groups from the right.
  if (operators.length > 1 && operators.includes("**")) return undefined;
  const value = operands.reduce(
    (left, right, index) => ARITHMETIC.get(operators[index - 1] ?? "")?.(left, right) ?? Number.NaN,
  );
  return Number.isFinite(value) ? { value } : undefined;
}
