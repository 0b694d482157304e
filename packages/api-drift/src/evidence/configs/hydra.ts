import { code, folderOf, joinPath, nameOf, type Place } from "@internal/rule-kit";
import type { Model } from "../python.ts";
import { addsSources, type HydraApp, searchFolder, storedConfigs } from "./hydra-apps.ts";
import { type Default, type HydraFile, hydraFile } from "./hydra-files.ts";
import { anything, type Form, type Schema, sectionsOf } from "./schema.ts";

type Package = readonly string[];

/** The options to load for a group, by `group` or `group@package`. `all` stands for a choice that is not known. */
export type Choices = ReadonlyMap<string, readonly string[] | "all">;

/** Past this many files, the rest of a tree counts as unread. */
const MOST_FILES = 500;

/** The config that Hydra composes for an app. Its files are pooled in their order, so the last that has a key sets it. */
export class Composition {
  readonly schema: Form[] = [];
  /** The groups in the defaults list, as `group@package`. */
  readonly groups = new Set<string>();
  readonly place: Place;
  /** Whether configs may come from somewhere that is not read. */
  readonly hasUnreadSources: boolean;
  readonly #model: Model;
  readonly #folders: readonly string[];
  readonly #choices: Choices;
  readonly #loaded = new Set<string>();

  constructor(app: HydraApp, model: Model, choices: Choices) {
    this.#model = model;
    this.#choices = choices;
    const own = app.folder === undefined ? [] : [app.folder];
    const primary = app.name && app.folder !== undefined ? hydraFile(model.tree, app.folder, app.name) : undefined;
    const more = (primary?.searchPath ?? []).map((entry) => searchFolder(entry, app, model));
    this.#folders = [...own, ...more.filter((folder) => folder !== undefined)];
    this.hasUnreadSources =
      more.includes(undefined) || storedConfigs(model).some(({ config }) => !config) || addsSources(model);
    this.place = { path: primary?.path ?? app.path };
    if (app.name) this.#load(app.name, folderOf(app.name).split("/").filter(Boolean), undefined, false);
    else this.schema.push(...anything("it names no config"));
  }

  isGroup(group: string): boolean {
    return (
      this.optionsOf(group).length > 0 ||
      this.#folders.some((at) => this.#model.tree.kind(joinPath(at, group)) === "folder")
    );
  }

  optionsOf(group: string): string[] {
    const files = this.#folders.flatMap((folder) => [...this.#model.tree.list(joinPath(folder, group)).keys()]);
    const stored = storedConfigs(this.#model).flatMap(({ config }) =>
      config?.startsWith(`${group}/`) ? config.slice(group.length + 1) : [],
    );
    return [...files.filter((name) => name.endsWith(".yaml")).map((name) => name.slice(0, -5)), ...stored];
  }

  has(config: string): boolean {
    return this.#file(config) !== undefined || storedConfigs(this.#model).some((stored) => stored.config === config);
  }

  /** As `+group=option` does. */
  append(group: string, target: string | undefined, options: readonly string[] | "all"): void {
    for (const option of options === "all" ? this.optionsOf(group) : options)
      this.#load(
        `${group}/${option}`,
        group.split("/"),
        target === undefined ? undefined : packageOf(target, []),
        false,
      );
  }

  #file(config: string): HydraFile | undefined {
    for (const folder of this.#folders) {
      const file = hydraFile(this.#model.tree, folder, config);
      if (file) return file;
    }
    return undefined;
  }

  /** A package in the defaults list (`given`) wins over the file's own header, and that over the group's (`usual`). */
  #load(config: string, usual: Package, given: Package | undefined, isOptional: boolean): void {
    const file = this.#file(config);
    const stored = storedConfigs(this.#model).find((at) => at.config === config);
    const header = (file ?? stored)?.package?.replace("_group_", folderOf(config).replaceAll("/", ".") || "_global_");
    const target = given ?? (header === undefined ? usual : packageOf(header, []));
    const id = `${config}@${target.join(".")}`;
    if (this.#loaded.has(id)) return;
    this.#loaded.add(id);
    if (this.#loaded.size > MOST_FILES || header?.includes("_name_"))
      this.schema.push(...anything("its tree is not read"));
    else if (stored || file) {
      // A class with a defaults list of its own brings in configs that are not followed.
      if (sectionsOf(stored?.schema ?? []).some((at) => at.slot("defaults"))) this.#unread(config);
      else if (stored) this.#add(stored.schema, target);
      if (file) this.#expand(file, folderOf(config), target);
    } else if (!isOptional || this.hasUnreadSources) this.#unread(config);
  }

  #expand(file: HydraFile, group: string, target: Package): void {
    const groupOf = (path: string) => (path.startsWith("/") ? joinPath(path.slice(1)) : joinPath(group, path));
    for (const entry of file.defaults) {
      if (entry.kind === "self") this.#add(file.schema, target);
      else if (!/^\/?hydra\//.test(entry.path)) this.#include(entry, groupOf(entry.path), target);
    }
  }

  #include(entry: Exclude<Default, { kind: "self" }>, path: string, parent: Package): void {
    const written = entry.kind === "group" ? entry.path : folderOf(entry.path);
    const usual = [...parent, ...written.split("/").filter(Boolean)];
    const given = entry.package === undefined ? undefined : packageOf(entry.package, parent);
    if (entry.kind === "config") {
      this.#load(path, usual, given, false);
      return;
    }
    const key = `${path}@${(given ?? usual).join(".")}`;
    // An `override` names an entry that stands in another file, and takes that entry's package.
    const replaced = entry.isOverride && !given ? [...this.groups].find((at) => at.startsWith(`${path}@`)) : undefined;
    const home = replaced ? packageOf(replaced.slice(path.length + 1), []) : usual;
    const chosen = this.#choices.get(key) ?? this.#choices.get(path) ?? entry.options;
    const isOpen = chosen === "all" || chosen.some((option) => /\$\{|^\?\?\?$/.test(option));
    const named = chosen === "all" ? [] : chosen.filter((option) => !/\$\{|^\?\?\?$/.test(option));
    if (isOpen && this.hasUnreadSources) this.#unread(path);
    if (!entry.isOverride) this.groups.add(key);
    // An `override` replaces an option that was already pooled. Keeping both can only hide a fault.
    for (const option of [...(isOpen ? this.optionsOf(path).filter((at) => !named.includes(at)) : []), ...named])
      this.#load(`${path}/${option}`, home, given, entry.isOptional);
  }

  /** Puts a schema under the keys of its package. */
  #add(schema: Schema, target: Package): void {
    const { place } = this;
    const holding = (inner: Schema, key: string): Schema => {
      const slot = (given: string) => (given === key ? { place, schema: () => inner } : undefined);
      return [{ kind: "section", name: nameOf(place.path), place, source: "file", keys: [key], slot }];
    };
    this.schema.push(...target.reduceRight(holding, schema));
  }

  /** Its header may put it anywhere in the tree. */
  #unread(config: string): void {
    this.schema.push(...anything(`the config ${code(config)} is not read`));
  }
}

function packageOf(written: string, parent: Package): Package {
  const parts = written.split(".").filter((part) => part !== "" && part !== "_here_");
  const top = parts.lastIndexOf("_global_");
  return top < 0 ? [...parent, ...parts] : parts.slice(top + 1);
}
