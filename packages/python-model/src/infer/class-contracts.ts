import { bindingsOf } from "../syntax/bindings.ts";
import type { Expression } from "../syntax/tree.ts";
import { argumentOf, lastName, nodesIn } from "../syntax/walk.ts";
import { standardName } from "../types/values.ts";
import type { PyClass } from "./class.ts";
import { evaluate } from "./evaluate.ts";

// What a class asks of the code that calls or subscripts it.

/** The abstract methods that keep a class from being instantiated, each with the class that declares it. */
export function abstractMethodsOf(cls: PyClass): { name: string; owner: PyClass }[] {
  const { ancestors, lineage } = cls;
  const isChecked =
    ancestors.some((at) => "members" in at && (at.name === "ABC" || at.flavour === "pydantic")) ||
    lineage.some(({ def }) => lastName(argumentOf(def, "metaclass")) === "ABCMeta");
  const mayGainMethods = (at: PyClass) => at.isChanged || bindingsOf(at.def.body).names.has("__init_subclass__");
  if (!isChecked || ancestors.some((at) => "why" in at) || lineage.some(mayGainMethods)) return [];
  const declared = new Map<string, PyClass | undefined>();
  for (const ancestor of ancestors.toReversed()) {
    if ("members" in ancestor) for (const name of ancestor.members) declared.set(name, undefined);
    if (!("def" in ancestor)) continue;
    for (const [name, bindings] of bindingsOf(ancestor.def.body).names) {
      const isAbstract = bindings.every(
        (at) => at.kind === "def" && at.node.decorators.some((decorator) => lastName(decorator) === "abstractmethod"),
      );
      declared.set(name, isAbstract ? ancestor : undefined);
    }
  }
  return [...declared].flatMap(([name, owner]) => (owner ? { name, owner } : []));
}

/** The type parameters of a generic class, if each takes exactly one argument. A default makes one optional. */
export function typeParametersOf(cls: PyClass): { name: string; isOptional: boolean }[] | undefined {
  const { def, scope } = cls;
  if (cls.lineage.some((at) => at.isChanged || bindingsOf(at.def.body).names.has("__class_getitem__")))
    return undefined;
  if (def.typeParameters.length > 0) {
    // The tree keeps only the names of `class Box[T = int, *Rest]`.
    const header = scope.file?.source.text.slice(def.name.end, def.body[0]?.start);
    return header && !/[*=]/.test(header) ? def.typeParameters.map((name) => ({ name, isOptional: false })) : undefined;
  }
  const subscripted = def.bases.filter((base) => base.kind === "subscript");
  const declaring = subscripted.filter((base) => /^(?:Generic|Protocol)$/.test(lastName(base) ?? ""));
  const mentions = (declaring.length > 0 ? declaring : subscripted).map(({ index }): Expression => index);
  const values = nodesIn(mentions, "name").map((name) => evaluate(name, scope));
  const isType = (value: (typeof values)[number]) =>
    declaring.length === 0 && (value.kind === "class" || (standardName(value) ?? "Unpack") !== "Unpack");
  const variables = values.filter((value) => value.kind === "typevar");
  if (variables.length === 0 || !values.every((value) => value.kind === "typevar" || isType(value))) return undefined;
  return [
    ...new Map(variables.map(({ name, hasDefault }) => [name, { name, isOptional: hasDefault === true }])).values(),
  ];
}
