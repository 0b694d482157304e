import {
  asideAt,
  type CodeBlock,
  fileShownBy,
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
import { basesOf, type PathClaim, type PathContext } from "./claim.ts";
import { commandClaims } from "./command-claims.ts";
import { MadePaths } from "./made.ts";
import { proseClaims } from "./prose-claims.ts";
import { pathsShown, type Tree, treesOf } from "./trees.ts";

export interface PagePaths extends PathContext {
  readonly claims: readonly PathClaim[];
  readonly trees: readonly Tree[];
}

/** All that a page says of paths. It is gathered first, as any part of a page may make a file that another part uses. */
export const pathContextOf = perPage((page, repo: Repo): PagePaths => {
  const commands = commandsOf(page, repo);
  const all = [...commands.flatMap(commandClaims), ...proseClaims(page, repo)];
  // Inline code such as `./run.sh` reads both as a command and as a path.
  const claims = [
    ...new Map(all.map((claim) => [`${claim.word.span.line}:${claim.word.span.column}`, claim])).values(),
  ];
  const trees = treesOf({ page, repo });
  const shown = () => [
    ...page.blocks.flatMap((block) => fileShownBy(block) ?? []).filter((path) => isSource(nameOf(path))),
    ...trees.filter(({ aside }) => aside).flatMap(pathsShown),
  ];
  const made = new MadePaths(() => [
    ...shown().map((written) => ({ written, isMade: () => true })),
    ...all.map((claim) => ({ written: claim.word.value, isMade: once(() => isMade(claim, page, repo)) })),
  ]);
  const presentPaths = once(() =>
    claims.flatMap((claim) => foundValue(lookUp(repo, basesOf(claim, page), joinPath(claim.word.value))) ?? []),
  );
  const clones = commands.some(({ words }) => {
    const clone = cloneOf(words);
    return clone !== undefined && isThisRepo(clone, repo);
  });
  const inRepo = clones || isAboutRepo(page);
  return {
    page,
    repo,
    made,
    claims,
    trees,
    inRepo,
    savedScripts: savedScriptsOf(page, claims),
    text: page.lines.join("\n"),
    presentPaths,
  };
});

function isMade({ role, source, word }: PathClaim, page: Page, repo: Repo): boolean {
  return (
    role === "made" ||
    (source.kind !== "block" &&
      (role === "named" || role === "incidental") &&
      asideAt({ page, repo }, word.span, ["made"]) !== undefined)
  );
}

function savedScriptsOf(page: Page, claims: readonly PathClaim[]): Set<string> {
  const near = nearPython(page);
  return new Set(
    claims
      .filter(({ source, word }) => word.value.endsWith(".py") && near.has(source))
      .map(({ word }) => joinPath(word.value)),
  );
}

/** What stands in a section with a Python block, or comes after one with no other code between. */
function nearPython({ flow, blocks }: Page): Set<CodeBlock | Passage> {
  const isPython = ({ language }: CodeBlock) => language.startsWith("py");
  const sections = new Set(blocks.filter(isPython).map(({ section }) => section));
  let after = false;
  return new Set(
    flow.filter((part) => {
      if (part.kind === "block" && !/sh|console/.test(part.language)) after = isPython(part);
      return after || sections.has(part.section);
    }),
  );
}
