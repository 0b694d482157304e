import {
  type Edit,
  folderOf,
  foundValue,
  nameOf,
  type Page,
  query,
  type Repo,
  replace,
  textAt,
} from "@internal/rule-kit";
import { referencesOf } from "../links/references.ts";
import { anchorsAtHand, markupOf } from "../links/saved-anchors.ts";
import { isIndexPage, markdownFiles, withoutExtension } from "../pages/files.ts";
import { escapeTarget, splitTarget } from "../pages/targets.ts";
import { siteOf } from "../sites/find.ts";
import type { Section } from "./layout.ts";

const TARGET_END = /[\s()<>"'[\]]/;
const LONGEST_TARGET = 300;

/**
 * The edits that rename a section, along with the page's own links to it. There are none if that would break a link:
 * one from another page, or one to an anchor that the new name would take over.
 */
export function renameSection(page: Page, repo: Repo, { heading, title }: Section, name: string): Edit[] | undefined {
  const written = textAt(page, heading.span);
  const offset = written.indexOf(title);
  if (offset < 0) return undefined;
  const renamed = written.slice(0, offset) + name + written.slice(offset + title.length);
  const moves = new Map<string, string>();
  for (const viewer of ["github", "site"] as const) {
    const [before, after] = [written, renamed].map((text) => markupOf(repo, page.path, viewer).slugger()(text)[0]);
    if (before === undefined || after === undefined || before === after) continue;
    if (anchorsAtHand(page, repo, viewer).lines.has(after) || isLinkedTo(repo, page.path, before)) return undefined;
    moves.set(before, after);
  }

  const edits = [replace({ ...heading.span, column: heading.span.column + offset, length: title.length }, name)];
  for (const { path, fragment, span } of referencesOf(page, siteOf(repo, page.path))) {
    const anchor = path ? undefined : moves.get(fragment);
    if (anchor === undefined) continue;
    const lead = `${title}](`;
    const column = span.column - lead.length;
    const withText = { line: span.line, column, length: lead.length + span.length };
    const isNamed = column > 0 && textAt(page, withText).startsWith(lead);
    edits.push(replace(isNamed ? withText : span, `${isNamed ? `${name}](` : ""}#${escapeTarget(anchor)}`));
  }
  return edits;
}

/** Errs towards yes: any address that ends in the page's name and the anchor counts, a full URL too. */
function isLinkedTo(repo: Repo, path: string, anchor: string): boolean {
  const names = [withoutExtension(nameOf(path)), ...(isIndexPage(path) ? [nameOf(folderOf(path))] : [])];
  const addresses = anchoredAddresses(repo);
  return !addresses || names.some((name) => addresses.has(`${name}#${anchor}`));
}

/** Undefined if a page cannot be read, since it may link anywhere. */
const anchoredAddresses = query("anchored addresses", (repo) => {
  const byPage = markdownFiles(repo).map((page) => addressesIn(repo, page));
  return byPage.includes(undefined) ? undefined : new Set(byPage.flat());
});

/** Each `name#anchor` that ends an address in a page. */
const addressesIn = query("anchored addresses in a page", (repo, page: string): string[] | undefined => {
  const text = foundValue(repo.read(page));
  if (text === undefined) return undefined;
  return [...text.matchAll(/#(?<=[\w/]#)[^\s()<>"'[\]]+/g)].map(({ 0: anchor, index }) => {
    const address = text
      .slice(Math.max(0, index - LONGEST_TARGET), index)
      .split(TARGET_END)
      .at(-1);
    const { path, fragment } = splitTarget(address + anchor);
    return `${withoutExtension(nameOf(path.replace(/\/$/, "")))}#${fragment}`;
  });
});
