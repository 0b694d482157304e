import { lastName, namesBoundBy, nodesIn, type syntax, type Value, walk } from "@internal/python-model";
import { limits } from "@internal/rule-kit";
import type { Succession } from "../../../evidence/changes/compare.ts";
import { type Declaration, isPythonName, isTopLevel } from "../../../evidence/changes/declaration.ts";
import { type Snippet, snippetsOf } from "../../../languages/python/snippet.ts";
import { guessed, keyOfPlace, type Meant, orUndefined, type PageInChange } from "./mention.ts";
import { heldBy, meantAsKeyword, meantAsMember, meantByImport, meantInMethod } from "./owners.ts";
import { type ValuesOf, valuesOn } from "./values.ts";

/** A word's part in the code. Where `meant` is undefined, it may be any of `among`. */
export interface Use {
  readonly meant: Meant;
  readonly among: readonly Succession[];
}

/** Works out what each old name in a page's Python stands for. */
export class PythonUses {
  readonly snippets: readonly Snippet[];
  /** By place. */
  readonly uses = new Map<string, Use>();
  /** What the page's imports and definitions make of a bare name. */
  readonly bound = new Map<string, readonly Succession[]>();
  readonly #context: PageInChange;
  readonly #valuesOf: ValuesOf;
  /** For each variable, a test of whether it holds something from another library. */
  readonly #foreign = new Map<string, () => boolean>();

  constructor(context: PageInChange) {
    this.#context = context;
    this.#valuesOf = valuesOn(context);
    const blocks = context.page.blocks.filter(({ content }) => content.text.length <= limits.blockCharacters);
    this.snippets = blocks.flatMap(snippetsOf);
    for (const snippet of this.snippets) walk(snippet.body, (node) => this.#read(snippet, node));
  }

  #renamesOf(name: string): Succession[] {
    return this.#context.learned.renamesOf(name).filter(({ was }) => was.name === name && isPythonName(was));
  }

  /** The first verdict on a place stands, since a definition is read before what is inside it. */
  #note(
    snippet: Snippet,
    word: syntax.Word,
    judge: (all: Succession[]) => Meant,
    fits?: (was: Declaration) => boolean,
  ) {
    if (this.#context.learned.renamesOf(word.text).length === 0) return undefined;
    const key = keyOfPlace(snippet.content.span(word.start, word.end));
    const among = this.#renamesOf(word.text).filter(({ was }) => fits?.(was) ?? true);
    const judged = among.length > 0 ? judge(among) : [];
    const meant = fits !== isTopLevel && this.#valuesOf.restsOnGuess() ? guessed(judged) : judged;
    if (!this.uses.has(key)) this.uses.set(key, { meant, among });
    return meant;
  }

  #read(snippet: Snippet, node: syntax.Node): void {
    switch (node.kind) {
      case "from":
        for (const { name, alias } of node.names) {
          const judge = (all: Succession[]) => meantByImport(node.module.text, all, this.#context);
          this.#bind(alias ? undefined : name.text, this.#note(snippet, name, judge, isTopLevel));
          if (alias) this.#bindOwn(snippet, alias);
        }
        break;
      case "import":
        for (const { name, alias } of node.names) this.#bindOwn(snippet, alias ?? name);
        break;
      case "name":
        this.#note(snippet, { ...node, text: node.id }, () => this.bound.get(node.id), isTopLevel);
        break;
      case "attribute": {
        const judge = (all: Succession[]) =>
          meantAsMember(this.#valuesOf(snippet, node.value), all) ??
          (this.#foreignTest(snippet, node.value)() ? [] : heldBy(lastName(node.value) ?? "", all));
        this.#note(snippet, node.name, judge, ({ kind }) => kind !== "parameter");
        break;
      }
      case "call":
        for (const { name } of node.keywords) {
          const isPassed = ({ kind }: Declaration) => kind === "parameter" || kind === "field";
          if (name) this.#note(snippet, name, (all) => this.#keyword(snippet, node.callee, all), isPassed);
        }
        break;
      case "assign":
        for (const target of node.targets) this.#assign(snippet, target, node.value);
        break;
      case "with":
        for (const { target, context } of node.items) if (target) this.#assign(snippet, target, context);
        break;
      case "for":
        this.#assign(snippet, node.target, node.over);
        break;
      case "class":
        this.#readClass(snippet, node);
        break;
      case "def":
        this.#define(
          snippet,
          node,
          node.parameters.map(({ name }) => name.text),
        );
        this.#readParameters(snippet, node, (all) => guessed(all.filter((it) => isOfFunction(it, node.name.text))));
    }
  }

  #bind(name: string | undefined, meant: Meant): void {
    if (name && meant) this.bound.set(name, meant);
  }

  #bindOwn(snippet: Snippet, word: syntax.Word): void {
    this.#bind(
      word.text,
      this.#note(snippet, word, () => []),
    );
  }

  #assign(snippet: Snippet, target: syntax.Expression, value: syntax.Expression | undefined): void {
    const isNoted = this.uses.has(keyOfPlace(snippet.content.span(target.start, target.end)));
    const isForeign = value ? this.#foreignTest(snippet, value) : () => false;
    for (const name of isNoted ? [] : namesBoundBy(target)) {
      this.#foreign.set(name, isForeign);
      // A page may restate a constant, but any other name that it assigns is its own.
      if (!this.#renamesOf(name).some(({ was }) => was.kind === "constant" && /^[A-Z]/.test(name)))
        this.bound.set(name, []);
    }
  }

  /** Put off until it is needed, because the first value that is asked for has the whole page read. */
  #foreignTest(snippet: Snippet, node: syntax.Expression): () => boolean {
    if (node.kind === "call") return this.#foreignTest(snippet, node.callee);
    if (node.kind === "attribute" || node.kind === "subscript" || node.kind === "await")
      return this.#foreignTest(snippet, node.value);
    if (node.kind !== "name") return () => false;
    const assigned = this.#foreign.get(node.id);
    return () => {
      const values = this.#valuesOf(snippet, node);
      return values.length > 0 ? values.every(({ kind }) => kind === "external") : (assigned?.() ?? false);
    };
  }

  #keyword(snippet: Snippet, callee: syntax.Expression, renames: Succession[]): Meant {
    const values = this.#valuesOf(snippet, callee);
    const meant = meantAsKeyword(values, renames);
    if (meant || values.length > 0) return meant;
    const name = lastName(callee) ?? "";
    if (this.#foreignTest(snippet, callee)()) return [];
    // Any function may have a keyword of that name, so an unknown one must at least be called like the owner.
    const named = heldBy(name, renames);
    const { declared } = this.#context.learned.namesakesOf(renames[0]?.was.name ?? "");
    if (named && !declared.some(({ owner }) => owner?.name === name)) return guessed(named);
    return /^(?:dict|partial|replace|__init__)$/.test(name) || named ? undefined : [];
  }

  /** A definition restates ours if it has some of the same parts. Otherwise the name is the page's own. */
  #define(snippet: Snippet, def: syntax.ClassDef | syntax.FunctionDef, parts: readonly string[]): void {
    const isNoted = this.uses.has(keyOfPlace(snippet.content.span(def.name.start, def.name.end)));
    const restates = ({ was, now }: Succession) => {
      const known = [...was.parts, ...now.parts].map(({ name }) => name);
      const own = parts.filter((name) => !name.startsWith("__"));
      return (
        was.kind === (def.kind === "def" ? "function" : "class") &&
        2 * own.filter((name) => known.includes(name)).length >= own.length
      );
    };
    if (!isNoted)
      this.#bind(
        def.name.text,
        this.#note(snippet, def.name, (all) => guessed(all.filter(restates)), isTopLevel),
      );
  }

  #readClass(snippet: Snippet, def: syntax.ClassDef): void {
    const members = def.body.flatMap((statement): syntax.Word[] => {
      const [target] = statement.kind === "assign" ? statement.targets : [];
      return statement.kind === "def"
        ? [statement.name]
        : target?.kind === "name"
          ? [{ ...target, text: target.id }]
          : [];
    });
    this.#define(
      snippet,
      def,
      members.map(({ text }) => text),
    );
    const isOwn = this.bound.get(def.name.text)?.length === 0;
    const bases = (): Value[] =>
      def.bases.flatMap((base) => this.#valuesOf(snippet, base.kind === "subscript" ? base.value : base));
    const names = [...(isOwn ? [] : [def.name.text]), ...def.bases.flatMap((base) => lastName(base) ?? [])];
    const inClass = (all: readonly Succession[], ownerOf: (side: Declaration) => Declaration | undefined) =>
      orUndefined(all.filter(({ was, now }) => [was, now].some((side) => names.includes(ownerOf(side)?.name ?? ""))));

    for (const member of members) {
      const judge = (all: Succession[]) => {
        const inherited = meantAsMember(bases(), all);
        const isOwnMember =
          inherited?.length === 0 &&
          inClass(all, ({ owner }) => owner)?.every(({ was }) => was.owner?.name !== def.name.text);
        return isOwnMember ? [] : (orUndefined(inherited ?? []) ?? inClass(all, ({ owner }) => owner) ?? []);
      };
      this.#note(snippet, member, judge, (was) => !isTopLevel(was) && was.kind !== "parameter");
    }
    for (const method of def.body.filter((statement) => statement.kind === "def")) {
      const { text } = method.name;
      this.#readParameters(snippet, method, (all) => {
        const same = all.filter(({ was, now }) => [was, now].some(({ owner }) => owner?.name === text));
        // A subclass chooses its own constructor.
        if (text === "__init__")
          return same.filter(({ was, now }) => [was, now].some(({ owner }) => owner?.owner?.name === def.name.text));
        const inherited = bases().flatMap(
          (base) => (base.kind === "class" && meantInMethod(base.cls, text, all)) || [],
        );
        return orUndefined(inherited) ?? inClass(same, ({ owner }) => owner?.owner) ?? [];
      });
    }
  }

  /** A parameter and its uses in the body change together. */
  #readParameters(snippet: Snippet, def: syntax.FunctionDef, judge: (all: Succession[]) => Meant): void {
    for (const { name } of def.parameters) {
      const meant = this.#note(snippet, name, judge, ({ kind }) => kind === "parameter");
      const uses = meant ? nodesIn(def.body, "name").filter(({ id }) => id === name.text) : [];
      for (const use of uses) this.#note(snippet, { ...use, text: use.id }, () => meant);
    }
  }
}

/** A method is often shown without its class. */
const isOfFunction = ({ was, now }: Succession, name: string) =>
  !name.startsWith("__") && [was, now].some(({ owner }) => owner?.name === name);
