import { type Project, projectAt } from "@internal/python-model";
import {
  absent,
  type Claim,
  claim,
  code,
  joinPath,
  normalSlug,
  type Refusal,
  type Repo,
  standIn,
} from "@internal/rule-kit";
import { moveOf } from "../../evidence/moved-paths.ts";
import { cited, lookUp } from "../../evidence/paths.ts";
import { foldersOf, isOurs, manifestRefusalDeclaring, projectsNamed } from "../../evidence/projects.ts";
import { partOf, type Word } from "../../languages/shell/index.ts";
import type { PathContext } from "../paths/context.ts";
import { isStated, pathIn } from "../paths/mention.ts";
import { describeMissing, pathClaim } from "../paths/path-claim.ts";
import { declaredClaim } from "./declared.ts";
import { importNameClaim, nameAtPlaceClaim } from "./distributions.ts";
import type { Install } from "./install.ts";
import { continuesExtras, malformation } from "./malformed.ts";
import { pinClaim } from "./pins.ts";
import { type Requirement, readRequirement } from "./requirement.ts";

/** The projects of this repo that a requirement may install, and what it claims by naming them so. */
interface Target {
  readonly projects: readonly Project[];
  readonly claim?: Claim | Refusal | undefined;
}

const NOWHERE: Target = { projects: [] };
const GITHUB_URL = /github\.com[/:]([\w.-]+\/[\w.-]+)\/?(?:@(?:main|master|HEAD))?(?:$|#)/i;
const SUBDIRECTORY = /[#&]subdirectory=([^&]+)/;
const BUILD_FILES = ["pyproject.toml", "setup.py"];

export function requirementClaims(word: Word, install: Install, context: PathContext): (Claim | Refusal | undefined)[] {
  const requirement = readRequirement(word);
  if (!requirement || continuesExtras(word, install)) return [];
  const malformed = malformation(word, requirement, install, context.page);
  if (malformed) return [malformed];

  const { name, extras, path, url } = requirement;
  const target = path ? atPath(path, install, context) : url ? atUrl(url, context.repo) : byName(requirement, context);
  const [project, another] = target.projects;
  const directory = path && install.command.directory;
  const request = {
    of: "extra",
    tool: install.tool,
    directory,
    otherwise: { advice: "which only `--group` can install" },
  } as const;
  return [
    target.claim,
    pinClaim(word, requirement, context),
    name && project && !another ? nameAtPlaceClaim(name, project) : undefined,
    ...extras.map((extra) => declaredClaim({ ...request, word: extra }, target.projects, context)),
  ];
}

/** A requirements file or a project's folder. */
export function installPathClaim(written: Word, { command }: Install, context: PathContext): Claim | undefined {
  const word = written.optional ? undefined : pathIn(written);
  return word && pathClaim({ word, role: "input", directory: command.directory, source: command.source }, context);
}

function atPath(path: Word, install: Install, context: PathContext): Target {
  const { repo, inRepo, made } = context;
  const { directory } = install.command;
  const bases = pathIn(path)?.value === path.value ? foldersOf(directory, repo) : [];
  const folders = bases.map((base) => joinPath(base, path.value)).filter((folder) => repo.isFolder(folder));
  const projects = folders.flatMap((folder) => projectAt(repo, folder) ?? []);
  const mayBuild = (folder: string) =>
    BUILD_FILES.some((name) => repo.kind(joinPath(folder, name)) !== "absent" || made.covers(name, 1));
  const isSure = isStated(directory) || (inRepo && /\w/.test(path.value));
  if (folders.length === 0 || !isSure || folders.some(mayBuild))
    return { projects, claim: installPathClaim(path, install, context) };

  const folder = `${folders[0] || "."}/`;
  const message = `${code(folder)} cannot be installed: it has no \`pyproject.toml\` or \`setup.py\``;
  const describe = () => ({ message, fault: `no project in ${folder}` });
  const answer = absent({ place: { path: folder } });
  return { projects, claim: claim({ kind: "folder to install", basis: "form", at: path.span, answer, describe }) };
}

/** Only the default branch of this same repo can be held against the checkout. */
function atUrl(url: Word, repo: Repo): Target {
  const slug = GITHUB_URL.exec(url.value)?.[1];
  if (!slug || !isOurs(normalSlug(slug), repo)) return NOWHERE;
  const { 1: folder = "", index } = SUBDIRECTORY.exec(url.value) ?? { 1: "", index: 0 };
  const start = index + "#subdirectory=".length;
  const word = partOf(url, start, start + folder.length);
  if (folder && (pathIn(word)?.value !== folder || folder.split("/").some((part) => standIn(part, "path"))))
    return NOWHERE;
  const lookup = lookUp(repo, [""], joinPath(folder));
  if (lookup.kind === "found") return { projects: [projectAt(repo, lookup.value) ?? []].flat() };
  const subdirectory = claim({
    kind: "subdirectory of a git URL",
    basis: "form",
    at: word.span,
    answer: cited(lookup),
    describe: (gap) => describeMissing(word, gap, moveOf(repo, gap), repo),
  });
  return { projects: [], claim: subdirectory };
}

function byName({ name, extras, version }: Requirement, { page, repo }: PathContext): Target {
  // A pinned or capped version is of another time than this checkout.
  if (!name || (version !== "" && !/^>=?[^,]*$|^@latest$/.test(version))) return NOWHERE;
  const projects = extras.length > 0 ? projectsNamed(name.value, page, repo) : [];
  const unread =
    extras.length > 0 && projects.length === 0 && manifestRefusalDeclaring("distribution", name, page, repo);
  if (unread) return { projects, claim: unread };
  // An example in the repo may share its name with a published package.
  const meant = projects.filter(
    ({ folder, extras }) => extras.entries.size > 0 || `${page.folder}/`.startsWith(folder && `${folder}/`),
  );
  return { projects: meant, claim: importNameClaim(name, repo) };
}
