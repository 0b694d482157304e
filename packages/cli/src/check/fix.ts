import { lstatSync } from "node:fs";
import type { Splice } from "@internal/rule-kit";
import { rewrite } from "../write.ts";
import { type FileProblems, failure } from "./problem.ts";
import type { Workspaces } from "./workspaces.ts";

/** A fix to a page leaves its generated copy behind, and of two fixes to one spot only one is made, so it takes passes. */
export const MOST_PASSES = 10;

export interface FixOptions {
  readonly takesUnsafe?: boolean | undefined;
  /** The fixed pages are kept in memory, and nothing is written. */
  readonly isDraft?: boolean | undefined;
}

/** A page's text before the first fix and after the last. */
export interface Rewritten {
  readonly old: string;
  readonly text: string;
}

export interface Fixed extends FixOptions {
  /** With the problems that are left. */
  readonly pages: readonly FileProblems[];
  /** By absolute path. */
  readonly changed: ReadonlyMap<string, Rewritten>;
  readonly failures: readonly FileProblems[];
  readonly hasSettled: boolean;
}

/** Lints and mends until nothing changes. `lint` is told what has been changed so far. */
export async function fixAll(
  lint: (changed: Fixed["changed"]) => Promise<readonly FileProblems[]>,
  workspaces: Workspaces,
  options: FixOptions = {},
): Promise<Fixed> {
  const [changed, failed] = [new Map<string, Rewritten>(), new Map<string, FileProblems>()];
  const fixesOn = ({ file, problems }: FileProblems) =>
    problems.flatMap(({ fix }) =>
      fix && (fix.isSafe || options.takesUnsafe) && !failed.has(file) ? [fix.splices] : [],
    );

  function save(file: string, { old, text }: Rewritten): void {
    const { repo, path } = workspaces.locate(file);
    try {
      if (options.isDraft) repo.workspace.draft(path, text);
      else if (!rewrite(file, old, text)) return;
      changed.set(file, { old: changed.get(file)?.old ?? old, text });
    } catch (error) {
      const { code } = error as NodeJS.ErrnoException;
      if (!code) throw error;
      failed.set(file, failure(file, `Not fixed: the file cannot be written (${code})`));
    }
  }

  for (let pass = 0; ; pass++) {
    const pages = await lint(changed);
    // A page that is a link is mended only under its real name, from which its relative paths start.
    const fixable = pages.filter((page) => fixesOn(page).length > 0 && !isLink(page.file));
    const mended = fixable
      .map((page) => mend(page, fixesOn(page), workspaces))
      .filter((it) => !it || it.text !== it.old);
    if (mended.length === 0 || pass === MOST_PASSES)
      return { ...options, pages, changed, failures: [...failed.values()], hasSettled: mended.length === 0 };
    for (const it of mended) if (it) save(it.file, it);
  }
}

const isLink = (file: string) => lstatSync(file, { throwIfNoEntry: false })?.isSymbolicLink();

/** Undefined for a page that must be linted again first. */
function mend({ file, hash }: FileProblems, fixes: readonly (readonly Splice[])[], workspaces: Workspaces) {
  const { repo, path } = workspaces.locate(file);
  const saved = repo.withIgnored.readAsSaved(path);
  // The offsets are those of the text that was linted, and an editor or another run may have saved the file since.
  if (saved.kind !== "found" || repo.workspace.isUnsettled || repo.withIgnored.hashOf(path) !== hash) return undefined;
  return { file, old: saved.value, text: applyFixes(saved.value, fixes) };
}

/** Makes each fix whole or not at all. One that touches the same text as an earlier one waits for the next pass. */
export function applyFixes(text: string, fixes: readonly (readonly Splice[])[]): string {
  const taken: Splice[] = [];
  const collide = (a: Splice, b: Splice) => (a.start < b.end && b.start < a.end) || a.start === b.start;
  for (const fix of fixes) if (!fix.some((splice) => taken.some((other) => collide(splice, other)))) taken.push(...fix);
  let [result, done] = ["", 0];
  for (const { start, end, text: added } of taken.sort((a, b) => a.start - b.start || a.end - b.end)) {
    result += text.slice(done, Math.max(done, start)) + added;
    done = Math.max(done, end);
  }
  return result + text.slice(done);
}
