import { join } from "node:path";
import type { FileProblems, Problem } from "./problem.ts";
import type { Workspaces } from "./workspaces.ts";

const placeOf = ({ names, line, range }: Problem) => `${names[0]} ${line} ${range}`;

/** Takes from a page that is a symlink the problems that its target has too, where both were checked. */
export function withoutRepeats(pages: readonly FileProblems[], workspaces: Workspaces): FileProblems[] {
  const byFile = new Map(pages.map((page) => [page.file, page]));
  return pages.map((page) => {
    if (page.problems.length === 0) return page;
    const { repo, path } = workspaces.locate(page.file);
    const target = byFile.get(join(repo.root, repo.withIgnored.target(path) ?? path));
    if (!target || target === page) return page;
    const known = new Set(target.problems.map(placeOf));
    return { ...page, problems: page.problems.filter((problem) => !known.has(placeOf(problem))) };
  });
}
