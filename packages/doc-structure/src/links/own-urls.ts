import { type Claim, folderOf, identityOf, joinPath, type Page, query, type Repo, unknown } from "@internal/rule-kit";
import { hasExtension, isMarkdown, mayContain } from "../pages/files.ts";
import { siteConfiguredIn } from "../sites/find.ts";
import { gitHub } from "../sites/github.ts";
import { hostAndPath } from "../sites/published.ts";
import type { Route, Site, SiteFolder } from "../sites/site.ts";
import { fragmentClaim } from "./fragment.ts";
import { routeClaim } from "./link-claims.ts";
import type { Reference } from "./references.ts";

const ON_GITHUB = /^github\.com\/([\w.-]+\/[\w.-]+)(?:\/(?:blob|tree)\/(?:main|master|HEAD)(?:\/(.*))?)?$/s;
const DOCS_FOLDER = /^(?:docs?|documentation|website|site)$/i;
const INNER_FOLDERS = ["", "source", "source/en", "src", "en"];
const ROUTING_FILE = /redirect|^(?:vercel\.json|netlify\.toml|\.readthedocs\.ya?ml|firebase\.json|404\.html)$/i;
const MOST_SEGMENTS = 30;

/** The claim of a full URL into one of the repo's own sites, or to a heading of one of its pages on GitHub. */
export function urlClaim(page: Page, repo: Repo, url: Reference): Claim | undefined {
  const address = hostAndPath(url.path);
  const made = (address.startsWith("github.com/") ? onGitHub : onSite)(page, repo, url, address);
  // Text about an earlier release links to the site as it was then.
  return made && { ...made, kind: `${made.kind} by full URL`, basis: "named", asides: ["past", "planned"] };
}

/** Whether the file is there is for `repo-paths`, which also reads the URLs in commands. */
function onGitHub(page: Page, repo: Repo, url: Reference, address: string): Claim | undefined {
  const [, slug, path = ""] = (url.fragment && ON_GITHUB.exec(address)) || [];
  if (!slug || !identityOf(repo).slugs.includes(slug.toLowerCase())) return undefined;
  if (repo.has("", ".markdownlint-root") || !/^(?:tab=readme-ov-file)?$/.test(url.query)) return undefined;
  // On the repo's front page, GitHub prefers the README in `.github/`.
  const isFront = !address.includes("/blob/") && path === "";
  const file = isFront && repo.isFile(".github/README.md") ? ".github" : joinPath(path);
  if (!repo.isFile(repo.isFolder(file) ? joinPath(file, "README.md") : file)) return undefined;
  const origin = { repo, path: page.path, site: gitHub(repo, () => false) };
  return fragmentClaim(page, origin, url, { path: file, asWritten: true });
}

function onSite(page: Page, repo: Repo, url: Reference, address: string): Claim | undefined {
  const folded = `${address.toLowerCase()}/`;
  const publication = publicationsOf(repo).find(({ base }) => folded.startsWith(`${base}/`));
  const site = publication && siteConfiguredIn(repo, publication.folder);
  if (!site) return undefined;
  const route = publishedPage(repo, site, address.slice(publication.base.length));
  if (route.kind !== "found" || !url.fragment || !isMarkdown(route.value)) return routeClaim("page", url, route);
  const anchor = fragmentClaim(page, { repo, path: page.path, site }, url, { path: route.value, asWritten: false });
  // The published site may be of an earlier release, where the new anchor is not there yet.
  return { ...anchor, describe: (gap) => ({ ...anchor.describe(gap), fix: undefined }) };
}

/** The source of the page at an address below the base of a published site. */
function publishedPage(repo: Repo, site: Site, address: string): Route {
  const segments = address.split("/").filter(Boolean);
  if (segments.length > MOST_SEGMENTS) return unknown(`the address has more than ${MOST_SEGMENTS} parts`);
  if (segments.some((segment) => /^\.\.?$/.test(segment))) return unknown("the address climbs");
  if (hasExtension(address) && !address.endsWith(".html")) return unknown("the host may serve such a file");
  const route = site.pageAt?.(address) ?? unknown("the site's addresses are not known");
  if (route.kind !== "absent") return route;
  const name = segments.findLast((segment) => !/^index(?:\.html)?$/.test(segment))?.replace(/\.html$/, "") ?? "";
  const isNamed = routingFiles(repo, { root: site.root, config: site.config }).some((path) =>
    mayContain(repo, path, name),
  );
  const why = isNamed ? "the site may redirect that address" : site.notUnderstood?.();
  return why ? unknown(why) : route;
}

/** The addresses of the sites in the usual places, the longest first. Those of examples and templates lie deeper. */
const publicationsOf = query("publications", (repo) => {
  const tops = [...repo.list("").keys()].filter((name) => DOCS_FOLDER.test(name));
  const folders = ["", ...tops.flatMap((top) => INNER_FOLDERS.map((inner) => joinPath(top, inner)))];
  const all = folders.flatMap((folder) => {
    const site = repo.isFolder(folder) ? siteConfiguredIn(repo, folder) : undefined;
    return ((site && repo.isFolder(site.root) && site.bases?.()) || []).map((base) => ({ folder, base }));
  });
  const isShared = (base: string) => all.filter((other) => other.base === base).length > 1;
  return all.filter(({ base }) => !isShared(base)).sort((a, b) => b.base.length - a.base.length);
});

/** The files in which a host may be told to redirect an address. */
const routingFiles = query("routing files of a site", (repo, { root, config }: SiteFolder) => {
  const folders = ["", folderOf(config), ...["", "public", "static", "overrides"].map((at) => joinPath(root, at))];
  const paths = [...new Set(folders)].flatMap((folder) =>
    [...repo.list(folder).keys()].flatMap((name) => (ROUTING_FILE.test(name) ? joinPath(folder, name) : [])),
  );
  return paths.filter((path) => repo.isFile(path));
});
