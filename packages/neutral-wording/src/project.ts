import { foundValue, joinPath, query, type Repo, tomlLibrary, valueAt } from "@internal/rule-kit";

const ONE_WORD_TITLE = /^# ([\w.-]+)(?:\n|$|: | [-–—] )/;

const fold = (name: string) => name.toLowerCase().replace(/[-_.\s]+/g, "-");

/** What the repo calls itself, in lower case: the name in its manifest, a one-word README title, its top-level packages. */
export const projectNames = query("wording: project names", (repo): readonly string[] => {
  const packages = ["", "src"].flatMap((folder) =>
    [...repo.list(folder)].flatMap(([name, { kind }]) =>
      kind === "folder" && repo.isFile(joinPath(folder, name, "__init__.py")) ? name : [],
    ),
  );
  const pyproject = pyprojectOf(repo);
  const declared = [
    valueAt(pyproject, ["project", "name"]),
    ONE_WORD_TITLE.exec(foundValue(repo.read("README.md")) ?? "")?.[1],
    valueAt(pyproject, ["tool", "poetry", "name"]),
    valueAt(parsed(foundValue(repo.read("package.json")), JSON.parse), ["name"]),
  ];
  return [...declared.filter((name) => typeof name === "string"), ...packages].map(fold);
});

const pyprojectOf = (repo: Repo) =>
  parsed(foundValue(repo.read("pyproject.toml")), (text) => tomlLibrary().parse(text));

export const extrasOf = query("wording: extras", (repo): readonly string[] => {
  const pyproject = pyprojectOf(repo);
  const extras =
    valueAt(pyproject, ["project", "optional-dependencies"]) ?? valueAt(pyproject, ["tool", "poetry", "extras"]);
  return Object.keys(extras ?? {});
});

/** The packages that the project cannot be installed without. */
const dependenciesOf = query("wording: dependencies", (repo): readonly string[] =>
  [valueAt(pyprojectOf(repo), ["project", "dependencies"])]
    .flat()
    .flatMap((requirement) => (typeof requirement === "string" && /^[\w.-]+/.exec(requirement)?.[0]) || [])
    .map(fold),
);

export const dependsOn = (repo: Repo, name: string): boolean => dependenciesOf(repo).includes(fold(name));

/** A manifest that is there but cannot be read, so that the repo's name is unknown. */
export const unreadManifest = query("wording: unread manifest", (repo) =>
  ["pyproject.toml", "package.json"].find((path) => repo.isFile(path) && repo.read(path).kind === "unknown"),
);

/** Whether the repo is the named project or one of its parts: `skyrl-train` is SkyRL. */
export function isProject(repo: Repo, name: string): boolean {
  return projectNames(repo).some((own) => `-${own}-`.includes(`-${fold(name)}-`));
}

/** A manifest that does not parse names no project. */
function parsed(text: string | undefined, parse: (text: string) => unknown): unknown {
  try {
    return text === undefined ? undefined : parse(text);
  } catch {
    return undefined;
  }
}
