import {
  absent,
  code,
  folderOf,
  foldersAbove,
  found,
  foundValue,
  type IncludeForm,
  includesIn,
  isInside,
  joinPath,
  query,
  type Repo,
  siteConfigIn,
  unknown,
  yamlLibrary,
} from "@internal/rule-kit";
import { attributeAnchors, honouringIds, type Markup, type Slugger } from "../pages/anchors.ts";
import { isMarkdown, isPartial, mayContain, namesFile, withoutClimb, withoutExtension } from "../pages/files.ts";
import { ascii, plainText } from "../pages/heading-text.ts";
import { firstFile, HOST_FILE, mayGenerate, needsAddress, pathTo, sourcesAt } from "./addresses.ts";
import { child, textOf } from "./config-file.ts";
import { readMkdocs } from "./mkdocs-config.ts";
import { servedAt, startsOf, urlTo } from "./mkdocs-urls.ts";
import { type NavEntry, navInYaml } from "./nav.ts";
import { leavesSite, urlOutsideSite } from "./off-site.ts";
import { baseOf, pageByPath } from "./published.ts";
import type { Builder, LocalLink, Route, Site, SiteFolder } from "./site.ts";

const BARE_SITE_URL = /^site_url: *["']?https?:\/\/[^/\s"']+\/?["']? *$/m;
const THEME_FILE = /\/(?:favicon\.\w+|objects\.inv)$/;
/** What brings definitions from other files, or resolves a label to a heading or an object of the site. */
const DEFINES_LABELS = /autorefs|mkdocstrings|auto_append|^hooks:|macros|mkapi/m;
const EMOJI_CODE = /:[a-z][\w+-]*:/g;
/** `{: .wide }`. Python-Markdown's `attr_list` takes it off the heading, whatever it holds. */
const ATTRIBUTES = / \{[^{}]+\} *$/;

export const mkdocs: Builder = {
  find: (...where) => siteConfigIn("mkdocs", ...where),
  open(repo, folder) {
    const { root, config } = folder;
    const settings = () => readMkdocs(repo, config);
    const site: Site = {
      ...folder,
      hasKnownBuilder: true,
      notUnderstood: () => settings().notUnderstood,
      mayAdd(path) {
        const { redirected, coveragePage, generatesPages, scripts } = settings();
        // MkDocs rewrites only links to files that exist, so a link to an old `.md` never reaches the redirect.
        if (sourcesAt(path).some((page) => page === coveragePage || (page !== path && redirected.has(page))))
          return true;
        return (
          HOST_FILE.test(path) || THEME_FILE.test(path) || (generatesPages && mayGenerate(repo, root, scripts, path))
        );
      },
      isOfOtherProject: () => settings().isOfOtherProject,
      knowsAddress: (page) => urlsOf(repo, folder, page) !== undefined,

      resolve: (link) => (link.path.startsWith("/") ? fromHostRoot(repo, folder, link) : fromPage(repo, site, link)),
      breaks(link) {
        const { page, path, file, isHtml } = link;
        const urls = urlsOf(repo, folder, page);
        if (!urls) return undefined;
        if (!isInside(file, root)) return leavesSite(repo, folder, link);
        if (!isHtml || path.startsWith("/") || isPartial(page) || !repo.isFile(file) || site.resolve(link))
          return undefined;
        return {
          place: { path: page },
          fault: "raw HTML is not rewritten",
          message: `MkDocs does not rewrite raw HTML, so ${code(path)} leads nowhere from the built page`,
          hint: `; use a Markdown link, or ${code(urlTo(urls, page, file))}`,
        };
      },
      linkTo(link, file) {
        const urls = urlsOf(repo, folder, link.page);
        if (!urls) return needsAddress(link, file) ? undefined : pathTo(link, file);
        if (link.isHtml && isInside(file, root) && !link.path.startsWith("/")) return urlTo(urls, link.page, file);
        return urlOutsideSite(repo, folder, link, file) ?? pathTo(link, file);
      },
      mayDefineLabels: () => settings().notUnderstood !== undefined || mayContain(repo, config, DEFINES_LABELS),

      markup: () => (settings().hasPlainAnchors ? MARKUP : undefined),
      otherAnchor: () => (settings().hasOwnSeparator ? "the site's `toc` has its own separator" : undefined),
      includes(page) {
        const { uses, includeBases } = settings();
        const ifUsed = (name: RegExp, bases?: readonly string[]) =>
          uses.some((at) => name.test(at)) ? bases : undefined;
        const basesOf: { [form in IncludeForm]?: readonly string[] | undefined } = {
          snippets: ifUsed(/snippets/, includeBases),
          braces: ifUsed(/(?:markdown|mdx)_include/, includeBases && [...includeBases, ...foldersAbove(page.path)]),
          includeMarkdown: ifUsed(/include-markdown/, [page.folder, root]),
        };
        return includesIn(page.lines).flatMap((include) => {
          const bases = basesOf[include.form];
          return bases && include.path ? { ...include, bases } : [];
        });
      },

      nav: () => readNav(repo, folder),
      needsEntry(page) {
        const inSite = page.slice(root ? root.length + 1 : 0);
        // The home page is reached through the site's name, and `404.md` by accident.
        if (/^(?:index|README|404)\.md$/.test(inSite) || isPartial(inSite)) return false;
        return !settings().redirected.has(page) && settings().needsEntry(inSite);
      },

      bases() {
        if (settings().isOfOtherProject) return [];
        const domain = foundValue(repo.read(joinPath(root, "CNAME")))?.trim();
        return baseOf(settings().siteUrl ?? (domain ? `https://${domain}` : ""));
      },
      pageAt: (address) => pageByPath(repo, site, address),
    };
    return site;
  },
};

/** A plugin makes the page of a notebook, so its address is not known. */
const urlsOf = (repo: Repo, { config }: SiteFolder, page: string) =>
  isMarkdown(page) ? readMkdocs(repo, config).urls : undefined;

function fromPage(repo: Repo, site: Site, { page, path, file, isHtml }: LocalLink): Route | undefined {
  const { root, config } = site;
  // With mkdocs-static-i18n, a link to `a.md` leads to `a.en.md`.
  if (isMarkdown(path))
    return firstFile(
      repo,
      [file.replace(/\.md$/, ".en.md")].filter((at) => at !== file),
    );
  const urls = urlsOf(repo, site, page);
  // A browser stops climbing at the root of the host, so a spare `../` does no harm to a site that is served there.
  const addresses = startsOf(urls, page)
    .map((start) => joinPath(start, path))
    .map((at) => (!isInside(`${at}/`, root) && isAtHostRoot(repo, config) ? joinPath(root, withoutClimb(path)) : at));
  const [source, other] = new Set(
    addresses.flatMap((at) => servedAt(urls, at, path.endsWith("/")).find((served) => repo.isFile(served)) ?? []),
  );
  if (source) return other ? unknown("the page depends on how the site forms addresses") : found(source);

  const inSite = [...addresses, ...(isHtml ? [] : [file])].filter((at) => isInside(at, root));
  const { themeFolder } = readMkdocs(repo, config);
  const ofTheme = themeFolder === undefined ? [] : inSite.map((at) => joinPath(themeFolder, at.slice(root.length)));
  const route = firstFile(repo, ofTheme);
  if (route || inSite.length === 0) return route;
  // A picture's address below the page's own is no sign of a generated folder.
  const mayAdd = (at: string) => !(namesFile(at) && isInside(at, withoutExtension(page))) && site.mayAdd?.(at);
  const isMade = inSite.some((at) => mayAdd(at) || [at, `${at}/`, `${at}.md`].some((made) => repo.isIgnored(made)));
  return isMade || site.notUnderstood?.() ? unknown("a build may make what is served there") : undefined;
}

/** On a site that is published below the root of its host, the browser looks for `/guide/` outside the site. */
function fromHostRoot(repo: Repo, { root, config }: SiteFolder, { path, isHtml }: LocalLink): Route | undefined {
  const route = firstFile(repo, sourcesAt(joinPath(root, `./${path}`)));
  const { urls, siteUrl = "" } = readMkdocs(repo, config);
  const base = urls && repo.isTracked(config) && /\/.*/.exec(baseOf(siteUrl)[0] ?? "")?.[0];
  if (!route || !base || (!isHtml && mayContain(repo, config, "relative_to_docs"))) return route;
  return absent({
    place: { path: config },
    fault: "leaves the site's base",
    message: `the site is published under ${code(`${base}/`)}, so ${code(path)} leads out of it`,
    hint: "; use a relative link",
  });
}

/** Whether a config beside this one, under any name, gives the site an address with no path. */
function isAtHostRoot(repo: Repo, config: string): boolean {
  const configs = [...repo.list(folderOf(config)).keys()].filter((name) => /^(?:mk|proper)docs.*\.ya?ml$/.test(name));
  return configs.some((name) => mayContain(repo, joinPath(folderOf(config), name), BARE_SITE_URL));
}

/** Python-Markdown's `toc`: ASCII only, runs of hyphens as one, repeats as `_1`. Emoji codes may be icons by then. */
export function mkdocsSlugger(): Slugger {
  const taken = new Set([""]);
  const lastOf = new Map<string, string>();
  // A repeat of `step_1` is `step_2`: a number at the end is counted on.
  const next = (id: string) =>
    /_\d+$/.test(id) ? id.replace(/(?<=_)\d+$/, (count) => `${BigInt(count) + 1n}`) : `${id}_1`;
  const slug = (text: string) =>
    ascii(text)
      .replace(/[^\w\s-]/g, "")
      .trim()
      .toLowerCase()
      .replace(/[-\s]+/g, "-");
  return (markdown) => {
    const text = plainText(markdown);
    const readings = [text, text.replace(ATTRIBUTES, "")].flatMap((own) => [own, own.replace(EMOJI_CODE, "")]);
    return [...new Set(readings.map(slug))].map((id) => {
      let unique = lastOf.get(id) ?? id;
      while (taken.has(unique)) unique = next(unique);
      taken.add(unique);
      lastOf.set(id, unique);
      return unique;
    });
  };
}

const MARKUP: Markup = {
  isBuilt: true,
  hasTightHeadings: true,
  slugger: () => honouringIds(mkdocsSlugger()),
  anchorsIn: attributeAnchors,
};

const readNav = query("sidebar of MkDocs", (repo, { root, config }: SiteFolder) => {
  const { isMap, isSeq } = yamlLibrary();
  function entriesOf(node: unknown, lineOf: (node: unknown) => number, groups: string[], title?: string): NavEntry[] {
    const inner = title ? [...groups, title] : groups;
    if (isSeq(node)) return node.items.flatMap((item) => entriesOf(item, lineOf, inner));
    if (isMap(node)) return node.items.flatMap(({ key, value }) => entriesOf(value, lineOf, inner, textOf(key)));
    const written = textOf(node) ?? "";
    const [file = "", fragment] = written.split("#");
    // The rest are URLs, and the folders, globs and includes that plugins expand.
    if ((!isMarkdown(file) && !file.endsWith(".ipynb")) || /^\/|[:*|!]/.test(file)) return [];
    const own = fragment === undefined ? title : undefined;
    return [{ written, page: joinPath(root, file), title: own, groups, path: config, line: lineOf(node) }];
  }
  const { warnsOfUnlisted } = readMkdocs(repo, config);
  return navInYaml(repo, config, (contents, lineOf) => entriesOf(child(contents, "nav"), lineOf, []), warnsOfUnlisted);
});
