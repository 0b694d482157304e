import {
  escapeRegExp,
  folderOf,
  foldersAbove,
  foundValue,
  joinPath,
  nameOf,
  parseYaml,
  query,
  type Repo,
} from "@internal/rule-kit";
import { mayContain, withoutExtension } from "../pages/files.ts";
import { languageFolder } from "../pages/translations.ts";
import { readMkdocs } from "./mkdocs.ts";

/** `other` is any builder whose ways we do not know, so every way that some builder has is accepted. */
export type Builder = "doc-builder" | "mkdocs" | "sphinx" | "mintlify" | "docusaurus" | "fern" | "other";

/** A folder of pages that a docs builder publishes. */
export interface Site {
  readonly builder: Builder;
  readonly root: string;
  /** The file that tells the builder. A site that is only presumed from its folder's name has none. */
  readonly config: string | undefined;
}

export const MKDOCS_CONFIG = /^(?:mk|proper)docs\.ya?ml$/;
const OTHER_CONFIG =
  /^(?:(?:mint|docs)\.json|_(?:config|quarto|toc)\.yml|myst\.yml|(?:book|hugo|zensical)\.toml|astro\.config\.\w+|\.vitepress|\.vuepress|\.gitbook\.yaml|_[sS]idebar\.md)$/;
const BARE_SITE_URL = /^site_url: *["']?https?:\/\/[^/\s"']+\/?["']? *$/m;
const DOCS_FOLDER = /^(?:docs?|documentation|website|wiki)$/i;

/** The site that a file belongs to. A page outside any is read on GitHub. */
export const siteOf = (repo: Repo, path: string): Site | undefined => siteAround(repo, folderOf(path));

const siteAround = query("site around a folder", (repo, inner: string): Site | undefined => {
  const path = joinPath(inner, "index.md");
  const folders = foldersAbove(path);
  for (const folder of folders) {
    const site = siteConfiguredIn(repo, folder);
    if (site && folders.includes(site.root)) return site;
  }
  const root = folders.find((folder) => DOCS_FOLDER.test(nameOf(folder))) ?? languageFolder(repo, path);
  return root === undefined ? undefined : { builder: "other", root, config: undefined };
});

export const siteConfiguredIn = query("site configured in a folder", (repo, folder: string): Site | undefined => {
  const names = [...repo.list(folder).keys()];
  const find = (pattern: RegExp) => {
    const name = names.find((name) => pattern.test(name));
    return name && joinPath(folder, name);
  };
  const [toctree, mkdocs, conf, other] = [/^_toctree\.yml$/, MKDOCS_CONFIG, /^conf\.py$/, OTHER_CONFIG].map(find);
  if (toctree) return { builder: "doc-builder", root: folder, config: toctree };
  // A config that cannot be read may set anything, so its builder counts as unknown.
  if (mkdocs && repo.read(mkdocs).kind !== "found") return { builder: "other", root: folder, config: mkdocs };
  if (mkdocs) return { builder: "mkdocs", root: readMkdocs(repo, mkdocs).root, config: mkdocs };
  if (conf && mayContain(repo, conf, /sphinx|myst|html_theme/i)) {
    return { builder: "sphinx", root: folder, config: conf };
  }
  const [mintlify, docusaurus, fern] = [/^(?:docs|mint)\.json$/, /^docusaurus\.config\.\w+$/, /^docs\.yml$/].map(find);
  // Other tools have a `docs.json` too.
  if (mintlify && /mintlify|"navigation"\s*:/.test(foundValue(repo.read(mintlify)) ?? "")) {
    return { builder: "mintlify", root: folder, config: mintlify };
  }
  if (docusaurus) return { builder: "docusaurus", root: folder, config: docusaurus };
  if (fern && (nameOf(folder) === "fern" || names.includes("fern.config.json"))) {
    return { builder: "fern", root: folder, config: fern };
  }
  return other ? { builder: "other", root: folder, config: other } : undefined;
});

/** Whether the site may send readers on from a page that it no longer has. */
export function isRedirected(repo: Repo, site: Site, path: string): boolean {
  const isThatPage = (page: string) => withoutExtension(joinPath(site.root, page)) === withoutExtension(path);
  return redirectedPages(repo, site)?.some(isThatPage) ?? true;
}

/** Undefined if the list cannot be read. */
const redirectedPages = query("redirected pages", (repo, { builder, root, config = "" }: Site) => {
  if (builder === "mkdocs") return readMkdocs(repo, config).redirected;
  if (builder !== "doc-builder") return [];
  const text = repo.read(joinPath(root, "_redirects.yml"));
  if (text.kind !== "found") return text.kind === "absent" ? [] : undefined;
  const parsed = parseYaml(text.value);
  return "value" in parsed ? Object.keys(parsed.value || {}) : undefined;
});

/** Whether an MkDocs config beside the site, under any name, gives it an address with no path. */
export function isAtHostRoot(repo: Repo, { root, config }: Site): boolean {
  const folder = folderOf(config ?? root);
  const configs = [...repo.list(folder).keys()].filter((name) => /^(?:mk|proper)docs.*\.ya?ml$/.test(name));
  return configs.some((name) => mayContain(repo, joinPath(folder, name), BARE_SITE_URL));
}

/** Whether the build may add a page at this path. Plugins make whole folders, so a gap in a real one still counts. */
export function mayGenerate(repo: Repo, site: Site | undefined, path: string): boolean {
  if (site?.builder === "other" && path.startsWith(`${site.root}/`) && isAssembled(repo, site)) return true;
  if (site?.builder !== "mkdocs" || !site.config || !readMkdocs(repo, site.config).generatesPages) return false;
  if (!path.startsWith(site.root)) return false;
  return repo.isFolder(folderOf(path)) ? isNamedByBuild(repo, site, path) : mayGenerateFolder(repo, site, path);
}

/** pydoc-markdown names each page after its title in the config, and adds those of the API. */
const isAssembled = (repo: Repo, { root }: Site) =>
  [...repo.list(folderOf(root)).keys()].some(
    (name) => /^pydoc-markdown\.ya?ml$/.test(name) && mayContain(repo, joinPath(folderOf(root), name), /^ +pages:/m),
  );

/** A hook makes only a folder that it or the config names, or that mirrors one of the repo. */
function mayGenerateFolder(repo: Repo, { root, config = "" }: Site, path: string): boolean {
  const { scripts, hasGeneratingPlugin } = readMkdocs(repo, config);
  if (hasGeneratingPlugin || !scripts.every((script) => repo.isFile(script))) return true;
  const folders = foldersAbove(path).filter((folder) => folder.length > root.length);
  const missing = nameOf(folders.findLast((folder) => !repo.isFolder(folder)) ?? "");
  const names = folders.map((folder) => escapeRegExp(nameOf(folder))).join("|");
  const quoted = new RegExp(`["'/](?:${names})["'/]`);
  // A script may take its work from a module beside it.
  const modules = scripts.flatMap((script) => {
    const beside = [...repo.list(folderOf(script)).keys()].filter((name) => name.endsWith(".py"));
    return beside.map((name) => joinPath(folderOf(script), name));
  });
  return (
    modules.some((module) => mayContain(repo, module, quoted)) ||
    mayContain(repo, config, new RegExp(String.raw`(?<![\w-])${escapeRegExp(missing)}/`)) ||
    [missing, `${missing}.py`].some((name) => repo.named(name).some((at) => !root || !at.startsWith(`${root}/`)))
  );
}

function isNamedByBuild(repo: Repo, { root, config = "" }: Site, path: string): boolean {
  const { scripts, coveragePage } = readMkdocs(repo, config);
  const folder = folderOf(path) === root ? [] : [`"${nameOf(folderOf(path))}"`, `'${nameOf(folderOf(path))}'`];
  const isNamedIn = (script: string) => [nameOf(path), ...folder].some((name) => mayContain(repo, script, name));
  return path === coveragePage || scripts.some(isNamedIn);
}
