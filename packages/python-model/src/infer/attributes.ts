import { type Answer, found, lackOf, unknown } from "../answer.ts";
import { lastName } from "../syntax/walk.ts";
import { attributesSetIn } from "../types/instance-attributes.ts";
import { standardMembers } from "../types/known-bases.ts";
import {
  type Instance,
  type Member,
  NONE,
  optionsOf,
  UNTYPED,
  unionOf,
  type Value,
  withoutNone,
} from "../types/values.ts";
import { builtinAliasOf } from "./annotations.ts";
import { classMember, type Lookup, type Receiver } from "./class-members.ts";
import type { PyFunction } from "./function.ts";
import { builtBy, subclassMember } from "./subclasses.ts";

const NOWHERE = { path: "" };

/** What `owner.name` is. On a union it is absent only if every option lacks it. */
export function attributeOf(owner: Value, name: string, lookup: Lookup = {}): Answer<Member> {
  const answers = optionsOf(withoutNone(owner)).map((option) => attributeOfOne(option, name, lookup));
  const members = answers.flatMap((answer) => (answer.kind === "found" ? answer.value : []));
  const doubt = answers.find((answer) => answer.kind === "unknown" && !lackOf(answer));
  if (doubt || !members[0] || answers.length === 1)
    return doubt ?? answers.find(({ kind }) => kind === "unknown") ?? answers[0] ?? UNTYPED;
  return found({ place: members[0].place, value: unionOf(members.map(({ value }) => value)) });
}

function attributeOfOne(owner: Value, name: string, lookup: Lookup): Answer<Member> {
  const made = (value: Value) => found({ value, place: NOWHERE });
  const alias = "alias" in owner ? owner.alias : builtinAliasOf(owner);
  if (alias && !name.startsWith("_") && !standardMembers(`builtins.${alias.type}`)?.includes(name))
    return { kind: "absent", name, owner: alias.type, place: alias.place, among: [] };
  switch (owner.kind) {
    case "unknown":
      // What was lacking on the way to the owner says nothing of this name.
      return owner.lacking ? unknown(owner.why) : owner;
    case "module":
      return owner.module.member(name);
    case "external":
      return made({ kind: "external", name: `${owner.name}.${name}` });
    case "class":
    case "instance":
      return attributeOfObject(owner, name, lookup);
    case "function":
      return attributeOfFunction(owner.fn, name);
    case "mapping":
      if (name === "get") return made({ kind: "factory", inner: unionOf([owner.inner, NONE]) });
      if (name === "values") return made({ kind: "factory", inner: { kind: "iterable", inner: owner.inner } });
      if (name !== "items") return UNTYPED;
      return made({
        kind: "factory",
        inner: { kind: "iterable", inner: { kind: "tuple", items: [UNTYPED, owner.inner] } },
      });
    default:
      return UNTYPED;
  }
}

/** A function has only the attributes that a decorator or its module gives it. */
function attributeOfFunction({ def, scope, place }: PyFunction, name: string): Answer<Member> {
  const isBare = def.decorators.every((at) =>
    /^(?:abstractmethod|classmethod|override|staticmethod)$/.test(lastName(at) ?? ""),
  );
  const isSet = () => [name, `${def.name.text}.*`].some((set) => attributesSetIn(scope.body).has(set));
  if (!isBare || name.startsWith("__") || isSet()) return UNTYPED;
  return { kind: "absent", name, owner: def.name.text, place, among: [] };
}

function attributeOfObject(owner: Receiver, name: string, lookup: Lookup): Answer<Member> {
  const answer = classMember(owner, name, lookup);
  if (answer.kind === "found" && owner.kind === "instance") {
    return found({ ...answer.value, value: builtBy(answer.value.value, [owner.cls, ...(owner.builders ?? [])]) });
  }
  if (answer.kind !== "absent") return answer;
  if (/^__\w+__$|^mro$/.test(name) && !/^__(?:a?enter|a?iter|await|call|getitem)__$/.test(name))
    return unknown("Python gives every object such names");
  if (owner.kind === "instance" && isSetByMaker(owner, name))
    return unknown(`the code that makes it may set \`${name}\``);
  if (owner.kind === "class") return owner.inexact ? unknown(`it may be a subclass of \`${owner.cls.name}\``) : answer;
  const { wrapper } = owner;
  if (wrapper?.kind === "instance" && classMember(wrapper, name).kind === "found")
    return unknown("it belongs to the sync wrapper");
  return owner.exact ? answer : subclassMember(owner, answer, lookup);
}

/** Whether the function that an object came out of, or the module that holds it, gives it the attribute. */
function isSetByMaker({ cls, builders = [], heldBy = [] }: Instance, name: string): boolean {
  const bodies = [heldBy, ...builders.flatMap((at) => ("def" in at ? [at.def.body] : []))];
  return bodies.map(attributesSetIn).some((names) => names.has(name) || names.has(`${cls.name}.*`));
}
