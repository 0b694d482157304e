import { normalizeName, type Project, projectAt, projectsAround } from "@internal/python-model";
import {
  cite,
  code,
  foldersAbove,
  joinPath,
  type Page,
  type Repo,
  replace,
  textAt,
  unsafe,
  type Verdict,
  verdict,
} from "@internal/rule-kit";
import { foldName } from "../../evidence/identity.ts";
import { foldersOf, projectsOver } from "../../evidence/projects.ts";
import { acceptsPython, oldestPython } from "../../evidence/python-versions.ts";
import { commandsOf } from "../../evidence/shell-commands.ts";
import type { ShellCommand } from "../../languages/shell/index.ts";
import { installsOf } from "../installs/install.ts";
import { readRequirement } from "../installs/requirement.ts";
import {
  type VersionMention,
  versionsInBadges,
  versionsInCommands,
  versionsInProse,
  versionsInTables,
} from "./version-mentions.ts";

/** With one of these, a folder is a piece of software of its own, though it is no Python project. */
const OWN_SET_UP = ["requirements.txt", "environment.yml", "environment.yaml", "package.json", "Pipfile"];
const MOST_MENTIONS = 200;

/** Judges each version of Python that a page gives, against the project that it gives it for. */
export function judgeVersions(page: Page, repo: Repo): Verdict[] {
  const told = [...versionsInProse(page), ...versionsInTables(page), ...versionsInBadges(page)].slice(0, MOST_MENTIONS);
  const picked = versionsInCommands(page, repo).slice(0, MOST_MENTIONS);
  const judged = [
    ...told.map((mention) => judge(mention, projectToldOf(mention, page, repo), page)),
    ...picked.map((mention, index) => judge(mention, projectInstalled(mention, picked[index + 1], page, repo), page)),
  ];
  return [...new Map(judged.map((one) => [JSON.stringify(one.at), one])).values()];
}

function judge({ version, at, isFloor }: VersionMention, project: Project | undefined, page: Page): Verdict {
  const accepts = project?.python && acceptsPython(project.python.range, version);
  if (!project?.python || accepts === undefined)
    return verdict.unknown(
      at,
      `Python ${version} is not checked: nothing ties it to a project that says which it accepts`,
    );
  const { range, place } = project.python;
  const needs = `${code(project.name ?? place.path)} requires Python ${code(range)}`;
  if (accepts) return verdict.checked(at, `${needs}, which accepts ${version} ${cite(place)}`);
  const oldest = isFloor && textAt(page, at) === version ? oldestPython(range) : undefined;
  const isTooOld = oldest !== undefined && Number(oldest.slice(2)) > Number(version.split(".")[1]);
  return verdict.wrong(at, `${needs}, which refuses ${version} ${cite(place)}`, {
    fault: "refused version of Python",
    fix: isTooOld ? unsafe(replace(at, oldest)) : undefined,
  });
}

/** The project that a sentence names, or else the one around the page. */
function projectToldOf({ subject }: VersionMention, page: Page, repo: Repo): Project | undefined {
  const around = projectsAround(repo, page.folder);
  if (subject !== undefined) {
    const name = foldName(subject.replace(/^the | (?:package|library|sdk)$/gi, "").replaceAll(" ", ""));
    return around.find((project) => [project.name ?? "", ...project.packages.keys()].map(foldName).includes(name));
  }
  const [project] = around;
  const between = foldersAbove(page.path).filter((folder) => folder.length > (project?.folder.length ?? 0));
  const standsApart = between.some(
    (folder) => !/^docs?$/.test(folder) && OWN_SET_UP.some((name) => repo.isFile(joinPath(folder, name))),
  );
  return standsApart ? undefined : project;
}

/** The repo's project that goes into the environment which a command makes, before the page makes another. */
function projectInstalled(
  { command }: VersionMention,
  next: VersionMention | undefined,
  page: Page,
  repo: Repo,
): Project | undefined {
  if (!command) return undefined;
  const commands = commandsOf(page, repo);
  const end = next?.command && next.command.source !== command.source ? commands.indexOf(next.command) : undefined;
  for (const later of commands.slice(commands.indexOf(command), end).slice(0, MOST_MENTIONS)) {
    const [project] = projectsInstalledBy(later, page, repo);
    if (project) return project;
  }
  const [around] = projectsAround(repo, page.folder);
  const bearsName = command.words.some(({ value }) => around?.name && foldName(value) === foldName(around.name));
  // An environment into which the page installs nothing is the project's, if it has its name or is in its README.
  const installsNothing = commands.every((other) => installsOf(other).length === 0);
  const isAtHome = command.directory.kind === "repo" && command.directory.paths.includes(page.folder);
  if (installsNothing && bearsName) return around;
  return installsNothing && isAtHome && !command.inline ? projectAt(repo, page.folder) : undefined;
}

function projectsInstalledBy(command: ShellCommand, page: Page, repo: Repo): Project[] {
  const folders = foldersOf(command.directory, repo).slice(0, 1);
  if (command.wrappers.some(({ name }) => name === "uv run")) return projectsOver(folders, repo);
  return installsOf(command).flatMap(({ requirements, isPipLike, adds }) => {
    if (!isPipLike && !adds && requirements.length === 0) return projectsOver(folders, repo);
    return requirements.flatMap((word) => {
      const { name, path, version } = readRequirement(word) ?? {};
      if (path) return folders.flatMap((folder) => projectAt(repo, joinPath(folder, path.value)) ?? []);
      // An older release may accept an older Python.
      if (!name || /[=<]=?\d/.test(version?.replace(">=", "") ?? "")) return [];
      return projectsAround(repo, page.folder).filter(
        (project) => normalizeName(project.name ?? "") === normalizeName(name.value),
      );
    });
  });
}
