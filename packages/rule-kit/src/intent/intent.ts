import type { Span } from "../document/mapped-text.ts";
import { type CodeBlock, type Heading, headingsAbove, type Page, textAt } from "../document/page.ts";
import { perPage } from "../document/per-page.ts";
import { cached, groupBy } from "../maps.ts";
import type { Repo } from "../workspace/repo.ts";
import { type Aside, type AsideKind, type Cue, firstAside, NOT_HERE, NOT_TODAY, standingIn } from "./aside.ts";
import { captionCues, listingCues } from "./blocks.ts";
import { clauseAround } from "./clause.ts";
import { lineCues } from "./comments.ts";
import { plain, REACH } from "./grammar.ts";
import { earlierHalfCues } from "./halves.ts";
import { titleCues } from "./labels.ts";
import { mentionCues, remarkCues } from "./mention.ts";
import { openingOf, outlineOf, partAt, sectionAt, stretchAt } from "./outline.ts";
import { ownNamesAt } from "./own-names.ts";
import { type IsOwnName, placeCues } from "./owners.ts";
import { bannerCues, pathCues, supersededSectionCues } from "./pages.ts";
import { passageCues } from "./passages.ts";

/** A rule's context fits. The repo tells this project's name from another's; without it, no name counts as foreign. */
export interface PageInRepo {
  readonly page: Page;
  readonly repo?: Repo;
}

const ownNames = ({ page, repo }: PageInRepo, kinds: readonly AsideKind[]) =>
  repo && kinds.includes("elsewhere") ? ownNamesAt(page, repo) : () => true;

/** Why the text at a place, in prose or in a block, is no claim about this repo today; undefined if it may be one. */
export function asideAt(context: PageInRepo, at: Span, kinds = NOT_TODAY): Aside | undefined {
  const { page } = context;
  const part = partAt(page, at);
  const section = part ? part.section : sectionAt(page, at.line);
  function* cues(): Generator<Cue> {
    if (part) yield* earlierHalfCues(page, context.repo, part);
    if (part?.kind === "block")
      yield* [...(lineCues(part).get(at.line) ?? []), ...captionCues(page, part, ownNames(context, kinds))];
    else if (part) yield* passageCues(page, part, stretchAt(part, at), ownNames(context, kinds));
    // A heading such as "Outputs" is about the files that are named under it, and not about the commands.
    for (const cue of settingCues(page, section)) {
      if (cue.kind !== "made" || part?.kind !== "block") yield cue;
    }
    yield* headingPlaceCues(context, section, ownNames(context, kinds));
  }
  return firstAside(cues(), kinds);
}

/** What is said of the thing itself, and not of one use of it. */
const OF_A_THING: readonly AsideKind[] = ["past", "planned", "denied", "made", "elsewhere", "readers"];
const MOST_MENTIONS = 20;

/** Inline code, by the name or path that it ends in. */
const mentionsOn = perPage((page) =>
  groupBy(
    page.prose.flatMap((passage) => passage.codeSpans.map((stretch) => ({ passage, stretch }))),
    ({ passage, stretch }) =>
      lastNameIn(passage.content.text.slice(Math.max(stretch.start, stretch.end - REACH), stretch.end)),
  ),
);

const lastNameIn = (text: string) =>
  text
    .replace(/\(\)$/, "")
    .split(text.includes("/") ? " " : /[ .]/)
    .at(-1) ?? "";

/** What a page says of a name in one place holds on all of it. */
export function asideOfName(context: PageInRepo, at: Span, kinds = NOT_TODAY): Aside | undefined {
  const { page } = context;
  const wanted = kinds.filter((kind) => OF_A_THING.includes(kind));
  for (const { passage, stretch } of mentionsOn(page)
    .get(lastNameIn(textAt(page, at)))
    ?.slice(0, MOST_MENTIONS) ?? []) {
    const cues = mentionCues(clauseAround(passage, stretch), ownNames(context, wanted));
    // Where a command is run says nothing of the names in it.
    const isCommand = passage.content.text.slice(stretch.start, stretch.end).includes(" ");
    const said = isCommand ? wanted.filter((kind) => kind !== "elsewhere" && kind !== "readers") : wanted;
    const aside = firstAside(standingIn(`line ${passage.line}`, cues), said);
    if (aside) return aside;
  }
  return undefined;
}

/** The same as `asideAt` for a block as a whole. Asked for `made`, `readers` or `example`, it takes the block for a list of files. */
export function asideOfBlock(context: PageInRepo, block: CodeBlock, kinds = NOT_TODAY): Aside | undefined {
  const cues = [...captionCues(context.page, block, ownNames(context, kinds)), ...listingCues(block)];
  return firstAside(
    [
      ...cues,
      ...settingCues(context.page, block.section),
      ...headingPlaceCues(context, block.section, ownNames(context, kinds)),
    ],
    kinds,
  );
}

/** What the headings over a section, and the page's path, say of it. */
export function asideOfSection(page: Page, section: Heading | undefined, kinds = NOT_TODAY): Aside | undefined {
  return firstAside(settingCues(page, section), kinds);
}

/** What a note beside a name says of it, as in a tree of files: "generated on the first run", "(planned)". */
export function asideOfRemark(text: string, kinds = NOT_HERE): Aside | undefined {
  const parts = plain(text.slice(0, REACH)).split(/[(),;]| [-—–] /);
  const cues = parts.flatMap((part) => [...remarkCues(part.trim()), ...placeCues(part, () => true)]);
  const yours = /\byour\b/i.exec(text.slice(0, REACH));
  return firstAside(standingIn("its note", yours ? [...cues, { kind: "readers", words: yours[0] }] : cues), kinds);
}

/** Whether a section is about a change from one version to another, as a migration guide is. */
export const isAboutChange = (page: Page, section: Heading | undefined): boolean =>
  settingCues(page, section).some(({ kind }) => kind === "change");

// It depends on the page alone, so it cannot go stale.
const settings = new WeakMap<Heading | Page, readonly Cue[]>();

function settingCues(page: Page, section: Heading | undefined): readonly Cue[] {
  return cached(settings, section ?? page, () => {
    return [
      ...standingIn("the heading", titlesAbove(page, section).filter(labelsIt).flatMap(titleCues)),
      ...supersededSectionCues(page, section),
      ...pathCues(page.path),
      ...bannerCues(page),
    ];
  });
}

/** A note to self is about its own text, and not about the finished sections that happen to lie under it. */
const labelsIt = (title: string, depth: number) => depth === 0 || !/^\W*(?:to-?dos?|wip)\W*$/i.test(title);

const titlesAbove = (page: Page, section: Heading | undefined) =>
  headingsAbove(section)
    .flatMap((heading) => outlineOf(page).titles.get(heading) ?? [])
    .map(openingOf);

/** A heading that is nothing but a place: "Inside the container", and not "Running in a container". */
function headingPlaceCues({ page }: PageInRepo, section: Heading | undefined, isOwnName: IsOwnName): Cue[] {
  const places = titlesAbove(page, section).filter((title) => /^(?:in|inside|within) (?:the|your) /i.test(title));
  return standingIn(
    "the heading",
    places.flatMap((title) => placeCues(title, isOwnName)),
  );
}
