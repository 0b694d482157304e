import { basename } from "node:path";
import type { Repo } from "@internal/rule-kit";

const PROJECT_FILES = ["pyproject.toml", "setup.cfg", "setup.py"];
const NAME_LINE = /^[ \t]*name[ \t]*=[ \t]*["']?([\w.-]+)/m;
const HOME_LINE =
  /^[ \t]*["']?(?:url|home|homepage|repository|repo|source|source code|code|github|issues|bug tracker|tracker)["']?[ \t]*[=:][ \t]*["']?https?:\/\/(?:www\.)?github\.com\/([\w.-]+\/[\w.-]+)/gim;

export interface Identity {
  /** Each `owner/name` on GitHub that the root project gives as its own, in lower case. */
  readonly slugs: readonly string[];
  /** What a clone of the repo may be called, folded by `foldName`. */
  readonly names: ReadonlySet<string>;
}

export const foldName = (name: string): string => name.toLowerCase().replace(/[-_.]/g, "");

/** Read line by line, as a slip in the file's syntax does not change whose it is. */
export function identityOf(repo: Repo): Identity {
  return repo.remember("identity", () => {
    const text = PROJECT_FILES.map((file) => repo.read(file) ?? "").join("\n");
    const slugs = [...text.matchAll(HOME_LINE)].map(([, slug = ""]) => slug.toLowerCase().replace(/\.git$/, ""));
    const names = [basename(repo.root), ...(NAME_LINE.exec(text)?.slice(1) ?? []), ...slugs.map((s) => basename(s))];
    return { slugs, names: new Set(names.map(foldName)) };
  });
}
