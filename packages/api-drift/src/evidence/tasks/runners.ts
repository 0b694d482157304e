import { foundValue, joinPath, nameOf, query, type Repo } from "@internal/rule-kit";
import { COMPOSE_FILES, choosesComposeFiles, composeFilesIn, composeServices } from "./compose.ts";
import { JUSTFILES, justRecipes } from "./just.ts";
import { MAKEFILES, makeTargets } from "./make.ts";
import { hatchEnvironments, packageScripts, poeTasks } from "./manifests.ts";
import { noxSessions } from "./nox.ts";
import { firstFile, type Tasks } from "./tasks.ts";
import { TOX_FILES, toxFactors, toxFileIn } from "./tox.ts";

/** A tool that runs tasks by name. */
export interface Runner {
  /** What it calls a task. */
  readonly noun: string;
  /** What its file may be called. */
  readonly fileNames: readonly string[];
  /** Whether it looks in the folders above too. */
  readonly climbs: boolean;
  /** Whether it is for work on a project, so that a page seldom means the reader's own. */
  readonly isForContributors: boolean;
  /** The files that it reads in a folder when it is given none. */
  filesIn(repo: Repo, folder: string): string[];
  read(repo: Repo, folder: string, files: readonly [string, ...string[]]): Tasks;
}

const listed = (path: string | undefined) => (path === undefined ? [] : [path]);

function runner(noun: string, fileNames: readonly string[], read: Runner["read"], rest: Partial<Runner> = {}): Runner {
  const filesIn = (repo: Repo, folder: string) => listed(firstFile(repo, folder, fileNames));
  return { noun, fileNames, read, filesIn, climbs: true, isForContributors: true, ...rest };
}

/** A tool's own file, or else a `pyproject.toml` that has its table. */
const inManifest = (table: string, ...own: string[]) => ({
  filesIn(repo: Repo, folder: string): string[] {
    const path = joinPath(folder, "pyproject.toml");
    return foundValue(repo.read(path))?.includes(table) ? [path] : listed(firstFile(repo, folder, own));
  },
});

function services(repo: Repo, folder: string, files: readonly [string, ...string[]]): Tasks {
  const tasks = composeServices(repo, files);
  const isDefault = COMPOSE_FILES.includes(nameOf(files[0]));
  return isDefault && choosesComposeFiles(repo, folder)
    ? { ...tasks, open: "`COMPOSE_FILE` chooses the files" }
    : tasks;
}

export const RUNNERS = {
  make: runner("target", MAKEFILES, makeTargets, { climbs: false }),
  just: runner("recipe", JUSTFILES, (repo, _, [file]) => justRecipes(repo, file)),
  nox: runner("session", ["noxfile.py"], (repo, _, [file]) => noxSessions(repo, file), { climbs: false }),
  tox: runner("environment", TOX_FILES, (repo, _, [file]) => toxFactors(repo, file), {
    filesIn: (repo, folder) => listed(toxFileIn(repo, folder)),
  }),
  npm: runner("script", ["package.json"], (repo, _, [file]) => packageScripts(repo, file), {
    isForContributors: false,
  }),
  poe: runner("task", [], (repo, _, [file]) => poeTasks(repo, file), inManifest("[tool.poe.", "poe_tasks.toml")),
  hatch: runner(
    "environment",
    [],
    (repo, folder) => hatchEnvironments(repo, folder),
    inManifest("tool.hatch.envs", "hatch.toml"),
  ),
  compose: runner("service", COMPOSE_FILES, services, { filesIn: composeFilesIn, isForContributors: false }),
} satisfies Record<string, Runner>;

export type RunnerName = keyof typeof RUNNERS;

const MOST_FILES = 30;

/** A runner's files anywhere in the repo. Compose's may have any name with that word in it. */
export const filesOfRunner = query("files of a task runner", (repo, name: RunnerName): readonly string[] =>
  (name === "compose"
    ? repo.files().filter((path) => nameOf(path).includes("compose") && /\.ya?ml$/.test(path))
    : RUNNERS[name].fileNames.flatMap((file) => repo.named(file))
  ).slice(0, MOST_FILES),
);
