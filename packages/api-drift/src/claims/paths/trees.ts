import {
  asideOfBlock,
  asideOfRemark,
  type CodeBlock,
  code,
  joinPath,
  NOT_HERE,
  nameOf,
  type Page,
  replace,
  unsafe,
  type Verdict,
  verdict,
} from "@internal/rule-kit";
import { isStandIn } from "../../evidence/file-names.ts";
import { isRecased, moveOf, namesakeHint } from "../../evidence/moved-paths.ts";
import { describeGap, lookUp, placeName } from "../../evidence/paths.ts";
import { directoryAt } from "../../evidence/shell-commands.ts";
import { isAboutRepo } from "../../evidence/working-directory.ts";
import type { Word } from "../../languages/shell/index.ts";
import { type PathContext, pathIn } from "./claim.ts";

import { absence, excuseFor, judgePath, notChecked } from "./judge.ts";
import { readTree, type TreeEntry } from "./tree-reader.ts";
import { contentFit, type Fit, leavesOf, meansHere, namedFit, reachesOwnModule } from "./tree-root.ts";

export interface Tree {
  readonly block: CodeBlock;
  /** None for a tree that starts with several entries side by side. */
  readonly root: Word | undefined;
  readonly entries: readonly TreeEntry[];
  /** Why it is not this repo as it stands: it shows what a command makes, or what the reader should build. */
  readonly aside: string | undefined;
}

export function treesOf(context: Pick<PathContext, "page" | "repo">): Tree[] {
  return context.page.blocks.flatMap((block) => {
    const tops = readTree(block);
    const [top, another] = tops ?? [];
    if (!tops || !top) return [];
    const rooted = !another && top.children.length > 0 && !/^\s*[├└|+`]/.test(block.content.text);
    const root = rooted ? top.words[0] : undefined;
    // What has methods as its entries is a class.
    if (rooted && (!root || top.children.some(({ words }) => words[0]?.value.endsWith(")")))) return [];
    const aside = asideOfBlock(context, block, NOT_HERE)?.why ?? asideOfRoot(root);
    return { block, root, entries: rooted ? top.children : tops, aside };
  });
}

function asideOfRoot(root: Word | undefined): string | undefined {
  if (!root || meansHere(root.value)) return undefined;
  const isNamed = pathIn(root)?.value === root.value && !root.value.split("/").some(isStandIn);
  return isNamed ? undefined : "its root is a placeholder";
}

/** Each path that a tree shows, both from its root and with it. */
export function pathsShown({ root, entries }: Tree): string[] {
  const paths = entries.flatMap((entry) => leavesOf(entry, ""));
  return root ? paths.flatMap((path) => [joinPath(root.value, path), ...(path.includes("/") ? [path] : [])]) : paths;
}

export function judgeTree(tree: Tree, context: PathContext): (Verdict | undefined)[] {
  const { block, root, entries } = tree;
  const { page, repo } = context;
  const why = tree.aside ?? "too few of its entries are in this repo";
  const leftAlone = [verdict.unknown(root?.span ?? block.opening, `The tree is not checked: ${why}`)];
  if (tree.aside) return leftAlone;
  const named = namedFit(root?.value ?? "", entries, page, repo);
  if (named && showsFolder(tree, named, context))
    return entries.flatMap((entry) => judgeEntry(entry, named.folder, context));
  if (!root || meansHere(root.value)) return leftAlone;
  const actual = contentFit(root.value, entries, page, repo);
  // The root line of a whole repo is the name of a clone, which may be anything.
  const mayBeClone = !named && !joinPath(root.value).includes("/");
  if (mayBeClone && ((actual?.folder === "" && isAboutRepo(page)) || reachesOwnModule(entries, "", repo))) {
    return entries.flatMap((entry) => judgeEntry(entry, "", context));
  }
  if (actual?.folder && (actual.folder !== page.folder || isAboutRepo(page)))
    return [wrongRoot(root, actual, page, named !== undefined && named.folder !== actual.folder)];
  if (named) return leftAlone;
  return [
    judgePath({ word: root, role: "mentioned", source: block, directory: directoryAt(page, repo, block) }, context),
  ];
}

/** One folder of the right name is not enough: the reader's project has a `src/` and a `tests/` too. */
function showsFolder(
  { root, block, entries }: Tree,
  { folder, found, share }: Fit,
  { page, repo, inRepo }: PathContext,
): boolean {
  const named = root !== undefined && !meansHere(root.value);
  if (named && folder === page.folder && folder !== "" && isAboutRepo(page)) return true;
  if (reachesOwnModule(entries, folder, repo)) return true;
  if (!named) return found >= 2 && share >= (inRepo ? 0.5 : 0.7);
  const deep = joinPath(root.value).includes("/");
  return (
    found > 0 && (share >= 0.5 || ((deep || inRepo) && directoryAt(page, repo, block).kind === "repo" && share >= 0.25))
  );
}

function wrongRoot(root: Word, { folder }: Fit, page: Page, rootExists: boolean): Verdict {
  // Sibling projects have like entries, so those alone do not prove which folder the tree is about.
  const isSure = !rootExists && (folder === page.folder || nameOf(folder) === nameOf(joinPath(root.value)));
  const whole = joinPath(root.value).includes("/") || folder !== page.folder;
  const text = `${whole ? folder : nameOf(folder)}${root.value.endsWith("/") ? "/" : ""}`;
  const fix = isSure && /^[\w./-]+$/.test(text) ? unsafe(replace(root.span, text)) : undefined;
  return verdict.wrong(
    root.span,
    `The tree's root is ${code(root.value)}, but its entries are those of ${placeName(folder)}`,
    { fault: "wrong root of a tree", fix },
  );
}

function judgeEntry(entry: TreeEntry, folder: string, context: PathContext): Verdict[] {
  const { words, remark, children } = entry;
  const { repo } = context;
  return words.flatMap((word, at) => {
    if (pathIn(word)?.value !== word.value) return [];
    const written = joinPath(word.value);
    const lookup = lookUp(repo, [folder], written);

    if (lookup.kind === "unknown") return notChecked(word, lookup.why);
    if (lookup.kind === "found") {
      const isFolder = repo.isFolder(lookup.value);
      if (!isFolder && word.value.endsWith("/"))
        return verdict.wrong(word.span, `${code(lookup.value)} is a file, not a folder`, {
          fault: `no folder in ${folder || "."}/`,
        });
      const inside = isFolder && at === 0 ? children.flatMap((child) => judgeEntry(child, lookup.value, context)) : [];
      return [verdict.checked(word.span, `${code(word.value)} is ${code(lookup.value)}`), ...inside];
    }
    const excuse =
      asideOfRemark(remark)?.why ?? excuseFor(lookup, written, context) ?? excuseForFolder(entry, folder, context);
    if (excuse) return notChecked(word, excuse);
    const move = moveOf(repo, lookup);
    // Only a slip in letter case can be mended without redrawing the tree.
    if (move && isRecased(lookup, move)) return absence(word, lookup, move, repo);
    const proof =
      move?.sameness === "same"
        ? `${placeName(folder)} lacks it; it is at ${code(move.to)}`
        : describeGap(repo, lookup) + namesakeHint(move);
    return verdict.wrong(word.span, `The tree shows ${code(word.value)}, but ${proof}`, {
      fault: `no path in ${folder || "."}/`,
    });
  });
}

/** Git keeps no empty folder, so one whose files are all ignored is in no checkout. */
function excuseForFolder(entry: TreeEntry, folder: string, { repo }: PathContext): string | undefined {
  const files = entry.children.length > 0 ? leavesOf(entry, folder) : [];
  const isHidden = files.length > 0 && files.every((path) => repo.kind(path) === "unknown");
  return isHidden ? "a `.gitignore` covers all that the tree shows in it" : undefined;
}
