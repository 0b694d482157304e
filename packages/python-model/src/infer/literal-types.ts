import { parseExpression } from "../syntax/parse.ts";
import type { Expression } from "../syntax/tree.ts";
import { dottedName, lastName, nodesIn, stringOf } from "../syntax/walk.ts";
import type { Signature, SignatureParameter } from "../types/signature.ts";
import { type Scope, standardName } from "../types/values.ts";
import { evaluate } from "./evaluate.ts";

export type BuiltinType = "str" | "int" | "float" | "bool" | "list" | "dict" | "None";

const TYPES = new Map<string, BuiltinType>([
  ...(["str", "int", "float", "bool", "list", "dict"] as const).map((name) => [name, name] as const),
  ["List", "list"],
  ["Dict", "dict"],
]);
const MOST_STEPS = 100;

/** The built-in types that an annotation allows. Undefined if it allows, or may allow, anything else. */
function builtinTypesOf(annotation: Expression, scope: Scope): BuiltinType[] | undefined {
  let steps = 0;
  function read(node: Expression | undefined, within: Scope): (BuiltinType | undefined)[] {
    if (!node || ++steps > MOST_STEPS) return [undefined];
    if (node.kind === "constant")
      return node.value === null ? ["None"] : read(parseExpression(stringOf(node) ?? ""), within);
    const all = (nodes: readonly Expression[]) => nodes.flatMap((at) => read(at, within));
    if (node.kind === "operation" && node.operators[0] === "|") return all(node.operands);
    const head = evaluate(node.kind === "subscript" ? node.value : node, within);
    if (head.kind === "alias") return read(head.expression, head.scope);
    const given = node.kind !== "subscript" ? [] : node.index.kind === "tuple" ? node.index.items : [node.index];
    const name = standardName(head) ?? "";
    if (name === "Optional" || name === "Union")
      return [...all(given), ...(name === "Optional" ? ["None" as const] : [])];
    // Any metadata but a `Field` may be a validator that converts the value.
    if (name === "Annotated" && given.slice(1).every((at) => lastName(at) === "Field")) return read(given[0], within);
    return [TYPES.get(name)];
  }
  const types = read(annotation, scope);
  return types.length > 0 && types.every((type) => type !== undefined) ? [...new Set(types)] : undefined;
}

function typeOfLiteral(node: Expression): BuiltinType | undefined {
  if (node.kind === "list" || node.kind === "dict") return node.kind;
  if (node.kind !== "constant" || node.value === null) return undefined;
  if (typeof node.value === "number") return Number.isInteger(node.value) ? "int" : "float";
  return typeof node.value === "string" ? "str" : "bool";
}

/** What pydantic converts, and most code takes: `"8"` for an `int`, `1` or `"yes"` for a `bool`. */
function converts(given: BuiltinType, text: string, wanted: BuiltinType): boolean {
  if (given === wanted || ["int float", "bool int", "bool float", "int bool"].includes(`${given} ${wanted}`))
    return true;
  if (given !== "str") return false;
  if (wanted === "bool") return /^(?:[01tfyn]|true|false|yes|no|on|off)$/i.test(text);
  return (
    (wanted === "int" || wanted === "float") && /^\s*[-+]?(?:[\d_.]+(?:e[-+]?\d+)?|inf(?:inity)?|nan)\s*$/i.test(text)
  );
}

/** The types that a parameter takes, if a literal is none of them. */
export function typesMissedBy(
  argument: Expression,
  { annotation, names }: SignatureParameter,
  { def, validates }: Signature,
): BuiltinType[] | undefined {
  const given = typeOfLiteral(argument);
  const wanted = given && annotation && builtinTypesOf(annotation.node, annotation.scope);
  if (!given || !wanted || wanted.some((type) => converts(given, stringOf(argument) ?? "", type))) return undefined;
  if (validates) return wanted;
  // Elsewhere an annotation is not enforced. Code that takes several types, tests or converts the value, or has a
  // default of that type, may well take more than it says.
  if (wanted.filter((type) => type !== "None").length > 1) return undefined;
  const [name = ""] = names;
  const isHandled = nodesIn(def?.body ?? [], "call").some(
    ({ callee, args }) =>
      /^(?:isinstance|type|str|int|float)$/.test(lastName(callee) ?? "") && dottedName(args[0]) === name,
  );
  const initial = def?.parameters.find((parameter) => parameter.name.text === name)?.initial;
  return isHandled || (initial && typeOfLiteral(initial) === given) ? undefined : wanted;
}
