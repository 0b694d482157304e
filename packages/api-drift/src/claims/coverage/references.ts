import { projectAt } from "@internal/python-model";
import {
  code,
  foundValue,
  matchesGlob,
  OptionError,
  option,
  type Page,
  query,
  type Repo,
  type Values,
} from "@internal/rule-kit";
import { type Inventory, inventories } from "../../evidence/inventories.ts";
import { generatedIn, Listing } from "./listing.ts";

const subject = (description: string) => option.optional(option.string(description));

export const referenceFields = {
  page: option.string("The page, as a glob from the repo root."),
  section: subject("The heading of the section that holds the list. Without it, the whole page does."),
  commands: subject("It lists the subcommands of this script or group, such as `maze` or `maze cache`."),
  names: subject("It lists the public names of this module. `maze.*` adds those of its subpackages."),
  parameters: subject("It lists the parameters of the function or class with this dotted name."),
  extras: subject("It lists the extras of the project in this folder; `.` is the root."),
  folders: subject("It lists the folders in this folder."),
  otherPages: option.strings("Globs of more pages of the same reference. What one of them names is listed.", []),
  ignore: option.strings("Names, or globs of names, that it may leave out.", []),
};

/** A page or section, and what it is meant to list. */
export interface Reference {
  readonly listing: Listing;
  readonly inventory: Inventory;
  readonly subject: string;
  readonly ignore: readonly string[];
  readonly otherPages: readonly string[];
  /** Nobody configured it, so it counts as a full list only if it names most of what there is. */
  readonly isPresumed: boolean;
}

const KINDS = ["commands", "names", "parameters", "extras", "folders"] as const;
const COMMANDS_HEADING =
  /^(?:(?:all|available|cli|list of) )*(?:commands|subcommands)$|^(?:cli|commands?|command line) reference$/;

const fold = (heading: string) =>
  heading
    .toLowerCase()
    .replace(/[^\p{L}\p{N}]+/gu, " ")
    .trim();

export function configuredOn(
  page: Page,
  entries: Readonly<Record<string, Values<typeof referenceFields>>>,
): Reference[] {
  return Object.entries(entries).flatMap(([name, entry]) => {
    const [listed, ...others] = KINDS.flatMap((kind) =>
      entry[kind] ? { inventory: inventories[kind], subject: entry[kind] } : [],
    );
    if (!listed || others.length > 0) {
      throw new OptionError(`the reference ${code(name)} needs exactly one of ${KINDS.map(code).join(", ")}`);
    }
    if (!matchesGlob(page.path, [entry.page])) return [];
    const { section, ignore, otherPages } = entry;
    const heading = section === undefined ? undefined : page.headings.find(({ text }) => fold(text) === fold(section));
    if (section !== undefined && !heading) return [];
    return { ...listed, listing: new Listing(page, heading), ignore, otherPages, isPresumed: false };
  });
}

/** Sections whose heading says that they list the commands of the root project's script. */
export function presumedOn(page: Page, repo: Repo): Reference[] {
  return page.headings
    .filter(({ text }) => COMMANDS_HEADING.test(fold(text)))
    .flatMap((heading) => {
      const listing = new Listing(page, heading);
      const common = { listing, inventory: inventories.commands, ignore: [], otherPages: [], isPresumed: true };
      const scripts = [...(projectAt(repo, "")?.scripts.entries.keys() ?? [])];
      return scripts.filter((script) => listing.hasWord(script)).map((subject) => ({ ...common, subject }));
    });
}

/** Whether a page other than `own` names the word, or has a docs builder list all of `subject`. One that cannot be read may. */
export const isListedIn = query(
  "listed on another page",
  (repo, globs: readonly string[], own: string, subject: string, name: string) =>
    repo.files().some((path) => {
      const text = path !== own && matchesGlob(path, globs) ? foundValue(repo.read(path)) : "";
      return text === undefined || text.split(/[^\w-]+/).includes(name) || generatedIn(text).has(subject);
    }),
);
