import { Workspace } from "../workspace/workspace.ts";

// markdownlint hands a rule one page at a time, and never says where a run ends or that a file has changed.

/** A pause this long for each watched path ends a run. Checking a path takes 5 to 20 µs, a small part of that. */
const PAUSE_MS_PER_PATH = 0.5;

/** So few paths can all be checked before every page. */
const FEW_PATHS = 100;

const MOST_OPEN_WORKSPACES = 16;

interface Run {
  readonly workspace: Workspace;
  readonly pages: Set<string>;
  lastUsedAt: number;
}

/** By root, the least recently used first. */
const runs = new Map<string, Run>();

/**
 * The workspace in which to lint this page. A large one is checked for changes only when a new run begins, which a pause
 * shows, or a page that comes round again.
 */
export function workspaceFor(root: string, page: string): Workspace {
  const run = runs.get(root) ?? { workspace: new Workspace(root), pages: new Set(), lastUsedAt: 0 };
  runs.delete(root);
  runs.set(root, run);
  for (const leastRecent of runs.keys()) if (runs.size > MOST_OPEN_WORKSPACES) runs.delete(leastRecent);

  const [now, paths] = [performance.now(), run.workspace.watchedPaths];
  if (paths < FEW_PATHS || run.pages.has(page) || now - run.lastUsedAt > paths * PAUSE_MS_PER_PATH) {
    run.workspace.recheck();
    run.pages.clear();
  }
  run.workspace.shed();
  run.pages.add(page);
  run.lastUsedAt = now;
  return run.workspace;
}

/** The time that our own rules take over a page is no pause. */
export function noteUse(root: string): void {
  const run = runs.get(root);
  if (run) run.lastUsedAt = performance.now();
}
