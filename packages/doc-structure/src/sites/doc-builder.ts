import {
  apiDirectiveIn,
  folderOf,
  identityOf,
  isInside,
  joinPath,
  nameOf,
  type Page,
  parseYaml,
  query,
  unknown,
  yamlLibrary,
} from "@internal/rule-kit";
import type { Markup, Slugger } from "../pages/anchors.ts";
import { isMarkdown, mayContain, withoutExtension } from "../pages/files.ts";
import { plainText, splitExplicitId } from "../pages/heading-text.ts";
import type { Target } from "../pages/targets.ts";
import { barePathTo, configNamed, firstFile, pathsInSite, sourcesAt } from "./addresses.ts";
import { child, itemsOf, textOf } from "./config-file.ts";
import { type NavEntry, navInYaml } from "./nav.ts";
import { leavesSite, urlOutsideSite } from "./off-site.ts";
import { pageByPath } from "./published.ts";
import type { Builder, Site, SiteFolder } from "./site.ts";

const CODE_DASH_OR_BRACKETS = /`[^`]*`|-{2,}|(?<![\\\]])\[([^[\]`]+)\](?![([])/g;
const ANCHOR_TAG = /<a\s[^<>]{0,500}?(?<=\s)href="([^"\n]{1,500})"/dg;
const PAGE_EXTENSIONS = [".md", ".mdx", ".rst", ".ipynb"];

/** Hugging Face's hf-doc-builder. It has no plugins. */
export const docBuilder: Builder = {
  find: (_, folder, names) => configNamed(/^_toctree\.yml$/, folder, names),
  open(repo, folder) {
    const { root } = folder;
    const isRedirected = (path: string) => redirectsIn(repo, root)?.has(path) ?? false;
    const site: Site = {
      ...folder,
      hasKnownBuilder: true,
      notUnderstood: () => (redirectsIn(repo, root) ? undefined : "the site's redirects cannot be read"),
      mayAdd: isRedirected,

      resolve(link) {
        const { path, file } = link;
        // The builder drops `.md` from a link, which then leads to an `.mdx` page as well.
        const addresses = [...pathsInSite(folder, link), ...(isMarkdown(path) ? [withoutExtension(file)] : [])];
        const route = firstFile(repo, addresses.flatMap(sourcesAt));
        if (route) return route;
        if (isRedirected(withoutExtension(file))) return unknown("the site redirects that address");
        return path.startsWith("/") && !isInside(file, root) ? unknown("it is an address on the server") : undefined;
      },
      breaks: (link) => leavesSite(repo, folder, link),
      linkTo: (link, file) => urlOutsideSite(repo, folder, link, file) ?? barePathTo(folder, link, file),
      hiddenLinks: indentedLinks,

      markup: () => MARKUP,

      nav: () => readToctree(repo, folder),
      needsEntry: (page) =>
        !withoutExtension(page).endsWith("README") &&
        !mayContain(repo, joinPath(root, "_config.py"), /^disable_toc_check\s*=\s*True/m),

      bases: () =>
        [...new Set(identityOf(repo).slugs)]
          .filter((slug) => folderOf(slug) === "huggingface")
          .map((slug) => `huggingface.co/docs/${nameOf(slug)}`),
      pageAt: (address) => pageByPath(repo, site, address, true),
    };
    return site;
  },
};

/**
 * The builder joins a heading's pieces with spaces, drops underscores and does not number repeats. Outside inline
 * code, its parser turns `--` into a dash, and takes `[int]` for a piece of its own. It knows `[[id]]` and no `{#id}`.
 */
export const docBuilderSlugger = (): Slugger => (markdown) => {
  const id = markdown.trimEnd().endsWith("]]") ? splitExplicitId(markdown).id : undefined;
  const parsed = markdown.replace(CODE_DASH_OR_BRACKETS, (all, inner) => {
    if (all === "--") return "—";
    return inner === undefined ? all : ` ${inner} `;
  });
  const words = plainText(parsed, " ").trim().toLowerCase().replace(/\s+/g, "-");
  return [id ?? words.replace(/[^\p{L}\p{N}-]/gu, "")];
};

const MARKUP: Markup = {
  isBuilt: true,
  slugger: docBuilderSlugger,
  // The last heading above each `[[autodoc]]`.
  renamedHeadings(lines) {
    const headings = new Set<number>();
    let last = 0;
    for (const { kind, text, line } of lines) {
      if (kind === "text" && text.startsWith("#")) last = line;
      else if (kind === "text" && apiDirectiveIn(text)?.directive === "[[autodoc]]") headings.add(last);
    }
    return headings;
  },
};

/** Pages lay out cards as indented HTML, which GitHub would take for a code block. */
function indentedLinks({ blocks }: Page): Target[] {
  return blocks
    .filter(({ fenced, content }) => !fenced && /^\s*<a\s/.test(content.text))
    .flatMap(({ content }) =>
      Array.from(content.text.matchAll(ANCHOR_TAG), ({ 1: written = "", indices }) => ({
        written,
        span: content.span(...(indices?.[1] ?? [0, 0])),
      })),
    );
}

/** The old pages in `_redirects.yml`, as repo paths without an extension. Undefined if it cannot be read. */
const redirectsIn = query("redirects of hf-doc-builder", (repo, root: string) => {
  const text = repo.read(joinPath(root, "_redirects.yml"));
  const parsed = text.kind === "unknown" ? undefined : parseYaml(text.kind === "found" ? text.value : "");
  if (!parsed || "fault" in parsed) return undefined;
  return new Set(Object.keys(parsed.value || {}).map((page) => withoutExtension(joinPath(root, page))));
});

const readToctree = query("sidebar of hf-doc-builder", (repo, { root, config }: SiteFolder) => {
  const { isMap } = yamlLibrary();
  const pageOf = (stem: string) =>
    PAGE_EXTENSIONS.map((extension) => stem + extension).find((at) => repo.isFile(at)) ?? `${stem}.md`;
  const entriesOf = (list: unknown, lineOf: (node: unknown) => number, groups: string[] = []): NavEntry[] =>
    itemsOf(list).flatMap((item) => {
      const title = textOf(child(item, "title"));
      const frameworks = child(item, "local_fw");
      const nodes = [child(item, "local"), ...(isMap(frameworks) ? frameworks.items.map(({ value }) => value) : [])];
      const own = nodes.flatMap((node) => {
        const written = textOf(node);
        if (!written) return [];
        const page = pageOf(joinPath(root, written.replace(/#.*/, "")));
        return {
          written,
          page,
          title: written.includes("#") ? undefined : title,
          groups,
          path: config,
          line: lineOf(node),
        };
      });
      return [...own, ...entriesOf(child(item, "sections"), lineOf, title ? [...groups, title] : groups)];
    });
  return navInYaml(repo, config, entriesOf, true);
});
