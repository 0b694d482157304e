import { type Place, unknown } from "../answer.ts";
import type { FunctionDef } from "../syntax/tree.ts";
import { effectiveBody, lastName, ownNodes } from "../syntax/walk.ts";
import { deprecatedBy, unconditionalWarning } from "../types/deprecation.ts";
import type { Deprecation, Scope, Value } from "../types/values.ts";
import type { PyClass } from "./class.ts";
import { type Decoration, decorationBy, type Effect } from "./decorators.ts";

export class PyFunction {
  readonly def: FunctionDef;
  /** The scope that the `def` stands in. */
  readonly scope: Scope;
  readonly owner: PyClass | undefined;
  readonly overloads: readonly FunctionDef[];
  /** It stands under `if TYPE_CHECKING`, so other code runs in its place. */
  readonly isForTypesOnly: boolean;
  readonly #decorations: readonly Decoration[];
  #isGenerator: boolean | undefined;

  constructor(
    def: FunctionDef,
    scope: Scope,
    owner?: PyClass,
    overloads: readonly FunctionDef[] = [],
    isForTypesOnly = false,
  ) {
    this.def = def;
    this.scope = scope;
    this.owner = owner;
    this.overloads = overloads;
    this.isForTypesOnly = isForTypesOnly;
    this.#decorations = def.decorators.map((decorator) => decorationBy(decorator, scope));
  }

  get name(): string {
    return this.def.name.text;
  }

  get place(): Place {
    return this.scope.placeOf(this.def.start);
  }

  /** What its name is bound to, once decorated. */
  get value(): Value {
    const opaque = this.def.decorators[this.#decorations.findIndex(({ effect }) => effect === "opaque")];
    return opaque
      ? unknown(`\`@${lastName(opaque) ?? "…"}\` may change \`${this.name}\``)
      : { kind: "function", fn: this };
  }

  /** The scope that its body looks names up in. A method does not see its class's names. */
  get globals(): Scope {
    return this.owner?.scope ?? this.scope;
  }

  is(effect: Effect): boolean {
    return this.#decorations.some((at) => at.effect === effect);
  }

  /** Whether looking it up on this value fills its first parameter. */
  isBoundTo(receiver: Value | undefined): boolean {
    return (
      receiver !== undefined && !this.is("staticmethod") && (receiver.kind === "instance" || this.is("classmethod"))
    );
  }

  /** Whether it is an instance method looked up on a class, so that a call must pass `self`. */
  isUnboundOn(receiver: Value | undefined): boolean {
    return receiver?.kind === "class" && !this.is("staticmethod") && !this.is("classmethod");
  }

  /** The keywords that its decorators take for themselves. Undefined if they may change the arguments in other ways. */
  get decoratorKeywords(): string[] | undefined {
    const lists = this.#decorations.map(({ effect, keywords }) => (effect === "arguments" ? keywords : []));
    return lists.every((list) => list !== undefined) ? lists.flat() : undefined;
  }

  get isAsync(): boolean {
    return this.def.isAsync || this.is("async");
  }

  get isGenerator(): boolean {
    this.#isGenerator ??= ownNodes(this.def.body, "yield").length > 0;
    return this.#isGenerator;
  }

  /** Whether it is left for subclasses to write. */
  get isAbstract(): boolean {
    const raised = ownNodes(this.def.body, "raise").flatMap(({ values }) => values);
    return [...this.def.decorators, ...raised].some((node) =>
      /^(?:abstractmethod|NotImplementedError)$/.test(lastName(node) ?? ""),
    );
  }

  get onlyRaises(): boolean {
    const body = effectiveBody(this.def.body);
    return body.at(-1)?.kind === "raise" && body.every(({ kind }) => kind === "raise" || kind === "assign");
  }

  get deprecation(): Deprecation | undefined {
    const isOneOverload = this.overloads.includes(this.def);
    return isOneOverload
      ? undefined
      : (deprecatedBy(this.def.decorators, this.scope) ?? unconditionalWarning(this.def.body, this.scope));
  }
}
