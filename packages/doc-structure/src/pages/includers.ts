import { append, folderOf, includesIn, joinPath, query, type Repo } from "@internal/rule-kit";
import { hasAnchors, isSymlink, readLines, withoutClimb } from "./files.ts";

/** The pages that include this one, or are a symlink to it. */
export const includersOf = (repo: Repo, path: string): readonly string[] => includes(repo).includers.get(path) ?? [];

/** The pages that a reader sees together with this one: those that include it, and their other parts. */
export const shownWith = (repo: Repo, path: string): string[] =>
  includersOf(repo, path).flatMap((page) => [page, ...(includes(repo).parts.get(page) ?? [])]);

const includes = query("included pages", (repo) => {
  const [includers, parts] = [new Map<string, string[]>(), new Map<string, string[]>()];
  for (const page of repo.files().filter((path) => hasAnchors(path) || path.endsWith(".rst"))) {
    if (isSymlink(repo, page)) {
      append(includers, repo.target(page) ?? "", page);
      continue;
    }
    // A builder looks for the file from the page or from the root.
    const paths = includesIn(readLines(repo, page) ?? []).flatMap(({ path }) => [
      joinPath(folderOf(page), path),
      withoutClimb(path),
    ]);
    for (const part of new Set(paths.filter(hasAnchors))) {
      append(includers, part, page);
      append(parts, page, part);
    }
  }
  // A copy, because a slice of a string keeps the whole file in memory.
  return structuredClone({ includers, parts });
});
