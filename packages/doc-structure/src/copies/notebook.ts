import { foundValue, joinPath, nameOf, type Page, query, type Repo, valueAt } from "@internal/rule-kit";
import { splitTarget } from "../links/references.ts";
import { withoutExtension } from "../pages/files.ts";
import { squash } from "../pages/heading-text.ts";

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
  if (text === undefined) return undefined;
  const json = parseJson(text);
  const [cells, metadata] = [valueAt(json, ["cells"]), valueAt(json, ["metadata"])];
  const jupytext = valueAt(metadata, ["jupytext"]);
  const formats = valueAt(jupytext, ["formats"]) ?? valueAt(jupytext, ["text_representation", "extension"]);
  const language = valueAt(metadata, ["kernelspec", "language"]) ?? valueAt(jupytext, ["main_language"]);
  return {
    path,
    cells: Array.isArray(cells) ? cells.flatMap(codeCell) : undefined,
    language: typeof language === "string" ? language.toLowerCase() : "python",
    isFromMarkdown: jupytext !== undefined && (typeof formats !== "string" || /md|myst/.test(formats)),
  };
});

function parseJson(text: string): unknown {
  try {
    return JSON.parse(text);
  } catch {
    return undefined;
  }
}

function codeCell(cell: unknown, index: number): Cell[] {
  const source = [valueAt(cell, ["source"])].flat().filter((piece) => typeof piece === "string");
  return valueAt(cell, ["cell_type"]) === "code" ? [{ number: index + 1, lines: source.join("").split(/\r?\n/) }] : [];
}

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
