import {
  attributeOf,
  bindingsOf,
  FileScope,
  isSampleFile,
  isTestFile,
  optionsOf,
  type Value,
} from "@internal/python-model";
import { escapeRegExp, folderOf, foundValue, query } from "@internal/rule-kit";
import type { Model } from "../python.ts";
import { pythonObject } from "../python-object.ts";
import { type Owner, ownerOf } from "./parameters.ts";

/** A name in more files than this is too common to tell an owner by. */
const MOST_FILES = 30;
const MOST_DEFINITIONS = 8;

export const isUnder = (path: string, folder: string): boolean => folder === "" || path.startsWith(`${folder}/`);

/** The Python files under a folder, tests aside. */
export const sourcesUnder = query("sources under a folder", (repo, folder: string) =>
  repo.filesUnder(folder).filter((path) => path.endsWith(".py") && !isTestFile(path)),
);

/** The files that seem to declare at least `least` of the names. This is a search of their text. */
const filesWithParameters = query("files with parameters", (repo, folder: string, names: string[], least: number) => {
  const declaration = new RegExp(`\\b(?:${names.map(escapeRegExp).join("|")})(?=: ?[\\w"']| ?=[^=])`, "g");
  return sourcesUnder(repo, folder).filter(
    (path) => new Set(foundValue(repo.read(path))?.match(declaration)).size >= least,
  );
});

/** The classes, methods and functions under a folder that have at least `least` of the names. None if too many may. */
export function ownersWith(model: Model, folder: string, names: readonly string[], least: number): Owner[] | undefined {
  const paths = filesWithParameters(model.tree, folder, [...names], least);
  if (paths.length > MOST_FILES) return undefined;
  return paths
    .flatMap((path) => ownersIn(model, path))
    .filter(({ parameters }) => names.filter((name) => parameters.has(name)).length >= least);
}

function ownersIn(model: Model, path: string): Owner[] {
  return model.remember(`owners in ${path}`, () => {
    const scope = model.moduleInFile(path).implementation;
    if (!(scope instanceof FileScope)) return [];
    const values = definedIn(scope.body).map((name) => scope.lookup(name));
    return [...values, ...values.flatMap(methodsOf)].flatMap((value) => ownerOf(value) ?? []);
  });
}

const definedIn = (body: FileScope["body"]): string[] =>
  [...bindingsOf(body).names].flatMap(([name, bindings]) =>
    bindings.some(({ kind }) => kind === "class" || kind === "def") ? name : [],
  );

function methodsOf(value: Value): Value[] {
  if (value.kind !== "class") return [];
  return definedIn(value.cls.def.body).flatMap((name) => (name.startsWith("_") ? [] : (memberOf(value, name) ?? [])));
}

/** A member as an instance has it, so that a method's signature lacks `self`. */
export function memberOf(value: Value, name: string): Value | undefined {
  const holder: Value = value.kind === "class" ? { kind: "instance", cls: value.cls, args: [], exact: true } : value;
  return foundValue(attributeOf(holder, name))?.value;
}

/**
 * What a page in `folder` may mean by `Oven`, `Oven.fire` or `kiln.Oven`. Of several definitions of a name, those
 * nearest to the page count. Examples reuse names freely, so one counts only for the pages that go with it.
 */
export function ownersNamed(model: Model, dotted: string, folder: string): Owner[] {
  const [first = "", ...rest] = dotted.split(".");
  const last = rest.at(-1);
  const parent = last ? foundValue(pythonObject(model, [first, ...rest.slice(0, -1)].join("."))) : undefined;
  const imported = parent && last ? memberOf(parent.value, last) : undefined;
  if (imported) return optionsOf(imported).flatMap((value) => ownerOf(value) ?? []);
  const isInSight = (path: string) =>
    !isSampleFile(path) ||
    isUnder(`${folder}/`, folderOf(path)) ||
    (isSampleFile(`${folder}/`) && isUnder(path, folder));
  const paths = [...new Set(model.definitions.named(first).map(({ path }) => path))].filter(isInSight);
  const nearness = (path: string) => sharedFolders(path, folder);
  const best = Math.max(...paths.map(nearness));
  const nearest = paths.filter((path) => nearness(path) === best);
  if (nearest.length > MOST_DEFINITIONS) return [];
  return nearest.flatMap((path) => {
    const top = foundValue(model.moduleInFile(path).member(first))?.value;
    const value = rest.reduce((holder, name) => holder && memberOf(holder, name), top);
    return (value && value.kind !== "instance" && ownerOf(value)) || [];
  });
}

function sharedFolders(path: string, folder: string): number {
  const own = path.split("/");
  const names = folder.split("/");
  const index = names.findIndex((name, at) => name !== own[at]);
  return index < 0 ? names.length : index;
}

const SETTING_FILE = /\.(?:py|ya?ml|toml|json|sh)$/;
const MOST_VALUES = 200;

/** Each text that code or a config file under a folder gives to the name: `size=8`, `size: 8`, `get("size", 8)`. */
export const valuesGivenTo = query("values given to a name", (repo, folder: string, name: string) => {
  const given = new RegExp(
    `\\b${escapeRegExp(name)}(?:["']?(?:: [\\w.[\\]| ]{1,60})? ?=|["']?:|["'],| or)\\s{0,40}("[^"\\n]{0,200}"|'[^'\\n]{0,200}'|[\\w.+/-]{1,200}(?: ?\\* ?\\d{1,20}){0,4})`,
    "g",
  );
  const paths = repo.filesUnder(folder).filter((path) => SETTING_FILE.test(path) && !isTestFile(path));
  const values = paths.flatMap((path) =>
    Array.from((foundValue(repo.read(path)) ?? "").matchAll(given), ([, text = ""]) => ({ text, path })),
  );
  // A copy, because a slice of a string keeps the whole file in memory.
  return structuredClone([...new Map(values.map((value) => [value.text, value])).values()].slice(0, MOST_VALUES));
});
