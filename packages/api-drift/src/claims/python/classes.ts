import { abstractMethodsOf, type syntax, typeParametersOf, type Value } from "@internal/python-model";
import { absent, code, listOf } from "@internal/rule-kit";
import { isClassAbridged } from "./abridged.ts";
import { excerptOf } from "./absence.ts";
import type { Reading } from "./reading.ts";

const nameIn = (node: syntax.Expression): syntax.Extent => (node.kind === "attribute" ? node.name : node);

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
    rival: () => (cls.lineage.some(isClassAbridged) ? "the page abridges the class" : excerptOf(callee)),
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
