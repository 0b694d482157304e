import type { SourceFile } from "../source-file.ts";
import { bindingsOf } from "../syntax/bindings.ts";
import type { Expression } from "../syntax/tree.ts";
import { dottedName, lastName, nodesIn, walk } from "../syntax/walk.ts";

/** Whether a package changes where its submodules come from, so that its folder does not tell. */
export function makesSubmodules({ text }: SourceFile): boolean {
  return (
    /__path__|declare_namespace|meta_path|modules/.test(text) &&
    /^[ \t]*__path__\s*(?:\+?=|\.(?:append|extend|insert))|declare_namespace|meta_path|\bmodules(?:\[(?!__name__\])[^\]\n]{1,200}\]\s*=[^=]|\.setdefault|\.update)/m.test(
      text,
    )
  );
}

const WRITERS = new Set(["update", "setdefault", "__setitem__"]);

const MAY_BIND = /\b(?:global|globals|locals|vars|exec|modules|export)\b/;

const boundByFile = new WeakMap<SourceFile, ReadonlySet<string> | "any">();

/** Whether a module's code can bind `name` in a way that no statement at its top level shows. */
export function bindsDynamically(source: SourceFile, name: string): boolean {
  const bound = boundByFile.get(source) ?? boundAtRunTime(source);
  boundByFile.set(source, bound);
  return bound === "any" || bound.has(name);
}

function boundAtRunTime({ text, body }: SourceFile): ReadonlySet<string> | "any" {
  const names = new Set<string>();
  if (!MAY_BIND.test(text)) return names;
  // What `__getattr__` caches in `globals()` is accounted for by reading `__getattr__` itself.
  const code = body.filter((node) => node.kind !== "def" || !/^__(?:getattr|dir)__$/.test(node.name.text));
  const topLevel = bindingsOf(body).statements;
  const isCall = (node: Expression | undefined, names: RegExp) =>
    node?.kind === "call" && node.args.length === 0 && names.test(dottedName(node.callee) ?? "");
  const topCalls = new Set<Expression>(nodesIn(topLevel, "call"));
  const aliases = new Set<string | undefined>();
  const isNamespace = (node: Expression | undefined): boolean =>
    node !== undefined &&
    (isCall(node, topCalls.has(node) ? /^(?:globals|locals|vars)$/ : /^globals$/) ||
      (node.kind === "name" && aliases.has(node.id)) ||
      (node.kind === "attribute" && node.name.text === "__dict__" && isNamespace(node.value)) ||
      (node.kind === "subscript" && lastName(node.value) === "modules" && dottedName(node.index) === "__name__"));

  let binds = false;
  walk(code, (node) => {
    if (node.kind === "def")
      return aliases.size > 0 || MAY_BIND.test(text.slice(node.decorators[0]?.start ?? node.start, node.end));
    if (node.kind === "global") for (const name of node.names) names.add(name);
    else if (node.kind === "assign") {
      if (isNamespace(node.value)) for (const target of node.targets) aliases.add(dottedName(target));
      binds ||= node.targets.some(
        (at) => (at.kind === "subscript" || at.kind === "attribute") && isNamespace(at.value),
      );
    } else if (node.kind === "call") {
      const { callee, args } = node;
      binds ||=
        dottedName(callee) === "exec"
          ? topCalls.has(node)
          : args.some(isNamespace) && !/^(?:get|has)attr$|^(?:dir|list|set|sorted)$/.test(lastName(callee) ?? "");
      binds ||= callee.kind === "attribute" && WRITERS.has(callee.name.text) && isNamespace(callee.value);
    }
    return true;
  });
  return binds ? "any" : names;
}
