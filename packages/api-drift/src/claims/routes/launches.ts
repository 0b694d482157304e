import { type App, appRunBy } from "@internal/python-model";
import { foundValue, joinPath, type Page } from "@internal/rule-kit";
import { entryOf } from "../../evidence/configs/entries.ts";
import { filesShownBy } from "../../evidence/programs.ts";
import { definitionsOf, type Model } from "../../evidence/python.ts";
import { commandsOf } from "../../evidence/shell-commands.ts";
import { type ShellCommand, toolOf } from "../../languages/shell/index.ts";

/** A command that starts a server. It has no app if the server is not known to be the repo's. */
export interface Launch {
  readonly line: number;
  readonly port: number;
  readonly app: App | undefined;
}

/** The port that a server takes unless it is given one. */
const USUAL_PORTS = new Map(
  Object.entries({
    uvicorn: 8000,
    gunicorn: 8000,
    hypercorn: 8000,
    fastapi: 8000,
    flask: 5000,
    vllm: 8000,
    mkdocs: 8000,
  }),
);
const STATED_PORT = /(?:^| )(?:(?:--port|-p|--publish|\w{0,30}PORT)[ =]|(?:--bind|-b)[ =]\S{0,40}:)(\d{2,5})\b/g;
const MODULE_AND_VARIABLE = /^([A-Za-z_][\w.]{0,300}):([A-Za-z_]\w*)(?:\(|$)/;

export function launchesOn(page: Page, model: Model): Launch[] {
  return commandsOf(page, model.tree).flatMap((command) => {
    const { words, assignments } = command;
    const { name } = toolOf(command);
    if (!words[0] || name === "curl") return [];
    const line = words[0].span.line;
    const settings = assignments.map((assignment) => `${assignment.name.value}=${assignment.value.value}`);
    const text = [...settings, ...words.map(({ value }) => value)].join(" ");
    const usual = USUAL_PORTS.get(name);
    const entry = usual ? undefined : entryOf(command, page, model);
    const run = entry && appRunBy(model, entry.module.place.path);
    const loaded = usual ? loadedBy(command, text, page, model) : run;
    // Behind `--root-path`, the page's paths are those of a proxy.
    const app = text.includes("--root-path") ? undefined : loaded;
    const stated = Array.from(text.matchAll(STATED_PORT), ([, port]) => Number(port));
    const ports = stated.length > 0 ? stated : [usual ?? run?.port ?? []].flat();
    // Of several ports, we cannot tell which is the app's.
    return ports.map((port) => ({ line, port, app: ports.length === 1 ? app : undefined }));
  });
}

/** The file that a server is told to load: `uvicorn pkg.main:app`, `flask --app pkg.main run`, `fastapi dev main.py`. */
function loadedBy(command: ShellCommand, text: string, page: Page, model: Model): App | undefined {
  const words = toolOf(command).arguments.map(({ value }) => value);
  const given =
    /(?:--app|-A|FLASK_APP)[ =](\S+)/.exec(text)?.[1] ??
    words.find((word) => MODULE_AND_VARIABLE.test(word)) ??
    (toolOf(command).name === "fastapi" ? words.find((word) => word.endsWith(".py")) : undefined);
  const [target = "", variable = "app"] = given?.split(/[:(]/) ?? [];
  // A page that has its reader write a file of that name starts that one.
  if (!target || command.directory.kind !== "repo" || filesShownBy(page).has(target.replace(/(?:\.py)?$/, ".py")))
    return undefined;
  const inside = /(?:--app-dir|--chdir)[ =](\S+)/.exec(text)?.[1] ?? "";
  const path = command.directory.paths
    .map((folder) => joinPath(folder, inside))
    .map((folder) =>
      target.endsWith(".py") ? joinPath(folder, target) : foundValue(model.importModule(target, folder))?.place.path,
    )
    .find((file) => file?.endsWith(".py") && model.tree.isFile(file));
  if (!path) return undefined;
  // Without a variable, Flask also looks for a factory.
  const isFactory = !given?.includes(":") && definitionsOf(model.tree, "create_app").some((at) => at.path === path);
  return { path, variable: isFactory ? "create_app" : variable };
}
