import { foundValue } from "../answer.ts";
import { anyOf, pattern } from "../intent/grammar.ts";
import { folderOf, nameOf } from "../workspace/paths.ts";
import { query } from "../workspace/query.ts";
import type { Repo } from "../workspace/repo.ts";
import { isInNavigation } from "./plans.ts";

/** A word in a path that marks a notebook as written for readers. */
const FOR_READERS = pattern(
  `(?<![a-z])${anyOf("doc documentation site website book example sample demo tutorial guide notebook nb colab cookbook recipe course lesson workshop quick[-_]?start getting[-_]started how[-_]?to intro introduction usage")}s?(?![a-z])`,
);
/** The name of a notebook, or the last name in a link to a folder. */
const NAMED = /(?<![\p{L}\d_%.-])[\p{L}\d_%.-]{1,200}\.ipynb|(?<=\/|\]\()[\p{L}\d_-]{1,200}(?=\/?\))/gu;

const namesOnPages = query("notebooks and folders that pages name", (repo) => {
  const pages = repo.files().filter((path) => /\.(?:mdx?|markdown|qmd|rst)$/i.test(path));
  const names = pages.flatMap((path) => foundValue(repo.read(path))?.match(NAMED) ?? []);
  // A copy, because a slice of a string keeps the whole file in memory.
  return structuredClone(new Set(names));
});

/** Why a notebook is a record of someone's work, if it is: it lies apart from the docs, and no reader is sent to it. */
export function whyWorkingNotebook(repo: Repo, path: string): string | undefined {
  if (!/\/.*\.ipynb$/i.test(path) || FOR_READERS.test(path) || isInNavigation(repo, path)) return undefined;
  const names = [nameOf(path), encodeURI(nameOf(path)), nameOf(folderOf(path))];
  return names.some((name) => namesOnPages(repo).has(name))
    ? undefined
    : "it is a notebook outside the docs and examples, and no page or navigation names it";
}
