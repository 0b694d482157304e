import { unknown } from "../answer.ts";
import { literalOf } from "../syntax/literals.ts";
import { parseExpression } from "../syntax/parse.ts";
import type { Expression } from "../syntax/tree.ts";
import { lastName } from "../syntax/walk.ts";
import {
  type BuiltinAlias,
  NONE,
  optionsOf,
  PLAIN,
  type Scope,
  standardName,
  UNTYPED,
  unionOf,
  type Value,
  type Wrapping,
} from "../types/values.ts";
import { evaluate } from "./evaluate.ts";

/** What type variables and `Self` stand for. */
export interface TypeContext {
  readonly variables?: ReadonlyMap<string, Value>;
  readonly self?: Value | undefined;
  /** A framework may fill in a parameter such as `Annotated[Oven, Depends(…)]`, with a value of any class. */
  readonly mayBeInjected?: boolean;
}

const names = <T>(list: string, meaning: T) => list.split(" ").map((name) => [name, meaning] as const);

/** The generics whose first argument is what they wrap. */
const WRAPPINGS = new Map<string, Wrapping | "mapping">([
  ...names("list List set Set frozenset FrozenSet deque Deque Sequence MutableSequence", "iterable" as const),
  ...names("Collection Iterable Iterator Generator", "iterable" as const),
  ...names("AsyncIterable AsyncIterator AsyncGenerator", "async iterable" as const),
  ...names("Awaitable Coroutine", "awaitable" as const),
  ...names("ContextManager AbstractContextManager", "context" as const),
  ...names("AsyncContextManager AbstractAsyncContextManager", "async context" as const),
  ...names("dict Dict Mapping MutableMapping defaultdict DefaultDict OrderedDict", "mapping" as const),
]);
const QUALIFIERS = new Set("Annotated ClassVar Final InitVar NotRequired ReadOnly Required".split(" "));
const PLAIN_TYPES = new Set("bool bytes complex float int str".split(" "));
const MOST_STEPS = 500;

/** The value of something annotated this way. */
export function typeOf(annotation: Expression, scope: Scope, context: TypeContext = {}): Value {
  // Aliases can name themselves, several times over, so the work is bounded and not only the depth.
  let steps = 0;
  const expanding = new Set<Expression>();

  function read(node: Expression | undefined, within: Scope): Value {
    if (!node || ++steps > MOST_STEPS) return UNTYPED;
    if (node.kind === "constant") {
      if (typeof node.value === "string") return read(parseExpression(node.value), within);
      return node.value === null ? NONE : UNTYPED;
    }
    if (node.kind === "operation" && node.operators[0] === "|")
      return unionOf(node.operands.map((at) => read(at, within)));
    const head = evaluate(node.kind === "subscript" ? node.value : node, within);
    const given = node.kind !== "subscript" ? [] : node.index.kind === "tuple" ? node.index.items : [node.index];
    if (head.kind === "class" && given.length > 0 && head.cls.hasOwnSubscript) return UNTYPED;
    if (head.kind === "class") return { kind: "instance", cls: head.cls, args: given.map((at) => read(at, within)) };
    if (head.kind === "typevar") return context.variables?.get(head.name) ?? UNTYPED;
    if (head.kind === "alias" && !expanding.has(head.expression)) {
      expanding.add(head.expression);
      const value = read(head.expression, head.scope);
      expanding.delete(head.expression);
      const alias = builtinAliasOf(head);
      return alias && (value.kind === "iterable" || value.kind === "mapping") ? { ...value, alias } : value;
    }
    const name = standardName(head);
    if (name) return standardType(name, given, (at) => read(at, within), context);
    if (head.kind === "external") return unknown(`\`${head.name}\` is not in this repo`);
    return head.kind === "unknown" ? head : UNTYPED;
  }

  return read(annotation, scope);
}

/** What an alias stands for, if that is a plain `dict` or `list`. */
export function builtinAliasOf(value: Value): BuiltinAlias | undefined {
  if (value.kind !== "alias" || value.expression.kind !== "subscript") return undefined;
  const type = standardName(evaluate(value.expression.value, value.scope))?.toLowerCase();
  return type === "dict" || type === "list" ? { type, place: value.scope.placeOf(value.expression.start) } : undefined;
}

function standardType(
  name: string,
  given: readonly Expression[],
  read: (node: Expression | undefined) => Value,
  context: TypeContext,
): Value {
  const wrapping = WRAPPINGS.get(name);
  if (wrapping)
    return { kind: wrapping, inner: read(wrapping === "mapping" || name === "Coroutine" ? given.at(-1) : given[0]) };
  if (name === "Annotated" && context.mayBeInjected && given.some(({ kind }) => kind === "call"))
    return unknown("a framework may inject it");
  if (QUALIFIERS.has(name)) return read(given[0]);
  if (PLAIN_TYPES.has(name)) return PLAIN;
  switch (name) {
    case "Self":
      return context.self ?? UNTYPED;
    case "Optional":
      return unionOf([read(given[0]), NONE]);
    case "Union":
      return unionOf(given.map(read));
    case "Literal": {
      const choices = given.map((node) => literalOf(node));
      const known = choices.filter((choice) => choice === null || (choice !== undefined && typeof choice !== "object"));
      return known.length === choices.length
        ? { kind: "plain", choices: known as (string | number | boolean | null)[] }
        : UNTYPED;
    }
    case "tuple":
    case "Tuple":
      return given.length === 0 ||
        given.some((at) => /^(?:ellipsis|starred)$/.test(at.kind) || lastName(at) === "Unpack")
        ? { kind: "iterable", inner: read(given[0]) }
        : { kind: "tuple", items: given.map(read) };
    case "type":
    case "Type":
      return unionOf(
        optionsOf(read(given[0])).map((at) =>
          at.kind === "instance" ? { kind: "class", cls: at.cls, args: at.args, inexact: true } : UNTYPED,
        ),
      );
    default:
      return unknown(`it is annotated as \`${name}\``);
  }
}
