import { foldersAbove, type Page } from "@internal/rule-kit";
import type { Default } from "../../evidence/defaults/constants.ts";
import type { Owner } from "../../evidence/defaults/parameters.ts";
import { ownersWith, sourcesUnder } from "../../evidence/defaults/search.ts";
import type { Model } from "../../evidence/python.ts";
import { agrees } from "./judge.ts";
import { type NamedOwners, namesPlainly } from "./named-owners.ts";
import type { Listing, Setting } from "./settings.ts";

/** Whose parameters a listing gives. */
export interface Ownership {
  /** All that the page may mean, likeliest first. */
  readonly owners: readonly Owner[];
  /**
   * `titled`: its own lead-in or heading names the owner. `near`: the text around it does.
   * `fitted`: nothing names it, but its names and values fit code near the page.
   */
  readonly by: "titled" | "near" | "fitted";
  /** Those that only share names with the listing. They can bear a default out, but not refute it alone. */
  readonly doubtful?: readonly Owner[];
}

/** A heading that only says what kind of list follows, so that the heading above it names the owner. */
const SAYS_ONLY_PARAMETERS =
  /^\W*(?:\w+ )?(?:param(?:eter)?s|arg(?:ument)?s|options|fields|attributes|constructor|configuration)\W*$/i;

/** No class has more parameters than this. */
const MOST_NAMES = 500;

export const defaultsOf = (owners: readonly Owner[], name: string): Default[] =>
  owners.flatMap(({ parameters }) => parameters.get(name)?.() ?? []);

export const countKnown = ({ parameters }: Owner, settings: readonly Setting[]): number =>
  settings.filter(({ name }) => parameters.has(name)).length;

const countAgreeing = (owner: Owner, settings: readonly Setting[]) =>
  settings.filter(({ name, stated }) => stated && agrees(stated, defaultsOf([owner], name))).length;

export function ownershipOf(listing: Listing, page: Page, model: Model, named: NamedOwners): Ownership | undefined {
  const { settings, lead, title } = listing;
  const [first] = settings;
  if (!first) return undefined;
  const fitting = (owners: readonly Owner[]) =>
    owners
      .filter((owner) => countKnown(owner, settings) * 2 >= settings.length)
      .sort((a, b) => countKnown(b, settings) - countKnown(a, settings));
  const headings = named.headingsOver(first.passage).filter((heading) => heading.line !== first.at.line);
  const depth = SAYS_ONLY_PARAMETERS.test(headings[0]?.content.text ?? "") ? 2 : 1;
  const titles = [...headings.slice(0, depth), title === undefined ? first.passage : lead];
  const titled = fitting(
    titles.flatMap((source) => named.in(source).filter((owner) => source && namesPlainly(source, owner))),
  );
  if (titled.length > 0) return { owners: titled, by: "titled" };
  if (!settings.some(({ stated }) => stated)) return undefined;
  const around = [...named.beside(first.passage), ...headings, ...headings.slice(1).flatMap((at) => named.beside(at))];
  const near = fitting([...new Set(around.flatMap((source) => named.in(source)))]);
  // One everyday name, such as `timeout`, is too little to go by when the owner is only mentioned.
  const isTelling = (owner: Owner) => countKnown(owner, settings) > 1 || first.name.includes("_");
  const keyword = new RegExp(`[(,]\\s*${first.name} ?=`);
  const passing = page.blocks.filter(({ content }) => keyword.test(content.text));
  const called = fitting(passing.flatMap((block) => named.in(block)));
  // The example above the listing passes the keyword to something else, such as another library's client.
  const above = passing.findLast(({ line }) => line < first.at.line);
  const isForeign = above && !named.in(above).some(({ parameters }) => parameters.has(first.name));
  const fitsFirst = near.some(({ parameters }) => parameters.has(first.name));
  if (near.some(isTelling) && (!isForeign || fitsFirst)) return { owners: near, by: "near" };
  if (isForeign && called.length > 0) return { owners: [], by: "near" };
  if (called.length > 0) return { owners: called, by: "near" };
  return fittedOwners(settings, page, model);
}

/**
 * The owners in the nearest folder with code that have most of the names. Of several settings, some must have the
 * stated defaults. A lone one needs a name of several words, and code right beside the page.
 */
function fittedOwners(settings: readonly Setting[], page: Page, model: Model): Ownership | undefined {
  const names = [...new Set(settings.map(({ name }) => name))];
  if (names.length > MOST_NAMES) return undefined;
  const folder = codeFolderOf(page, model);
  if (names.length === 1) {
    const owners = names[0]?.includes("_") && folder === page.folder ? ownersWith(model, folder, names, 1) : undefined;
    return owners?.length === 1 ? { owners, by: "fitted" } : undefined;
  }
  const owners = ownersWith(model, folder, names, Math.max(2, Math.ceil(names.length / 2))) ?? [];
  const isBorneOut = (owner: Owner) => {
    const comparable = settings.filter(({ name, stated }) => stated && owner.parameters.has(name)).length;
    const agreeing = countAgreeing(owner, settings);
    // Where only one has a default, the names must do alone.
    if (comparable === 1)
      return names.filter((name) => name.includes("_") && owner.parameters.has(name)).length > 1 || agreeing > 0;
    return agreeing > 0 && agreeing * 2 >= comparable;
  };
  const doubtful = owners.filter((owner) => !isBorneOut(owner));
  if (doubtful.length === owners.length) return undefined;
  owners.sort((a, b) => countAgreeing(b, settings) - countAgreeing(a, settings));
  return { owners, by: "fitted", doubtful };
}

/** The page's folder, or the nearest above it that has Python in it. A few scripts among the docs do not count. */
export function codeFolderOf(page: Page, { tree }: Model): string {
  const isCode = (folder: string) => !/(?:^|\/)docs?(?:\/|$)/.test(folder) && sourcesUnder(tree, folder).length > 0;
  return foldersAbove(page.path).find(isCode) ?? "";
}
