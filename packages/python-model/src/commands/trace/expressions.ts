import type { Comprehension, Expression, FunctionDef } from "../../syntax/tree.ts";
import { dottedName } from "../../syntax/walk.ts";
import { noDeclarations } from "../draft.ts";
import { evaluateCall } from "./calls.ts";
import { membersOfEnum } from "./classes.ts";
import { Frame } from "./frame.ts";
import { externalName, memberOf } from "./members.ts";
import { starImported } from "./modules.ts";
import { assign, loop } from "./statements.ts";
import {
  constant,
  defer,
  either,
  force,
  itemsOf,
  type Lazy,
  listOf,
  markEscaped,
  peek,
  type Traced,
  textOf,
  truthOf,
  UNKNOWN,
} from "./values.ts";

type Of<Kind> = Extract<Expression, { kind: Kind }>;

const LONGEST_VALUE = 10_000;

export const evaluate = (node: Expression, frame: Frame): Lazy => frame.trace.step(() => valueOfNode(node, frame));

function valueOfNode(node: Expression, frame: Frame): Lazy {
  const inner = (part: Expression) => evaluate(part, frame);
  switch (node.kind) {
    case "constant":
      return constant(node.value);
    case "name":
      return peek(
        frame.find(node.id) ?? defer(() => starImported(frame.module, node.id) ?? externalName(`builtins.${node.id}`)),
      );
    case "attribute": {
      if (dottedName(node) === "sys.argv") return externalName("sys.argv");
      const place = frame.placeOf(node);
      frame.module.followed.add(node.name.start);
      return once([inner(node.value)], (owner) => memberOf(owner, node.name.text, frame.trace, place));
    }
    case "call":
      return evaluateCall(node, frame);
    case "fstring":
      return joinedText(node.parts.map((part) => (typeof part === "string" ? constant(part) : inner(part))));
    case "list":
    case "tuple":
    case "set":
      return { ...spread(node.items, frame), isTuple: node.kind === "tuple" };
    case "dict":
      return table(node, frame);
    case "comprehension":
      return comprehend(node, frame);
    case "subscript":
      return subscript(node, frame);
    case "operation":
      return operate(node, frame);
    case "unary": {
      const value = peek(inner(node.value));
      const truth = truthOf(value);
      if (node.operator === "not" && truth !== undefined) return constant(!truth);
      return node.operator === "-" && value.kind === "constant" ? constant(-Number(value.value)) : UNKNOWN;
    }
    case "conditional": {
      const truth = truthOf(peek(inner(node.test)));
      if (truth !== undefined) return inner(truth ? node.ifTrue : node.ifFalse);
      return either(
        frame.trace.perhaps(() => [node.ifTrue, node.ifFalse].map(inner)),
        frame.placeOf(node),
      );
    }
    case "walrus": {
      const value = inner(node.value);
      assign(node.target, value, frame);
      return value;
    }
    case "lambda":
      return lambda(node, frame);
    case "await":
      return inner(node.value);
    case "yield":
      if (node.value) markEscaped(inner(node.value), frame.placeOf(node));
      return UNKNOWN;
    default:
      return UNKNOWN;
  }
}

/** Computes now if the operands are at hand, and otherwise when the result is needed. */
function once(operands: readonly Lazy[], compute: (...values: Traced[]) => Lazy): Lazy {
  const result = () => compute(...operands.map(force));
  return operands.some((operand) => peek(operand).kind === "deferred") ? defer(result) : result();
}

const joinedText = (parts: readonly Lazy[]): Lazy =>
  once(parts, (...values) => {
    const texts = values.map(textOf);
    return texts.includes(undefined) || texts.join("").length > LONGEST_VALUE ? UNKNOWN : constant(texts.join(""));
  });

/** The items of a list or the arguments of a call, with each `*items` opened. */
export function spread(nodes: readonly Expression[], frame: Frame): Extract<Traced, { kind: "list" }> {
  const parts = nodes.map((node) => {
    if (node.kind !== "starred") return { items: [evaluate(node, frame)], complete: true };
    return itemsOf(evaluate(node.value, frame));
  });
  const items = parts.flatMap((part) => part.items);
  const complete = parts.every((part) => part.complete) && items.length <= LONGEST_VALUE;
  return { kind: "list", items: items.slice(0, LONGEST_VALUE), complete };
}

function table({ entries }: Of<"dict">, frame: Frame): Traced {
  const result: Traced = { kind: "dict", entries: new Map(), complete: true };
  for (const entry of entries) {
    const value = evaluate(entry.value, frame);
    const key = entry.key && textOf(peekOnly(evaluate(entry.key, frame)));
    const more = entry.key ? undefined : force(value);
    if (key !== undefined) result.entries.set(key, value);
    else if (more?.kind === "dict") for (const [name, item] of more.entries) result.entries.set(name, item);
    else markEscaped(value, frame.placeOf(entry.value));
    result.complete &&= key !== undefined || (more?.kind === "dict" && more.complete);
  }
  return result;
}

const peekOnly = (lazy: Lazy) => (peek(lazy).kind === "deferred" ? UNKNOWN : lazy);

function comprehend({ form, items: [item, ...others], loops: [first, ...nested] }: Comprehension, outer: Frame): Lazy {
  if (!item || !first) return UNKNOWN;
  const frame = new Frame(outer.trace, outer.file, outer.body, outer);
  return once([evaluate(first.over, outer)], (over) => {
    const results: Lazy[] = [];
    const complete = loop(first.target, membersOfEnum(over) ?? over, frame, () => {
      for (const { target } of nested) assign(target, UNKNOWN, frame);
      for (const other of others) markEscaped(evaluate(other, frame), frame.placeOf(other));
      results.push(evaluate(item, frame));
    });
    // Its conditions are not applied: a list that is too long gives a parser too much, never too little.
    return form === "dict" ? UNKNOWN : listOf(results, complete && nested.length === 0);
  });
}

function subscript({ value, index }: Of<"subscript">, frame: Frame): Lazy {
  const lazy = evaluate(value, frame);
  if (lazy.kind === "argv") {
    const written = frame.file.source.text.slice(index.start, index.end).replace(/\s/g, "");
    if (lazy.least === 1 || (written !== "1:" && written !== "0")) {
      frame.trace.intercept(frame.body);
      frame.trace.dispatchesAt ??= frame.placeOf(index);
    }
    return written === "1:" && lazy.least > 1 ? { ...lazy, least: 1 } : UNKNOWN;
  }
  const key = evaluate(index, frame);
  return once([lazy], (owner) => {
    if (owner.kind === "external") {
      const items = index.kind === "tuple" ? itemsOf(key).items : [key];
      return { kind: "generic", name: owner.name.split(".").at(-1) ?? "", items };
    }
    const at = owner.kind === "dict" || owner.kind === "list" ? force(key) : UNKNOWN;
    const name = at.kind === "constant" ? at.value : undefined;
    const item =
      owner.kind === "dict" && typeof name === "string"
        ? owner.entries.get(name)
        : owner.kind === "list" && owner.complete && typeof name === "number" && owner.items.at(name);
    if (!item) markEscaped(owner, frame.placeOf(index));
    return item || UNKNOWN;
  });
}

function operate(node: Of<"operation">, frame: Frame): Lazy {
  const [operator = ""] = node.operators;
  // A factory picks its class with `cls is None` or `cls or Default`, which is worth an import to settle.
  const isClass = (operand: Expression) => operand.kind === "name" && /(?:cls|class)$/.test(operand.id);
  const operands = node.operands.map((operand) => (isClass(operand) ? force : peek)(evaluate(operand, frame)));
  if (operator === "or" || operator === "and") {
    const live = operands.filter((at, index) => index === operands.length - 1 || truthOf(at) !== (operator === "and"));
    const [first = UNKNOWN] = live;
    return truthOf(first) === undefined ? either(live, frame.placeOf(node)) : first;
  }
  if (operator === "|") return { kind: "generic", name: "Union", items: operands };
  if (node.operators.every((at) => at === "+")) {
    return once(operands, (...values) => {
      if (values.some(({ kind }) => kind !== "list")) return joinedText(values);
      const items = values.flatMap((value) => itemsOf(value).items);
      return items.length > LONGEST_VALUE
        ? UNKNOWN
        : listOf(
            items,
            values.every((value) => itemsOf(value).complete),
          );
    });
  }
  if (operands.some(({ kind }) => kind === "argv")) frame.trace.intercept(frame.body);
  const [left, right, ...others] = operands;
  if (left?.kind === "length" && right?.kind === "constant" && typeof right.value === "number") {
    const isAbove = left.least > right.value || (left.least === right.value && /^(?:<|>=)$/.test(operator));
    return isAbove && others.length === 0 && /^(?:[<>]=?|[=!]=)$/.test(operator)
      ? constant(/>|!=/.test(operator))
      : UNKNOWN;
  }
  if (!/^(?:==|!=|is|is not)$/.test(operator) || right?.kind !== "constant" || others.length > 0) return UNKNOWN;
  const wantsSame = operator === "==" || operator === "is";
  if (left?.kind === "constant") return constant((left.value === right.value) === wantsSame);
  return right.value === null && /^(?:argv|command|list|dict|class)$/.test(left?.kind ?? "")
    ? constant(!wantsSame)
    : UNKNOWN;
}

function lambda({ start, end, parameters, body }: Of<"lambda">, frame: Frame): Traced {
  const def: FunctionDef = {
    kind: "def",
    start,
    end,
    name: { start, end, text: "<lambda>" },
    decorators: [],
    typeParameters: [],
    isAsync: false,
    parameters,
    returns: undefined,
    body: [{ kind: "return", start, end, values: [body] }],
  };
  return { kind: "function", def, frame, declared: noDeclarations() };
}
