import type { Body, Call, Expression, Node } from "./tree.ts";

/** Visits each node, parents first. Where `visit` returns false, it does not go inside. */
export function walk(within: Node | readonly Node[], visit: (node: Node) => unknown): void {
  descend(within, visit);
}

function descend(part: unknown, visit: (node: Node) => unknown): void {
  if (typeof part !== "object" || part === null) return;
  if (Array.isArray(part)) for (const item of part) descend(item, visit);
  else if (!("kind" in part) || visit(part as Node) !== false) {
    const node = part as Node;
    if (node.kind === "def") descend([node.decorators, node.parameters, node.returns, node.body], visit);
    else for (const key in part) descend((part as Record<string, unknown>)[key], visit);
  }
}

/** Every node of a kind, at any depth. */
export function nodesIn<K extends Node["kind"]>(within: Node | readonly Node[], kind: K) {
  const found: Extract<Node, { kind: K }>[] = [];
  walk(within, (node) => {
    if (node.kind === kind) found.push(node as Extract<Node, { kind: K }>);
  });
  return found;
}

/** Like `nodesIn`, but not those of the functions and classes that the body defines. */
export function ownNodes<K extends Node["kind"]>(body: Body, kind: K) {
  const found: Extract<Node, { kind: K }>[] = [];
  walk(body, (node) => {
    if (node.kind === kind) found.push(node as Extract<Node, { kind: K }>);
    return node.kind !== "def" && node.kind !== "class" && node.kind !== "lambda";
  });
  return found;
}

const returnsByBody = new WeakMap<Body, readonly (Expression | undefined)[]>();

/** What each of a function's `return` statements returns. */
export function returnsOf(body: Body): readonly (Expression | undefined)[] {
  const returns = returnsByBody.get(body) ?? ownNodes(body, "return").map(({ values }) => values[0]);
  returnsByBody.set(body, returns);
  return returns;
}

/** `a.b.c` for a chain of attributes on a name. */
export function dottedName(expression: Expression | undefined): string | undefined {
  if (expression?.kind === "name") return expression.id;
  if (expression?.kind !== "attribute") return undefined;
  const owner = dottedName(expression.value);
  return owner && `${owner}.${expression.name.text}`;
}

/** `c` for `a.b.c`, `a.b.c(…)` and `a.b.c[…]`. */
export function lastName(expression: Expression | undefined): string | undefined {
  if (expression?.kind === "call") return lastName(expression.callee);
  if (expression?.kind === "subscript") return lastName(expression.value);
  return expression?.kind === "attribute" ? expression.name.text : dottedName(expression);
}

/** A call's argument by keyword, or else by position. */
export function argumentOf(call: Pick<Call, "keywords"> & Partial<Pick<Call, "args">>, keyword: string, position = -1) {
  return call.keywords.find(({ name }) => name?.text === keyword)?.value ?? call.args?.[position];
}

export function stringOf(expression: Expression | undefined): string | undefined {
  return expression?.kind === "constant" && typeof expression.value === "string" ? expression.value : undefined;
}

/** The names that assigning to a target binds. */
export function namesBoundBy(target: Expression): string[] {
  if (target.kind === "name") return [target.id];
  if (target.kind === "starred") return namesBoundBy(target.value);
  return target.kind === "tuple" || target.kind === "list" ? target.items.flatMap(namesBoundBy) : [];
}

/** A body without its docstring, `pass` and `...`. */
export function effectiveBody(body: Body): Body {
  return body.filter((statement) =>
    statement.kind === "expression"
      ? statement.value.kind !== "constant" && statement.value.kind !== "ellipsis"
      : statement.kind !== "keyword" || statement.text !== "pass",
  );
}
