import { cite, foundValue, isTestFile, nameOf, query, type Repo, roleOf } from "@internal/rule-kit";
import { MARK_CUE, type Mark, markOfItself, marksIn } from "./marks.ts";
import type { ToolOptions } from "./tool.ts";

/** A command or class of this repo that its source or docs mark as deprecated or unmaintained. */
export interface GivenUp extends ToolOptions {
  readonly name: string;
  /** The file with the mark. */
  readonly path: string;
}

const NOT_THE_PROJECT = /(?:^|\/)(?:fixtures|vendor(?:ed)?|third[-_]party|examples?|\.[^/]+)\//;
const SCRIPT = /^[ \t]{0,16}["']?([\w-]{1,60})["']? ?= ?["']?([\w.]{1,200}):\w/gm;
const CLASS = /^class (\w+)(?:\([^()]{0,400}\))?:\s{0,40}(?:r?"""([^"]{0,600}))?/gm;
const MODULE_DOCSTRING = /^(?:#.*\n|\n){0,30}r?"""([^"]{0,600})/;
/** One word, such as `Client`, is too common to be told from other things of that name. */
const CLASS_NAME = /^(?:\w+\.)*([A-Z]\w*[a-z][A-Z]\w*|[A-Z]{2,}[a-z]\w*)$/;
const FENCED = /^[ \t>]{0,12}(```|~~~)[\s\S]*?(?:^[ \t>]{0,12}\1|(?![\s\S]))/gm;
const LITERAL_JOIN = /"[ \t]{0,4}\n[ \t]{0,40}f?"/g;

const linesIn = (text: string) => text.split("\n").length;

/** Each command that the repo installs, with its module as a path without `.py`. */
const commandsOf = query("wording: commands", (repo) => {
  const manifests = ["pyproject.toml", "setup.py", "setup.cfg"].flatMap((name) => repo.named(name));
  const entries = manifests.flatMap((path) => [...(foundValue(repo.read(path)) ?? "").matchAll(SCRIPT)]);
  return new Map(entries.map(([, name = "", module = ""]) => [name, module.replaceAll(".", "/")]));
});

/** A file's marks, each with its line. Most files have none, and are only searched for a word. */
function marksOfFile(repo: Repo, path: string, text: string): (Mark & { line: number })[] {
  if (!MARK_CUE.test(text)) return [];
  if (!path.endsWith(".py")) {
    const prose = text
      .replace(FENCED, (block) => block.replace(/[^\n]/g, ""))
      .replace(/\*\*|__|\[(?=`)|(?<=`)\](?:\([^()\n]{0,200}\))?/g, "");
    return marksIn(prose).map((mark) => ({ ...mark, line: linesIn(prose.slice(0, mark.offset)) }));
  }
  const joined = text.replace(LITERAL_JOIN, "");
  const named = marksIn(joined).map((mark) => ({ ...mark, offset: offsetIn(text, joined, mark) }));
  const classes = [...text.matchAll(CLASS)].flatMap(
    ({ 1: name = "", 2: docstring = "", index }) => markOfItself(docstring, name, index) ?? [],
  );
  const commands = [...commandsOf(repo)].flatMap(([name, module]) =>
    `/${path}`.endsWith(`/${module}.py`) ? (markOfItself(MODULE_DOCSTRING.exec(text)?.[1] ?? "", name, 0) ?? []) : [],
  );
  return [...named, ...classes, ...commands].map((mark) => ({ ...mark, line: linesIn(text.slice(0, mark.offset)) }));
}

/** Where a mark stands in the text from before its strings were joined: at the same occurrence of its name. */
function offsetIn(text: string, joined: string, { name, offset }: Mark): number {
  const earlier = joined.slice(0, offset).split(name).length;
  return text.split(name).slice(0, earlier).join(name).length;
}

/** A query of its own, so that most edits leave the list of tools standing. */
const marksAt = query("wording: marks in a file", (repo, path: string) =>
  // A copy, because a slice of a string keeps the whole file in memory.
  structuredClone(marksOfFile(repo, path, foundValue(repo.read(path)) ?? "")),
);

const ownFiles = (repo: Repo) => repo.files().filter((path) => !isTestFile(path) && !NOT_THE_PROJECT.test(path));

/** The file of each of these classes, or "" where two classes have the name. */
const homesOf = query("wording: homes of classes", (repo, names: readonly string[]) => {
  const homes = new Map<string, string>();
  const definition = new RegExp(`^class (${names.join("|")})\\b`, "gm");
  for (const path of names.length > 0 ? ownFiles(repo).filter((file) => file.endsWith(".py")) : [])
    for (const [, name = ""] of (foundValue(repo.read(path)) ?? "").matchAll(definition))
      homes.set(name, homes.has(name) ? "" : path);
  return structuredClone(homes);
});

/** The marked tools, each once. A mark in the source wins over one in the docs. */
export const givenUpTools = query("wording: tools given up", (repo): GivenUp[] => {
  const paths = ownFiles(repo);
  const sources = paths.filter((path) => path.endsWith(".py"));
  const pages = paths.filter((path) => /\.mdx?$/.test(path) && roleOf(repo, path).role === "guide");
  const marks = [...sources, ...pages].flatMap((path) => marksAt(repo, path).map((mark) => ({ ...mark, path })));
  const homes = homesOf(repo, [...new Set(marks.flatMap(({ name }) => CLASS_NAME.exec(name)?.[1] ?? []))]);
  const tools = marks.flatMap(({ name: written, isCommand, state, replacement, path, line }): GivenUp | [] => {
    const className = CLASS_NAME.exec(written)?.[1];
    const file = className && homes.get(className);
    const home = file && packageOf(repo, file);
    const [program = ""] = written.split(" ");
    const isOwnCommand =
      commandsOf(repo).has(program) || (/\.(?:py|sh)$/.test(written) && repo.named(nameOf(written)).length === 1);
    // "The `login` command" is some program's subcommand, and the word alone does not say whose.
    const isDistinct = isCommand && /^\w+(?:[-_]\w+)*-(?:cli|tool)$/.test(written);
    if (!home && !isOwnCommand && !isDistinct) return [];
    const name = home && className ? className : written;
    const reason = `it is ${state} ${cite({ path, line })}`;
    return {
      name,
      path,
      reason,
      replacement: replacement === name ? undefined : replacement,
      spellings: [],
      package: home || undefined,
    };
  });
  return [...new Map(tools.toReversed().map((tool) => [tool.name, tool])).values()].reverse();
});

/** The outermost folder around a module that is a package, or else the module itself. */
function packageOf(repo: Repo, path: string): string {
  const parts = path.replace(/\.py$/, "").split("/");
  return (
    parts.find((_, index) => repo.list(parts.slice(0, index + 1).join("/")).has("__init__.py")) ?? parts.at(-1) ?? ""
  );
}
