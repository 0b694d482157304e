import { bindingsOf, FileScope, type PyModule, type PythonModel, UNTYPED, type Value } from "@internal/python-model";
import type { Heading, Page } from "@internal/rule-kit";
import type { Snippet } from "../../languages/python/snippet.ts";
import { type SnippetScope, starred } from "./names.ts";
import type { Reading } from "./reading.ts";

/** Whether a snippet surely runs in one interpreter with the ones before it: a notebook's cell, or a docstring's example. */
export const isInSession = ({ block }: Snippet): boolean =>
  block.attributes.has("cell") || block.attributes.has("docstring");

/** `owner` is the section that holds a docstring's examples. */
const freshState = (owner: Heading | undefined) => ({
  owner,
  names: new Map<string, Value>(),
  stars: [] as (PyModule | undefined)[],
});

/** The one interpreter that a notebook's cells share, or the examples of one docstring. A name is what it was last made. */
export class Session {
  readonly #page: Page;
  readonly #model: PythonModel;
  #state = freshState(undefined);

  constructor(page: Page, model: PythonModel) {
    this.#page = page;
    this.#model = model;
  }

  /** Starts a snippet where the last one left off, and gives the names that it finds there. */
  resume({ snippet }: Reading): (name: string) => Value | undefined {
    const owner = this.#page.format === "docstrings" ? snippet.block.section : undefined;
    if (this.#state.owner !== owner) this.#state = freshState(owner);
    const { names, stars } = this.#state;
    return (name) => names.get(name) ?? starred(stars, name) ?? (owner && this.#ofModule(name));
  }

  keep({ isAllWrong }: Reading, scope: SnippetScope): void {
    // Code that fails may have stopped before it bound a name, or after.
    for (const [name, value] of scope.names) this.#state.names.set(name, isAllWrong ? UNTYPED : value);
    this.#state.stars.push(...scope.stars);
  }

  /** doctest runs an example with the globals of its module. */
  #ofModule(name: string): Value | undefined {
    const file = this.#model.moduleInFile(this.#page.path).implementation;
    if (!(file instanceof FileScope)) return undefined;
    const value = file.lookup(name);
    return value.kind !== "unknown" || bindingsOf(file.body).names.has(name) ? value : undefined;
  }
}
