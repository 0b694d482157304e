import { bindingsOf } from "../syntax/bindings.ts";
import { literalOf, stringsOf } from "../syntax/literals.ts";
import type { Body, ClassDef, Expression, FunctionDef, Name, Node } from "../syntax/tree.ts";
import { dottedName, lastName, nodesIn, stringOf, walk } from "../syntax/walk.ts";

/** One `self.name = value`. */
export interface Store {
  readonly start: number;
  readonly method: FunctionDef | undefined;
  readonly annotation?: Expression | undefined;
  readonly value?: Expression | undefined;
}

export interface InstanceAttributes {
  readonly stores: ReadonlyMap<string, readonly Store[]>;
  /** Its methods set attributes whose names only a run would tell. */
  readonly isOpen: boolean;
  /** Its methods keep their `**kwargs`, the items that are set on it, or what a caller names, as attributes. */
  readonly keepsKeywords: boolean;
}

const flat = (target: Expression | undefined): Expression[] =>
  target?.kind === "tuple" || target?.kind === "list" ? target.items.flatMap(flat) : target ? [target] : [];

function targetsOf(node: Node): readonly Expression[] {
  if (node.kind === "assign") return node.targets.flatMap(flat);
  if (node.kind === "with") return node.items.flatMap(({ target }) => flat(target));
  return node.kind === "for" ? flat(node.target) : [];
}

const byClass = new WeakMap<ClassDef, InstanceAttributes>();

/** The attributes that a class's own methods and `__slots__` give its instances. */
export function instanceAttributesOf(def: ClassDef): InstanceAttributes {
  const attributes = byClass.get(def) ?? gather(def);
  byClass.set(def, attributes);
  return attributes;
}

function gather(def: ClassDef): InstanceAttributes {
  const stores = new Map<string, Store[]>();
  const add = (name: string, store: Store) => stores.get(name)?.push(store) ?? stores.set(name, [store]);
  const { names } = bindingsOf(def.body);
  let isOpen = false;
  let keepsKeywords = false;

  for (const slots of names.get("__slots__") ?? []) {
    const listed = slots.kind === "assign" ? stringsOf(literalOf(slots.value)) : undefined;
    for (const name of listed ?? []) add(name, { start: slots.start, method: undefined });
  }
  for (const method of [...names.values()].flat().flatMap((binding) => (binding.kind === "def" ? binding.node : []))) {
    const self = method.parameters[0]?.name.text;
    // These pass on what others assign, or restore what was there.
    const relays = /^__(?:setattr|setstate|copy|deepcopy)__$/.test(method.name.text);
    const isDict = (node: Expression | undefined) =>
      lastName(node) === "__dict__"
        ? node?.kind === "attribute"
        : node?.kind === "call" && dottedName(node.callee) === "vars";
    const rest = method.parameters.find(({ passing }) => passing === "**kwargs")?.name.text;
    const isKeyword = (key: Expression | undefined) =>
      rest !== undefined && key?.kind === "name" && isKeyOf(rest, key, method.body);
    const isParameter = (node: Expression | undefined) =>
      method.parameters.some(({ name }, index) => index > 0 && name.text === dottedName(node));
    const isGivenByCaller = (key: Expression | undefined) => isParameter(key) && !method.name.text.startsWith("_");
    const isCopy = (values: readonly Expression[]) =>
      nodesIn(values, "attribute").some((at) => dottedName(at) === `${self}.__dict__`);
    const addNamed = (key: Expression | undefined) => {
      const name = stringOf(key);
      if (name !== undefined && key) add(name, { start: key.start, method });
      else if (isKeyword(key) || isGivenByCaller(key) || method.name.text === "__setitem__") keepsKeywords = true;
      else isOpen ||= !relays;
    };
    walk(method.body, (node) => {
      for (const target of targetsOf(node)) {
        const isWhole = node.kind === "assign" && node.targets.includes(target);
        if (isDict(target)) {
          const value = isWhole ? node.value : undefined;
          if (rest !== undefined && dottedName(value) === rest) keepsKeywords = true;
          else if (!value || !isCopy([value])) addNamed(undefined);
        } else if (target.kind === "subscript" && isDict(target.value)) addNamed(target.index);
        else if (target.kind === "attribute" && dottedName(target.value) === self) {
          add(target.name.text, {
            start: target.start,
            method,
            ...(isWhole && { annotation: node.annotation, value: node.value }),
          });
        }
      }
      isOpen ||= node.kind === "broken";
      if (node.kind !== "call") return;
      if (/^(?:setattr|__setattr__)$/.test(lastName(node) ?? "")) {
        if (node.args.length < 3 || !isParameter(node.args[0])) addNamed(node.args.at(-2));
      } else if (node.callee.kind === "attribute" && node.callee.name.text === "update" && isDict(node.callee.value)) {
        const given = [...node.args, ...node.keywords.map(({ value }) => value)];
        if (rest !== undefined && given.every((at) => dottedName(at) === rest)) keepsKeywords = true;
        else if (!isCopy(given)) addNamed(undefined);
      }
    });
  }
  return { stores, isOpen, keepsKeywords };
}

/** Whether the name is the key of a loop around it: `for key, value in table.items()`. */
function isKeyOf(table: string, key: Name, body: Body): boolean {
  return nodesIn(body, "for").some(
    ({ start, end, target, over }) =>
      start < key.start &&
      key.end <= end &&
      over.kind === "call" &&
      dottedName(over.callee) === `${table}.items` &&
      target.kind === "tuple" &&
      dottedName(target.items[0]) === key.id,
  );
}

const byFile = new WeakMap<Body, ReadonlySet<string>>();

/**
 * The attributes that code sets on anything but `self`: `result.extra = …` in a factory, `Client.alias = …` after a
 * class. A `setattr` on `X` whose name is computed, or a change to its `__dict__`, gives `X.*`, and so does one on
 * a variable that was assigned `X(…)`.
 */
export function attributesSetIn(body: Body): ReadonlySet<string> {
  const known = byFile.get(body);
  if (known) return known;
  const names = new Set<string>();
  const classOf = new Map<string | undefined, string | undefined>();
  const addAny = (owner: string | undefined) => names.add(`${owner}.*`).add(`${classOf.get(owner)}.*`);
  walk(body, (node) => {
    for (const at of targetsOf(node)) {
      if (at.kind === "attribute" && dottedName(at.value) !== "self") names.add(at.name.text);
      if (node.kind === "assign" && node.value?.kind === "call") classOf.set(dottedName(at), lastName(node.value));
    }
    if (node.kind === "call" && lastName(node) === "setattr") {
      const name = stringOf(node.args[1]);
      if (name === undefined) addAny(dottedName(node.args[0]));
      else names.add(name);
    }
    const changed = node.kind === "call" && lastName(node) === "update" ? [node.callee] : targetsOf(node);
    for (const at of changed) {
      const [, owner] = (at.kind === "attribute" && /^(\w+)\.__dict__(?:\.update)?$/.exec(dottedName(at) ?? "")) || [];
      if (owner) addAny(owner);
    }
  });
  byFile.set(body, names);
  return names;
}
