import { code, foldersAbove, joinPath, nameOf, normalSlug, standIn } from "@internal/rule-kit";
import { isCode, isProduct, isTemplate } from "../../evidence/file-names.ts";
import { isPlaceholder, type Move, pathsEndingIn } from "../../evidence/moved-paths.ts";
import { type Gap, hasTemplate } from "../../evidence/paths.ts";
import { isOurs } from "../../evidence/projects.ts";
import { commandsOf } from "../../evidence/shell-commands.ts";
import { fileQuoting } from "../../evidence/text-search.ts";
import { runOf } from "../tasks/runs.ts";
import type { PathContext } from "./context.ts";
import { isStated } from "./mention.ts";
import type { Missing } from "./ties.ts";

const REPO_URL = /^https?:\/\/(?:github|gitlab)\.com\/([\w.-]+\/[\w.-]+)/;

/** What else accounts for a path that is tied to the repo and is not there. */
export function rivalOf(missing: Missing, context: PathContext): string | undefined {
  const path = joinPath(missing.word.value);
  return (
    whyNotCommitted(missing.gap, path, context, missing.move()) ??
    fromOtherFolder(missing, path, context) ??
    inLinkedRepo(missing, context) ??
    holdsPlaceholderTest(missing, context) ??
    passedToTask(missing, context) ??
    writtenByCode(missing, path, context)
  );
}

/** Why a checkout may lack a path and the page still be right. */
export function whyNotCommitted(
  gap: Gap,
  written: string,
  { repo, made }: PathContext,
  move?: Move,
): string | undefined {
  if (isPlaceholder(repo, gap)) return "it looks like a placeholder";
  if (gap.missing.some((name) => isProduct(name) && !isTemplate(name))) return "it looks like an output";
  const isMade = made.covers(written, gap.missing.length, move?.strong || move?.sameness === "same");
  return isMade || hasTemplate(repo, gap) ? "the reader makes it" : undefined;
}

/** A path may be written from a folder that only the prose names, or from none in particular. */
function fromOtherFolder({ role, directory, gap, needs }: Missing, path: string, { repo, text }: PathContext) {
  const match = pathsEndingIn(repo, path).find((at) => {
    if (role !== "input") return true;
    if (needs && ![at, ...foldersAbove(at)].some((folder) => needs.some((name) => repo.has(folder, name))))
      return false;
    // Authors write a second `cd` as if from the root again.
    if (isStated(directory)) return at === path && repo.isFolder(at);
    // A command that starts in the page's own project means a sibling's file only if the page names that sibling.
    return gap.base === "" || gap.depth === 0 || text().includes(nameOf(at.slice(0, -path.length - 1)));
  });
  return match && `it may mean ${code(match)}`;
}

/** `tests/test_oven.py::test_name` shows how to select a test, so its file is made up too. */
function holdsPlaceholderTest({ word }: Missing, { text }: PathContext): string | undefined {
  const tests = text()
    .split(`${word.value}::`)
    .slice(1)
    .flatMap((rest) => /^[\w:]+/.exec(rest)?.[0].split("::") ?? []);
  return tests.some((name) => standIn(name, "path")) ? "the page names a placeholder as a test in it" : undefined;
}

/** After `poe test tests/mine.py`, a page may show the command that the task makes of its argument. */
function passedToTask({ word, source }: Missing, { page, repo }: PathContext): string | undefined {
  const isPassed = commandsOf(page, repo).some(
    (command) =>
      command.source.section === source.section &&
      command.source.line < source.line &&
      command.words.at(-1)?.value === word.value &&
      runOf(command),
  );
  return isPassed ? "the page has introduced it as an argument of a task" : undefined;
}

function inLinkedRepo({ source }: Missing, { repo }: PathContext): string | undefined {
  const slugs =
    source.kind === "block" ? [] : source.linkTexts.flatMap(({ target }) => REPO_URL.exec(target ?? "")?.[1] ?? []);
  const other = slugs.find((slug) => !isOurs(normalSlug(slug), repo));
  return other && `the text links to the repo ${code(other)}`;
}

/** A program that spells the path of a file with no code in it is likely to write that file. */
function writtenByCode({ gap, move }: Missing, path: string, { repo }: PathContext): string | undefined {
  const file =
    isCode(path) || move()?.sameness === "same" || gap.missing.length > 1 ? undefined : fileQuoting(repo, path);
  return file && `${code(file)} has it as a string`;
}
