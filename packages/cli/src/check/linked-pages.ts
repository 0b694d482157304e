import { join } from "node:path";
import { type FileProblems, type Problem, withoutUnusedComments } from "./problem.ts";
import type { Workspaces } from "./workspaces.ts";

const placeOf = ({ names, line, range }: Problem) => `${names[0]} ${line} ${range}`;

/**
 * Takes from a page that is a symlink the problems that its target has too, where both were checked. A comment in the
 * target may be there for the symlink, whose relative paths start elsewhere, so it does not count as unused.
 */
export function withoutRepeats(pages: readonly FileProblems[], workspaces: Workspaces): FileProblems[] {
  if (pages.every(({ problems }) => problems.length === 0)) return [...pages];
  const byFile = new Map(pages.map((page) => [page.file, page]));
  const targets = pages.map((page) => {
    const { repo, path } = workspaces.locate(page.file);
    const target = byFile.get(join(repo.root, repo.withIgnored.target(path) ?? path));
    return target === page ? undefined : target;
  });
  const linked = new Set(targets);
  return pages.map((page, index) => {
    if (linked.has(page)) return withoutUnusedComments(page);
    const known = new Set(targets[index]?.problems.map(placeOf));
    return { ...page, problems: page.problems.filter((problem) => !known.has(placeOf(problem))) };
  });
}
