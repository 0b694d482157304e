import {
  type Answer,
  bindingsOf,
  builtin,
  isSame,
  type Place,
  type PyModule,
  type PythonModel,
  type Scope,
  standardModule,
  type syntax,
  UNTYPED,
  unionOf,
  unknown,
  type Value,
} from "@internal/python-model";
import { append, foundValue, type Heading, isConverted, joinPath, type Page } from "@internal/rule-kit";
import { isPython, type Snippet } from "../../languages/python/snippet.ts";
import { packagesAround } from "./implied.ts";

/** The names of a snippet, or of a function in one, as the reading reaches each statement. */
export class SnippetScope implements Scope {
  readonly model: PythonModel;
  readonly file = undefined;
  names = new Map<string, Value>();
  /** The modules that it star-imports from; undefined stands for one that cannot be read. */
  readonly stars: (PyModule | undefined)[] = [];
  readonly inners: SnippetScope[] = [];
  /** The scope of its `async def main`. */
  entryPoint: SnippetScope | undefined;
  readonly #page: Page;
  readonly snippet: Snippet;
  readonly #outer: (name: string) => Value | undefined;

  /** The project's packages, if this is the only Python on its page, which then has no import to take for granted. */
  get packagesMeant(): string[] {
    const isAlone =
      ["markdown", "quarto", "rst"].includes(this.#page.format) && this.#page.blocks.filter(isPython).length === 1;
    return isAlone ? packagesAround(this.model, this.#page.folder) : [];
  }

  constructor(model: PythonModel, page: Page, snippet: Snippet, outer: (name: string) => Value | undefined) {
    this.model = model;
    this.#page = page;
    this.snippet = snippet;
    this.#outer = outer;
  }

  get body(): syntax.Body {
    return this.snippet.body;
  }

  inner(): SnippetScope {
    const inner = new SnippetScope(this.model, this.#page, this.snippet, (name) => this.lookup(name));
    this.inners.push(inner);
    return inner;
  }

  lookup(name: string): Value {
    return this.names.get(name) ?? starred(this.stars, name) ?? this.#outer(name) ?? builtin(name);
  }

  /** Whether an `import name` of this very snippet gives the name its only meaning there. */
  importsHere(name: string): boolean {
    const bindings = bindingsOf(this.body).names.get(name);
    return bindings?.every(({ kind }) => kind === "import") === true;
  }

  importModule(dotted: string): Answer<PyModule> {
    if (dotted.startsWith(".")) return unknown("a page has no package to import from");
    if (this.snippet.block.attributes.has("included") && this.#isShadowed(packageOf(dotted)))
      return unknown("it may be the module beside the file");
    return this.model.importModule(dotted, this.#page.folder);
  }

  /** A file that is run as a script finds its sibling before any other module of that name. */
  #isShadowed(name: string): boolean {
    const { folder } = this.#page;
    const sibling = [`${name}.py`, `${name}/__init__.py`]
      .map((file) => joinPath(folder, file))
      .find((file) => this.model.tree.isFile(file));
    return sibling !== undefined && foundValue(this.model.importModule(name, folder))?.place.path !== sibling;
  }

  placeOf(offset: number): Place {
    const { path, format } = this.#page;
    if (isConverted(format)) return { path };
    return { path, line: this.snippet.content.span(offset, offset).line };
  }

  /** Runs alternatives from the same start, and leaves each name as any of them may have. */
  branch(alternatives: readonly (() => void)[]): void {
    const before = this.names;
    const outcomes = alternatives.map((run) => {
      this.names = new Map(before);
      run();
      return this.names;
    });
    this.names = before;
    for (const name of new Set(outcomes.flatMap((names) => [...names.keys()]))) {
      before.set(name, unionOf(outcomes.flatMap((names) => names.get(name) ?? [])));
    }
  }
}

export function starred(stars: readonly (PyModule | undefined)[], name: string): Value | undefined {
  for (const module of stars) {
    const listed = module?.publicNames();
    const member = listed && !("kind" in listed) && listed.includes(name) ? module?.member(name) : undefined;
    if (member) return member.kind === "found" ? member.value.value : UNTYPED;
  }
  return undefined;
}

interface Earlier {
  readonly value: Value;
  readonly section: Heading | undefined;
  readonly index: number;
  staysInSection(): boolean;
}

/** What the page says of a block. Finding out takes a reading of its prose, so it waits until a later block needs it. */
interface Standing {
  /** Whether later blocks may lean on it at all. */
  counts(): boolean;
  staysInSection(): boolean;
}

const isVariable = ({ kind }: Value) => !["class", "function", "module", "external", "alias", "typevar"].includes(kind);

const isOwnFunction = (value: Value) => value.kind === "function" && !value.fn.scope.file;
const isOwnClass = (value: Value) => value.kind === "class" && !value.cls.scope.file;

/** An object of a class that the page made up from nothing. Another section may mean anything by its variable. */
const isOfExampleClass = (value: Value) =>
  value.kind === "instance" && !value.cls.scope.file && value.cls.def.bases.length === 0;

const packageOf = (dotted: string) => dotted.split(".")[0] ?? "";

/** A fragment in another section may show the async client, whichever the last full example used. */
const withAndWithoutWrapper = (value: Value) =>
  value.kind === "instance" && value.wrapper ? [value, { ...value, wrapper: undefined }] : value;

/** What a page's blocks have bound so far, for later blocks to lean on. */
export class PageNames {
  readonly #bound = new Map<string, Earlier[]>();
  /** What the same names were inside functions, which a fragment may just as well be taken from. */
  readonly #locals = new Map<string, Value[]>();
  readonly #stars: (PyModule | undefined)[] = [];
  /** For each name, the steps that enter what blocks have bound it to. They are taken when it is looked up. */
  readonly #pending = new Map<string, (() => void)[]>();
  #count = 0;

  /**
   * How a snippet sees earlier blocks. Imports and classes last for the page. A variable does so for a block without
   * imports, where it may be any of the things that earlier blocks made it. For a block with imports they must all
   * agree, on a class of the one package that it imports from, the standard library aside.
   */
  viewFrom({ block, body }: Snippet): (name: string) => Value | undefined {
    const imported = body.flatMap((at) =>
      at.kind === "from" ? at.module : at.kind === "import" ? at.names.map(({ name }) => name) : [],
    );
    const isOfImportedPackage = (value: Value) => {
      const path = value.kind === "instance" && value.cls.scope.file ? value.cls.place.path : "";
      const homes = path.replace(/\.pyi?$/, "").split("/");
      const packages = imported.map(({ text }) => packageOf(text));
      const isHome = (name: string) => name !== "" && homes.includes(name);
      return packages.some(isHome) && packages.every((name) => isHome(name) || standardModule(name));
    };
    const before = this.#count;
    return (name) => {
      const all = this.#boundTo(name).filter(({ index }) => index < before);
      const last = all.at(-1);
      if (!last) return starred(this.#stars, name);
      // Another section may mean another function by the same name, or any of the classes that have had it.
      const isLoose = isOwnFunction(last.value) || (isOwnClass(last.value) && all.length > 1);
      if (last.section !== block.section && isLoose) return UNTYPED;
      if (last.section === block.section || !isVariable(last.value)) return last.value;
      if (last.staysInSection() || isOfExampleClass(last.value)) return UNTYPED;
      const candidates = [...all.map(({ value }) => value).reverse(), ...(this.#locals.get(name) ?? [])];
      const value = unionOf(candidates.flatMap(withAndWithoutWrapper));
      return imported.length === 0 || isOfImportedPackage(value) ? value : UNTYPED;
    };
  }

  keep({ block: { section }, body }: Snippet, scope: SnippetScope, { counts, staysInSection }: Standing): void {
    const index = this.#count++;
    const later = (name: string, step: () => void) => append(this.#pending, name, () => counts() && step());
    // An async script has to keep its variables in `main`, and fragments go on from there as from its top level.
    const inMain = [...(scope.entryPoint?.names ?? [])].filter(([, { kind }]) => kind === "instance");
    for (const [name, given] of new Map([...inMain, ...scope.names])) {
      later(name, () => {
        const last = this.#bound.get(name)?.at(-1);
        // After `import kiln` and `kiln = kiln.load()`, a later block may mean either.
        const wasModule =
          last?.value.kind === "module" ||
          bindingsOf(body)
            .names.get(name)
            ?.some(({ kind }) => kind === "import");
        const value = wasModule && isVariable(given) && given.kind !== "unknown" ? UNTYPED : given;
        if (!last || last.section !== section || !isSame(last.value, value))
          append(this.#bound, name, { value, section, index, staysInSection });
      });
    }
    for (const inner of scope.inners) {
      for (const [name, value] of inner.names) {
        if (value.kind === "unknown") continue;
        later(name, () => this.#locals.set(name, [unionOf([...(this.#locals.get(name) ?? []), value])]));
      }
    }
    if (scope.stars.length > 0 && counts()) this.#stars.push(...scope.stars);
  }

  /** The module or class that prose means by a name, wherever the page imports it. */
  imported(name: string): Value | undefined {
    const all = this.#boundTo(name);
    return all.length > 0 ? unionOf(all.map(({ value }) => value)) : undefined;
  }

  #boundTo(name: string): readonly Earlier[] {
    for (const step of this.#pending.get(name) ?? []) step();
    this.#pending.delete(name);
    return this.#bound.get(name) ?? [];
  }
}
