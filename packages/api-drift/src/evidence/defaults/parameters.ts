import {
  bindingsOf,
  dottedName,
  fieldsOf,
  memberNames,
  nodesIn,
  type PyClass,
  type Scope,
  signaturesOf,
  type syntax,
  type Value,
} from "@internal/python-model";
import { type Answer, absent, type Closed, type Confirmed, found, type Place, unknown } from "@internal/rule-kit";
import { constantFromFactory, constantOf, type Default } from "./constants.ts";

/** A class or function, as the owner of parameters or fields. */
export interface Owner {
  readonly name: string;
  readonly place: Place;
  readonly value: Value;
  /** Each is worked out when it is asked for, since a default may lead into other modules. */
  readonly parameters: ReadonlyMap<string, () => Default>;
}

export function ownerOf(value: Value): Owner | undefined {
  if (value.kind === "class" || value.kind === "instance") {
    const { cls } = value;
    const constructed: Value = { kind: "class", cls, args: [] };
    return { name: cls.name, place: cls.place, value: constructed, parameters: parametersOfClass(cls) };
  }
  if (value.kind !== "function") return undefined;
  const { fn } = value;
  const name = fn.owner ? `${fn.owner.name}.${fn.name}` : fn.name;
  return { name, place: fn.place, value, parameters: new Map(parametersOf(fn.def, fn.globals)) };
}

export const defaultsOf = (owners: readonly Owner[], name: string): Default[] =>
  owners.flatMap(({ parameters }) => parameters.get(name)?.() ?? []);

export const countKnown = ({ parameters }: Owner, listed: readonly { readonly name: string }[]): number =>
  listed.filter(({ name }) => parameters.has(name)).length;

/** Whether the owner has a parameter, field or other member of this name. */
export function parameterOf({ value, parameters, place }: Owner, name: string): Answer<Confirmed, Closed> {
  if (parameters.has(name) || (value.kind === "class" && memberNames(value.cls).includes(name)))
    return found({ place });
  const signatures = signaturesOf(value);
  if (signatures.kind !== "found") return unknown("its signature cannot be read");
  const mayTake = signatures.value.some(
    (signature) =>
      signature.alsoTakes?.(name) ||
      signature.parameters.some(({ names, passing }) => passing === "**kwargs" || names.includes(name)),
  );
  return mayTake ? unknown("the signature may take it as a keyword") : absent({ place });
}

type Entry = readonly [string, () => Default];

function parametersOf(def: syntax.FunctionDef, scope: Scope): Entry[] {
  return def.parameters
    .filter(({ name }) => name.text !== "self" && name.text !== "cls")
    .map(({ name, initial }) => [
      name.text,
      () => ({
        constant: constantOf(initial, scope),
        place: scope.placeOf(name.start),
        isProvisional: isReplacedIn(def.body, name.text),
      }),
    ]);
}

/** The body gives the name a value that does not come from its old one, or has another in store: `size or 8`. */
function isReplacedIn(body: syntax.Body, name: string): boolean {
  const isIt = (node: syntax.Expression | undefined) => dottedName(node) === name;
  const usesIt = (node: syntax.Expression) => [...nodesIn(node, "name"), ...nodesIn(node, "attribute")].some(isIt);
  return (
    nodesIn(body, "assign").some(
      ({ targets, value }) => targets.some(isIt) && value && (value.kind === "conditional" || !usesIt(value)),
    ) || nodesIn(body, "operation").some(({ operators, operands }) => operators[0] === "or" && isIt(operands[0]))
  );
}

/** Those of the nearest constructor, and of the ones above it for as long as `**kwargs` may carry arguments on. */
function parametersOfClass(cls: PyClass): Map<string, () => Default> {
  const parameters = new Map<string, () => Default>();
  const fields = fieldsOfClass(cls);
  let isInherited = false;
  for (const { def, scope } of cls.lineage) {
    const init = bindingsOf(def.body).names.get("__init__")?.at(-1);
    if (init?.kind !== "def") {
      if (fields.length > 0) break;
      continue;
    }
    for (const [name, read] of parametersOf(init.node, scope)) {
      // The subclass may pass a value of its own.
      if (!parameters.has(name)) parameters.set(name, isInherited ? () => ({ ...read(), isProvisional: true }) : read);
    }
    if (!init.node.parameters.some(({ passing }) => passing === "**kwargs")) break;
    isInherited = true;
  }
  return new Map([...fields, ...parameters]);
}

function fieldsOfClass(cls: PyClass): Entry[] {
  const fields = fieldsOf(cls);
  const declared = fields.flatMap(({ name, aliases, owner, initial, factory, place }) => {
    const read = (): Default => ({
      constant: factory ? constantFromFactory(factory, owner.scope) : constantOf(initial, owner.scope),
      place,
      isProvisional: isOverridden(cls, owner, name),
    });
    return [name, ...aliases].flatMap((key): Entry[] => (key ? [[key, read]] : []));
  });
  return fields.length > 0 ? declared : cls.lineage.toReversed().flatMap(attributesOf);
}

/** A subclass assigns the field anew without an annotation, or a hook that runs on construction may replace it. */
function isOverridden(cls: PyClass, owner: PyClass, name: string): boolean {
  const below = cls.lineage.slice(0, cls.lineage.indexOf(owner));
  const hooks = cls.lineage
    .flatMap(({ def }) => def.body)
    .filter((node) => node.kind === "def")
    .filter(({ name: { text }, decorators }) => /init/.test(text) || decorators.length > 0);
  return (
    below.some(({ def }) => bindingsOf(def.body).names.has(name)) ||
    hooks.some(({ body }) => isReplacedIn(body, `self.${name}`))
  );
}

/** The attributes in the body of a class that has no fields. Instances and subclasses start from them. */
function attributesOf({ def, scope }: PyClass): Entry[] {
  return [...bindingsOf(def.body).names].flatMap(([name, bindings]): Entry[] => {
    const last = bindings.at(-1);
    if (last?.kind !== "assign") return [];
    return [[name, () => ({ constant: constantOf(last.value, scope), place: scope.placeOf(last.start) })]];
  });
}
