import { type Heading, headingsAbove, type Page } from "../document/page.ts";
import { perPage } from "../document/per-page.ts";
import { joinPath } from "../workspace/paths.ts";
import type { Repo } from "../workspace/repo.ts";
import type { Cue } from "./aside.ts";
import { anyOf, pattern, REACH } from "./grammar.ts";
import { titleCues } from "./labels.ts";
import { predicateCues } from "./mention.ts";
import { openingOf } from "./outline.ts";

const RECORDS = "(?:change[-_]?logs?|changes|releases|release[-_]?notes|whats[-_]?new)";
const RECORD_FOLDER = pattern(`^(?:${RECORDS}|changelog\\.d|\\.changeset|blog|_posts|news)$`);
const RECORD_PAGE = pattern(`^(?:${RECORDS}(?:[-_.]v?\\d.*)?|release[-_]v?\\d.*)$`);
/** In a docs folder, `history.md` is as likely about a feature. */
const ROOT_RECORD = /^(?:history|news|journal)$/i;
const ARCHIVE = pattern(
  `^[_.]?${anyOf("archived? archives attic graveyard deprecated obsolete old")}(?:[-_](?:docs|examples))?$|^(?:docs?|examples)[-_](?:old|archived?)$`,
);
const PROPOSALS = pattern("^(?:rfcs?|proposals?|adrs?|decisions|plans|designs?|design[-_]docs?)$");
const PROPOSAL_PAGE = /^(?:roadmap|todo|plan|rfc[-_\d].*|adr[-_]?\d.*|(?:.*[-_])?(?:proposal|redesign))$/i;
/** A plan of work, and not one that a program makes or a customer buys. */
const WORK_PLAN = /(?<!query|execution|logical|physical|pricing|free|paid|enterprise)[-_]plan$|[-_]roadmap$/i;
/** A design folder also holds accounts of how things are. */
const OF_TODAY = /^(?:architecture|overview)$/i;
/** `v1` alone is often the name of today's API, so it needs a folder of versions around it. */
const RELEASE = /^(?:v|version[-_]?)?\d+\.(?:\d+|x)(?:\.(?:\d+|x))?$/i;
const VERSIONS = /^(?:versions|versioned[-_]docs)$/i;

/** What a page's path says of all of it. With `onlyFinal`, it is not searched for words of change, which takes longest. */
export function pathCues(path: string, { onlyFinal = false } = {}): Cue[] {
  const folders = path.split("/");
  const stem = (folders.pop() ?? "").replace(/\.\w+$/, "");
  const cues: Cue[] = [];
  const add = (kind: Cue["kind"], words: string) =>
    cues.push({ kind, words, where: "the page's path", isFinal: kind !== "change" });
  const isAboutChange = (name: string) =>
    !onlyFinal && titleCues(name.replace(/[-_]/g, " ")).some(({ kind }) => kind === "change");
  for (const [index, folder] of folders.entries()) {
    const isFrozen = RELEASE.test(folder) || (VERSIONS.test(folders[index - 1] ?? "") && /\d/.test(folder));
    if (isFrozen || ARCHIVE.test(folder) || RECORD_FOLDER.test(folder)) add("past", folder);
    else if (PROPOSALS.test(folder) && !OF_TODAY.test(stem)) add("planned", folder);
    else if (isAboutChange(folder)) add("change", folder);
  }
  if (RECORD_PAGE.test(stem) || (ROOT_RECORD.test(stem) && (folders.length === 0 || stem === stem.toUpperCase())))
    add("past", stem);
  else if (PROPOSAL_PAGE.test(stem) || WORK_PLAN.test(stem)) add("planned", stem);
  else if (isAboutChange(stem)) add("change", stem);
  return cues;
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

const MAJOR = /^v(\d{1,2})$/;

/**
 * A folder called `legacy` is an archive, and so is `v1` beside `v2`, unless the project still ships a package of that
 * name for it to document.
 */
export function legacyCues({ folder }: Pick<Page, "folder">, repo: Repo | undefined): Cue[] {
  if (!repo || !/legacy|v\d/.test(folder)) return [];
  const names = folder.split("/");
  return names.flatMap((name, index): Cue[] => {
    const isOld =
      name === "legacy" || (MAJOR.test(name) && isEarlierMajor(repo, names.slice(0, index).join("/"), name));
    const isShipped = () =>
      repo.named(name).some((path) => repo.list(path).has("__init__.py") && (name === "legacy" || isShallow(path)));
    return isOld && !isShipped() ? [{ kind: "past", words: name, where: "the page's path" }] : [];
  });
}

/** `kiln/v1` is a version of the library. `kiln/api/routes/v1` is one of a server's. */
const isShallow = (path: string) => path.replace(/^src\//, "").split("/").length <= 2;

function isEarlierMajor(repo: Repo, parent: string, name: string): boolean {
  // A folder with code in it is a part of the project, whatever lies beside it.
  if ([...repo.list(joinPath(parent, name)).keys()].some((entry) => entry.endsWith(".py"))) return false;
  const numberOf = (folder: string) => Number(MAJOR.exec(folder)?.[1]);
  return [...repo.list(parent)].some(([other, { kind }]) => kind === "folder" && numberOf(other) > numberOf(name));
}

/** The release that ends a guide's name: `2x_to_3x`, `migrating-to-v3`, `3.1`. A bare number may count steps. */
const TARGET = /(?:(?<=(?:^|[-_])to[-_])v?|(?<=^|[-_])(?:v|(?=\d+\.[\dx])))(\d+(?:[._]\d+)*)(?:[._]?x)?$/i;
const NUMBER = /v?\d+(?:[._]\d+)*(?:[._]?x)?/gi;

/** The release that a guide leads to, and its name without numbers, which the guides of one series share. */
function guideOf(name: string): { series: string; target: string } | undefined {
  const stem = name.replace(/\.mdx?$/i, "");
  const target = TARGET.exec(stem)?.[1];
  return target === undefined ? undefined : { series: stem.replace(NUMBER, "#"), target: target.replaceAll("_", ".") };
}

/** Even the new half of a migration guide is of its day, once a guide to a later release lies beside it. */
export function supersededCues({ path, folder }: Pick<Page, "path" | "folder">, repo: Repo | undefined): Cue[] {
  const own = guideOf(path.slice(path.lastIndexOf("/") + 1));
  if (!repo || !own || !pathCues(path).some(({ kind }) => kind === "change")) return [];
  const later = [...repo.list(folder).keys()].find((name) => {
    const other = guideOf(name);
    return other?.series === own.series && other.target.localeCompare(own.target, "en", { numeric: true }) > 0;
  });
  return later ? [{ kind: "past", words: later, where: "a later guide's name", isFinal: true }] : [];
}

const LAST_RELEASE = /(\d+(?:\.\d+)+|\d+(?=\.x)|(?<=\bv)\d+)(?:\.x)?\W{0,3}$/i;

const releasesOn = perPage(({ path, headings }) => {
  const isGuide = pathCues(path).some(({ kind }) => kind === "change");
  const releases = new Map<Heading, string>();
  for (const heading of isGuide ? headings : []) {
    const release = LAST_RELEASE.exec(heading.text.slice(-REACH))?.[1];
    if (release) releases.set(heading, release);
  }
  const sorted = [...releases].sort(([, a], [, b]) => b.localeCompare(a, "en", { numeric: true }));
  // The last entry of a level stands, so each level keeps its latest release.
  return { releases, latest: new Map(sorted.toReversed().map(([{ level }, release]) => [level, release])) };
});

/** The same for a guide that has a section for each release. */
export function supersededSectionCues(page: Page, section: Heading | undefined): Cue[] {
  const { releases, latest } = releasesOn(page);
  return (releases.size > 1 ? headingsAbove(section) : []).flatMap((heading): Cue[] => {
    const [own, last] = [releases.get(heading), latest.get(heading.level)];
    return own && own !== last ? [{ kind: "past", words: heading.text, where: "the heading", isFinal: true }] : [];
  });
}
