import { FileScope } from "../exports/file-scope.ts";
import type { PythonModel } from "../model.ts";
import { constantIn } from "../syntax/bindings.ts";
import { argumentOf, dottedName, nodesIn, stringOf } from "../syntax/walk.ts";
import { type Factories, type Route, Routers, UNREAD } from "./routers.ts";
import { variableOf } from "./variables.ts";

/** A FastAPI or Flask app, as a command line names it. */
export interface App {
  readonly path: string;
  /** The variable or factory, as in `main:app`. */
  readonly variable: string;
}

/** All that the app may serve. */
export function routesOf(model: PythonModel, { path, variable }: App, factories: Factories): readonly Route[] {
  const file = model.moduleInFile(path).implementation;
  const app = file instanceof FileScope ? variableOf(file, variable) : undefined;
  return app ? new Routers(factories).of(app).routes : [{ path: UNREAD, place: { path } }];
}

/** The app that a script runs with `uvicorn.run(app)` or `app.run()`, and its port unless that is computed. */
export function appRunBy(model: PythonModel, path: string): (App & { readonly port: number | undefined }) | undefined {
  const file = model.moduleInFile(path).implementation;
  if (!(file instanceof FileScope) || !/(?:uvicorn|app)\.run\(/.test(file.source.text)) return undefined;
  const [call, ...others] = nodesIn(file.body, "call").filter(({ callee }) =>
    /^(?:uvicorn|app)\.run$/.test(dottedName(callee) ?? ""),
  );
  if (!call || others.length > 0) return undefined;
  const isFlask = dottedName(call.callee) === "app.run";
  const [module, named] = stringOf(call.args[0])?.split(":") ?? [];
  const isOwnModule = `/${path}`.endsWith(`/${module?.replaceAll(".", "/")}.py`);
  const variable = isFlask ? "app" : isOwnModule ? named : dottedName(call.args[0]);
  const given = argumentOf(call, "port", isFlask ? 1 : -1);
  const port = given
    ? constantIn(file.body, given)
    : call.keywords.every(({ name }) => name) && (isFlask ? 5000 : 8000);
  return variable ? { path, variable, port: typeof port === "number" ? port : undefined } : undefined;
}
