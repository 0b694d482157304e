import { type Answer, found, unknown } from "../answer.ts";
import { bindingsOf, constantIn } from "../syntax/bindings.ts";
import { stringsOf } from "../syntax/literals.ts";
import type { Body, Call, Expression, Node } from "../syntax/tree.ts";
import { dottedName, lastName, nodesIn, stringOf } from "../syntax/walk.ts";
import type { ModuleFile } from "../types/module.ts";
import type { Member } from "../types/values.ts";
import { runGetattr } from "./getattr.ts";

/** `lazy_loader.attach`, transformers' `_LazyModule`, and copies of them: they export what their tables name. */
const TABLE_LOADER = /^_*(?:attach|attach_stub|lazy_?module|lazy_?import\w*)$/i;

/** What a module's lazy loading gives for a name, or undefined if it has none. */
export function lazyMember(scope: ModuleFile, name: string): Answer<Member> | undefined {
  const getattr = bindingsOf(scope.body).names.get("__getattr__")?.at(-1);
  if (getattr?.kind === "def") return runGetattr(scope, getattr.node, name);
  const loader = loaderOf(scope);
  if (!loader && !getattr) return undefined;
  const named =
    loader?.kind === "call" && TABLE_LOADER.test(lastName(loader) ?? "") ? namedBy(scope, loader) : undefined;
  if (!named || loader?.kind !== "call") return unknown(`${scope.placeOf(0).path} makes its names at run time`);
  if (!named.includes(name))
    return { kind: "absent", name, owner: scope.module.name, place: scope.module.place, among: [] };

  const tables = argumentsOf(loader).map((argument) => constantIn(scope.body, argument));
  const home = tables
    .flatMap((table) => (table instanceof Map ? [...table] : []))
    .find(([, names]) => stringsOf(names)?.includes(name));
  const module = home && scope.importModule(`.${home[0]}`);
  const member = module?.kind === "found" ? module.value.member(name) : undefined;
  if (member?.kind === "found") return member;
  const submodule = scope.module.submodule(name);
  const value =
    submodule.kind === "found"
      ? ({ kind: "module", module: submodule.value } as const)
      : unknown("it is loaded lazily");
  return found({ value, place: scope.placeOf(loader.start) });
}

/** The names that a module's lazy tables mention, to suggest from. */
export function lazyNames(scope: ModuleFile): string[] {
  const getattr = bindingsOf(scope.body).names.get("__getattr__")?.at(-1);
  const user = getattr?.kind === "def" ? getattr.node : loaderOf(scope);
  const tables = user ? nodesIn(user, "name").map((name) => constantIn(scope.body, name)) : [];
  const names = tables.flatMap((table) =>
    table instanceof Map && getattr?.kind !== "def" ? [...table.values()] : [table],
  );
  return names.flatMap((table) => stringsOf(table) ?? []);
}

const argumentsOf = ({ args, keywords }: Call) => [...args, ...keywords.map(({ value }) => value)];

const loaders = new WeakMap<Body, Expression | undefined>();

function loaderOf({ body }: ModuleFile): Expression | undefined {
  if (!loaders.has(body)) loaders.set(body, loaderIn(body));
  return loaders.get(body);
}

/** What the module assigns to its `__getattr__`, or puts in its own place in `sys.modules`. */
function loaderIn(body: Body): Expression | undefined {
  const isLoaded = (target: Expression): boolean => {
    if (target.kind === "tuple") return target.items.some(isLoaded);
    if (target.kind !== "subscript") return dottedName(target) === "__getattr__";
    return lastName(target.value) === "modules" && dottedName(target.index) === "__name__";
  };
  const assignment = bindingsOf(body).statements.findLast(
    (node) => node.kind === "assign" && node.targets.some(isLoaded),
  );
  return assignment?.kind === "assign" ? assignment.value : undefined;
}

/** Every string in the loader's arguments and in the statements that fill its tables; undefined if one is computed. */
function namedBy(scope: ModuleFile, loader: Call): string[] | undefined {
  const { names, statements } = bindingsOf(scope.body);
  const variables = argumentsOf(loader).flatMap((node) => (node.kind === "name" && names.has(node.id) ? node.id : []));
  const fills = (node: Node) => nodesIn(node, "name").some(({ id }) => variables.includes(id));
  const filling = statements.filter((node) => !nodesIn(node, "call").includes(loader) && fills(node));
  const parts = [...argumentsOf(loader), ...filling];
  const isPlain = (call: Call) => /^(?:globals|append|extend|update|list|set|sorted|keys)$/.test(lastName(call) ?? "");
  if (!nodesIn(parts, "call").every(isPlain) || nodesIn(parts, "comprehension").length > 0) return undefined;
  return nodesIn(parts, "constant").flatMap((node) => stringOf(node) ?? []);
}
