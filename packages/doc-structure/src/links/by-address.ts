import { folderOf, joinPath, nameOf } from "@internal/rule-kit";
import { isIndexPage, isMarkdown, isPartial, withoutExtension } from "../pages/files.ts";
import { publishedPage } from "../site/published-page.ts";
import type { Route } from "../site/routes.ts";
import { isInside, type Origin } from "./destination.ts";
import { mayBeLabel } from "./labels.ts";

/** The builders, of those that we know by no more than their config's name, that serve each page at its own path. */
const KEEPS_PATHS = /^(?:_(?:quarto|toc)\.yml|zensical\.toml|\.vitepress|\.vuepress)$/;

/**
 * A last try for a link that names no file and is left to the browser. It is dead if the site has no page at any
 * address that it can mean, and has the page of that name somewhere else.
 */
export function movedPage(
  { repo, site, path: page }: Origin,
  written: string,
): Extract<Route, { kind: "absent" }> | undefined {
  if (!site?.config || isMarkdown(written) || isPartial(page) || !/\/|\.html$/.test(written)) return undefined;
  const keepsPaths =
    site.builder === "other" ? KEEPS_PATHS.test(nameOf(site.config)) : /^(?:sphinx|mkdocs)$/.test(site.builder);
  if (!keepsPaths || (site.builder === "sphinx" && mayBeLabel(repo, site, written))) return undefined;
  const starts = written.startsWith("/")
    ? [site.root]
    : [folderOf(page), ...(isIndexPage(page) ? [] : [withoutExtension(page)])];
  const paths = starts.map((start) => joinPath(start, `./${written}`));
  if (!paths.every((path) => isInside(path, site.root))) return undefined;
  const routes = paths.map((path) => publishedPage(repo, site, path.slice(site.root.length)));
  const [route] = routes;
  if (route?.kind !== "absent" || !route.likely || routes.some(({ kind }) => kind !== "absent")) return undefined;
  // `/kiln/guide` is the page `guide` of a site that is served under `/kiln`.
  const hasBase = written.startsWith("/") && !repo.isFolder(joinPath(site.root, route.address.split("/")[1] ?? ""));
  return hasBase && route.address.includes("/", 1) ? undefined : route;
}
