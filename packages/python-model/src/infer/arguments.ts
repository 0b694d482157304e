import type { Call, Expression, Word } from "../syntax/tree.ts";
import { dottedName, lastName, nodesIn } from "../syntax/walk.ts";
import type { Signature, SignatureParameter } from "../types/signature.ts";
import { optionsOf, type Value } from "../types/values.ts";
import { typeOf } from "./annotations.ts";
import { attributeOf } from "./attributes.ts";
import { type BuiltinType, typesMissedBy } from "./literal-types.ts";
import { declarationOf } from "./specifiers.ts";

export type Arguments = Pick<Call, "args" | "keywords">;

type Choice = string | number | boolean | null;

/** One way in which a call does not fit a signature. */
export type Misfit =
  | { readonly kind: "unknown keyword" | "positional only" | "given twice"; readonly keyword: Word }
  | { readonly kind: "too many"; readonly first: Expression; readonly most: number }
  | { readonly kind: "missing"; readonly names: readonly string[] }
  | {
      readonly kind: "wrong type";
      readonly argument: Expression;
      readonly name: string;
      readonly types: readonly BuiltinType[];
    }
  | { readonly kind: "not callable"; readonly argument: Expression; readonly name: string; readonly given: string }
  | {
      readonly kind: "not a choice";
      readonly argument: Expression;
      readonly name: string;
      readonly choices: readonly Choice[];
    };

/** Binds arguments as Python does. `*values`, `**values` and `...` may stand for any number of them. */
export function misfitsOf(
  signature: Signature,
  { args, keywords }: Arguments,
  values?: ReadonlyMap<Expression, Value>,
): Misfit[] {
  const { parameters, alsoTakes } = signature;
  const misfits: Misfit[] = [];
  const has = (passing: string) => parameters.some((parameter) => parameter.passing === passing);
  const positional = parameters.filter(({ passing }) => passing === "positional" || passing === "either");
  const gap = args.findIndex(({ kind }) => kind === "starred" || kind === "ellipsis");
  const counted = gap < 0 ? args : args.slice(0, gap);
  const bound = new Map<SignatureParameter, Expression>();

  for (const [index, argument] of counted.entries()) {
    const parameter = positional[index];
    if (parameter) bound.set(parameter, argument);
    else if (index === positional.length && !has("*args"))
      misfits.push({ kind: "too many", first: argument, most: positional.length });
  }
  for (const { name: keyword, value } of keywords) {
    if (!keyword) continue;
    const parameter = parameters.find(({ names, passing }) => names.includes(keyword.text) && !passing.startsWith("*"));
    if (parameter && parameter.passing !== "positional") {
      if (bound.has(parameter)) misfits.push({ kind: "given twice", keyword });
      bound.set(parameter, value);
    } else if (!has("**kwargs") && !alsoTakes?.(keyword.text))
      misfits.push({ kind: parameter ? "positional only" : "unknown keyword", keyword });
  }
  // After a wrong argument, a missing one is most likely the one that was meant.
  const missing = parameters.filter((parameter) => parameter.required && !bound.has(parameter));
  if (missing.length > 0 && misfits.length === 0 && gap < 0 && keywords.every(({ name }) => name)) {
    misfits.push({ kind: "missing", names: missing.map(({ names }) => names[0] ?? "") });
  }
  for (const [parameter, argument] of bound) {
    const types = typesMissedBy(argument, parameter, signature);
    if (types) misfits.push({ kind: "wrong type", argument, name: parameter.names[0] ?? "", types });
    const value = values?.get(argument);
    if (
      value?.kind === "instance" &&
      value.exact &&
      wantsCallable(parameter, signature) &&
      attributeOf(value, "__call__").kind === "absent"
    )
      misfits.push({ kind: "not callable", argument, name: parameter.names[0] ?? "", given: value.cls.name });
    if (argument.kind !== "constant" || argument.value === null || typeof argument.value === "boolean") continue;
    const choices = choicesOf(parameter);
    // An annotation is not enforced, and code often folds the letter case before it compares.
    const isGiven = (choice: unknown) => foldCase(choice) === foldCase(argument.value);
    if (choices && !choices.some(isGiven))
      misfits.push({ kind: "not a choice", argument, name: parameter.names[0] ?? "", choices });
  }
  return misfits;
}

/** An annotation is not enforced, so code that tests the argument, other than to refuse it, may take more. */
function wantsCallable({ annotation, names }: SignatureParameter, { def }: Signature): boolean {
  const parts = (node: Expression): readonly Expression[] => {
    if (node.kind === "operation") return node.operands.flatMap(parts);
    return node.kind === "subscript" && lastName(node) === "Optional"
      ? parts(node.index)
      : node.kind === "constant" && node.value === null
        ? []
        : [node];
  };
  const types = annotation ? parts(annotation.node).map((node) => declarationOf(node, annotation.scope).head) : [];
  if (!def || !types.includes("Callable") || !types.every((head) => /^(?:Callable|[Tt]ype)$/.test(head ?? "")))
    return false;
  const refusals = nodesIn(def.body, "if").flatMap(({ branches }) =>
    branches.flatMap(({ test, body }) => (body.at(-1)?.kind === "raise" ? nodesIn(test, "call") : [])),
  );
  return nodesIn(def.body, "call").every(
    (call) =>
      !/^(?:callable|isinstance|hasattr|is(?:class|function))$/.test(lastName(call) ?? "") ||
      dottedName(call.args[0]) !== names[0] ||
      refusals.includes(call),
  );
}

const foldCase = (value: unknown) => (typeof value === "string" ? value.toLowerCase() : value);

/** The values of a parameter that takes a `Literal[…]`, or None, and nothing else. */
function choicesOf({ annotation }: SignatureParameter): Choice[] | undefined {
  const options = annotation
    ? optionsOf(typeOf(annotation.node, annotation.scope)).filter(({ kind }) => kind !== "none")
    : [];
  const lists = options.map((option) => (option.kind === "plain" ? option.choices : undefined));
  return lists.length > 0 && lists.every((list) => list !== undefined) ? lists.flat() : undefined;
}
