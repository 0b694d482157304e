import { posix } from "node:path";
import { folderOf, joinPath } from "@internal/rule-kit";
import { isIndexPage, isMarkdown, withoutExtension } from "../pages/files.ts";
import { escapeTarget } from "../pages/targets.ts";
import { sourcesAt } from "./addresses.ts";
import type { MkdocsConfig } from "./mkdocs-config.ts";

// MkDocs rewrites a Markdown link that names a source file. Any other link, and all raw HTML, is left to the browser,
// which resolves it from the address of the built page. Addresses are written here as paths of the repo.

type Urls = MkdocsConfig["urls"];

/** The folders that the browser may start from. */
export function startsOf(urls: Urls, page: string): string[] {
  if (urls === "files" || isIndexPage(page)) return [folderOf(page)];
  return urls === "folders" ? [withoutExtension(page)] : [folderOf(page), withoutExtension(page)];
}

/** The source files that may be served at an address. */
export function servedAt(urls: Urls, address: string, endsInSlash: boolean): string[] {
  if (!urls) return sourcesAt(address);
  const folder = address.replace(/(?:^|\/)index\.html$/, "");
  const indexes = ["index.md", "README.md"].map((name) => joinPath(folder, name));
  // Notebook plugins make a page of a notebook or a script.
  if (urls === "folders") return [address, ...["md", "ipynb", "py"].map((end) => `${folder}.${end}`), ...indexes];
  // Many hosts also serve `a.html` at `a`, but none at `a/`.
  return [address, ...(endsInSlash ? [] : [`${address.replace(/\.html$/, "")}.md`]), ...indexes];
}

/** The relative URL from one built page to a file of the site. */
export function urlTo(urls: NonNullable<Urls>, page: string, file: string): string {
  const ending = urls === "files" ? ".html" : "/";
  const stem = isIndexPage(file) ? joinPath(folderOf(file), urls === "files" ? "index" : "") : withoutExtension(file);
  const address = isMarkdown(file) ? stem + ending : file;
  const relative = posix.relative(`/${startsOf(urls, page)[0]}`, `/${address}`) || ".";
  return escapeTarget(relative) + (address.endsWith("/") ? "/" : "");
}
