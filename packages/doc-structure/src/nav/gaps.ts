import { foundValue, joinPath, nameOf, nearest, query, type Repo } from "@internal/rule-kit";
import { isMarkdown, isPartial, markdownFiles, mayContain, readLines, withoutExtension } from "../pages/files.ts";
import { squash } from "../pages/heading-text.ts";
import { readMkdocs } from "../site/mkdocs.ts";
import type { Nav, NavEntry } from "../site/nav.ts";
import { isRedirected, mayGenerate, type Site, siteOf } from "../site/site.ts";
import { savedTitle } from "./headings.ts";

/** An entry whose page is missing. `moved` is the page without an entry that it most likely meant. */
export interface DeadEntry {
  readonly entry: NavEntry;
  readonly moved: string | undefined;
}

/** A path alone on its line stands between two `--8<--` lines. */
const INCLUDING_LINE = /8<|\{!|include|"path":|^\s*[\w./-]+\.md\s*$/;

export function deadEntries(repo: Repo, site: Site, nav: Nav): readonly DeadEntry[] {
  return repo.remember(`dead entries ${nav.path}`, () => {
    const dead = nav.entries.filter(({ page }) => repo.kind(page) === "absent" && !mayGenerate(repo, site, page));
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

export function pagesOf(repo: Repo, site: Site): string[] {
  return markdownFiles(repo).filter((path) => path.startsWith(site.root) && siteOf(repo, path)?.config === site.config);
}

/** Whether the page has no entry, although the builder or the site's config expects one. */
export function lacksEntry(repo: Repo, site: Site, nav: Nav, path: string): boolean {
  if (nav.byPage.has(path) || repo.isIgnored(path)) return false;
  if (site.builder === "doc-builder") {
    const isWaived = mayContain(repo, joinPath(site.root, "_config.py"), /^disable_toc_check\s*=\s*True/m);
    return !isWaived && !withoutExtension(path).endsWith("README");
  }
  // Mintlify, Docusaurus and Fern keep a page out of the sidebar by not listing it.
  if (site.builder !== "mkdocs") return false;
  const inSite = site.root ? path.slice(site.root.length + 1) : path;
  // The home page is reached through the site's name, and `404.md` by accident.
  if (/^(?:index|README|404)\.md$/.test(inSite) || isPartial(inSite) || isRedirected(repo, site, path)) return false;
  if (!readMkdocs(repo, nav.path).needsEntry(inSite) || isBareTable(repo, path)) return false;
  if (nav.addresses?.includes(withoutExtension(inSite).replace(/\/(?:index|README)$/, ""))) return false;
  return includeLines(repo, site)?.includes(nameOf(path)) === false;
}

/** A table with no title and no other text is data for pages to include, and an empty page holds a place. */
function isBareTable(repo: Repo, path: string): boolean {
  return readLines(repo, path)?.every((line) => /^\s*(?:\||$)/.test(line)) ?? false;
}

/** The lines by which the site's pages and its config take in other files. Undefined if a page cannot be read. */
const includeLines = query("including lines", (repo, site: Site) => {
  const pages = pagesOf(repo, site).map((page) => readLines(repo, page));
  if (pages.includes(undefined)) return undefined;
  const appended = /auto_append:[^:]*/.exec(foundValue(repo.read(site.config ?? "")) ?? "") ?? [];
  return [...appended, ...pages.flatMap((lines = []) => lines.filter((line) => INCLUDING_LINE.test(line)))].join("\n");
});

/** The page that answers for the nav file, which markdownlint does not lint: the site's index, or its first page. */
export function homeOf(repo: Repo, site: Site, nav: Nav): string | undefined {
  const pages = [
    ...["index.md", "index.mdx"].map((name) => joinPath(site.root, name)),
    ...nav.entries.map(({ page }) => page),
    // A config that cannot be read does not say where its pages are.
    ...(site.builder === "other" ? [joinPath(site.root, "docs/index.md")] : []),
  ];
  const isPage = (path: string) => isMarkdown(path) && repo.isFile(path);
  // A `.md` page comes first, since a host may be set to lint nothing else.
  return pages.find((path) => path.endsWith(".md") && isPage(path)) ?? pages.find(isPage);
}
