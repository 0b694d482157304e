import { filesImporting, type ServerOptions, serverIn, UNREAD } from "@internal/python-model";
import {
  type Answer,
  absent,
  type Confirmed,
  cite,
  found,
  foundValue,
  type Place,
  query,
  type Repo,
  unknown,
} from "@internal/rule-kit";
import { modelOf } from "../python.ts";
import { fits, takes } from "./matching.ts";

/** A file that may make a web app. */
export interface App extends Omit<ServerOptions, "importersOf"> {
  readonly path: string;
}

interface NoRoute {
  readonly place: Place;
  /** The other methods that the path takes. */
  readonly methods: readonly string[];
  /** The paths that the app declares. */
  readonly paths: readonly string[];
}

const importersOf = query("files importing a name", filesImporting);

/** Installed packages are never followed, so the model needs none. */
const serverOf = query("web app", (repo, app: App, searchesRepo: boolean) =>
  serverIn(modelOf({ repo, options: { sitePackages: [] } }), app.path, {
    ...app,
    importersOf: (word) => (searchesRepo ? importersOf(repo, word) : []),
  }),
);

/** The port on which a script runs its app. */
export function portOf(repo: Repo, app: App): number | undefined {
  const mayServe = /\b(?:uvicorn|app)\.run\(/.test(foundValue(repo.read(app.path)) ?? "");
  return mayServe ? foundValue(serverOf(repo, app, false))?.port : undefined;
}

/** Any module may import the app and add to it. The repo is searched for those only if the route is not found first. */
export function routeOf(repo: Repo, app: App, method: string | undefined, path: string): Answer<Confirmed, NoRoute> {
  function lookUp(searchesRepo: boolean): Answer<Confirmed, NoRoute> {
    const server = serverOf(repo, app, searchesRepo);
    if (server.kind !== "found") return server;
    const { routes, place } = server.value;
    const read = routes.filter((route) => !route.path.includes(UNREAD));
    const fitting = read.filter((route) => fits(route.path, path));
    const served = fitting.find((route) => takes(route, method));
    if (served) return found(served);
    const open = routes.find((route) => takes(route, method) && fits(route.path, path));
    if (open) return unknown(`code that is not followed may serve it ${cite(open.place)}`);
    return absent({
      place: fitting[0]?.place ?? place,
      methods: [...new Set(fitting.flatMap((route) => route.methods ?? []))],
      paths: [...new Set(read.filter(({ isBuiltIn }) => !isBuiltIn).map((route) => route.path))],
    });
  }
  const answer = lookUp(false);
  return answer.kind === "absent" ? lookUp(true) : answer;
}
