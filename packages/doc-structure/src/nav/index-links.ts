import type { Page, Passage, Repo, Span } from "@internal/rule-kit";
import { destinationOf, linkFrom, originAt } from "../links/destination.ts";
import { isIndexPage, withoutExtension } from "../pages/files.ts";
import { splitTarget } from "../pages/targets.ts";

/** A link that lists a page by name. */
export interface IndexLink {
  readonly text: string;
  readonly span: Span;
  readonly page: string;
}

/** What may stand between a listed name and its description. */
const AFTER_NAME = /^\s*(?:$|[:(—–-])/;
const NUMBERING = /^(?:(?:part|step|chapter) )?\d+\s*[.:)—–-]\s*/i;
/** Link texts that name no page. */
const POINTER = /^(?:here|link|docs?|guide|tutorial|details|(?:read|learn|see) more|more|open|view|read)$|\.md$|\//i;

/** The links of an index page that make up a list item or open a table row. A link within a sentence is free. */
export function indexLinks(page: Page, repo: Repo): IndexLink[] {
  if (!isIndexPage(page.path) && !repo.isFolder(withoutExtension(page.path))) return [];
  const origin = originAt(repo, page.path);
  return page.prose.filter(isListing).flatMap(({ content, linkTexts: [link] }) => {
    if (!link?.target || /[\p{L}]/u.test(content.text.slice(0, link.start))) return [];
    const { path, fragment } = splitTarget(link.target);
    const text = content.text.slice(link.start, link.end).trim().replace(NUMBERING, "");
    if (!path || fragment || !text || POINTER.test(text) || !AFTER_NAME.test(content.text.slice(link.end))) return [];
    const destination = destinationOf(origin, linkFrom(origin, { path, isHtml: false }));
    return destination.kind === "found"
      ? { text, span: content.span(link.start, link.end), page: destination.value.path }
      : [];
  });
}

/** A link further down an item, as at the foot of a card, is a call to action and no name. */
const isListing = ({ item, cell, line }: Passage) => (cell ? cell.column === 0 : item?.line === line);
