import { isTestFile, query, type Repo } from "@internal/rule-kit/workspace";
import { isPackage, parentOf, under } from "../paths.ts";
import { sourceFile } from "../source-file.ts";
import { packagesOf } from "./layout.ts";
import { type Declared, type Manifest, type Project, unreadManifest } from "./project.ts";
import { readPyproject } from "./pyproject.ts";
import { readSetupCfg, readSetupPy } from "./setuptools.ts";

const BUILD_FILES = ["pyproject.toml", "setup.cfg", "setup.py"];

/**
 * Every project in the repo, outermost first. Workspace members are found as any other project is. One among the tests
 * is a mock or a fixture, which only the pages around it can mean.
 */
export function projectsOf(tree: Repo): readonly Project[] {
  return tree.remember("python projects", () =>
    projectFolders(tree).flatMap((folder) => projectAt(tree, folder) ?? []),
  );
}

/** The projects whose folders hold a path, innermost first. This looks at no other part of the repo. */
export function projectsAround(tree: Repo, path: string): readonly Project[] {
  return tree.remember(`python projects around ${path}`, () => {
    const names = path.split("/");
    const folders = new Set([...names.map((_, index) => names.slice(0, names.length - index).join("/")), ""]);
    return [...folders].flatMap((folder) => projectAt(tree, folder) ?? []);
  });
}

const projectFolders = query("folders of python projects", (tree) =>
  tree.folders().filter((folder) => !isTestFile(`${folder}/`) && hasBuildFile(tree, folder)),
);

const hasBuildFile = (tree: Repo, folder: string) => BUILD_FILES.some((name) => tree.has(folder, name));

export const projectAt = query("python project", (tree, folder: string): Project | undefined => {
  const manifests = BUILD_FILES.flatMap((name) => readManifest(tree, under(folder, name)) ?? []);
  const main = manifests.find(({ name }) => name) ?? manifests[0];
  // A module that happens to be called setup.py makes no project.
  if (!main || (main.place.path.endsWith(".py") && !main.packageDirs && !main.unread)) return undefined;
  const { name, place } = main;
  const none = <T>(complete: boolean): Declared<T> => ({ entries: new Map(), complete, place });
  const isStatic = name !== undefined && !place.path.endsWith(".toml");
  return {
    folder,
    name,
    place,
    extras: manifests.find(({ extras }) => extras)?.extras ?? none(isStatic),
    groups:
      manifests.find(({ groups }) => groups)?.groups ??
      none(!manifests.some((at) => at.unread && at.place.path.endsWith(".toml"))),
    toolGroups: manifests.find(({ toolGroups }) => toolGroups)?.toolGroups ?? new Map(),
    scripts: manifests.find(({ scripts }) => scripts)?.scripts ?? none(isStatic),
    python: manifests.find(({ python }) => python)?.python,
    version: manifests.find(({ version }) => version)?.version,
    unread: manifests.find(({ unread }) => unread)?.unread,
    urls: manifests.flatMap(({ urls = [] }) => urls),
    compiled: manifests.some(({ compiled }) => compiled),
    packages: packagesOf(tree, folder, manifests),
  };
});

function readManifest(tree: Repo, path: string): Manifest | undefined {
  if (!tree.isFile(path)) return undefined;
  const text = tree.read(path);
  const source = path.endsWith(".py") ? sourceFile(tree, path) : undefined;
  if (source?.kind === "found") return readSetupPy(source.value);
  // In a package, a setup.py is as likely one of its modules.
  if (text.kind === "absent" || (source && isPackage(tree, parentOf(path)))) return undefined;
  if (text.kind === "unknown") return unreadManifest({ path }, `cannot be read: ${text.why}`);
  if (source) return unreadManifest({ path }, "does not parse", text.value);
  return path.endsWith(".toml") ? readPyproject(path, text.value) : readSetupCfg(path, text.value);
}
