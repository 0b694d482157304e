import type { Body, Call, Expression, Keyword, Node, Parameter } from "./tree.ts";

/** Visits each node, parents first. Where `visit` returns false, it does not go inside. */
export function walk(within: Node | readonly Node[], visit: (node: Node) => unknown): void {
  function all(nodes: readonly (Node | string | undefined)[]): undefined {
    for (const node of nodes) if (typeof node === "object" && visit(node) !== false) inside(node);
  }
  const ofKeywords = (keywords: readonly Keyword[]) => keywords.map(({ value }) => value);
  const ofParameters = (parameters: readonly Parameter[]) => parameters.flatMap((at) => [at.annotation, at.initial]);

  function inside(node: Node): undefined {
    switch (node.kind) {
      case "name":
      case "constant":
      case "ellipsis":
      case "from":
      case "import":
      case "global":
      case "keyword":
      case "broken":
        return;
      case "attribute":
      case "expression":
      case "starred":
      case "await":
      case "yield":
      case "unary":
        return all([node.value]);
      case "call":
        return all([node.callee, ...node.args, ...ofKeywords(node.keywords)]);
      case "assign":
        return all([...node.targets, node.annotation, node.value]);
      case "fstring":
      case "slice":
        return all(node.parts);
      case "tuple":
      case "list":
      case "set":
        return all(node.items);
      case "return":
      case "raise":
      case "assert":
      case "del":
        return all(node.values);
      case "operation":
        return all(node.operands);
      case "subscript":
        return all([node.value, node.index]);
      case "dict":
        for (const { key, value } of node.entries) all([key, value]);
        return;
      case "comprehension":
        all(node.items);
        for (const { target, over, conditions } of node.loops) all([target, over, ...conditions]);
        return;
      case "lambda":
        return all([...ofParameters(node.parameters), node.body]);
      case "conditional":
        return all([node.test, node.ifTrue, node.ifFalse]);
      case "walrus":
      case "update":
        return all([node.target, node.value]);
      case "def":
        return all([...node.decorators, ...ofParameters(node.parameters), node.returns, ...node.body]);
      case "class":
        return all([...node.decorators, ...node.bases, ...ofKeywords(node.keywords), ...node.body]);
      case "if":
        for (const { test, body } of node.branches) all([test, ...body]);
        return all(node.otherwise);
      case "while":
        return all([node.test, ...node.body, ...node.otherwise]);
      case "for":
        return all([node.target, node.over, ...node.body, ...node.otherwise]);
      case "with":
        for (const { context, target } of node.items) all([context, target]);
        return all(node.body);
      case "try":
        all(node.body);
        for (const { type, body } of node.handlers) all([type, ...body]);
        return all([...node.otherwise, ...node.always]);
      case "match":
        all([node.subject]);
        for (const { body } of node.cases) all(body);
        return;
      default:
        return node satisfies never;
    }
  }
  all("kind" in within ? [within] : within);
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

/** Like `nodesIn`, but only where a function's or class's text has one of the words. The others are never parsed. */
export function nodesNear<K extends Node["kind"]>(
  { text, body }: { readonly text: string; readonly body: Body },
  words: readonly string[],
  kind: K,
) {
  const found: Extract<Node, { kind: K }>[] = [];
  walk(body, (node) => {
    if (node.kind === "def" || node.kind === "class") {
      const own = text.slice(node.decorators[0]?.start ?? node.start, node.end);
      if (!words.some((word) => own.includes(word))) return false;
    }
    return node.kind !== kind || found.push(node as Extract<Node, { kind: K }>);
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
