import { projectsAround } from "@internal/python-model";
import {
  type Claim,
  code,
  foldersAbove,
  foldName,
  foundValue,
  joinPath,
  nameOf,
  type Page,
  perPage,
  type Repo,
  standIn,
} from "@internal/rule-kit";
import { dependencyNames, mayDependOn } from "../../evidence/dependencies.ts";
import { folderOfImage } from "../../evidence/images.ts";
import type { Variables } from "../../evidence/variables/variables.ts";
import type { Mention } from "./mentions.ts";
import { isCredential, isEveryday, isWellKnown } from "./other-tools.ts";

/** Why a variable counts as the project's. */
export interface Ownership extends Pick<Claim, "kind" | "basis"> {
  readonly reason: string;
  readonly prefix?: string;
  /** The package that may own it instead, if the page or the build names that package. */
  readonly otherPackage?: string | undefined;
  /** The folder of the image that it is passed to. */
  readonly built?: string;
}

interface OwnerOptions {
  readonly prefixes: readonly string[];
  readonly imageFolders: readonly string[];
}

const HAS_PREFIX = "has the project's prefix";
const BY_NAME: Ownership = { kind: "variable with the project's name", basis: "named", reason: HAS_PREFIX };
const BY_ABBREVIATION: Ownership = { kind: "variable with a prefix in use", basis: "inferred", reason: HAS_PREFIX };
const BY_IMAGE = { kind: "variable passed to the project's image", basis: "inferred" } as const;

const NAMES_PACKAGE = /install|\badd\b|plug-?in|package|librar|github\.com|pypi\.org/i;
const LEAST_WITH_PREFIX = 2;

/** Tells the project's variables from other tools', on one page. */
export class Owner {
  readonly #page: Page;
  readonly #repo: Repo;
  readonly #variables: Variables;
  readonly #options: OwnerOptions;
  /** The folded names of the projects, packages and scripts around the page, and that of the outermost project. */
  readonly #titles: readonly string[];
  readonly #rootTitle: string;
  /** A project that ships the command `hf` is the one that `HF_` is known for. */
  readonly #rootScripts: readonly string[];

  constructor(page: Page, repo: Repo, variables: Variables, options: OwnerOptions) {
    [this.#page, this.#repo, this.#variables, this.#options] = [page, repo, variables, options];
    const projects = projectsAround(repo, page.folder);
    const isPackageOrImage = (folder: string) =>
      ["__init__.py", "Dockerfile", ...options.imageFolders].some((name) => repo.has(folder, name));
    this.#titles = [
      ...projects.flatMap(({ name = "", folder, packages, scripts }) => [
        name,
        nameOf(folder),
        ...packages.keys(),
        ...scripts.entries.keys(),
      ]),
      ...foldersAbove(page.path).filter(isPackageOrImage).map(nameOf),
    ].map(foldName);
    this.#rootTitle = foldName(projects.at(-1)?.name ?? "");
    this.#rootScripts = [...(projects.at(-1)?.scripts.entries.keys() ?? [])].map(foldName);
  }

  ownershipOf({ name, image }: Mention): Ownership | undefined {
    const configured = this.#options.prefixes.find((prefix) => name.startsWith(prefix));
    if (configured !== undefined) return { ...BY_NAME, prefix: configured };
    const [own, isOfTool] = [this.#ownPrefixes(name), isWellKnown(firstWord(name))];
    if (standIn(name, "variable") || (isOfTool && own.length === 0)) return undefined;

    const declared = [...this.#variables.prefixes].find((prefix) => name.startsWith(prefix));
    const named = declared ?? own.find((prefix) => this.#isFullName(prefix));
    const prefix = named ?? own.find((start) => this.#variables.startingWith(start).length >= LEAST_WITH_PREFIX);
    if (prefix !== undefined) {
      // `LLM_GEMINI_KEY` may be of the plugin `llm-gemini`.
      const otherPackage = (prefix + firstWord(name.slice(prefix.length))).toLowerCase().replaceAll("_", "-");
      return { ...(named === undefined ? BY_ABBREVIATION : BY_NAME), prefix, otherPackage };
    }
    const built = image && !isOfTool && !isCredential(name) ? folderOfImage(this.#repo, image) : undefined;
    if (!image || built === undefined) return undefined;
    const reason = `is passed to the project's image ${code(image)}`;
    return { ...BY_IMAGE, reason, built, otherPackage: firstWord(name).toLowerCase() };
  }

  /** Says which plugin or dependency may read the variable. */
  packageReading({ otherPackage, prefix = "", built = "" }: Ownership): string | undefined {
    if (otherPackage === undefined) return undefined;
    const folders = [...foldersAbove(this.#page.path), built].flatMap((folder) => [
      folder,
      ...this.#options.imageFolders.map((name) => joinPath(folder, name)),
    ]);
    const mayRead = mayDependOn(this.#repo, folders, otherPackage) || packagesOn(this.#page).has(otherPackage);
    const reader = mayRead ? otherPackage : this.#dependencyOwning(prefix, otherPackage, folders);
    return reader && `the package ${code(reader)} may read it`;
  }

  /** A project that builds on `spindle` shares its prefix. Only a longer prefix that the source uses is the project's. */
  #dependencyOwning(prefix: string, longer: string, folders: readonly string[]): string | undefined {
    const name = prefix.slice(0, -1).toLowerCase().replaceAll("_", "-");
    if (this.#titles.includes(foldName(name)) || !foundValue(dependencyNames(this.#repo, folders))?.has(name))
      return undefined;
    return this.#variables.startingWith(`${longer.toUpperCase().replaceAll("-", "_")}_`).length > 0 ? undefined : name;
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
}

const packagesOn = perPage(({ lines }) => {
  const naming = lines.filter((line) => NAMES_PACKAGE.test(line));
  return new Set(naming.flatMap((line) => line.match(/\b[a-z\d]+(?:-[a-z\d]+)+/g) ?? []));
});

const firstWord = (name: string) => name.split("_", 1)[0] ?? "";

function abbreviates(short: string, title: string): boolean {
  let from = 0;
  for (const letter of short) {
    from = title.indexOf(letter, from) + 1;
    if (from === 0) return false;
  }
  return short[0] === title[0];
}
