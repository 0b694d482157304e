import { escapeRegExp, folderOf, joinPath, query, type Repo, tomlLibrary, valueAt } from "@internal/rule-kit";
import { firstFile, lineOf, noTasks, readInto, type Tasks } from "./tasks.ts";

// Tasks that are the keys of a table: in package.json, and in pyproject.toml for poe and Hatch.

function parseWith(parse: (text: string) => unknown, text: string, tasks: Tasks): unknown {
  try {
    return parse(text);
  } catch {
    tasks.open ??= `${tasks.files.at(-1)} does not parse`;
    return undefined;
  }
}

export const parseToml = (text: string, tasks: Tasks): unknown => parseWith(tomlLibrary().parse, text, tasks);

const keysAt = (data: unknown, ...path: string[]): string[] => Object.keys(valueAt(data, path) ?? {});

/** The parsers give no places, so a name's is the first key of that name after the table's own. */
function addKeys(tasks: Tasks, path: string, text: string, table: string, names: readonly string[]): void {
  const from = Math.max(0, text.indexOf(table));
  for (const name of names) {
    const offset = text.slice(from).search(new RegExp(`(?<![\\w-])${escapeRegExp(name)}["']?[ \\t]*[:=.\\]]`));
    tasks.names.set(name, { path, line: lineOf(text, from + Math.max(0, offset)) });
  }
}

export const packageScripts = query("package scripts", (repo, path: string): Tasks => {
  const tasks = noTasks();
  const text = readInto(tasks, repo, path);
  const manifest = parseWith(JSON.parse, text, tasks);
  if (manifest === undefined && text && !/\{[{%]|<%/.test(text)) tasks.broken = { path, why: "does not parse" };
  addKeys(tasks, path, text, '"scripts"', keysAt(manifest, "scripts"));
  const server = firstFile(repo, folderOf(path), ["server.js"]);
  if (server && !tasks.names.has("start")) tasks.names.set("start", { path: server });
  return tasks;
});

export const poeTasks = query("poe tasks", (repo, path: string): Tasks => readPoe(repo, path, noTasks()));

function readPoe(repo: Repo, path: string, tasks: Tasks): Tasks {
  const text = readInto(tasks, repo, path);
  if (!path.endsWith(".toml")) return Object.assign(tasks, { open: `${path} is not read` });
  const toml = parseToml(text, tasks);
  const table = valueAt(toml, ["tool", "poe"]) ?? toml;
  const grouped = keysAt(table, "groups").flatMap((group) => keysAt(table, "groups", group, "tasks"));
  addKeys(tasks, path, text, "tasks", [...keysAt(table, "tasks"), ...grouped]);
  if (valueAt(table, ["include_script"])) tasks.open ??= `${path} takes tasks from a script`;
  for (const included of [valueAt(table, ["include"]) ?? []].flat())
    readPoe(repo, joinPath(folderOf(path), String(valueAt(included, ["path"]) ?? included)), tasks);
  return tasks;
}

const HATCH_OWN = ["default", "hatch-test", "hatch-static-analysis", "hatch-build", "hatch-uv"];

export const hatchEnvironments = query("hatch environments", (repo, folder: string): Tasks => {
  const tasks = noTasks();
  const path = firstFile(repo, folder, ["hatch.toml"]) ?? joinPath(folder, "pyproject.toml");
  const text = readInto(tasks, repo, path);
  const toml = parseToml(text, tasks);
  const table = valueAt(toml, ["tool", "hatch"]) ?? toml;
  if (!valueAt(table, ["envs"]) || valueAt(table, ["env", "collectors"]))
    tasks.open ??= `${path} does not list the environments`;
  addKeys(tasks, path, text, "envs", [...keysAt(table, "envs"), ...HATCH_OWN]);
  return tasks;
});
