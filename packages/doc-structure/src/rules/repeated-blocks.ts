import { defineRule, listOf, option, query, type Repo, wholeLine } from "@internal/rule-kit";
import { followsHousePolicy, onlyWithOption } from "../house-policy.ts";
import { isSymlink, readLines } from "../pages/files.ts";
import { skim } from "../pages/skim.ts";
import { unitsOf } from "../repeats/fingerprints.ts";
import { holdersIn, isOriginal } from "../repeats/holders.ts";
import { repeatsIn } from "../repeats/passages.ts";

const MOST_NAMED_PLACES = 6;

type Search = Parameters<typeof holdersIn>[1] & { readonly minWords: number };

function repeatsOf(repo: Repo, path: string, text: readonly string[], search: Search) {
  const lines = skim(text);
  const units = isOriginal(repo, path, lines) ? unitsOf(lines) : [];
  const isLongEnough = units.reduce((sum, { words }) => sum + words, 0) >= search.minWords;
  return isLongEnough ? repeatsIn(path, units, holdersIn(repo, search), search.minWords) : [];
}

/** It reads every page. As a query, it lets a page's cached result stand when another page is edited. */
const savedRepeats = query("repeats on a saved page", (repo, path: string, search: Search) =>
  repeatsOf(repo, path, readLines(repo, path) ?? [], search),
);

export const repeatedBlocks = defineRule({
  name: "repeated-blocks",
  tags: ["doc-structure"],
  formats: ["markdown", "mdx"],
  description: "A long passage is kept in one page",
  options: {
    minWords: option.integer("The fewest words that two pages must share in one passage.", 80, 20),
    minPages: option.integer("The fewest pages that must have the passage, this one included.", 2, 2),
    onlyWith: onlyWithOption,
  },
  check(context) {
    const { page, repo, options, report } = context;
    if (!page.located || isSymlink(repo, page.path) || !followsHousePolicy(context)) return;
    const { include, exclude, excludeMarked, minWords } = options;
    const search = { include, exclude, excludeMarked, minWords };
    const isSaved = readLines(repo, page.path)?.join("\n") === page.lines.join("\n");
    for (const repeat of isSaved
      ? savedRepeats(repo, page.path, search)
      : repeatsOf(repo, page.path, page.lines, search)) {
      const { line, endLine, words, places, isEverywhere } = repeat;
      if (places.length + 1 < options.minPages && !isEverywhere) continue;
      const named = listOf(
        places.map(({ path, line }) => `${path}:${line}`),
        MOST_NAMED_PLACES,
      );
      const where = isEverywhere ? `${named} at least` : named;
      const message = `${words} words between here and line ${endLine} are also in ${where}; keep them in one page and link to it`;
      report(wholeLine(page, line), message, { fault: "repeated in another page" });
    }
  },
});
