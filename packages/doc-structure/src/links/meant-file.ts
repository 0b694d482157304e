import { folderOf, foldersAbove, isInside, joinPath, leavesRepo, nameOf, nearest } from "@internal/rule-kit";
import { isIndexPage, isMarkdown, withoutClimb, withoutExtension } from "../pages/files.ts";
import { sourcesAt } from "../sites/addresses.ts";
import type { Origin } from "./destination.ts";
import type { Reference } from "./references.ts";

/** The file that a dead link most likely meant. */
export interface MeantFile {
  readonly path: string;
  /** How surely it is the link's own file: enough for a safe fix, for an unsafe one, or for neither. */
  readonly match: "proven" | "likely" | "hint";
}

const PROJECT_FILE =
  /^(?:pyproject\.toml|setup\.(?:py|cfg)|package\.json|Cargo\.toml|go\.mod|(?:licen[cs]e|copying)\b)/i;
const VENDOR_FOLDER = /^_?(?:vendor(?:ed|s)?|(?:third|3rd)[-_]?party|extern(?:als?)?|deps|submodules|upstream)$/i;
const PICTURE = /\.(?:png|jpe?g|gif|svg|webp)$/i;

export function meantFile(origin: Origin, reference: Reference, missing: string): MeantFile | undefined {
  const recased = inRealCase(origin, missing);
  if (recased !== undefined) return { path: recased, match: "proven" };
  const besidePage = existing(origin, withSlashes(origin, reference));
  if (besidePage !== undefined)
    return { path: besidePage, match: reference.path.startsWith("/") ? "likely" : "proven" };
  const above = fromAbove(origin, reference.path);
  if (above !== undefined) return { path: above, match: matchAbove(origin, reference.path, above) };
  const moved = namesake(origin, reference.path, missing);
  const near = moved ?? misspelt(origin, missing);
  return near === undefined ? undefined : { path: near, match: "hint" };
}

/**
 * A link that climbs has only miscounted its `../` if its folders and name fit one path in the repo. One that does not
 * climb may be written for the place that the page is copied to.
 */
function matchAbove(origin: Origin, written: string, file: string): MeantFile["match"] {
  const tail = joinPath(withoutClimb(written));
  // A bare name such as `LICENSE` or `config.yaml` may stand in any folder.
  if (!tail.includes("/") || !isOfSameProject(origin, written, file)) return "hint";
  const fitting = origin.repo.named(nameOf(file)).filter((at) => `/${folderOf(at)}`.endsWith(`/${folderOf(tail)}`));
  return written.includes("../") && fitting.length === 1 ? "proven" : "likely";
}

/** A link that points into one project does not mean a file of another. */
function isOfSameProject({ repo, path: page }: Origin, written: string, file: string): boolean {
  const tail = withoutClimb(written);
  const reached = joinPath(folderOf(page), written.slice(0, written.length - tail.length));
  const start = leavesRepo(reached) ? "" : reached;
  // If the link's first folder is there, the link reached it, and the file has left it.
  if (!leavesRepo(reached) && repo.kind(joinPath(start, tail.split("/")[0] ?? "")) !== "absent") return false;
  const vendored = foldersAbove(page).find((folder) => VENDOR_FOLDER.test(nameOf(folderOf(folder))));
  const isProject = (folder: string) => [...repo.list(folder).keys()].some((name) => PROJECT_FILE.test(name));
  return [vendored, [start, ...foldersAbove(start)].find(isProject)].every((folder = "") => isInside(file, folder));
}

/** The file or folder at a path, or the page that it names without its extension. */
function existing({ repo }: Origin, path: string): string | undefined {
  return sourcesAt(path).find((at) => at !== "" && ["file", "folder"].includes(repo.kind(at)));
}

const withSlashes = ({ path }: Origin, { written }: Reference) =>
  joinPath(folderOf(path), written.replace(/[?#].*/, "").replaceAll("\\", "/"));

function inRealCase({ repo }: Origin, path: string): string | undefined {
  for (const spelling of sourcesAt(path)) {
    let real: string | undefined = "";
    for (const name of spelling.split("/")) {
      const names: string[] = [...repo.list(real).keys()].filter((at) => at.toLowerCase() === name.toLowerCase());
      const match: string | undefined = names.includes(name) ? name : names.length === 1 ? names[0] : undefined;
      real = match && joinPath(real, match);
      if (real === undefined) break;
    }
    if (real !== undefined) return real;
  }
  return undefined;
}

/** The same path from another folder above the page, as when the link has the wrong number of `../`. */
function fromAbove(origin: Origin, written: string): string | undefined {
  const tail = joinPath(withoutClimb(written));
  // Nearly every folder has one of these, so finding one proves nothing.
  if (!tail.includes("/") && isIndexPage(`${tail}.`)) return undefined;
  const above = foldersAbove(origin.path).flatMap((folder) => existing(origin, joinPath(folder, tail)) ?? []);
  const others = above.filter((at) => at !== origin.path);
  return others.length === 1 ? others[0] : undefined;
}

/** Files of the same name. A page of a site is looked for in that site alone, not in its translations. */
function namesakes({ repo, site, path: page }: Origin, path: string): string[] {
  const name = nameOf(path);
  const within = site.root && (isMarkdown(name) || !name.includes(".")) ? `${site.root}/` : "";
  const found = [name, ...(site.root ? [`${name}.md`] : [])].flatMap((at) => repo.named(at));
  return found.filter((at) => at.startsWith(within) && at !== page && at !== "");
}

/** The only file of that name, or the only one that also has the link's folders. */
function namesake(origin: Origin, written: string, path: string): string | undefined {
  const tail = withoutExtension(joinPath(withoutClimb(written)));
  const all = namesakes(origin, path);
  const inFolders = tail.includes("/") ? all.filter((at) => `/${withoutExtension(at)}`.endsWith(`/${tail}`)) : [];
  const found = inFolders.length > 0 || isIndexPage(`${path}.`) ? inFolders : all;
  return found.length === 1 ? found[0] : undefined;
}

/** Mends the first name along the path that its folder lacks. */
function misspelt(origin: Origin, path: string): string | undefined {
  const { repo } = origin;
  const folder = foldersAbove(path).find((at) => repo.isFolder(at)) ?? "";
  const [name = "", ...rest] = path.slice(folder ? folder.length + 1 : 0).split("/");
  // Stems are compared, so that a long shared extension does not make two short names alike.
  const stems = new Map([...repo.list(folder).keys()].map((entry) => [withoutExtension(entry), entry]));
  const stem = withoutExtension(name);
  const near = stems.has(stem) ? stem : nearest(stem, stems.keys());
  const meant = near ? stems.get(near) : undefined;
  const found = meant === undefined ? undefined : existing(origin, joinPath(folder, meant, ...rest));
  // A picture is no hint for a page.
  const isOtherKind = found !== undefined && PICTURE.test(found) !== PICTURE.test(path) && nameOf(path).includes(".");
  return found === origin.path || isOtherKind ? undefined : found;
}
