import { foundValue, limits, nameOf, query, type Repo } from "@internal/rule-kit";

const FILE_EXTENSION = /\.(?:mdx?|qmd|rst|txt|py|ipynb|png|jpe?g|gif|svg|webp|pdf|json|ya?ml|toml)$/i;
const MARKDOWN_EXTENSION = /\.(?:md|markdown|mdx)$/i;

export const isMarkdown = (path: string): boolean => MARKDOWN_EXTENSION.test(path);

export const isQuarto = (path: string): boolean => /\.qmd$/i.test(path);
/** Whether we can read a saved page's anchors. */
export const hasAnchors = (path: string): boolean => isMarkdown(path) || isQuarto(path);

export const isMdx = (path: string): boolean => /\.mdx$/i.test(path);
export const withoutExtension = (path: string): string => path.replace(/\.[^./]+$/, "");

export const hasExtension = (address: string): boolean => /\.[a-z][a-z\d]{1,5}$/i.test(address);
/** Whether a link surely names a file, and not an address that a site routes. */
export const namesFile = (path: string): boolean => FILE_EXTENSION.test(path);
export const withoutClimb = (path: string): string => path.replace(/^(?:\.{0,2}\/)+/, "");
export const isIndexPage = (path: string): boolean => /^(?:index|readme)\./i.test(nameOf(path));

/** Whether the path, or a folder on the way to it, is a link. */
export const isSymlink = (repo: Repo, path: string): boolean => (repo.target(path) ?? path) !== path;

/** Text that other pages take in. It is no page of its own, and its links start from wherever it lands. */
export const isPartial = (path: string): boolean =>
  /(?:^|\/)(?:_?(?:includes?|snippets|partials)\/|_[^/]*\.qmd$)/.test(path);

/** The repo's Markdown files, in a fixed order. A symlink is only another name for one of them. */
export const markdownFiles = query("Markdown files", (repo): readonly string[] =>
  repo.files().filter((path) => isMarkdown(path) && !repo.entry(path)?.isLink),
);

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
