import { atComprehension, comprehension } from "./atoms.ts";
import type { Cursor } from "./cursor.ts";
import { expression, starred } from "./expressions.ts";
import type { Call, Expression, Keyword, Parameter, Passing } from "./tree.ts";

/** A call's arguments, after its opening bracket. */
export function argumentList(cursor: Cursor): Pick<Call, "args" | "keywords"> {
  const args: Expression[] = [];
  const keywords: Keyword[] = [];
  const given = new Set<string>();
  cursor.list(")", () => {
    if (cursor.take("**")) keywords.push({ name: undefined, value: expression(cursor) });
    else if (cursor.peek().type === "name" && cursor.at("=", 1)) {
      const name = cursor.word();
      if (given.has(name.text)) cursor.fail(`the keyword \`${name.text}\` is given twice`, name);
      given.add(name.text);
      cursor.next();
      keywords.push({ name, value: expression(cursor) });
    } else {
      const value = starred(cursor);
      if (keywords.length > 0 && value.kind === "ellipsis") cursor.remarks.elisions.push(value);
      else if (keywords.length > 0 && value.kind !== "starred" && !cursor.at(":")) {
        cursor.fail("a positional argument follows a keyword argument", value);
      }
      args.push(atComprehension(cursor) ? comprehension(cursor, "generator", [value]) : value);
    }
  });
  return { args, keywords };
}

/** The parameters of a `def`, up to `)`, or of a `lambda`, up to `:`. */
export function parameterList(cursor: Cursor, closer: ")" | ":"): Parameter[] {
  let parameters: Parameter[] = [];
  let passing: Passing = "either";
  cursor.list(closer, () => {
    const { start, end } = cursor.peek();
    if (cursor.takeElision()) {
      const rest = { name: { text: "...", start, end }, annotation: undefined, initial: undefined };
      parameters.push({ ...rest, passing: "*args" }, { ...rest, passing: "**kwargs" });
    } else if (cursor.take("/")) parameters = parameters.map((before) => ({ ...before, passing: "positional" }));
    else if (cursor.take("**")) parameters.push(parameter(cursor, "**kwargs", closer));
    else if (cursor.take("*")) {
      if (!cursor.at(",")) parameters.push(parameter(cursor, "*args", closer));
      passing = "keyword";
    } else {
      const next = parameter(cursor, passing, closer);
      if (passing === "either" && !next.initial && parameters.at(-1)?.initial) {
        cursor.fail("a parameter without a default follows one with a default", next.name);
      }
      parameters.push(next);
    }
  });
  return parameters;
}

function parameter(cursor: Cursor, passing: Passing, closer: string): Parameter {
  const name = cursor.word();
  const annotation = closer === ")" && cursor.take(":") ? starred(cursor) : undefined;
  return { name, passing, annotation, initial: cursor.take("=") ? expression(cursor) : undefined };
}

/** The names in `[T, *Ts, **P]`, if that is what comes next. */
export function typeParameterList(cursor: Cursor): string[] {
  const names: string[] = [];
  if (!cursor.take("[")) return names;
  cursor.list("]", () => {
    if (!cursor.take("*")) cursor.take("**");
    names.push(parameter(cursor, "either", ")").name.text);
  });
  return names;
}
