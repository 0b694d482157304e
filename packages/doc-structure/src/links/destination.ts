import {
  type Answer,
  absent,
  type Closed,
  folderOf,
  found,
  isInside,
  joinPath,
  leavesRepo,
  type Repo,
  unknown,
} from "@internal/rule-kit";
import { hasAnchors, isMdx, namesFile, withoutClimb } from "../pages/files.ts";
import { siteOf } from "../sites/find.ts";
import type { Gap, LocalLink, Site } from "../sites/site.ts";

/** The page that a link stands in. */
export interface Origin {
  readonly repo: Repo;
  readonly path: string;
  readonly site: Site;
}

export interface LinkedFile {
  readonly path: string;
  /** False when only the docs builder finds the file. */
  readonly asWritten: boolean;
}

/** A gap that the builder describes, or else the link's file is not there. */
export type Missing = Gap | (Closed & { readonly fault?: undefined });

/** `../../issues` in a README is a page of the repo on GitHub. */
const GITHUB_ROUTE =
  /^(?:issues|pulls?|wiki|actions|releases|tags|discussions|projects|security|graphs|commits?|compare|blob|tree|raw|archive|labels|milestones|fork)(?:\/|$)/;
const BRANCH = /^(?:main|master|HEAD|dev\w*|stable|release.*|gh-pages|assets|v?\d.*)$/;

export const originAt = (repo: Repo, path: string): Origin => ({ repo, path, site: siteOf(repo, path) });

export function linkFrom({ path: page }: Origin, { path, isHtml }: Pick<LocalLink, "path" | "isHtml">): LocalLink {
  const file = path.startsWith("/") ? joinPath(withoutClimb(path)) : joinPath(folderOf(page), path);
  return { page, path, file, isHtml };
}

/** Whether a file belongs to another site of the repo, such as that of another language. */
export const isInOtherSite = ({ repo, site }: Origin, file: string): boolean =>
  !isInside(file, site.root) && siteOf(repo, file).config !== "";

/** Where a link's path leads. It counts as found if GitHub or the site's builder can follow it. */
export function destinationOf(origin: Origin, link: LocalLink): Answer<LinkedFile, Missing> {
  const { repo, site } = origin;
  const kind = repo.kind(link.file);
  const route = kind === "file" ? undefined : site.resolve(link);
  if (route?.kind === "found") return found({ path: route.value, asWritten: kind === "folder" });
  if (kind === "file" || kind === "folder") return found({ path: link.file, asWritten: true });
  if (route?.kind === "unknown") return route;
  if (site.isOfOtherProject?.()) return unknown("the page is published in another project's site");

  // A dead address on the site says nothing of the repo's path of that name.
  const why = route && link.path.startsWith("/") ? site.notUnderstood?.() : whyOpen(origin, link);
  // The message names the missing file, so there is no other place to cite.
  return why ? unknown(why) : (route ?? absent({ place: { path: link.page } }));
}

/** Why the place that a link points to is not known in full. */
function whyOpen({ repo, site }: Origin, { page, path, file, isHtml }: LocalLink): string | undefined {
  if (isHtml && site.config && !path.startsWith("/") && !(site.knowsAddress?.(page) ?? site.hasKnownBuilder))
    return "raw HTML starts from the page's address on the site, which is not known";
  if (isMdx(page) && !site.hasKnownBuilder) return "the builder of this MDX page is not known";
  if (leavesRepo(file)) return leadsNowhere(repo, page, file) ? undefined : "it leads out of the repo";
  if (isOutOfSight(repo, file))
    return "git ignores that path, or it is in a submodule or behind a link that leaves the repo";
  if (path.startsWith("/")) {
    // GitHub reads `/a/b` from the repo's root, but a site or a running app reads it from its host's.
    const isInRepo = !site.root && !site.config && namesFile(file) && repo.isFolder(file.split("/")[0] ?? "");
    return hasAnchors(file) || isInRepo ? site.notUnderstood?.() : "it is an address on the server";
  }
  if (!isInside(file, site.root))
    return site.config && !namesFile(file) ? "it is an address outside this site" : undefined;
  return site.notUnderstood?.() ?? (site.mayAdd?.(file) ? "the site's build may make it" : undefined);
}

export const isOutOfSight = (repo: Repo, path: string): boolean =>
  repo.kind(path) === "unknown" || repo.isIgnored(path) || repo.isIgnored(`${path}/`);

/** On GitHub, one step above the root names a branch, two a page of the repo, and three another repo. */
function leadsNowhere(repo: Repo, page: string, file: string): boolean {
  const rest = withoutClimb(file);
  if (GITHUB_ROUTE.test(rest) || repo.has("", ".markdownlint-root")) return false;
  const [first = "", ...below] = rest.split("/");
  if (below.length === 0) return repo.isFile(rest) && rest !== page;
  if (repo.isFolder(first)) return true;
  // Without git the root is a guess, and the file may well lie beside it.
  if (!namesFile(file) || !repo.withIgnored.has("", ".git")) return false;
  const steps = (file.length - rest.length) / "../".length;
  return steps === 2 || (steps === 1 && !BRANCH.test(first) && !repo.isFile(below.join("/")));
}
