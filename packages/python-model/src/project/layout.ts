import type { Repo } from "@internal/rule-kit/workspace";
import { isPackage, under } from "../paths.ts";
import { type Manifest, normalizeName } from "./project.ts";

/** Folders that a flat layout keeps beside its packages. */
const NOT_INSTALLED = /^(?:tests?|testing|docs?|examples?|scripts?|benchmarks?|tools|utils|build|dist|src|ci|bin)$/i;
const IDENTIFIER = /^[\p{ID_Start}_]\p{ID_Continue}*$/u;

/** Whether a folder has Python in it, at most `depth` folders down. */
export function holdsPython(tree: Repo, folder: string, depth = 3): boolean {
  const entries = [...tree.list(folder)];
  return (
    entries.some(([name]) => /\.pyi?$/.test(name)) ||
    (depth > 0 &&
      entries.some(
        ([name, { kind }]) =>
          kind === "folder" && IDENTIFIER.test(name) && holdsPython(tree, under(folder, name), depth - 1),
      ))
  );
}

/** What a project installs: the packages that its manifests name, and those that a build backend would find. */
export function packagesOf(tree: Repo, folder: string, manifests: readonly Manifest[]): Map<string, string> {
  const dirs = manifests.flatMap(({ packageDirs = [] }) => packageDirs);
  const packages = new Map<string, string>();
  for (const [name, path] of dirs)
    if (name && tree.isFolder(under(folder, path))) packages.set(name, under(folder, path));

  const named = manifests.flatMap(({ name = "", packageNames = [] }) => [
    name,
    ...packageNames.map((at) => at.replace(/^\//, "").split(/[./*]/)[0] ?? ""),
  ]);
  const wanted = new Set(named.map(normalizeName));
  const declaredRoots = dirs.flatMap(([name, path]) => (name ? [] : under(folder, path)));
  for (const root of new Set([...declaredRoots, under(folder, "src"), folder])) {
    const isFlat = root === folder;
    for (const [entry, { kind }] of tree.list(root)) {
      const name = kind === "file" ? (/^(.+)\.pyi?$/.exec(entry)?.[1] ?? "") : entry;
      const path = under(root, name);
      if (!IDENTIFIER.test(name) || name.startsWith("__") || packages.has(name)) continue;
      const isFound = isFlat ? !isPackage(tree, root) && isPackage(tree, path) && !NOT_INSTALLED.test(name) : true;
      if ((isFound || wanted.has(normalizeName(name))) && (kind === "file" || holdsPython(tree, path)))
        packages.set(name, path);
    }
  }
  // A project that is itself a package, and says nothing else, is imported by its folder's name.
  const ownName = folder.slice(folder.lastIndexOf("/") + 1);
  if (isPackage(tree, folder) && IDENTIFIER.test(ownName) && ![...packages.values()].includes(folder)) {
    packages.set(ownName, packages.get(ownName) ?? folder);
  }
  return packages;
}
