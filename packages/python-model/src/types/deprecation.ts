import { type Literal, literalOf } from "../syntax/literals.ts";
import type { Body, Expression, Statement } from "../syntax/tree.ts";
import { argumentOf, lastName, ownNodes } from "../syntax/walk.ts";
import type { Deprecation, Scope } from "./values.ts";

type Reader = (node: Expression | undefined) => Literal<unknown>;

/** A message's text, with `…` for what only a run would fill in. */
function wordsOf(node: Expression | undefined, read: Reader): string | undefined {
  const parts =
    node?.kind === "fstring" ? node.parts.map((part) => (typeof part === "string" ? part : read(part))) : [read(node)];
  const words = parts.map((part) => (typeof part === "string" ? part : "…")).join("");
  // The gaps of `{module}.{name}` are one gap.
  const text = words.replace(/…(?:[.:]?…)+/g, "…").replace(/\s+/g, " ");
  return /\p{L}/u.test(text) ? text.trim() : undefined;
}

/** `@deprecated`, from `warnings`, `typing_extensions` or any library that calls it that. */
export function deprecatedBy(decorators: readonly Expression[], scope: Scope): Deprecation | undefined {
  const mark = decorators.find((decorator) =>
    /^_?deprecated?(?:_method|_function|_class)?$/.test(lastName(decorator) ?? ""),
  );
  if (!mark) return undefined;
  const given =
    mark.kind === "call"
      ? (argumentOf(mark, "reason") ?? argumentOf(mark, "message") ?? argumentOf(mark, "details", 0))
      : undefined;
  return { advice: wordsOf(given, literalOf), place: scope.placeOf(mark.start) };
}

/** A `warn(…)` statement that announces a deprecation. `FutureWarning` has other uses, so its text must say so. */
export function deprecationWarning(
  statement: Statement,
  scope: Scope,
  read: Reader = literalOf,
): Deprecation | undefined {
  const call = statement.kind === "expression" && statement.value.kind === "call" ? statement.value : undefined;
  if (!call || lastName(call) !== "warn") return undefined;
  const message = argumentOf(call, "message", 0);
  const category = lastName(argumentOf(call, "category", 1) ?? message) ?? "";
  const advice = wordsOf(message?.kind === "call" ? message.args[0] : message, read);
  const announces = /Deprecat/.test(category) || (category === "FutureWarning" && /deprecated/i.test(advice ?? ""));
  return announces ? { advice, place: scope.placeOf(call.start) } : undefined;
}

/** A deprecation warning that every run of a body gives. */
export function unconditionalWarning(body: Body, scope: Scope): Deprecation | undefined {
  for (const [index, statement] of body.entries()) {
    const warning = deprecationWarning(statement, scope);
    if (warning) return ownNodes(body.slice(0, index), "return").length === 0 ? warning : undefined;
  }
  return undefined;
}
