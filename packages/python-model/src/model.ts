import type { Memo, Repo } from "@internal/rule-kit/workspace";
import { type Answer, found, unknown } from "./answer.ts";
import { Chain } from "./chain.ts";
import { SourceModule } from "./exports/module.ts";
import { type DefinitionIndex, definitionsOf, heirsOf } from "./modules/definitions.ts";
import { isKnownPackage } from "./modules/known-libraries.ts";
import { isModuleAt, type Location, locateTopLevel, virtualEnvironments } from "./modules/search-path.ts";
import { under } from "./paths.ts";
import { projectsAround } from "./project/discover.ts";
import { holdsPython } from "./project/layout.ts";
import type { Modules, PyModule } from "./types/module.ts";

export interface ModelOptions {
  /** Folders of installed dependencies, besides a `.venv` in the repo. */
  readonly sitePackages?: readonly Location[];
}

/**
 * What the code in a repo offers. It outlasts changes on disk: all that it keeps is in the tree's tracked tables, so
 * whoever asks depends on just the files behind the answer. Modules stay valid, but a class or function that it gave
 * must not be kept outside a tracked value.
 */
export class PythonModel implements Modules {
  readonly tree: Repo;
  readonly options: ModelOptions;
  readonly definitions: DefinitionIndex = {
    named: (name) => definitionsOf(this.tree, name),
    heirs: (base) => heirsOf(this.tree, base),
  };
  readonly chain = new Chain();
  /** A module reads nothing until it is asked, so this table needs no tracking. */
  readonly #modules = new Map<Repo, Map<string, PyModule>>();
  readonly #topLevel: Memo<string, Answer<PyModule>>;
  readonly #remembered: Memo<string, unknown>;

  constructor(tree: Repo, options: ModelOptions = {}) {
    this.tree = tree;
    this.options = options;
    this.#topLevel = tree.memo();
    this.#remembered = tree.memo();
  }

  importModule(dotted: string, folder: string): Answer<PyModule> {
    const [first = "", ...rest] = dotted.split(".");
    const top = this.#topLevel.get(`${folder} ${first}`, () => this.#locate(first, folder));
    return rest.reduce((answer, name) => (answer.kind === "found" ? answer.value.submodule(name) : answer), top);
  }

  /** Keeps a value that rests on this model, until a file that it was computed from changes. */
  remember<T>(key: string, compute: () => T): T {
    return this.#remembered.get(key, compute) as T;
  }

  moduleInFile(path: string): PyModule {
    return this.moduleAt([{ tree: this.tree, path: path.replace(/(?:\/?__init__)?\.pyi?$/, "") }]);
  }

  moduleAt(locations: readonly [Location, ...Location[]]): PyModule {
    const key = locations.map(({ label = "", path }) => under(label, path)).join("\n");
    const modules = this.#modules.get(locations[0].tree) ?? new Map<string, PyModule>();
    const module = modules.get(key) ?? new SourceModule(this, locations);
    this.#modules.set(locations[0].tree, modules.set(key, module));
    return module;
  }

  #locate(name: string, folder: string): Answer<PyModule> {
    const own = name ? locateTopLevel(this.tree, name, folder) : [];
    const installed = own.some(isModuleAt) || !name ? [] : this.#installed(name, folder);
    const [first, ...others] = installed.some(isModuleAt)
      ? installed.filter(isModuleAt).slice(0, 1)
      : [...own, ...installed];
    if (!first) return unknown(`\`${name}\` is not in this repo`);
    if (others.some(isModuleAt)) return unknown(`several projects in this repo have a \`${name}\``);
    return found(this.moduleAt([first, ...others]));
  }

  #installed(name: string, folder: string): Location[] {
    if (isKnownPackage(name)) return [];
    const projects = new Set([...projectsAround(this.tree, folder).map((project) => project.folder), ""]);
    return [...(this.options.sitePackages ?? []), ...virtualEnvironments(this.tree.withIgnored, [...projects])]
      .map((site) => ({ ...site, path: under(site.path, name) }))
      .filter((location) => isModuleAt(location) || holdsPython(location.tree, location.path));
  }
}
