import { isInside } from "@internal/rule-kit/workspace";
import type { PyModule } from "../types/module.ts";
import { isSame, type Member } from "../types/values.ts";

export interface Home {
  /** The module's dotted name. */
  readonly module: string;
  readonly member: Member;
}

/**
 * The public modules under a package that offer a name: one for each different thing of that name, by the
 * shortest path that reaches it. `dotted` is the package's name as the reader imports it.
 */
export function homesOf(name: string, root: PyModule, dotted: string): Home[] {
  const [{ tree, path: folder }] = root.locations;
  if (tree !== root.model.tree || name.startsWith("_")) return [];
  const definitions = root.model.definitions.named(name);
  const homes: Home[] = [];
  for (const { path } of definitions.filter((definition) => isInside(definition.path, folder))) {
    const steps = path
      .slice(folder.length)
      .replace(/(?:\/__init__)?\.pyi?$/, "")
      .split("/")
      .filter(Boolean);
    const defined = root.model.moduleInFile(path).member(name);
    if (defined.kind !== "found" || homes.some(({ member }) => isOne(member, defined.value))) continue;
    let module: PyModule | undefined = root;
    for (let depth = 0; module; depth++) {
      const offered = module.member(name);
      if (offered.kind === "found" && isOne(offered.value, defined.value)) {
        homes.push({ module: [dotted, ...steps.slice(0, depth)].join("."), member: offered.value });
        break;
      }
      const step = steps[depth];
      const next: ReturnType<PyModule["submodule"]> | undefined =
        step && !step.startsWith("_") ? module.submodule(step) : undefined;
      module = next?.kind === "found" ? next.value : undefined;
    }
  }
  return homes;
}

const isOne = (a: Member, b: Member) =>
  (a.place.path === b.place.path && a.place.line === b.place.line) ||
  (a.value.kind !== "unknown" && a.value.kind !== "plain" && isSame(a.value, b.value));
