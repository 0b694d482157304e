import { append, folderOf, foundValue, joinPath, limits, nameOf, query, type Repo } from "@internal/rule-kit";

const MARKDOWN_EXTENSION = /\.(?:md|markdown|mdx)$/i;

export const isMarkdown = (path: string): boolean => MARKDOWN_EXTENSION.test(path);

export const withoutExtension = (path: string): string => path.replace(/\.[^./]+$/, "");

export const isIndexPage = (path: string): boolean => /^(?:index|readme)\./i.test(nameOf(path));

/** Whether the path, or a folder on the way to it, is a link. */
export const isSymlink = (repo: Repo, path: string): boolean => (repo.target(path) ?? path) !== path;

/** Text that other pages take in. It is no page of its own, and its links start from wherever it lands. */
export const isPartial = (path: string): boolean => /(?:^|\/)_?(?:includes?|snippets|partials)\//.test(path);

/** The repo's Markdown files, in a fixed order. A symlink is only another name for one of them. */
export const markdownFiles = query("Markdown files", (repo): readonly string[] =>
  repo.files().filter((path) => isMarkdown(path) && !repo.list(folderOf(path)).get(nameOf(path))?.isLink),
);

const INCLUDED_PAGE =
  /(?:\{!>? ?|8<-+ +["']|include-markdown +["']|(?:\{include\}|include::) +)((?:\.{1,2}\/){0,9})([\w./-]{1,300}\.md)\b/g;

/** Whether another page takes this one in. One at the root, or a README, is also read where it lies. */
export const isIncluded = (repo: Repo, path: string): boolean =>
  !isIndexPage(path) && path.includes("/") && includersOf(repo, path).length > 0;

/** The pages that take this one in, or are a symlink to it. */
export const includersOf = (repo: Repo, path: string): readonly string[] => includedPages(repo).get(path) ?? [];

const includedPages = query("included pages", (repo) => {
  const includers = new Map<string, string[]>();
  for (const page of repo.files().filter((path) => isMarkdown(path) || path.endsWith(".rst"))) {
    if (isSymlink(repo, page)) append(includers, repo.target(page) ?? "", page);
    else
      for (const [, climb = "", rest = ""] of (foundValue(repo.read(page)) ?? "").matchAll(INCLUDED_PAGE))
        for (const path of new Set([rest, joinPath(folderOf(page), climb + rest)])) append(includers, path, page);
  }
  // A copy, because a slice of a string keeps the whole file in memory.
  return structuredClone(includers);
});

/** A saved page's lines. Undefined for no page, and for one that is past the limit or cannot be read. */
export function readLines(repo: Repo, path: string): string[] | undefined {
  const text = foundValue(repo.read(path));
  return text === undefined || text.length > limits.pageCharacters ? undefined : text.split("\n");
}

/** Whether a file has a text. One that cannot be read may have any. */
export function mayContain(repo: Repo, path: string, wanted: string | RegExp): boolean {
  const text = repo.read(path);
  if (text.kind !== "found") return text.kind === "unknown";
  return typeof wanted === "string" ? text.value.includes(wanted) : wanted.test(text.value);
}
