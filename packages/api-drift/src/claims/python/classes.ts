import { abstractMethodsOf, type PyClass, type syntax, typeParametersOf, type Value } from "@internal/python-model";
import { absent, code, listOf } from "@internal/rule-kit";
import { excerptOf } from "./absence.ts";
import type { Reading } from "./reading.ts";

const nameIn = (node: syntax.Expression): syntax.Extent => (node.kind === "attribute" ? node.name : node);

/** Whether the page leaves some of its own class out: it has `...`, `pass` or a comment in place of methods. */
function isAbridged({ def, scope }: PyClass, reading: Reading): boolean {
  if (scope.file) return false;
  const isGap = (at: syntax.Statement) =>
    at.kind === "broken" || at.kind === "keyword" || (at.kind === "expression" && at.value.kind === "ellipsis");
  const { lines } = reading.whole.page;
  const { line = 1 } = scope.placeOf(def.start);
  const rest = lines.slice(line, line + 200);
  const body = rest.slice(
    0,
    Math.max(
      0,
      rest.findIndex((text) => /^[^\s#]/.test(text)),
    ) || undefined,
  );
  return def.body.some(isGap) || body.some((text) => ELIDING_COMMENT.test(text));
}

/** A comment that stands for more arguments or methods. */
export const ELIDING_COMMENT =
  /#.{0,80}(?:\.\.\.|…|\b(?:other|more|etc|rest|remaining|additional|same|omitted|your|usual)\b)/i;

/** Reports a call of a class that still has abstract methods. */
export function checkInstantiation(call: syntax.Call, callee: Value, reading: Reading): void {
  if (callee.kind !== "class" || callee.inexact) return;
  const { cls } = callee;
  const missing = abstractMethodsOf(cls);
  const [first] = missing;
  if (!first) return;
  const names = listOf(missing.map(({ name }) => code(name)));
  reading.claim("python-calls", nameIn(call.callee), {
    kind: "instance of an abstract class",
    answer: absent({ place: first.owner.place }),
    rival: () =>
      cls.lineage.some((at) => isAbridged(at, reading)) ? "the page abridges the class" : excerptOf(callee),
    describe: () => ({
      message: `${code(cls.name)} is abstract, so it cannot be instantiated: it does not implement ${names}`,
      fault: `${cls.name} is abstract`,
    }),
  });
}

/** `Client[Action, View]` for a class with three type parameters. */
export function checkTypeArguments(
  node: Extract<syntax.Expression, { kind: "subscript" }>,
  owner: Value,
  reading: Reading,
): void {
  const parameters = owner.kind === "class" && owner.args.length === 0 ? typeParametersOf(owner.cls) : undefined;
  const given = node.index.kind === "tuple" ? node.index.items : [node.index];
  if (owner.kind !== "class" || !parameters || given.some(({ kind }) => kind === "ellipsis" || kind === "starred"))
    return;
  const least = parameters.filter(({ isOptional }) => !isOptional).length;
  if (least <= given.length && given.length <= parameters.length) return;
  const { name, place } = owner.cls;
  const count = least === parameters.length ? `${least}` : `${least} to ${parameters.length}`;
  const listed = listOf(parameters.map((parameter) => parameter.name));
  reading.claim("python-calls", nameIn(node.value), {
    kind: "type arguments",
    answer: absent({ place }),
    rival: () => excerptOf(owner),
    describe: () => ({
      message: `${code(name)} takes ${count} type argument${count === "1" ? "" : "s"} (${listed}), not ${given.length}`,
      fault: `wrong count of type arguments for ${name}`,
    }),
  });
}
