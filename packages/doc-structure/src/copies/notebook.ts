import { foundValue, joinPath, nameOf, type Page, parseNotebook, query, type Repo } from "@internal/rule-kit";
import { withoutExtension } from "../pages/files.ts";
import { squash } from "../pages/heading-text.ts";
import { splitTarget } from "../pages/targets.ts";

export interface Cell {
  /** Counted from 1 among all cells, as a notebook shows them. */
  readonly number: number;
  readonly lines: readonly string[];
}

export interface Notebook {
  readonly path: string;
  /** The code cells, or undefined if the file is no notebook. */
  readonly cells: readonly Cell[] | undefined;
  readonly language: string;
  /** Whether jupytext wrote it, and did not pair it with a script instead. */
  readonly isFromMarkdown: boolean;
}

/** A path in a repo, as Colab, nbviewer and GitHub address it. */
const HOSTED = /^https?:\/\/.*?\/blob\/[^/]+\/(.+)$/;

export const readNotebook = query("code cells of a notebook", (repo, path: string): Notebook | undefined => {
  const text = foundValue(repo.readTracked(path));
  const parsed = text === undefined ? undefined : parseNotebook(text);
  if (!parsed || (parsed.kind === "unknown" && parsed.pastLimit)) return undefined;
  const { cells, language = "python", pairing } = foundValue(parsed) ?? {};
  return {
    path,
    cells: cells?.flatMap(({ type, source }, index) =>
      type === "code" ? { number: index + 1, lines: source.text.split("\n") } : [],
    ),
    language: language.toLowerCase(),
    isFromMarkdown: pairing !== undefined && /^$|md|myst/.test(pairing),
  };
});

/** The notebooks that jupytext made from this page: they have its name, and lie beside it or are linked from it. */
export function notebooksMadeFrom(page: Page, repo: Repo): Notebook[] {
  const targets = [
    ...page.links.map(({ target }) => target),
    ...page.tags.map((tag) => tag.attributes.get("href")?.value),
  ];
  const linked = targets.flatMap((target) => {
    if (!target?.includes(".ipynb")) return [];
    const { path } = splitTarget(target);
    return HOSTED.exec(path)?.[1] ?? joinPath(page.folder, path);
  });
  const stem = (path: string) => squash(withoutExtension(nameOf(path)));
  const isPaired = page.frontMatterLines.some((line) => /^\s*jupytext:/.test(line));
  const beside = `${withoutExtension(page.path)}.ipynb`;
  return [...new Set([beside, ...linked])]
    .filter((path) => stem(path) === stem(page.path))
    .flatMap((path) => readNotebook(repo, path) ?? [])
    .filter(({ path, isFromMarkdown }) => isFromMarkdown || (isPaired && path === beside));
}
