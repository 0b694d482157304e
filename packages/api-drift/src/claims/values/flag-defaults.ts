import type { Command } from "@internal/python-model";
import {
  type CodeBlock,
  cached,
  code,
  type Heading,
  type Page,
  type Passage,
  perPage,
  type Verdict,
  verdict,
} from "@internal/rule-kit";
import { filesDeclaring } from "../../evidence/declared-flags.ts";
import type { Default } from "../../evidence/defaults/constants.ts";
import { flagsDeclaredIn } from "../../evidence/defaults/flags.ts";
import { sourcesUnder } from "../../evidence/defaults/search.ts";
import type { Model } from "../../evidence/python.ts";
import { listingsOf } from "../commands/listings.ts";
import { onlyProgramOf } from "../commands/only-program.ts";
import { Owners } from "../commands/owners.ts";
import { commandLinesOf, commandsNamedBy, type ShownLine } from "../commands/shown.ts";
import { familyOf, groupsAbove, type Reached } from "../commands/usage.ts";
import { helpShownIn } from "./help.ts";
import { judgeDefault, type PageAndRepo } from "./judge.ts";
import { codeFolderOf } from "./parameter-owners.ts";
import type { Listing, Setting } from "./settings.ts";

const MOST_SCRIPTS = 8;
const LEAST_TELLING = 4;

const listingsByLine = perPage(
  (page: Page) =>
    new Map(
      listingsOf(page).flatMap((listing) => listing.entries.map(({ passage }) => [passage.line, listing] as const)),
    ),
);

export const isFlag = ({ name }: Setting): boolean => name.startsWith("-");

function defaultsIn({ options }: Command, flag: string): Default[] {
  return (
    options
      .filter(({ names }) => names.includes(flag))
      // The default of `--no-color` in a pair of switches is stated from either side.
      .map(({ names, initial, place }) => ({
        constant: flag.startsWith("--no-") && names.length > 1 ? undefined : initial,
        place,
      }))
  );
}

/** Judges the defaults that one page states for flags. */
export class FlagDefaults {
  readonly #page: Page;
  readonly #model: Model;
  readonly #context: PageAndRepo;
  readonly #bySection = new Map<Heading | undefined, Reached[]>();
  #shown: ShownLine[] | undefined;
  #owners: Owners | undefined;
  #onlyProgram: ReturnType<typeof onlyProgramOf> | undefined;

  constructor(page: Page, model: Model) {
    this.#page = page;
    this.#model = model;
    this.#context = { page, repo: model.tree };
  }

  get #lines(): ShownLine[] {
    this.#shown ??= commandLinesOf(this.#page, this.#model);
    return this.#shown;
  }

  inListing({ settings }: Listing): Verdict[] {
    const passage = settings.find(({ stated }) => stated)?.passage;
    if (!passage || passage.kind === "block") return [];
    const commands = this.#ownersOfList(passage) ?? this.#ownersOfSentence(passage);
    const declared = commands.length === 0 ? this.#byDeclarations(settings) : undefined;
    const ownersOf = (setting: Setting) => (commands.length > 0 ? commands : this.#ownerByDefault(setting, passage));
    return declared ?? settings.flatMap((setting) => (setting.stated && this.#judge(setting, ownersOf(setting))) ?? []);
  }

  /** The repo's only program, unless a script declares the flag too. */
  #ownerByDefault({ name }: Setting, passage: Passage): Reached[] {
    this.#onlyProgram ??= onlyProgramOf(this.#page, this.#model, this.#lines);
    const program = this.#onlyProgram(passage);
    if (!program) return [];
    const own = familyOf(program).flatMap(({ command }) => command.options.map(({ place }) => place.path));
    return filesDeclaring(this.#model.tree, [[name]], 1).every((path) => own.includes(path)) ? [program] : [];
  }

  /** The `[default: 8]` of each option in the help that the page shows. */
  inHelp(): Verdict[] {
    return this.#page.blocks.flatMap((block) =>
      helpShownIn(block, this.#page, this.#model, () => this.#lines).flatMap(
        ({ reached, ...setting }) => this.#judge(setting, [reached]) ?? [],
      ),
    );
  }

  #judge({ name, stated }: Pick<Setting, "name" | "stated">, commands: readonly Reached[]): Verdict | undefined {
    if (!stated) return undefined;
    const hasIt = ({ command }: Reached) => defaultsIn(command, name).length > 0;
    const own = commands.filter(hasIt);
    const holders = own.length > 0 ? own : commands.flatMap(familyOf).filter(hasIt);
    const [first] = holders;
    if (!first)
      return verdict.unknown(
        stated.at,
        `the default of ${code(name)} is not checked: nothing ties it to a command that has it`,
      );
    const defaults = holders.flatMap(({ command }) => defaultsIn(command, name));
    return judgeDefault(this.#context, { name, stated, owner: first.label }, defaults);
  }

  /** The commands that `cli-usage` holds the same list against. */
  #ownersOfList({ line }: Passage): readonly Reached[] | undefined {
    const listing = listingsByLine(this.#page).get(line);
    if (!listing) return undefined;
    this.#owners ??= new Owners(this.#page, this.#model, this.#lines);
    const owners = this.#owners;
    const owner = owners.of(listing);
    if ("kind" in owner) return [];
    const named = listing.entries.flatMap((entry) => owners.beside(entry).flatMap(({ reached }) => reached ?? []));
    return [...owner.candidates, ...named];
  }

  /** The commands that a sentence names, or else those of its section. */
  #ownersOfSentence(passage: Passage): Reached[] {
    const { section } = passage;
    return (
      this.#shownIn([passage]) ??
      cached(
        this.#bySection,
        section,
        () => this.#shownIn(this.#page.flow.filter((source) => source.section === section)) ?? [],
      )
    );
  }

  /** None if another tool's command stands among them, and undefined if they show no command at all. */
  #shownIn(sources: readonly (Passage | CodeBlock)[]): Reached[] | undefined {
    const among = new Set(sources);
    const lines = this.#lines.filter(({ source }) => among.has(source));
    if (
      lines.some(({ reached, shell }) => !reached && shell.words.length > 1 && !shell.words[0]?.value.startsWith("-"))
    )
      return [];
    const named = sources.flatMap((source) =>
      source.kind === "block" ? [] : commandsNamedBy(source, this.#page, this.#model),
    );
    const reached = [...lines, ...named].flatMap((shown) => shown.reached ?? []);
    return reached.length > 0 ? reached.flatMap((one) => [one, ...groupsAbove(one)]) : undefined;
  }

  /** With no command to go by: the files near the page that declare most of the flags, with most of the stated defaults. */
  #byDeclarations(settings: readonly Setting[]): Verdict[] | undefined {
    const stating = settings.flatMap(({ name, stated }) => (stated ? { name, stated } : []));
    if (stating.length < 2) return undefined;
    const folder = codeFolderOf(this.#page, this.#model);
    const least = Math.max(2, Math.ceil(settings.length * 0.75));
    const sources = new Set(sourcesUnder(this.#model.tree, folder));
    const paths = filesDeclaring(
      this.#model.tree,
      settings.map(({ name }) => [name]),
      least,
    ).filter((path) => sources.has(path));
    if (paths.length > MOST_SCRIPTS) return undefined;
    const files = paths.map((path) => flagsDeclaredIn(this.#model, path));
    const isBorneOut = files.some((flags) => {
      // A dash, or a default that the code works out, speaks neither for the file nor against it.
      const kinds = stating.map((claim) => judgeDefault(this.#context, claim, flags.get(claim.name) ?? []).kind);
      const [same, different] = ["checked", "wrong"].map((kind) => kinds.filter((at) => at === kind).length);
      if (same) return same >= (different ?? 0);
      // With only one default to compare, the names must do alone.
      const hasAll = settings.length >= LEAST_TELLING && settings.every(({ name }) => flags.has(name));
      return different === 1 && files.length === 1 && hasAll;
    });
    return isBorneOut
      ? stating.map((claim) =>
          judgeDefault(
            this.#context,
            claim,
            files.flatMap((flags) => flags.get(claim.name) ?? []),
          ),
        )
      : undefined;
  }
}
