import { code, folderOf, foundValue, joinPath, listOf, nameOf, query, wholeLine } from "@internal/rule-kit";
import type { Review } from "./review.ts";
import type { Context } from "./schema/select.ts";

const FEWEST_PAGES = 10;
/** A key is a convention if at most one page in this many lacks it. */
const ONE_IN = 10;

/** Each of these has a folder to itself, so its siblings have the same name in the folders beside that. */
const ONE_PER_FOLDER = /^(?:SKILL|index)\.mdx?$/;
/** A folder's overview and a partial are not of a kind with the pages beside them. */
const PLAIN_PAGE = /^(?![_.]|(?:readme|index|skill|agents|claude|contributing|changelog|license)\.).*\.mdx?$/i;
/** Hugo reads a block below blank lines too. */
const BLOCK = /\s*^(---|\+\+\+)[ \t]*\n([\s\S]*?)^\1/my;
/** An empty value shows only that the page was made from a template. A switch, such as `draft`, is off when left out. */
const FILLED_KEY = /^["']?([\w-]+)["']?[ \t]*[:=](?![ \t]*(?:\[\]|""|''|(?:true|false)[ \t]*(?:#|$)|$(?!\n[ \t-])))/gm;
/** A page has these only where it needs them: a note, a former or custom address, or a short form of its title. */
const WHERE_NEEDED =
  /^(?:_|alias|redirect|(?:url|slug|permalink)$|(?:link|sidebar|nav|menu|short)[_-]?(?:title|label)$)/i;

/** The keys that nearly all pages in a folder have, each with the pages that lack it. With `name`, one folder down. */
const conventionsIn = query("front matter conventions", (repo, folder: string, name: string) => {
  const paths = [...repo.list(folder).keys()]
    .filter((entry) => name || PLAIN_PAGE.test(entry))
    .map((entry) => joinPath(folder, entry, name))
    .filter((path) => repo.isFile(path));
  const lacking = new Map<string, string[]>();
  const spare = paths.length / ONE_IN;
  for (const [index, path] of paths.length < FEWEST_PAGES ? [] : paths.entries()) {
    const block = new RegExp(BLOCK).exec(foundValue(repo.readTracked(path)) ?? "")?.[2] ?? "";
    const keys = new Set(
      Array.from(block.matchAll(FILLED_KEY), ([, key = ""]) => key).filter((key) => !WHERE_NEEDED.test(key)),
    );
    if (index <= spare) for (const key of keys) if (!lacking.has(key)) lacking.set(key, paths.slice(0, index));
    for (const [key, pages] of lacking) if (!keys.has(key) && pages.push(path) > spare) lacking.delete(key);
    // So a folder without front matter is given up after a tenth of its pages.
    if (index + 1 > spare && lacking.size === 0) break;
  }
  return { total: lacking.size > 0 ? paths.length : 0, lacking };
});

export function checkConventions({ page, repo, report }: Context, { block, assessment, schemas }: Review) {
  const name = nameOf(page.path);
  const isAlone = ONE_PER_FOLDER.test(name) && page.folder !== "";
  if (!page.located || (block && !assessment) || !(isAlone || PLAIN_PAGE.test(name))) return;
  const { total, lacking } = conventionsIn(repo, isAlone ? folderOf(page.folder) : page.folder, isAlone ? name : "");
  const lacked = [...lacking].filter(([, pages]) => pages.includes(page.path));
  if (lacked.length === 0) return;

  const settled = [
    ...Object.keys(assessment?.data ?? {}),
    ...(assessment?.slips.map(({ meant }) => meant) ?? []),
    // What a schema requires is reported as an error.
    ...schemas.flatMap((schema) => schema.faultsIn({}).map(({ path }) => path[0] ?? "")),
    // Builders take the first heading for a title.
    ...(page.headings[0]?.level === 1 ? ["title"] : []),
  ].map((key) => key.toLowerCase());
  const counts = lacked
    .filter(([key]) => !settled.includes(key.toLowerCase()))
    .map(([key, pages]) => ({ key, count: total - pages.length }));
  if (counts.length === 0 || settled.includes("<<")) return;
  const keys = listOf(counts.map(({ key }) => code(key)));
  const fewest = Math.min(...counts.map(({ count }) => count));
  const share = `${counts.some(({ count }) => count > fewest) ? "at least " : ""}${fewest} of the ${total}`;
  const pages = isAlone ? `${code(name)} files in this folder and those beside it` : "pages in this folder";
  report(
    block ? wholeLine(page, block.opening ?? block.first) : "page",
    `the page lacks ${keys}, which ${share} ${pages} have`,
    {
      fault: "lacks what its siblings have",
      subject: "siblings",
    },
  );
}
