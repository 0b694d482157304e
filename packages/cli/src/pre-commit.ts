import { existsSync, statSync } from "node:fs";
import { join, resolve, sep } from "node:path";
import { checkoutAround, code } from "@internal/rule-kit";
import { textOf } from "./git.ts";
import { Refusal } from "./refusal.ts";

/** What the hook is to check. */
export interface HookScope {
  /** The folders and globs among the hook's `args`. */
  readonly paths: readonly string[];
  readonly since: string | undefined;
  /** The files to check, as absolute paths. */
  readonly among: ReadonlySet<string>;
  /** A file that git does not track is no part of any commit, so a link to it is dead. */
  readonly hidden: readonly string[];
}

/** pre-commit puts file names right after the hook's flags, so a file could pass itself off as `--trust`. */
export function refuseFilesAsFlags(args: readonly string[]): void {
  const file = args.find((arg) => arg.startsWith("-") && existsSync(arg));
  if (file) throw new Refusal(`The file ${code(file)} would be taken for a flag. Give the hook \`exclude: ^-\`.`);
}

/**
 * Works out how pre-commit was run, which it tells a hook only in part. For a commit or a range of commits, any page may
 * be broken by the change. Under `--all-files` and `--files` there is no change, and the files that it names count.
 */
export function hookScope(given: readonly string[], since: string | undefined): HookScope {
  const top = checkoutAround(process.cwd());
  const listed = (...args: string[]) => {
    const names = top && textOf(top, ...args, "-z");
    if (!top || names === undefined) throw new Refusal("`pre-commit` needs git, and a checkout that git can open.");
    return new Set(names.split("\0").flatMap((name) => (name ? join(top, name) : [])));
  };
  const [tracked, staged] = [listed("ls-files"), listed("diff", "--cached", "--name-only", "--no-renames")];
  const hidden = [...listed("ls-files", "--others", "--exclude-standard")].filter((file) => !file.endsWith(sep));
  const isFile = (arg: string) => statSync(arg, { throwIfNoEntry: false })?.isFile();
  const [files, paths] = [given.filter(isFile).map((file) => resolve(file)), given.filter((arg) => !isFile(arg))];

  const { PRE_COMMIT_FROM_REF: from, PRE_COMMIT_TO_REF: to = "HEAD", GIT_INDEX_FILE: isInCommit } = process.env;
  const ask = (...args: string[]) => (top && textOf(top, ...args)) || undefined;
  const all = { paths, among: tracked, hidden };
  if (since !== undefined && since !== "HEAD") return { ...all, since };
  if (from) return { ...all, since: ask("merge-base", "--", from, to) ?? from };
  const isChange = files.every((file) => staged.has(file)) && (staged.size > 0 || isInCommit);
  // A first commit has no HEAD, and all of its findings are new.
  if (isChange) return { ...all, since: ask("rev-parse", "--verify", "--quiet", "HEAD") };
  return {
    ...all,
    since: undefined,
    among: files.length > 0 ? new Set(files.filter((file) => tracked.has(file))) : tracked,
  };
}
