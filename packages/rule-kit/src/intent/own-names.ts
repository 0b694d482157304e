import type { Page } from "../document/page.ts";
import { foldName } from "../spelling.ts";
import { identityOf } from "../workspace/home.ts";
import { joinPath, nameOf } from "../workspace/paths.ts";
import type { Repo } from "../workspace/repo.ts";
import type { IsOwnName } from "./owners.ts";

const SHORTEST_PART = 4;

/** Tells the names of the repo, its packages and the page's folders from other proper names. Reads only when asked. */
export function ownNamesAt(page: Page, repo: Repo): IsOwnName {
  return (name) => {
    const packages = ["", "src"].flatMap((parent) =>
      [...repo.list(parent).keys()].filter((entry) => repo.list(joinPath(parent, entry)).has("__init__.py")),
    );
    const folded = foldName(nameOf(name));
    // "Kiln" is the project `kiln-core`, and "Kiln SDK" is the project `kiln`.
    const isLike = (own: string) =>
      own === folded ||
      (Math.min(own.length, folded.length) >= SHORTEST_PART && (own.includes(folded) || folded.startsWith(own)));
    return [...identityOf(repo).names, ...packages, ...page.folder.split("/")].map(foldName).some(isLike);
  };
}
