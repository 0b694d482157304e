import { normalizeName, type Project, projectsOf } from "@internal/python-model";
import {
  absent,
  type Claim,
  claim,
  code,
  didYouMean,
  folderOf,
  joinPath,
  type Refusal,
  type Repo,
  replace,
  standIn,
} from "@internal/rule-kit";
import { foldersOf, projectsOver } from "../../evidence/projects.ts";
import { manifestRefusal } from "../../evidence/python-manifests.ts";
import { hasFlag, isVerbatim, partOf, valuesOf, type Word } from "../../languages/shell/index.ts";
import type { PathContext } from "../paths/context.ts";
import { declaredClaim, type Request } from "./declared.ts";
import type { Install, Selection } from "./install.ts";
import { listIn } from "./requirement.ts";

/** The groups that stand for a project's plain dependencies. */
const BUILT_IN_GROUPS = new Map([
  ["poetry", "main"],
  ["pdm", "default"],
]);
const OPPOSITES = new Map([
  ["--extra", "--group"],
  ["--group", "--extra"],
  ["--no-extra", "--no-group"],
  ["--no-group", "--no-extra"],
]);
const ADVICE = {
  pip: { extra: "", group: "which goes in brackets after the project", either: "" },
  uv: { extra: "which takes `--group`", group: "which takes `--extra`", either: "" },
  poetry: { extra: "which takes `--with`", group: "which takes `--extras`", either: "" },
  pdm: { extra: "", group: "", either: "" },
};

/** The extras and groups that options such as `--extra` and `--with` ask of the project that the command runs in. */
export function selectionClaims(install: Install, context: PathContext): (Claim | Refusal | undefined)[] {
  const { selections, flags, adds, tool } = install;
  const [member] = valuesOf(flags, "--package");
  if (adds || (selections.length === 0 && !member)) return [];
  if (member && projectsSelected(install, undefined, context.repo).length === 0)
    return [memberClaim(member, install, context)];
  return selections.flatMap((selection) => {
    const { manifest, names } = sourceOf(selection, install);
    const projects = projectsSelected(install, manifest, context.repo);
    return listIn(names)
      .filter(({ value }) => value !== BUILT_IN_GROUPS.get(tool))
      .map((word) => declaredClaim(requestOf(word, selection, install), projects, context));
  });
}

/** `--extra` picks from the manifest that `-r` names. `--group` does not, but may name one: `sub/pyproject.toml:dev`. */
function sourceOf(
  { of, value }: Selection,
  { files, isPipLike }: Install,
): { manifest?: string | undefined; names: Word } {
  if (of === "extra")
    return { manifest: files.find((file) => file.value.endsWith("pyproject.toml"))?.value, names: value };
  const manifest = isPipLike ? /^(.*pyproject\.toml):/.exec(value.value)?.[1] : undefined;
  return { manifest, names: manifest ? partOf(value, manifest.length + 1) : value };
}

function requestOf(word: Word, { name, value, of }: Selection, { tool, isPipLike, command }: Install): Request {
  const opposite = tool === "uv" && !isPipLike ? OPPOSITES.get(name.value) : undefined;
  const fix = opposite && word.value === value.value && isVerbatim(name) ? replace(name.span, opposite) : undefined;
  return { word, of, tool, directory: command.directory, otherwise: { advice: ADVICE[tool][of], fix } };
}

function projectsSelected(
  { command, flags, tool }: Install,
  manifest: string | undefined,
  repo: Repo,
): readonly Project[] {
  const [member] = valuesOf(flags, "--package");
  if (command.directory.kind !== "repo" || hasFlag(flags, "--script", "--no-project")) return [];
  if (member) return projectsOf(repo).filter(({ name = "" }) => normalizeName(name) === normalizeName(member.value));
  // A wrapper's `--directory` is already part of the command's own.
  const own = command.wrappers.some((wrapper) => wrapper.flags === flags) ? [] : ["--directory"];
  const options = ["--project", ...own, ...(tool === "poetry" ? ["-C", "-P"] : tool === "pdm" ? ["-p"] : [])];
  const given = valuesOf(flags, ...options).map(({ value }) => value);
  const folders = foldersOf(command.directory, repo).map((base) => joinPath(base, ...given, folderOf(manifest ?? "")));
  const projects = projectsOver(
    folders.filter((folder) => repo.isFolder(folder)),
    repo,
  );
  if (projects.length > 0 && hasFlag(flags, "--all-packages")) return projectsOf(repo);
  return projects;
}

/** A `--package` that names no project of the repo. */
function memberClaim(
  member: Word,
  { command: { directory } }: Install,
  { repo, inRepo, made }: PathContext,
): Claim | Refusal | undefined {
  const projects = projectsOf(repo);
  const broken = projects.find(({ unread }) => unread);
  if (broken) return manifestRefusal(repo, broken.folder, member.span);
  const known = projects.flatMap(({ name }) => name ?? []);
  const isInWorkspace = directory.kind === "repo" && (inRepo || directory.stated) && known.length > 1;
  if (!isInWorkspace || !projects[0] || member.placeholder) return undefined;
  return claim({
    kind: "member of a workspace",
    basis: "form",
    at: member.span,
    answer: absent({ place: projects[0].place }),
    rival: () => standIn(member.value, "package") ?? (made.covers(member.value, 1) ? "the reader makes it" : undefined),
    describe: () => ({
      message: `No project in this repo is named ${code(member.value)}`,
      hint: didYouMean(member.value, known),
      fault: "no project of that name",
    }),
  });
}
