import {
  asideAt,
  type CodeBlock,
  fileShownBy,
  folderOf,
  foundValue,
  joinPath,
  nameOf,
  once,
  type Page,
  type Passage,
  perPage,
  type Repo,
} from "@internal/rule-kit";
import { isSource } from "../../evidence/file-names.ts";
import { lookUp } from "../../evidence/paths.ts";
import { commandsOf } from "../../evidence/shell-commands.ts";
import { isAboutRepo, isThisRepo } from "../../evidence/working-directory.ts";
import { cloneOf } from "../../languages/shell/index.ts";
import { commandMentions } from "./command-mentions.ts";
import { MadePaths } from "./made.ts";
import type { Mention } from "./mention.ts";
import { proseMentions } from "./prose-mentions.ts";
import { pathsShown, type Tree, treesOf } from "./trees.ts";

/** What a whole page says about paths. */
export interface PathContext {
  readonly page: Page;
  readonly repo: Repo;
  readonly mentions: readonly Mention[];
  readonly trees: readonly Tree[];
  readonly made: MadePaths;
  /** The page speaks to someone who has this repo at hand: it is a README or the like, or has them clone it. */
  readonly inRepo: boolean;
  /** Scripts that the page names beside a Python block, and that may be that block, saved by the reader. */
  savedScripts(): ReadonlySet<string>;
  /** The folders in which the page names something that is there. */
  citedFolders(): ReadonlySet<string>;
  /** The whole page. */
  text(): string;
}

/** It is gathered before any claim, as any part of a page may make a file that another part uses. */
export const pathContextOf = perPage((page, repo: Repo): PathContext => {
  const commands = commandsOf(page, repo);
  const all = [
    ...commands.flatMap((command, at) => commandMentions(command, commands[at + 1])),
    ...proseMentions(page, repo),
  ];
  // Inline code such as `./run.sh` reads both as a command and as a path.
  const mentions = [...new Map(all.map((one) => [`${one.word.span.line}:${one.word.span.column}`, one])).values()];
  const trees = treesOf(page, repo);
  const shown = () => [
    ...page.blocks.flatMap((block) => fileShownBy(block) ?? []).filter((path) => isSource(nameOf(path))),
    ...trees.filter(({ aside }) => aside).flatMap(pathsShown),
  ];
  const isMade = ({ role, word }: Mention) =>
    role === "output" || (role === "prose" && asideAt({ page, repo }, word.span, ["made"]) !== undefined);
  const made = new MadePaths(() => [
    ...shown().map((written) => ({ written, isMade: () => true })),
    ...all.map((mention) => ({ written: mention.word.value, isMade: once(() => isMade(mention)) })),
  ]);
  const present = ({ directory, word }: Mention) =>
    (directory.kind === "repo" && foundValue(lookUp(repo, directory.paths, joinPath(word.value)))) || [];
  const clones = commands.flatMap(({ words }) => cloneOf(words) ?? []);
  return {
    page,
    repo,
    mentions,
    trees,
    made,
    inRepo: isAboutRepo(page) || clones.some((clone) => isThisRepo(clone, repo)),
    savedScripts: once(() => savedScriptsOf(page, mentions)),
    citedFolders: once(() => new Set(mentions.flatMap(present).map(folderOf))),
    text: once(() => page.lines.join("\n")),
  };
});

/** The scripts that are named in a section with a Python block, or after one with no other code between. */
function savedScriptsOf({ flow, blocks }: Page, mentions: readonly Mention[]): Set<string> {
  const isPython = ({ language }: CodeBlock) => language.startsWith("py");
  const sections = new Set(blocks.filter(isPython).map(({ section }) => section));
  const near = new Set<CodeBlock | Passage>();
  let isAfterPython = false;
  for (const part of flow) {
    if (part.kind === "block" && !/sh|console/.test(part.language)) isAfterPython = isPython(part);
    if (isAfterPython || sections.has(part.section)) near.add(part);
  }
  const scripts = mentions.filter(({ source, word }) => word.value.endsWith(".py") && near.has(source));
  return new Set(scripts.map(({ word }) => joinPath(word.value)));
}
