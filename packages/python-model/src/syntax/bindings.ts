import { type Literal, type LiteralContext, literalOf } from "./literals.ts";
import type { Body, ClassDef, Expression, FromImport, FunctionDef, Statement } from "./tree.ts";
import { lastName, namesBoundBy, nodesIn } from "./walk.ts";

/** When a statement runs: `fallback` is in an `except`, and `typing` is under `if TYPE_CHECKING`. */
export type Condition = "always" | "maybe" | "fallback" | "typing";

/** One statement that gives a name its value. */
export type Binding = { readonly start: number; readonly condition: Condition } & (
  | { readonly kind: "def"; readonly node: FunctionDef }
  | { readonly kind: "class"; readonly node: ClassDef }
  | { readonly kind: "import"; readonly module: string }
  | { readonly kind: "from"; readonly module: string; readonly name: string }
  | { readonly kind: "assign"; readonly value: Expression | undefined; readonly annotation: Expression | undefined }
  /** By a loop, `with`, unpacking or `+=`. */
  | { readonly kind: "other"; readonly statement: Statement }
);

export interface Bindings {
  readonly names: ReadonlyMap<string, readonly Binding[]>;
  readonly stars: readonly FromImport[];
  /** The body's simple statements, out of whatever `if`, `try` and loops they stand in. */
  readonly statements: readonly Statement[];
  /** The names whose value the body changes in place: `table[key] = …`, `names.append(…)`. */
  readonly mutated: ReadonlySet<string>;
}

const MUTATORS = new Set(["add", "append", "extend", "insert", "pop", "remove", "setdefault", "update"]);
const cache = new WeakMap<Body, Bindings>();

/** What a module's, class's or function's body binds. */
export function bindingsOf(body: Body): Bindings {
  const bindings = cache.get(body) ?? gather(body);
  cache.set(body, bindings);
  return bindings;
}

function gather(top: Body): Bindings {
  const names = new Map<string, Binding[]>();
  const stars: FromImport[] = [];
  const statements: Statement[] = [];
  const mutated = new Set<string>();

  function read(body: Body, condition: Condition): void {
    const maybe = condition === "always" ? "maybe" : condition;
    for (const node of body) {
      const at = { start: node.start, condition };
      const bind = (name: string, binding: Binding) => names.get(name)?.push(binding) ?? names.set(name, [binding]);
      const bindOther = (bound: readonly string[]) => {
        for (const name of bound) bind(name, { ...at, kind: "other", statement: node });
      };
      switch (node.kind) {
        case "if":
          for (const { test, body: branch } of node.branches) {
            bindOther(nodesIn(test, "walrus").map(({ target }) => target.id));
            read(branch, lastName(test) === "TYPE_CHECKING" ? "typing" : maybe);
          }
          read(node.otherwise, maybe);
          continue;
        case "try":
          read([...node.body, ...node.otherwise], maybe);
          for (const handler of node.handlers) read(handler.body, "fallback");
          read(node.always, condition);
          continue;
        case "for":
        case "while":
          if (node.kind === "for") bindOther(namesBoundBy(node.target));
          read([...node.body, ...node.otherwise], maybe);
          continue;
        case "with":
          bindOther(node.items.flatMap(({ target }) => (target ? namesBoundBy(target) : [])));
          read(node.body, maybe);
          continue;
        case "match":
          for (const branch of node.cases) read(branch.body, maybe);
          continue;
        case "def":
          bind(node.name.text, { ...at, kind: "def", node });
          continue;
        case "class":
          bind(node.name.text, { ...at, kind: "class", node });
          continue;
        case "import":
          for (const { name, alias } of node.names) {
            const module = alias ? name.text : (name.text.split(".")[0] ?? "");
            bind(alias?.text ?? module, { ...at, kind: "import", module });
          }
          break;
        case "from":
          for (const { name, alias } of node.names) {
            const binding = {
              start: name.start,
              condition,
              kind: "from",
              module: node.module.text,
              name: name.text,
            } as const;
            if (name.text === "*") stars.push(node);
            else bind((alias ?? name).text, binding);
          }
          break;
        case "assign":
          for (const target of node.targets) {
            if (target.kind === "name")
              bind(target.id, { ...at, kind: "assign", value: node.value, annotation: node.annotation });
            else if (target.kind === "subscript") mutated.add(rootOf(target));
            else if (isParallel(target, node.value))
              for (const [index, name] of namesBoundBy(target).entries())
                bind(name, { ...at, kind: "assign", value: node.value.items[index], annotation: undefined });
            else bindOther(namesBoundBy(target));
          }
          break;
        case "update":
          bindOther(namesBoundBy(node.target));
          break;
        case "del":
          for (const target of node.values) if (target.kind === "subscript") mutated.add(rootOf(target));
          if (condition === "always") for (const name of node.values.flatMap(namesBoundBy)) names.delete(name);
          break;
        case "expression":
          if (node.value.kind === "call" && MUTATORS.has(lastName(node.value) ?? "")) mutated.add(rootOf(node.value));
      }
      statements.push(node);
    }
  }

  read(top, "always");
  return { names, stars, statements, mutated };
}

/** `A, B = TypeVar("A"), TypeVar("B")`: plain names, and a call for each. */
const isParallel = (
  target: Expression,
  value: Expression | undefined,
): value is Extract<Expression, { kind: "tuple" }> =>
  target.kind === "tuple" &&
  value?.kind === "tuple" &&
  target.items.length === value.items.length &&
  target.items.every(({ kind }, index) => kind === "name" && value.items[index]?.kind === "call");

function rootOf(expression: Expression): string {
  if (expression.kind === "call") return rootOf(expression.callee);
  if (expression.kind === "attribute" || expression.kind === "subscript") return rootOf(expression.value);
  return expression.kind === "name" ? expression.id : "";
}

/** The expression that a body assigns to a name, if it does so once and never changes the value. */
function soleValueOf(body: Body, name: string): Expression | undefined {
  const { names, mutated } = bindingsOf(body);
  const [only, ...others] = names.get(name) ?? [];
  return only?.kind === "assign" && others.length === 0 && !mutated.has(name) ? only.value : undefined;
}

const DEEPEST_CONSTANT = 50;

/** Like `literalOf`, reading names as the constants of a body. `other` is asked first. */
export function constantIn<Other = never>(
  body: Body,
  expression: Expression | undefined,
  outer: LiteralContext<Other> = {},
): Literal<Other> {
  const values = new Map<string, Literal<Other>>();
  let depth = 0;
  const context: LiteralContext<Other> = {
    ...outer,
    other(node) {
      const given = outer.other?.(node);
      if (given !== undefined || node.kind !== "name") return given;
      if (!values.has(node.id) && depth++ < DEEPEST_CONSTANT) {
        values.set(node.id, undefined).set(node.id, literalOf(soleValueOf(body, node.id), context));
        depth--;
      }
      return values.get(node.id);
    },
  };
  return literalOf(expression, context);
}
