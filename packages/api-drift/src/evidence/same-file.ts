import { folderOf, foldersAbove, isInside, joinPath, type Repo } from "@internal/rule-kit";
import { isEveryday, isLayoutFolder } from "./file-names.ts";
import type { Gap } from "./paths.ts";

/**
 * `same`: very likely the thing that was meant, so a fix may offer it. `namesake`: it may be, which is worth a hint.
 * `foreign`: it belongs to a sibling project, so even a hint would mislead.
 */
export type Sameness = "same" | "namesake" | "foreign";

/** A file or folder with the name of an absent path. */
export interface Namesake {
  readonly to: string;
  /** How many last names the two paths share. */
  readonly tail: number;
  /** One path is the other with folders added. */
  readonly nested: boolean;
  /** Nothing else in the repo has that name. */
  readonly unique: boolean;
}

/** A folder with one of these is a project of its own. */
const PROJECT_MARK =
  /^(?:readme|licen[cs]e|copying)(?:\.\w+)?$|^(?:pyproject\.toml|setup\.py|package\.json|Cargo\.toml)$/i;
/** What lies under these is a copy, a sample or someone else's. */
const BORROWED = /^(?:_?vendor(?:ed)?|third[_-]?party|externals?|fixtures|testdata|templates?)$/;

export function samenessOf(repo: Repo, gap: Gap, namesake: Namesake, ownFolder: string): Sameness {
  const { to, tail, nested, unique } = namesake;
  const [old, now] = [gap.path.split("/"), to.split("/")];
  const fork = old.findIndex((name, index) => name !== now[index]);
  if (now.slice(fork, -tail).some((name) => BORROWED.test(name))) return "namesake";
  // The path is right from the root, and a `cd` has led away from there.
  if (gap.depth === 0 && tail > 1 && joinPath(gap.base, to) === gap.path) return "same";
  const [project, other] = [projectAround(repo, gap.parent), projectAround(repo, folderOf(to))];
  if (!isInside(`${to}/`, project)) return isInside(`${gap.path}/`, other) ? "namesake" : "foreign";
  // `plugins/a/` is still there, so what it lacks is not thereby `plugins/b/`'s, or the whole repo's.
  const leftBehind = old.slice(fork, -gap.missing.length);
  if (!leftBehind.every(isLayoutFolder)) return "namesake";

  const keptFolders = gap.missing.slice(-tail, repo.isFolder(to) ? undefined : -1);
  const folderMoved = nested && keptFolders.some((name) => !isEveryday(name) && !isLayoutFolder(name));
  const folderRespelled =
    tail > 1 && old.length === now.length && fork + 1 + tail === old.length && isSlip(old[fork], now[fork]);
  const besidePage = ownFolder !== "" && isInside(`${to}/`, ownFolder) && (unique || tail > 1);
  const sortedIntoSubfolder = unique && gap.missing.length === 1 && isInside(`${to}/`, gap.parent) && other === project;
  return folderMoved || folderRespelled || besidePage || sortedIntoSubfolder ? "same" : "namesake";
}

/** A plural, or a hyphen for an underscore. Any other difference may be another folder's name: `v1` and `v2`. */
function isSlip(written = "", real = ""): boolean {
  const plain = (name: string) => name.replace(/[-_]|s$/g, "");
  return plain(written) === plain(real);
}

export function projectAround(repo: Repo, folder: string): string {
  const isProject = (at: string) => [...repo.list(at).keys()].some((name) => PROJECT_MARK.test(name));
  return [folder, ...foldersAbove(folder)].find(isProject) ?? "";
}
