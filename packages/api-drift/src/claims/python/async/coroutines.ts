import { attributeOf, optionsOf, type PyFunction, type syntax, unionOf, type Value } from "@internal/python-model";
import { absent, append, cached, cite, code, type Fix, type Place, safeIf } from "@internal/rule-kit";
import type { Snippet } from "../../../languages/python/snippet.ts";
import type { Reading } from "../reading.ts";
import { mendsOf } from "./fixes.ts";
import type { AsyncUse } from "./uses.ts";

/** A use of an API as the wrong one of sync and async. */
export interface Misuse {
  readonly reading: Reading;
  readonly at: syntax.Extent;
  /** The definition that shows it. */
  readonly place: Place;
  readonly message: string;
  readonly hint?: string;
  readonly fault: string;
  readonly cause?: string;
  /** The call or statement that `await` or `async` would mend, if one would. */
  readonly lacking?: Pick<AsyncUse, "node" | "statement" | "gives"> | undefined;
  /** The variable that was misused, and the one that got the result. */
  readonly receiver: string | undefined;
  result?: string | undefined;
}

interface Started {
  readonly misuse: Misuse;
  readonly fn: PyFunction;
  readonly expectedFailure: () => string | undefined;
  fate: "open" | "read" | "awaited" | "misused";
}

/** `Oven.fire` for a method. */
export const titleOf = ({ owner, name }: PyFunction) => (owner ? `${owner.name}.${name}` : name);

const NAMED_AS_COROUTINE = /coro|task|future|fut$|pending|awaitable|job/i;
/** What takes a coroutine that is not awaited on the spot. */
const RUNS_COROUTINES = /\b(?:gather|create_task|ensure_future|wait|wait_for|as_completed|run_until_complete|shield)\(/;

/** Follows each coroutine that a page's snippets start, and reports a misused variable once a block. */
export class Coroutines {
  readonly #started = new Map<Value, Started>();
  readonly #byVariable = new Map<string | undefined, Started[]>();
  readonly #misuses: Misuse[] = [];
  /** The objects that calls gave, which a fix may send through their sync wrapper. */
  readonly made = new Map<syntax.Expression, Value>();
  /** The statements that lack `async` only as part of another fault. */
  readonly unreported: AsyncUse[] = [];

  start(coroutine: Value, fn: PyFunction, advice: string, call: Omit<Misuse, "place" | "message" | "fault">): void {
    const message = `${code(fn.name)} is async, and this call is not awaited`;
    const expectedFailure = call.reading.expectedFailure("python-async", call.at);
    // All the methods of a class are forgotten for one reason, and what makes an instance for another.
    const cause = fn.owner && !fn.is("classmethod") ? `${cite(fn.owner.place)}${advice}` : cite(fn.place);
    this.#started.set(coroutine, {
      misuse: { ...call, place: fn.place, message, hint: advice, cause, fault: `${titleOf(fn)} is not awaited` },
      fn,
      expectedFailure,
      fate: "open",
    });
  }

  assigned(value: Value, variable: string): void {
    const started = this.#started.get(value);
    if (!started) return;
    started.misuse.result = variable;
    append(this.#byVariable, variable, started);
  }

  wasAssignedTo(variable: string): boolean {
    return this.#byVariable.has(variable);
  }

  /** Once a variable is read, what it held may have been handed to something that awaits it. */
  read(variable: string, value: Value, reading: Reading): void {
    // A later block that may mean a result of another block by the variable does not mean the coroutine.
    const meansResult = optionsOf(value).some(({ kind }) => kind === "instance");
    const held = meansResult ? [] : optionsOf(value).map((option) => this.#started.get(option));
    const isOverwritten = optionsOf(value).every(({ kind }) => kind === "instance" || kind === "plain");
    for (const started of isOverwritten ? [] : (this.#byVariable.get(variable) ?? [])) {
      if (started.fate === "open" && (started.misuse.reading === reading || held.includes(started)))
        started.fate = "read";
    }
  }

  awaited(value: Value): void {
    for (const option of optionsOf(value)) {
      const started = this.#started.get(option);
      if (started && started.fate !== "misused") started.fate = "awaited";
    }
  }

  /** `async for` goes over the value. An `await` mends that only where the coroutine is known to give a stream. */
  streamed(value: Value): void {
    for (const option of optionsOf(value)) {
      const started = this.#started.get(option);
      if (!started || option.kind !== "coroutine" || optionsOf(option.inner).some(isStream)) continue;
      const hint = "; it is no generator, so `async for` needs a method that streams, or an awaited result that does";
      Object.assign(started.misuse, { hint, lacking: undefined });
    }
  }

  /** The value is used as a result, or dropped. Gives what the author took it for. */
  used(value: Value): Value {
    const options = optionsOf(value).filter(({ kind }) => kind !== "none");
    if (!options.some(({ kind }) => kind === "coroutine")) return value;
    const started = options.every(({ kind }) => kind === "coroutine")
      ? options.flatMap((at) => this.#started.get(at) ?? [])
      : [];
    for (const one of started) {
      const sameVariable = this.#byVariable.get(one.misuse.result) ?? [];
      for (const other of sameVariable)
        if (other.misuse.reading === one.misuse.reading && other.fate !== "awaited") other.fate = "misused";
      if (one.fate !== "awaited") one.fate = "misused";
    }
    return unionOf(options.map((option) => (option.kind === "coroutine" ? option.inner : option)));
  }

  misused(misuse: Misuse): void {
    if (!misuse.reading.expectedFailure("python-async", misuse.at)()) this.#misuses.push(misuse);
  }

  /** Called when the whole page has been read, since a later block may await what an earlier one started. */
  report(snippets: readonly Snippet[], syncWrappers: readonly string[]): void {
    const started = [...this.#started.values()];
    const failed = [...this.#misuses, ...started.filter(hasFailed).map(({ misuse }) => misuse)];
    const blamed = new Map<Reading, Set<string | undefined>>();
    const faults = new Map<syntax.Expression | undefined, Fault>();
    const repeats = new Map<string, Fault>();
    for (const misuse of failed.sort((a, b) => a.at.start - b.at.start)) {
      const { reading, message, receiver, result, lacking } = misuse;
      const variables = blamed.get(reading) ?? new Set();
      const once = `${message} ${receiver ?? result}`;
      const key = `${reading.snippet.block.line} ${once}`;
      if (receiver === undefined || !variables.has(receiver))
        faults.set(
          lacking?.node,
          cached(repeats, key, () => claimFor(misuse, once)),
        );
      blamed.set(reading, variables.add(receiver).add(result));
    }
    if (faults.size === 0) return;

    const useOf = ({ reading, lacking }: Misuse, writtenAs: AsyncUse["writtenAs"]) =>
      lacking ? [{ ...lacking, reading, writtenAs }] : [];
    const uses = [
      ...this.unreported,
      ...this.#misuses.flatMap((misuse) => useOf(misuse, "sync")),
      ...started.flatMap((at) => useOf(at.misuse, howWritten(at))),
    ];
    for (const { uses: mended, edits, isSafe } of mendsOf(uses, snippets, this.made, syncWrappers)) {
      const fault = mended.map(({ node }) => faults.get(node)).find(Boolean);
      if (!fault) continue;
      fault.fix = safeIf(isSafe && fault.fix?.isSafe !== false, [...(fault.fix?.edits ?? []), ...edits]);
    }
  }
}

/** The fix of a finding, which is known only once all the page's misuses are. */
interface Fault {
  fix?: Fix | undefined;
}

function claimFor({ reading, at, place, message, hint, fault, cause }: Misuse, once: string): Fault {
  const pending: Fault = {};
  reading.add("python-async", at, {
    kind: "sync or async",
    isLocal: true,
    answer: absent({ place }),
    describe: () => ({ message, hint, fault, cause, once, fix: pending.fix }),
  });
  return pending;
}

const isStream = (value: Value) =>
  value.kind === "async iterable" || (value.kind === "instance" && attributeOf(value, "__aiter__").kind === "found");

const isResult = (variable: string | undefined) => variable !== undefined && !NAMED_AS_COROUTINE.test(variable);

const hasFailed = ({ expectedFailure, fate, misuse }: Started) =>
  (fate === "misused" || (fate === "open" && isResult(misuse.result))) && !expectedFailure();

/** Beside a call that surely lacks its `await`, a fix also takes those that nothing in the block could await. */
function howWritten(started: Started): AsyncUse["writtenAs"] {
  const { expectedFailure, fate, misuse } = started;
  if (hasFailed(started)) return "sync";
  const { text } = misuse.reading.snippet.content;
  const isHeld = misuse.result !== undefined && !isResult(misuse.result);
  if (isHeld || fate === "awaited" || RUNS_COROUTINES.test(text) || expectedFailure()) return "async";
  return isResult(misuse.result) || !/\b(?:async|await|asyncio|anyio|trio)\b/.test(text) ? "sync" : "unclear";
}
