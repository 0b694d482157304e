import {
  type CodeBlock,
  foldersAbove,
  foldName,
  identityOf,
  joinPath,
  nameOf,
  type Page,
  type Passage,
  type Repo,
} from "@internal/rule-kit";
import type { Invocation } from "../languages/shell/index.ts";
import {
  type Clone,
  cloneOf,
  type Directory,
  foldersMadeBy,
  programOf,
  startsProject,
  valuesOf,
  type Word,
} from "../languages/shell/index.ts";

const UNKNOWN: Directory = { kind: "unknown" };
const ELSEWHERE: Directory = { kind: "elsewhere" };
const MOST_CANDIDATES = 12;
const MOST_MADE_DEPTH = 12;
/** A comment after which the reader is no longer where the last `cd` left them. */
const FRESH_START = /\b(?:terminal|window|tab|shell|root|option|alternative(?:ly)?)\b|^#\s*or\b/i;
/** The name that a page gives to the reader's clone: `<repo-root>`, `$REPO_ROOT`. */
const ROOT_STAND_IN = /^(?:<|\$\{?)(?:repo|repository)[-_ ]?(?:root|dir)?[>}]?$/i;
const HOSTED_HOME = /^\/(?:content|kaggle\/working)\//;
const NAMES_HOST = /google\.colab|colab\.research\.google\.com|(?<![\w.])\/(?:content|kaggle)\//;
const OWN_PAGE =
  /^(?:readme|contribut\w*|develop\w*|hacking|architecture|agents|claude|maintain\w*|releas(?:e|ing))(?:[._-][\w-]+)?\.\w+$/i;

/** Whether a page is of the kind that speaks of the folder it is in, and of several topics in turn. */
export const isAboutRepo = (page: Page): boolean => OWN_PAGE.test(nameOf(page.path));

/** Whether a notebook is written for Colab or Kaggle, where it starts in an empty folder. */
const isHosted = ({ format, blocks, lines }: Page): boolean =>
  format === "notebook" &&
  (blocks.some(({ attributes }) => attributes.has("hosted")) || lines.some((line) => NAMES_HOST.test(line)));

/** Whether a folder is named like a clone of this repo. A hidden one, such as `.kiln`, holds the tool's settings. */
export const isRepoName = (name: string, repo: Repo): boolean =>
  !name.startsWith(".") && identityOf(repo).names.has(foldName(name));

export function isThisRepo({ url, name }: Clone, repo: Repo): boolean {
  return !url.includes("huggingface.co/") && isRepoName(name, repo);
}

const either = (one: Directory | undefined, other: Directory | undefined): Directory | undefined =>
  one?.kind === "repo" && other?.kind === "repo" ? { ...one, paths: [...one.paths, ...other.paths] } : (one ?? other);

/** Follows a reader from folder to folder, down one page. */
export class Walk {
  readonly #page: Page;
  readonly #repo: Repo;
  readonly #starts: readonly string[];
  /** The folders that the page has had the reader make, and whether each is a clone of this repo or of another. */
  readonly #made = new Map<string, "clone" | "foreign" | "other">();
  readonly #subshells: Directory[] = [];
  #current: Directory;
  #previous = UNKNOWN;
  /** The folder of this repo that has the name of another repo's clone, which this block has entered. */
  #namesake: Directory | undefined;
  #movedInBlock = false;
  #hasEntered = false;
  /** Whether this block has made a clone since its last `cd`. */
  #hasJustCloned = false;

  constructor(page: Page, repo: Repo) {
    this.#page = page;
    this.#repo = repo;
    this.#starts = page.located ? foldersAbove(page.path) : [""];
    this.#current = isHosted(page) ? ELSEWHERE : { kind: "repo", paths: this.#starts, stated: false };
  }

  /** Moves on to a block or passage, and returns where the reader may be. A tutorial's reader stays where they went. */
  reach(source: CodeBlock | Passage): Directory {
    const { line, section } = source;
    this.#current = this.#subshells[0] ?? this.#current;
    this.#subshells.length = 0;
    // The folder may be a copy of that repo, so later blocks may mean either.
    if (this.#current.kind === "elsewhere") this.#current = this.#namesake ?? this.#current;
    this.#namesake = undefined;
    this.#hasJustCloned = false;
    const newTopic = section?.line === line && section.level <= 2 && isAboutRepo(this.#page);
    if (newTopic && this.#current.kind !== "repo") this.#current = { kind: "repo", paths: this.#starts, stated: false };
    if (source.kind === "block" && source.attributes.has("cell") && source.content.text.includes("chdir("))
      this.#current = UNKNOWN;
    this.#widen(false);
    return this.#current;
  }

  /** After a blank line or a comment, authors often write as if from the start again. */
  pause(comment: string): void {
    this.#widen(!FRESH_START.test(comment));
  }

  enterSubshell(): void {
    this.#subshells.push(this.#current);
  }

  leaveSubshell(): void {
    this.#current = this.#subshells.pop() ?? this.#current;
  }

  /** Takes in what the command does, and returns where it runs. */
  run({ words, wrappers }: Invocation): Directory {
    const flags = wrappers.flatMap((wrapper) => wrapper.flags);
    const [own] = valuesOf(flags, "--directory", "--chdir", "--cwd");
    const directory = own ? this.#follow(own) : this.#current;
    const program = programOf(words);
    const clone = cloneOf(words);
    if (clone) this.#hasJustCloned = true;
    if (program === "cd" || program === "pushd" || program === "popd") {
      const back = program === "popd" || words[1]?.value === "-";
      const target = words.slice(1).find(({ value }) => !value.startsWith("-"));
      [this.#previous, this.#current] = [this.#current, back ? this.#previous : this.#follow(target)];
      this.#movedInBlock = true;
      this.#hasJustCloned = false;
      this.#hasEntered ||= this.#current.kind === "repo";
    } else if (clone) this.#made.set(clone.folder, isThisRepo(clone, this.#repo) ? "clone" : "foreign");
    else if (!this.#hasEntered && startsProject(words)) this.#current = ELSEWHERE;
    else for (const folder of foldersMadeBy(words)) this.#made.set(folder, "other");
    return directory;
  }

  #widen(keepStated: boolean): void {
    this.#movedInBlock &&= keepStated;
    const current = this.#current;
    if (current.kind !== "repo") return;
    const stated = keepStated && current.stated;
    if (stated === current.stated && this.#starts.every((start) => current.paths.includes(start))) return;
    const paths = [...new Set([...current.paths.slice(0, MOST_CANDIDATES), ...this.#starts])];
    this.#current = { kind: "repo", paths, stated };
  }

  #follow(target: Word | undefined): Directory {
    if (!target) return UNKNOWN;
    const path = joinPath(target.value.replace(HOSTED_HOME, ""));
    const segments = path.split("/");
    const [head = ""] = segments;
    const fromRoot = (skipped: number) => this.#into([""], segments.slice(skipped).join("/"));
    // In a repo named after its package, `cd name` may lead to the root or into the package.
    const inClone = (skipped: number) => either(fromRoot(skipped), this.#hasJustCloned ? undefined : fromRoot(0));
    if (this.#made.get(path) === "clone") return inClone(segments.length) ?? UNKNOWN;
    if (this.#made.get(head) === "clone" || ROOT_STAND_IN.test(head)) return inClone(1) ?? UNKNOWN;
    if (target.placeholder) return UNKNOWN;
    const made = this.#made.has(path) || segments.slice(0, MOST_MADE_DEPTH).some((name) => this.#made.has(name));
    const named = segments.findIndex((name) => isRepoName(name, this.#repo));
    if (/^[/~]|^path\/to\//.test(target.value)) return made ? ELSEWHERE : (named > 0 && fromRoot(named + 1)) || UNKNOWN;
    const current = this.#current;
    if (current.kind !== "repo") {
      const afresh = !this.#movedInBlock && !made && segments.length > 1 ? this.#into(this.#starts, path) : undefined;
      return afresh ?? (made ? ELSEWHERE : head === ".." ? UNKNOWN : current);
    }
    if (this.#made.get(path) === "foreign") {
      this.#namesake = this.#into(current.paths, path);
      return ELSEWHERE;
    }
    if (this.#made.has(path) && segments.length === 1) return this.#into(current.paths, path) ?? ELSEWHERE;
    const root = named === 0 && !current.stated && !made ? fromRoot(1) : undefined;
    return either(root, this.#into(current.paths, path)) ?? (made ? ELSEWHERE : UNKNOWN);
  }

  #into(bases: readonly string[], path: string): Directory | undefined {
    const paths = new Set(bases.map((base) => joinPath(base, path)).filter((to) => this.#repo.kind(to) === "folder"));
    return paths.size > 0 ? { kind: "repo", paths: [...paths], stated: true } : undefined;
  }
}
