import { attributeOf, type syntax, type Value, withoutNone } from "@internal/python-model";
import { absent, code } from "@internal/rule-kit";
import { excerptOf, fieldsHint } from "./absence.ts";
import type { Reading } from "./reading.ts";

/** What a snippet can do to an object besides reading a member, and the special methods that allow each. */
const METHODS = {
  called: ["__call__"],
  indexed: ["__getitem__"],
  unpacked: ["__iter__", "__getitem__"],
  iterated: ["__iter__", "__aiter__", "__getitem__"],
} as const;

/** Reports `result["reward"]`, `a, b = result` or `env.state()` on an object whose class has no method for that. */
export function checkOperation(
  operation: keyof typeof METHODS,
  node: syntax.Expression,
  given: Value,
  reading: Reading,
): void {
  const value = withoutNone(given);
  if (value.kind !== "instance") return;
  const lacks = (method: string) => attributeOf(value, method).kind === "absent";
  if (!METHODS[operation].every(lacks)) return;
  const { name, place } = value.cls;
  const at = node.kind === "call" ? node.callee : node;
  reading.claim(operation === "called" ? "python-calls" : "python-members", at.kind === "attribute" ? at.name : at, {
    kind: "operation on an object",
    answer: absent({ place }),
    rival: () => excerptOf(value),
    describe: () => ({
      message: `An instance of ${code(name)} cannot be ${operation}`,
      hint: operation === "called" ? "; leave the brackets off" : fieldsHint(value),
      fault: `${name} cannot be ${operation}`,
    }),
  });
}
