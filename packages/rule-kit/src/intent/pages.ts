import { type Heading, headingsAbove, type Page } from "../document/page.ts";
import { perPage } from "../document/per-page.ts";
import type { Cue } from "./aside.ts";
import { REACH } from "./grammar.ts";
import { titleCues } from "./labels.ts";
import { predicateCues } from "./mention.ts";
import { openingOf } from "./outline.ts";

/** A post shows the code of its day. */
const POSTS = /^(?:blog|_posts)$/i;

const namesOf = (path: string) => path.replace(/\.\w+$/, "").split("/");
/** A file's name spells "v0.13 migration" as `v0_13_migration`. */
const titleOf = (name: string) => name.replace(/(?<=\d)[-_](?=\d|x\b)/g, ".").replace(/[-_]/g, " ");
const isAboutChange = (name: string) => titleCues(titleOf(name)).some(({ kind }) => kind === "change");

/** Whether a page's path calls it a migration guide, or the like. */
export const isPathAboutChange = (path: string): boolean => namesOf(path).some(isAboutChange);

/** What a guide's path says of all of it. */
export function pathCues(path: string): Cue[] {
  return namesOf(path).flatMap((words, index, all): Cue[] => {
    const where = "the page's path";
    if (index < all.length - 1 && POSTS.test(words)) return [{ kind: "past", words, where, isFinal: true }];
    return isAboutChange(words) ? [{ kind: "change", words, where }] : [];
  });
}

const STATUS =
  /^\W{0,4}status\W{1,6}(?:(superseded|deprecated|archived|obsolete|withdrawn|rejected)|proposed|proposal|planned|in review)\b/i;
const THIS_PAGE = /^(?:\S{1,12} ){0,3}?th(?:is|ese) (?:page|document|documentation|docs|guide|tutorial) (.*)/i;
const DESCRIBES =
  /^(?:describes?|covers?|documents?|(?:is|are)(?: for)?) (?:an? |the )?(?:(old|older|previous|earlier|legacy|archived|out of date|kept for)|proposal|proposed|planned|future)\b/i;
const TOP_PASSAGES = 6;

/** What a page says of itself, before its first section: "Status: Proposed", "This page is archived". */
export const bannerCues = perPage(({ frontMatterLines, prose, headings }): Cue[] => {
  const top = prose
    .slice(0, TOP_PASSAGES)
    .filter(({ line, cell }) => !cell && line < (headings[1]?.line ?? Number.POSITIVE_INFINITY));
  return [...frontMatterLines.map((line) => line.slice(0, REACH)), ...top.map(openingOf)].flatMap((text) => {
    const predicate = THIS_PAGE.exec(text)?.[1] ?? "";
    const said = STATUS.exec(text) ?? DESCRIBES.exec(predicate);
    const cues: Cue[] = said
      ? [{ kind: said[1] ? "past" : "planned", words: said[0] }]
      : predicateCues(predicate).filter(({ kind }) => kind === "past");
    return cues.map((cue) => ({ ...cue, where: "the top of the page", isFinal: true }));
  });
});

const LAST_RELEASE = /(\d+(?:\.\d+)+|\d+(?=\.x)|(?<=\bv)\d+)(?:\.x)?\W{0,3}$/i;

const releasesOn = perPage(({ path, headings }) => {
  const isGuide = isPathAboutChange(path);
  const releases = new Map<Heading, string>();
  for (const heading of isGuide ? headings : []) {
    const release = LAST_RELEASE.exec(heading.text.slice(-REACH))?.[1];
    if (release) releases.set(heading, release);
  }
  const sorted = [...releases].sort(([, a], [, b]) => b.localeCompare(a, "en", { numeric: true }));
  // The last entry of a level stands, so each level keeps its latest release.
  return { releases, latest: new Map(sorted.toReversed().map(([{ level }, release]) => [level, release])) };
});

/** In a guide that has a section for each release, all but the last are of their day. */
export function supersededSectionCues(page: Page, section: Heading | undefined): Cue[] {
  const { releases, latest } = releasesOn(page);
  return (releases.size > 1 ? headingsAbove(section) : []).flatMap((heading): Cue[] => {
    const [own, last] = [releases.get(heading), latest.get(heading.level)];
    return own && own !== last ? [{ kind: "past", words: heading.text, where: "the heading", isFinal: true }] : [];
  });
}
