import { existsSync, lstatSync, realpathSync, statSync } from "node:fs";
import { dirname, extname, join, resolve } from "node:path";
import {
  checkoutAround,
  code,
  findRoot,
  git,
  isWithin,
  LEFT_OUT,
  slashedPath,
  type Unchecked,
} from "@internal/rule-kit";
import picomatch from "picomatch";
import { mayHoldDocs } from "../documents.ts";
import { Refusal } from "../refusal.ts";
import { type Configs, isSelected } from "./config.ts";
import { CONFIG_FILES, OPTIONS_FILES, pyprojectIn } from "./config-files.ts";
import { Walker } from "./walker.ts";
import type { Workspaces } from "./workspaces.ts";

const MARKDOWN = /\.(?:md|markdown|mdown|mkd)$/i;
/** The formats that a config written for markdownlint-cli2 has no reason to name. */
const OTHER_FORMAT = /\.(?:mdx|qmd|rst|ipynb|py)$/i;
/** Docs that are counted as not checked. */
const UNREAD_FORMAT = /\.(?:rmd|adoc|asciidoc|mdown|mkd)$/i;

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
  const hasConfig = () =>
    [...OPTIONS_FILES, ...CONFIG_FILES].some((name) => existsSync(join(folder, name))) || pyprojectIn(folder);
  while (folder !== root && !hasConfig()) folder = dirname(folder);
  return folder;
}

const isExclusion = (path: string) => /^[!#]/.test(path) && !existsSync(path);

const folderAt = (path: string) => (statSync(path).isDirectory() ? path : dirname(path));

/** What the paths of a command lead to. All paths in it are absolute. */
export interface Selection {
  /** The files that may hold docs. */
  readonly files: readonly string[];
  /** For each folder or glob that was given, its share of them. */
  readonly byPath: ReadonlyMap<string, readonly string[]>;
  /** Those of another repo inside the one that was named, such as a submodule. They get no fixes. */
  readonly borrowed: ReadonlySet<string>;
  /** The pages that are of a kind we do not read, or are not checked out. */
  readonly unchecked: readonly Unchecked[];
  readonly unreadableFolders: readonly string[];
}

/** A pull request can commit a link where CI names a folder. */
function refuseLinkOut(given: string, path: string): void {
  const top = checkoutAround(process.cwd());
  if (!top || !isWithin(path, top) || !existsSync(path)) return;
  const target = realpathSync.native(path);
  if (
    !isWithin(target, realpathSync.native(top)) &&
    (statSync(path).isDirectory() || !lstatSync(path).isSymbolicLink())
  )
    throw new Refusal(
      `${code(given)} leads out of the checkout through a link. To check that place, name its own path.`,
    );
}

/** Git alone knows which ignored pages are tracked, and which files may be quoted. */
function withoutGit(base: string): Unchecked[] {
  const top = checkoutAround(base);
  return top && !git(top, ["--version"]) ? [{ file: join(top, ".git"), why: "git cannot be run" }] : [];
}

/** Each of `given` is a file, a folder or a glob; without any, this folder. */
export async function select(given: readonly string[], configs: Configs, workspaces: Workspaces): Promise<Selection> {
  const options = await configs.baseOptions();
  const { globs = [], gitignore = !options.customRules } = options;
  const walker = new Walker(workspaces, gitignore, configs.base);
  const holdsDocs = (file: string) => mayHoldDocs(workspaces.locate(file).path) || UNREAD_FORMAT.test(file);
  const isWanted = (file: string) => {
    if (globs.length === 0 || !isWithin(file, configs.base)) return holdsDocs(file);
    const path = slashedPath(configs.base, file);
    if (MARKDOWN.test(path)) return isSelected(path, globs);
    // Another format is checked where a Markdown page would be, unless a glob leaves it out.
    const widened = isSelected(path.replace(/\.\w+$/, ".md"), globs) ? ["**", ...globs] : globs;
    return holdsDocs(file) && isSelected(path, widened);
  };

  const left = given.filter(isExclusion);
  const wanted = given.filter((path) => !left.includes(path));
  const [named, own, byPath] = [new Set<string>(), new Set<string>(), new Map<string, string[]>()];
  for (const path of wanted.length > 0 ? wanted : ["."]) {
    const literal = resolve(path.replace(/^:/, ""));
    const stats = statSync(literal, { throwIfNoEntry: false });
    const { isGlob, base, glob } = picomatch.scan(path);
    refuseLinkOut(path, stats ? literal : resolve(base));
    if (stats && !stats.isDirectory()) {
      // A shell's `*` names every file, and to fix a Makefile as Markdown would spoil it.
      if ([MARKDOWN, OTHER_FORMAT, UNREAD_FORMAT].some((format) => format.test(literal))) named.add(literal);
      else if (wanted.length === 1)
        throw new Refusal(`${code(path)} is not Markdown, MDX, Quarto, reStructuredText, a notebook or Python.`);
      continue;
    }
    if (!stats && !isGlob) throw new Refusal(`There is no file or folder ${code(path)}.`);
    const folder = stats ? literal : resolve(base);
    const isMatched = (file: string) => isSelected(slashedPath(folder, file), [glob]) && holdsDocs(file);
    const files = existsSync(folder) ? walker.filesIn(folder).filter(stats ? isWanted : isMatched) : [];
    byPath.set(path, files);
    for (const file of files) if (!walker.isInOtherRepo(file, folder)) own.add(file);
  }

  const isKept = (file: string) => left.length === 0 || isSelected(slashedPath(".", file), left);
  const all = [...new Set([...named, ...[...byPath.values()].flat()])].filter(isKept).sort();
  const isAskedFor = (file: string) => MARKDOWN.test(file) && (named.has(file) || globs.length > 0);
  const whyUnread = (file: string) => {
    if (walker.leftOut.has(file)) return LEFT_OUT.why;
    return UNREAD_FORMAT.test(file) && !isAskedFor(file) ? `${extname(file).toLowerCase()} pages are not read` : "";
  };
  const files = all.filter((file) => !whyUnread(file));
  return {
    files,
    byPath,
    borrowed: new Set(files.filter((file) => !named.has(file) && !own.has(file))),
    unchecked: [...all.filter(whyUnread).map((file) => ({ file, why: whyUnread(file) })), ...withoutGit(configs.base)],
    unreadableFolders: [...walker.unreadable].filter(isKept),
  };
}
