import { asideOfPath } from "../intent/intent.ts";
import { legacyCues } from "../intent/pages.ts";
import { matchesGlob } from "../workspace/globs.ts";
import { folderOf, joinPath } from "../workspace/paths.ts";
import { query } from "../workspace/query.ts";
import type { Repo } from "../workspace/repo.ts";

const AGENT_PAGE =
  /(?:^|\/)(?:agents?(?:\.override)?|claude|gemini|skill|copilot-instructions)\.md$|\.(?:instructions|prompt|agent)\.md$/i;
/** Where coding agents look for instructions: `.claude/skills/`, `.cursor/rules/`, `.clinerules/`. */
const AGENT_FOLDER = /(?:^|\/)\.(?:[\w-]+\/(?:skills|agents|commands|rules|instructions|prompts|steering)|\w+rules)\//i;
/** Installed packages and second checkouts bring instructions of their own. */
const NOT_OURS = /(?:^|\/)(?:site-packages|node_modules|\.?worktrees|\.cache|\.git)\//;
/** Not `../`, with which the path of a page outside a configured root starts. */
const DOT_FOLDER = /(?:^|\/)\.(?!\.\/)[^/]+\//;
/** What tests read or compare with. It is often wrong on purpose, and a fix would break the test. */
const TEST_DATA =
  /(?:^|\/)(?:test[-_]?data|__(?:fixtures|snapshots)__|(?:tests?|testing|__tests__|(?<=\/skills\/[^/]+\/)evals)\/(?:[^/]+\/){0,4}(?:[^/]*[-_])?(?:data|fixtures?|snapshots?|goldens?|expected|inputs?|outputs?|samples?|resources|assets|files))\//i;
/** A notebook among tests is a test, or what one reads. */
const TEST_NOTEBOOK = /(?:^|\/)(?:tests?|__tests__)\/(?:[^/]+\/){0,4}[^/]+\.ipynb$/i;
const POSTS_FOLDER = /(?<=^|\/)(?:blog|_posts)\//gi;
const SKILL_NAME = /(?<=(?:^|\/)skills\/)[^/]+\//i;

/** GitHub shows these as the repo's own guides. The templates beside them are for readers to fill in. */
const FOR_CONTRIBUTORS = /^\.github\/(?:readme|contributing|support|security|governance|code_of_conduct)\.\w+$/i;

const isForAgents = (path: string) => (AGENT_PAGE.test(path) || AGENT_FOLDER.test(path)) && !NOT_OURS.test(path);

/** Each agent wants its own folder, so most of them are links. The page is checked where it really is. */
const isOfTool = (path: string, repo: Repo) =>
  DOT_FOLDER.test(path) &&
  (!(isForAgents(path) || FOR_CONTRIBUTORS.test(path)) || (repo.target(path) ?? path) !== path);

/** A README right in the folder describes the data, and a docs site may have a chapter on tests. */
function isTestData(path: string) {
  const folder = TEST_DATA.exec(path) ?? TEST_NOTEBOOK.exec(path);
  return (
    folder !== null && !/^docs?\//i.test(path) && !/^readme\.\w+$/i.test(path.slice(folder.index + folder[0].length))
  );
}

/** A skill or a command is named after its task, which may be to write a changelog or a plan. */
function timeOf(path: string) {
  const task = AGENT_FOLDER.exec(path);
  return asideOfPath((task ? path.slice(0, task.index + 1) : path).replace(SKILL_NAME, "").replace(POSTS_FOLDER, ""))
    ?.kind;
}

/** The kinds of page that `include` and `exclude` can name beside globs. */
const KINDS = new Map<string, (path: string, repo: Repo) => boolean>([
  ["@past", (path, repo) => timeOf(path) === "past" || legacyCues({ folder: folderOf(path) }, repo).length > 0],
  ["@plans", (path) => timeOf(path) === "planned"],
  ["@tooling", (path, repo) => isTestData(path) || isOfTool(path, repo)],
]);

/** Whether a page matches one of these globs or kinds. */
export const matchesScope = (repo: Repo, path: string, scope: readonly string[]): boolean =>
  scope.some((entry) => KINDS.get(entry)?.(path, repo) ?? matchesGlob(path, [entry]));

/** Whether a house policy holds in a repo: it names no paths, or the repo has one. A `*` stays within one name. */
export const hasShape = query("repo has a shape", (repo: Repo, globs: readonly string[]): boolean => {
  const exists = (folder: string, [step, ...rest]: string[]): boolean => {
    if (step === undefined) return true;
    return [...repo.list(folder).keys()].some(
      (name) => matchesGlob(name, [step]) && exists(joinPath(folder, name), rest),
    );
  };
  return globs.length === 0 || globs.some((glob) => exists("", glob.split("/").filter(Boolean)));
});
