import { folderOf, joinPath, query, type Repo } from "@internal/rule-kit";
import { firstFile, noTasks, readInto, type Tasks } from "./tasks.ts";

export const JUSTFILES = ["justfile", "Justfile", "JUSTFILE", ".justfile", ".Justfile"];

const STRING = /"[^"]*"|'[^']*'|`[^`]*`|\([^()]*\)/g;
const RECIPE = /^@?([A-Za-z_][\w-]*)((?:\s[^:]*)?):(?!=)/;
const ALIAS = /^alias +([\w-]+) *:= *([\w:-]+)/;
const IMPORT = /^import(\?)? +["']([^"']+)["']/;
const MODULE = /^mod\?? +([\w-]+)(?: +["']([^"']+)["'])?/;
/** For a justfile and all below it together, since a module may name the file that it is in. */
const MOST_MODULES = 50;
/** What a recipe with `*args` takes. It is finite, as JSON holds no infinity. */
const ALL_WORDS = 1e6;

export const justRecipes = query(
  "just recipes",
  (repo, path: string): Tasks => read(repo, path, noTasks(), { modules: MOST_MODULES }),
);

function read(repo: Repo, path: string, tasks: Tasks, budget: { modules: number }): Tasks {
  const lines = readInto(tasks, repo, path).split("\n");
  const aliases: [name: string, target: string, line: number][] = [];
  for (const [index, first] of lines.entries()) {
    if (!/^[\w@]/.test(first)) continue;
    const place = { path, line: index + 1 };
    let line = first;
    for (let next = index + 1; line.endsWith("\\") && next < index + 50; next++)
      line = line.slice(0, -1) + (lines[next] ?? "");
    const [, alias, target = ""] = ALIAS.exec(line) ?? [];
    const [, isOptional, imported] = IMPORT.exec(line) ?? [];
    const [, module, source] = MODULE.exec(line) ?? [];
    const [, recipe, parameters = ""] = RECIPE.exec(line.replace(STRING, "x")) ?? [];
    if (alias) aliases.push([alias, target, place.line]);
    else if (imported) {
      const file = joinPath(folderOf(path), imported);
      if (/^[/~]/.test(imported)) tasks.open ??= `${path} imports a file outside the repo`;
      else if (!isOptional || repo.kind(file) !== "absent") read(repo, file, tasks, budget);
    } else if (module && !recipe) {
      const file = budget.modules-- > 0 ? moduleFile(repo, folderOf(path), module, source) : undefined;
      const inner = file ? read(repo, file, noTasks(), budget) : { ...noTasks(), open: "its module is not read" };
      tasks.names.set(module, { ...place, inner });
    } else if (/^set +fallback(?! *:= *false)/.test(line))
      tasks.open ??= `${path} falls back on the justfiles above it`;
    else if (recipe) {
      const count = parameters.replace(/ ?= ?/g, "=").split(/\s+/).filter(Boolean).length;
      tasks.names.set(recipe, { ...place, parameters: /[*+]/.test(parameters) ? ALL_WORDS : count });
    }
  }
  for (const [name, target, line] of aliases)
    tasks.names.set(name, { path, line, parameters: tasks.names.get(target)?.parameters ?? ALL_WORDS });
  return tasks;
}

function moduleFile(repo: Repo, folder: string, name: string, source: string | undefined): string | undefined {
  const inside = ["mod.just", ...JUSTFILES].map((file) => `${source ?? name}/${file}`);
  return firstFile(repo, folder, [source ?? `${name}.just`, ...inside]);
}
