import { bindingsOf } from "../syntax/bindings.ts";
import type { Call, Expression, FunctionDef } from "../syntax/tree.ts";
import { dottedName, lastName, nodesIn, ownNodes } from "../syntax/walk.ts";
import type { Scope } from "../types/values.ts";
import type { Decoration, Handling } from "./decorators.ts";
import { evaluate } from "./evaluate.ts";
import { forwardingOf } from "./forwarding.ts";

/** What a function that a decorator defines and returns does to the calls of the original. */
export function decorationByWrapper(wrapper: FunctionDef, handling: Handling): Decoration {
  const { fn, subject } = handling;
  if (!passesResultOn(wrapper, subject, keepsType(fn.def))) return { effect: "opaque" };
  if (passesArgumentsOn(wrapper, handling)) return { effect: wrapper.isAsync ? "async" : "none" };
  if (wrapper.isAsync) return { effect: "opaque" };
  const forwarding = forwardingOf(wrapper, fn.globals);
  const reachesOriginal = forwarding?.calls.every(
    (call) => dottedName(call.callee) === subject || delegates(call, subject),
  );
  const isByName = reachesOriginal && passesArgumentsOn(wrapper, handling, ["*args"]);
  return { effect: "arguments", keywords: isByName ? forwarding?.named : undefined };
}

export const callsOf = ({ body }: FunctionDef, original: string | undefined) =>
  nodesIn(body, "call").filter(({ callee }) => dottedName(callee) === original);

/** `def retry(fn: F) -> F` declares that callers see the function as it was. */
function keepsType({ parameters: [first], returns }: FunctionDef): boolean {
  return (
    returns?.kind === "name" &&
    /^_?(?:[A-Z]|\w*[a-z]T|T[A-Z]\w*)$/.test(returns.id) &&
    dottedName(first?.annotation) === returns.id
  );
}

/** `pool.submit(fn, *args, **kwargs)`: the function goes to another, with its arguments after it. */
const delegates = ({ args }: Call, original: string | undefined) =>
  args[0]?.kind === "name" && args[0].id === original && args.at(-1)?.kind === "starred";

/** A wrapper that calls the function may also delegate to it, if `isDeclared` says that its result stays the same. */
function passesResultOn(wrapper: FunctionDef, original: string | undefined, isDeclared: boolean): boolean {
  const direct = callsOf(wrapper, original);
  const delegating = isDeclared && direct.length > 0 ? nodesIn(wrapper.body, "call") : [];
  const calls: readonly Expression[] = [...direct, ...delegating.filter((call) => delegates(call, original))];
  const isResult = (node: Expression | undefined): boolean => {
    if (node?.kind === "await") return isResult(node.value);
    if (node?.kind !== "name") return node !== undefined && calls.includes(node);
    const bindings = bindingsOf(wrapper.body).names.get(node.id);
    return (
      bindings?.every(
        (at) => at.kind === "assign" && nodesIn(at.value ?? [], "call").length > 0 && isResult(at.value),
      ) ?? false
    );
  };
  const returns = ownNodes(wrapper.body, "return");
  return (
    wrapper.decorators.every((at) => lastName(at) === "wraps") &&
    returns.length > 0 &&
    returns.every(({ values }) => isResult(values[0]))
  );
}

function passesArgumentsOn(
  wrapper: FunctionDef,
  { subject, scope }: Handling,
  untouched = ["*args", "**kwargs"],
): boolean {
  const { parameters, body } = wrapper;
  const rest = parameters.filter(({ passing }) => passing.startsWith("*"));
  const handsOver = ({ args, keywords }: Call) => {
    const given = [
      ...args.map((at) => (at.kind === "starred" ? at.value : at)),
      ...keywords.map(({ name, value }) => (name ? undefined : value)),
    ];
    return given.map(dottedName).join() === parameters.map(({ name }) => name.text).join();
  };
  const isTouched = (name: string) => bindingsOf(body).names.has(name) || mutates(wrapper, name, scope);
  return (
    rest.length === 2 &&
    callsOf(wrapper, subject).every(handsOver) &&
    !rest.some(({ name, passing }) => untouched.includes(passing) && isTouched(name.text))
  );
}

/** Whether a function changes a parameter's value in place. With its scope, so may a helper that it gives the value to. */
function mutates(def: FunctionDef, name: string, scope?: Scope): boolean {
  if (bindingsOf(def.body).mutated.has(name) || callsOf(def, `${name}.pop`).length > 0) return true;
  return nodesIn(def.body, "call").some(({ callee, args, keywords }) => {
    const position = args.findIndex((at) => dottedName(at) === name);
    const keyword = keywords.find((at) => at.name && dottedName(at.value) === name)?.name;
    const helper = scope && (keyword || position >= 0) ? evaluate(callee, scope) : undefined;
    if (helper?.kind !== "function") return false;
    const parameter =
      keyword ?? helper.fn.def.parameters[position + Number(helper.fn.isBoundTo(helper.receiver))]?.name;
    return mutates(helper.fn.def, parameter?.text ?? "");
  });
}
