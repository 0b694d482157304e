import { folderOf, limits, nameOf, type Repo } from "@internal/rule-kit";

const MARKDOWN_EXTENSION = /\.(?:md|markdown|mdx)$/i;

export const isMarkdown = (path: string): boolean => MARKDOWN_EXTENSION.test(path);

export const withoutExtension = (path: string): string => path.replace(/\.[^./]+$/, "");

export const isIndexPage = (path: string): boolean => /^(?:index|readme)\./i.test(nameOf(path));

export const isSymlink = (repo: Repo, path: string): boolean =>
  repo.list(folderOf(path)).get(nameOf(path))?.isLink ?? false;

/** Text that other pages take in. It is no page of its own, and its links start from wherever it lands. */
export const isPartial = (path: string): boolean => /(?:^|\/)_?(?:includes?|snippets|partials)\//.test(path);

/** The repo's Markdown files, in a fixed order. A symlink is only another name for one of them. */
export function markdownFiles(repo: Repo): readonly string[] {
  return repo.remember("markdown files", () =>
    repo.files().filter((path) => isMarkdown(path) && !isSymlink(repo, path)),
  );
}

/** A saved page's lines, or undefined for no page or one past the limit. */
export function readLines(repo: Repo, path: string): string[] | undefined {
  const text = repo.read(path);
  return text === undefined || text.length > limits.pageCharacters ? undefined : text.split("\n");
}
