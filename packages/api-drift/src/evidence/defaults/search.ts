import {
  attributeOf,
  fileFacts,
  isSampleFile,
  optionsOf,
  projectAt,
  projectsAround,
  type Value,
} from "@internal/python-model";
import { folderOf, foundValue, isInside, isTestFile, joinPath } from "@internal/rule-kit";
import type { Model } from "../python.ts";
import { pythonObject } from "../python-object.ts";
import { type Owner, ownerOf } from "./parameters.ts";

const MOST_DEFINITIONS = 8;

/** A member as an instance has it, so that a method's signature lacks `self`. */
export function memberOf(value: Value, name: string): Value | undefined {
  const holder: Value = value.kind === "class" ? { kind: "instance", cls: value.cls, args: [], exact: true } : value;
  return foundValue(attributeOf(holder, name))?.value;
}

/**
 * What a page in `folder` may mean by `Oven`, `Oven.fire` or `kiln.Oven`. Of several definitions of a name, those
 * nearest to the page count, and then those of its own project. Examples reuse names freely, so one counts only for the
 * pages that go with it.
 */
export function ownersNamed(model: Model, dotted: string, folder: string): Owner[] {
  const [first = "", ...rest] = dotted.split(".");
  const last = rest.at(-1);
  const parent = last ? foundValue(pythonObject(model, [first, ...rest.slice(0, -1)].join("."))) : undefined;
  const imported = parent && last ? memberOf(parent.value, last) : undefined;
  if (imported) return optionsOf(imported).flatMap((value) => ownerOf(value) ?? []);
  const isInSight = (path: string) =>
    !isSampleFile(path) ||
    isInside(`${folder}/`, folderOf(path)) ||
    (isSampleFile(`${folder}/`) && isInside(path, folder));
  const paths = [...new Set(model.definitions.named(first).map(({ path }) => path))].filter(isInSight);
  const nearness = (path: string) => sharedFolders(path, folder);
  const best = Math.max(...paths.map(nearness));
  const nearest = paths.filter((path) => nearness(path) === best);
  if (nearest.length > MOST_DEFINITIONS) return [];
  const homeOf = (at: string) => projectsAround(model.tree, at)[0]?.folder;
  const own = nearest.filter((path) => homeOf(folderOf(path)) === homeOf(folder));
  return (own.length > 0 ? own : nearest).flatMap((path) => {
    const top = foundValue(model.moduleInFile(path).member(first))?.value;
    const value = rest.reduce((holder, name) => holder && memberOf(holder, name), top);
    return (value && value.kind !== "instance" && ownerOf(value)) || [];
  });
}

/** The classes whose name ends in a word, among the modules in a folder and at the top of its project's packages. */
export function classesBeside(model: Model, folder: string, word: string): Owner[] {
  const { tree } = model;
  const folders = new Set([folder, ...(projectAt(tree, folder)?.packages.values() ?? [])]);
  return [...folders]
    .flatMap((home) => [...tree.list(home).keys()].map((name) => joinPath(home, name)))
    .filter((path) => path.endsWith(".py") && !isTestFile(path))
    .flatMap((path) =>
      (fileFacts(tree, path)?.definitions ?? []).flatMap(({ name }) => {
        const value = name.endsWith(word) ? foundValue(model.moduleInFile(path).member(name))?.value : undefined;
        return (value?.kind === "class" && ownerOf(value)) || [];
      }),
    );
}

function sharedFolders(path: string, folder: string): number {
  const own = path.split("/");
  const names = folder.split("/");
  const index = names.findIndex((name, at) => name !== own[at]);
  return index < 0 ? names.length : index;
}
