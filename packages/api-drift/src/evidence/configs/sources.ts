import { fileFacts, sourcesUnder, stringsWith } from "@internal/python-model";
import { foundValue, nameOf, query, type Repo } from "@internal/rule-kit";

// Searches of the repo. They say where to look, and prove nothing.

export const textOf = (repo: Repo, path: string): string => foundValue(repo.read(path)) ?? "";

/** The Python files that import from a package, or import a name. */
export const filesImporting = query("python files with an import", (repo, word: string) =>
  sourcesUnder(repo, "").filter((path) =>
    fileFacts(repo, path)?.imports.some(({ module, name }) => name === word || module.split(".").includes(word)),
  ),
);

/** The Python files that have a file's name at the end of a string. */
export const filesNaming = query("python files with a file name", (repo, name: string) =>
  sourcesUnder(repo, "").filter((path) => stringsWith(repo, path, name).some(({ text }) => nameOf(text) === name)),
);
