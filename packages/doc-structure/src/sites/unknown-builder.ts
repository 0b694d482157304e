import { folderOf, isInside, joinPath, nameOf, unknown } from "@internal/rule-kit";
import { anchorsBy, attributeAnchors, honouringIds, type Markup } from "../pages/anchors.ts";
import { isIndexPage, isMarkdown, mayContain, namesFile, withoutClimb, withoutExtension } from "../pages/files.ts";
import { configNamed, firstFile, pathsInSite, sourcesAt } from "./addresses.ts";
import { docBuilderSlugger } from "./doc-builder.ts";
import { gitHubSlugger } from "./github.ts";
import { mkdocsSlugger } from "./mkdocs.ts";
import { labelAnchors, mayBeLabel } from "./myst-labels.ts";
import type { Builder } from "./site.ts";
import { docutilsSlugger } from "./sphinx.ts";

const CONFIG =
  /^(?:(?:mint|docs)\.json|_(?:config|toc)\.yml|myst\.yml|(?:book|hugo|zensical)\.toml|astro\.config\.\w+|\.vitepress|\.vuepress|\.gitbook\.yaml|_[sS]idebar\.md)$/;
/** With a `slugify` of their own, PyMdown's tabs get an anchor from their titles. */
const TAB_TITLE = /^\s*===[!+]{0,2} +"(.{1,200})"\s*$/;

function anySlugger() {
  const sluggers = [gitHubSlugger(), docBuilderSlugger(), mkdocsSlugger(), docutilsSlugger()];
  return honouringIds((markdown) => sluggers.flatMap((slugger) => slugger(markdown)));
}

/** Every anchor that some builder would give. */
export const ANY_MARKUP: Markup = {
  isBuilt: true,
  hasTightHeadings: true,
  slugger: anySlugger,
  anchorsIn: (lines) => [
    ...labelAnchors(lines),
    ...attributeAnchors(lines),
    ...anchorsBy(lines, (text) => (TAB_TITLE.exec(text)?.slice(1) ?? []).flatMap((title) => anySlugger()(title))),
  ],
};

/** A folder of docs that has no config, or that of a builder with no file here. Any builder's way of linking counts. */
export const unknownBuilder: Builder = {
  find: (_, folder, names) => configNamed(CONFIG, folder, names),
  open(repo, site) {
    const { root, config } = site;
    return {
      ...site,
      hasKnownBuilder: false,
      notUnderstood: () =>
        ["yml", "yaml"].some((end) => mayContain(repo, joinPath(folderOf(root), `pydoc-markdown.${end}`), /^ +pages:/m))
          ? "pydoc-markdown puts the site together"
          : undefined,

      resolve(link) {
        const { page, path, file } = link;
        const addresses = [
          ...pathsInSite(site, link),
          // docsify also tries a relative path from the root of the site, and most builders serve `a.md` at `a/`.
          ...(config ? [joinPath(root, path)] : []),
          ...(isMarkdown(path) || isIndexPage(page) ? [] : [joinPath(withoutExtension(page), path)]),
        ];
        const route = firstFile(repo, addresses.flatMap(sourcesAt));
        if (route) return route;
        // A browser stops climbing at the root of the host, so a spare `../` may do no harm.
        const isAddress = isInside(file, root) || firstFile(repo, sourcesAt(joinPath(root, withoutClimb(path))));
        if (!namesFile(file)) return isAddress ? unknown("the site may route that address") : undefined;
        // Without a config the page is read on GitHub, and so is a README.
        const isOnlyBuilt = config && isInside(file, root) && !/^readme\./i.test(nameOf(page));
        return isOnlyBuilt && !repo.isFolder(folderOf(file)) ? unknown("the builder may add that folder") : undefined;
      },
      mayDefineLabels: () => true,

      markup: () => ANY_MARKUP,
      otherAnchor({ fragment, isBare }, all) {
        // GitBook keeps a heading's dots, and may put `id-` before a leading digit.
        const isGitBook = [".gitbook.yaml", ".gitbook"].some((name) => repo.has(root, name));
        const plain = fragment.replace(/^id-(?=\d)|\./g, "");
        if (isGitBook && all.some(({ lines }) => lines.has(plain))) return "GitBook writes the anchor that way";
        return config && isBare && mayBeLabel(repo, site, fragment) ? "it is a MyST label" : undefined;
      },
    };
  },
};
