import { type App, type Factories, type Route, routesOf, UNREAD } from "@internal/python-model";
import {
  type Answer,
  absent,
  type Confirmed,
  cite,
  found,
  type Place,
  query,
  type Repo,
  unknown,
} from "@internal/rule-kit";
import { modelOf } from "../python.ts";

interface NoRoute {
  readonly place: Place;
  /** The other methods that the path takes. */
  readonly methods: readonly string[];
  /** The paths that the app declares. */
  readonly paths: readonly string[];
}

/** Installed packages are never followed, so the model needs none. */
export const servedBy = query("routes of a web app", (repo: Repo, app: App, factories: Factories) =>
  routesOf(modelOf({ repo, options: { sitePackages: [] } }), app, factories),
);

export function routeIn(
  routes: readonly Route[],
  app: App,
  method: string | undefined,
  path: string,
): Answer<Confirmed, NoRoute> {
  const read = routes.filter((route) => !route.path.includes(UNREAD));
  const fitting = read.filter((route) => fits(route.path, path));
  const served = fitting.find((route) => takes(route, method));
  if (served) return found(served);
  const open = routes.find((route) => takes(route, method) && fits(route.path, path));
  if (open) return unknown(`code that is not followed may serve it ${cite(open.place)}`);
  return absent({
    place: (fitting[0] ?? read[0])?.place ?? { path: app.path },
    methods: [...new Set(fitting.flatMap((route) => route.methods ?? []))],
    paths: [...new Set(read.filter(({ isBuiltIn }) => !isBuiltIn).map((route) => route.path))],
  });
}

const PARAMETER = /\{[^{}]*\}|<[^<>]*>/;

/** From here on, a declared path may match any number of segments. */
const REST = /\0|\{\w+:path\}|<path:\w+>/;

const segmentsOf = (path: string) => path.replace(/\/$/, "").split("/");

/** Whether a route's path has the shape of a request's, with or without a final slash. */
export function fits(declared: string, path: string): boolean {
  const [wanted, given] = [segmentsOf(declared), segmentsOf(path)];
  const rest = wanted.findIndex((segment) => REST.test(segment));
  if (rest < 0 && wanted.length !== given.length) return false;
  return wanted.slice(0, rest < 0 ? undefined : rest + 1).every((segment, index) => {
    const actual = given[index] ?? "";
    const [start = "", ...others] = segment.split(index === rest ? /[\0{<]/ : PARAMETER);
    return actual.includes(UNREAD) || (others.length === 0 ? segment === actual : actual.startsWith(start));
  });
}

/** A WebSocket starts as a GET. Servers and middleware answer HEAD and OPTIONS by themselves. */
function takes({ methods }: Route, method: string | undefined): boolean {
  if (!methods || !method || method === "HEAD" || method === "OPTIONS") return true;
  return methods.includes(method) || (method === "GET" && methods.includes("WS"));
}
