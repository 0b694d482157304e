import { parseExpression } from "../syntax/parse.ts";
import type { Expression } from "../syntax/tree.ts";
import { lastName } from "../syntax/walk.ts";
import { type Scope, standardName } from "../types/values.ts";
import { classMember } from "./class-members.ts";
import { evaluate } from "./evaluate.ts";

const CONTAINERS = /^(?:Optional|Union|[Ll]ist|[Tt]uple|[Ss]et|(?:Mutable)?Sequence|Iterable|Collection)$/;
const NO_AWAITABLES = /^(?:Callable|Literal|[Tt]ype|[Dd]ict|(?:Mutable)?Mapping|bool|bytes|float|int|str)$/;
const SOUNDS_AWAITABLE = /Await|Coro|Future|Task|Defer|Promise|Async|Any|^[A-Z]$|[a-z]T$/;
const MOST_STEPS = 200;

/**
 * Whether something annotated this way may be an awaitable, or a list of them. A class from outside the repo is judged
 * by its name.
 */
export function mayHoldAwaitable(annotation: Expression, scope: Scope): boolean {
  let steps = 0;

  function mayHold(node: Expression | undefined, within: Scope): boolean {
    if (!node || ++steps > MOST_STEPS) return true;
    const mayHoldAny = (nodes: readonly Expression[]) => nodes.some((at) => mayHold(at, within));
    if (node.kind === "ellipsis") return false;
    if (node.kind === "constant") return typeof node.value === "string" && mayHold(parseExpression(node.value), within);
    if (node.kind === "operation") return mayHoldAny(node.operands);
    if (node.kind === "tuple") return mayHoldAny(node.items);
    const head = evaluate(node.kind === "subscript" ? node.value : node, within);
    if (head.kind === "alias") return mayHold(head.expression, head.scope);
    const name = standardName(head);
    if (name && CONTAINERS.test(name)) return node.kind !== "subscript" || mayHold(node.index, within);
    if (name) return !NO_AWAITABLES.test(name);
    if (head.kind === "external") return SOUNDS_AWAITABLE.test(lastName(node) ?? "Any");
    if (head.kind !== "class" || head.cls.isProtocol) return true;
    return classMember({ kind: "instance", cls: head.cls, args: [] }, "__await__").kind === "found";
  }

  return mayHold(annotation, scope);
}
