import { type Absent, type Home, homesOf, movedWithin, type PyModule, type syntax } from "@internal/python-model";
import { nearest } from "@internal/rule-kit";
import type { Move } from "./import-fix.ts";
import type { SnippetScope } from "./names.ts";

/** Words by which a package keeps a second API beside its main one, often with the same class names. */
const OTHER_API =
  /^(?:alpha|beta|preview|experimental|labs?|contrib|legacy|deprecated|compat|old|next|vendor(?:ed)?|v\d\w*|a?sync|asyncio|aio|testing|mocks?|fakes?|examples?|demos?|samples?|tests?|internals?|impl|private|pb2)$/;

export const apiWordsIn = (dotted: string) =>
  dotted
    .split(/[._]/)
    .filter((word) => OTHER_API.test(word))
    .join();

/** The public modules of the same package that have the name. */
export function otherHomes(name: string, dotted: string, scope: SnippetScope): Home[] {
  const steps = dotted.split(".");
  for (let count = 1; count <= steps.length; count++) {
    const prefix = steps.slice(0, count).join(".");
    const root: ReturnType<PyModule["submodule"]> = scope.importModule(prefix);
    if (root.kind !== "found") break;
    if (!root.value.isNamespace) return homesOf(name, root.value, prefix).filter(({ module }) => module !== dotted);
  }
  return [];
}

/**
 * Whether a name's only home holds the thing that an import from `written` meant. The name alone does not show that.
 * The home must lie in the package that the page names or be above it, and must not be a counterpart of a module there.
 */
export function isSameThing(written: string, { module: home, member }: Home, scope: SnippetScope): boolean {
  const isDeprecated = member.deprecation ?? (member.value.kind === "class" && member.value.cls.deprecation);
  if (isDeprecated || apiWordsIn(home) !== apiWordsIn(written)) return false;
  if (written.startsWith(`${home}.`)) return !defineAlike(written, home, scope);
  const named = packageOf(written, scope);
  if (!home.startsWith(`${named}.`)) return false;
  // `kiln.cloud.live` is a counterpart of `kiln.live`, as `kiln.gas` is of `kiln.wood` if both define a `Session`.
  const inner = home.slice(named.length + 1).split(".");
  const hasCounterpart = (_: string, index: number) =>
    index > 0 && scope.importModule([named, ...inner.slice(index)].join(".")).kind === "found";
  return !inner.some(hasCounterpart) && !defineAlike(written, home, scope);
}

/** The innermost package on the way to a module, which need not exist. */
function packageOf(dotted: string, scope: SnippetScope): string {
  const module = scope.importModule(dotted);
  const isLast = !dotted.includes(".") || (module.kind === "found" && module.value.isPackage);
  return isLast ? dotted : packageOf(dotted.slice(0, dotted.lastIndexOf(".")), scope);
}

/** Whether two modules offer different classes under one name. */
function defineAlike(first: string, second: string, scope: SnippetScope): boolean {
  const [a, b] = [scope.importModule(first), scope.importModule(second)];
  const names = a.kind === "found" ? a.value.publicNames() : [];
  if (a.kind !== "found" || b.kind !== "found" || "kind" in names) return false;
  const classIn = (module: PyModule, name: string) => {
    const member = module.member(name);
    return member.kind === "found" && member.value.value.kind === "class" ? member.value.value.cls : undefined;
  };
  return names.some((name) => {
    const theirs = scope.model.definitions.named(name).length > 1 && classIn(b.value, name);
    return theirs && (classIn(a.value, name) ?? theirs) !== theirs;
  });
}

/** Where the names of an import from a missing module are now. Only a sure move is made by the fix. */
export interface Relocation {
  readonly moves: readonly Move[];
  readonly isSure: boolean;
  /** No other module has one of the names, so the choice does not rest on a like spelling. */
  readonly isSole: boolean;
}

const offersAll = (dotted: string, names: readonly syntax.ImportedName[], scope: SnippetScope) => {
  const module = scope.importModule(dotted);
  return module.kind === "found" && names.every(({ name }) => module.value.member(name.text).kind === "found");
};

/** The module that a namespace package now holds further down under the same dotted name, with all the imported names. */
export function deeperModule(
  steps: readonly string[],
  missing: number,
  names: readonly syntax.ImportedName[],
  scope: SnippetScope,
): string | undefined {
  const parent = steps.slice(0, missing);
  const namespace = scope.importModule(parent.join("."));
  const moved = namespace.kind === "found" ? movedWithin(namespace.value, steps.slice(missing)) : undefined;
  const dotted = moved && [...parent, ...moved].join(".");
  const named = names.filter(({ name }) => name.text !== "*");
  return dotted && offersAll(dotted, named, scope) ? dotted : undefined;
}

export function relocationOf(
  { module: { text: written }, names }: syntax.FromImport,
  absent: Absent,
  deeper: string | undefined,
  scope: SnippetScope,
): Relocation {
  const meant = nearest(absent.name, absent.among) ?? absent.name;
  const respelled = written
    .split(".")
    .map((step) => (step === absent.name ? meant : step))
    .join(".");
  const found = names.flatMap((imported) => {
    const whole = deeper ?? (offersAll(respelled, [imported], scope) ? respelled : undefined);
    if (whole) return { imported, module: whole, isSure: apiWordsIn(whole) === apiWordsIn(written) };
    const [home, other] = otherHomes(imported.name.text, written, scope);
    return home && !other ? { imported, module: home.module, isSure: isSameThing(written, home, scope) } : [];
  });
  const moves = found.length === names.length ? found : [];
  const isSole = deeper !== undefined || names.every(({ name }) => otherHomes(name.text, written, scope).length <= 1);
  return { moves, isSure: moves.length > 0 && moves.every(({ isSure }) => isSure), isSole };
}
