import { folderOf, found, joinPath, nameOf, nearest, query, type Repo, unknown } from "@internal/rule-kit";
import { isIndexPage, mayContain, withoutExtension } from "../pages/files.ts";
import { docusaurusRoute } from "./docusaurus.ts";
import { fernRoute } from "./fern.ts";
import { mintlifyRoute } from "./mintlify.ts";
import { readMkdocs } from "./mkdocs.ts";
import { HOST_FILE, hasExtension, noRoute, type Route } from "./routes.ts";
import { isRedirected, mayGenerate, type Site } from "./site.ts";

const PAGE_EXTENSIONS = [".md", ".mdx", ".rst", ".ipynb", ".qmd", ".markdown", ".en.md", ".html", ".py", ".txt"];
const PAGE_FILE = /\.(?:mdx?|rst|ipynb|qmd)$/;
/** The names under which hosts publish the newest docs, and the original language. */
const MOVING_PREFIX = /^(?:en|latest|stable|main|master|dev|develop)$/;
const OTHER_EDITION = /^(?:v?\d.*|[a-z]{2}(?:[-_][a-z]{2,4})?|pr[-_]\d+|next|nightly|unstable|legacy)$/i;
/** What builders and their plugins add beside the pages. */
const BUILT_ADDRESS = /(?:^|\/)(?:_|(?:genindex|py-modindex|modules|search|404|blog|tags?|autoapi|generated)(?:\/|$))/;
const ROUTING_FILE = /redirect|^(?:vercel\.json|netlify\.toml|\.readthedocs\.ya?ml|firebase\.json|404\.html)$/i;
const MOST_SEGMENTS = 30;

/** The source of the page at an address below the base of a published site. */
export function publishedPage(repo: Repo, site: Site, written: string): Route {
  const segments = written.split("/").filter(Boolean);
  if (segments.length > MOST_SEGMENTS) return unknown(`the address has more than ${MOST_SEGMENTS} parts`);
  if (segments.some((segment) => /^\.\.?$/.test(segment))) return unknown("the address climbs");
  const hasTop = (name = "") => repo.isFolder(joinPath(site.root, name)) || pageAt(repo, site, name) !== undefined;
  const whole = segments.join("/");
  while (MOVING_PREFIX.test(segments[0] ?? "") && !pageAt(repo, site, segments.join("/"))) {
    const [first, next = ""] = segments;
    // `dev/setup` is in the site's own `dev/`, unless a version of that name has a `setup`.
    if (hasTop(first) && !hasTop(next)) break;
    segments.shift();
  }
  if (OTHER_EDITION.test(segments[0] ?? "") && !hasTop(segments[0])) {
    return unknown("it is another version or language of the site");
  }
  const address = segments.join("/");
  const route = routeAt(repo, site, address, whole);
  if (route.kind !== "absent") return route;
  const isNamed = routingFiles(repo, site).some((path) => mayContain(repo, path, stemOf(address)));
  return isNamed || !stemOf(address) ? unknown("the site may redirect that address") : route;
}

function routeAt(repo: Repo, site: Site, address: string, whole: string): Route {
  const { builder, root, config = "" } = site;
  if (hasExtension(address) && !/\.html$/.test(address)) return unknown("the host may serve such a file");
  if (builder === "docusaurus") return docusaurusRoute(repo, site, config, `/${whole}`);
  if (builder === "fern") return fernRoute(repo, site, config, `/${whole}`);
  const route = builder === "mintlify" ? mintlifyRoute(repo, site, config, `/${whole}`) : undefined;
  if (route && route.kind !== "absent") return route;
  const page = pageAt(repo, site, address);
  if (page) return found(page);
  const stem = stemOf(address);
  const why = doubtAbout(repo, site, stem);
  if (why) return unknown(why);
  const likely = likelyPage(repo, site, stem);
  const [top = ""] = stem.split("/");
  // A host may serve other things beside the site, so the address needs a tie to its pages.
  const isOwnAddress = builder === "doc-builder" || address !== whole || repo.isFolder(joinPath(root, top));
  const isTied = likely !== undefined || (builder !== "other" && isOwnAddress);
  return isTied ? noRoute(`/${address}`, likely) : unknown("the host may serve more than this site");
}

const stemOf = (address: string) => address.replace(/\.html$/, "").replace(/(?:^|\/)index$/, "");

/** Hosts differ on `a`, `a/` and `a.html`, so each stands for every source that could give one of them. */
function pageAt(repo: Repo, { root }: Site, address: string): string | undefined {
  const stem = joinPath(root, stemOf(address));
  const stems = [...(stem === root ? [] : [stem]), joinPath(stem, "index"), joinPath(stem, "README")];
  return stems.flatMap((at) => PAGE_EXTENSIONS.map((extension) => at + extension)).find((path) => repo.isFile(path));
}

function doubtAbout(repo: Repo, site: Site, stem: string): string | undefined {
  const { builder, root, config = "" } = site;
  const path = joinPath(root, stem);
  const sources = [path, joinPath(path, "index")].flatMap((at) => [`${at}.md`, `${at}.rst`, `${at}.ipynb`]);
  if (HOST_FILE.test(stem) || BUILT_ADDRESS.test(stem) || stem.includes(".")) return "the builder may make that page";
  if (sources.some((at) => repo.kind(at) === "unknown")) return "git ignores that path, so a build may make it";
  if (sources.some((at) => isRedirected(repo, site, at))) return "the site redirects that address";
  if (mayGenerate(repo, site, `${path}.md`)) {
    return "a plugin of the site may make it";
  }
  if (builder === "mkdocs" && mayContain(repo, config, `${stem}/`) && !repo.isFolder(path)) {
    return "the site's config names that address";
  }
  if (builder !== "mkdocs" && builder !== "mintlify" && mayContain(repo, config, stem.split("/")[0] ?? "")) {
    if (!repo.isFolder(folderOf(path)) || mayContain(repo, config, stem)) return "the site's config names that address";
  }
  const copied = [stem, stem.toUpperCase()].flatMap((at) => [at, `${at}.md`, `${at}.ipynb`]);
  if (root && copied.some((at) => repo.isFile(at) || repo.isFile(`${at}/README.md`))) {
    return "a build may copy that page into the site";
  }
  return undefined;
}

/** The only page of that name elsewhere in the site, or a sibling that is spelt nearly the same. */
function likelyPage(repo: Repo, site: Site, stem: string): string | undefined {
  const pages = pagesByName(repo, site);
  const [moved, ...others] = pages.get(nameOf(stem)) ?? [];
  if (moved) return others.length === 0 ? moved : undefined;
  const folder = joinPath(site.root, folderOf(stem));
  const siblings = [...repo.list(folder).keys()].filter((name) => PAGE_FILE.test(name));
  const near = nearest(nameOf(stem), siblings.map(withoutExtension));
  return near && pageAt(repo, site, joinPath(folderOf(stem), near));
}

const pagesByName = query("pages of a site by name", (repo, { root }: Site) => {
  const pages = new Map<string, string[]>();
  for (const path of repo.filesUnder(root).filter((at) => PAGE_FILE.test(at))) {
    const name = nameOf(isIndexPage(path) ? folderOf(path) : withoutExtension(path));
    pages.set(name, [...(pages.get(name) ?? []), path]);
  }
  return pages;
});

/** The files in which a host or a hook may be told to redirect an address. */
const routingFiles = query("routing files of a site", (repo, { builder, root, config = "" }: Site) => {
  const folders = new Set([
    "",
    folderOf(config),
    root,
    ...["public", "static", "overrides"].map((at) => joinPath(root, at)),
  ]);
  const files = [...folders].flatMap((folder) =>
    [...repo.list(folder).keys()].flatMap((name) => (ROUTING_FILE.test(name) ? joinPath(folder, name) : [])),
  );
  return [
    ...files.filter((path) => repo.isFile(path)),
    ...(builder === "mkdocs" ? readMkdocs(repo, config).scripts : []),
  ];
});
