import {
  asOneCallee,
  awaited,
  builtBy,
  evaluate,
  iterated,
  namesBoundBy,
  optionsOf,
  standardName,
  stringOf,
  type syntax,
  UNTYPED,
  unionOf,
  unknown,
  type Value,
  valueFromParts,
  walk,
} from "@internal/python-model";
import { checkAwait, refusesCoroutine, startCoroutine, wantsNoAwaitable } from "./async/asynchrony.ts";
import { checkCall } from "./calls.ts";
import { checkTypeArguments } from "./classes.ts";
import { checkDeprecation } from "./deprecations.ts";
import { checkStore, readAttribute } from "./members.ts";
import type { SnippetScope } from "./names.ts";
import { checkOperation } from "./operations.ts";
import type { Reading } from "./reading.ts";
import { parentOf } from "./sites.ts";
import { checkStandardCall } from "./standard-imports.ts";
import { noteUnknownName } from "./unfollowed.ts";

const NARROWED = unknown("the snippet tests its type");
const COROUTINE_MEMBER = /^(?:close|send|throw|cr_\w+|__\w+__)$/;
/** Builtins that want a result, so that a coroutine handed to one was surely meant to be awaited. */
const WANTS_RESULT = /^(?:print|len|str|int|float|list|sorted|sum|enumerate)$/;

/** An argument that is a variable, or the variables in one that is a list. */
const namesHandedOverIn = (argument: syntax.Expression) =>
  (argument.kind === "list" || argument.kind === "tuple" ? argument.items : [argument]).filter(
    (item) => item.kind === "name",
  );

/** Follows a snippet's expressions as a reader does, checking each on the way. */
export class ExpressionReader {
  readonly scope: SnippetScope;
  readonly reading: Reading;
  /** What each call called. */
  readonly callees = new Map<syntax.Expression, Value>();
  /** What each expression that has been read gave. */
  readonly #values = new Map<syntax.Expression, Value>();
  /** The expressions whose value goes to nothing that could await it. */
  readonly #kept = new Set<syntax.Expression>();
  readonly lookup = (name: string) => this.scope.lookup(name);

  constructor(scope: SnippetScope, reading: Reading) {
    this.scope = scope;
    this.reading = reading;
  }

  /** Reads an expression whose result is needed on the spot, which a coroutine does not give. */
  use(node: syntax.Expression, asStream = false): Value {
    const value = this.read(node);
    if (asStream) this.reading.whole.coroutines.streamed(value);
    return this.#keep(node, this.reading.whole.coroutines.used(value));
  }

  read(node: syntax.Expression): Value {
    const value = this.#read(node);
    const { narrowed, tested } = this.reading;
    if (narrowed.size + tested.size === 0) return this.#keep(node, value);
    const text = this.reading.textOf(node);
    const more = tested.get(text);
    return this.#keep(node, narrowed.has(text) ? NARROWED : more ? unionOf([value, ...more]) : value);
  }

  #keep(node: syntax.Expression, value: Value): Value {
    this.#values.set(node, value);
    this.reading.whole.watcher?.onRead(this.reading.snippet, node, value);
    return value;
  }

  /** The model's value for an expression whose parts have been read. */
  #valueOf(node: syntax.Expression): Value {
    const { syncWrappers } = this.reading.whole;
    return valueFromParts(node, this.scope, (part) => this.#values.get(part) ?? UNTYPED, syncWrappers);
  }

  bind(target: syntax.Expression, value: Value): void {
    if (target.kind === "name") {
      this.scope.names.set(target.id, value.kind === "none" ? UNTYPED : value);
      this.reading.narrowed.delete(target.id);
      this.reading.tested.delete(target.id);
      this.reading.whole.coroutines.assigned(value, target.id);
    } else if (target.kind === "tuple" || target.kind === "list") {
      const whole = this.reading.whole.coroutines.used(value);
      const items = whole.kind === "tuple" && whole.items.length === target.items.length ? whole.items : [];
      for (const [index, item] of target.items.entries())
        this.bind(item, items[index] ?? (whole.kind === "iterable" ? whole.inner : UNTYPED));
    } else if (target.kind === "attribute") {
      checkStore(target, this.use(target.value), this.reading);
      this.reading.added.add(target.name.text);
      this.reading.narrowed.add(this.reading.textOf(target));
    } else if (target.kind === "subscript") this.read(target);
    else for (const name of namesBoundBy(target)) this.scope.names.set(name, UNTYPED);
  }

  #read(node: syntax.Expression): Value {
    switch (node.kind) {
      case "name": {
        const value = this.scope.lookup(node.id);
        if (!this.#kept.has(node)) this.reading.whole.coroutines.read(node.id, value, this.reading);
        return value;
      }
      case "attribute":
        return readAttribute(
          node,
          COROUTINE_MEMBER.test(node.name.text) && node.name.text !== "close"
            ? this.read(node.value)
            : this.use(node.value),
          this.reading,
        );
      case "call":
        return this.#call(node);
      case "await":
        return this.#await(node.value);
      case "subscript": {
        const owner = this.use(node.value);
        this.read(node.index);
        checkTypeArguments(node, owner, this.reading);
        checkOperation("indexed", node.value, owner, this.reading);
        return this.#valueOf(node);
      }
      case "conditional":
        this.use(node.test);
        this.read(node.ifTrue);
        this.read(node.ifFalse);
        return this.#valueOf(node);
      case "walrus":
        this.bind(node.target, this.read(node.value));
        return this.scope.lookup(node.target.id);
      case "comprehension":
        return this.#comprehension(node);
      case "lambda": {
        const inner = new ExpressionReader(this.scope.inner(), this.reading);
        for (const { name } of node.parameters) inner.scope.names.set(name.text, UNTYPED);
        inner.read(node.body);
        return UNTYPED;
      }
      default:
        return this.#parts(node);
    }
  }

  /** An expression with no check of its own: checks what is in it. */
  #parts(node: syntax.Expression): Value {
    const passesOn = node.kind === "operation" && node.operators.some((operator) => /^(?:or|and|is)/.test(operator));
    const needsResults = node.kind === "fstring" || node.kind === "unary" || (node.kind === "operation" && !passesOn);
    walk(node, (part) => {
      if (part !== node) this[needsResults ? "use" : "read"](part as syntax.Expression);
      return part === node;
    });
    return this.#valueOf(node);
  }

  #comprehension({ form, items, loops }: syntax.Comprehension): Value {
    const inner = new ExpressionReader(this.scope.inner(), this.reading);
    for (const { target, over, conditions } of loops) {
      inner.bind(target, iterated(inner.use(over)));
      for (const condition of conditions) inner.use(condition);
    }
    const last = items.map((item) => inner.read(item)).at(-1) ?? UNTYPED;
    return loops.some(({ isAsync }) => isAsync) && form === "generator"
      ? UNTYPED
      : { kind: form === "dict" ? "mapping" : "iterable", inner: last };
  }

  #call(call: syntax.Call): Value {
    const callee = this.use(call.callee);
    noteUnknownName("python-calls", call.callee, callee, this.reading);
    const builtin = standardName(callee) ?? "";
    const wantsResults =
      WANTS_RESULT.test(builtin) || (callee.kind === "external" && /^json\.(?:load|dump)s?$/.test(callee.name));
    const pass = (argument: syntax.Expression, place: number | string | undefined) => {
      const names = namesHandedOverIn(argument);
      const mayBeCoroutine = names.some(({ id }) => this.reading.whole.coroutines.wasAssignedTo(id));
      if (mayBeCoroutine && (wantsResults || wantsNoAwaitable(callee, place)))
        for (const name of names) this.#kept.add(name);
      const value = this.read(argument);
      const isMisused = wantsResults || (value.kind === "coroutine" && refusesCoroutine(callee, place));
      if (isMisused) this.#keep(argument, this.reading.whole.coroutines.used(value));
      else if (value.kind === "iterable" && argument.kind === "list") this.#passItems(argument.items, callee, place);
    };
    const isSpread = call.args.some(({ kind }) => kind === "starred" || kind === "ellipsis");
    for (const [index, argument] of call.args.entries()) pass(argument, isSpread ? undefined : index);
    for (const { name, value } of call.keywords) pass(value, name?.text);
    if (callee.kind === "external") {
      checkStandardCall(call, callee, this.scope, this.reading);
      if (callee.name === "asyncio.run" && call.args[0]) this.#run(call.args[0]);
      this.#narrowBy(call, callee.name.replace(/^builtins\./, ""));
      return this.#valueOf(call);
    }

    this.callees.set(call, callee);
    checkOperation("called", call.callee, callee, this.reading);
    if (call.callee.kind === "name") checkDeprecation({ value: callee }, call.callee, this.reading);
    checkCall(call, asOneCallee(callee), this.#values, this.reading);
    const result = this.#resultOf(call);
    startCoroutine(call, asOneCallee(callee), result, this.lookup, this.reading);
    this.reading.whole.modes.called(call, callee, result, this.reading);
    return result;
  }

  /** An object may keep the objects that it was made from, and give them back under their base class. */
  #resultOf(call: syntax.Call): Value {
    const result = this.#valueOf(call);
    const passed = [...call.args, ...call.keywords.map(({ value }) => value)]
      .flatMap((argument) => optionsOf(this.#values.get(argument) ?? UNTYPED))
      .filter((value) => value.kind === "instance");
    return result.kind === "instance" && passed.length > 0 ? builtBy(result, passed) : result;
  }

  #passItems(items: readonly syntax.Expression[], callee: Value, place: number | string | undefined): void {
    const coroutines = items.flatMap((item) => this.#values.get(item) ?? []).filter(({ kind }) => kind === "coroutine");
    if (coroutines.length > 0 && wantsNoAwaitable(callee, place))
      for (const coroutine of coroutines) this.reading.whole.coroutines.used(coroutine);
  }

  /** A coroutine that has been read is now run, by `await` or by an event loop. */
  #run(node: syntax.Expression): void {
    const value = this.#values.get(node) ?? UNTYPED;
    this.reading.whole.coroutines.awaited(value);
    this.reading.whole.modes.awaited(node, this.callees.get(node), value, this.reading);
  }

  /** The builtins that test or change what a value is. */
  #narrowBy(call: syntax.Call, name: string): void {
    const [subject, second] = call.args;
    if (subject && name === "isinstance") this.#test(subject, second);
    // `type(x).__name__` only shows the type.
    const isTest =
      name === "issubclass" || (name === "type" && parentOf(call, this.reading.snippet)?.kind !== "attribute");
    if (subject && isTest) this.reading.narrowed.add(this.reading.textOf(subject));
    if (/^(?:has|set)attr$/.test(name)) this.reading.added.add(stringOf(second) ?? "");
    if (subject && name === "setattr" && stringOf(second) === undefined)
      this.reading.narrowed.add(this.reading.textOf(subject));
  }

  /** After `isinstance`, a value may be what it was declared or what was tested for, whichever way the test went. */
  #test(subject: syntax.Expression, classes: syntax.Expression | undefined): void {
    const instances = (classes?.kind === "tuple" ? classes.items : [classes]).map((node): Value => {
      const value = evaluate(node, this.scope);
      return value.kind === "class" ? { kind: "instance", cls: value.cls, args: [] } : NARROWED;
    });
    const text = this.reading.textOf(subject);
    this.reading.tested.set(text, [unionOf([...(this.reading.tested.get(text) ?? []), ...instances])]);
  }

  #await(operand: syntax.Expression): Value {
    const value = this.read(operand);
    this.#run(operand);
    const callee = this.callees.get(operand);
    const isFault = operand.kind === "call" && callee && checkAwait(operand, callee, value, this.lookup, this.reading);
    // Where earlier blocks leave it open whether the call is async, its result is the same either way.
    return isFault
      ? value
      : unionOf(
          optionsOf(value).map((option) =>
            value.kind === "union" && option.kind === "instance" ? option : awaited(option),
          ),
        );
  }
}
