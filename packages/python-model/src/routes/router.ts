import type { Place } from "../answer.ts";

/** In a path, this stands for text that the source computes, or that a page leaves to its reader. */
export const UNREAD = "\0";

export interface Route {
  /** As declared, prefixes included: `/api/users/{id}`. A NUL stands for text that is not known. */
  readonly path: string;
  /** In capitals; `WS` is a WebSocket. Undefined if it may take any. */
  readonly methods: readonly string[] | undefined;
  readonly place: Place;
  /** The framework adds it, as FastAPI does `/docs`. */
  readonly isBuiltIn?: boolean;
}

interface Inclusion {
  readonly router: Router;
  readonly prefix: string;
  /** Flask's `url_prefix` takes the place of the blueprint's own. */
  readonly replacesPrefix?: boolean;
}

const MOST_ROUTES = 5000;
const DEEPEST_ROUTER = 50;

/** An app, router or blueprint while the program is still adding to it. */
export class Router {
  readonly framework: "fastapi" | "flask";
  readonly place: Place;
  readonly #routes: Route[] = [];
  readonly #included: Inclusion[] = [];
  prefix = "";
  /** What a proxy may put before every path: FastAPI's `root_path`. */
  rootPath: string | undefined;
  /** The port that the program runs it on. */
  port: number | undefined;
  isIncluded = false;

  constructor(framework: Router["framework"], place: Place) {
    this.framework = framework;
    this.place = place;
  }

  add(route: Route): void {
    this.#routes.push(route);
  }

  /** Code that is not read may serve anything under the prefix. */
  open(place: Place, prefix = "", methods?: readonly string[]): void {
    this.add({ path: prefix.replace(/\/$/, "") + UNREAD, methods, place });
  }

  include(inclusion: Inclusion): void {
    if (inclusion.router === this) return;
    inclusion.router.isIncluded = true;
    this.#included.push(inclusion);
  }

  routes(): Route[] {
    const all: Route[] = [];
    let visits = 0;
    const gather = (router: Router, prefix: string, above: readonly Router[]) => {
      if (above.includes(router) || ++visits + all.length > MOST_ROUTES) return;
      if (above.length > DEEPEST_ROUTER) {
        all.push({ path: prefix + UNREAD, methods: undefined, place: router.place });
        return;
      }
      for (const route of router.#routes) all.push({ ...route, path: router.#join(prefix, route.path) });
      for (const { router: inner, prefix: more, replacesPrefix } of router.#included) {
        const own = replacesPrefix ? "" : inner.prefix;
        gather(inner, inner.#join(inner.#join(prefix, more), own), [...above, router]);
      }
    };
    gather(this, this.prefix, []);
    if (visits + all.length > MOST_ROUTES) all.push({ path: UNREAD, methods: undefined, place: this.place });
    const { rootPath } = this;
    return rootPath ? [...all, ...all.map((route) => ({ ...route, path: this.#join(rootPath, route.path) }))] : all;
  }

  /** Flask puts exactly one slash between a prefix and a rule. */
  #join(prefix: string, path: string): string {
    if (!path) return prefix;
    const needsSlash = this.framework === "flask" && !path.startsWith("/") && !path.startsWith(UNREAD);
    return prefix.replace(/\/$/, "") + (needsSlash ? "/" : "") + path;
  }
}
