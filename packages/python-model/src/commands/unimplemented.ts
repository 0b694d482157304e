import type { Place } from "../answer.ts";
import type { Statement } from "../syntax/tree.ts";
import { effectiveBody, lastName, nodesIn, stringOf } from "../syntax/walk.ts";
import type { TracedFunction } from "./trace/values.ts";

const SAYS_SO = /\bnot (?:yet |been |currently ){0,2}implemented\b|\bunimplemented\b/i;
const OUTPUT = /^(?:r?print|s?echo|write|info|warn(?:ing)?|error|exit|Exit|Abort|style|Panel|fit)$/;
/** What a notice may call to word itself. */
const HARMLESS = /^(?:Path|cwd|exists|resolve|str|format|join|SystemExit|\w*(?:Error|Exception))$/;

/** Where a command's function says that it is not implemented, if it says so first and does nothing else. */
export function unimplementedAt(handler: TracedFunction | undefined): Place | undefined {
  const { def, frame } = handler?.wrapped ?? handler ?? {};
  const [first] = effectiveBody(def?.body ?? []);
  if (!def || !first || !saysUnimplemented(first)) return undefined;
  const names = nodesIn(def.body, "call").map((call) => lastName(call) ?? "");
  const doesNothing = first.kind === "raise" || names.every((name) => OUTPUT.test(name) || HARMLESS.test(name));
  return doesNothing ? frame?.placeOf(first) : undefined;
}

function saysUnimplemented(statement: Statement): boolean {
  if (statement.kind === "raise" && lastName(statement.values[0]) === "NotImplementedError") return true;
  if (statement.kind !== "raise" && statement.kind !== "expression") return false;
  const texts = [
    ...nodesIn(statement, "constant").map(stringOf),
    ...nodesIn(statement, "fstring").flatMap(({ parts }) => parts),
  ];
  return texts.some((text) => typeof text === "string" && SAYS_SO.test(text));
}
