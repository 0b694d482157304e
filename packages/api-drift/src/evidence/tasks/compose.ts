import { folderOf, foundValue, joinPath, parseYaml, query, type Repo } from "@internal/rule-kit";
import { type Data, dataAt, entriesOf, readData } from "../../languages/data/index.ts";
import { firstFile, lineOf, noTasks, readInto, type Tasks } from "./tasks.ts";

const endings = (stem: string) => [`${stem}.yaml`, `${stem}.yml`];
export const COMPOSE_FILES = ["compose", "docker-compose"].flatMap(endings);
const OVERRIDES = ["compose.override", "docker-compose.override"].flatMap(endings);

/** The files that Compose reads in a folder when it is given none. */
export function composeFilesIn(repo: Repo, folder: string): string[] {
  const main = firstFile(repo, folder, COMPOSE_FILES);
  return main ? [main, ...[firstFile(repo, folder, OVERRIDES) ?? []].flat()] : [];
}

/** Whether a folder's `.env`, or the template for it, chooses other files. */
export const choosesComposeFiles = (repo: Repo, folder: string): boolean =>
  [...repo.list(folder).keys()].some(
    (name) => /^\.?env\b/.test(name) && foundValue(repo.read(joinPath(folder, name)))?.includes("COMPOSE_FILE"),
  );

export const composeServices = query("compose services", (repo, files: readonly string[]): Tasks => {
  const tasks = noTasks();
  const pending = [...files];
  for (const path of pending) {
    const text = readInto(tasks, repo, path);
    const data = readData(text, "yaml");
    if (!text) continue;
    if (isBroken(text, data)) tasks.broken ??= { path, why: "does not parse" };
    const services = dataAt(data, "services");
    const includes = itemsOf(dataAt(data, "include"));
    if (services ? services.kind !== "map" || dataAt(services, "<<") : includes.length === 0)
      tasks.open ??= `the services of ${path} cannot be read`;
    for (const { name, start } of entriesOf(services)) tasks.names.set(name, { path, line: lineOf(text, start) });
    for (const file of includes.flatMap((item) => itemsOf(dataAt(item, "path") ?? item)))
      pending.push(joinPath(folderOf(path), file.kind === "scalar" ? String(file.value) : "?"));
  }
  return tasks;
});

/** Compose's own parser lets other faults pass, such as a flow list that is indented too little. */
const SURE_FAULTS = ["TAB_AS_INDENT", "BAD_SCALAR_START", "BLOCK_AS_IMPLICIT_KEY", "MULTILINE_IMPLICIT_KEY"];

/** A template need not parse. */
function isBroken(text: string, data: Data | undefined): boolean {
  if (dataAt(data, "services")?.kind === "map" || /\{[{%]|<%/.test(text)) return false;
  const parsed = parseYaml(text, { uniqueKeys: false });
  return "fault" in parsed && SURE_FAULTS.includes(parsed.code ?? "");
}

const itemsOf = (data: Data | undefined): readonly Data[] => (data?.kind === "list" ? data.items : data ? [data] : []);
