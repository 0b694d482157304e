import { foundValue } from "../answer.ts";
import { code } from "../message.ts";
import { foldersAbove, joinPath } from "../workspace/paths.ts";
import type { Repo } from "../workspace/repo.ts";
import { namesIn } from "./agents.ts";

/** These tell what may come, wherever they are shown. */
const PROPOSALS = /^(?:rfcs?|proposals?|adrs?|decisions)$/i;
/** With the numbered enhancement proposals of many Python projects: `pep-0008`, `nep-0029`. */
const PROPOSAL =
  /^(?:todo|(?:[a-z]|sl)ep[-_]?\d{2}.*|rfc[-_\d].*|adr[-_]?\d.*|(?:.*[-_])?(?:proposal|redesign|roadmap))$/i;
/** A site that publishes one of these gives it as an account of how things are. */
const DESIGNS = /^(?:plans|designs?|design[-_]docs?)$/i;
const PLAN = /(?:^|(?<!query|execution|logical|physical|pricing|free|paid|enterprise)[-_])plan(?:[-_]v?\d+)?$/i;
/** A design folder also holds accounts of how things are. */
const OF_TODAY = /^(?:architecture|overview)$/i;
const NAVIGATION = /^(?:mkdocs\.ya?ml|_toc(?:tree)?\.yml|_quarto\.yml|(?:docs|mint)\.json|docs\.yml|sidebars\.\w+)$/;

/** Why a page is a plan, if it is. Being outside the site's navigation is not enough by itself. */
export function whyPlan(repo: Repo, path: string): string | undefined {
  const { folders, stem } = namesIn(path);
  const named = (ofFolder: RegExp, ofPage: RegExp) =>
    folders.find((folder) => ofFolder.test(folder) && !OF_TODAY.test(stem)) ?? ofPage.exec(stem)?.input;
  const proposal = named(PROPOSALS, PROPOSAL);
  if (proposal) return `its path has ${code(proposal)}`;
  const design = named(DESIGNS, PLAN);
  if (!design || isInNavigation(repo, path)) return undefined;
  return `its path has ${code(design)}, and no navigation lists it`;
}

export const isInNavigation = (repo: Repo, path: string): boolean => isListed(repo, path) || isInToctree(repo, path);

/** Sphinx has its navigation in index pages, which spell a page's path from their own folder. */
function isInToctree(repo: Repo, path: string): boolean {
  return foldersAbove(path).some((folder) => {
    const entry = path.slice(folder ? folder.length + 1 : 0).replace(/\.\w+$/, "");
    return ["index.md", "index.rst"].some((name) => {
      const [, ...trees] = foundValue(repo.read(joinPath(folder, name)))?.split("toctree") ?? [];
      return trees.some((tree) =>
        tree.split(/[\n<>]/).some((line) => line.trim().replace(/\.(?:md|rst)$/, "") === entry),
      );
    });
  });
}

/** Every builder's navigation spells a page's path from the docs folder, with or without its extension. */
function isListed(repo: Repo, path: string): boolean {
  const tail = path
    .replace(/\.\w+$/, "")
    .split("/")
    .slice(-2)
    .join("/")
    .replace(/^(?:docs?|source)\//, "");
  return foldersAbove(path).some((folder) =>
    [...repo.list(folder).keys()].some(
      (name) => NAVIGATION.test(name) && foundValue(repo.read(joinPath(folder, name)))?.includes(tail),
    ),
  );
}
