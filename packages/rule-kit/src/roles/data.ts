import { foundValue } from "../answer.ts";
import { code } from "../message.ts";
import { folderOf, foldersAbove, joinPath, nameOf } from "../workspace/paths.ts";
import type { Repo } from "../workspace/repo.ts";
import { isForAgents } from "./agents.ts";

/** Not `../`, with which the path of a page outside a configured root starts. */
const DOT_FOLDER = /(?:^|\/)\.(?!\.\/)[^/]+\//;
/** What tests read or compare with. It is often wrong on purpose, and a fix would break the test. */
const TEST_DATA =
  /(?:^|\/)(?:test[-_]?data|__(?:fixtures|snapshots)__|(?:tests?|testing|__tests__|(?<=\/skills\/[^/]+\/)evals)\/(?:[^/]+\/){0,4}(?:[^/]*[-_])?(?:data|fixtures?|snapshots?|goldens?|expected|inputs?|outputs?|samples?|resources|assets|files))\//i;
/** A notebook or a doctest file among tests is a test, or what one reads. */
const RUN_AS_TEST = /(?:^|\/)(?:tests?|__tests__)\/(?:[^/]+\/){0,4}(?:[^/]+\.ipynb|(?!readme\.)[^/]+\.rst)$/i;
/** GitHub shows these as the repo's own guides. The templates beside them are for readers to fill in. */
const FOR_CONTRIBUTORS = /^\.github\/(?:readme|contributing|support|security|governance|code_of_conduct)\.\w+$/i;
const DATA_FOLDER = /^_?(?:prompts?|templates?|skills)$/i;
const ABOUT_ITS_FOLDER = /^(?:readme|agents|claude|contributing)\b/i;

/** A README right in the folder describes the data, and a docs site may have a chapter on tests. */
function isTestData(path: string): boolean {
  const folder = TEST_DATA.exec(path) ?? RUN_AS_TEST.exec(path);
  return (
    folder !== null && !/^docs?\//i.test(path) && !/^readme\.\w+$/i.test(path.slice(folder.index + folder[0].length))
  );
}

/** Each agent wants its own folder, so most of them are links. The page is checked where it really is. */
const isOfTool = (repo: Repo, path: string) =>
  DOT_FOLDER.test(path) &&
  (!(isForAgents(path) || FOR_CONTRIBUTORS.test(path)) || (repo.target(path) ?? path) !== path);

/** Why a page is read by tests or by a tool, if it is. */
export function whyTooling(repo: Repo, path: string): string | undefined {
  if (isTestData(path)) return "it lies among the data of tests";
  return isOfTool(repo, path) ? "it lies in a tool's folder" : undefined;
}

/** Why a page is a template, a prompt or a fixture, if it is. */
export function whyData(repo: Repo, path: string): string | undefined {
  const tooling = whyTooling(repo, path);
  if (tooling || !/\.(?:mdx?|qmd|rst)$/i.test(path)) return tooling;
  const holder = foldersAbove(path).find((folder) => folder !== "" && repo.has(folder, "__init__.py"));
  const [name, folders] = [nameOf(path), folderOf(path).split("/")];
  const inPackage = folders.slice(holder ? holder.split("/").length - 1 : folders.length);
  if (inPackage.some((folder) => /^docs?$|^\./.test(folder))) return undefined;
  // A page of a template is data whatever its name, but not the README that explains the templates.
  const shipped = (ABOUT_ITS_FOLDER.test(name) ? inPackage.slice(0, -1) : inPackage).find((it) => DATA_FOLDER.test(it));
  if (shipped) return `a package ships it in ${code(shipped)}`;
  if (ABOUT_ITS_FOLDER.test(name) || !(holder || folders.some((folder) => DATA_FOLDER.test(folder)))) return undefined;
  const reader = readerOf(repo, path);
  return reader && `${code(reader)} reads it`;
}

/** A Python file beside the page, or one folder up, that has the page's name as a string. */
function readerOf(repo: Repo, path: string): string | undefined {
  const strings = [`"`, `'`].flatMap((quote) => [quote, "/"].map((start) => `${start}${nameOf(path)}${quote}`));
  return foldersAbove(path)
    .slice(0, 2)
    .flatMap((folder) => [...repo.list(folder).keys()].map((name) => joinPath(folder, name)))
    .find((file) => file.endsWith(".py") && strings.some((it) => foundValue(repo.read(file))?.includes(it)));
}
