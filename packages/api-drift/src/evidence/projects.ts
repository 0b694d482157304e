import { normalizeName, type Project, projectAt, projectsAround, projectsOf } from "@internal/python-model";
import {
  escapeRegExp,
  foldName,
  identityOf,
  nameOf,
  normalSlug,
  type Page,
  type Refusal,
  type Repo,
} from "@internal/rule-kit";
import type { Directory, Word } from "../languages/shell/index.ts";
import { manifestRefusal } from "./python-manifests.ts";

// Which of the repo's projects an install means.

/** Whether an `owner/name` on GitHub is this repo's. `repositories` replaces what its files say. */
export function isOurs(slug: string, repo: Repo, repositories: readonly string[] = []): boolean {
  if (repositories.length > 0) return repositories.some((own) => normalSlug(own) === slug);
  const { slugs, project } = identityOf(repo);
  return slugs.length > 0 ? slugs.includes(slug) : foldName(nameOf(slug)) === project;
}

/** The projects of that distribution name. */
export function projectsNamed(name: string, page: Page, repo: Repo): Project[] {
  const isNamed = (project: Project) => normalizeName(project.name ?? "") === normalizeName(name);
  const around = projectsAround(repo, page.folder).filter(isNamed);
  return around.length > 0 ? around : projectsOf(repo).filter(isNamed);
}

/** The folders that an installer may run in. Straight after a `cd`, that is the one that it led to. */
export function foldersOf(directory: Directory, repo: Repo): readonly string[] {
  if (directory.kind !== "repo") return [];
  const [first = ""] = directory.paths;
  return directory.stated && projectAt(repo, first) ? [first] : directory.paths;
}

/** uv and Poetry look for the project in the folders above too. */
export function projectsOver(folders: readonly string[], repo: Repo): Project[] {
  return [...new Set(folders.flatMap((folder) => projectsAround(repo, folder).slice(0, 1)))];
}

/** Whether the page names an inner project's folder, and so may have sent the reader there in words alone. */
export function isMentioned({ folder }: Project, page: Page): boolean {
  return folder !== "" && page.prose.some(({ content }) => content.text.includes(nameOf(folder)));
}

/**
 * The refusal for a build file around the page that does not parse, if it may declare this distribution or script.
 * Its text is searched, so that a page's other commands do not bring the message up.
 */
export function manifestRefusalDeclaring(
  kind: "distribution" | "script",
  name: Word,
  page: Page,
  repo: Repo,
): Refusal | undefined {
  const project = projectsAround(repo, page.folder).find(({ unread }) => unread);
  if (!project?.unread) return undefined;
  const text = repo.read(project.unread.place.path);
  const spelling = normalizeName(name.value).split("-").map(escapeRegExp).join("[-_.]");
  const declaration = kind === "script" ? `${spelling}["']? ?= ?["']?[\\w.]+:` : `name ?= ?["']?${spelling}(?![\\w.-])`;
  const mayDeclare =
    text.kind === "found" ? new RegExp(`(?<![\\w.-])${declaration}`, "i").test(text.value) : kind === "distribution";
  return mayDeclare ? manifestRefusal(repo, project.folder, name.span) : undefined;
}
