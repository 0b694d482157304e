import { accessSync, constants, realpathSync } from "node:fs";
import { dirname, join } from "node:path";
import {
  cached,
  checkoutAround,
  folderOf,
  foundValue,
  isWithin,
  joinPath,
  NEVER_WALKED,
  nameOf,
  type Repo,
  slashedPath,
} from "@internal/rule-kit";
import ignore from "ignore";
import { isSelected } from "./config.ts";
import type { Workspaces } from "./workspaces.ts";

const ENVIRONMENT_MARKS = ["pyvenv.cfg", "conda-meta"];

/** Lists the files under the folders that a command was given, and keeps note of what it cannot see. */
export class Walker {
  /** Among the files listed, those that a sparse checkout leaves out. */
  readonly leftOut = new Set<string>();
  readonly unreadable = new Set<string>();
  readonly #workspaces: Workspaces;
  readonly #gitignore: boolean | string;
  readonly #base: string;
  readonly #checkouts = new Map<string, string>();

  /** `gitignore` is markdownlint-cli2's option. A string is a glob, from `base`, of files to use in place of git's. */
  constructor(workspaces: Workspaces, gitignore: boolean | string, base: string) {
    this.#workspaces = workspaces;
    this.#gitignore = gitignore;
    this.#base = base;
  }

  /** Both the folder and the files are absolute paths. */
  filesIn(folder: string): string[] {
    const { repo, path } = this.#locate(folder);
    // Whoever names a link to another place, or a folder that git ignores, means what it holds.
    if (repo.withIgnored.kind(path) !== "folder" && realpathSync.native(folder) !== folder)
      return this.filesIn(realpathSync.native(folder));
    const view = this.#gitignore === true && !repo.isIgnored(`${path}/`) ? repo : repo.withIgnored;
    const files = this.#filesUnder(view, path).map((file) => join(repo.root, file));
    return typeof this.#gitignore === "string" ? this.#withoutIgnored(files, this.#gitignore) : files;
  }

  isInOtherRepo(file: string, folder: string): boolean {
    const checkoutOf = (at: string) => cached(this.#checkouts, at, () => checkoutAround(at) ?? "");
    return isWithin(file, folder) && checkoutOf(dirname(file)) !== checkoutOf(folder);
  }

  #locate(folder: string) {
    return this.#workspaces.locate(folder, this.#workspaces.rootOf(folder));
  }

  /** Unlike `repo.files`, this goes into the repos that are kept inside this one. A link to a folder is not followed. */
  #filesUnder(repo: Repo, folder: string): string[] {
    const onDisk = repo.withIgnored.list(folder);
    if (ENVIRONMENT_MARKS.some((mark) => onDisk.has(mark))) return [];
    if (isForbidden(join(repo.root, folder))) this.unreadable.add(join(repo.root, folder));
    return [...repo.list(folder)].flatMap(([name, { kind, isLink }]) => {
      const path = joinPath(folder, name);
      if (kind !== "file")
        return kind === "folder" && !isLink && !NEVER_WALKED.has(name) ? this.#filesUnder(repo, path) : [];
      if (!onDisk.has(name)) this.leftOut.add(join(repo.root, path));
      return path;
    });
  }

  #withoutIgnored(files: readonly string[], glob: string): string[] {
    const { repo, path: base } = this.#locate(this.#base);
    const lists = this.#filesUnder(repo.withIgnored, base)
      .filter((path) => isSelected(slashedPath(this.#base, join(repo.root, path)), [glob]))
      .map((path) => ({
        folder: join(repo.root, folderOf(path)),
        patterns: ignore().add(foundValue(repo.withIgnored.read(path)) ?? ""),
        sparesTracked: nameOf(path) === ".gitignore",
      }))
      .sort((a, b) => b.folder.length - a.folder.length);
    return files.filter((file) => {
      // The nearest list that speaks of the file decides.
      for (const { folder, patterns, sparesTracked } of lists.filter((list) => isWithin(file, list.folder))) {
        const { ignored, unignored } = patterns.test(slashedPath(folder, file));
        if (ignored || unignored) return unignored || (sparesTracked && repo.isTracked(slashedPath(repo.root, file)));
      }
      return true;
    });
  }
}

function isForbidden(folder: string): boolean {
  try {
    accessSync(folder, constants.R_OK | constants.X_OK);
    return false;
  } catch (error) {
    return (error as NodeJS.ErrnoException).code !== "ENOENT";
  }
}
