import { bindingsOf, type Member, type PyClass, type PyModule, type Value } from "@internal/python-model";
import { foldName } from "@internal/rule-kit";
import type { Succession } from "../../../evidence/changes/compare.ts";
import { type Declaration, holderOf, isTopLevel } from "../../../evidence/changes/declaration.ts";
import { guessed, type Meant, orUndefined, type PageInChange } from "./mention.ts";

// Which rename a name means, given the value that it is looked up on or passed to.

const sidesOf = ({ was, now }: Succession) => [was, now];

/** A class that the page defines under the same name restates it. */
const isClass = (declared: Declaration | undefined, cls: PyClass) =>
  declared?.kind === "class" && declared.name === cls.name && (!cls.scope.file || declared.path === cls.place.path);

const firstKnown = (all: readonly Meant[]): Meant => all.find((meant) => meant?.length) ?? all.find(Boolean);

/** The file in which a module's member is defined. */
export const homeOf = ({ value, place }: Member): string =>
  value.kind === "class" ? value.cls.place.path : value.kind === "function" ? value.fn.place.path : place.path;

/** What `module.name` was. */
function meantInModule(module: PyModule, renames: readonly Succession[]): Meant {
  const defines = ({ name, path }: Declaration) => {
    const member = module.member(name);
    return member.kind === "found" && homeOf(member.value) === path;
  };
  const own = renames.filter((it) => isTopLevel(it.was) && sidesOf(it).some(defines));
  return orUndefined(own) ?? (module.member(renames[0]?.was.name ?? "").kind === "found" ? [] : undefined);
}

/** What `from dotted import name` was. A module that is not the repo's offers something else. */
export function meantByImport(dotted: string, renames: readonly Succession[], context: PageInChange): Meant {
  const { page, before, after } = context;
  const modules = [before, after].flatMap((model) => {
    const module = model.importModule(dotted, page.folder);
    return module.kind === "found" ? module.value : [];
  });
  if (modules.length > 0) return firstKnown(modules.map((module) => meantInModule(module, renames)));
  const [top = ""] = dotted.split(".");
  return top === "" || renames.some(({ was }) => was.path.split(/[/.]/).includes(top)) ? undefined : [];
}

/** What `owner.name` was, or a member of that name in a class that inherits from the owner. */
export function meantAsMember(owners: readonly Value[], renames: readonly Succession[]): Meant {
  const members = renames.filter(({ was }) => was.kind !== "parameter");
  const name = renames[0]?.was.name ?? "";
  return firstKnown(
    owners.map((owner): Meant => {
      if (owner.kind === "module") return meantInModule(owner.module, renames);
      if (owner.kind !== "class" && owner.kind !== "instance") return [];
      for (const cls of owner.cls.lineage) {
        const own = members.filter((it) => sidesOf(it).some((side) => isClass(side.owner, cls)));
        if (own.length > 0) return own;
        if (cls.scope.file && bindingsOf(cls.def.body).names.has(name)) return [];
      }
      // A subclass may have it, unless the class is the page's own.
      return owner.cls.scope.file ? undefined : [];
    }),
  );
}

/** What the keyword was in a call of one of these. */
export function meantAsKeyword(callees: readonly Value[], renames: readonly Succession[]): Meant {
  const name = renames[0]?.was.name ?? "";
  const taking = (parameters: readonly { name: { text: string }; passing: string }[]): Meant =>
    parameters.some((at) => at.name.text === name) || !parameters.some((at) => at.passing === "**kwargs")
      ? []
      : undefined;
  return firstKnown(
    callees.map((callee): Meant => {
      if (callee.kind === "function") {
        const { fn } = callee;
        if (fn.owner) return meantInMethod(fn.owner, fn.name, renames) ?? taking(fn.def.parameters);
        const isIt = ({ owner }: Declaration) =>
          owner?.kind === "function" && owner.name === fn.name && (!fn.scope.file || owner.path === fn.place.path);
        return orUndefined(renames.filter((it) => sidesOf(it).some(isIt))) ?? taking(fn.def.parameters);
      }
      if (callee.kind === "instance") return meantInMethod(callee.cls, "__call__", renames);
      if (callee.kind !== "class") return callee.kind === "external" ? [] : undefined;
      for (const cls of callee.cls.lineage) {
        const own = renames.filter((it) => sidesOf(it).some((side) => isClass(holderOf(side), cls)));
        const [init] = bindingsOf(cls.def.body).names.get("__init__") ?? [];
        const passed = own.filter(({ was }) => was.kind === (init ? "parameter" : "field"));
        const verdict = orUndefined(passed) ?? (init?.kind === "def" ? taking(init.node.parameters) : undefined);
        if (verdict) return verdict;
        if (bindingsOf(cls.def.body).names.has(name)) return meantAsMember([callee], renames);
      }
      return undefined;
    }),
  );
}

/** What a parameter was of a method that the class has or overrides. */
export function meantInMethod(cls: PyClass, method: string, renames: readonly Succession[]): Meant {
  for (const ancestor of cls.lineage) {
    const isIt = ({ kind, owner }: Declaration) => kind === "parameter" && isClass(owner?.owner, ancestor);
    const own = renames.filter(
      (it) => sidesOf(it).some(isIt) && sidesOf(it).some(({ owner }) => owner?.name === method),
    );
    if (own.length > 0) return own;
    if (ancestor.scope.file && bindingsOf(ancestor.def.body).names.has(method)) break;
  }
  return undefined;
}

/** Whether a word is the name of what holds a declaration, or a variable or key named after that: `oven`, `my_oven`. */
export function isNamedAfter(word: string, declaration: Declaration): boolean {
  const holder = holderOf(declaration);
  if (!holder || holder.name === word) return holder !== undefined;
  if (holder.kind !== "class" || /^[A-Z]/.test(word)) return false;
  const stem = holder.name.replace(/(?<=.)(?:Config|Settings|Options|Args|Arguments)$/, "");
  return [holder.name, stem].some((name) => foldName(name) === foldName(word));
}

export function heldBy(word: string, renames: readonly Succession[]): Meant {
  const held = orUndefined(renames.filter((it) => sidesOf(it).some((side) => isNamedAfter(word, side))));
  // A variable called `cache` may hold any library's cache.
  return held?.every((it) => sidesOf(it).some((side) => holderOf(side)?.name === word)) ? held : guessed(held);
}
