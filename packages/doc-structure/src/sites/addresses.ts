import { posix } from "node:path";
import { absent, code, escapeRegExp, folderOf, found, isInside, joinPath, nameOf, type Repo } from "@internal/rule-kit";
import { hasExtension, isMarkdown, mayContain, withoutExtension } from "../pages/files.ts";
import { escapeTarget } from "../pages/targets.ts";
import type { LocalLink, Route, SiteFolder } from "./site.ts";

// What several builders have in common.

const PAGE_ENDINGS = [".md", ".mdx", ".rst", ".ipynb", "/index.md", "/index.mdx", "/README.md"];

/** What a docs host serves beside the pages. */
export const HOST_FILE =
  /(?:^|\/)(?:llms(?:-full)?\.txt|skill\.md|sitemap\.xml|robots\.txt|rss\.xml|atom\.xml|_?mcp|login|logout|search)$|(?:^|\/)\.well-known\//;

/** The site whose config lies in its root, under a name that fits. */
export function configNamed(pattern: RegExp, root: string, names: readonly string[]): SiteFolder | undefined {
  const name = names.find((at) => pattern.test(at));
  return name === undefined ? undefined : { root, config: joinPath(root, name) };
}

export function firstFile(repo: Repo, paths: readonly string[]): Route | undefined {
  const file = paths.find((path) => repo.isFile(path));
  return file === undefined ? undefined : found(file);
}

/** Another page's address is only a hint, so there is no fix. */
export const nothingAt = ({ config }: SiteFolder, address: string, likely?: string): Route =>
  absent({
    place: { path: config },
    fault: `nothing at ${address}`,
    message: `the site has nothing at ${code(address)}`,
    hint: likely && `; did you mean ${code(likely)}?`,
  });

/** The name is text of the config, so it is given only if git tracks that. */
export const unknownPlugin = (repo: Repo, config: string, name: string): string =>
  `the site has a plugin that is not known${repo.isTracked(config) ? `, ${code(name)}` : ""}`;

/** The file at an address, and the source pages that it can stand for if it has no extension, or has `.html`. */
export function sourcesAt(address: string): string[] {
  const stem = address.replace(/\.html?$/, "");
  return [address, ...(isMarkdown(address) ? [] : PAGE_ENDINGS.map((ending) => (stem + ending).replace(/^\//, "")))];
}

/** The repo paths that a link may stand for, where a link with a leading slash starts at the site's root. */
export const pathsInSite = ({ root }: SiteFolder, { path, file }: LocalLink): string[] =>
  path.startsWith("/") ? [file, joinPath(root, `./${path}`)] : [file];

/** The path to a file, in the manner of the link that it replaces. */
export function pathTo({ page, path }: LocalLink, file: string): string {
  const relative = path.startsWith("/") ? `/${file}` : posix.relative(`/${folderOf(page)}`, `/${file}`) || ".";
  const lead = path.startsWith("./") && !relative.startsWith(".") ? "./" : "";
  const trail = path.endsWith("/") && !isMarkdown(relative) ? "/" : "";
  return lead + escapeTarget(relative) + trail;
}

/** The same for a builder that needs no extension. */
export function barePathTo({ root, config }: SiteFolder, link: LocalLink, file: string): string {
  const isBare = config && isMarkdown(file) && isInside(file, root) && !nameOf(link.path).includes(".");
  return pathTo(link, isBare ? withoutExtension(file) : file);
}

/** Raw HTML must give a page's address on the site, and not its file. */
export const needsAddress = ({ isHtml }: LocalLink, file: string): boolean => isHtml && isMarkdown(file);

/** Generators make whole folders. In a folder that is there, a script makes only a page that it names. */
export function mayGenerate(repo: Repo, root: string, scripts: readonly string[], path: string): boolean {
  const folder = folderOf(path);
  if (!repo.isFolder(folder === root && !hasExtension(path) ? path : folder)) return true;
  const names = [withoutExtension(nameOf(path)), ...(folder === root ? [] : [nameOf(folder)])];
  const named = new RegExp(`["'/](?:${names.map(escapeRegExp).join("|")})["'./]`);
  return scripts.some((script) => mayContain(repo, script, named));
}
