import { cached, type Page, perPage, query, type Repo, readPage } from "@internal/rule-kit";
import { type Anchors, anchorsIn, anchorsOf, type Markup } from "../pages/anchors.ts";
import { readLines } from "../pages/files.ts";
import { skim } from "../pages/skim.ts";
import { siteOf } from "../sites/find.ts";
import { GITHUB_MARKUP } from "../sites/github.ts";
import { ANY_MARKUP } from "../sites/unknown-builder.ts";

/** Who turns a page's headings into anchors: GitHub, the page's own site, or any builder. */
export type Viewer = "github" | "site" | "any";

export function markupOf(repo: Repo, path: string, viewer: Viewer): Markup {
  if (viewer === "github") return GITHUB_MARKUP;
  return (viewer === "site" && siteOf(repo, path).markup()) || ANY_MARKUP;
}

/** A saved page's anchors by a light reading. Enough to find one; to prove one absent, ask `parsedAnchors`. */
export const skimmedAnchors = query("skimmed anchors", (repo, path: string, viewer: Viewer): Anchors => {
  const lines = readLines(repo, path);
  const anchors = anchorsIn(skim(lines ?? []), markupOf(repo, path, viewer));
  return lines ? anchors : { ...anchors, open: true };
});

export const parsedAnchors = query("parsed anchors", (repo, path: string, viewer: Viewer): Anchors => {
  const page = readPage(repo, path);
  return page ? anchorsOf(page, markupOf(repo, path, viewer)) : skimmedAnchors(repo, path, viewer);
});

const ownAnchors = perPage(() => new Map<Markup, Anchors>());

/** The anchors of the page at hand come from its unsaved text, and are worked out once. */
export function anchorsAtHand(page: Page, repo: Repo, viewer: Viewer): Anchors {
  const markup = markupOf(repo, page.path, viewer);
  return cached(ownAnchors(page), markup, () => anchorsOf(page, markup));
}
