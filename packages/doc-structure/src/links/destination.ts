import { type Answer, code, folderOf, found, joinPath, nameOf, type Repo, unknown } from "@internal/rule-kit";
import {
  includersOf,
  isIncluded,
  isIndexPage,
  isMarkdown,
  isPartial,
  mayContain,
  withoutExtension,
} from "../pages/files.ts";
import { languageFolder, originalsOf } from "../pages/translations.ts";
import { hasExtension, type Route } from "../site/routes.ts";
import { isAtHostRoot, isRedirected, mayGenerate, type Site, siteOf } from "../site/site.ts";
import { mayBeLabel } from "./labels.ts";
import { mkdocsUrls } from "./mkdocs-urls.ts";
import { routeOf } from "./routed.ts";

/** The page that a link stands in. */
export interface Origin {
  readonly repo: Repo;
  readonly path: string;
  readonly site: Site | undefined;
}

export interface LinkedFile {
  readonly path: string;
  /** False when only the docs builder finds the file. */
  readonly asWritten: boolean;
}

/** An absent destination gives the path that is missing, and the route if the link is an address on a site. */
export type Destination = Answer<
  LinkedFile,
  { readonly path: string; readonly route?: Extract<Route, { kind: "absent" }> }
>;

export const linkedFile = (path: string, asWritten: boolean): Destination => found({ path, asWritten });

const PAGE_ENDINGS = [".md", ".mdx", ".rst", ".ipynb", "/index.md", "/index.mdx", "/README.md"];
export const FILE_EXTENSION = /\.(?:mdx?|rst|txt|py|ipynb|png|jpe?g|gif|svg|webp|pdf|json|ya?ml|toml)$/i;
/** `../../issues` in a README is a page of the repo on GitHub. */
const GITHUB_ROUTE =
  /^(?:issues|pulls?|wiki|actions|releases|tags|discussions|projects|security|graphs|commits?|compare|blob|tree|raw|archive|labels|milestones|fork)(?:\/|$)/;

export const originAt = (repo: Repo, path: string): Origin => ({ repo, path, site: siteOf(repo, path) });

export const leavesRepo = (path: string): boolean => path === ".." || path.startsWith("../");

export const withoutClimb = (path: string): string => path.replace(/^(?:\.{0,2}\/)+/, "");

export const isInside = (path: string, folder: string) => (folder ? path.startsWith(`${folder}/`) : !leavesRepo(path));

/** Where a link's path leads. It counts as found if GitHub or the site's builder can follow it. */
export function destinationOf(origin: Origin, written: string, isHtml = false): Destination {
  const { repo, site } = origin;
  const path = written.startsWith("/") ? joinPath(withoutClimb(written)) : joinPath(folderOf(origin.path), written);
  const kind = repo.kind(path);
  const onGitHubAlone = isHtml && mkdocsUrls(origin) && !isPartial(origin.path) && isInside(path, site?.root ?? "");
  if (kind === "file" && (!onGitHubAlone || written.startsWith("/"))) return linkedFile(path, true);
  const route = routeOf(origin, written);
  if (route?.kind === "found") return linkedFile(route.value, false);
  if (route) return kind === "folder" ? linkedFile(path, true) : unrouted(origin, written, path, route);
  const built = site && builtPaths(origin, site, written, path).find((at) => repo.isFile(at));
  if (built && hasRivalPage(origin, written, built)) return unknown("the page depends on how the site forms addresses");
  if (built) return linkedFile(built, kind === "folder");
  if (kind === "folder") return linkedFile(path, true);
  if (kind === "file") return { kind: "absent", path };
  if (hasUnknownBuilder(origin.path, site)) return unknown("the builder of this MDX page is not known");
  const why = leavesRepo(path) ? doubtOutside(origin, path) : doubtInside(origin, written, path);
  if (why) return unknown(why);
  const includer = includersOf(repo, origin.path).find((page) => repo.isFile(joinPath(folderOf(page), written)));
  return includer ? unknown(`it works from ${code(includer)}, which shows this text`) : { kind: "absent", path };
}

/** A link that the site's routes do not lead to a file. One that names a file from the page is an ordinary path. */
function unrouted(
  origin: Origin,
  written: string,
  path: string,
  route: Exclude<Route, { kind: "found" }>,
): Destination {
  const isAbsolute = written.startsWith("/");
  const staysInSite = isAbsolute || isInside(path, origin.site?.root ?? "");
  if (route.kind === "unknown" && (staysInSite || !hasExtension(path))) return route;
  if (route.kind === "absent" && isAbsolute) return { kind: "absent", path, route };
  const why = leavesRepo(path) ? doubtOutside(origin, path) : doubtInside(origin, written, path);
  if (why) return unknown(why);
  return route.kind === "absent" && !hasExtension(path) ? { kind: "absent", path, route } : { kind: "absent", path };
}

/** Whether a page is MDX that some unknown tool builds, which may give any link a meaning. */
export const hasUnknownBuilder = (path: string, site: Site | undefined): boolean =>
  /\.mdx$/i.test(path) && (site?.builder ?? "other") === "other";

/** The files that the builder may serve at a link's address. */
function builtPaths(origin: Origin, site: Site, written: string, path: string): string[] {
  const { repo, path: page } = origin;
  const urls = written.startsWith("/") ? undefined : mkdocsUrls(origin);
  if (urls) {
    const address = joinPath(urls.base, written);
    const stopsAtRoot = !isInside(`${address}/`, site.root) && isAtHostRoot(repo, site);
    return urls.filesAt(stopsAtRoot ? joinPath(site.root, withoutClimb(written)) : address, written.endsWith("/"));
  }
  const addresses = [path];
  if (written.startsWith("/")) addresses.push(joinPath(site.root, written));
  // Docusaurus and docsify also try a relative path from the root of the site.
  else if (site.builder === "other" && site.config) addresses.push(joinPath(site.root, written));
  // hf-doc-builder drops `.md` from a link, which then leads to an `.mdx` page as well.
  if (site.builder === "doc-builder" && isMarkdown(written)) addresses.push(withoutExtension(path));
  // MkDocs serves `a/b.md` at `a/b/`, and leaves a link that names no source file for the browser to resolve.
  const servesFolders = site.builder === "mkdocs" || site.builder === "other";
  if (servesFolders && !isMarkdown(written) && !isIndexPage(page)) {
    addresses.push(joinPath(withoutExtension(page), written));
  }
  // A browser stops climbing at the root of the host, so a spare `../` does no harm to a site that is served there.
  if (servesFolders && !FILE_EXTENSION.test(written) && !isInside(path, site.root) && isAtHostRoot(repo, site)) {
    addresses.push(joinPath(site.root, withoutClimb(written)));
  }
  // Sphinx-Gallery makes a page of each script.
  if (site.builder === "sphinx" && mayContain(repo, site.config ?? "", "sphinx_gallery")) {
    addresses.push(`${path.replace(/\.html$/, "")}.py`);
  }
  return addresses.flatMap((address) => [
    address,
    ...pagesAt(address),
    ...(site.builder === "mkdocs" ? inEnglish(address) : []),
  ]);
}

/** Where the config does not settle the addresses, `./` in `a/b.md` may be that page or `a/index.md`. */
function hasRivalPage(origin: Origin, written: string, built: string): boolean {
  const { repo, site, path: page } = origin;
  if (site?.builder !== "mkdocs" || written.startsWith("/") || isIndexPage(page) || mkdocsUrls(origin)) return false;
  const rival = pagesAt(joinPath(withoutExtension(page), written)).find((at) => repo.isFile(at));
  return rival !== undefined && rival !== built;
}

/** The source pages that an address without an extension, or with `.html`, can stand for. */
export function pagesAt(address: string): string[] {
  const stem = address.replace(/\.html?$/, "");
  return isMarkdown(address) ? [] : PAGE_ENDINGS.map((ending) => (stem + ending).replace(/^\//, ""));
}

/** With mkdocs-static-i18n, a link to `a.md` leads to `a.en.md`. */
const inEnglish = (path: string) => (isMarkdown(path) ? [path.replace(/\.md$/, ".en.md")] : []);

/** A path above the root is a slip only if the rest of it is recognisably this repo's. */
function doubtOutside({ repo, path: page }: Origin, path: string): string | undefined {
  const rest = withoutClimb(path);
  const isOurs = rest.includes("/") ? repo.kind(rest.slice(0, rest.indexOf("/"))) === "folder" : false;
  const isNested = repo.list("").has(".markdownlint-root");
  const isSlip = (isOurs || (repo.isFile(rest) && rest !== page)) && !GITHUB_ROUTE.test(rest) && !isNested;
  return isSlip ? undefined : "it leads out of the repo";
}

function doubtInside(origin: Origin, written: string, path: string): string | undefined {
  const { repo, site } = origin;
  const isGenerated = (at: string) => repo.isIgnored(at) || repo.isIgnored(`${at}/`);
  if (isGenerated(path)) return "git ignores that path, so a build may make it";
  if (repo.kind(path) === "unknown")
    return "it is in a submodule, in an ignored folder or behind a link that leaves the repo";
  const served = joinPath(mkdocsUrls(origin)?.base ?? folderOf(origin.path), written);
  if (!isMarkdown(path) && served !== path && [served, `${served}.md`].some(isGenerated)) {
    return "git ignores what is served there, so a build may make it";
  }
  if (mayGenerate(repo, site, path)) return "a plugin of the site may make it";
  // MkDocs rewrites only links to files that exist, so a link to an old `.md` never reaches the redirect.
  const isAddress = site?.builder === "doc-builder" || !isMarkdown(path);
  if (site && isAddress && isRedirected(repo, site, path)) return "the site redirects that address";
  if (site ? isFragmentOfPage(origin) : isIncluded(repo, origin.path))
    return "this text is included in other pages, and its links start from there";
  if (written.startsWith("/") && isServerPath(origin, path)) return "it is an address on the server";
  if (!site)
    return mayBePublished(origin, path) ? "a wiki or a site would find the page without its extension" : undefined;

  if (site.builder !== "other" && !isInside(path, site.root) && !FILE_EXTENSION.test(path)) {
    return "it is an address outside this site";
  }
  if (site.builder === "sphinx" && !FILE_EXTENSION.test(written) && (!written.includes("/") || /\.html$/.test(path))) {
    return "it may be a label, an object or a page that Sphinx makes";
  }
  if (site.builder === "sphinx" && mayBeLabel(repo, site, written)) return "it is a Sphinx label";
  if (site.builder === "other" && (site.config || isInside(path, site.root)) && !FILE_EXTENSION.test(path))
    return "the site may route that address";
  const translation = languageFolder(repo, path);
  const originals = translation === undefined ? [] : originalsOf(path, translation);
  return originals.some((at) => repo.kind(at) !== "absent" || pagesAt(at).some((page) => repo.isFile(page)))
    ? "the site may fall back on the original language"
    : undefined;
}

/** Docusaurus makes no page of a file or folder whose name starts with `_`. */
export const isFragmentOfPage = ({ path, site }: Origin): boolean =>
  isPartial(path) || (site?.builder === "docusaurus" && /(?:^|\/)_/.test(path.slice(site.root.length)));

/** GitHub reads `/a/b` from the repo's root, but a site or a running app reads it from its host's. */
function isServerPath({ repo, site }: Origin, path: string): boolean {
  if (isMarkdown(path)) return site?.builder === "doc-builder" && !isInside(path, site.root);
  return site !== undefined || !FILE_EXTENSION.test(path) || !repo.isFolder(path.split("/")[0] ?? "");
}

/** A README is read on GitHub, which needs the extension. Other loose pages may be published in some way. */
function mayBePublished({ repo, path: page }: Origin, path: string): boolean {
  const meant = pagesAt(path).find((at) => repo.isFile(at));
  return meant !== undefined && !/^readme\./i.test(nameOf(page)) && !siteOf(repo, meant);
}
