import { type Answer, found, type Unknown, unknown } from "../answer.ts";
import { bindingsOf } from "../syntax/bindings.ts";
import { literalOf } from "../syntax/literals.ts";
import type { Body, ClassDef } from "../syntax/tree.ts";
import { argumentOf, lastName, stringOf } from "../syntax/walk.ts";
import { attributesSetIn, instanceAttributesOf } from "../types/instance-attributes.ts";
import { PYDANTIC_METHODS } from "../types/known-bases.ts";
import { type ClassValue, type Instance, type Member, UNTYPED, unionOf, type Value } from "../types/values.ts";
import { type TypeContext, typeOf } from "./annotations.ts";
import { resultOf } from "./calls.ts";
import { PyClass } from "./class.ts";
import { evaluate } from "./evaluate.ts";
import { isInitOnly } from "./fields.ts";
import { FunctionScope } from "./local-scope.ts";
import { extraPolicy } from "./model-config.ts";
import { declarationOf } from "./specifiers.ts";

export type Receiver = Instance | ClassValue;

export const instanceOf = (receiver: Receiver): Instance =>
  receiver.kind === "instance"
    ? receiver
    : { kind: "instance", cls: receiver.cls, args: receiver.args, exact: !receiver.inexact };

/** What type variables and `Self` mean in the code of `owner`, an ancestor of the receiver's class. */
export function contextOf(receiver: Receiver, owner: PyClass): TypeContext {
  return { variables: receiver.cls.variablesOf(owner, receiver.args), self: instanceOf(receiver) };
}

export interface Lookup {
  /** Leaves out the data that an instance keeps under any keyword it is given. */
  readonly isMethod?: boolean;
}

/** Looks a name up in a class and its ancestors. Subclasses are not considered. */
export function classMember(given: Receiver, name: string, lookup: Lookup = {}): Answer<Member> {
  const { cls, after } = given;
  const receiver = after ? { ...given, after: undefined } : given;
  const changed = cls.lineage.find(({ changes }) => changes.names.has(name));
  if (changed) return found({ value: unknown(`a decorator or metaclass sets \`${name}\``), place: changed.place });
  let doubt: Unknown | undefined;
  for (const ancestor of after ? cls.ancestors.slice(cls.ancestors.indexOf(after) + 1) : cls.ancestors) {
    if (ancestor instanceof PyClass) {
      const member = cls.scope.model.chain.follow(
        () => declared(receiver, ancestor, name) ?? stored(receiver, ancestor, name),
      );
      // A base that cannot be read, and comes first, may override what we find.
      if (member) return "kind" in member ? member : found(doubt ? { place: member.place, value: doubt } : member);
    } else if ("why" in ancestor) doubt ??= ancestor;
    else if (ancestor.members.has(name)) return found({ value: inherited(receiver, name), place: cls.place });
  }
  return (
    doubt ??
    opennessOf(receiver, name, lookup) ?? {
      kind: "absent",
      name,
      owner: cls.name,
      place: cls.place,
      among: memberNames(cls),
    }
  );
}

/** The public names that a class and its ancestors define: fields and attributes first, then methods. */
export function memberNames(cls: PyClass): string[] {
  const names = cls.lineage.flatMap((owner) => boundIn(owner).map(([name]) => name));
  return [...new Set([...dataNames(cls), ...names])].filter(isShown);
}

/** The public fields, attributes and properties of a class. */
export function dataNames(cls: PyClass): string[] {
  const names = cls.lineage.flatMap((owner) => [
    ...boundIn(owner).flatMap(([name, [first]]) => {
      const isProperty =
        first?.kind === "def" && first.node.decorators.some((at) => /property$/.test(lastName(at) ?? ""));
      return first?.kind === "assign" || isProperty ? name : [];
    }),
    ...instanceAttributesOf(owner.def).stores.keys(),
  ]);
  return [...new Set(names)].filter(isShown);
}

const boundIn = (owner: PyClass) =>
  [...bindingsOf(owner.def.body).names].filter(([, bindings]) => !isInitOnly(bindings.at(-1), owner));

const isShown = (name: string) => !name.startsWith("_") && name !== "model_config" && name !== "Config";

function declared(receiver: Receiver, owner: PyClass, name: string): Member | undefined {
  const bindings = bindingsOf(owner.def.body).names.get(name);
  const last = bindings?.at(-1);
  if (!last || isInitOnly(last, owner)) return undefined;
  const place = owner.scope.placeOf(last.start);
  if (last.kind === "assign" && receiver.cls.flavour === "enum" && last.value)
    return { place, value: { ...instanceOf(receiver), exact: true } };
  if (last.kind === "assign" && last.annotation) {
    const marked = last.value?.kind === "call" ? argumentOf(last.value, "deprecated") : undefined;
    const deprecation = literalOf(marked) ? { advice: stringOf(marked), place } : undefined;
    // Annotations are read outside the class, where a field cannot hide the type that it is named after.
    const scope =
      bindingsOf(owner.def.body).names.get(lastName(last.annotation) ?? "")?.[0]?.kind === "assign"
        ? owner.scope
        : owner.namespace;
    const isField = receiver.kind === "class" && declarationOf(last.annotation, scope).head !== "ClassVar";
    const type = isField ? UNTYPED : typeOf(last.annotation, scope, contextOf(receiver, owner));
    return { place, deprecation, value: throughDescriptor(type, last.value !== undefined) };
  }
  const member = owner.namespace.own(name) ?? { place, value: UNTYPED };
  const { value } = member;
  if (value.kind === "function") {
    const method = { ...value, receiver };
    return {
      ...member,
      value: !value.fn.is("property") ? method : receiver.kind === "instance" ? resultOf(method) : UNTYPED,
    };
  }
  // A class attribute may be a descriptor, or a default that instances replace.
  const isDescriptor = value.kind === "instance" && classMember(value, "__get__").kind !== "absent";
  const isReplaced = receiver.cls.lineage.some((cls) => storesOf(cls, name));
  return isDescriptor || isReplaced || value.kind === "union" ? { ...member, value: UNTYPED } : member;
}

/**
 * A descriptor in a class gives what its `__get__` returns. A bare annotation may declare one that a base class puts
 * there, as an ORM does for a column, or an attribute that holds the object itself.
 */
function throughDescriptor(type: Value, isAssigned: boolean): Value {
  const getter = type.kind === "instance" ? classMember(type, "__get__") : undefined;
  if (getter?.kind !== "found") return type;
  const result = resultOf(getter.value.value);
  return isAssigned ? result : unionOf([type, result]);
}

const searches = new WeakMap<ClassDef, number>();
/** Past this many searches of one class's text, parsing it is cheaper. */
const MOST_SEARCHES = 200;

/** The text is searched first, which spares parsing the methods of a class that only calls the name, if that. */
function storesOf({ def, scope }: PyClass, name: string) {
  const count = (searches.get(def) ?? 0) + 1;
  searches.set(def, count);
  const text = count > MOST_SEARCHES ? undefined : scope.file?.source.text.slice(def.start, def.end);
  const pieces = text?.split(name).slice(1);
  return pieces?.every((after) => /^[\w(]/.test(after)) ? undefined : instanceAttributesOf(def).stores.get(name);
}

function stored(receiver: Receiver, owner: PyClass, name: string): Member | undefined {
  const stores = storesOf(owner, name);
  if (!stores?.[0]) return undefined;
  const place = owner.scope.placeOf(stores[0].start);
  // What is assigned through a base's property or descriptor need not be what comes back.
  const isManaged = owner.lineage.some(({ def }) =>
    bindingsOf(def.body)
      .names.get(name)
      ?.some((at) => at.kind === "def" || (at.kind === "assign" && at.value?.kind === "call")),
  );
  if (receiver.kind === "class" || isManaged) return { place, value: UNTYPED };
  const context = contextOf(receiver, owner);
  const annotation = stores.find((store) => store.annotation)?.annotation;
  if (annotation) return { place, value: typeOf(annotation, owner.scope, context) };
  const read = () => {
    const values = stores.map(({ method, value }) =>
      method ? evaluate(value, new FunctionScope(owner.scope, method, { ...context, first: receiver })) : UNTYPED,
    );
    return unionOf(values.filter(({ kind }) => kind !== "none"));
  };
  return { place, value: owner.scope.model.chain.guard(stores, read, UNTYPED) };
}

const MAKES_ANOTHER = /^model_(?:copy|construct|validate\w*)$|^parse_(?:obj|raw|file)$|^_replace$/;

function inherited(receiver: Receiver, name: string): Value {
  const { cls } = receiver;
  const keywords = PYDANTIC_METHODS.get(name)?.split(" ");
  const parameters = keywords?.map((keyword) => ({ names: [keyword], passing: "either" as const, required: false }));
  const signature = parameters && { name: `${cls.name}.${name}`, parameters, place: cls.place };
  const inner = MAKES_ANOTHER.test(name) ? instanceOf(receiver) : UNTYPED;
  return signature || inner !== UNTYPED ? { kind: "factory", inner, signature } : UNTYPED;
}

/** Whether a class's body, or that of its `__init__`, leaves something out. */
const isElided = (body: Body): boolean =>
  body.some((at) =>
    at.kind === "def"
      ? at.name.text === "__init__" && isElided(at.body)
      : at.kind === "broken" || (at.kind === "expression" && at.value.kind === "ellipsis"),
  );

/** Why a class may have a member that its source does not show. */
function opennessOf({ kind, cls }: Receiver, name: string, { isMethod }: Lookup): Unknown | undefined {
  if (cls.flavour === "enum" && /^_[^_].*[^_]_$/.test(name)) return unknown("`enum` keeps such names for itself");
  if (kind === "instance" && cls.isProtocol)
    return unknown(`\`${cls.name}\` is a protocol, and what implements it may have more`);
  if (kind === "instance" && !isMethod && extraPolicy(cls) === "allow" && !/^__\w+__$/.test(name))
    return unknown(`\`${cls.name}\` allows extra fields`);
  for (const ancestor of cls.lineage) {
    const { def, scope, changes } = ancestor;
    const { names } = bindingsOf(def.body);
    if (changes.open) return changes.open;
    if (!scope.file && isElided(def.body)) return unknown(`the page shows only part of \`${ancestor.name}\``);
    // Python looks special methods up on the class, past any `__getattr__`.
    if (/^__\w+__$/.test(name)) continue;
    if (kind === "instance" && (names.has("__getattr__") || names.has("__getattribute__")))
      return unknown(`\`${ancestor.name}\` has a __getattr__`);
    const setOutside = attributesSetIn(scope.body);
    const { isOpen, keepsKeywords } = instanceAttributesOf(def);
    if (isOpen || (keepsKeywords && !isMethod) || setOutside.has(name) || setOutside.has(`${ancestor.name}.*`)) {
      return unknown(`\`${ancestor.name}\` is given attributes at run time`);
    }
    if (isInImplementation(ancestor, kind, name)) return unknown(`the stub of \`${ancestor.name}\` leaves it out`);
  }
  return undefined;
}

function isInImplementation(
  { scope: { file }, name: className }: PyClass,
  kind: Receiver["kind"],
  name: string,
): boolean {
  const implementation = file?.module.implementation;
  if (implementation === file || !implementation) return false;
  const real = "source" in implementation ? implementation.lookup(className) : UNTYPED;
  const isAnother = real.kind === "class" && real.cls.scope.file === implementation;
  return !isAnother || classMember({ kind, cls: real.cls, args: [] }, name).kind !== "absent";
}
