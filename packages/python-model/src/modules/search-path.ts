import type { Repo } from "@internal/rule-kit/workspace";
import { query } from "@internal/rule-kit/workspace";
import { fileFacts } from "../facts/file-facts.ts";
import { isPackage, parentOf, under } from "../paths.ts";
import { projectAt, projectsAround, projectsOf } from "../project/discover.ts";
import { holdsPython, packagesOf } from "../project/layout.ts";

/** A package's folder, or a module's file without `.py`. */
export interface Location {
  readonly tree: Repo;
  readonly path: string;
  /** What messages put before the tree's paths. */
  readonly label?: string;
}

/** Names that many projects use. Only a page or file inside such a project can be taken to mean its module. */
const GENERIC =
  /^(?:agents?|api|app|apps|backend|cli|client|common|config|core|data|env|helpers|lib|main|models?|proj(?:ect)?|server|services?|settings|setup|src|tasks?|tests?|tools|train|utils?)$/;

/** Standard modules that a project's own files are often named after. A file beside a page does not shadow them. */
const STANDARD =
  /^(?:abc|ast|asyncio|calendar|code|collections|copy|csv|dataclasses|datetime|email|enum|html|http|io|json|logging|math|os|parser|platform|queue|random|re|secrets|select|signal|socket|statistics|string|subprocess|sys|time|token|types|typing|uuid|warnings|xml)$/;

export const isModuleAt = ({ tree, path }: Location) =>
  isPackage(tree, path) || tree.isFile(`${path}.py`) || tree.isFile(`${path}.pyi`);

/** A file that imports its own name is named after the library that it wraps, and is not what that import means. */
const isAdapter = ({ tree, path }: Location, name: string) =>
  tree.isFile(`${path}.py`) &&
  fileFacts(tree, `${path}.py`)?.imports.some(({ module }) => module.split(".")[0] === name);

const reExports = (tree: Repo, path: string) =>
  tree.isFile(path) &&
  fileFacts(tree, path)?.imports.some(({ module, isTopLevel }) => isTopLevel && /^\.\w/.test(module));

/** What kind of module a location holds. `files` are its stub, then its implementation, as far as it has them. */
export interface Layout {
  readonly isNamespace: boolean;
  readonly isPackage: boolean;
  readonly files: readonly string[];
}

export function layoutAt(location: Location): Layout {
  const { tree, path } = location;
  const isNamespace = !isModuleAt(location);
  const isFolder = isNamespace || isPackage(tree, path);
  const stem = isFolder ? under(path, "__init__") : path;
  const files = [`${stem}.pyi`, `${stem}.py`].filter((file) => tree.isFile(file));
  return { isNamespace, isPackage: isFolder, files };
}

/**
 * Where `import name` leads for code that stands in `folder`. Several places make one namespace package,
 * unless more than one is a real module.
 */
export const locateTopLevel = (tree: Repo, name: string, folder: string): Location[] =>
  topLevelPaths(tree, name, folder).map((path) => ({ tree, path }));

/** It reads every build file. As a query, it lets a page's cached result stand when one of them is edited. */
const topLevelPaths = query("paths of a top-level module", (tree, name: string, folder: string) =>
  search(tree, name, folder).map(({ path }) => path),
);

function search(tree: Repo, name: string, folder: string): Location[] {
  const at = (path: string) => ({ tree, path });
  const around = projectsAround(tree, folder);
  const rootPackages = projectAt(tree, "")?.packages ?? tree.remember("python root", () => packagesOf(tree, "", []));
  const near = [...around.map(({ packages }) => packages), rootPackages]
    .flatMap((packages) => packages.get(name) ?? [])
    .map(at);
  const installed = near.find(isModuleAt);
  if (installed) return [installed];
  if (STANDARD.test(name)) return [];

  // Scripts run from their own folder or their project's. Inside a package, a sibling is not on the path.
  const runFrom = [...(isPackage(tree, folder) ? [] : [folder]), ...around.map((project) => project.folder), ""];
  const beside = runFrom.map((from) => at(under(from, name))).filter((location) => !isAdapter(location, name));
  const sibling = beside.find(isModuleAt);
  if (sibling) return [sibling];
  // A subproject that ships the name without `__init__.py` is not installed together with a rival package of that name.
  const own = around.find(({ folder, packages }) => folder !== "" && packages.has(name))?.packages.get(name);
  const isRival = (part: Location) =>
    own !== undefined && !projectAt(tree, own) && !part.path.startsWith(`${own}/`) && isModuleAt(part);
  const anywhere = GENERIC.test(name) ? [] : (installedAnywhere(tree).get(name) ?? []).map(at);
  const elsewhere = anywhere.filter((part) => !isRival(part));
  const parts = [...near, ...elsewhere, ...beside].filter((part) => isModuleAt(part) || holdsPython(tree, part.path));
  if (parts.length === 0) return undeclaredPackages(tree, name, folder).map(at);
  const modules = parts.filter(isModuleAt);
  return [...new Map((modules.length > 0 ? modules : parts).map((part) => [part.path, part])).values()];
}

/**
 * Packages that no project declares, such as `envs/maze_env`. One that offers nothing may be an example named after the
 * library that it uses, and so may one with a one-word name, unless the page is its own.
 */
function undeclaredPackages(tree: Repo, name: string, folder: string): string[] {
  const steps = folder.split("/");
  const own = steps.includes(name) ? [steps.slice(0, steps.indexOf(name) + 1).join("/")] : [];
  const tops = own.length === 0 && name.includes("_") ? [...tree.list("").keys()] : [];
  return [...own, ...tops.filter((top) => tree.isFolder(top)).map((top) => under(top, name))].filter(
    (path) => !isPartOfPackage(tree, path) && reExports(tree, under(path, "__init__.py")),
  );
}

/** Whether a folder lies in a package, also past a folder without `__init__.py`, if a project ships that package. */
const isPartOfPackage = (tree: Repo, path: string) =>
  isPackage(tree, parentOf(path)) ||
  projectsAround(tree, parentOf(path)).some(({ folder, packages }) =>
    [...packages.values()].some((top) => top !== folder && path.startsWith(`${top}/`) && isPackage(tree, top)),
  );

/** The folders that projects map a dotted name to, wherever those lie. */
function installedAnywhere(tree: Repo): ReadonlyMap<string, readonly string[]> {
  return tree.remember("python packages", () => {
    const paths = new Map<string, string[]>();
    for (const { packages } of projectsOf(tree)) {
      for (const [name, path] of packages) paths.set(name, [...(paths.get(name) ?? []), path]);
    }
    return paths;
  });
}

/** The `site-packages` of a `.venv` in one of these folders. */
export function virtualEnvironments(tree: Repo, folders: readonly string[]): Location[] {
  return folders.flatMap((folder) => {
    const lib = under(folder, ".venv/lib");
    const candidates = [under(folder, ".venv/Lib"), ...[...tree.list(lib).keys()].map((python) => under(lib, python))];
    return candidates
      .map((at) => ({ tree, path: under(at, "site-packages") }))
      .filter(({ path }) => tree.isFolder(path));
  });
}
