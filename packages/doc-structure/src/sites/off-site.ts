import { code, foundValue, homesIn, isInside, joinPath, query, type Repo } from "@internal/rule-kit";
import { isMarkdown, isPartial, withoutClimb } from "../pages/files.ts";
import { escapeTarget } from "../pages/targets.ts";
import type { Gap, LocalLink, SiteFolder } from "./site.ts";

// For a builder that publishes nothing outside its folder, and leaves a link to such a file as it is.

const PROJECT_FILES = ["pyproject.toml", "setup.cfg", "setup.py"];
const EDIT_URI = /^edit_uri: *["']?(\S*?)["']? *$/m;
const SHOWN_FILE = /\.(?:png|jpe?g|gif|svg|webp|mp4|webm)$/i;

/** The text of the files that describe the Python project. */
export const manifestsOf = (repo: Repo): string =>
  PROJECT_FILES.map((path) => foundValue(repo.readTracked(path)) ?? "").join("\n");

/** The repo's address on GitHub, if all of its files give the same one, and the branch that its site is built from. */
const homeOf = query("home of a site", (repo, { root, config }: SiteFolder) => {
  const own = foundValue(repo.readTracked(config)) ?? "";
  const slugs = homesIn([own.match(/^repo_url:.*/m)?.[0], manifestsOf(repo)].join("\n"));
  const [slug] = slugs;
  // Under such a mark, a path from the root is not one from the root of the git repo.
  if (!slug || repo.has("", ".markdownlint-root")) return undefined;
  if (slugs.some((other) => other.toLowerCase() !== slug.toLowerCase())) return undefined;
  const url = `https://github.com/${slug}`;
  const edit = EDIT_URI.exec(own)?.[1]?.replace(url, "") ?? "";
  if (edit.includes("://")) return undefined;
  const [, branch, folder = ""] = /^\/?(?:edit|blob|tree)\/([\w.-]+)\/(.*)/.exec(edit) ?? [];
  // GitHub takes `HEAD` for the default branch, whatever that is called.
  return { url, branch: branch && joinPath(folder) === root ? branch : "HEAD" };
});

/** The URL on GitHub of a file that the site does not publish. */
export function urlOutsideSite(repo: Repo, site: SiteFolder, link: LocalLink, file: string): string | undefined {
  const { page, path } = link;
  if (!file || isInside(`${file}/`, site.root) || path.startsWith("/") || isPartial(page)) return undefined;
  // From the built page, the same link may reach the site's own copy.
  if (repo.kind(joinPath(site.root, withoutClimb(path))) !== "absent" && !isMarkdown(path)) return undefined;
  const home = homeOf(repo, site);
  const view = repo.isFolder(file) ? "tree" : SHOWN_FILE.test(file) ? "raw" : "blob";
  return home && `${home.url}/${view}/${home.branch}/${escapeTarget(file)}`;
}

export function leavesSite(repo: Repo, site: SiteFolder, link: LocalLink): Gap | undefined {
  const replacement = urlOutsideSite(repo, site, link, link.file);
  if (!replacement) return undefined;
  const message = `${code(link.file)} lies outside ${code(`${site.root}/`)}, so the site does not publish it`;
  return { place: { path: site.root }, fault: "leaves the site", message, hint: "; link to it on GitHub", replacement };
}
