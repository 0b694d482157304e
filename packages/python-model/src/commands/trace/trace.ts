import type { Place } from "../../answer.ts";
import { FileScope } from "../../modules/file-scope.ts";
import type { PyModule } from "../../modules/module.ts";
import type { Body, FunctionDef } from "../../syntax/tree.ts";
import { nodesIn, stringOf } from "../../syntax/walk.ts";
import { at, type Draft } from "../draft.ts";
import { Frame } from "./frame.ts";
import { run } from "./statements.ts";
import { constant, force, type Held, UNKNOWN } from "./values.ts";

const MOST_STEPS = 200_000;
const DEEPEST_NESTING = 400;

/** Thrown once the program is sure to have parsed its arguments: what it does next is of no interest. */
export const PARSED = Symbol("parsed");
export const PAST_LIMIT = Symbol("past limit");

/**
 * Follows a program from its entry point to where it parses its arguments, on the syntax tree alone.
 * Both sides of a condition that cannot be decided are taken, so a parser gets all that it could have.
 */
export class Trace {
  /** The parsers that may get the command line. */
  readonly parsers = new Set<Draft>();
  readonly intercepted = new Set<string>();
  readonly invoked: { readonly frame: Frame; readonly def: FunctionDef }[] = [];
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

  /** Runs a module's top level, once. */
  load(module: PyModule, name = module.name): Frame | undefined {
    if (this.modules.has(module)) return this.modules.get(module);
    const file = module.implementation;
    const frame = file instanceof FileScope ? new Frame(this, file, file.body) : undefined;
    this.modules.set(module, frame);
    frame?.bind("__name__", constant(name));
    if (frame) run(frame.body, frame);
    return frame;
  }

  /** What `from module import name` gives. */
  member(module: PyModule, name: string): Held {
    const frame = this.load(module);
    const own = frame?.names.get(name);
    if (own && force(own).kind !== "unknown") return own;
    const submodule = module.submodule(name);
    if (submodule.kind === "found") return { kind: "module", module: submodule.value };
    return (!own && frame && this.starred(frame, name)) || UNKNOWN;
  }

  starred(frame: Frame, name: string): Held | undefined {
    return frame.stars
      .map(force)
      .map((star) => (star.kind === "module" ? this.step(() => this.#exported(star.module, name)) : undefined))
      .findLast(Boolean);
  }

  #exported(module: PyModule, name: string): Held | undefined {
    const frame = this.load(module);
    return frame && (frame.names.get(name) ?? this.starred(frame, name));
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
  parse(draft: Draft, words: Held | undefined, place: Place): Held {
    if (this.finished) return UNKNOWN;
    if (words && force(words).kind !== "argv") this.rewrite(place);
    this.parsers.add(draft);
    if (this.#doubts === 0) throw PARSED;
    return UNKNOWN;
  }

  rewrite(place: Place): void {
    if (!this.finished) this.rewritten ??= `the arguments may be changed at ${at(place)}`;
  }

  /** The body looks at the command line itself, so any of its strings may be an argument. */
  intercept(body: Body): void {
    for (const node of nodesIn(body, "constant")) this.intercepted.add(stringOf(node) ?? "");
  }
}
