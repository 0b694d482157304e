import { asideOfPath, folderOf, joinPath, type Page, query, type Repo } from "@internal/rule-kit";
import { readLines, withoutExtension } from "../pages/files.ts";
import { readMkdocs } from "../site/mkdocs.ts";
import type { Nav } from "../site/nav.ts";
import type { Site } from "../site/site.ts";
import { lacksEntry, pagesOf } from "./gaps.ts";

const HIDING_KEY = /^\s*(?:(?:draft|hidden|unlisted|exclude): *true|robots:.*noindex)/i;
const LINK_TARGET = /\](?:\(|: )([^\s()[\]#]{1,300})/g;
/** A site that leaves out at least this many pages, and this share of them, does not try to list them all. */
const MANY_UNLISTED = { count: 5, share: 0.1 };

/** MkDocs publishes a page that has no entry, and sites make use of that. This says why a page seems to be such a one. */
export function whyHidden(page: Page, repo: Repo, site: Site, nav: Nav): string | undefined {
  if (site.builder !== "mkdocs" || readMkdocs(repo, nav.path).failsOnUnlisted) return undefined;
  const inSite = page.path.slice(site.root.length);
  if (/(?:^|\/)_/.test(inSite)) return "its name starts with `_`";
  if (page.frontMatterLines.some((line) => HIDING_KEY.test(line))) return "its front matter hides it";
  const aside = asideOfPath(inSite);
  if (aside) return aside.why;
  const pages = pagesOf(repo, site);
  const isBeside = (path: string) => path !== page.path && path.startsWith(`${page.folder}/`);
  if (page.folder !== site.root && pages.some(isBeside) && !nav.entries.some((entry) => isBeside(entry.page)))
    return "its whole folder is left out";
  if (linkedPages(repo, site).has(withoutExtension(page.path))) return "another page links to it";
  const unlisted = repo.remember(
    `unlisted pages ${nav.path}`,
    () => pages.filter((path) => lacksEntry(repo, site, nav, path)).length,
  );
  const isHabit = unlisted >= Math.max(MANY_UNLISTED.count, MANY_UNLISTED.share * pages.length);
  return isHabit ? `the site leaves out ${unlisted} pages` : undefined;
}

/** The paths, without an extension, that the site's pages link to. */
const linkedPages = query("linked pages", (repo, site: Site): ReadonlySet<string> => {
  const targets = pagesOf(repo, site).flatMap((path) =>
    [...(readLines(repo, path) ?? []).join("\n").matchAll(LINK_TARGET)]
      .map(([, target = ""]) => withoutExtension(joinPath(folderOf(path), target)))
      .filter((target) => target !== withoutExtension(path)),
  );
  // A copy, because a slice of a string keeps the whole file in memory.
  return structuredClone(new Set(targets));
});
