import { isInside, joinPath, nameOf, nearest, type Repo } from "@internal/rule-kit";
import { isMarkdown, markdownFiles, withoutExtension } from "../pages/files.ts";
import { squash } from "../pages/heading-text.ts";
import { siteOf } from "../sites/find.ts";
import type { Nav, NavEntry } from "../sites/nav.ts";
import type { Site } from "../sites/site.ts";
import { savedTitle } from "./headings.ts";

/** An entry whose page is missing. `moved` is the page without an entry that it most likely meant. */
export interface DeadEntry {
  readonly entry: NavEntry;
  readonly moved: string | undefined;
}

export function deadEntries(repo: Repo, site: Site, nav: Nav): readonly DeadEntry[] {
  return repo.remember(`dead entries ${nav.path}`, () => {
    if (site.notUnderstood?.()) return [];
    const dead = nav.entries.filter(({ page }) => repo.kind(page) === "absent" && !site.mayAdd?.(page));
    const unlisted = dead.length > 0 ? pagesOf(repo, site).filter((page) => lacksEntry(repo, site, nav, page)) : [];
    return dead.map((entry) => ({ entry, moved: movedPage(repo, entry, unlisted) }));
  });
}

function movedPage(repo: Repo, { page, written, title }: NavEntry, unlisted: readonly string[]): string | undefined {
  const stem = (path: string) => withoutExtension(nameOf(path));
  const stems = unlisted.map(stem);
  const meant = [stem(page), stem(written)].find((at) => stems.includes(at)) ?? nearest(stem(page), stems);
  const hasTitle = (path: string) =>
    title !== undefined && squash(savedTitle(repo, path)?.text ?? "") === squash(title);
  return unlisted.find((path) => stem(path) === meant) ?? unlisted.find(hasTitle);
}

const pagesOf = (repo: Repo, { root, config }: Site): string[] =>
  markdownFiles(repo).filter((path) => isInside(path, root) && siteOf(repo, path).config === config);

/** Whether the page has no entry, although it belongs in the sidebar. */
export const lacksEntry = (repo: Repo, site: Site, nav: Nav, path: string): boolean =>
  !nav.byPage.has(path) && !repo.isIgnored(path) && (site.needsEntry?.(path) ?? false);

/** The page that answers for the nav file, which markdownlint does not lint: the site's index, or its first page. */
export function homeOf(repo: Repo, site: Site, nav: Nav): string | undefined {
  const pages = [
    ...["index.md", "index.mdx"].map((name) => joinPath(site.root, name)),
    ...nav.entries.map(({ page }) => page),
  ];
  const isPage = (path: string) => isMarkdown(path) && repo.isFile(path);
  // A `.md` page comes first, since a host may be set to lint nothing else.
  return pages.find((path) => path.endsWith(".md") && isPage(path)) ?? pages.find(isPage);
}
