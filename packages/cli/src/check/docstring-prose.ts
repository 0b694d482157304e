import { docstringsIn } from "@internal/python-model";
import { docstringProse, formatOf, found, foundValue, type Repo } from "@internal/rule-kit";
import { changedWordsOf, WORD } from "./changed-words.ts";
import type { FileProblems } from "./problem.ts";
import type { Run } from "./run.ts";

/** The text of a docstring is checked for one thing only: the names that a change has just replaced. */
export async function renamesInDocstrings(run: Run): Promise<FileProblems[]> {
  const pages: FileProblems[] = [];
  for (const file of await run.files()) {
    if (formatOf(file) !== "docstrings") continue;
    const all = await run.lintWith("renamed-references", file, openProse);
    const problems = all.filter(({ identity }) => identity.includes("renamed by the change"));
    const { repo, path } = run.workspaces.locate(file);
    if (problems.length > 0) pages.push({ file, hash: repo.withIgnored.hashOf(path), problems });
  }
  return pages;
}

/** Only the docstrings that may hold such a name are read. */
function openProse(repo: Repo, path: string) {
  const { lost } = changedWordsOf(repo);
  const hasLostWord = (text: string) => text.match(WORD)?.some((word) => lost.has(word)) ?? false;
  const saved = lost.size > 0 ? (foundValue(repo.readAsSaved(path)) ?? "") : "";
  const docstrings = hasLostWord(saved) ? docstringsIn(saved, hasLostWord) : [];
  return docstrings.length > 0 ? found(docstringProse(saved, docstrings)) : undefined;
}
