import { docstringsIn } from "@internal/python-model";
import { docstringProse, formatOf, found, foundValue, namesWhatMoved, type Repo } from "@internal/rule-kit";
import type { FileProblems } from "./problem.ts";
import type { Run } from "./run.ts";

/** The text of a docstring is checked for one thing only: the names that a change has just replaced. */
export async function renamesInDocstrings(run: Run): Promise<FileProblems[]> {
  const pages: FileProblems[] = [];
  const sources = (await run.files()).filter((file) => formatOf(file) === "docstrings");
  for (const rule of run.preset.rules) {
    const isStale = namesWhatMoved(rule);
    for (const file of isStale ? sources : []) {
      const { repo, path } = run.workspaces.locate(file);
      const prose = proseIn(repo, path, (text) => isStale?.(repo, text) ?? false);
      const all = prose ? await run.lintWith(rule, file, () => found(prose)) : [];
      const problems = all.filter(({ identity }) => identity.includes("renamed by the change"));
      if (problems.length > 0) pages.push({ file, hash: repo.withIgnored.hashOf(path), problems });
    }
  }
  return pages;
}

function proseIn(repo: Repo, path: string, isWanted: (text: string) => boolean) {
  const saved = foundValue(repo.readAsSaved(path)) ?? "";
  const docstrings = isWanted(saved) ? docstringsIn(saved, isWanted) : [];
  return docstrings.length > 0 ? docstringProse(saved, docstrings) : undefined;
}
