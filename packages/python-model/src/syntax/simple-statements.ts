import type { Cursor } from "./cursor.ts";
import { expression, startsExpression, tupleOf, yieldOrTuple } from "./expressions.ts";
import { typeParameterList } from "./lists.ts";
import type { Expression, ImportedName, Statement, Word } from "./tree.ts";

const UPDATE = /^(?:\*\*|\/\/|<<|>>|[-+*/%&|^@])=$/;

/** The statements of one logical line. */
export function simpleStatements(cursor: Cursor): Statement[] {
  const statements = [simpleStatement(cursor)];
  while (cursor.take(";") && cursor.peek().type !== "newline") statements.push(simpleStatement(cursor));
  if (cursor.peek().type !== "newline") cursor.unexpected();
  cursor.next();
  return statements;
}

function commaSeparated<T>(cursor: Cursor, item: (cursor: Cursor) => T): T[] {
  const items = [item(cursor)];
  while (cursor.take(",")) items.push(item(cursor));
  return items;
}

function simpleStatement(cursor: Cursor): Statement {
  const { type, text, start } = cursor.peek();
  if (type === "name" && text === "type" && cursor.peek(1).type === "name") return typeAlias(cursor);
  if (cursor.take("pass") || cursor.take("break") || cursor.take("continue")) {
    return { kind: "keyword", start, end: cursor.end, text };
  }
  if (cursor.take("global") || cursor.take("nonlocal")) {
    const names = commaSeparated(cursor, () => cursor.word().text);
    return { kind: "global", start, end: cursor.end, names };
  }
  if (cursor.take("import")) {
    const names = commaSeparated(cursor, importedName);
    return { kind: "import", start, end: cursor.end, names };
  }
  if (cursor.take("from")) return fromImport(cursor, start);
  if (text === "return" || text === "raise" || text === "assert" || text === "del") {
    cursor.next();
    const values = startsExpression(cursor) ? [tupleOf(cursor)] : [];
    if (text === "raise" && cursor.take("from")) values.push(expression(cursor));
    return { kind: text, start, end: cursor.end, values };
  }
  return assignmentOrExpression(cursor, start);
}

function typeAlias(cursor: Cursor): Statement {
  const { start } = cursor.next();
  const { text: id, ...extent } = cursor.word();
  typeParameterList(cursor);
  cursor.expect("=");
  const value = expression(cursor);
  return {
    kind: "assign",
    start,
    end: cursor.end,
    targets: [{ kind: "name", ...extent, id }],
    annotation: undefined,
    value,
  };
}

function dotted(cursor: Cursor): Word {
  let { text, start } = cursor.word();
  while (cursor.take(".")) text += `.${cursor.word().text}`;
  return { text, start, end: cursor.end };
}

function importedName(cursor: Cursor): ImportedName {
  const name = dotted(cursor);
  return { name, alias: cursor.take("as") ? cursor.word() : undefined };
}

function fromImport(cursor: Cursor, start: number): Statement {
  const from = cursor.peek().start;
  let text = "";
  while (cursor.at(".") || cursor.at("...")) text += cursor.next().text;
  if (!text || !cursor.at("import")) text += dotted(cursor).text;
  const module = { text, start: from, end: cursor.end };
  cursor.expect("import");
  const names: ImportedName[] = [];
  const name = () => cursor.takeElision() || names.push(importedName(cursor));
  if (cursor.take("*")) names.push({ name: { text: "*", start: cursor.end - 1, end: cursor.end }, alias: undefined });
  else if (cursor.take("(")) cursor.list(")", name);
  else commaSeparated(cursor, name);
  return { kind: "from", start, end: cursor.end, module, names };
}

function assignmentOrExpression(cursor: Cursor, start: number): Statement {
  let value = yieldOrTuple(cursor);
  const { type, text: operator } = cursor.peek();
  if (type !== "symbol") return { kind: "expression", start, end: cursor.end, value };
  if (UPDATE.test(operator)) {
    const target = assignable(cursor, value);
    cursor.next();
    value = yieldOrTuple(cursor);
    return { kind: "update", start, end: cursor.end, target, operator, value };
  }
  if (cursor.take(":")) {
    const targets = [assignable(cursor, value)];
    const annotation = expression(cursor);
    const initial = cursor.take("=") ? yieldOrTuple(cursor) : undefined;
    return { kind: "assign", start, end: cursor.end, targets, annotation, value: initial };
  }
  const targets: Expression[] = [];
  while (cursor.take("=")) {
    targets.push(assignable(cursor, value));
    value = yieldOrTuple(cursor);
  }
  const { end } = cursor;
  return targets.length > 0
    ? { kind: "assign", start, end, targets, annotation: undefined, value }
    : { kind: "expression", start, end, value };
}

function assignable(cursor: Cursor, target: Expression): Expression {
  if (target.kind === "tuple" || target.kind === "list") for (const item of target.items) assignable(cursor, item);
  else if (target.kind === "ellipsis") cursor.remarks.elisions.push(target);
  else if (!["name", "attribute", "subscript", "starred"].includes(target.kind)) {
    cursor.fail("this cannot be assigned to", target);
  }
  return target;
}
