import { foundValue } from "../answer.ts";
import { anyOf, pattern } from "../intent/grammar.ts";
import { isPathAboutChange } from "../intent/pages.ts";
import { code } from "../message.ts";
import { foldName } from "../spelling.ts";
import { identityOf } from "../workspace/home.ts";
import { folderOf, joinPath } from "../workspace/paths.ts";
import type { Repo } from "../workspace/repo.ts";
import { namesIn } from "./agents.ts";
import { isBefore, releaseInName, releaseOf } from "./releases.ts";

const RECORDS = "(?:change[-_]?logs?|changes|releases|release[-_]?notes|whats[-_]?new)";
const RECORD_FOLDER = pattern(`^(?:${RECORDS}|changelog\\.d|\\.changeset|news)$`);
const RECORD_PAGE = pattern(`^(?:${RECORDS}(?:[-_.]v?\\d.*)?|release[-_]v?\\d.*)$`);
/** In a docs folder, `history.md` is as likely about a feature. */
const ROOT_RECORD = /^(?:history|news|journal)$/i;
const ARCHIVE = pattern(
  `^[_.]?${anyOf("archived? archives attic graveyard deprecated obsolete old")}(?:[-_](?:docs|examples))?$|^(?:docs?|examples)[-_](?:old|archived?)$`,
);
/** `v1` alone is often the name of today's API, so it needs a folder of versions around it. */
const RELEASE = /^(?:v|version[-_]?)?\d+\.(?:\d+|x)(?:\.(?:\d+|x))?$/i;
const VERSIONS = /^(?:versions|versioned[-_]docs)$/i;
const MAJOR = /^v(\d{1,2})$/;

/** Why a page is a record of an earlier time, if it is. */
export function whyRecord(repo: Repo, path: string): string | undefined {
  const { folders, stem } = namesIn(path);
  const folder = folders.find(
    (name, index) =>
      [RELEASE, ARCHIVE, RECORD_FOLDER].some((form) => form.test(name)) ||
      (VERSIONS.test(folders[index - 1] ?? "") && /\d/.test(name)) ||
      isLeftBehind(repo, folders.slice(0, index).join("/"), name),
  );
  if (folder) return `it lies in ${code(folder)}`;
  if (RECORD_PAGE.test(stem) || (ROOT_RECORD.test(stem) && (folders.length === 0 || stem === stem.toUpperCase())))
    return "it is a changelog";
  return stem ? whyOfEarlierRelease(repo, path) : undefined;
}

/** `legacy`, or an earlier major version, unless the project still ships a package of that name for it to document. */
function isLeftBehind(repo: Repo, parent: string, name: string): boolean {
  if (name !== "legacy" && !isEarlierMajor(repo, parent, name)) return false;
  return !repo.named(name).some((path) => repo.has(path, "__init__.py") && (name === "legacy" || isShallow(path)));
}

/** `kiln/v1` is a version of the library. `kiln/api/routes/v1` is one of a server's. */
const isShallow = (path: string) => path.replace(/^src\//, "").split("/").length <= 2;

/** `v1` beside `v2`, or a copy of the docs around it in a project that is at 2.0 or later. */
function isEarlierMajor(repo: Repo, parent: string, name: string): boolean {
  const major = MAJOR.exec(name)?.[1];
  const entries = major === undefined ? [] : [...repo.list(joinPath(parent, name)).keys()];
  // A folder with code in it is a part of the project, whatever lies beside it.
  if (major === undefined || entries.some((entry) => entry.endsWith(".py"))) return false;
  const beside = repo.list(parent);
  if ([...beside.keys()].some((other) => isBefore(major, MAJOR.exec(other)?.[1] ?? major))) return true;
  const twins = entries.filter((entry) => beside.has(entry) && !/^(?:index|readme)\./i.test(entry));
  return 2 * twins.length >= Math.max(1, entries.length) && isBefore(major, releaseOf(repo) ?? major);
}

/**
 * An announcement or a migration guide whose name has an earlier release than a later one of its series has. An
 * announcement is also earlier than the project's own release; a guide to the last change still holds.
 */
function whyOfEarlierRelease(repo: Repo, path: string): string | undefined {
  const own = releaseInName(path);
  const isGuide = own !== undefined && isPathAboutChange(path);
  if (!own || !(isGuide || isTitledAsRelease(repo, path, own.release))) return undefined;
  const series = [...repo.list(folderOf(path)).keys()].flatMap((name) => {
    const other = releaseInName(name);
    return other?.series === own.series ? other.release : [];
  });
  const later = [...series, isGuide ? undefined : releaseOf(repo)].find((it) => it && isBefore(own.release, it));
  return later && `it is about release ${own.release}, and there is a release ${later}`;
}

/** `llama-3.1.md` is about another thing's release. The project's own has its name in the title, or no name at all. */
function isTitledAsRelease(repo: Repo, path: string, release: string): boolean {
  const title = /^(?:# |title: |(?=.{1,200}\n={3}))(.{1,200})/m.exec(foundValue(repo.read(path)) ?? "")?.[1] ?? "";
  if (!title.includes(release)) return false;
  const before = foldName(title.slice(0, title.indexOf(release)).replace(/[^\p{L}\d]|(?<![a-z])v$/giu, ""));
  const isBare = /^(?:version|release)?$/.test(before) && !/\p{L}/u.test(title.slice(title.indexOf(release)));
  return isBare || [...identityOf(repo).names].some((name) => before.endsWith(name));
}
