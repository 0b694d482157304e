import {
  argumentOf,
  constantIn,
  dottedName,
  evaluate,
  lastName,
  nodesIn,
  type Scope,
  stringOf,
  type syntax,
} from "@internal/python-model";
import { folderOf, joinPath } from "@internal/rule-kit";
import type { Model } from "../python.ts";
import { schemaOfType } from "./classes.ts";
import type { Schema } from "./schema.ts";
import { filesImporting } from "./sources.ts";

/** What `@hydra.main` is told. */
export interface HydraApp {
  /** The Python file, and the function that it decorates. */
  readonly path: string;
  readonly entry: string;
  /** Undefined for an app with no folder of configs. */
  readonly folder: string | undefined;
  readonly name: string | undefined;
}

/** Those with a path or name that is computed are left out. */
export function hydraAppsIn(path: string, model: Model): HydraApp[] {
  const scope = model.moduleInFile(path).implementation;
  if ("why" in scope) return [];
  const isMain = (node: syntax.Expression): node is syntax.Call => {
    const value = node.kind === "call" ? evaluate(node.callee, scope) : undefined;
    return value?.kind === "external" && value.name === "hydra.main";
  };
  return scope.body.flatMap((def): HydraApp[] => {
    const call = def.kind === "def" ? def.decorators.find(isMain) : undefined;
    if (!call || def.kind !== "def" || call.keywords.some(({ name }) => !name)) return [];
    const [given, name] = ["config_path", "config_name"].map((keyword, position) => {
      const node = argumentOf(call, keyword, position);
      return node ? constantIn(scope.body, node) : null;
    });
    if ((given !== null && typeof given !== "string") || (name !== null && typeof name !== "string")) return [];
    // Without a `version_base`, Hydra looks beside the file.
    const relative = given ?? (argumentOf(call, "version_base", 2) ? undefined : "");
    const folder = relative === undefined ? undefined : configFolder(relative, path, model);
    return relative !== undefined && folder === undefined
      ? []
      : [{ path, entry: def.name.text, folder, name: name ?? undefined }];
  });
}

/** The repo's folder for a `config_path` in this Python file. */
export function configFolder(given: string, path: string, model: Model): string | undefined {
  const module = given.startsWith("pkg://")
    ? model.importModule(given.slice(6).replaceAll("/", "."), folderOf(path))
    : undefined;
  const location = module?.kind === "found" ? module.value.locations[0] : undefined;
  if (module) return location?.tree === model.tree ? location.path : undefined;
  const folder = joinPath(folderOf(path), given);
  return !given.startsWith("/") && model.tree.isFolder(folder) ? folder : undefined;
}

/** The repo's folder for an entry of `hydra.searchpath`. A file's path starts where the app is run. */
export function searchFolder(entry: string, app: HydraApp, model: Model): string | undefined {
  if (entry.startsWith("pkg://")) return configFolder(entry, app.path, model);
  const relative = entry.replace(/^file:\/\//, "");
  return configFolder(relative, "", model) ?? configFolder(relative, app.path, model);
}

/** Whether a plugin of the repo, or hydra-zen, may add configs. */
export const addsSources = (model: Model): boolean =>
  ["SearchPathPlugin", "hydra_zen"].some((word) => filesImporting(model.tree, word).length > 0);

/** A class that code puts in Hydra's `ConfigStore`, where it acts as a file. */
export interface Stored {
  /** `group/name`. Undefined if it is computed. */
  readonly config: string | undefined;
  readonly package: string | undefined;
  readonly schema: Schema;
}

export function storedConfigs(model: Model): readonly Stored[] {
  return model.remember("hydra store", () =>
    filesImporting(model.tree, "config_store").flatMap((path) => {
      const scope = model.moduleInFile(path).implementation;
      if ("why" in scope) return [{ config: undefined, package: undefined, schema: [] }];
      const calls = nodesIn(scope.body, "call").filter(
        (call) => lastName(call) === "store" && argumentOf(call, "node", 1),
      );
      return calls.map((call) => storedBy(call, scope, model));
    }),
  );
}

function storedBy(call: syntax.Call, scope: Scope, model: Model): Stored {
  const group = argumentOf(call, "group", 2);
  const parts = [...(group ? [group] : []), argumentOf(call, "name", 0)].map(stringOf);
  const node = argumentOf(call, "node", 1);
  const type = evaluate(node?.kind === "call" && dottedName(node.callee) ? node.callee : node, scope);
  return {
    config: parts.includes(undefined) ? undefined : parts.join("/"),
    package: stringOf(argumentOf(call, "package", 3)),
    schema: schemaOfType(type, model),
  };
}
