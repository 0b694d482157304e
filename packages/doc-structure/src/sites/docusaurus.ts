import {
  escapeRegExp,
  folderOf,
  found,
  foundValue,
  isInside,
  joinPath,
  nameOf,
  query,
  type Repo,
  siteConfigIn,
  unknown,
} from "@internal/rule-kit";
import { attributeAnchors, honouringIds, type Markup } from "../pages/anchors.ts";
import {
  hasExtension,
  isMarkdown,
  isPartial,
  markdownFiles,
  mayContain,
  readLines,
  withoutExtension,
} from "../pages/files.ts";
import { bodyStart } from "../pages/skim.ts";
import { configNamed, firstFile, HOST_FILE, nothingAt, unknownPlugin } from "./addresses.ts";
import { gitHubSlugger } from "./github.ts";
import { type Token, tokensOf } from "./js-config.ts";
import { navOf } from "./nav.ts";
import { baseOf } from "./published.ts";
import type { Builder, Route, SiteFolder } from "./site.ts";

/** Addresses are worked out only where the config plainly has one set of docs, in `docs/`. */
const UNUSUAL = /content-docs|numberPrefixParser|createRedirects|fromExtensions|\bdocs\s*:\s*(?!\{)\S|\bdocs\s*,/;
const PLUGIN_LIST = /^(?:plugins|presets|themes)$/;
/** Presets, plugins and themes that add no docs. */
const KNOWN_PLUGIN = /classic$|^@docusaurus\/|search|sass|tailwind|zoom|analytics|gtag|posthog|llms/;
/** `01-intro`, but not a date or a version. */
const NUMBER_PREFIX = /^(?!\d+[-_.]\d)\d+\s*[-_.]+\s*(?=[^-_.\s])/;
const ROUTING_FILE =
  /^(?:docusaurus\.config\.|sidebars?\b|redirects\.|vercel\.json|netlify\.toml|_redirects|_category_\.)/;
/** Signs that a sidebar is computed, so a string in it need not be a page's id. */
const COMPUTED = new Set(["=>", "function", "`", "+", "map", "(", "\\"]);

const MARKUP: Markup = {
  isBuilt: true,
  isMdx: true,
  slugger: () => honouringIds(gitHubSlugger()),
  anchorsIn: attributeAnchors,
};

export const docusaurus: Builder = {
  find: (...where) => siteConfigIn("docusaurus", ...where),
  open(repo, site) {
    // Docusaurus makes no page of a file or folder whose name starts with `_`.
    const isIncluded = (page: string) => isPartial(page) || /(?:^|\/)_/.test(page.slice(site.root.length));
    return {
      ...site,
      hasKnownBuilder: true,
      notUnderstood: () => readConfig(repo, site.config).notUnderstood,
      resolve({ page, path }) {
        const namesFile = isMarkdown(path) || (hasExtension(path) && !/\.html?$/.test(path));
        const route = namesFile ? resolveFile(repo, site, page, path) : resolveAddress(repo, site, page, path);
        return route ?? (isIncluded(page) ? unknown("this text is included in other pages") : undefined);
      },
      markup: () => MARKUP,
      otherAnchor: ({ file, isBare }) =>
        isBare && isIncluded(file) ? "this text is included in other pages" : undefined,
      nav: () => readSidebars(repo, site),
      bases: () => readConfig(repo, site.config).bases,
      pageAt: (address) => resolveAddress(repo, site, "", address || "/"),
    };
  },
};

const trimmed = (address: string) => joinPath(`./${address}`);

const readConfig = query("Docusaurus config", (repo, config: string) => {
  const text = foundValue(repo.read(config))?.replace(/^[ \t]*\/\/.*/gm, "");
  const tokens = tokensOf((text ?? "").replaceAll("require.resolve(", ""));
  const valuesOf = (name: string, isOfDocs: boolean) =>
    tokens
      .filter(({ key, inside }) => key === name && (inside?.key === "docs") === isOfDocs)
      .map(({ string }) => string);
  const [bases, paths] = [valuesOf("routeBasePath", true), valuesOf("path", true)];
  const [url, baseUrl] = [valuesOf("url", false)[0], valuesOf("baseUrl", false)[0]];
  const isPlain = bases.length <= 1 && !bases.includes(undefined) && paths.every((at) => trimmed(at ?? "") === "docs");
  const stranger = tokens.find((token) => startsPlugin(token) && !KNOWN_PLUGIN.test(token.string ?? ""));
  return {
    notUnderstood:
      text === undefined ? "the site's config cannot be read" : stranger && unknownPlugin(repo, config, stranger.text),
    /** Where the docs are served. This and the addresses below have no slashes around them. */
    base: isPlain && !UNUSUAL.test(text ?? "") ? trimmed(bases[0] ?? "docs") : undefined,
    baseUrl: trimmed(baseUrl ?? ""),
    /** Where the blog and the like are served. */
    otherBases: ["blog", ...valuesOf("routeBasePath", false)].map((at) => trimmed(at ?? "")),
    bases: url && baseUrl ? baseOf(url + baseUrl) : [],
  };
});

/** A plugin is listed alone or as the first of a pair. A list that is computed counts as one unknown plugin. */
function startsPlugin({ text, previous, key = "", inside }: Token): boolean {
  if (text === "[" || text === "]") return false;
  if (PLUGIN_LIST.test(key)) return true;
  if (!inside?.isList || (previous !== "[" && previous !== ",")) return false;
  return PLUGIN_LIST.test(inside.key ?? (previous === "[" && inside.outer?.isList ? (inside.outer.key ?? "") : ""));
}

interface Docs {
  readonly base: string;
  readonly baseUrl: string;
  readonly byAddress: ReadonlyMap<string, string>;
  readonly byId: ReadonlyMap<string, string>;
}

/** A page's own `slug` and `id`. Undefined if the page cannot be read. */
const addressKeys = query("slug and id of a page", (repo, path: string) => {
  const lines = readLines(repo, path);
  if (!lines) return undefined;
  const frontMatter = lines.slice(0, bodyStart(lines));
  const valueOfKey = (key: string) => {
    const line = frontMatter.find((text) => text.startsWith(`${key}:`));
    const value = line?.slice(key.length + 1).split(" #")[0];
    return value?.trim().replace(/^["']|["']$/g, "");
  };
  return { slug: valueOfKey("slug"), id: valueOfKey("id") };
});

/** Undefined where the config or a page keeps the addresses from being known. */
const readDocs = query("Docusaurus docs", (repo, { root, config }: SiteFolder): Docs | undefined => {
  const { base, baseUrl } = readConfig(repo, config);
  const folder = joinPath(root, "docs");
  if (base === undefined || !repo.isFolder(folder)) return undefined;
  const [byAddress, byId] = [new Map<string, string>(), new Map<string, string>()];
  for (const path of markdownFiles(repo).filter((at) => isInside(at, folder))) {
    const keys = addressKeys(repo, path);
    if (!keys) return undefined;
    const inDocs = withoutExtension(path.slice(folder.length + 1));
    const plain = inDocs
      .split("/")
      .map((name) => name.replace(NUMBER_PREFIX, ""))
      .join("/");
    const id = joinPath(folderOf(plain), keys.id ?? nameOf(plain));
    const isIndex = ["index", "readme", nameOf(folderOf(inDocs)).toLowerCase()].includes(nameOf(inDocs).toLowerCase());
    const { slug } = keys;
    const own = slug?.startsWith("/") ? slug : slug ? joinPath(folderOf(plain), slug) : isIndex ? folderOf(plain) : id;
    byAddress.set(trimmed(own), path);
    // A page can ask to keep its number.
    byId.set(inDocs, path).set(id, path);
  }
  return { base, baseUrl, byAddress, byId };
});

/** A file's path may start at the folder of the page's own docs or version, at the site, or in `static/`. */
function resolveFile(repo: Repo, site: SiteFolder, page: string, written: string): Route | undefined {
  const { root, config } = site;
  const inSite = page.slice(root ? root.length + 1 : 0);
  const own = /^(?:versioned_docs\/[^/]+|i18n\/[^/]+\/[^/]+(?:\/(?:current|version-[^/]+))?|[^/]+)/.exec(inSite)?.[0];
  const paths = [own ?? "", "docs", "", "static"].map((start) => joinPath(root, start, `./${written}`));
  const route = /^\.\.?\//.test(written) ? undefined : firstFile(repo, paths);
  if (route) return route;
  if (inSite.startsWith("i18n/")) return unknown("the site may fall back on the original language");
  if (!written.startsWith("/")) return undefined;
  const isMadeElsewhere = paths.some((path) => repo.kind(path) === "unknown") || HOST_FILE.test(written);
  const isInKnownFolder = paths.some((path) => repo.isFolder(folderOf(path)));
  const isClosed = isInKnownFolder && !isMadeElsewhere && !mayContain(repo, config, "staticDirectories");
  return isClosed ? nothingAt(site, written) : unknown("the site may serve that file from elsewhere");
}

function resolveAddress(repo: Repo, site: SiteFolder, page: string, written: string): Route {
  const docs = readDocs(repo, site);
  if (!docs) return unknown("the site's config does not settle its addresses");
  const addresses = addressesMeant(docs, page, written.replace(/(?:\/index)?\.html?$/, ""));
  if (
    addresses.length === 0 ||
    (written.startsWith("/") && repo.kind(joinPath(site.root, "versions.json")) !== "absent")
  )
    return unknown("it is an address outside the current docs");

  const file = addresses.map((address) => docs.byAddress.get(address)).find(Boolean);
  if (file) return found(file);
  const folded = addresses.map((address) => address.toLowerCase());
  if ([...docs.byAddress.keys()].some((address) => folded.includes(address.toLowerCase())))
    return unknown("the site's router forgives letter case, though its host may not");
  if (addresses.some((address) => mayBeServed(repo, site, docs.base, address)))
    return unknown("the site may make or redirect that address");
  const [address = ""] = addresses;
  const [moved, other] = [...docs.byAddress.keys()].filter((at) => nameOf(at) === nameOf(address));
  // An address may come from a page's own `slug`, so it is text of that page.
  const isQuotable =
    moved && !other && [site.config, docs.byAddress.get(moved) ?? ""].every((at) => repo.isTracked(at));
  return nothingAt(site, `/${joinPath(docs.base, address)}`, isQuotable ? `/${joinPath(docs.base, moved)}` : undefined);
}

/** The addresses within the docs that a link can mean. A relative one depends on the host's trailing slash. */
function addressesMeant({ base, baseUrl, byAddress }: Docs, page: string, written: string): string[] {
  const within = (start: string, address: string) =>
    `${address}/`.startsWith(start && `${start}/`) && !address.startsWith("..")
      ? [trimmed(address.slice(start.length))]
      : [];
  if (written.startsWith("/")) {
    const [address = trimmed(written)] = within(baseUrl, trimmed(written));
    return within(base, address);
  }
  const own = [...byAddress].find(([, path]) => path === page)?.[0];
  if (own === undefined) return [];
  const starts = [folderOf(joinPath(base, own)), joinPath(base, own)];
  const meant = starts.map((start) => within(base, trimmed(joinPath(`/${start}`, written))));
  return meant.flat();
}

function mayBeServed(repo: Repo, { root, config }: SiteFolder, base: string, address: string): boolean {
  if (address === "" || /^(?:category|tags)(?:\/|$)/.test(address) || HOST_FILE.test(address)) return true;
  if (repo.kind(joinPath(root, "docs", `${address}.md`)) === "unknown") return true;
  // Docs at the root share their addresses with other languages, and any docs with the blog and pages in React.
  if (base === "" && address.includes("/") && !repo.isFolder(joinPath(root, "docs", address.split("/")[0] ?? "")))
    return true;
  const pages = ["src/pages", "static"].flatMap((folder) => [...repo.list(joinPath(root, folder)).keys()]);
  const others = [...readConfig(repo, config).otherBases, ...pages.map(withoutExtension)];
  if (others.some((other) => `${joinPath(base, address)}/`.startsWith(`${other}/`))) return true;
  // A category's own page and a redirect both name the address in quotes or on a line.
  const named = new RegExp(String.raw`/${escapeRegExp(nameOf(address))}(?:/?["'\s]|/[:*(])`);
  return routingFiles(repo, root).some((path) => mayContain(repo, path, named));
}

const routingFiles = query("Docusaurus routing files", (repo, root: string) =>
  repo.filesUnder(root).filter((path) => ROUTING_FILE.test(nameOf(path))),
);

/** The pages that a sidebars file names by id, if it is plain data: a string in a list, or the value of `id`. */
const readSidebars = query("sidebar of Docusaurus", (repo, site: SiteFolder) => {
  const names = [...repo.list(site.root).keys()];
  const path = configNamed(/^sidebars\.(?:[cm]?js|ts|json)$/, site.root, names)?.config;
  const tokens = tokensOf((path && foundValue(repo.read(path))) ?? "");
  const docs = readDocs(repo, site);
  if (!path || !docs || tokens.some(({ text }) => COMPUTED.has(text))) return undefined;
  const entries = tokens.flatMap(({ string: written, key, inside, line }) => {
    const isId = key === undefined ? inside?.isList : key === "id";
    const isData = [inside, inside?.outer, inside?.outer?.outer].some((at) =>
      /^(?:customProps|keywords)$/.test(at?.key ?? ""),
    );
    if (written === undefined || !isId || isData) return [];
    return { written, page: docs.byId.get(written) ?? joinPath(site.root, "docs", `${written}.md`), path, line };
  });
  return navOf(repo, site.config, entries);
});
