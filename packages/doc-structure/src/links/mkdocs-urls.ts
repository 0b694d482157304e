import { folderOf, joinPath } from "@internal/rule-kit";
import { isIndexPage, isMarkdown, withoutExtension } from "../pages/files.ts";
import { readMkdocs } from "../site/mkdocs.ts";
import type { Origin } from "./destination.ts";

// MkDocs rewrites a Markdown link that names a source file. Any other link, and all raw HTML, is left to the browser,
// which resolves it from the address of the built page.

export interface MkdocsUrls {
  /** The folder that the browser starts from, as a path of the repo. */
  readonly base: string;
  /** The source files that may be served at an address. */
  filesAt(address: string, endsInSlash: boolean): string[];
  addressOf(file: string): string;
}

/** Undefined unless the page is built by MkDocs, with a config that settles its addresses. */
export function mkdocsUrls({ repo, site, path: page }: Origin): MkdocsUrls | undefined {
  const urls = site?.builder === "mkdocs" && isMarkdown(page) ? readMkdocs(repo, site.config ?? "").urls : undefined;
  if (urls === undefined) return undefined;
  return {
    base: urls === "folders" && !isIndexPage(page) ? withoutExtension(page) : folderOf(page),
    filesAt(address, endsInSlash) {
      const folder = address.replace(/(?:^|\/)index\.html$/, "");
      const indexes = ["index.md", "README.md"].map((name) => joinPath(folder, name));
      // Notebook plugins make a page of a notebook or a script.
      const pages = ["md", "ipynb", "py"].map((extension) => `${folder}.${extension}`);
      if (urls === "folders") return isMarkdown(address) ? [] : [address, ...pages, ...indexes];
      // Many hosts also serve `a.html` at `a`, but none at `a/`.
      const named = endsInSlash ? [] : [`${address.replace(/\.html$/, "")}.md`];
      return isMarkdown(address) ? [] : [address, ...named, ...indexes];
    },
    addressOf(file) {
      if (!isMarkdown(file)) return file;
      if (isIndexPage(file)) return `${folderOf(file)}/${urls === "files" ? "index.html" : ""}`;
      return withoutExtension(file) + (urls === "files" ? ".html" : "/");
    },
  };
}
