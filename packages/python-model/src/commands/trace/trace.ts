import type { Place } from "../../answer.ts";
import type { Body, FunctionDef } from "../../syntax/tree.ts";
import { nodesIn, stringOf } from "../../syntax/walk.ts";
import type { PyModule } from "../../types/module.ts";
import { type Draft, formatPlace } from "../draft.ts";
import type { Frame } from "./frame.ts";
import { type CallArguments, force, type Lazy, type Traced, UNKNOWN } from "./values.ts";

const MOST_STEPS = 200_000;
const DEEPEST_NESTING = 400;

/** Thrown once the program is sure to have parsed its arguments: what it does next is of no interest. */
export const PARSED = Symbol("parsed");
export const PAST_LIMIT = Symbol("past limit");

/** What the tracer asks about the libraries that a program sets up, such as click. It knows none of them itself. */
export interface Libraries {
  /** The names of calls that suggest set-up. They decide only what is worth reading another file for. */
  readonly setUpNames: RegExp;
  /** Calls a library's function or class, or a subclass of one. Undefined for anything else. */
  call(callee: Traced, call: CallArguments, trace: Trace): Lazy | undefined;
  /** Calls a command, which parses the arguments. */
  run(draft: Draft, call: CallArguments, trace: Trace): Lazy;
  /** The library's own attribute of a command. */
  member(owner: Extract<Traced, { draft: Draft }>, name: string, trace: Trace, place: Place): Lazy;
  /** Whether a subclass's override of this method is taken to do what the library's method does. */
  ignoresOverride(draft: Draft, name: string): boolean;
}

/**
 * Follows a program from its entry point to where it parses its arguments, on the syntax tree alone.
 * Both sides of a condition that cannot be decided are taken, so a parser gets all that it could have.
 */
export class Trace {
  readonly libraries: Libraries;
  /** The parsers that may get the command line. */
  readonly parsers = new Set<Draft>();
  readonly intercepted = new Set<string>();
  readonly invoked: { readonly frame: Frame; readonly def: FunctionDef }[] = [];
  /** The functions that have been entered and not yet left. */
  readonly running = new Set<FunctionDef>();
  readonly modules = new Map<PyModule, Frame | undefined>();
  /** Why the parser may not see the arguments as they were typed. */
  rewritten: string | undefined;
  /** Where the program looks at its first words itself, and so may run commands that the parser lacks. */
  dispatchesAt: Place | undefined;
  /** The entry point has been left: from here on, only declarations count. */
  finished = false;
  #doubts = 0;
  #steps = 0;
  #depth = 0;

  constructor(libraries: Libraries) {
    this.libraries = libraries;
  }

  step<T>(action: () => T): T {
    if (++this.#steps > MOST_STEPS || this.#depth >= DEEPEST_NESTING) throw PAST_LIMIT;
    this.#depth++;
    try {
      return action();
    } finally {
      this.#depth--;
    }
  }

  /** Runs code that the program may skip. */
  perhaps<T>(action: () => T): T {
    this.#doubts++;
    try {
      return action();
    } finally {
      this.#doubts--;
    }
  }

  /** The program hands `words`, or else its command line, to a parser. */
  parse(draft: Draft, words: Lazy | undefined, place: Place): Lazy {
    if (this.finished) return UNKNOWN;
    if (words && force(words).kind !== "argv") this.rewrite(place);
    this.parsers.add(draft);
    if (this.#doubts === 0) throw PARSED;
    return UNKNOWN;
  }

  rewrite(place: Place): void {
    if (!this.finished) this.rewritten ??= `the arguments may be changed at ${formatPlace(place)}`;
  }

  /** The body looks at the command line itself, so any of its strings may be an argument. */
  intercept(body: Body): void {
    for (const node of nodesIn(body, "constant")) this.intercepted.add(stringOf(node) ?? "");
  }
}
