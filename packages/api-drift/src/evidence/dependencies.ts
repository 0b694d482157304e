import { type Answer, found, foundValue, joinPath, query, type Repo } from "@internal/rule-kit";

const BUILD_FILES = ["pyproject.toml", "setup.py", "setup.cfg", "requirements.txt", "Dockerfile"];
const REQUIREMENT = /(?:^|["'])([a-z][\w-]{0,80})(?=[ \t]*(?:["'[<>=~!@;]|$))|^(?:from|run) (.{0,500})/gm;

/** The names of what the projects in these folders depend on or install. */
export const dependencyNames = query(
  "dependency names",
  (repo, folders: readonly string[]): Answer<ReadonlySet<string>> => {
    const files = folders.flatMap((folder) =>
      BUILD_FILES.filter((name) => repo.has(folder, name)).map((name) => repo.read(joinPath(folder, name))),
    );
    const unread = files.find((file) => file.kind === "unknown");
    if (unread) return unread;
    const text = files.map((file) => foundValue(file) ?? "").join("\n");
    const named = [...text.toLowerCase().replaceAll("_", "-").matchAll(REQUIREMENT)].flatMap(
      ([, requirement, installed]) => requirement ?? installed?.match(/[a-z][\w-]*/g) ?? [],
    );
    return found(new Set(structuredClone(named)));
  },
);

/** Whether one of them has this name, or starts with this word. It may, if a build file cannot be read. */
export function mayDependOn(repo: Repo, folders: readonly string[], word: string): boolean {
  const names = dependencyNames(repo, folders);
  return names.kind !== "found" || [...names.value].some((name) => `${name}-`.startsWith(`${word}-`));
}
