import { folderOf, foldName, foundValue, identityOf, joinPath, nameOf, query, type Repo } from "@internal/rule-kit";
import { isIndexPage } from "../pages/files.ts";
import { publishedPage } from "./published-page.ts";
import { type Site, siteConfiguredIn } from "./site.ts";

/** A site of the repo, and an address under which it is published. */
export interface Publication {
  readonly site: Site;
  /** Host and path in lower case, without scheme, `www.`, version or closing slash. */
  readonly base: string;
}

const DOCS_FOLDER = /^(?:docs?|documentation|website|site|fern)$/i;
const INNER_FOLDERS = ["", "source", "source/en", "src", "en"];
const STATED_URL =
  /^(?:site_url *[:=]|html_baseurl *=| {0,4}url *:) *["']?(https?:\/\/[^\s"'{}$]+)["']?,? *(?:#.*|\/\/.*)?$/m;
const DOCS_URL =
  /^[ \t]*(?:urls\.)?["']?(?:documentation|docs|homepage)["']?[ \t]*[=:][ \t]*["']?(https?:\/\/[^\s"']+)/gim;
const ANY_URL = /https?:\/\/[\w./~%-]+/g;
const MOVING_VERSION = /(?:\/en)?(?:\/(?:latest|stable|main|master|dev|develop))?(?:\/index(?:\.html)?)?$/;
const BUILDS_ITSELF = /\.(?:github\.io|readthedocs\.(?:io|org))$/;
/** Hosts that show the repo's files, or have a page for every project. */
const NO_DOCS_HOST = /(?:^|\.)(?:github\.com|githubusercontent\.com|gitlab\.com|google\.com|shields\.io|pypi\.org)$/;
const MOST_BASE_SEGMENTS = 3;
const MOST_README_URLS = 300;

/** A URL's host and path, spelt one way. Only the host is put in lower case. */
export function hostAndPath(url: string): string {
  const [, host = "", path = ""] = /^https?:\/\/(?:www\.)?([^/]*)(.*)/is.exec(url) ?? [];
  return host.toLowerCase().replace(/^hf\.co$/, "huggingface.co") + path.replace(/\/{2,}/g, "/").replace(/\/$/, "");
}

const baseOf = (url: string) => hostAndPath(url).toLowerCase().replace(MOVING_VERSION, "");

/** The sites that a project keeps in the usual places. Those of its examples and templates lie deeper. */
const ownSites = query("own sites", (repo): Site[] => {
  const tops = [...repo.list("").keys()].filter((name) => DOCS_FOLDER.test(name));
  const folders = ["", ...tops.flatMap((top) => INNER_FOLDERS.map((inner) => joinPath(top, inner)))];
  const sites = folders.flatMap((folder) => (repo.isFolder(folder) && siteConfiguredIn(repo, folder)) || []);
  // Zensical's config lies beside the folder of pages, as that of MkDocs does.
  return sites
    .map((site) => (site.config?.endsWith("zensical.toml") ? { ...site, root: joinPath(site.root, "docs") } : site))
    .filter(({ root }) => repo.isFolder(root));
});

/** Where the repo's sites are published, the longest address first. */
export const publicationsOf = query("publications", (repo): Publication[] => {
  const sites = ownSites(repo);
  const all = sites.flatMap((site) => {
    const stated = statedBases(repo, site);
    // With two sites, one is often being replaced by the other, and only a config can say which has an address.
    const bases = stated.length > 0 || sites.length > 1 ? stated : shownBases(repo, site);
    return bases.map((base) => ({ site, base }));
  });
  const isShared = ({ base, site }: Publication) => all.some((other) => other.base === base && other.site !== site);
  return all.filter((one) => !isShared(one)).sort((a, b) => b.base.length - a.base.length);
});

/** What the site's own config says, or its builder settles. */
function statedBases(repo: Repo, { builder, root, config = "" }: Site): string[] {
  if (builder === "doc-builder") {
    const own = identityOf(repo).slugs.filter((slug) => folderOf(slug) === "huggingface");
    return [...new Set(own)].map((slug) => `huggingface.co/docs/${nameOf(slug)}`);
  }
  if (builder === "mintlify" || builder === "fern") return [];
  const text = foundValue(repo.read(config)) ?? "";
  const [line = "", url] = STATED_URL.exec(text) ?? [];
  if (builder === "docusaurus") {
    const path = /^ {0,4}baseUrl *: *["'](\/[\w./-]*)["'],? *(?:\/\/.*)?$/m.exec(text)?.[1];
    return url && path ? [baseOf(url + path)] : [];
  }
  if (url && !line.trimStart().startsWith("url")) return [baseOf(url)].filter(isDocsBase);
  const domain = foundValue(repo.read(joinPath(root, "CNAME")))?.trim();
  return builder === "mkdocs" && domain ? [baseOf(`https://${domain}`)] : [];
}

const isDocsBase = (base: string) => !NO_DOCS_HOST.test(base.split("/")[0] ?? "");

/**
 * The addresses under which the README's links lead to the site's pages. One page is enough under an address that the
 * project gives as its own, and none on its own GitHub Pages or Read the Docs. Any other must bear the project's name,
 * and lead to two.
 */
function shownBases(repo: Repo, site: Site): string[] {
  const textOf = (path: string) => foundValue(repo.read(path)) ?? "";
  const { slugs, project } = identityOf(repo);
  const declared = [...textOf("pyproject.toml").matchAll(DOCS_URL)].map(([, url = ""]) => baseOf(url));
  const given = [...declared, ...slugs.map((slug) => slug.replace("/", ".github.io/"))];
  const names = [project ?? [], slugs.map((slug) => foldName(nameOf(slug)))].flat();
  const isHosted = site.builder === "mintlify" || site.builder === "fern";
  const pages = new Map<string, Set<string>>();
  for (const url of [...new Set(textOf("README.md").match(ANY_URL))].slice(0, MOST_README_URLS)) {
    const [host = "", ...segments] = hostAndPath(url).split("/");
    if (!isDocsBase(host) || (isHosted && BUILDS_ITSELF.test(host))) continue;
    for (let count = 0; count < segments.length && count <= MOST_BASE_SEGMENTS; count++) {
      const base = [host, ...segments.slice(0, count)].join("/").toLowerCase();
      if (!given.includes(base) && !base.split(/[./]/).some((word) => names.includes(foldName(word)))) continue;
      const page = publishedPage(repo, site, segments.slice(count).join("/"));
      if (page.kind !== "found" || (isIndexPage(page.value) && folderOf(page.value) === site.root)) continue;
      pages.set(base, (pages.get(base) ?? new Set()).add(page.value));
      break;
    }
  }
  const shown = [...pages].flatMap(([base, { size }]) => (size >= (given.includes(base) ? 1 : 2) ? base : []));
  // Pages under two depths of one address show a site that is laid out otherwise than its source.
  if (shown.some((base) => shown.some((other) => other.startsWith(`${base}/`)))) return [];
  const isOwnBuild = (base: string) =>
    BUILDS_ITSELF.test(base.split("/")[0] ?? "") && names.some((name) => foldName(base).includes(name));
  const isLinked = (base: string) => declared.includes(base) || textOf("README.md").toLowerCase().includes(base);
  const buildsPages = site.builder === "mkdocs" || site.builder === "sphinx";
  return shown.length > 0 || !buildsPages
    ? shown
    : [...new Set(given)].filter((base) => isOwnBuild(base) && isLinked(base));
}
