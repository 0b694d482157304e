import { unknown } from "../answer.ts";
import type { Binding } from "../syntax/bindings.ts";
import { bindingsOf } from "../syntax/bindings.ts";
import { lastName } from "../syntax/walk.ts";
import { type Member, type Scope, UNTYPED, unionOf, type Value } from "../types/values.ts";
import { typeOf } from "./annotations.ts";
import { PyClass } from "./class.ts";
import { evaluate } from "./evaluate.ts";
import { PyFunction } from "./function.ts";

const MOST_BINDINGS = 100;

/** What a name is once all the statements that bind it have run. `owner` is the class whose body they are in. */
export function resolveBindings(bindings: readonly Binding[], scope: Scope, owner?: PyClass): Member {
  if (bindings.length > MOST_BINDINGS) return { value: UNTYPED, place: scope.placeOf(bindings[0]?.start ?? 0) };
  const defs = bindings.flatMap((binding) => (binding.kind === "def" ? binding.node : []));
  const isPart = (binding: Binding) =>
    binding.kind === "def" &&
    binding.node.decorators.some((at) => /^(?:overload|setter|deleter)$/.test(lastName(at) ?? ""));
  const wholes = bindings.filter((binding) => !isPart(binding));
  const live = wholes.slice(
    Math.max(
      0,
      wholes.findLastIndex(({ condition }) => condition === "always"),
    ),
  );
  const overloads = defs.filter(({ decorators }) => decorators.some((at) => lastName(at) === "overload"));

  function resolve(binding: Binding): Member {
    const place = scope.placeOf(binding.start);
    switch (binding.kind) {
      case "def": {
        const fn = new PyFunction(binding.node, scope, owner, overloads, binding.condition === "typing");
        return { value: fn.value, place, deprecation: fn.deprecation };
      }
      case "class":
        return { value: { kind: "class", cls: PyClass.of(binding.node, scope), args: [] }, place };
      case "import":
        return { value: importedModule(scope, binding.module), place };
      case "from":
        return (
          importedName(scope, binding.module, binding.name) ?? {
            value: outside(scope, binding.module, binding.name),
            place,
          }
        );
      case "assign": {
        const isDeclared = binding.annotation && !/^(?:TypeAlias|Final)$/.test(lastName(binding.annotation) ?? "");
        const value =
          binding.annotation && isDeclared ? typeOf(binding.annotation, scope) : evaluate(binding.value, scope);
        if (value.kind === "instance" && scope === scope.file)
          return { value: { ...value, heldBy: bindingsOf(scope.body).statements }, place };
        return { value: value.kind === "none" ? UNTYPED : value, place };
      }
      default:
        return { value: UNTYPED, place };
    }
  }

  // An `except ImportError` stands in for a failed import. The docs describe the case where it works.
  const preferred = live.filter(({ condition }) => condition !== "fallback");
  const members = (preferred.length > 0 ? preferred : live.length > 0 ? live : bindings.slice(-1)).map(resolve);
  const fallbacks =
    preferred.length > 0 && members.every(isBroken) ? live.filter((at) => !preferred.includes(at)).map(resolve) : [];
  const candidates = fallbacks.length > 0 ? fallbacks : members;
  const [first = { value: UNTYPED, place: scope.placeOf(0) }] = candidates;
  return candidates.length > 1 ? { place: first.place, value: unionOf(candidates.map(({ value }) => value)) } : first;
}

const BROKEN_IMPORT = unknown("the source imports it from a module that lacks it");
const isBroken = ({ value }: Member) => value === BROKEN_IMPORT;

function importedModule(scope: Scope, dotted: string): Value {
  const answer = scope.importModule(dotted);
  return answer.kind === "found" ? { kind: "module", module: answer.value } : { kind: "external", name: dotted };
}

function importedName(scope: Scope, dotted: string, name: string): Member | undefined {
  const module = scope.importModule(dotted);
  if (module.kind !== "found") return undefined;
  const submodule = module.value === scope.file?.module ? module.value.submodule(name) : undefined;
  if (submodule?.kind === "found")
    return { value: { kind: "module", module: submodule.value }, place: submodule.value.place };
  const member = module.value.member(name);
  return member.kind === "found"
    ? member.value
    : { value: member.kind === "absent" ? BROKEN_IMPORT : member, place: module.value.place };
}

function outside(scope: Scope, dotted: string, name: string): Value {
  const module = scope.importModule(dotted);
  return module.kind === "absent" ? BROKEN_IMPORT : { kind: "external", name: `${dotted}.${name}` };
}
