import { code, foundValue, homesIn, joinPath, query, replace, safe, type Verdict, verdict } from "@internal/rule-kit";
import { isPartial } from "../pages/files.ts";
import { readMkdocs } from "../site/mkdocs.ts";
import { type Site, siteOf } from "../site/site.ts";
import { isInside, type Origin, withoutClimb } from "./destination.ts";
import { escapeTarget, type Reference } from "./references.ts";

const PROJECT_FILES = ["pyproject.toml", "setup.cfg", "setup.py"];
const EDIT_URI = /^edit_uri: *["']?(\S*?)["']? *$/m;
const SHOWN_FILE = /\.(?:png|jpe?g|gif|svg|webp|mp4|webm)$/i;

/** The repo's address on GitHub, if all of its files give the same one, and the branch that its site is built from. */
const homeOf = query("home of a site", (repo, { builder, root, config = "" }: Site) => {
  const textOf = (path: string) => foundValue(repo.read(path)) ?? "";
  const own = builder === "mkdocs" ? textOf(config) : "";
  const slugs = homesIn([own.match(/^repo_url:.*/m)?.[0], ...PROJECT_FILES.map(textOf)].join("\n"));
  const [slug] = slugs;
  // Under such a mark, a path from the root is not one from the root of the git repo.
  if (!slug || repo.list("").has(".markdownlint-root")) return undefined;
  if (slugs.some((other) => other.toLowerCase() !== slug.toLowerCase())) return undefined;
  const url = `https://github.com/${slug}`;
  const edit = EDIT_URI.exec(own)?.[1]?.replace(url, "") ?? "";
  if (edit.includes("://")) return undefined;
  const [, branch, folder = ""] = /^\/?(?:edit|blob|tree)\/([\w.-]+)\/(.*)/.exec(edit) ?? [];
  // GitHub takes `HEAD` for the default branch, whatever that is called.
  return { url, branch: branch && joinPath(folder) === root ? branch : "HEAD" };
});

/** Whether the builder is known to publish nothing outside the site's folder, and to leave such a link as it is. */
function publishesOnlyItsFolder({ repo, site }: Origin): boolean {
  if (site?.builder === "mkdocs") return readMkdocs(repo, site.config ?? "").urls !== undefined;
  return site?.builder === "doc-builder";
}

/** The URL to give for a file of the repo that the page's site does not publish. */
export function urlOutsideSite(origin: Origin, { written, path: given }: Reference, file: string): string | undefined {
  const { repo, site } = origin;
  if (!site || !file || file === site.root || isInside(file, site.root) || given.startsWith("/")) return undefined;
  if (isPartial(origin.path) || !publishesOnlyItsFolder(origin) || siteOf(repo, file)?.config) return undefined;
  // From the built page, the same link may reach the site's own copy.
  if (repo.kind(joinPath(site.root, withoutClimb(given))) !== "absent" && !/\.md$/.test(given)) return undefined;
  const home = homeOf(repo, site);
  const view = repo.isFolder(file) ? "tree" : SHOWN_FILE.test(file) ? "raw" : "blob";
  return home && `${home.url}/${view}/${home.branch}/${escapeTarget(file)}${/[?#].*/.exec(written)?.[0] ?? ""}`;
}

/** A link that works on GitHub, and leads nowhere on the published site. */
export function leavesSite(origin: Origin, reference: Reference, file: string): Verdict | undefined {
  const url = urlOutsideSite(origin, reference, file);
  if (!url || !origin.site) return undefined;
  const message = `${code(file)} lies outside ${code(`${origin.site.root}/`)}, so the site does not publish it; link to it on GitHub`;
  return verdict.wrong(reference.span, message, { fault: "leaves the site", fix: safe(replace(reference.span, url)) });
}
