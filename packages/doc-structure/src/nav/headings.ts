import { type Page, query, type Span, wholeLine } from "@internal/rule-kit";
import { readLines } from "../pages/files.ts";
import { skim, skimHeadings } from "../pages/skim.ts";
import { titleText } from "./titles.ts";

export interface Title {
  readonly text: string;
  readonly line: number;
}

/** A page's title is its first heading, if that is of the top level and no template or directive fills it in. */
function titleIn(lines: readonly string[]): Title | undefined {
  const [first] = skimHeadings(skim(lines));
  // What is indented belongs to something else: a comment among a directive's options, say.
  const isOwn = first?.level === 1 && !/^(?: {4}|\t)\s*#/.test(lines[first.line - 1] ?? "");
  const text = isOwn && !/\{\{|^:::/.test(first.text) && titleText(first.text);
  return first && text ? { text, line: first.line } : undefined;
}

/** Messages quote it, so a page that git does not track has none. */
export const savedTitle = query("title of a page", (repo, path: string): Title | undefined =>
  repo.isTracked(path) ? titleIn(readLines(repo, path) ?? []) : undefined,
);

export function titleOf(page: Page): (Title & { readonly span: Span }) | undefined {
  const [first] = page.headings;
  const title = titleIn(page.lines.slice(0, first && first.line + 1));
  return title && { ...title, span: first?.line === title.line ? first.span : wholeLine(page, title.line) };
}
