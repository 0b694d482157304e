import {
  cannotBeAwaited,
  dottedName,
  entered,
  entryOf,
  lastName,
  mayHoldAwaitable,
  nodesIn,
  optionsOf,
  type Place,
  type PyFunction,
  type Signature,
  signaturesOf,
  type syntax,
  typeOf,
  UNTYPED,
  type Value,
  withoutNone,
} from "@internal/python-model";
import { cite, code } from "@internal/rule-kit";
import type { Reading } from "../reading.ts";
import { titleOf } from "./coroutines.ts";
import { wrapperOf } from "./wrapper-fix.ts";

/** The variable at the root of `client.a.b(…)`, unless that is a class or module. */
function receiverOf(node: syntax.Expression, lookup: (name: string) => Value): string | undefined {
  if (node.kind === "call") return node.callee.kind === "attribute" ? receiverOf(node.callee, lookup) : undefined;
  if (node.kind === "attribute" || node.kind === "await") return receiverOf(node.value, lookup);
  return node.kind === "name" && !["class", "module"].includes(lookup(node.id).kind) ? node.id : undefined;
}

const nameIn = (node: syntax.Expression): syntax.Extent =>
  node.kind === "call" ? nameIn(node.callee) : node.kind === "attribute" ? node.name : node;

/** `, or call .sync() first`, where the class has a sync wrapper. */
function syncAdvice(value: Value, reading: Reading): string {
  const wrapper = wrapperOf(value, reading.whole.syncWrappers);
  return wrapper ? `, or go through ${code(`.${wrapper}()`)}` : "";
}

/** A sync factory that runs async code may have tied the client to an event loop already. */
function isUnconnected(maker: Value): boolean {
  if (maker.kind !== "function") return maker.kind === "class";
  return !nodesIn(maker.fn.def.body, "call").some((call) =>
    /async|^(?:run|connect|run_until_complete)$/.test(lastName(call) ?? ""),
  );
}

export function startCoroutine(
  call: syntax.Call,
  callee: Value,
  result: Value,
  lookup: (name: string) => Value,
  reading: Reading,
): void {
  if (result.kind === "instance" && isUnconnected(callee)) reading.whole.coroutines.made.set(call, result);
  if (result.kind !== "coroutine" || callee.kind !== "function") return;
  const advice = `; add \`await\`${syncAdvice(callee.receiver ?? UNTYPED, reading)}`;
  reading.whole.coroutines.start(result, callee.fn, advice, {
    reading,
    at: nameIn(call),
    receiver: receiverOf(call, lookup),
    lacking: { node: call, gives: result.inner },
  });
}

type Annotation = NonNullable<Signature["parameters"][number]["annotation"]>;

/** Whether the parameter at a position, or of a name, is annotated as something that no coroutine is. */
export function refusesCoroutine(callee: Value, place: number | string | undefined): boolean {
  return isAnnotatedSo(callee, place, ({ node, scope }) => {
    const wanted = typeOf(node, scope);
    // An abridged `async def` may be a generator whose `yield` is left out.
    return cannotBeAwaited(wanted) && !optionsOf(wanted).some(({ kind }) => kind === "async iterable");
  });
}

/** Whether the parameter's annotation leaves no room for a coroutine, by itself or in a list. */
export const wantsNoAwaitable = (callee: Value, place: number | string | undefined): boolean =>
  isAnnotatedSo(callee, place, ({ node, scope }) => !mayHoldAwaitable(node, scope));

function isAnnotatedSo(
  callee: Value,
  place: number | string | undefined,
  fits: (annotation: Annotation) => boolean,
): boolean {
  const signatures = signaturesOf(callee);
  return (
    place !== undefined &&
    signatures.kind === "found" &&
    signatures.value.every(({ parameters }) => {
      const parameter = parameters.find(({ names, passing }, index) =>
        typeof place === "string" ? names.includes(place) : index === place && /positional|either/.test(passing),
      );
      return parameter?.annotation && fits(parameter.annotation);
    })
  );
}

const NOT_AWAITABLE = new Map<Value["kind"], string>([
  ["async iterable", "is an async generator"],
  ["async context", "is for `async with`"],
]);

/** `await call(…)`, where `callee` gave `result`. Returns whether that is a fault. */
export function checkAwait(
  call: syntax.Call,
  callee: Value,
  result: Value,
  lookup: (name: string) => Value,
  reading: Reading,
): boolean {
  const target = callee.kind === "function" ? callee.fn : callee.kind === "class" ? callee.cls : undefined;
  const isWrapped =
    callee.kind === "function" && callee.fn.isAsync && callee.receiver?.kind === "instance" && callee.receiver.wrapper;
  if (!target || !(isWrapped || cannotBeAwaited(result))) return false;
  // A page's bare signature describes a function that lives elsewhere, and generators often drop its `async`.
  if (callee.kind === "function" && !callee.fn.scope.file && callee.fn.def.body.length === 0) return false;
  const why = isWrapped ? "is sync on this wrapper" : (NOT_AWAITABLE.get(result.kind) ?? "is not async");
  const message = `${code(target.name)} ${why}, so it cannot be awaited`;
  const fault = `${callee.kind === "function" ? titleOf(callee.fn) : target.name} cannot be awaited`;
  reading.whole.coroutines.misused({
    reading,
    at: nameIn(call),
    place: target.place,
    message,
    fault,
    receiver: receiverOf(call, lookup),
  });
  return true;
}

interface Opening {
  readonly statement: syntax.Statement & { readonly isAsync: boolean };
  readonly node: syntax.Expression;
  readonly target: syntax.Expression | undefined;
  /** The function whose call `node` is, if it is one. */
  readonly source: PyFunction | undefined;
  lookup(name: string): Value;
}

/** Checks one item of a `with`, and gives what it binds, or would with the right kind of `with`. */
export function checkWith(given: Value, opening: Opening, reading: Reading): Value {
  const value = withoutNone(given);
  const { isAsync } = opening.statement;
  const [used, other] = isAsync ? ["async with", "with"] : ["with", "async with"];
  if (value.kind === (isAsync ? "context" : "async context") && opening.source) {
    misopened(opening.source, `is for \`${other}\`, not \`${used}\``, true, opening, reading);
  }
  const failure = entryFailure(value, isAsync);
  if (!failure || value.kind !== "instance") return entered(value, isAsync);
  const advice = entryFailure(value, !isAsync) ? "" : `; use \`${other}\`${isAsync ? "" : syncAdvice(value, reading)}`;
  const complaint = `cannot be used in \`${used}\`: ${failure.why}`;
  misopened({ name: value.cls.name, place: failure.place }, complaint, advice !== "", opening, reading, advice);
  return advice ? entered(value, !isAsync) : value;
}

/** A `with` on a call that lacks its `await` is part of that fault, but a fix must make it async as well. */
export function openCoroutine(value: Value, { statement, node }: Opening, reading: Reading): void {
  if (!statement.isAsync && entryFailure(value, false))
    reading.whole.coroutines.unreported.push({
      reading,
      node,
      statement,
      writtenAs: entryFailure(value, true) ? "unclear" : "sync",
    });
}

function entryFailure(value: Value, isAsync: boolean): { why: string; place: Place } | undefined {
  const method = code(isAsync ? "__aenter__" : "__enter__");
  const entry = entryOf(value, isAsync);
  if (entry.kind === "absent")
    return {
      why: value.kind === "instance" && value.wrapper ? "it is a sync wrapper" : `it has no ${method}`,
      place: entry.place,
    };
  const found = entry.kind === "found" ? entry.value.value : undefined;
  const isAbstract = found?.kind === "function" && value.kind === "instance" && !value.exact && found.fn.isAbstract;
  return found?.kind === "function" && found.fn.onlyRaises && !isAbstract
    ? { why: `its ${method} only raises`, place: found.fn.place }
    : undefined;
}

/** `for` over an async generator, and `async for` over a plain one. */
export function checkLoop(value: Value, opening: Opening, reading: Reading): void {
  const { source, statement } = opening;
  if (!source || value.kind !== (statement.isAsync ? "iterable" : "async iterable")) return;
  const [used, other] = statement.isAsync ? ["async for", "for"] : ["for", "async for"];
  misopened(source, `is for \`${other}\`, not \`${used}\``, true, opening, reading);
}

/** `name` is the class or function that the statement does not suit. */
function misopened(
  { name, place }: { name: string; place: Place },
  complaint: string,
  suitsOtherKind: boolean,
  { statement, node, target, lookup }: Opening,
  reading: Reading,
  hint = "",
): void {
  const keyword =
    /^(?:async\s+)?\w+/.exec(reading.textOf({ start: statement.start, end: statement.start + 20 }))?.[0] ?? "";
  const at = { start: statement.start, end: statement.start + keyword.length };
  reading.whole.coroutines.misused({
    reading,
    at,
    message: `${code(name)} ${complaint}`,
    place,
    hint,
    cause: `${complaint} ${cite(place)}${hint}`,
    lacking: suitsOtherKind && !statement.isAsync ? { node, statement } : undefined,
    fault: `wrong statement for ${name}`,
    receiver: receiverOf(node, lookup),
    result: dottedName(target),
  });
}
