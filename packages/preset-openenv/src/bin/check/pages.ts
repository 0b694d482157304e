import { existsSync, realpathSync, statSync } from "node:fs";
import { dirname, join, resolve } from "node:path";
import { code, findRoot, NEVER_WALKED, type Repo, slashedPath } from "@internal/rule-kit";
import picomatch from "picomatch";
import { mayHoldDocs } from "../documents.ts";
import { Refusal } from "../refusal.ts";
import { type Configs, isSelected, isWithin } from "./config.ts";
import { CONFIG_FILES, OPTIONS_FILES } from "./config-files.ts";
import type { Workspaces } from "./workspaces.ts";

const ENVIRONMENT_MARKS = ["pyvenv.cfg", "conda-meta"];

const MARKDOWN = /\.(?:md|markdown|mdown|mkd|qmd)$/i;
/** The formats that a config written for markdownlint-cli2 has no reason to name. */
const OTHER_FORMAT = /\.(?:mdx|ipynb|py)$/i;

/** The folder whose config counts: the nearest one in the repo that has any, or else the repo's root. */
export function baseFolder(paths: readonly string[]): string {
  const first = paths
    .filter((path) => !isExclusion(path))
    .map((path) => resolve(existsSync(path) ? path : picomatch.scan(path).base))
    .find(existsSync);
  const isElsewhere = first !== undefined && findRoot(folderAt(first)) !== findRoot(process.cwd());
  const start = isElsewhere ? folderAt(first) : process.cwd();
  const root = findRoot(start);
  let folder = start;
  const hasConfig = () => [...OPTIONS_FILES, ...CONFIG_FILES].some((name) => existsSync(join(folder, name)));
  while (folder !== root && !hasConfig()) folder = dirname(folder);
  return folder;
}

const isExclusion = (path: string) => /^[!#]/.test(path) && !existsSync(path);

const folderAt = (path: string) => (statSync(path).isDirectory() ? path : dirname(path));

/** The absolute paths of the files to check. Each of `given` is a file, a folder or a glob; without any, this folder. */
export async function filesToCheck(
  given: readonly string[],
  configs: Configs,
  workspaces: Workspaces,
): Promise<string[]> {
  const options = await configs.baseOptions();
  const { globs = [] } = options;
  const skipsIgnored = options.gitignore ?? !options.customRules;
  const walk = (folder: string): string[] => {
    const { repo, path } = workspaces.locate(folder, workspaces.rootOf(folder));
    // Whoever names a link to another place, or a folder that git ignores, means what it holds.
    if (repo.withIgnored.kind(path) !== "folder" && realpathSync.native(folder) !== folder)
      return walk(realpathSync.native(folder));
    const view = skipsIgnored && !repo.isIgnored(`${path}/`) ? repo : repo.withIgnored;
    return filesUnder(view, path).map((file) => join(repo.root, file));
  };
  const holdsDocs = (file: string) => {
    const { repo, path } = workspaces.locate(file);
    return mayHoldDocs(repo, path);
  };
  const isWanted = (file: string) => {
    if (globs.length === 0 || !isWithin(file, configs.base)) return holdsDocs(file);
    const path = slashedPath(configs.base, file);
    if (!OTHER_FORMAT.test(path)) return MARKDOWN.test(path) && isSelected(path, globs);
    // Such a file is checked where a Markdown page would be, unless a glob leaves it out.
    const widened = isSelected(path.replace(OTHER_FORMAT, ".md"), globs) ? ["**", ...globs] : globs;
    return isSelected(path, widened) && holdsDocs(file);
  };

  const files = new Set<string>();
  const left = given.filter(isExclusion);
  const wanted = given.filter((path) => !left.includes(path));
  for (const path of wanted.length > 0 ? wanted : ["."]) {
    const literal = resolve(path.replace(/^:/, ""));
    const stats = statSync(literal, { throwIfNoEntry: false });
    const { isGlob, base, glob } = picomatch.scan(path);
    if (stats?.isDirectory()) for (const file of walk(literal).filter(isWanted)) files.add(file);
    else if (stats) {
      // A shell's `*` names every file, and to fix a Makefile as Markdown would spoil it.
      if (MARKDOWN.test(literal) || OTHER_FORMAT.test(literal)) files.add(literal);
      else if (wanted.length === 1) throw new Refusal(`${code(path)} is not Markdown, MDX, a notebook or Python.`);
    } else if (!isGlob) throw new Refusal(`There is no file or folder ${code(path)}.`);
    else {
      const folder = resolve(base);
      const matched = existsSync(folder)
        ? walk(folder).filter((file) => isSelected(slashedPath(folder, file), [glob]))
        : [];
      for (const file of matched.filter(holdsDocs)) files.add(file);
    }
  }
  return [...files].filter((file) => left.length === 0 || isSelected(slashedPath(".", file), left)).sort();
}

/** Unlike `repo.files`, this goes into the repos that are kept inside this one. A link to a folder is not followed. */
function filesUnder(repo: Repo, folder: string): string[] {
  const all = repo.withIgnored.list(folder);
  if (ENVIRONMENT_MARKS.some((mark) => all.has(mark))) return [];
  return [...repo.list(folder)].flatMap(([name, { kind, isLink }]) => {
    const path = folder ? `${folder}/${name}` : name;
    if (kind === "file") return path;
    return kind === "folder" && !isLink && !NEVER_WALKED.has(name) ? filesUnder(repo, path) : [];
  });
}
