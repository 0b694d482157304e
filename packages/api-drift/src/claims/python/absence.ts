import {
  type Absent,
  attributeOf,
  bindingsOf,
  builtinAliasOf,
  dataNames,
  FileScope,
  type Home,
  memberNames,
  optionsOf,
  type PyModule,
  type Value,
} from "@internal/python-model";
import {
  cite,
  closestFirst,
  code,
  type Description,
  didYouMean,
  listOf,
  nearest,
  type Repo,
  sharedWords,
  standIn,
} from "@internal/rule-kit";
import type { PageReading } from "./reading.ts";

const MOST_LISTED = 12;
const MOST_SINGLED_OUT = 4;
/** Only generated code has more names, and ranking them for each finding would be slow. */
const MOST_RANKED = 1000;

/** Why a missing name is one that the reader is to supply, if it is. */
export const readersName = (name: string, shown: PageReading["shown"]): string | undefined =>
  standIn(name, "python") ?? (shown.has(name) ? "the page shows it for the reader to write" : undefined);

/** A class on the page that is named like one in the repo is most likely an abridged copy, and proves nothing. */
export function excerptOf(value: Value): string | undefined {
  const lineages = optionsOf(value).flatMap((at) =>
    "cls" in at ? at.cls.lineage : at.kind === "function" ? (at.fn.owner ?? at.fn) : [],
  );
  const copy = lineages.find(({ scope, name }) => !scope.file && scope.model.definitions.named(name).length > 0);
  return copy && `the page's ${code(copy.name)} may be an excerpt of the repo's`;
}

export function noSuchModule(parent: string, { name, among }: Absent, modules: readonly string[]): Description {
  const homes = [...new Set(modules.map(code))];
  const hint = homes.length > 0 ? `; import from ${listOf(homes, 3)}` : didYouMean(name, among);
  return { message: `${code(parent)} has no module ${code(name)}`, hint, fault: `no module in ${parent}` };
}

export function noSuchName(
  written: string,
  lack: Absent,
  repo: Repo,
  { module, homes = [] }: { module?: PyModule; homes?: readonly Home[] } = {},
): Description {
  const elsewhere = homes.map((home) => `${code(home.module)} ${cite(home.member.place)}`);
  const hint =
    homes.length > 0
      ? `; it is in ${listOf(elsewhere, 3)}`
      : nameHint(lack, repo) || (module && exportsHint(module, lack));
  return { message: `${code(written)} has no ${code(lack.name)}`, hint, fault: `no name in ${written}` };
}

/** A module that moved is often named like its class, which is not what the page means. */
function nameHint({ name, among }: Absent, repo: Repo): string {
  const offered = among.filter((at) => !at.startsWith("_"));
  const isOtherKind = /^[a-z]/.test(name) && /^[A-Z]/.test(nearest(name, offered) ?? "");
  const modules = isOtherKind ? [`${name}.py`, name].flatMap((entry) => repo.named(entry)) : [];
  if (modules.length === 0) return didYouMean(name, offered);
  return modules.length === 1 ? `; there is a module ${code(modules.join())}` : "";
}

/** The module's classes for a name that is written like a class, and its functions for one in lower case. */
function exportsHint(module: PyModule, { name, among }: Absent): string {
  const kindOf = (text: string) =>
    /^[A-Z].*[a-z]/.test(text) ? "class" : /^[a-z]/.test(text) ? "function" : undefined;
  const kind = kindOf(name);
  if (!kind) return "";
  const alike = among.filter((other) => kindOf(other) === kind);
  // Without `__all__`, what a module imports for its own use is among its names. A package may gather the repo's.
  const offered = worthListing(name, alike).filter((other) => {
    const member = module.member(other);
    if (member.kind !== "found" || member.value.value.kind !== kind) return false;
    const { path } = member.value.place;
    return module.isPackage ? module.isInstalled || module.model.tree.isTracked(path) : path === module.place.path;
  });
  return offered.length > 0
    ? `; its ${kind === "class" ? "classes" : "functions"} include ${listOf(offered, MOST_LISTED)}`
    : "";
}

/** All of a few names. Of many, only those that share most words with `name`, two at least, unless that singles none out. */
function worthListing(name: string, names: readonly string[]): string[] {
  if (names.length <= MOST_LISTED) return closestFirst(name, names);
  const shared = names.length > MOST_RANKED ? [] : [...sharedWords(name, names)];
  const most = Math.max(2, ...shared.map(([, count]) => count));
  const closest = shared.flatMap(([other, count]) => (count === most ? other : []));
  return closest.length <= MOST_SINGLED_OUT ? closest : [];
}

/** What can be called in place of a missing method: no field, and no nested class. */
function methodsHint(owner: Value, { name, among }: Absent): string {
  const data = new Set(optionsOf(owner).flatMap((at) => ("cls" in at ? dataNames(at.cls) : [])));
  const defined = among.filter((other) => !data.has(other));
  const methods = worthListing(name, defined).filter((other) => {
    const member = attributeOf(owner, other);
    return member.kind === "found" && member.value.value.kind !== "class";
  });
  const verb = defined.length > MOST_LISTED ? "include" : "are";
  return methods.length > 0 ? `; its methods ${verb} ${listOf(methods, MOST_LISTED)}` : "";
}

/** `; its fields are …`, for a class that is mostly data. */
export function fieldsHint(owner: Value, missing = ""): string {
  const fields = owner.kind === "instance" ? dataNames(owner.cls) : [];
  const isRecord = owner.kind === "instance" && fields.length > 0 && memberNames(owner.cls).length <= 2 * fields.length;
  return isRecord ? `; its fields are ${listOf(closestFirst(missing, fields), 10)}` : "";
}

export function noSuchMember(owner: Value, lack: Absent, isCalled = false): Description {
  const { name, owner: ownerName, among } = lack;
  const fault = `no member of ${ownerName}`;
  if (owner.kind === "function")
    return { message: `${code(ownerName)} is a function, and has no ${code(name)}`, hint: "; call it first", fault };
  const alias = "alias" in owner ? owner.alias : builtinAliasOf(owner);
  if (alias)
    return { message: `This is a plain ${code(alias.type)} under another name, and has no ${code(name)}`, fault };
  const listing =
    among.length > 0 && among.length <= MOST_LISTED ? `; it has ${listOf(closestFirst(name, among), MOST_LISTED)}` : "";
  const hint = didYouMean(name, among) || (isCalled ? methodsHint(owner, lack) : fieldsHint(owner, name) || listing);
  return { message: `${code(ownerName)} has no ${code(name)}`, hint, fault };
}

/** Whether the module's source binds the name, even if only under `if TYPE_CHECKING`. */
export const isBoundIn = ({ implementation }: PyModule, name: string): boolean =>
  implementation instanceof FileScope && bindingsOf(implementation.body).names.has(name);
