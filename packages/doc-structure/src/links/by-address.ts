import { cite, code, folderOf, joinPath, nameOf, type Verdict, verdict } from "@internal/rule-kit";
import { isIndexPage, isMarkdown, isPartial, mayContain, withoutExtension } from "../pages/files.ts";
import { readMkdocs } from "../site/mkdocs.ts";
import { publicationsOf } from "../site/published.ts";
import { publishedPage } from "../site/published-page.ts";
import type { Route } from "../site/routes.ts";
import { isInside, type Origin } from "./destination.ts";
import { mayBeLabel } from "./labels.ts";
import type { Reference } from "./references.ts";

/** The builders, of those that we know by no more than their config's name, that serve each page at its own path. */
const KEEPS_PATHS = /^(?:_(?:quarto|toc)\.yml|zensical\.toml|\.vitepress|\.vuepress)$/;

/**
 * A link from the root of the host, on an MkDocs site that is published below it. The page is in the site's folder,
 * but the browser looks for it outside the site.
 */
export function leavesBase({ repo, site }: Origin, { path, span, isHtml }: Reference): Verdict | undefined {
  const config = site?.builder === "mkdocs" && path.startsWith("/") ? site.config : undefined;
  if (!config || readMkdocs(repo, config).urls === undefined) return undefined;
  if (!isHtml && mayContain(repo, config, "relative_to_docs")) return undefined;
  const own = mayContain(repo, config, /^site_url:/m)
    ? publicationsOf(repo).filter((one) => one.site.config === config)
    : [];
  const base = own.length === 1 ? /\/.*/.exec(own[0]?.base ?? "")?.[0] : undefined;
  if (!base) return undefined;
  const message = `the site is published under ${code(`${base}/`)}, so ${code(path)} leads out of it; use a relative link ${cite({ path: config })}`;
  return verdict.wrong(span, message, { fault: "leaves the site's base" });
}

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
