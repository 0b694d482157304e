import { type Place, type Unknown, unknown } from "../answer.ts";
import { Memo } from "../memo.ts";
import { bindingsOf } from "../syntax/bindings.ts";
import type { ClassDef, Expression } from "../syntax/tree.ts";
import { dottedName, lastName, nodesIn } from "../syntax/walk.ts";
import { deprecatedBy, unconditionalWarning } from "../types/deprecation.ts";
import { type Flavour, type KnownBase, knownBase } from "../types/known-bases.ts";
import { type Deprecation, type Scope, UNTYPED, type Value } from "../types/values.ts";
import { typeOf } from "./annotations.ts";
import { type Changes, changesTo, NO_CHANGES } from "./class-changes.ts";
import { type Decoration, decorationBy, type Effect } from "./decorators.ts";
import { evaluate } from "./evaluate.ts";
import { mergeLines } from "./linearize.ts";
import { LocalScope } from "./local-scope.ts";

export type Ancestor = PyClass | KnownBase | Unknown;

const classesByScope = new WeakMap<Scope, Map<ClassDef, PyClass>>();

export class PyClass {
  /** One object for each `class` statement, however often its name is resolved. Making it reads nothing. */
  static of(def: ClassDef, scope: Scope): PyClass {
    const classes = classesByScope.get(scope) ?? new Map<ClassDef, PyClass>();
    const cls = classes.get(def) ?? new PyClass(def, scope);
    classesByScope.set(scope, classes.set(def, cls));
    return cls;
  }

  readonly def: ClassDef;
  /** The scope that the `class` stands in. */
  readonly scope: Scope;
  /** The names of its body. */
  readonly namespace: LocalScope;
  readonly #inheritance: Memo<readonly Ancestor[], "bases" | "ancestors">;
  readonly #decorations: Memo<readonly Decoration[]>;
  readonly #changes: Memo<Changes>;

  constructor(def: ClassDef, scope: Scope) {
    this.def = def;
    this.scope = scope;
    this.#inheritance = new Memo(scope.model);
    this.#decorations = new Memo(scope.model);
    this.#changes = new Memo(scope.model);
    this.namespace = new LocalScope(scope, def, this);
  }

  get name(): string {
    return this.def.name.text;
  }

  get place(): Place {
    return this.scope.placeOf(this.def.start);
  }

  /** Itself and all that it inherits from, in the order in which Python looks. */
  get ancestors(): readonly Ancestor[] {
    const ancestors = this.#inheritance.get(
      "ancestors",
      () => this.#linearize(),
      () => this.#cycle,
    );
    return "kind" in ancestors ? [this, ancestors] : ancestors;
  }

  get #cycle(): Unknown {
    return unknown(`the bases of \`${this.name}\` form a cycle`);
  }

  #linearize(): readonly Ancestor[] {
    const lines = this.#directBases.map((base) => (base instanceof PyClass ? base.ancestors : [base]));
    return [this, ...mergeLines(lines).filter((ancestor) => ancestor !== this)];
  }

  /** Its ancestors that have source. */
  get lineage(): PyClass[] {
    return this.ancestors.filter((ancestor) => ancestor instanceof PyClass);
  }

  get flavour(): Flavour {
    for (const ancestor of this.ancestors) if ("members" in ancestor && ancestor.flavour) return ancestor.flavour;
    return "plain";
  }

  get isProtocol(): boolean {
    return this.#directBases.some((base) => "members" in base && base.name === "Protocol");
  }

  /** Whether `Cls[…]` runs a `__class_getitem__` of the repo or the page, which may give anything. */
  get hasOwnSubscript(): boolean {
    return this.lineage.some(
      ({ def, scope }) => !scope.file?.module.isInstalled && bindingsOf(def.body).names.has("__class_getitem__"),
    );
  }

  /** What its decorators do to it, in their order. */
  get effects(): readonly Effect[] {
    return this.#decorated.map(({ effect }) => effect);
  }

  get #decorated(): readonly Decoration[] {
    const { decorators } = this.def;
    const read = () => decorators.map((decorator) => decorationBy(decorator, this.scope));
    const all = decorators.length > 0 ? this.#decorations.get("", read, () => UNTYPED) : [];
    return "kind" in all ? [{ effect: "opaque" }] : all;
  }

  get changes(): Changes {
    const { decorators, keywords, body } = this.def;
    if (decorators.length + keywords.length === 0 && !bindingsOf(body).names.has("__init_subclass__"))
      return NO_CHANGES;
    const changes = this.#changes.get(
      "",
      () => changesTo(this, this.#decorated),
      () => UNTYPED,
    );
    return "kind" in changes
      ? { ...NO_CHANGES, open: changes, otherArguments: changes, otherResult: changes }
      : changes;
  }

  /** Whether its decorators, metaclass or `__init_subclass__` set attributes, or may do so. */
  get isChanged(): boolean {
    const { open, names } = this.changes;
    return open !== undefined || names.size > 0;
  }

  get deprecation(): Deprecation | undefined {
    const constructors = ["__init__", "__new__", "__post_init__"].flatMap(
      (name) => bindingsOf(this.def.body).names.get(name) ?? [],
    );
    const warnings = constructors.map((at) =>
      at.kind === "def" ? unconditionalWarning(at.node.body, this.scope) : undefined,
    );
    return deprecatedBy(this.def.decorators, this.scope) ?? warnings.find(Boolean);
  }

  /** What the type variables of an ancestor stand for, given this class's type arguments. */
  variablesOf(ancestor: PyClass, args: readonly Value[], seen = new Set<PyClass>()): ReadonlyMap<string, Value> {
    const variables = new Map(
      args.length > 0 ? this.#typeParameters.map((name, index) => [name, args[index] ?? UNTYPED]) : [],
    );
    if (ancestor === this) return variables;
    const index = this.#directBases.findIndex(
      (base) => base instanceof PyClass && !seen.has(base) && base.ancestors.includes(ancestor),
    );
    const written = this.def.bases[index];
    const base =
      written &&
      (written.kind === "subscript" ? typeOf(written, this.#header, { variables }) : evaluate(written, this.scope));
    return base?.kind === "instance" || base?.kind === "class"
      ? base.cls.variablesOf(ancestor, base.args, seen.add(this))
      : new Map();
  }

  /** The scope of its bases: its type parameters, and not its body. */
  get #header(): Scope {
    return new LocalScope(this.scope, { body: [], typeParameters: this.def.typeParameters });
  }

  get #typeParameters(): readonly string[] {
    const { typeParameters, bases } = this.def;
    const declaring = bases.filter(
      (base) => /^(?:Generic|Protocol)$/.test(lastName(base) ?? "") && base.kind === "subscript",
    );
    const mentioned = nodesIn(declaring.length > 0 ? declaring : bases, "subscript").flatMap(({ index }) =>
      index.kind === "tuple" ? index.items : index,
    );
    const names = mentioned.map((node) => {
      const value = evaluate(node, this.scope);
      // In `Generic[…]` everything is a type variable, also one from a library that we cannot read.
      return value.kind === "typevar" ? value.name : declaring.length > 0 ? `?${dottedName(node)}` : undefined;
    });
    return typeParameters.length > 0 ? typeParameters : [...new Set(names.filter((name) => name !== undefined))];
  }

  get #directBases(): readonly Ancestor[] {
    const read = () => this.def.bases.map((base) => this.#readBase(base));
    const bases = this.#inheritance.get("bases", read, () => this.#cycle);
    return "kind" in bases ? [bases] : bases;
  }

  #readBase(node: Expression): Ancestor {
    const value = evaluate(node.kind === "subscript" ? node.value : node, this.scope);
    if (value.kind === "class") return value.cls;
    return (
      knownBase(value) ?? unknown(`\`${this.name}\` inherits from \`${lastName(node) ?? "…"}\`, which cannot be read`)
    );
  }
}
