import { escapeRegExp, folderOf, joinPath, nameOf, nearest, type Repo, unknown } from "@internal/rule-kit";
import { mayContain, withoutExtension } from "../pages/files.ts";
import { firstFile, HOST_FILE, nothingAt } from "./addresses.ts";
import type { Route, Site } from "./site.ts";

// Where a site is published, and what it serves there if it keeps each page at the path of its source.

const MOVING_VERSION = /(?:\/en)?(?:\/(?:latest|stable|main|master|dev|develop))?(?:\/index(?:\.html)?)?$/;
/** The names under which hosts publish the newest docs, and the original language. */
const MOVING_PREFIX = /^(?:en|latest|stable|main|master|dev|develop)$/;
const OTHER_EDITION = /^(?:v?\d.*|[a-z]{2}(?:[-_][a-z]{2,4})?|pr[-_]\d+|next|nightly|unstable|legacy)$/i;
const PLAIN_URL = /^https?:\/\/(?!(?:www\.)?git(?:hub|lab)\.com)[^\s{}$]+$/;
const PAGE_EXTENSIONS = [".md", ".mdx", ".rst", ".ipynb", ".qmd", ".markdown", ".en.md", ".html", ".py", ".txt"];
const PAGE_FILE = /\.(?:mdx?|rst|ipynb|qmd)$/;
/** What builders and their plugins add beside the pages. */
const BUILT_ADDRESS = /\.|(?:^|\/)(?:_|(?:genindex|py-modindex|modules|404|blog|tags?|autoapi|generated)(?:\/|$))/;

/** A URL's host and path, spelt one way. Only the host is put in lower case. */
export function hostAndPath(url: string): string {
  const [, host = "", path = ""] = /^https?:\/\/(?:www\.)?([^/]*)(.*)/is.exec(url) ?? [];
  return host.toLowerCase().replace(/^hf\.co$/, "huggingface.co") + path.replace(/\/{2,}/g, "/").replace(/\/$/, "");
}

/** Host and path in lower case, without scheme, `www.`, version or closing slash. None for a template. */
export const baseOf = (url: string): string[] =>
  PLAIN_URL.test(url) ? [hostAndPath(url).toLowerCase().replace(MOVING_VERSION, "")] : [];

/** `ownsBase` says that the host serves nothing else below the site's base. */
export function pageByPath(repo: Repo, site: Site, written: string, ownsBase = false): Route {
  const { root, config } = site;
  const segments = written.split("/").filter(Boolean);
  const count = segments.length;
  const hasTop = (name = "") => repo.isFolder(joinPath(root, name)) || sourceAt(repo, root, name) !== undefined;
  while (MOVING_PREFIX.test(segments[0] ?? "") && !sourceAt(repo, root, segments.join("/"))) {
    // `dev/setup` is in the site's own `dev/`, unless a version of that name has a `setup`.
    if (hasTop(segments[0]) && !hasTop(segments[1])) break;
    segments.shift();
  }
  const [top = ""] = segments;
  if (OTHER_EDITION.test(top) && !hasTop(top)) return unknown("it is another version or language of the site");
  const address = segments.join("/");
  const source = sourceAt(repo, root, address);
  if (source) return source;

  if (!ownsBase && segments.length === count && !repo.isFolder(joinPath(root, top)))
    return unknown("the host may serve more than this site");
  const stem = stemOf(address);
  const path = joinPath(root, stem);
  if (!stem || HOST_FILE.test(stem) || BUILT_ADDRESS.test(stem) || site.mayAdd?.(path))
    return unknown("the build may make or redirect that page");
  if (["", ".md", ".rst", ".ipynb", "/index.md", "/index.rst"].some((end) => repo.kind(path + end) === "unknown"))
    return unknown("git ignores that path, so a build may make it");
  if (!repo.isFolder(path) && mayContain(repo, config, new RegExp(`${escapeRegExp(stem)}(?![\\w-]|\\.md)`)))
    return unknown("the site's config names that address");
  if (
    root &&
    [stem, stem.toUpperCase()].some((at) => firstFile(repo, [at, `${at}.md`, `${at}.ipynb`, `${at}/README.md`]))
  )
    return unknown("a build may copy that page into the site");
  return nothingAt(site, `/${address}`, likelyPage(repo, root, stem));
}

const stemOf = (address: string) => address.replace(/\.html$/, "").replace(/(?:^|\/)index$/, "");

/** Hosts differ on `a`, `a/` and `a.html`, so each stands for every source that could give one of them. */
function sourceAt(repo: Repo, root: string, address: string): Route | undefined {
  const stem = joinPath(root, stemOf(address));
  const stems = [...(stem === root ? [] : [stem]), joinPath(stem, "index"), joinPath(stem, "README")];
  return firstFile(
    repo,
    stems.flatMap((at) => PAGE_EXTENSIONS.map((extension) => at + extension)),
  );
}

/** A sibling that is spelt nearly the same. */
export function likelyPage(repo: Repo, root: string, stem: string): string | undefined {
  const folder = joinPath(root, folderOf(stem));
  const pages = [...repo.list(folder).keys()].filter((name) => PAGE_FILE.test(name));
  const near = nearest(nameOf(stem), pages.map(withoutExtension));
  return near && joinPath(folder, pages.find((name) => withoutExtension(name) === near) ?? "");
}
