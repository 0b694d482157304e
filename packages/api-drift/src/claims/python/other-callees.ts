import { posix } from "node:path";
import {
  attributeOf,
  bindingsOf,
  type FunctionValue,
  type Misfit,
  misfitsOf,
  signaturesOf,
  subclassesBehind,
  type syntax,
  type Value,
} from "@internal/python-model";
import { code, foundValue } from "@internal/rule-kit";
import type { Reading } from "./reading.ts";
import { isInSession } from "./sessions.ts";

/** What else a call that does not fit its callee may be a call of. */
export function otherCallee(
  call: syntax.Call,
  callee: Value,
  misfits: readonly Misfit[],
  { snippet, whole }: Reading,
): string | undefined {
  if (call.callee.kind === "attribute") return callee.kind === "function" ? widerOverride(call, callee) : undefined;
  const defined = callee.kind === "class" ? callee.cls : callee.kind === "function" ? callee.fn : undefined;
  if (!defined?.scope.file || call.callee.kind !== "name") return undefined;
  const name = call.callee.id;
  if (bindingsOf(snippet.body).names.has(name)) return undefined;
  const { path } = defined.place;
  if (snippet.block.attributes.has("docstring")) {
    // The docstring's module imports the name for its own use, which says little of what an example means by it.
    const strange = misfits.filter(({ kind }) => kind === "unknown keyword").length;
    const isForeign = path !== whole.page.path && strange > Math.max(1, call.keywords.length / 2);
    return isForeign ? `most keywords are unknown, so it may be another library's ${code(name)}` : undefined;
  }
  const entry = posix.join(posix.dirname(path), "__init__.py");
  if (isInSession(snippet) || !whole.repo.isFile(entry)) return undefined;
  const namesake = foundValue(defined.scope.model.moduleInFile(entry).member(name));
  return namesake && takes(namesake.value, call)
    ? `its package exports another ${code(name)}, which takes this`
    : undefined;
}

/** A value that is only declared as a base class may be of a subclass whose method takes more. */
function widerOverride(call: syntax.Call, { fn, receiver }: FunctionValue): string | undefined {
  if (receiver?.kind !== "instance" || receiver.exact) return undefined;
  const wider = subclassesBehind(receiver).find((cls) => {
    const method = foundValue(attributeOf({ kind: "instance", cls, args: [], exact: true }, fn.name));
    return method && takes(method.value, call);
  });
  return wider && `it may be a ${code(wider.name)}, which takes this`;
}

const takes = (callee: Value, call: syntax.Call) =>
  foundValue(signaturesOf(callee))?.some((signature) => misfitsOf(signature, call).length === 0);
