import { join } from "node:path";
import { checkoutAround, code, git } from "@internal/rule-kit";
import { Refusal } from "./refusal.ts";

// Only commands that read are run, so the working tree and the index stay as they are.

export const textOf = (top: string, ...args: string[]): string | undefined =>
  git(top, args)?.toString().replace(/\n$/, "");

export interface Revision {
  /** The top of the git checkout. */
  readonly top: string;
  readonly tree: string;
}

export function revisionOf(ref: string, folder: string): Revision {
  const top = checkoutAround(folder);
  if (textOf(top ?? folder, "--version") === undefined)
    throw new Refusal("`--since` needs git. Install it, or put it on the PATH.");
  if (!top || textOf(top, "rev-parse", "--show-cdup") !== "")
    throw new Refusal(`\`--since\` needs a git checkout that git can open, and ${folder} is in none.`);
  const tree = ref.startsWith("-") ? undefined : textOf(top, "rev-parse", "--verify", "--quiet", `${ref}^{tree}`);
  if (tree) return { top, tree };
  const advice =
    textOf(top, "rev-parse", "--is-shallow-repository") === "true"
      ? "This clone is shallow: run `git fetch --unshallow`, or give actions/checkout `fetch-depth: 0`."
      : "Name a branch, tag or commit, such as `origin/main`; `git fetch` brings those of the remote.";
  throw new Refusal(`Git knows no revision ${code(ref)}. ${advice}`);
}

const RAW_DIFF = /:(\d+) (\d+) (\w+) \w+ \w+\0([^\0]+)\0/g;
const [NO_FILE, SUBMODULE, LINK] = ["000000", "160000", "120000"];

/** By absolute path, what each file that may differ from the revision held there, or `null` where it was not. */
export function contentsAt({ top, tree }: Revision): Map<string, Buffer | null> {
  const diff = textOf(
    top,
    "diff-index",
    "--raw",
    "--no-renames",
    "--no-abbrev",
    "--ignore-submodules=dirty",
    "-z",
    tree,
    "--",
  );
  const untracked = textOf(top, "ls-files", "--others", "--exclude-standard", "-z");
  // A link that is still a link, and a submodule, count as they are now.
  const changes = [...(diff ?? "").matchAll(RAW_DIFF)].filter(
    ([, was, is]) => was !== SUBMODULE && !(was === LINK && is === LINK),
  );
  const blobs = changes.filter(([, was]) => was !== NO_FILE);
  const batch = git(top, ["cat-file", "--batch"], blobs.map(([, , , id]) => `${id}\n`).join(""));
  const cannotRead = () =>
    new Refusal("Git cannot read the files of that revision. In a partial clone, fetch them first.");
  if (diff === undefined || untracked === undefined || !batch) throw cannotRead();

  const contents = new Map<string, Buffer | null>();
  for (const path of [...untracked.split("\0"), ...changes.map(([, , , , path]) => path)]) {
    if (path && !path.endsWith("/")) contents.set(join(top, path), null);
  }
  // Each blob is a line with its id, type and size, then its bytes and a line end.
  let offset = 0;
  for (const [, , , , path = ""] of blobs) {
    const start = batch.indexOf("\n", offset) + 1;
    const size = Number(batch.toString("latin1", offset, start - 1).split(" ")[2]);
    if (Number.isNaN(size)) throw cannotRead();
    contents.set(join(top, path), batch.subarray(start, start + size));
    offset = start + size + 1;
  }
  return contents;
}
