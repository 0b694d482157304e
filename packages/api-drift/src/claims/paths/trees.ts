import {
  asideOfBlock,
  type CodeBlock,
  enoughResolve,
  foldersAbove,
  joinPath,
  NOT_HERE,
  type Page,
  type Repo,
} from "@internal/rule-kit";
import { isStandIn } from "../../evidence/file-names.ts";
import { isPresent } from "../../evidence/paths.ts";
import { isRepoName } from "../../evidence/working-directory.ts";
import type { Word } from "../../languages/shell/index.ts";
import { pathIn } from "./mention.ts";
import { readTree, type TreeEntry } from "./tree-reader.ts";

export interface Tree {
  readonly block: CodeBlock;
  /** The folder that its first line names. None for `.`, or for several entries side by side. */
  readonly root: Word | undefined;
  readonly entries: readonly TreeEntry[];
  /** Why it is not this repo as it stands: it shows what a command makes, or what the reader should build. */
  readonly aside: string | undefined;
}

/** A root line that stands for wherever the reader is. */
const HERE = /^(?:\.?\/?|(?:<?(?:the[-_])?(?:project|repo|repository|root)(?:[-_ ]root)?>?)\/?)$/i;

export function treesOf(page: Page, repo: Repo): Tree[] {
  return page.blocks.flatMap((block) => {
    const tops = readTree(block);
    const [top, another] = tops ?? [];
    if (!tops || !top) return [];
    const isRooted = !another && top.children.length > 0 && !/^\s*[├└|+`]/.test(block.content.text);
    const first = isRooted ? top.words[0] : undefined;
    if (isRooted && !first) return [];
    const root = first && !HERE.test(first.value) ? first : undefined;
    const isPlaceholder = root && (pathIn(root)?.value !== root.value || root.value.split("/").some(isStandIn));
    const aside = isPlaceholder ? "it looks like a placeholder" : asideOfBlock({ page, repo }, block, NOT_HERE)?.why;
    return { block, root, entries: isRooted ? top.children : tops, aside };
  });
}

/** Each path that a tree shows, both from its root and with it. */
export function pathsShown({ root, entries }: Tree): string[] {
  const paths = entries.flatMap((entry) => leavesOf(entry, ""));
  return root ? paths.flatMap((path) => [joinPath(root.value, path), ...(path.includes("/") ? [path] : [])]) : paths;
}

/** The paths at which an entry's branches end. */
export function leavesOf({ words, children }: TreeEntry, folder: string): string[] {
  return words.flatMap(({ value }, at) => {
    const path = joinPath(folder, value);
    return children.length > 0 && at === 0 ? children.flatMap((child) => leavesOf(child, path)) : [path];
  });
}

/** Of the folders that the root line can name, the one with the most entries, if it is the page's or has enough. */
export function folderShown({ root, entries }: Tree, page: Page, repo: Repo): string | undefined {
  const bases = foldersAbove(page.path);
  const path = joinPath(root?.value ?? "");
  const [head = "", ...tail] = path.split("/");
  const folders = [
    ...bases.filter((base) => `/${base}`.endsWith(`/${path}`)),
    ...bases.map((base) => joinPath(base, path)),
    ...(isRepoName(head, repo) ? [tail.join("/")] : []),
  ];
  const names = entries.flatMap(({ words }) => words).filter((word) => pathIn(word)?.value === word.value);
  const fits = folders.map((folder) => {
    const answers = names.map(({ value }) => isPresent(repo, joinPath(folder, value)));
    return { folder, answers, count: answers.filter(Boolean).length };
  });
  const [best] = fits.sort((a, b) => b.count - a.count);
  if (!best?.count) return undefined;
  if (root && best.folder === page.folder && best.folder !== "") return best.folder;
  // With no root line, one entry is not enough: the reader's project has a `src/` too.
  return enoughResolve(best.answers) && (root || best.count > 1) ? best.folder : undefined;
}
