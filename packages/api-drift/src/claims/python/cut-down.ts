import type { syntax, Value } from "@internal/python-model";
import { ELIDING_COMMENT } from "./classes.ts";
import type { Reading } from "./reading.ts";
import { isInSession } from "./sessions.ts";
import { isImport, parentOf } from "./sites.ts";

/** Whether a call leaves out on purpose the arguments that the page is not talking about. */
export function isCutDown(call: syntax.Call, callee: Value, reading: Reading): boolean {
  const { snippet } = reading;
  if (ELIDING_COMMENT.test(reading.textOf({ start: call.callee.end, end: call.end }))) return true;
  if (isInSession(snippet) || snippet.body.some(isImport)) return false;
  // An object that is thrown away is there to be looked at.
  const isOnlyShown = callee.kind === "class" && parentOf(call, snippet)?.kind === "expression";
  if (isOnlyShown && !callee.cls.scope.file && snippet.elisions.length > 0) return true;
  if (call.args.length > 0 || call.keywords.length === 0) return false;
  const { lead, section } = snippet.block;
  const named = [
    section?.text,
    ...(lead?.codeSpans.map(({ start, end }) => lead.content.text.slice(start, end)) ?? []),
  ];
  const topics = new Set(named.map((text) => text?.split("=")[0]));
  return isOnlyShown || call.keywords.every(({ name }) => name && topics.has(name.text));
}
