import { folderOf, includesIn, isInside, joinPath, type Repo, unknown } from "@internal/rule-kit";
import { attributeAnchors, honouringIds, type Markup, type Slugger } from "../pages/anchors.ts";
import { hasAnchors, isPartial, mayContain, namesFile, readLines, withoutExtension } from "../pages/files.ts";
import { plainText } from "../pages/heading-text.ts";
import { includersOf } from "../pages/includers.ts";
import { bodyStart } from "../pages/skim.ts";
import { configNamed, firstFile, mayGenerate, pathsInSite } from "./addresses.ts";
import type { Builder } from "./site.ts";

/** What may add files to the site: a script, quartodoc, Quarto's `llms.txt`, or a project type from an extension. */
const GENERATES =
  /^ *(?:(?:pre|post)-render|quartodoc|llms-txt):|^ +type: *["']?(?!website|book|default|manuscript)\w/m;
const SCRIPT = /\.(?:py|r|ts|lua|sh)$/i;
/** Front matter that adds nothing to a page. Any other key may: `listing`, `filters`, or one that a filter reads. */
const PLAIN_KEY =
  /^(?:[\s#-]|$|(?:[\w-]*(?:title|description)|aliases|author|categories|date|execute|format|jupyter|order|toc[\w-]*):)/;
/** The ids of what Quarto adds: figures, tables, cells, citations, code lines, tabs and the parts of the theme. */
const SUPPLIED =
  /^(?:(?:fig|tbl|lst|cell|ref|tabset|quarto|title-block)-|cb\d|(?:refs|references|footnotes|citation|reuse|TOC)$)/;

/** Pandoc keeps periods, drops all before the first letter, and has turned `--` and `...` into punctuation by then. */
function pandocSlugger(): Slugger {
  const counts = new Map<string, number>();
  return (markdown) => {
    const text = plainText(markdown.replace(/\{[^{}]*\}\s*$|\]\{[^{}]*\}/g, "")).toLowerCase();
    return [...new Set([text.replace(/-{2,3}|\.{3}/g, ""), text])].map((spelling) => {
      const words = spelling
        .replace(/[^\p{L}\p{N}\s_.-]/gu, "")
        .trim()
        .split(/\s+/);
      const id = words.join("-").replace(/^\P{L}+/u, "") || "section";
      const count = counts.get(id) ?? 0;
      counts.set(id, count + 1);
      return count ? `${id}-${count}` : id;
    });
  };
}

const MARKUP: Markup = { isBuilt: true, slugger: () => honouringIds(pandocSlugger()), anchorsIn: attributeAnchors };

export const quarto: Builder = {
  find: (_, folder, names) => configNamed(/^_quarto\.ya?ml$/, folder, names),
  open(repo, site) {
    const { root, config } = site;
    const isConfigured = (pattern: RegExp) => config !== "" && mayContain(repo, config, pattern);

    function mayAdd(file: string): boolean {
      // A page is also built into other formats, with its figures in a folder beside it.
      if (repo.isFile(`${withoutExtension(file.replace(/_files\/.*/, ".html"))}.qmd`)) return true;
      if (!isConfigured(GENERATES)) return false;
      const scripts = repo.filesUnder(root).filter((path) => SCRIPT.test(path));
      return !hasAnchors(file) || folderOf(file) !== root || mayGenerate(repo, root, scripts, file);
    }

    return {
      ...site,
      hasKnownBuilder: true,
      resolve(link) {
        const paths = pathsInSite(site, link);
        const sources = paths.flatMap((path) => [path, path.replace(/\.html$/, ".qmd")]);
        const route = firstFile(repo, sources);
        if (route) return route;
        if (!namesFile(link.file)) return unknown("the site may route that address");
        if (!config && (link.path.startsWith("/") || !repo.isFolder(folderOf(link.file))))
          return unknown("the page is in no project, so a tool may put it into one");
        const isSaved = [`"`, "'"].some((quote) => mayContain(repo, link.page, `(${quote}${link.path}${quote}`));
        return isSaved || paths.some((path) => isInside(path, root) && mayAdd(path))
          ? unknown("the site's build may make it")
          : undefined;
      },
      // Pandoc takes any heading's title for a label.
      mayDefineLabels: () => true,

      markup: () => MARKUP,
      otherAnchor({ file, fragment, isBare }) {
        if (SUPPLIED.test(fragment)) return "Quarto supplies such anchors";
        if (isBare && isConfigured(/^book:/m)) return "a book may find it in another chapter";
        return mayAddAnchor(repo, file, fragment) ? "the page's front matter or a cell may add it" : undefined;
      },
      includes(page) {
        const includes = includesIn(page.lines).filter(({ form, path }) => form === "quarto" && path);
        // The paths in an included file start from the page that includes it.
        if (!config || includes.length === 0 || isPartial(page.path) || includersOf(repo, page.path).length > 0)
          return [];
        return includes.flatMap((include) => {
          const base = include.path.startsWith("/") ? root : page.folder;
          const file = joinPath(base, `./${include.path}`);
          return repo.isFile(file) || !mayAdd(file) ? { ...include, bases: [base] } : [];
        });
      },
    };
  },
};

function mayAddAnchor(repo: Repo, file: string, fragment: string): boolean {
  const lines = readLines(repo, file) ?? [];
  return (
    lines.slice(0, bodyStart(lines)).some((line) => !PLAIN_KEY.test(line)) ||
    lines.some((line) => /^\s*# ?\||^`+ ?\{/.test(line) && (line.includes("asis") || line.includes(fragment)))
  );
}
