// The Python files that pages show as their snippets.

import { foundValue } from "../answer.ts";
import { includesIn } from "../document/directives.ts";
import { readPage } from "../document/read.ts";
import { append } from "../maps.ts";
import { code } from "../message.ts";
import { roleOf } from "../roles/role.ts";
import { foldersAbove, joinPath, nameOf } from "../workspace/paths.ts";
import { query } from "../workspace/query.ts";
import type { Repo } from "../workspace/repo.ts";
import { asideAt } from "./intent.ts";
import { partAt } from "./outline.ts";

/** Builders start a path from the page, or from a folder above it. Their configs may name any other folder. */
function fileAt(repo: Repo, page: string, path: string): string | undefined {
  const near = foldersAbove(page)
    .map((folder) => joinPath(folder, `./${path}`))
    .find((file) => repo.isFile(file));
  const [only, other] = near ? [near] : repo.named(nameOf(path)).filter((file) => file.endsWith(`/${path}`));
  return other ? undefined : only;
}

const pythonIncludedIn = (repo: Repo, page: string, lines: readonly string[]) =>
  includesIn(lines).flatMap(({ path, at }) => {
    const file = path.endsWith(".py") && fileAt(repo, page, path);
    return file ? { file, at } : [];
  });

const includers = query("pages that include Python", (repo) => {
  const pages = new Map<string, string[]>();
  for (const page of repo.files().filter((path) => /\.(?:mdx?|markdown|qmd|rst)$/i.test(path))) {
    const text = foundValue(repo.read(page));
    const includes = text?.includes(".py") ? pythonIncludedIn(repo, page, text.split("\n")) : [];
    for (const file of new Set(includes.map(({ file }) => file))) append(pages, file, page);
  }
  // A copy, because a slice of a string keeps the whole file in memory.
  return structuredClone(pages);
});

export const guidesIncluding = query("guides that include a file", (repo, path: string): readonly string[] =>
  (includers(repo).get(path) ?? []).filter((page) => roleOf(repo, page).role === "guide"),
);

/** Why an included file need not be right: a page shows it, or a part of it, as old or wrong. This parses those pages. */
export const whyIncludedAside = query("included file is set aside", (repo, path: string): string | undefined => {
  for (const guide of guidesIncluding(repo, path)) {
    const page = readPage(repo, guide);
    if (!page) return `${code(guide)}, which includes it, cannot be read`;
    for (const { at } of pythonIncludedIn(repo, guide, page.lines).filter(({ file }) => file === path)) {
      const part = partAt(page, at);
      const marks = part?.kind === "block" ? part.comments : [];
      const isSkipped = !part || marks.some(({ content }) => /^\s*snippet\s*:\s*skip\b/i.test(content.text));
      const why = isSkipped ? "it is skipped or commented out" : asideAt({ page, repo }, at)?.why;
      if (why) return `in ${code(guide)}, ${why}`;
    }
  }
  return undefined;
});
