import { foldersAbove, joinPath, nameOf, type Page, type Repo } from "@internal/rule-kit";
import { names, readArguments, valuesOf } from "./arguments.ts";
import { type Directory, programOf, type Word } from "./command.ts";
import { foldName, identityOf } from "./identity.ts";
import type { Invocation } from "./parser.ts";

const UNKNOWN: Directory = { kind: "unknown" };
const ELSEWHERE: Directory = { kind: "elsewhere" };
const CLONE_VALUED = names("-b --branch --depth -o --origin -c --config -j --jobs --filter --reference");
const SCAFFOLDING = names("init new create startproject scaffold");
const MOST_CANDIDATES = 12;

/** Follows a reader from folder to folder, down one page. */
export class Walk {
  readonly #repo: Repo;
  readonly #starts: readonly string[];
  /** The folders that the page has had the reader make, and whether each is a clone of this repo. */
  readonly #made = new Map<string, "clone" | "other">();
  readonly #subshells: Directory[] = [];
  #current: Directory;
  #previous = UNKNOWN;
  #movedInBlock = false;

  constructor(page: Page, repo: Repo) {
    this.#repo = repo;
    this.#starts = page.located ? foldersAbove(page.path) : [""];
    this.#current = { kind: "repo", paths: this.#starts, stated: false };
  }

  /** A new block may go on where the last one ended, or start afresh. */
  startBlock(): void {
    this.#current = this.#subshells[0] ?? this.#current;
    this.#subshells.length = 0;
    this.#movedInBlock = false;
    if (this.#current.kind !== "repo") return;
    const paths = [...new Set([...this.#current.paths.slice(0, MOST_CANDIDATES), ...this.#starts])];
    this.#current = { kind: "repo", paths, stated: false };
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
    const { operands } = readArguments(words.slice(1), CLONE_VALUED);
    const [first, second, third] = operands.map((word) => word.value);
    if (program === "cd" || program === "pushd" || program === "popd") {
      const back = program === "popd" || first === "-";
      [this.#previous, this.#current] = [this.#current, back ? this.#previous : this.#follow(operands[0])];
      this.#movedInBlock = true;
    } else if (program === "git" && first === "clone") this.#clone(second, third);
    else if (program === "gh" && second === "clone") this.#clone(third, operands[3]?.value);
    else if (program === "mkdir") for (const { value } of operands) this.#made.set(joinPath(value), "other");
    else if (second && SCAFFOLDING.has(first ?? "")) this.#made.set(joinPath(second), "other");
    return directory;
  }

  #clone(url = "", folder?: string): void {
    const name = nameOf(joinPath(url)).replace(/\.git$/, "");
    const ours = !url.includes("huggingface.co/") && identityOf(this.#repo).names.has(foldName(name));
    this.#made.set(joinPath(folder ?? name), ours ? "clone" : "other");
  }

  #follow(target: Word | undefined): Directory {
    if (!target || target.placeholder) return UNKNOWN;
    const path = joinPath(target.value);
    const [head = "", ...tail] = path.split("/");
    if (this.#made.get(path) === "clone") return this.#into([""], "") ?? UNKNOWN;
    if (this.#made.get(head) === "clone") return this.#into([""], tail.join("/")) ?? UNKNOWN;
    if (/^[/~]/.test(target.value)) return this.#made.has(path) ? ELSEWHERE : UNKNOWN;
    const current = this.#current;
    const made = this.#made.has(path) || this.#made.has(head);
    if (current.kind !== "repo") {
      const afresh = !this.#movedInBlock && !made && path !== "" ? this.#into(this.#starts, path) : undefined;
      return afresh ?? (made ? ELSEWHERE : head === ".." ? UNKNOWN : current);
    }
    const inside = this.#into(current.paths, path);
    if (inside || made) return inside ?? ELSEWHERE;
    const named = !current.stated && identityOf(this.#repo).names.has(foldName(head));
    return (named ? this.#into([""], tail.join("/")) : undefined) ?? UNKNOWN;
  }

  #into(bases: readonly string[], path: string): Directory | undefined {
    const paths = new Set(bases.map((base) => joinPath(base, path)).filter((to) => this.#repo.kind(to) === "folder"));
    return paths.size > 0 ? { kind: "repo", paths: [...paths], stated: true } : undefined;
  }
}
