import { fieldsOf, ownNodes, type syntax, type Value, withoutNone } from "@internal/python-model";
import { absent, code } from "@internal/rule-kit";
import { excerptOf } from "./absence.ts";
import type { Reading } from "./reading.ts";

function lengthOf(value: Value): number | undefined {
  // `tuple[int]` is often written for a tuple of any length.
  if (value.kind === "tuple") return value.items.length > 1 ? value.items.length : undefined;
  return value.kind === "instance" && value.cls.flavour === "namedtuple" ? fieldsOf(value.cls).length : undefined;
}

/** Reports `a, b = call()` where the call gives a tuple of another length. */
export function checkUnpacking(
  target: syntax.Expression,
  given: Value,
  callee: Value | undefined,
  reading: Reading,
): void {
  const length = lengthOf(withoutNone(given));
  const source = callee?.kind === "function" ? callee.fn : callee?.kind === "class" ? callee.cls : undefined;
  if ((target.kind !== "tuple" && target.kind !== "list") || !callee || !source || length === undefined) return;
  const count = target.items.filter(({ kind }) => kind !== "starred").length;
  const fits = (items: number) => (count < target.items.length ? items >= count : items === count);
  // An annotation may be out of date, or show one of several shapes.
  const returned = ownNodes(source.def.body, "return").flatMap(({ values }) => values);
  if (fits(length) || returned.some((at) => at.kind === "tuple" && fits(at.items.length))) return;
  reading.claim("python-members", target, {
    kind: "unpacked result",
    answer: absent({ place: source.place }),
    rival: () => excerptOf(callee),
    describe: () => ({
      message: `${code(source.name)} gives ${length} values, not ${count}`,
      fault: `wrong count of values from ${source.name}`,
    }),
  });
}
