import type { Repo } from "@internal/rule-kit/workspace";
import type { Answer, Place, Unknown } from "../answer.ts";
import type { Chain } from "../chain.ts";
import type { DefinitionIndex } from "../modules/definitions.ts";
import type { Location } from "../modules/search-path.ts";
import type { SourceFile } from "../source-file.ts";
import type { Member, Scope } from "./values.ts";

// What inference may ask of modules. Their exports are worked out by inference in turn, so they stand in a layer above.

export interface Modules {
  readonly tree: Repo;
  readonly chain: Chain;
  readonly definitions: DefinitionIndex;
  /** What `import dotted.name` gives for code, or a page, in `folder`. A name that is not the repo's is unknown. */
  importModule(dotted: string, folder: string): Answer<PyModule>;
  /** The module in a file of the repo, such as a script. */
  moduleInFile(path: string): PyModule;
  /** One object for each module, by whatever name it is reached. */
  moduleAt(locations: readonly [Location, ...Location[]]): PyModule;
}

/** A module or package. It has several locations when it is a namespace package. */
export interface PyModule {
  readonly model: Modules;
  readonly locations: readonly [Location, ...Location[]];
  /** A folder without `__init__.py`, to which other distributions may add. */
  readonly isNamespace: boolean;
  readonly isPackage: boolean;
  /** It comes from a `.venv` or from `sitePackages`, and not from the repo. */
  readonly isInstalled: boolean;
  /** The last part of its dotted name. */
  readonly name: string;
  readonly place: Place;
  /** The code that runs on import. */
  readonly implementation: ModuleFile | Unknown;
  /** What `from module import name` gives. */
  member(name: string): Answer<Member>;
  /** What `from module import *` binds: its `__all__`, or else its public names. */
  publicNames(): readonly string[] | Unknown;
  /** What `import module.name` gives. */
  submodule(name: string): Answer<PyModule>;
  submoduleNames(): string[];
}

/** The top level of a module's source or stub. */
export interface ModuleFile extends Scope {
  readonly module: PyModule;
  readonly source: SourceFile;
}
