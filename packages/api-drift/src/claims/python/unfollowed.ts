import type { syntax, Value } from "@internal/python-model";
import type { PythonRule, Reading } from "./reading.ts";
import { isBuiltin } from "./unbound/page-names.ts";

/** Tells `explain` of a name whose member is used, or that is called, and whose value is not known. */
export function noteUnknownName(rule: PythonRule, node: syntax.Expression, value: Value, reading: Reading): void {
  if (node.kind !== "name") return;
  const isUnbound = value.kind === "external" && value.name === `builtins.${node.id}` && !isBuiltin(node.id);
  // An unknown owner is noted with its member.
  const why = isUnbound
    ? "nothing before it on the page defines it"
    : rule === "python-calls" && value.kind === "unknown" && value.why;
  if (why) reading.skip(rule, node, why);
}
