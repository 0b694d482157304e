import {
  escapeRegExp,
  folderOf,
  found,
  foundValue,
  joinPath,
  nameOf,
  query,
  type Repo,
  unknown,
} from "@internal/rule-kit";
import { isMarkdown, markdownFiles, mayContain, withoutExtension } from "../pages/files.ts";
import { addressKeys, HOST_FILE, hasExtension, noRoute, type Route } from "./routes.ts";
import type { Site } from "./site.ts";

// The config is a program. Addresses are worked out only where it plainly has one set of docs, in `docs/`.

const UNUSUAL =
  /plugin-content-docs|content-docs["']|numberPrefixParser|\bdocs\s*:\s*(?!\{)\S|\bdocs\s*,|\bpresets\s*:\s*(?!\[)\S/;
const SETTING = /\b(path|routeBasePath|baseUrl)\s*:\s*(?:["'`]([^"'`$\n]*)["'`]\s*(?=[,}\n]|\/\/))?/g;
const MAKES_PAGES = /openapi|redoc|typedoc|remote-content|api-docs|graphql|addRoute|createRedirects|fromExtensions/i;
/** `01-intro`, but not a date or a version. */
const NUMBER_PREFIX = /^(?!\d+[-_.]\d)\d+\s*[-_.]+\s*(?=[^-_.\s])/;
const ROUTING_FILE =
  /^(?:docusaurus\.config\.|sidebars?\b|redirects\.|vercel\.json|netlify\.toml|_redirects|_category_\.)/;

interface Docs {
  /** The address under which the docs are served, and the site's own, without slashes around them. */
  readonly base: string;
  readonly baseUrl: string;
  readonly byAddress: ReadonlyMap<string, string>;
  readonly byId: ReadonlyMap<string, string>;
}

const trimmed = (address: string) => joinPath(`./${address}`);

/** Undefined where the config or a page keeps the addresses from being known. */
export const docusaurusDocs = query("Docusaurus docs", (repo, { root, config = "" }: Site): Docs | undefined => {
  const text = foundValue(repo.read(config))?.replace(/^[ \t]*\/\/.*/gm, "");
  const folder = joinPath(root, "docs");
  if (text === undefined || UNUSUAL.test(text) || !repo.isFolder(folder)) return undefined;
  const settings = [...text.matchAll(SETTING)];
  const valuesOf = (name: string) => settings.filter(({ 1: key }) => key === name).map(({ 2: value }) => value);
  const ofDocs = (name: string) => valuesOf(name).filter((value) => !value?.includes("blog"));
  const [bases, paths] = [ofDocs("routeBasePath"), ofDocs("path")];
  if (bases.length > 1 || bases.includes(undefined) || paths.some((at) => trimmed(at ?? "") !== "docs"))
    return undefined;

  const [byAddress, byId] = [new Map<string, string>(), new Map<string, string>()];
  for (const path of markdownFiles(repo).filter((at) => at.startsWith(`${folder}/`))) {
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
  return { base: trimmed(bases[0] ?? "docs"), baseUrl: trimmed(valuesOf("baseUrl")[0] ?? ""), byAddress, byId };
});

export function docusaurusRoute(repo: Repo, site: Site, page: string, written: string): Route {
  const { root, config = "" } = site;
  const isFile = (path: string) => repo.isFile(path);
  const inSite = page.slice(root ? root.length + 1 : 0);
  if (isMarkdown(written) || (hasExtension(written) && !/\.html?$/.test(written))) {
    // A file's path may start at the folder of the page's own docs or version, at the site, or in `static/`.
    const own = /^(?:versioned_docs\/[^/]+|i18n\/[^/]+\/[^/]+(?:\/(?:current|version-[^/]+))?|[^/]+)/.exec(inSite)?.[0];
    const paths = [own ?? "", "docs", "", "static"].map((start) => joinPath(root, start, `./${written}`));
    const file = /^\.\.?\//.test(written) ? undefined : paths.find(isFile);
    if (file) return found(file);
    if (inSite.startsWith("i18n/")) return unknown("the site may fall back on the original language");
    if (!written.startsWith("/")) return noRoute(written);
    const isMadeElsewhere = paths.some((path) => repo.kind(path) === "unknown") || HOST_FILE.test(written);
    const isInKnownFolder = paths.some((path) => repo.isFolder(folderOf(path)));
    if (isMadeElsewhere || !isInKnownFolder || mayContain(repo, config, "staticDirectories")) {
      return unknown("the site may serve that file from elsewhere");
    }
    return noRoute(written);
  }

  const docs = docusaurusDocs(repo, site);
  if (!docs) return unknown("the site's config does not settle its addresses");
  const addresses = addressesMeant(docs, page, written.replace(/(?:\/index)?\.html?$/, ""));
  const isVersioned = repo.kind(joinPath(root, "versions.json")) !== "absent";
  const bare = trimmed(written);
  if (addresses.length === 0 && written.startsWith("/") && bare.includes("/") && docs.byAddress.has(bare)) {
    // The link leaves out the docs' own start, and nothing else is served there.
    if (!mayBeServed(repo, site, { ...docs, base: "" }, bare, isRedirect))
      return noRoute(`/${bare}`, `/${joinPath(docs.base, bare)}`);
  }
  if (addresses.length === 0 || (isVersioned && written.startsWith("/"))) {
    return unknown("it is an address outside the current docs");
  }
  const file = addresses.map((address) => docs.byAddress.get(address)).find(Boolean);
  if (file) return found(file);
  const folded = addresses.map((address) => address.toLowerCase());
  if ([...docs.byAddress.keys()].some((address) => folded.includes(address.toLowerCase()))) {
    return unknown("the site's router forgives letter case, though its host may not");
  }
  if (addresses.some((address) => mayBeServed(repo, site, docs, address))) {
    return unknown("the site may make or redirect that address");
  }
  const [address = ""] = addresses;
  const [moved, other] = [...docs.byAddress.keys()].filter((at) => nameOf(at) === nameOf(address));
  return noRoute(`/${joinPath(docs.base, address)}`, moved && !other ? `/${joinPath(docs.base, moved)}` : undefined);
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

/** A sidebar names every page, so of a page's own address only a mention from the root can be a redirect. */
const isRedirect = (address: string) =>
  new RegExp(String.raw`(?:^|["'\s])/${escapeRegExp(address.split("/")[0] ?? "")}/`);

/** A category's own page and a redirect both name the address in quotes or on a line. */
const isNamed = (address: string) => new RegExp(String.raw`/${escapeRegExp(nameOf(address))}(?:/?["'\s]|/[:*(])`);

function mayBeServed(repo: Repo, site: Site, { base }: Docs, address: string, mention = isNamed): boolean {
  const { root, config = "" } = site;
  if (address === "" || /^(?:category|tags)(?:\/|$)/.test(address) || HOST_FILE.test(address)) return true;
  if (mayContain(repo, config, MAKES_PAGES) || repo.kind(joinPath(root, "docs", `${address}.md`)) === "unknown")
    return true;
  // Docs at the root share their addresses with the blog, other languages, and pages in React.
  const [first = ""] = address.split("/");
  if (base === "" && address.includes("/") && !repo.isFolder(joinPath(root, "docs", first))) return true;
  const [top = ""] = joinPath(base, address).split("/");
  const others = ["src/pages", "static", ""].flatMap((folder) =>
    [...repo.list(joinPath(root, folder)).keys()].filter((name) => folder || name === "blog"),
  );
  if (others.some((name) => withoutExtension(name) === top)) return true;
  return routingFiles(repo, root).some((path) => mayContain(repo, path, mention(address)));
}

const routingFiles = query("Docusaurus routing files", (repo, root: string) =>
  repo.files().filter((path) => path.startsWith(root) && ROUTING_FILE.test(nameOf(path))),
);
