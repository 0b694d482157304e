import { Cursor, type Remarks } from "./cursor.ts";
import { statements } from "./statements.ts";
import { tokenize } from "./tokenizer.ts";
import type { Body, Expression } from "./tree.ts";

export interface Parsed extends Remarks {
  readonly body: Body;
}

/**
 * Parses Python 3 up to 3.14, given with LF line ends. It goes on past a statement that does not parse, and past
 * the elisions that docs write. A real module has neither. `skipsBodies` leaves each function's body, and any fault
 * in it, until it is asked for.
 */
export function parsePython(text: string, skipsBodies = false): Parsed {
  const remarks: Remarks = { faults: [], elisions: [] };
  const cursor = new Cursor(text, tokenize(text, { skipsBodies }), remarks);
  let body = statements(cursor);
  while (cursor.next().type !== "end") body = body.concat(statements(cursor));
  remarks.faults.sort((a, b) => a.start - b.start);
  return { body, ...remarks };
}

/** The expression that a text is, such as a quoted annotation. */
export function parseExpression(text: string): Expression | undefined {
  const { body, faults } = parsePython(`(${text}\n)`);
  return faults.length === 0 && body[0]?.kind === "expression" ? body[0].value : undefined;
}
