import {
  absent,
  code,
  folderOf,
  found,
  foundValue,
  includesIn,
  isInside,
  joinPath,
  type Page,
  partAt,
  query,
  type Repo,
  unknown,
} from "@internal/rule-kit";
import { attributeAnchors, honouringIds, type Markup, type Slugger } from "../pages/anchors.ts";
import { isPartial, mayContain, namesFile, withoutExtension } from "../pages/files.ts";
import { ascii, plainText } from "../pages/heading-text.ts";
import type { Target } from "../pages/targets.ts";
import { configNamed, firstFile, mayGenerate, pathsInSite, sourcesAt, unknownPlugin } from "./addresses.ts";
import { gitHubSlugger } from "./github.ts";
import { docstringLabels, labelAnchors, mayBeLabel } from "./myst-labels.ts";
import { baseOf, pageByPath } from "./published.ts";
import type { Builder, IncludedFile, Route, Site } from "./site.ts";

/** The extensions that we know, by what they add. Any other may add any page or label. */
const EXTENSIONS = {
  pages: /autosummary|autoapi|autodoc2|apidoc|gallery|collections/,
  labels: /intersphinx|nbsphinx|click|sphinxarg|argparse|autoprogram|bibtex|httpdomain|ablog|breathe/,
  nothing:
    /^(?:myst[-_]|recommonmark|m2r|numpydoc|sphinx\.ext\.|sphinxext\.|IPython\.|matplotlib\.|notfound\.)|theme|copybutton|design|tabs|togglebutton|mermaid|typehints|autodoc_pydantic|sitemap|redirects|issues|spelling|jquery|youtube|markdown_builder/,
};
const EXTENSION_LIST = /^[ \t]*extensions\b[^=(\n]{0,30}[=(]\s*[[(]?([^\])]{0,5000})/gm;
const QUOTED = /["']([\w.-]+)["']/g;
/** Signs that `conf.py` itself writes files. */
const WRITES_FILES = /\b(?:def setup|shutil|subprocess|os\.system|write(?:_text)?\(|symlink)/;
const BASE_URL = /^html_baseurl *= *["']([^"']+)["'] *(?:#.*)?$/m;
const BUILT_FOLDER = /(?:^|\/)_(?:images|downloads|modules|sources)\//;
const FIGURE = /^[ \t]*(?:[`:]{3,9}\{|\.\. )(?:figure|image)(?:\}|::)[ \t]+([\w./-]{1,300})[ \t]*$/d;
const ROLE = /\{(doc|ref|download)\}$/;
const SCHEME = /^(project|path):([\w./-]+)(?:#.*)?$/;

/** Sphinx with MyST. */
export const sphinx: Builder = {
  find(repo, folder, names) {
    const site = configNamed(/^conf\.py$/, folder, names);
    return site && mayContain(repo, site.config, /sphinx|myst|html_theme/i) ? site : undefined;
  },
  open(repo, folder) {
    const { root, config } = folder;
    const site: Site = {
      ...folder,
      hasKnownBuilder: true,
      notUnderstood: () => readConf(repo, config).notUnderstood,
      mayAdd(path) {
        const { addsPages, writesFiles } = readConf(repo, config);
        if (BUILT_FOLDER.test(path)) return true;
        return (addsPages || writesFiles) && mayGenerate(repo, root, writesFiles ? [config] : [], path);
      },

      resolve(link) {
        const { path, file } = link;
        // Sphinx-Gallery makes a page of each script.
        const scripts = readConf(repo, config).addsPages ? [`${file.replace(/\.html$/, "")}.py`] : [];
        const route = firstFile(repo, [...pathsInSite(folder, link).flatMap(sourcesAt), ...scripts]);
        // nbsphinx links to a page by its name, whichever source suffix the link has.
        if (!route && /\.(?:rst|ipynb)$/.test(file) && readConf(repo, config).hasNbsphinx)
          return firstFile(repo, sourcesAt(withoutExtension(file)));
        if (route || namesFile(path)) return route;
        const isName = !path.includes("/") || path.endsWith(".html") || mayBeLabel(repo, folder, path);
        return isName ? unknown("it may be a label, an object or a page that Sphinx makes") : undefined;
      },
      crossReferences: (page) =>
        rolesOn(page).map(({ role, name, ...target }) => ({
          ...target,
          route: role === "ref" ? findLabel(repo, site, name) : findFile(repo, site, page, name, role === "doc"),
        })),

      markup: () => MARKUP,
      otherAnchor({ fragment, isBare }) {
        // autodoc describes the members of a module, and MyST finds one by its last name.
        const mayBeObject =
          /[.: ]|^id\d+$/.test(fragment) || (readConf(repo, config).hasAutodoc && /^\w+$/.test(fragment));
        const isName = isBare && (mayBeObject || findLabel(repo, site, fragment).kind !== "absent");
        return isName ? "Sphinx looks for labels and objects in the whole site" : undefined;
      },
      includes: (page) => (isPartial(page.path) ? [] : includesOn(page, root)),

      bases: () => baseOf(BASE_URL.exec(foundValue(repo.read(config)) ?? "")?.[1] ?? ""),
      pageAt: (address) => pageByPath(repo, site, address),
    };
    return site;
  },
};

/** `conf.py` is a program. It is understood if it lists its extensions as plain strings, and we know them all. */
const readConf = query("Sphinx config", (repo, config: string) => {
  const text = foundValue(repo.read(config))?.replace(/#.*/g, "");
  const listed = Array.from(text?.matchAll(EXTENSION_LIST) ?? [], ([, list]) => list).join(",");
  const names = Array.from(listed.matchAll(QUOTED), ([, name = ""]) => name);
  const has = (kind: RegExp) => names.some((name) => kind.test(name));
  const stranger = names.find((name) => !Object.values(EXTENSIONS).some((kind) => kind.test(name)));
  const isRead = text !== undefined && !/import \*/.test(text) && !/[^\s,]/.test(listed.replace(QUOTED, ""));
  return {
    notUnderstood: isRead ? stranger && unknownPlugin(repo, config, stranger) : "the site's extensions cannot be read",
    addsPages: has(EXTENSIONS.pages),
    addsLabels: has(EXTENSIONS.labels),
    hasNbsphinx: has(/nbsphinx/),
    hasAutodoc: has(/autodoc|napoleon|numpydoc/),
    writesFiles: WRITES_FILES.test(text ?? ""),
  };
});

/** MyST's roles such as {doc}`title <name>`, and its links with the scheme `project:` or `path:`. */
function rolesOn(page: Page): (Target & { role: string; name: string })[] {
  const roles = page.prose.flatMap(({ content, codeSpans }) =>
    codeSpans.flatMap(({ start, end }) => {
      const role = ROLE.exec(content.text.slice(Math.max(0, start - "{download}".length), start))?.[1];
      const text = role ? content.text.slice(start, end) : "";
      const [from, to] = text.endsWith(">") ? [text.lastIndexOf("<") + 1, text.length - 1] : [0, text.length];
      const name = text.slice(from, to);
      // A colon names another project, or starts a URL. `!` turns the link off.
      const isOwn = role && /^[^\s!~{}][^{}]*$/.test(name) && (role === "ref" || !name.includes(":"));
      return isOwn ? { role, name, written: name, span: content.span(start + from, start + to) } : [];
    }),
  );
  const links = page.links.flatMap(({ target, span }) => {
    const [, role, name] = SCHEME.exec(target) ?? [];
    return role && name ? { role, name, written: target, span } : [];
  });
  return [...roles, ...links];
}

function findLabel(repo: Repo, site: Site, name: string): Route {
  const { notUnderstood, addsPages, addsLabels, hasAutodoc, writesFiles } = readConf(repo, site.config);
  if (notUnderstood || addsPages || addsLabels || writesFiles)
    return unknown(notUnderstood ?? "the build may add labels");
  if (mayBeLabel(repo, site, name) || (hasAutodoc && docstringLabels(repo).has(name.toLowerCase())))
    return found(site.root);
  return absent({ place: { path: site.config }, fault: "no label", message: `the site has no label ${code(name)}` });
}

/** A page's name has no suffix, and any that the config allows may follow it. */
function findFile(repo: Repo, site: Site, page: Page, name: string, isPageName: boolean): Route {
  const path = joinPath(name.startsWith("/") ? site.root : page.folder, `./${name}`);
  const siblings = isPageName
    ? [...repo.list(folderOf(path)).keys()].map((at) => joinPath(folderOf(path), at))
    : [path];
  const route = firstFile(
    repo,
    siblings.filter((at) => !isPageName || withoutExtension(at) === path),
  );
  if (route) return route;
  const paths = isPageName ? [`${path}.md`, `${path}.rst`, `${path}.ipynb`] : [path];
  const isMade = (at: string) => repo.kind(at) === "unknown" || (isInside(at, site.root) && site.mayAdd?.(at));
  const why = site.notUnderstood?.() ?? (paths.some(isMade) ? "a build may make it" : undefined);
  if (why) return unknown(why);
  const message = `there is no ${isPageName ? "page " : ""}${code(path)}`;
  return absent({ place: { path: page.path }, fault: `no file ${path}`, message });
}

function includesOn(page: Page, root: string): IncludedFile[] {
  const figures = page.lines.flatMap((text, index) => {
    const { 1: path, indices } = FIGURE.exec(text) ?? ({} as Partial<RegExpExecArray>);
    const column = (indices?.[1]?.[0] ?? 0) + 1;
    return path ? { path, section: undefined, at: { line: index + 1, column, length: path.length } } : [];
  });
  const includes = includesIn(page.lines).filter(({ form, path }) => form.startsWith("sphinx") && path);
  return [...includes, ...figures].flatMap((include) => {
    // Sphinx shows what is in a code block, unless the block is a directive that holds more of them.
    const { line } = include.at;
    const part = partAt(page, include.at);
    const isShown = part?.kind === "block" && part.line < line && line < part.endLine && part.info !== "{eval-rst}";
    return isShown ? [] : { ...include, bases: [include.path.startsWith("/") ? root : page.folder] };
  });
}

/** Sphinx takes the section's id from docutils. */
export const docutilsSlugger = (): Slugger => (markdown) => [
  ascii(plainText(markdown))
    .toLowerCase()
    .replace(/[^a-z\d]+/g, "-")
    .replace(/^[-\d]+|-$/g, ""),
];

const MARKUP: Markup = {
  isBuilt: true,
  // MyST's own heading anchors are GitHub's.
  slugger() {
    const sluggers = [gitHubSlugger(), docutilsSlugger()];
    return honouringIds((markdown) => sluggers.flatMap((slugger) => slugger(markdown)));
  },
  anchorsIn: (lines) => [...labelAnchors(lines), ...attributeAnchors(lines)],
};
