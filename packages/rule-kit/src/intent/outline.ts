import type { Span } from "../document/mapped-text.ts";
import type { CodeBlock, Heading, ListItem, Page, Passage, Stretch } from "../document/page.ts";
import { perPage } from "../document/per-page.ts";
import { indexAt, maskCode, sentencesOf } from "../document/sentences.ts";
import { append } from "../maps.ts";
import { lastReached } from "../sorted.ts";
import { plain, REACH } from "./grammar.ts";

/** How the parts of a page hang together. */
interface Outline {
  /** The passages of each list item, without those of its sublists. */
  readonly items: ReadonlyMap<ListItem, readonly Passage[]>;
  /** The paragraph right before a list (by its items) or a table. */
  readonly leads: ReadonlyMap<object, Passage>;
  readonly titles: ReadonlyMap<Heading, Passage>;
}

export const outlineOf = perPage((page): Outline => {
  const items = new Map<ListItem, Passage[]>();
  const leads = new Map<object, Passage>();
  const titles = new Map<Heading, Passage>();
  const seen = new Set<object>();
  for (const [index, part] of page.flow.entries()) {
    if (part.kind === "block") continue;
    if (part.kind === "heading" && part.section) titles.set(part.section, part);
    if (part.item) append(items, part.item, part);
    const group = part.cell?.table ?? part.item?.siblings;
    if (!group || seen.has(group)) continue;
    seen.add(group);
    const before = page.flow[index - 1];
    if (before?.kind === "paragraph") leads.set(group, before);
  }
  return { items, leads, titles };
});

const isAtOrBefore = (one: Span, other: Span) =>
  one.line < other.line || (one.line === other.line && one.column <= other.column);

/** The passage or block that holds a place. */
export function partAt({ flow }: Page, at: Span): Passage | CodeBlock | undefined {
  const index = lastReached(flow.length, (candidate) => {
    const part = flow[candidate];
    return (
      part !== undefined && (part.kind === "cell" ? isAtOrBefore(part.content.span(0, 1), at) : part.line <= at.line)
    );
  });
  const part = flow[index];
  return part && at.line <= part.endLine ? part : undefined;
}

/** What stands right before a block or paragraph, and right after it. */
export function neighboursOf({ flow }: Page, { line }: Passage | CodeBlock): (Passage | CodeBlock | undefined)[] {
  const index = lastReached(flow.length, (candidate) => (flow[candidate]?.line ?? 0) <= line);
  return [flow[index - 1], flow[index + 1]];
}

export function sectionAt({ headings }: Page, line: number): Heading | undefined {
  return headings[lastReached(headings.length, (index) => (headings[index]?.line ?? 0) <= line)];
}

/** Where a place is in a passage's text, widened to the inline code or the link text that holds it. */
export function stretchAt({ content, codeSpans, linkTexts }: Passage, at: Span): Stretch {
  const start = Math.max(
    0,
    lastReached(content.text.length, (offset) => isAtOrBefore(content.span(offset, offset + 1), at)),
  );
  const holder = [codeSpans, linkTexts].map((all) => all[indexAt(all, start)]).find((one) => one && start < one.end);
  return holder ?? { start, end: Math.min(content.text.length, start + at.length) };
}

/** The start of a passage, as patterns read it. */
export const openingOf = (passage: Passage): string => plain(maskCode(passage).slice(0, REACH)).trim();

/** The last sentence of a passage, which is the one that introduces what follows. */
export function closingOf(passage: Passage): string {
  const { start = 0, end = 0 } = sentencesOf(passage).at(-1) ?? {};
  return plain(maskCode(passage).slice(Math.max(start, end - REACH), end));
}
