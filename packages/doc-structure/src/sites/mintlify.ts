import {
  folderOf,
  found,
  isInside,
  joinPath,
  query,
  type Repo,
  siteConfigIn,
  unknown,
  yamlLibrary,
} from "@internal/rule-kit";
import type { Slugger } from "../pages/anchors.ts";
import { hasExtension, withoutExtension } from "../pages/files.ts";
import { plainText } from "../pages/heading-text.ts";
import { HOST_FILE, nothingAt } from "./addresses.ts";
import { componentAnchor, componentMarkup } from "./components.ts";
import { readConfigFile, textOf } from "./config-file.ts";
import { type NavEntry, navOf } from "./nav.ts";
import { likelyPage } from "./published.ts";
import type { Builder, LocalLink, Route, SiteFolder } from "./site.ts";

// Mintlify serves each page at its path from the folder of `docs.json`, without the extension.

const PAGE_ENDINGS = [".mdx", ".md", "/index.mdx", "/index.md"];
const API_KEY = /^(?:openapi|asyncapi|graphql|sdk)$/;
/** An entry of `pages` can also be a URL, or an endpoint such as `GET /users`. */
const NO_PAGE = /[\s:]/;
const MOST_CONFIG_FILES = 200;

interface Mintlify {
  readonly entries: NavEntry[];
  readonly redirects: string[];
  /** The folders that are filled from API descriptions. */
  readonly generated: string[];
  /** A config without a `name` is only a part of a site that another repo puts together. */
  hasName: boolean;
  readonly isRead: boolean;
}

export const mintlify: Builder = {
  find: (...where) => siteConfigIn("mintlify", ...where),
  open: (repo, site) => ({
    ...site,
    hasKnownBuilder: true,
    notUnderstood: () => (readMintlify(repo, site).isRead ? undefined : "not all of the site's config can be read"),
    resolve: (link) => resolve(repo, site, link),
    markup: () => MARKUP,
    otherAnchor: (link, anchors) => componentAnchor(repo, link, anchors),
    nav: () =>
      repo.remember(`sidebar ${site.config}`, () => navOf(repo, site.config, readMintlify(repo, site).entries)),
  }),
};

const pageAt = (repo: Repo, stem: string) =>
  PAGE_ENDINGS.map((ending) => (stem + ending).replace(/^\//, "")).find((path) => repo.isFile(path));

function resolve(repo: Repo, site: SiteFolder, link: LocalLink): Route | undefined {
  const isAbsolute = link.path.startsWith("/");
  const path = isAbsolute ? joinPath(site.root, `./${link.path}`) : link.file;
  // `/a.md` is the Markdown export of the page `/a`.
  const file = repo.isFile(path) ? path : pageAt(repo, path.replace(/\.md$/, ""));
  if (file) return found(file);
  if (!isInside(`${path}/`, site.root)) return undefined;

  const addressOf = (at: string) => at.slice(site.root ? site.root.length + 1 : 0);
  const address = addressOf(path);
  const { redirects, generated, hasName } = readMintlify(repo, site);
  if (repo.isFolder(path)) return unknown("Mintlify may lead a folder's address to one of its pages");
  if (!hasName && isAbsolute) return unknown("the site's config is not all there");
  if (HOST_FILE.test(address) || isCoveredBy(address, redirects))
    return unknown("the site serves or redirects that address");
  if (!hasExtension(address) && generated.some((folder) => `/${address}/`.includes(`/${folder}/`)))
    return unknown("pages there are made from an API description");
  if (repo.kind(`${path}.mdx`) === "unknown") return unknown("git ignores that path, so a build may make it");
  if (!isAbsolute && hasExtension(path)) return undefined;
  const likely = likelyPage(repo, site.root, address);
  return nothingAt(site, `/${address}`, likely && `/${addressOf(withoutExtension(likely))}`);
}

/** Mintlify turns full stops into hyphens, keeps `/`, `&` and apostrophes, and numbers repeats from 2. */
const MARKUP = componentMarkup((): Slugger => {
  const seen = new Map<string, number>();
  return (markdown) => {
    const words = plainText(markdown).trim().toLowerCase().replaceAll("'", "’");
    const id = words.replace(/[^\p{L}\p{N}\p{M}\s._/&’-]/gu, "").replace(/[\s.]+/g, "-");
    const count = (seen.get(id) ?? 0) + 1;
    seen.set(id, count);
    return [count > 1 ? `${id}-${count}` : id];
  };
});

/** Reads `docs.json` or `mint.json`, and the files that it takes in with `$ref`. */
const readMintlify = query("Mintlify config", (repo, { root, config }: SiteFolder): Mintlify => {
  const { isMap, isSeq } = yamlLibrary();
  const site: Mintlify = { entries: [], redirects: [], generated: [], hasName: false, isRead: true };
  const pending = [{ path: config, key: "" }];
  for (const { path, key: outerKey } of pending) {
    const file = readConfigFile(repo, path);
    if (!file || "fault" in file || pending.length > MOST_CONFIG_FILES) return { ...site, isRead: false };
    const visit = (node: unknown, key: string): void => {
      if (API_KEY.test(key)) site.generated.push("api-reference");
      if (isSeq(node)) for (const item of node.items) visit(item, key);
      if (isMap(node)) {
        for (const pair of node.items) {
          const [name = "", text] = [textOf(pair.key), textOf(pair.value)];
          if (name === "$ref" && text) pending.push({ path: joinPath(folderOf(path), text), key });
          else if (name === "source" && key === "redirects" && text) site.redirects.push(text);
          else if (name === "directory" && API_KEY.test(key) && text) site.generated.push(joinPath(".", text));
          else if (name === "name" && key === "") site.hasName = true;
          else visit(pair.value, name);
        }
      }
      const written = key === "pages" || key === "root" ? textOf(node) : undefined;
      if (!written || NO_PAGE.test(written)) return;
      const stem = joinPath(root, `./${written.replace(/#.*|\.mdx?$/, "")}`);
      const page = pageAt(repo, stem) ?? `${stem}.mdx`;
      site.entries.push({ written, page, path, line: file.lineOf(node) });
    };
    visit(file.contents, outerKey);
  }
  return site;
});

/** A parameter, a wildcard or a group in a redirect's source, with the slashes that may go when it is empty. */
const VARIABLE_PART = /\/?(?::\w+[*+?]?|[*()][*+?]?)/;

/** Errs towards yes: a source such as `/old/:slug*.html` covers every address that starts and ends like it. */
function isCoveredBy(address: string, sources: readonly string[]): boolean {
  const trimmed = (text: string) => text.replace(/^\/|\/$/g, "").toLowerCase();
  const sought = trimmed(address);
  return sources.some((source) => {
    const [start = "", ...rest] = trimmed(source).split(VARIABLE_PART);
    return rest.length > 0 ? sought.startsWith(start) && sought.endsWith(rest.at(-1) ?? "") : sought === start;
  });
}
