import { projectsOf } from "@internal/python-model";
import { foundValue, listOf, type Repo, readPage } from "@internal/rule-kit";
import { count } from "./count.ts";

const PAGES = {
  ".md": "Markdown page",
  ".mdx": "MDX page",
  ".qmd": "Quarto page",
  ".rst": "reStructuredText page",
  ".ipynb": "notebook",
};

/** What the rules will hold the docs against, so that a user sees at once when the repo is not understood. */
export function survey(repo: Repo): string[] {
  const projects = projectsOf(repo);
  const line = (noun: string, names: readonly string[]) =>
    `  ${count(names.length, noun)}${names.length > 0 ? `: ${listOf(names, 4)}` : ""}`;
  const pages = Object.entries(PAGES).flatMap(([ending, noun]) => {
    const { length } = repo.files().filter((path) => path.toLowerCase().endsWith(ending));
    return length > 0 || ending === ".md" ? count(length, noun) : [];
  });
  return [
    `Found in ${repo.root}:`,
    `  ${pages.join(", ")}`,
    line(
      "Python project",
      projects.map(({ name, place }) => name ?? place.path),
    ),
    line("command", [...new Set(projects.flatMap(({ scripts }) => [...scripts.entries.keys()]))]),
    line(
      "Space card",
      repo.named("README.md").filter((path) => hasSpaceCard(repo, path)),
    ),
  ];
}

function hasSpaceCard(repo: Repo, path: string): boolean {
  if (!foundValue(repo.read(path))?.startsWith("---")) return false;
  return readPage(repo, path)?.frontMatterLines.some((line) => line.startsWith("sdk:")) ?? false;
}
