import { Memo } from "../memo.ts";
import { bindingsOf } from "../syntax/bindings.ts";
import type { Body, FunctionDef } from "../syntax/tree.ts";
import { dottedName, nodesIn } from "../syntax/walk.ts";
import { type ClassValue, type Instance, type Member, type Scope, UNTYPED, type Value } from "../types/values.ts";
import { type TypeContext, typeOf } from "./annotations.ts";
import type { PyClass } from "./class.ts";
import { resolveBindings } from "./resolve.ts";

/** The names of a class's or function's body, over those around it. */
export class LocalScope implements Scope {
  readonly model: Scope["model"];
  readonly file: Scope["file"];
  readonly body: Body;
  readonly importModule: Scope["importModule"];
  readonly placeOf: Scope["placeOf"];
  readonly outer: Scope;
  readonly #definition: Pick<FunctionDef, "body" | "typeParameters">;
  readonly #owner: PyClass | undefined;
  readonly #members: Memo<Member | undefined>;

  constructor(outer: Scope, definition: Pick<FunctionDef, "body" | "typeParameters">, owner?: PyClass) {
    this.model = outer.model;
    this.file = outer.file;
    this.body = outer.body;
    this.importModule = (dotted) => outer.importModule(dotted);
    this.placeOf = (offset) => outer.placeOf(offset);
    this.outer = outer;
    this.#definition = definition;
    this.#owner = owner;
    this.#members = new Memo(outer.model);
  }

  /** What the body itself binds the name to. While that is being worked out, the name is looked up outside. */
  own(name: string): Member | undefined {
    const bindings = bindingsOf(this.#definition.body).names.get(name);
    if (!bindings) return undefined;
    const member = this.#members.get(
      name,
      () => resolveBindings(bindings, this, this.#owner),
      () => undefined,
    );
    return member && "kind" in member ? { value: member, place: this.placeOf(bindings[0]?.start ?? 0) } : member;
  }

  lookup(name: string): Value {
    if (this.#definition.typeParameters.includes(name)) return { kind: "typevar", name };
    return this.own(name)?.value ?? this.outer.lookup(name);
  }
}

export interface Invocation extends TypeContext {
  /** What the first parameter receives. */
  readonly first?: Instance | ClassValue | undefined;
  /** The class whose method it is. */
  readonly owner?: PyClass | undefined;
}

/** `super(Other, self)` starts its search elsewhere. */
const hasPlainSuper = (body: Body) =>
  nodesIn(body, "call").every(({ callee, args }) => dottedName(callee) !== "super" || args.length === 0);

export class FunctionScope extends LocalScope {
  readonly #def: FunctionDef;
  readonly #invocation: Invocation;

  constructor(outer: Scope, def: FunctionDef, invocation: Invocation = {}) {
    super(outer, def);
    this.#def = def;
    this.#invocation = invocation;
  }

  override lookup(name: string): Value {
    const { parameters, body } = this.#def;
    const parameter = parameters.find((at) => at.name.text === name);
    const { first, owner } = this.#invocation;
    if (name === "super" && !parameter && first && owner && first.cls.ancestors.includes(owner) && hasPlainSuper(body))
      return { kind: "factory", inner: { ...first, after: owner } };
    if (!parameter) return super.lookup(name);
    if (bindingsOf(body).names.has(name) || parameter.passing.startsWith("*")) return UNTYPED;
    if (parameter === parameters[0] && this.#invocation.first) return this.#invocation.first;
    return parameter.annotation ? typeOf(parameter.annotation, this.outer, this.#invocation) : UNTYPED;
  }
}
