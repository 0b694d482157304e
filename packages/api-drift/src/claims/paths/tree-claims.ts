import {
  absent,
  asideOfRemark,
  type Claim,
  type Claimed,
  claim,
  code,
  type Description,
  joinPath,
  nameOf,
  type Repo,
  skipped,
} from "@internal/rule-kit";
import { hasExtension, isSource } from "../../evidence/file-names.ts";
import { isRecased, moveOf, namesakeHint } from "../../evidence/moved-paths.ts";
import { cited, describeGap, type Gap, lookUp, placeName, respellingHint } from "../../evidence/paths.ts";
import type { Word } from "../../languages/shell/index.ts";
import type { PathContext } from "./context.ts";
import { pathIn } from "./mention.ts";
import { describeMissing } from "./path-claim.ts";
import { whyNotCommitted } from "./rivals.ts";
import type { TreeEntry } from "./tree-reader.ts";
import { folderShown, leavesOf, type Tree } from "./trees.ts";

type Reading = Pick<Claim, "kind" | "basis">;

const ROOTED: Reading = { kind: "entry of a tree", basis: "named" };
const ROOTLESS: Reading = { kind: "entry of a README's tree with no root", basis: "inferred" };

/** The entries of a tree that shows a folder of the repo. */
export function treeClaims(tree: Tree, context: PathContext): Claimed[] {
  const { block, root, entries, aside } = tree;
  const { page, repo, inRepo } = context;
  const folder = aside || !(root || inRepo) ? undefined : folderShown(tree, page, repo);
  if (folder === undefined)
    return [skipped(root?.span ?? block.opening, aside ?? "nothing shows that it is a folder of this repo", "tree")];
  return entries.flatMap((entry) => entryClaims(entry, folder, root ? ROOTED : ROOTLESS, context));
}

function entryClaims(entry: TreeEntry, folder: string, reading: Reading, context: PathContext): Claim[] {
  const { repo } = context;
  return entry.words.flatMap((word, at) => {
    if (pathIn(word)?.value !== word.value) return [];
    const written = joinPath(word.value);
    const lookup = lookUp(repo, [folder], written);
    const path = lookup.kind === "found" ? lookup.value : undefined;
    if (path && word.value.endsWith("/") && !repo.isFolder(path)) {
      const wrong = { message: `${code(path)} is a file, not a folder`, fault: `no folder in ${folder || "."}/` };
      return claim({
        ...reading,
        at: word.span,
        answer: absent({ place: { path } }),
        asides: [],
        describe: () => wrong,
      });
    }
    const own = claim({
      ...reading,
      at: word.span,
      answer: cited(lookup),
      rival: (gap) =>
        asideOfRemark(entry.remark)?.why ?? whyNotCommitted(gap, written, context) ?? whyEmpty(entry, folder, repo),
      // What the page says of the whole tree has been asked already.
      asides: [],
      describe: (gap) => describeEntry(word, gap, repo),
    });
    if (path === undefined || at > 0 || !repo.isFolder(path)) return own;
    return [own, ...entry.children.flatMap((child) => entryClaims(child, path, reading, context))];
  });
}

/** Git keeps no empty folder, so one whose files are all ignored or data may be in no checkout. */
function whyEmpty(entry: TreeEntry, folder: string, repo: Repo): string | undefined {
  const files = entry.children.length > 0 ? leavesOf(entry, folder) : [];
  const isData = (name: string) => hasExtension(name) && !isSource(name);
  const isEmpty = files.length > 0 && files.every((path) => repo.kind(path) === "unknown" || isData(nameOf(path)));
  return isEmpty ? "all that the tree shows in it is data or is ignored by git" : undefined;
}

function describeEntry(word: Word, gap: Gap, repo: Repo): Description {
  const move = moveOf(repo, gap);
  // Only a slip in letter case can be mended without redrawing the tree.
  if (move && isRecased(gap, move)) return describeMissing(word, gap, move, repo);
  const isMoved = move?.sameness === "same";
  return {
    message: `The tree shows ${code(word.value)}, but ${isMoved ? `${placeName(gap.base)} lacks it` : describeGap(repo, gap)}`,
    hint: isMoved ? `; it is at ${code(move.to)}` : namesakeHint(move) || respellingHint(repo, gap),
    fault: `no path in ${gap.base || "."}/`,
  };
}
