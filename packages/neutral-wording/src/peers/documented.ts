import {
  folderOf,
  foldName,
  foundValue,
  groupBy,
  nameOf,
  type Place,
  query,
  type Repo,
  roleOf,
} from "@internal/rule-kit";
import { extrasOf } from "../project.ts";
import { KINDS, membersOf } from "./kinds.ts";

/** The pages of such a folder are alternatives, whatever their names. Those of `integrations/` need not be. */
const ALTERNATIVES = /^(?:providers|backends|frameworks|trainers|engines|vendors)$/;
const NO_PRODUCT =
  /^(?:all|base|comparison|custom|default|external|generic|intro\w*|local|others?|overview|remote|setup|usage)$/i;
/** A page about a subject, such as "Configuration" or "Testing", stands beside those of the products. */
const SUBJECT = /^[A-Z][a-z]{3,}(?:ing|tions?|ment|ity|ance|ence)$/;
const AFFIX = /^(?:using|with)[-_ ]|[-_ ]integration$/i;
const HEADING = /^#{2,4} +([\w.& -]{2,40}?)\s*$/;

const pagesOf = (repo: Repo) => repo.files().filter((path) => /\.(?:mdx?|qmd|rst)$/i.test(path));
const stemOf = (path: string) => path.replace(/(?:\/(?:index|README))?\.\w+$/, "");
const keyOf = (name: string) => foldName(name.replace(AFFIX, ""));

/** Where the repo has a page, a heading of its README or an extra for each of these products, by the product's name. */
export const documented = query("wording: documented", (repo, members: readonly (readonly string[])[]) => {
  const names = new Map(members.flatMap((all) => all.map((one) => [keyOf(one), all[0] ?? one])));
  const headings = (foundValue(repo.read("README.md")) ?? "").split("\n").map((line) => HEADING.exec(line)?.[1] ?? "");
  const places = new Map<string, Place>();
  function add(written: string, place: Place): void {
    const name = names.get(keyOf(written));
    if (name && !places.has(name) && roleOf(repo, place.path).role === "guide") places.set(name, place);
  }
  // The shortest path is the main page, and no translation.
  for (const path of pagesOf(repo).toSorted((a, b) => a.length - b.length)) add(nameOf(stemOf(path)), { path });
  for (const [index, heading] of headings.entries()) if (heading) add(heading, { path: "README.md", line: index + 1 });
  for (const extra of extrasOf(repo)) add(extra, { path: "pyproject.toml" });
  return places;
});

const FEWEST_MEMBERS = 3;

/** The sets of peers that the repo plainly offers, by a plural name. */
export const offeredSets = query("wording: offered sets", (repo): Record<string, string[][]> => {
  const places = documented(repo, Object.values(KINDS).flatMap(membersOf));
  const known = Object.entries(KINDS).map(([name, kind]) => {
    const members = membersOf(kind);
    return [name, members.filter(([one = ""]) => places.has(one)).length >= FEWEST_MEMBERS ? members : []] as const;
  });
  const taken = new Set(known.flatMap(([, members]) => members.flat().map(keyOf)));
  const inFolders = pagesOf(repo).filter((path) => ALTERNATIVES.test(nameOf(folderOf(stemOf(path)))));
  const own = [...groupBy(inFolders, (path) => nameOf(folderOf(stemOf(path))))].map(([name, paths]) => {
    const titles = [...new Set(paths.flatMap((path) => productOn(repo, path) ?? []))];
    return [name, titles.some((title) => taken.has(keyOf(title))) ? [] : titles.map((title) => [title])] as const;
  });
  return Object.fromEntries([...known, ...own].filter(([, members]) => members.length >= FEWEST_MEMBERS));
});

/** The title of a page that is named for one thing, as `alder.md` with the title "Alder". */
function productOn(repo: Repo, path: string): string | undefined {
  const title = /^(?:# |title: *["']?)([A-Za-z][\w.-]{1,39})["']?\s*$/m.exec(foundValue(repo.read(path)) ?? "")?.[1];
  const isNamed =
    title && keyOf(title) === keyOf(nameOf(stemOf(path))) && !NO_PRODUCT.test(title) && !SUBJECT.test(title);
  return isNamed && roleOf(repo, path).role === "guide" ? title : undefined;
}
