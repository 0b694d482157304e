import { unknown } from "../answer.ts";
import type { Call, Expression } from "../syntax/tree.ts";
import { argumentOf, dottedName, stringOf } from "../syntax/walk.ts";
import { NONE, PLAIN, type Scope, standardName, UNTYPED, unionOf, type Value } from "../types/values.ts";
import { typeOf } from "./annotations.ts";
import { attributeOf } from "./attributes.ts";
import { resultOf } from "./calls.ts";
import { awaited, itemOf, iterated } from "./protocols.ts";

/** What an expression gives, as far as that can be told. Only the parts that decide its value are looked at. */
export function evaluate(node: Expression | undefined, scope: Scope): Value {
  return node ? valueFromParts(node, scope, (part) => scope.model.chain.follow(() => evaluate(part, scope))) : UNTYPED;
}

/**
 * The one set of rules for the value of an expression, in source and in snippets. `inner` gives the value of a part:
 * a snippet's reader has checked each part first, and after a fault goes on with what the author meant.
 */
export function valueFromParts(
  node: Expression,
  scope: Scope,
  inner: (part: Expression) => Value,
  syncWrappers: readonly string[] = [],
): Value {
  switch (node.kind) {
    case "name":
      return scope.lookup(node.id);
    case "constant":
      return node.value === null ? NONE : PLAIN;
    case "fstring":
      return PLAIN;
    case "attribute": {
      const member = attributeOf(inner(node.value), node.name.text);
      return member.kind === "found" ? member.value.value : member.kind === "unknown" ? member : UNTYPED;
    }
    case "call": {
      const callee = inner(node.callee);
      const variable = standardName(callee) === "TypeVar" ? stringOf(node.args[0]) : undefined;
      if (variable) return { kind: "typevar", name: variable, hasDefault: argumentOf(node, "default") !== undefined };
      return callee.kind === "external"
        ? outsideResult(callee.name, node, inner)
        : resultOf(callee, node, syncWrappers);
    }
    case "await":
      return awaited(inner(node.value));
    case "subscript":
      return subscripted(inner(node.value), node, scope);
    case "conditional":
      return unionOf([inner(node.ifTrue), inner(node.ifFalse)]);
    case "operation":
      if (node.operators[0] === "|") return { kind: "alias", expression: node, scope };
      return node.operators[0] === "or" ? unionOf(node.operands.map(inner)) : UNTYPED;
    case "tuple":
      return node.items.some(({ kind }) => kind === "starred")
        ? { kind: "iterable", inner: UNTYPED }
        : { kind: "tuple", items: node.items.map(inner) };
    case "list":
    case "set":
      // A page shows what becomes of its list. In the source, code that is not read may add anything to one.
      return { kind: "iterable", inner: scope.file ? UNTYPED : unionOf(node.items.map(inner)) };
    case "dict":
      return { kind: "mapping", inner: UNTYPED };
    default:
      return UNTYPED;
  }
}

/** The few functions from outside the repo whose effect on a value we know. */
function outsideResult(dotted: string, { callee, args: [first] }: Call, inner: (part: Expression) => Value): Value {
  const name = dotted.replace(/^builtins\./, "");
  const item = () => (first ? iterated(inner(first)) : UNTYPED);
  if (name === "asyncio.run" && first) return awaited(inner(first));
  if (/^(?:list|sorted|reversed)$/.test(name)) return { kind: "iterable", inner: item() };
  if (name === "enumerate") return { kind: "iterable", inner: { kind: "tuple", items: [UNTYPED, item()] } };
  return unknown(`it comes from \`${dottedName(callee) ?? name}\`, which is not in this repo`);
}

/** `owner[…]`: a type with arguments, or an item. */
function subscripted(owner: Value, node: Extract<Expression, { kind: "subscript" }>, scope: Scope): Value {
  if (standardName(owner)) return { kind: "alias", expression: node, scope };
  if (owner.kind !== "class") return itemOf(owner, node.index);
  if (owner.cls.flavour === "enum") return { kind: "instance", cls: owner.cls, args: [], exact: true };
  if (owner.cls.hasOwnSubscript) return UNTYPED;
  // Without a generic base, the brackets go to the metaclass, which may give anything.
  if (owner.cls.lineage.some(({ def }) => argumentOf(def, "metaclass") && def.bases.length === 0)) return UNTYPED;
  const given = node.index.kind === "tuple" ? node.index.items : [node.index];
  return { ...owner, args: given.map((argument) => typeOf(argument, scope)) };
}
