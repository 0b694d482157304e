import { existsSync } from "node:fs";
import { dirname, join, resolve } from "node:path";
import {
  BASELINE_FILE,
  cached,
  findRoot,
  formatBaseline,
  isWithin,
  type Repo,
  slashedPath,
  Workspace,
} from "@internal/rule-kit";

export interface Located {
  readonly repo: Repo;
  readonly path: string;
}

/** What to lay over a repo so that its baseline hides nothing. */
export const emptyBaseline = (root: string): [string, Buffer][] =>
  existsSync(join(root, BASELINE_FILE))
    ? [[BASELINE_FILE, Buffer.from(formatBaseline({ pages: new Map(), version1: new Map() }))]]
    : [];

/** The workspace at `root`, in which some files count as absent, and maybe the baseline as empty. */
export function workspaceWithout(files: readonly string[], root: string, showsKnown = false): Workspace {
  const inside = files.filter((file) => isWithin(file, root));
  const overlaid = new Map<string, Buffer | null>(inside.map((file) => [slashedPath(root, file), null]));
  for (const [path, bytes] of showsKnown ? emptyBaseline(root) : []) overlaid.set(path, bytes);
  return new Workspace(root, overlaid.size > 0 ? overlaid : undefined);
}

/** The workspace of each repo that a run meets. There are several where a submodule or a marked folder has pages. */
export class Workspaces {
  readonly #byRoot = new Map<string, Workspace>();
  readonly #roots = new Map<string, string>();
  readonly #open: (root: string) => Workspace;

  readonly #start: string | undefined;

  /** `start` is the root of pages that are in no repo and no project. */
  constructor(open = (root: string) => new Workspace(root), start?: string) {
    this.#open = open;
    this.#start = start;
  }

  rootOf(folder: string): string {
    return cached(this.#roots, folder, () => findRoot(folder, this.#start));
  }

  /** An absolute path as a path in its repo, or under the root that a config gives. */
  locate(file: string, configuredRoot?: string): Located {
    const root = configuredRoot === undefined ? this.rootOf(dirname(file)) : resolve(configuredRoot);
    const { repo } = cached(this.#byRoot, root, () => this.#open(root));
    return { repo, path: slashedPath(root, file) };
  }

  /** Whether anything has changed on disk. */
  recheck(): boolean {
    return [...this.#byRoot.values()].map((workspace) => workspace.recheck()).includes(true);
  }
}
