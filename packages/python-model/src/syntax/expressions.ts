import { atom } from "./atoms.ts";
import type { Cursor } from "./cursor.ts";
import { argumentList, parameterList } from "./lists.ts";
import type { Expression } from "./tree.ts";

const LEVELS = ["or", "and", "not", "< > == >= <= != in is", "|", "^", "&", "<< >>", "+ -", "* / // % @"];
const PRECEDENCE = new Map(
  LEVELS.flatMap((level, index) => level.split(" ").map((symbol) => [symbol, index] as const)),
);
const NOT = LEVELS.indexOf("not");
const COMPARISON = NOT + 1;
const STARTERS = new Set("( [ { - + ~ * ... not lambda await None True False <".split(" "));

export function startsExpression(cursor: Cursor): boolean {
  const { type, text } = cursor.peek();
  return type === "symbol" ? STARTERS.has(text) : ["name", "number", "string", "error"].includes(type);
}

/** One item, or a tuple without brackets. */
export function tupleOf(cursor: Cursor, item: (cursor: Cursor) => Expression = starred): Expression {
  const first = item(cursor);
  if (!cursor.at(",")) return first;
  const items = [first];
  while (cursor.take(",") && startsExpression(cursor)) items.push(item(cursor));
  return { kind: "tuple", start: first.start, end: cursor.end, items };
}

/** What may stand on the right of `=`. */
export function yieldOrTuple(cursor: Cursor): Expression {
  const { start } = cursor.peek();
  if (!cursor.take("yield")) return tupleOf(cursor);
  const isFrom = cursor.take("from");
  const value = isFrom || startsExpression(cursor) ? tupleOf(cursor) : undefined;
  return { kind: "yield", start, end: cursor.end, value, isFrom };
}

export function starred(cursor: Cursor, item: (cursor: Cursor) => Expression = expression): Expression {
  const { start } = cursor.peek();
  if (!cursor.take("*")) return item(cursor);
  const value = item(cursor);
  return { kind: "starred", start, end: cursor.end, value };
}

/** The target of a `for`, which stops before `in`. */
export function loopTarget(cursor: Cursor): Expression {
  return tupleOf(cursor, () => starred(cursor, () => operation(cursor, COMPARISON + 1)));
}

export function expression(cursor: Cursor): Expression {
  cursor.deeper();
  const { start } = cursor.peek();
  let parsed: Expression;
  if (cursor.take("lambda")) {
    const parameters = parameterList(cursor, ":");
    const body = expression(cursor);
    parsed = { kind: "lambda", start, end: cursor.end, parameters, body };
  } else parsed = operation(cursor, 0);
  if (parsed.kind === "name" && cursor.take(":=")) {
    const value = expression(cursor);
    parsed = { kind: "walrus", start, end: cursor.end, target: parsed, value };
  } else if (cursor.take("if")) {
    const test = operation(cursor, 0);
    cursor.expect("else");
    const ifFalse = expression(cursor);
    parsed = { kind: "conditional", start, end: cursor.end, test, ifTrue: parsed, ifFalse };
  }
  cursor.depth--;
  return parsed;
}

function precedenceAhead(cursor: Cursor): number {
  const { type, text } = cursor.peek();
  if (type !== "symbol") return -1;
  return text === "not" ? (cursor.at("in", 1) ? COMPARISON : -1) : (PRECEDENCE.get(text) ?? -1);
}

/** Operators of precedence `lowest` and up. */
export function operation(cursor: Cursor, lowest: number): Expression {
  const { start } = cursor.peek();
  let left = lowest <= NOT && cursor.at("not") ? prefixed(cursor, () => operation(cursor, NOT)) : factor(cursor);
  for (let level = precedenceAhead(cursor); level >= lowest; level = precedenceAhead(cursor)) {
    const operators: string[] = [];
    const operands = [left];
    while (precedenceAhead(cursor) === level) {
      const { text } = cursor.next();
      const isPair = (text === "not" && cursor.at("in")) || (text === "is" && cursor.at("not"));
      operators.push(isPair ? `${text} ${cursor.next().text}` : text);
      operands.push(operation(cursor, level + 1));
    }
    left = { kind: "operation", start, end: cursor.end, operators, operands };
  }
  return left;
}

function prefixed(cursor: Cursor, operand: (cursor: Cursor) => Expression): Expression {
  const { start, text: operator } = cursor.next();
  cursor.deeper();
  const value = operand(cursor);
  cursor.depth--;
  const { end } = cursor;
  return operator === "await" ? { kind: "await", start, end, value } : { kind: "unary", start, end, operator, value };
}

function factor(cursor: Cursor): Expression {
  if (cursor.at("-") || cursor.at("+") || cursor.at("~")) return prefixed(cursor, factor);
  const base = cursor.at("await") ? prefixed(cursor, primary) : primary(cursor);
  if (!cursor.take("**")) return base;
  cursor.deeper();
  const operands = [base, factor(cursor)];
  cursor.depth--;
  return { kind: "operation", start: base.start, end: cursor.end, operators: ["**"], operands };
}

function primary(cursor: Cursor): Expression {
  const { depth } = cursor;
  const { start } = cursor.peek();
  let value = atom(cursor);
  for (; ; cursor.deeper()) {
    if (cursor.take(".")) {
      const name = cursor.word();
      value = { kind: "attribute", start, end: cursor.end, value, name };
    } else if (cursor.take("(")) {
      const { args, keywords } = argumentList(cursor);
      value = { kind: "call", start, end: cursor.end, callee: value, args, keywords };
    } else if (cursor.take("[")) {
      const index = subscript(cursor);
      value = { kind: "subscript", start, end: cursor.end, value, index };
    } else break;
  }
  cursor.depth = depth;
  return value;
}

function subscript(cursor: Cursor): Expression {
  const { start } = cursor.peek();
  const items: Expression[] = [];
  cursor.list("]", () => items.push(slice(cursor)));
  const [only] = items;
  if (!only) cursor.fail("expected an index", cursor.peek(-1));
  return items.length === 1 ? only : { kind: "tuple", start, end: cursor.end - 1, items };
}

function slice(cursor: Cursor): Expression {
  const { start } = cursor.peek();
  const first = cursor.at(":") ? undefined : starred(cursor);
  if (first && !cursor.at(":")) return first;
  const parts = first ? [first] : [];
  while (cursor.take(":")) if (startsExpression(cursor)) parts.push(expression(cursor));
  return { kind: "slice", start, end: cursor.end, parts };
}
