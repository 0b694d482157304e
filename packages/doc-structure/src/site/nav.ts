import { groupBy, joinPath, nameOf, query, type Repo, yamlLibrary } from "@internal/rule-kit";
import type { Scalar } from "yaml";
import { isMarkdown } from "../pages/files.ts";
import { child, itemsOf, readConfigFile, textOf } from "./config-file.ts";
import { docusaurusEntries } from "./docusaurus-sidebars.ts";
import { readFern } from "./fern.ts";
import { readMintlify } from "./mintlify.ts";
import { MKDOCS_CONFIG, type Site } from "./site.ts";

export interface NavEntry {
  /** The page as the entry names it. */
  readonly written: string;
  readonly page: string;
  /** Undefined where the builder takes the page's own heading. */
  readonly title: string | undefined;
  /** The titles of the groups that the entry stands in. */
  readonly groups: readonly string[];
  /** Where the entry stands, which need not be the site's main config. */
  readonly path: string;
  readonly line: number;
}

export interface Nav {
  readonly path: string;
  readonly entries: readonly NavEntry[];
  readonly byPage: ReadonlyMap<string, readonly NavEntry[]>;
  /** The entries that give a page by its address on the site, as `guides/cache/#size` does, without their endings. */
  readonly addresses?: readonly string[];
  /** Why the file could not be read. */
  readonly fault?: { readonly message: string; readonly line?: number };
}

/** An entry that is still a node of the YAML document. */
type Listed = Pick<NavEntry, "title" | "groups"> & { readonly node: Scalar };

const PAGE_EXTENSIONS = [".md", ".mdx", ".rst", ".ipynb"];

/** A site's sidebar, or undefined if the builder makes it up from the files. */
export const navOf = query("sidebar", (repo, site: Site): Nav | undefined => {
  const { builder, root, config: path } = site;
  if (path === undefined) return undefined;
  // The builder of an MkDocs config that cannot be read counts as unknown, so its name has to tell.
  const text = builder === "doc-builder" || MKDOCS_CONFIG.test(nameOf(path)) ? repo.read(path) : undefined;
  if (text?.kind === "unknown" && (text.isNotUtf8 || text.pastLimit))
    return { path, entries: [], byPage: new Map(), fault: { message: text.why } };
  if (builder === "sphinx" || builder === "other") return undefined;
  const withEntries = (entries: readonly NavEntry[]) =>
    entries.length > 0 ? { path, entries, byPage: groupBy(entries, ({ page }) => page) } : undefined;
  if (builder === "docusaurus") return withEntries(docusaurusEntries(repo, site));
  if (builder === "mintlify") return withEntries(readMintlify(repo, site).entries);
  if (builder === "fern") return withEntries(readFern(repo, site).entries);

  const file = readConfigFile(repo, path);
  if (!file || "fault" in file) return file && { path, entries: [], byPage: new Map(), fault: file.fault };
  const { contents, lineOf } = file;
  const listed = builder === "mkdocs" ? mkdocsEntries(child(contents, "nav"), []) : toctreeEntries(contents, []);
  const targetOf = ({ node }: Listed) => textOf(node)?.replace(/#.*/, "") ?? "";
  // The rest are URLs, and the folders, globs and includes that plugins expand.
  const isFile = (entry: Listed) =>
    builder !== "mkdocs" ||
    ((isMarkdown(targetOf(entry)) || targetOf(entry).endsWith(".ipynb")) && !/^\/|[:*|!]/.test(targetOf(entry)));
  const addresses = listed
    .filter((entry) => !isFile(entry))
    .map((entry) => targetOf(entry).replace(/^\.?\/|\/$|\.html$/g, ""));
  const nav = withEntries(
    listed.filter(isFile).map(({ node, title, groups }) => {
      const written = textOf(node) ?? "";
      const named = joinPath(root, written.replace(/#.*/, ""));
      const page = builder === "mkdocs" ? named : toctreePage(repo, named);
      return { written, page, title: written.includes("#") ? undefined : title, groups, path, line: lineOf(node) };
    }),
  );
  return nav && { ...nav, addresses };
});

function toctreePage(repo: Repo, stem: string): string {
  return PAGE_EXTENSIONS.map((extension) => stem + extension).find((at) => repo.isFile(at)) ?? `${stem}.md`;
}

function toctreeEntries(list: unknown, groups: readonly string[]): Listed[] {
  const { isMap, isScalar } = yamlLibrary();
  return itemsOf(list).flatMap((item) => {
    const title = textOf(child(item, "title"));
    const frameworks = child(item, "local_fw");
    const pages = [child(item, "local"), ...(isMap(frameworks) ? frameworks.items.map(({ value }) => value) : [])];
    return [
      ...pages.flatMap((node) => (isScalar(node) && textOf(node) ? { node, title, groups } : [])),
      ...toctreeEntries(child(item, "sections"), title ? [...groups, title] : groups),
    ];
  });
}

function mkdocsEntries(node: unknown, groups: readonly string[], title?: string): Listed[] {
  const { isMap, isScalar, isSeq } = yamlLibrary();
  const inner = title ? [...groups, title] : groups;
  if (isSeq(node)) return node.items.flatMap((item) => mkdocsEntries(item, inner));
  if (isMap(node)) return node.items.flatMap(({ key, value }) => mkdocsEntries(value, inner, textOf(key)));
  return isScalar(node) ? [{ node, title, groups }] : [];
}
