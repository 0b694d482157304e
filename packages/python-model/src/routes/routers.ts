import type { Place } from "../answer.ts";
import type { FileScope } from "../exports/file-scope.ts";
import { constantIn } from "../syntax/bindings.ts";
import { stringsOf } from "../syntax/literals.ts";
import type { Call, Expression, Node } from "../syntax/tree.ts";
import { argumentOf, dottedName, lastName, nodesIn, returnsOf, walk } from "../syntax/walk.ts";
import { importedName, spellingsOf, type Variable, variableOf } from "./variables.ts";

/** In a path, this stands for text that the source computes, or that a page leaves to its reader. */
export const UNREAD = "\0";

export interface Route {
  /** As declared, prefixes included: `/api/users/{id}`. */
  readonly path: string;
  /** In capitals; `WS` is a WebSocket. Undefined if it may take any. */
  readonly methods?: readonly string[] | undefined;
  readonly place: Place;
  /** The framework adds it, as FastAPI does `/docs`. */
  readonly isBuiltIn?: boolean;
}

/** Functions of other packages that make a FastAPI app, as `package.function`, and their routes, as `GET /path`. */
export type Factories = Readonly<Record<string, readonly string[]>>;

const MOST_ROUTES = 5000;
const MOST_ROUTERS = 100;

const FASTAPI_PAGES = ["/openapi.json", "/docs", "/redoc", "/docs/oauth2-redirect"];
const BUILT_IN = new Map([
  ["fastapi.FastAPI", FASTAPI_PAGES],
  ["fastapi.APIRouter", []],
  ["flask.Flask", ["/static/<path:file>"]],
  ["flask.Blueprint", []],
]);
/** With these, a constructor adds routes or moves them. */
const ADDS_ROUTES = /^(?:routes|middleware|root_path|static_\w+|\w+_url)$/;
/** Attributes through which no route is added. */
const HARMLESS_MEMBER =
  /^(?:run|state|config|logger|secret_key|debug|cli|jinja_env|dependency_overrides|on_event|\w*(?:exception_|error_?)handler|(?:before|after|teardown)_\w+|template_\w+|\w*context\w*|test_client)$/;
/** Functions that take an app and add no route to it, and middleware that serves no path. */
const HARMLESS_LIBRARY =
  /^(?:uvicorn|waitress|logfire|opentelemetry|flask_(?:cors|sqlalchemy|migrate|login)|(?:fastapi|starlette)\.middleware)\./;
const INCLUDES = /^(?:include_router|register_blueprint)$/;

/** Code that is not read may serve anything. */
const anything = (place: Place): Route[] => [{ path: UNREAD, place }];

const under = (prefix: string, routes: readonly Route[]): Route[] =>
  routes.map((route) => ({ ...route, path: prefix.replace(/\/$/, "") + route.path.replace(/^(?=[^/\0])/, "/") }));

/** A path argument. One that is left out is empty, unless a `**` may give it. */
function pathIn(file: FileScope, call: Call, node: Expression | undefined): string {
  const value = node ? constantIn(file.body, node) : call.keywords.every(({ name }) => name) && "";
  return typeof value === "string" ? value : UNREAD;
}

interface Router {
  /** Its own prefix is not yet in its routes, because Flask may replace it. */
  readonly prefix: string;
  readonly routes: readonly Route[];
}

/** Reads apps, routers and blueprints from every use of their variables. A use that it does not know adds `anything`. */
export class Routers {
  readonly #factories: Factories;
  readonly #read = new Map<string, Router>();

  constructor(factories: Factories) {
    this.#factories = factories;
  }

  of(variable: Variable): Router {
    const { file, name } = variable;
    const id = `${file.source.path} ${name}`;
    const open = { prefix: "", routes: anything({ path: file.source.path }) };
    if (this.#read.has(id) || this.#read.size >= MOST_ROUTERS) return this.#read.get(id) ?? open;
    this.#read.set(id, open);
    const made = valuesOf(variable).map((value) => this.#madeBy(value, variable));
    const used = functionOf(variable) ? [] : spellingsOf(variable)?.flatMap((at) => this.#addedThrough(at));
    const routes = [...made.flatMap((router) => router.routes), ...under("", used ?? open.routes)];
    const [prefix, ...others] = new Set(made.map((router) => router.prefix));
    const isRead = prefix !== undefined && others.length === 0 && routes.length <= MOST_ROUTES;
    if (isRead) this.#read.set(id, { prefix, routes });
    return this.#read.get(id) ?? open;
  }

  /** What a value brings along: it is a framework's constructor, a listed factory, or leads to another variable. */
  #madeBy(value: Expression | undefined, { file, name }: Variable): Router {
    const place = value ? file.placeOf(value.start) : { path: file.source.path };
    const source = variableOf(file, dottedName(value?.kind === "call" ? value.callee : value) ?? "");
    if (source) return this.of(source);
    const maker = value?.kind === "call" ? importedName(file, value.callee).replace(/\..*\./, ".") : "";
    const listed = Object.hasOwn(this.#factories, maker) ? this.#factories[maker] : undefined;
    const pages = listed ? FASTAPI_PAGES : BUILT_IN.get(maker);
    if (value?.kind !== "call" || !pages) return { prefix: "", routes: anything(place) };
    const routes: Route[] = pages.map((path) => ({ path, methods: ["GET"], place, isBuiltIn: true }));
    for (const [method = "", path = ""] of listed?.map((route) => route.split(/\s+/)) ?? [])
      routes.push({ path, methods: method === "*" ? undefined : [method], place });
    const isMoved = value.keywords.some(
      (at) => !at.name || (ADDS_ROUTES.test(at.name.text) && constantIn(file.body, at.value) !== null),
    );
    if (isMoved || !isPlainLifespan(value, file, name)) routes.push(...anything(place));
    return { prefix: pathIn(file, value, argumentOf(value, "prefix") ?? argumentOf(value, "url_prefix")), routes };
  }

  #addedThrough({ file, name }: Variable): Route[] {
    const routes: Route[] = [];
    const isIt = (node: Node | undefined) =>
      (node?.kind === "name" || node?.kind === "attribute") && dottedName(node) === name;
    // Parents are visited first, and list the mentions that they account for.
    const known = new Set<Node | undefined>();
    walk(file.body, (node) => {
      if (isIt(node) && !known.has(node)) routes.push(...anything(file.placeOf(node.start)));
      else if (node.kind === "assign") for (const target of node.targets) known.add(target);
      else if (node.kind === "return") known.add(node.values[0]);
      else if (node.kind === "attribute" && HARMLESS_MEMBER.test(node.name.text)) known.add(node.value);
      else if (node.kind === "call") {
        const { callee, args } = node;
        if (
          isIt(args[0]) &&
          (INCLUDES.test(lastName(callee) ?? "") || HARMLESS_LIBRARY.test(importedName(file, callee)))
        )
          known.add(args[0]);
        if (callee.kind !== "attribute" || !isIt(callee.value) || HARMLESS_MEMBER.test(callee.name.text)) return;
        known.add(callee.value);
        if (routes.length <= MOST_ROUTES) routes.push(...this.#registered(callee.name.text, node, file));
      }
    });
    return routes;
  }

  #registered(method: string, call: Call, file: FileScope): Route[] {
    const place = file.placeOf(call.start);
    const [first] = call.args;
    const path = pathIn(file, call, first ?? argumentOf(call, "path") ?? argumentOf(call, "rule"));
    if (/^(?:get|post|put|patch|delete|head|options)$/.test(method))
      return [{ path, methods: [method.toUpperCase()], place }];
    if (method === "websocket") return [{ path, methods: ["WS"], place }];
    if (/^(?:add_)?(?:api_)?route$|^add_url_rule$/.test(method)) {
      const given = argumentOf(call, "methods");
      // A class that is added as a view takes whichever methods it defines.
      const isPlain =
        !given && !method.startsWith("add_") && call.args.length === 1 && call.keywords.every((at) => at.name);
      return [
        {
          path,
          methods: isPlain ? ["GET"] : stringsOf(constantIn(file.body, given))?.map((at) => at.toUpperCase()),
          place,
        },
      ];
    }
    if (method === "mount") return under(path, anything(place));
    if (method === "add_middleware" && HARMLESS_LIBRARY.test(importedName(file, first))) return [];
    const variable = INCLUDES.test(method) ? variableOf(file, dottedName(first) ?? "") : undefined;
    if (!variable) return anything(place);
    const { prefix, routes } = this.of(variable);
    // FastAPI puts its `prefix` before the router's own. Flask's `url_prefix` replaces the blueprint's.
    const replacing = argumentOf(call, "url_prefix");
    return under(pathIn(file, call, replacing ?? argumentOf(call, "prefix")), under(replacing ? "" : prefix, routes));
  }
}

const functionOf = ({ file, name }: Variable) =>
  file.body.filter((node) => node.kind === "def").findLast((def) => def.name.text === name);

/** What is assigned to a variable, or what a factory function of that name returns. */
function valuesOf({ file, name }: Variable): (Expression | undefined)[] {
  const returnsFrom = (called: string) => {
    const def = functionOf({ file, name: called });
    return def && returnsOf(def.body);
  };
  const assigned = nodesIn(file.body, "assign").filter(({ targets }) => targets.some((at) => dottedName(at) === name));
  // `app = create_app()` adds nothing if the factory's own variable is called `app` too.
  const isItself = (value: Expression) =>
    value.kind === "call" && returnsFrom(dottedName(value.callee) ?? "")?.every((at) => dottedName(at) === name);
  return [...(returnsFrom(name) ?? []), ...assigned.flatMap(({ value }) => (value && !isItself(value) ? value : []))];
}

/** A lifespan function gets the app. Its uses are read if it is in the same file, and has the app by the same name. */
function isPlainLifespan(call: Call, file: FileScope, name: string): boolean {
  const given = argumentOf(call, "lifespan");
  const parameter = given && functionOf({ file, name: dottedName(given) ?? "" })?.parameters[0]?.name.text;
  return !given || parameter === name || parameter === "_";
}
