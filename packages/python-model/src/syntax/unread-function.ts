import { Cursor } from "./cursor.ts";
import { statements } from "./statements.ts";
import { tokenize } from "./tokenizer.ts";
import type { Body, Extent, FunctionDef } from "./tree.ts";

/** A `def` whose body is parsed when it is first asked for. Most never are: docs use signatures. */
export class UnreadFunction implements FunctionDef {
  readonly kind = "def";
  declare readonly start: number;
  declare readonly end: number;
  declare readonly name: FunctionDef["name"];
  declare readonly decorators: FunctionDef["decorators"];
  declare readonly typeParameters: FunctionDef["typeParameters"];
  declare readonly isAsync: boolean;
  declare readonly parameters: FunctionDef["parameters"];
  declare readonly returns: FunctionDef["returns"];
  readonly #text: string;
  #body: Body | Extent;

  constructor(header: Omit<FunctionDef, "kind" | "body">, text: string, body: Extent) {
    Object.assign(this, header);
    this.#text = text;
    this.#body = body;
  }

  /** A statement in it that does not parse is a `broken` one. */
  get body(): Body {
    if ("start" in this.#body) {
      const [, ...indented] = tokenize(this.#text, { within: this.#body });
      this.#body = statements(new Cursor(this.#text, indented, { faults: [], elisions: [] }));
    }
    return this.#body;
  }
}
