import { type Cursor, SyntaxFault } from "./cursor.ts";
import { expression, loopTarget, starred, tupleOf } from "./expressions.ts";
import { argumentList, parameterList, typeParameterList } from "./lists.ts";
import { simpleStatements } from "./simple-statements.ts";
import type { Body, Expression, Handler, Statement, With } from "./tree.ts";
import { UnreadFunction } from "./unread-function.ts";

/** Statements up to the end of their block. One that does not parse is noted and passed over. */
export function statements(cursor: Cursor): Body {
  const body: Statement[] = [];
  while (cursor.peek().type !== "dedent" && cursor.peek().type !== "end") {
    const { index, depth } = cursor;
    try {
      const compound = compoundStatement(cursor);
      if (compound) body.push(compound);
      else for (const statement of simpleStatements(cursor)) body.push(statement);
    } catch (thrown) {
      if (!(thrown instanceof SyntaxFault)) throw thrown;
      cursor.remarks.faults.push(thrown);
      body.push(passOver(cursor, index));
      cursor.depth = depth;
    }
  }
  return body;
}

/** Skips from the statement at `index` to the end of the line that failed, and the block under that. */
function passOver(cursor: Cursor, index: number): Statement {
  const failedAt = Math.max(cursor.index, index + 1);
  cursor.index = index;
  const { start } = cursor.peek();
  const names: string[] = [];
  for (let open = 0; cursor.peek().type !== "end"; ) {
    const { type, text } = cursor.next();
    if (type === "name") names.push(text);
    open += type === "indent" ? 1 : type === "dedent" ? -1 : 0;
    const lineEnded = (type === "newline" || type === "dedent") && cursor.peek().type !== "indent";
    if (lineEnded && open <= 0 && cursor.index >= failedAt) break;
  }
  return { kind: "broken", start, end: cursor.end, names };
}

function block(cursor: Cursor, isDefinition = false): Body {
  const signatureAlone = isDefinition && cursor.peek().type === "newline" && !startsCode(cursor);
  if (!signatureAlone) cursor.expect(":");
  if (cursor.peek().type !== "newline") return simpleStatements(cursor);
  const lineEnd = cursor.next();
  if (signatureAlone) cursor.remarks.elisions.push(lineEnd);
  if (cursor.peek().type !== "indent") {
    const commentForBody = cursor.text.slice(cursor.peek(-2).end, cursor.peek().start).includes("#");
    const lastLine = cursor.peek().type === "end" || cursor.peek().type === "dedent";
    const nextIsDefinition = ["def", "async", "class", "@"].some((symbol) => cursor.at(symbol));
    if (!signatureAlone && !commentForBody && !lastLine && !(isDefinition && nextIsDefinition)) {
      cursor.remarks.faults.push(new SyntaxFault("expected an indented block", cursor.peek()));
    } else cursor.remarks.elisions.push(lineEnd);
    return [];
  }
  cursor.next();
  cursor.deeper();
  const body = statements(cursor);
  cursor.depth--;
  cursor.next();
  return body;
}

/** Whether a body follows the line that is ending, other than a docstring or more signatures. */
function startsCode(cursor: Cursor): boolean {
  if (cursor.peek(1).type !== "indent") return false;
  const docstringAlone = cursor.peek(2).type === "string" && cursor.peek(4).type === "dedent";
  return !docstringAlone;
}

const blockAfter = (cursor: Cursor, keyword: string) => (cursor.take(keyword) ? block(cursor) : []);

function compoundStatement(cursor: Cursor): Statement | undefined {
  const { type, text, start } = cursor.peek();
  if (type === "name") return text === "match" ? match(cursor, start) : undefined;
  if (cursor.at("@") || cursor.at("class") || cursor.at("def") || (cursor.at("async") && cursor.at("def", 1))) {
    return definition(cursor);
  }
  const isAsync = cursor.take("async");
  if (cursor.take("with")) return withStatement(cursor, start, isAsync);
  if (cursor.take("for")) {
    const target = loopTarget(cursor);
    cursor.expect("in");
    const [over, body, otherwise] = [tupleOf(cursor), block(cursor), blockAfter(cursor, "else")];
    return { kind: "for", start, end: cursor.end, isAsync, target, over, body, otherwise };
  }
  if (isAsync) cursor.unexpected("`def`, `with` or `for`");
  if (cursor.take("while")) {
    const [test, body, otherwise] = [expression(cursor), block(cursor), blockAfter(cursor, "else")];
    return { kind: "while", start, end: cursor.end, test, body, otherwise };
  }
  if (cursor.take("if")) {
    const branches: { test: Expression; body: Body }[] = [];
    do branches.push({ test: expression(cursor), body: block(cursor) });
    while (cursor.take("elif"));
    const otherwise = blockAfter(cursor, "else");
    return { kind: "if", start, end: cursor.end, branches, otherwise };
  }
  return cursor.at("try") ? tryStatement(cursor) : undefined;
}

function definition(cursor: Cursor): Statement {
  const decorators: Expression[] = [];
  while (cursor.take("@")) {
    decorators.push(expression(cursor));
    if (cursor.peek().type !== "newline") cursor.unexpected();
    cursor.next();
  }
  const { start } = cursor.peek();
  if (cursor.take("class")) {
    const [name, typeParameters] = [cursor.word(), typeParameterList(cursor)];
    const { args: bases, keywords } = cursor.take("(") ? argumentList(cursor) : { args: [], keywords: [] };
    const body = block(cursor, true);
    return { kind: "class", start, end: cursor.end, name, decorators, typeParameters, bases, keywords, body };
  }
  const isAsync = cursor.take("async");
  cursor.expect("def");
  const [name, typeParameters] = [cursor.word(), typeParameterList(cursor)];
  cursor.expect("(");
  const parameters = parameterList(cursor, ")");
  const returns = cursor.take("->") ? expression(cursor) : undefined;
  if (cursor.at(":") && cursor.peek(2).type === "body") {
    cursor.index += 2;
    const extent = cursor.next();
    const header = { start, end: cursor.peek().start, name, decorators, typeParameters, isAsync, parameters, returns };
    return new UnreadFunction(header, cursor.text, extent);
  }
  const body = block(cursor, true);
  return { kind: "def", start, end: cursor.end, name, decorators, typeParameters, isAsync, parameters, returns, body };
}

/** How far ahead the logical line ends, or an unbracketed `stop` comes. */
function distanceTo(cursor: Cursor, stop: (ahead: number) => boolean): number {
  let ahead = 0;
  for (let open = 0; !["newline", "end"].includes(cursor.peek(ahead).type) && !(open === 0 && stop(ahead)); ahead++) {
    const { type, text } = cursor.peek(ahead);
    if (type === "symbol") open += "([{".includes(text) ? 1 : ")]}".includes(text) ? -1 : 0;
  }
  return ahead;
}

function withStatement(cursor: Cursor, start: number, isAsync: boolean): Statement {
  const items: With["items"][number][] = [];
  const item = () =>
    items.push({ context: expression(cursor), target: cursor.take("as") ? starred(cursor) : undefined });
  const isBracketed =
    cursor.at("(") &&
    cursor.at(
      ":",
      distanceTo(cursor, (ahead) => ahead > 0),
    );
  if (isBracketed && cursor.take("(")) cursor.list(")", item);
  else {
    do item();
    while (cursor.take(","));
  }
  const body = block(cursor);
  return { kind: "with", start, end: cursor.end, isAsync, items, body };
}

function tryStatement(cursor: Cursor): Statement {
  const keyword = cursor.next();
  const body = block(cursor);
  const handlers: Handler[] = [];
  while (cursor.take("except")) {
    const isGroup = Boolean(cursor.take("*"));
    const type = cursor.at(":") ? undefined : tupleOf(cursor);
    handlers.push({ isGroup, type, name: cursor.take("as") ? cursor.word() : undefined, body: block(cursor) });
  }
  const otherwise = blockAfter(cursor, "else");
  if (handlers.length === 0 && !cursor.at("finally")) {
    cursor.remarks.faults.push(new SyntaxFault("this `try` has no `except` or `finally`", keyword));
  }
  const always = blockAfter(cursor, "finally");
  return { kind: "try", start: keyword.start, end: cursor.end, body, handlers, otherwise, always };
}

/** `match` is a keyword only where its line ends in a colon. */
function match(cursor: Cursor, start: number): Statement | undefined {
  if (!cursor.at(":", distanceTo(cursor, () => false) - 1)) return undefined;
  cursor.next();
  const subject = tupleOf(cursor);
  cursor.expect(":");
  cursor.next();
  if (cursor.peek().type !== "indent") cursor.fail("expected an indented block");
  cursor.next();
  const cases: { names: string[]; body: Body }[] = [];
  while (cursor.peek().text === "case") {
    const pattern = Array.from({ length: distanceTo(cursor, (ahead) => cursor.at(":", ahead)) }, () => cursor.next());
    const names = pattern.slice(1).flatMap(({ type, text }) => (type === "name" ? text : []));
    cases.push({ names, body: block(cursor) });
  }
  if (cursor.peek().type !== "dedent") cursor.unexpected("`case`");
  cursor.next();
  return { kind: "match", start, end: cursor.end, subject, cases };
}
