import { existsSync } from "node:fs";
import { dirname, resolve } from "node:path";
import type { RuleParams } from "markdownlint";
import { type Answer, type Found, found, type Unknown, unknown } from "../answer.ts";
import type { Page } from "../document/page.ts";
import { buildPage, restoreComments } from "../document/read.ts";
import { type MaySet, optionsSetBy } from "../engine/page-options.ts";
import { limits } from "../limits.ts";
import type { Repo } from "../workspace/repo.ts";

const PAGE_FILE = /\.(?:md|markdown|mdx|mdown|mkd|qmd|rst|ipynb|py)$/i;

export const PAGE_TOO_LONG = unknown(`the page is longer than the limit of ${limits.pageCharacters} characters`);
export const PAGE_TOO_DEEP = unknown(`the page nests deeper than the limit of ${limits.pageNesting} levels`);

/** Since 0.42 the host obeys a comment in front matter too. */
export const optionsSetIn = ({ frontMatterLines, lines, parsers }: RuleParams): MaySet =>
  optionsSetBy([...frontMatterLines, ...restoreComments(lines, parsers.micromark?.tokens ?? [])]);

/** A page's text as it was saved. The page may be untracked, but it may not be a link to what is, such as a `.env`. */
export function savedPage({ withIgnored, workspace: { repo } }: Repo, path: string): Answer<string> {
  const target = withIgnored.entry(path)?.isLink && withIgnored.target(path);
  // A page that is not added yet is checked under its own name too.
  const isShown = (file: string) => repo.isTracked(file) || (/\.(?:mdx?|qmd|rst)$/i.test(file) && repo.isFile(file));
  const isHidden = target && !repo.isIgnored(path) && !isShown(target);
  return isHidden ? unknown("it is a link to a file that git does not track") : withIgnored.readAsSaved(path);
}

/** The page that the host has parsed, unless it is one that cannot be checked. */
export function pageOf(
  { name, lines, frontMatterLines, parsers }: RuleParams,
  repo: Repo,
  path: string,
): Found<Page> | Unknown {
  const all = [...frontMatterLines, ...lines];
  if (all.reduce((sum, line) => sum + line.length + 1, 0) > limits.pageCharacters) return PAGE_TOO_LONG;
  const { tokens } = parsers.micromark;
  const body = restoreComments(lines, tokens);
  // A fix would write through a link that leaves the repo, and would save U+FFFD for each byte that is not UTF-8.
  const entry = repo.entry(path);
  if (entry && (entry.isLink || [...frontMatterLines, ...body].some((line) => line.includes("\uFFFD")))) {
    const saved = savedPage(repo, path);
    if (saved.kind === "unknown") return saved;
  }
  const located = PAGE_FILE.test(name) && existsSync(dirname(resolve(name)));
  const page = buildPage({ path, located, frontMatterLines, body, tokens });
  return page.isTooDeep ? PAGE_TOO_DEEP : found(page);
}
