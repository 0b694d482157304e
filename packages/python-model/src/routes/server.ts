import { foundValue } from "@internal/rule-kit/answer";
import { type Found, found, type Place, type Unknown, unknown } from "../answer.ts";
import { loadModule } from "../commands/trace/modules.ts";
import { PAST_LIMIT, Trace } from "../commands/trace/trace.ts";
import { force } from "../commands/trace/values.ts";
import type { PythonModel } from "../model.ts";
import { parentOf } from "../source-tree.ts";
import { type ImportersOf, runAdditions } from "./additions.ts";
import { type Factories, Frameworks } from "./frameworks.ts";
import { Routers } from "./methods.ts";
import type { Route } from "./router.ts";

/** All that the web app of a file may serve. */
export interface Server {
  readonly place: Place;
  readonly routes: readonly Route[];
  /** The port that the file itself runs it on. */
  readonly port: number | undefined;
}

export interface ServerOptions {
  /** The variable or factory that a command line names, as in `main:app`. Without it, every app of the file counts. */
  readonly variable?: string | undefined;
  readonly factories: Factories;
  /** Where to look for modules that add to a router which they import. */
  readonly importersOf: ImportersOf;
}

const APP_NAME = /(?:^|_)(?:app|application|api|server)$/;

/** Follows a file as it sets up its FastAPI or Flask app. */
export function serverIn(model: PythonModel, path: string, options: ServerOptions): Found<Server> | Unknown {
  try {
    return read(model, path, options);
  } catch (error) {
    if (error !== PAST_LIMIT) throw error;
    return unknown(`the set-up in ${path} is too long or too deep to follow`);
  }
}

function read(
  model: PythonModel,
  path: string,
  { variable, factories, importersOf }: ServerOptions,
): Found<Server> | Unknown {
  const frameworks = new Frameworks(factories, (dotted) => foundValue(model.importModule(dotted, parentOf(path))));
  const trace = new Trace(frameworks);
  const root = loadModule(trace, model.moduleInFile(path), "__main__");
  if (!root) return unknown(`${path} cannot be read, or does not parse`);
  for (const [name, value] of [...root.names]) if (APP_NAME.test(name)) force(value);
  const named = variable === undefined ? undefined : force(root.names.get(variable));
  runAdditions(trace, root, importersOf);
  const isPlain = !named || named.kind === "function" || named instanceof Routers;
  const apps = named instanceof Routers ? named.all : frameworks.apps.filter(({ isIncluded }) => !isIncluded);
  const [first] = apps;
  if (!first || !isPlain) return unknown(`${path} does not plainly make a FastAPI or Flask app`);
  return found({
    place: first.place.path === path ? first.place : { path },
    routes: apps.flatMap((app) => app.routes()),
    port: (apps.length === 1 && first.port) || undefined,
  });
}
