import {
  type Absent,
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
import { cite, code, type Description, didYouMean, listOf, nearest, type Repo, standIn } from "@internal/rule-kit";
import type { PageReading } from "./reading.ts";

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

export function noSuchName(module: string, lack: Absent, repo: Repo, homes: readonly Home[] = []): Description {
  const elsewhere = homes.map((home) => `${code(home.module)} ${cite(home.member.place)}`);
  const hint = homes.length > 0 ? `; it is in ${listOf(elsewhere, 3)}` : nameHint(lack, repo);
  return { message: `${code(module)} has no ${code(lack.name)}`, hint, fault: `no name in ${module}` };
}

/** A module that moved is often named like its class, which is not what the page means. */
function nameHint({ name, among }: Absent, repo: Repo): string {
  const offered = among.filter((at) => !at.startsWith("_"));
  const isOtherKind = /^[a-z]/.test(name) && /^[A-Z]/.test(nearest(name, offered) ?? "");
  const modules = isOtherKind ? [`${name}.py`, name].flatMap((entry) => repo.named(entry)) : [];
  if (modules.length === 0) return didYouMean(name, offered);
  return modules.length === 1 ? `; there is a module ${code(modules.join())}` : "";
}

/** `; its fields are …`, for a class that is mostly data. */
export function fieldsHint(owner: Value): string {
  const fields = owner.kind === "instance" ? dataNames(owner.cls) : [];
  const isRecord = owner.kind === "instance" && fields.length > 0 && memberNames(owner.cls).length <= 2 * fields.length;
  return isRecord ? `; its fields are ${listOf(fields, 10)}` : "";
}

export function noSuchMember(owner: Value, { name, owner: ownerName, among }: Absent): Description {
  const fault = `no member of ${ownerName}`;
  if (owner.kind === "function")
    return { message: `${code(ownerName)} is a function, and has no ${code(name)}`, hint: "; call it first", fault };
  const alias = "alias" in owner ? owner.alias : builtinAliasOf(owner);
  if (alias)
    return { message: `This is a plain ${code(alias.type)} under another name, and has no ${code(name)}`, fault };
  const listing = among.length > 0 && among.length <= 12 ? `; it has ${listOf(among, 12)}` : "";
  const hint = didYouMean(name, among) || fieldsHint(owner) || listing;
  return { message: `${code(ownerName)} has no ${code(name)}`, hint, fault };
}

/** Whether the module's source binds the name, even if only under `if TYPE_CHECKING`. */
export const isBoundIn = ({ implementation }: PyModule, name: string): boolean =>
  implementation instanceof FileScope && bindingsOf(implementation.body).names.has(name);
