import { basename } from "node:path";
import { foundValue } from "../answer.ts";
import { foldName } from "../spelling.ts";
import { nameOf } from "./paths.ts";
import { query } from "./query.ts";
import type { Repo } from "./repo.ts";

const PROJECT_FILES = ["pyproject.toml", "setup.cfg", "setup.py", "mkdocs.yml"];
const NAME_LINE = /^(?:[ \t]*|setup\()name[ \t]*=[ \t]*["']?([\w.-]+)/m;
const HOME_LINE =
  /^[ \t]*(?:urls\.)?["']?(?:url|repo_url|home|homepage|repository|repo|source|source code|code|github|issues|bug tracker|tracker)["']?[ \t]*[=:][ \t]*["']?https?:\/\/(?:www\.)?github\.com\/([\w.-]+\/[\w.-]+)/gim;
const GITHUB_REPO = /github\.com[/:]([\w.-]+\/[\w.-]+)(?:\/actions\/workflows\/([\w.-]+)\/badge)?/g;

export interface Identity {
  /** Each `owner/name` on GitHub that the repo gives as its own, in lower case. */
  readonly slugs: readonly string[];
  /** The root project's name, folded by `foldName`. */
  readonly project: string | undefined;
  /** What a clone of the repo may be called, folded too. */
  readonly names: ReadonlySet<string>;
}

export const normalSlug = (slug: string): string => slug.toLowerCase().replace(/\.git$|\.$/, "");

/** Each `owner/name` on GitHub that the text of a project's files gives as its own, as it is written there. */
export const homesIn = (text: string): string[] =>
  [...text.matchAll(HOME_LINE)].map(([, slug = ""]) => slug.replace(/\.git$|\.$/i, ""));

/** Read line by line, as a slip in a file's syntax does not change whose it is. */
export const identityOf = query("identity", (repo): Identity => {
  const text = PROJECT_FILES.map((file) => foundValue(repo.read(file)) ?? "").join("\n");
  const name = NAME_LINE.exec(text)?.[1];
  const project = name && foldName(name);
  const declared = homesIn(text).map(normalSlug);
  const slugs = declared.length > 0 ? declared : slugInReadme(repo, project);
  const names = [basename(repo.root), ...(project ? [project] : []), ...slugs.map(nameOf)];
  return { slugs, project, names: new Set(names.map(foldName)) };
});

/** The repo whose workflow badge the README wears, or else the first one that it links to under the project's name. */
function slugInReadme(repo: Repo, project: string | undefined): string[] {
  const links = [...(foundValue(repo.read("README.md")) ?? "").matchAll(GITHUB_REPO)];
  const own =
    links.find(([, , workflow]) => workflow && repo.isFile(`.github/workflows/${workflow}`)) ??
    links.find(([, slug = ""]) => foldName(nameOf(normalSlug(slug))) === project);
  return own?.[1] ? [normalSlug(own[1])] : [];
}
