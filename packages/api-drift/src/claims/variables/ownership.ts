import { projectsAround } from "@internal/python-model";
import {
  code,
  foldersAbove,
  foundValue,
  joinPath,
  nameOf,
  nearest,
  type Page,
  query,
  type Repo,
  standIn,
} from "@internal/rule-kit";
import { dependencyWords } from "../../evidence/dependencies.ts";
import { foldName } from "../../evidence/identity.ts";
import { folderOfImage } from "../../evidence/images.ts";
import type { Variables } from "../../evidence/variables/variables.ts";
import type { Claim } from "./claims.ts";
import { isCredential, isEveryday, isWellKnown } from "./other-tools.ts";

/** Why a variable counts as the project's. `related` are variables of the same family that the code does read. */
export interface Ownership {
  readonly reason: string;
  readonly related: readonly string[];
}

interface OwnerOptions {
  readonly prefixes: readonly string[];
  readonly imageFolders: readonly string[];
}

const NAMES_PACKAGE = /install|\badd\b|plug-?in|package|librar|github\.com|pypi\.org/i;
const LEAST_RELATED = 2;
const LEAST_READ_SHARE = 0.6;

/** Tells the project's variables from other tools', on one page. */
export class Owner {
  readonly #page: Page;
  readonly #repo: Repo;
  readonly #variables: Variables;
  readonly #prefixes: readonly string[];
  readonly #imageFolders: readonly string[];
  /** The folders around the page, the folded names of what they hold, and that of the outermost project. */
  readonly #folders: readonly string[];
  readonly #titles: readonly string[];
  readonly #rootTitle: string;
  /** A project that ships the command `hf` is the one that `HF_` is known for. */
  readonly #rootScripts: readonly string[];
  readonly #lists = new Map<object | undefined, Set<string>>();
  readonly #readEntries = new Map<object, string[]>();
  #pageWords: ReadonlySet<string> | undefined;

  constructor(
    page: Page,
    repo: Repo,
    variables: Variables,
    claims: readonly Claim[],
    { prefixes, imageFolders }: OwnerOptions,
  ) {
    this.#imageFolders = imageFolders;
    [this.#page, this.#repo, this.#variables, this.#prefixes] = [page, repo, variables, prefixes];
    const projects = projectsAround(repo, page.folder);
    this.#folders = foldersAbove(page.path);
    this.#titles = [
      ...projects.flatMap(({ name = "", folder, packages, scripts }) => [
        name,
        nameOf(folder),
        ...packages.keys(),
        ...scripts.entries.keys(),
      ]),
      ...this.#folders.filter((folder) => isPackageOrImage(repo, folder, imageFolders)).map(nameOf),
    ].map(foldName);
    this.#rootTitle = foldName(projects.at(-1)?.name ?? "");
    this.#rootScripts = [...(projects.at(-1)?.scripts.entries.keys() ?? [])].map(foldName);
    for (const { list, name } of claims) this.#lists.set(list, (this.#lists.get(list) ?? new Set()).add(name));
  }

  /** False for a name that is surely not the project's, which takes no look at the code. */
  mayOwn({ name }: Claim): boolean {
    if (this.#prefixes.some((prefix) => name.startsWith(prefix))) return true;
    return !standIn(name, "variable") && (!isWellKnown(firstWord(name)) || this.#ownPrefixes(name).length > 0);
  }

  ownershipOf(claim: Claim): Ownership | undefined {
    const { name, image, list } = claim;
    const byPrefix = this.#byPrefix(claim);
    if (byPrefix || isWellKnown(firstWord(name)) || isCredential(name)) return byPrefix;
    const built = image === undefined ? undefined : folderOfImage(this.#repo, image);
    if (this.#mayDependOn(firstWord(name).toLowerCase(), [...this.#folders, built ?? ""])) return undefined;
    const related = list ? this.#readEntriesOf(list) : [];
    if (image && built !== undefined) return { reason: `is passed to the project's image ${code(image)}`, related };
    return related.length > 0 ? { reason: "is listed among the project's variables", related } : undefined;
  }

  #byPrefix({ name, list }: Claim): Ownership | undefined {
    const relatedTo = (prefix: string) => this.#variables.startingWith(prefix);
    const declared = [...this.#prefixes, ...this.#variables.prefixes].find((prefix) => name.startsWith(prefix));
    const listed = list && this.#lists.get(list);
    const hasRelated = (prefix: string) => {
      const related = relatedTo(prefix);
      const ends = related.map((other) => other.slice(prefix.length));
      const isSlip = nearest(name.slice(prefix.length), ends) !== undefined;
      return related.length >= LEAST_RELATED || isSlip || related.some((other) => listed?.has(other));
    };
    const prefix = declared ?? this.#ownPrefixes(name).find((at) => this.#isFullName(at) || hasRelated(at));
    if (prefix === undefined || (!this.#prefixes.includes(prefix) && this.#isPlugins(name, prefix))) return undefined;
    return { reason: "has the project's prefix", related: relatedTo(prefix) };
  }

  /** An inner project of one word is often named after the tool that it wraps, whose variables start alike. */
  #isFullName(prefix: string): boolean {
    const folded = foldName(prefix);
    return folded === this.#rootTitle || (prefix.slice(0, -1).includes("_") && this.#titles.includes(folded));
  }

  /** The starts of the name that spell or abbreviate the name of a project around the page: `VF_` for verifiers. */
  #ownPrefixes(name: string): string[] {
    const words = name.split("_");
    const starts = [1, 2, 3]
      .filter((count) => count < words.length)
      .map((count) => `${words.slice(0, count).join("_")}_`);
    return starts.filter((start) => {
      const short = foldName(start);
      if (isEveryday(start.slice(0, -1))) return short === this.#rootTitle;
      if (isWellKnown(start.slice(0, -1))) return short === this.#rootTitle || this.#rootScripts.includes(short);
      return short.length > 1 && this.#titles.some((title) => abbreviates(short, title));
    });
  }

  /** `LLM_GEMINI_KEY` is the plugin's where the page, one beside it or the build names `llm-gemini`. */
  #isPlugins(name: string, prefix: string): boolean {
    const sibling = (prefix + firstWord(name.slice(prefix.length))).toLowerCase().replaceAll("_", "-");
    this.#pageWords ??= packagesIn(this.#page.lines);
    if (this.#pageWords.has(sibling) || this.#mayDependOn(sibling, this.#folders)) return true;
    return !this.#titles.includes(foldName(sibling)) && packagesNamedIn(this.#repo, this.#page.folder).has(sibling);
  }

  #mayDependOn(name: string, folders: readonly string[]): boolean {
    const withImages = folders.flatMap((folder) => [
      folder,
      ...this.#imageFolders.map((name) => joinPath(folder, name)),
    ]);
    const words = dependencyWords(this.#repo, withImages);
    return words.kind !== "found" || words.value.has(name);
  }

  /** A list of which the code reads most is a list of the project's variables. */
  #readEntriesOf(list: object): string[] {
    const known = this.#readEntries.get(list);
    if (known) return known;
    const entries = [...(this.#lists.get(list) ?? [])].filter((name) => !isWellKnown(firstWord(name)));
    const read = entries.filter((name) => this.#variables.lookup(name).kind === "found");
    const related = read.length >= Math.max(LEAST_RELATED, entries.length * LEAST_READ_SHARE) ? read : [];
    this.#readEntries.set(list, related);
    return related;
  }
}

const packagesIn = (lines: readonly string[]) =>
  new Set(
    lines.filter((line) => NAMES_PACKAGE.test(line)).flatMap((line) => line.match(/\b[a-z\d]+(?:-[a-z\d]+)+/g) ?? []),
  );

const packagesNamedIn = query("packages that a folder's pages name", (repo, folder: string): ReadonlySet<string> => {
  const pages = [...repo.list(folder).keys()].filter((name) => /\.mdx?$/.test(name));
  const lines = pages.flatMap((name) => foundValue(repo.read(joinPath(folder, name)))?.split("\n") ?? []);
  // A copy, because a slice of a string keeps the whole file in memory.
  return structuredClone(packagesIn(lines));
});

const isPackageOrImage = (repo: Repo, folder: string, imageFolders: readonly string[]) =>
  ["__init__.py", "Dockerfile", ...imageFolders].some((name) => repo.list(folder).has(name));

const firstWord = (name: string) => name.split("_", 1)[0] ?? "";

function abbreviates(short: string, title: string): boolean {
  let from = 0;
  for (const letter of short) {
    from = title.indexOf(letter, from) + 1;
    if (from === 0) return false;
  }
  return short[0] === title[0];
}
