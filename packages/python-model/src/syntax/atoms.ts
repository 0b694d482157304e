import { Cursor } from "./cursor.ts";
import { expression, loopTarget, operation, starred, yieldOrTuple } from "./expressions.ts";
import { decodeString } from "./strings.ts";
import { tokenize } from "./tokenizer.ts";
import type { Comprehension, Expression, Extent, Loop } from "./tree.ts";

const CONSTANTS = new Map(Object.entries({ None: null, True: true, False: false }));
const PLACEHOLDER = /<\p{L}[^<>\n()[\]{}"']{0,80}>|…/uy;

export function atom(cursor: Cursor): Expression {
  const { type, text, start, end } = cursor.peek();
  if (type === "string") return strings(cursor);
  if (type === "name") {
    cursor.next();
    return { kind: "name", start, end, id: text };
  }
  const value = type === "number" ? Number(text.replaceAll("_", "")) : CONSTANTS.get(text);
  if (value !== undefined) {
    cursor.next();
    return { kind: "constant", start, end, value };
  }
  if (cursor.take("...")) return { kind: "ellipsis", start, end };
  if (cursor.take("(")) return sequence(cursor, start, "tuple", ")");
  if (cursor.take("[")) return sequence(cursor, start, "list", "]");
  if (cursor.take("{")) return braces(cursor, start);

  PLACEHOLDER.lastIndex = start;
  if (!PLACEHOLDER.test(cursor.text)) cursor.unexpected();
  const placeholder = { kind: "ellipsis", start, end: PLACEHOLDER.lastIndex } as const;
  // A field of an f-string ends at a `:`, `!` or `=`, which may stand inside the placeholder.
  while (cursor.peek().start < placeholder.end && cursor.peek().type !== "end") cursor.next();
  cursor.remarks.elisions.push(placeholder);
  return placeholder;
}

function strings(cursor: Cursor): Expression {
  const { start } = cursor.peek();
  const parts: (string | Expression)[] = [];
  while (cursor.peek().type === "string") {
    const token = cursor.next();
    for (const part of token.parts ?? []) {
      parts.push(typeof part === "string" ? decodeString(part, token.text) : field(cursor, part));
    }
  }
  return parts.every((part) => typeof part === "string")
    ? { kind: "constant", start, end: cursor.end, value: parts.join("") }
    : { kind: "fstring", start, end: cursor.end, parts };
}

function field(outer: Cursor, extent: Extent): Expression {
  const cursor = new Cursor(
    outer.text,
    tokenize(outer.text, { within: extent, isField: true }),
    outer.remarks,
    outer.depth,
  );
  if (cursor.peek().type === "end") outer.fail("this f-string has an empty field", outer.peek(-1));
  const value = yieldOrTuple(cursor);
  if (cursor.peek().type !== "end") cursor.unexpected("`}`");
  return value;
}

export const atComprehension = (cursor: Cursor) => cursor.at("for") || cursor.at("async");

export function comprehension(
  cursor: Cursor,
  form: Comprehension["form"],
  items: readonly Expression[],
): Comprehension {
  const loops: Loop[] = [];
  while (atComprehension(cursor)) {
    const isAsync = cursor.take("async");
    cursor.expect("for");
    const target = loopTarget(cursor);
    cursor.expect("in");
    const over = operation(cursor, 0);
    const conditions: Expression[] = [];
    while (cursor.take("if")) conditions.push(operation(cursor, 0));
    loops.push({ isAsync, target, over, conditions });
  }
  return { kind: "comprehension", start: items[0]?.start ?? 0, end: cursor.end, form, items, loops };
}

function sequence(cursor: Cursor, start: number, kind: "tuple" | "list", closer: string): Expression {
  const items: Expression[] = [];
  let whole: Expression | undefined;
  cursor.list(closer, () => {
    const item = kind === "tuple" && cursor.at("yield") ? yieldOrTuple(cursor) : starred(cursor);
    if (items.push(item) > 1) return;
    if (atComprehension(cursor)) whole = comprehension(cursor, kind === "list" ? "list" : "generator", [item]);
    else if (kind === "tuple" && cursor.at(")")) whole = item;
  });
  return whole ?? { kind, start, end: cursor.end, items };
}

function braces(cursor: Cursor, start: number): Expression {
  const entries: { key: Expression | undefined; value: Expression }[] = [];
  const items: Expression[] = [];
  let whole: Expression | undefined;
  cursor.list("}", () => {
    if (cursor.take("**")) return void entries.push({ key: undefined, value: expression(cursor) });
    const key = starred(cursor);
    const value = cursor.take(":") ? expression(cursor) : undefined;
    if (value) entries.push({ key, value });
    else items.push(key);
    if (atComprehension(cursor)) whole = comprehension(cursor, value ? "dict" : "set", value ? [key, value] : [key]);
  });
  const { end } = cursor;
  if (whole) return whole;
  if (entries.length === 0 && items.length > 0) return { kind: "set", start, end, items };
  for (const item of items) {
    if (item.kind !== "ellipsis") cursor.fail("this key has no value", item);
    cursor.remarks.elisions.push(item);
    entries.push({ key: undefined, value: item });
  }
  return { kind: "dict", start, end, entries };
}
