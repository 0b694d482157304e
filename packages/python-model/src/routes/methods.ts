import type { Place } from "../answer.ts";
import {
  argument,
  type CallArguments,
  force,
  itemsOf,
  type Lazy,
  type LibraryObject,
  markEscaped,
  native,
  type Traced,
  textOf,
  textsOf,
  UNKNOWN,
} from "../commands/trace/values.ts";
import { addMiddleware } from "./middleware.ts";
import { type Router, UNREAD } from "./router.ts";

/** The attributes through which an app's routes can be reached. */
const SAME_ROUTES = /^(?:router|routes|wsgi_app|asgi_app)$/;
/** Methods that add no route. */
const HARMLESS =
  /^(?:on_event|add_event_handler|(?:add_)?exception_handler|(?:app_)?errorhandler|register_error_handler|(?:before|after|teardown)_\w+|(?:add_)?(?:app_)?(?:template|context|shell)_\w+|(?:app|test_request)_context|test_client|openapi|url_(?:path_)?for|url_defaults|remove|pop|send_static_file)$/;
/** Attributes that hold no route. */
const DATA = /^(?:state|config|logger|extensions|jinja_\w+|json|cli|dependency_overrides|on_(?:startup|shutdown))$/;

/** What a variable holds that is one of these routers. */
export class Routers implements LibraryObject {
  readonly kind = "object";
  readonly all: readonly Router[];

  constructor(...all: Router[]) {
    this.all = [...new Set(all)];
  }

  member(name: string, place: Place): Lazy {
    if (SAME_ROUTES.test(name)) return this;
    if (DATA.test(name)) return UNKNOWN;
    return native((call) => {
      if (name === "middleware")
        return native(({ args: [fn = UNKNOWN] }) => {
          for (const router of this.all) addMiddleware(router, force(fn), place);
          return fn;
        });
      if (name === "run") for (const router of this.all) router.port = portIn(call, 1, 5000);
      else if (!HARMLESS.test(name)) for (const router of this.all) register(router, name, call);
      return native(({ args: [decorated] }) => decorated ?? UNKNOWN);
    });
  }

  store(name: string | undefined, value: Lazy, place: Place): void {
    if (name && SAME_ROUTES.test(name) && force(value) !== this) this.escape(place);
    // Of a list that is assigned to `routes[:]`, the unknown items are most likely the routes that it had.
    else if (name === undefined && itemsOf(value).items.some((item) => force(item).kind !== "unknown"))
      this.escape(place);
  }

  escape(place: Place): void {
    for (const router of this.all) router.open(place);
  }

  or(other: LibraryObject): LibraryObject {
    return new Routers(...this.all, ...(other instanceof Routers ? other.all : []));
  }
}

/** A path argument. One that is left out is `fallback`, unless a `**` may give it. */
export function pathIn(call: CallArguments, keyword: string, position = -1, fallback = ""): string {
  const value = argument(call, keyword, position);
  return value ? (textOf(value) ?? UNREAD) : call.complete ? fallback : UNREAD;
}

/** The port of a call that runs a server. NaN if it is computed. */
export function portIn(call: CallArguments, position: number, usual: number): number {
  const port = argument(call, "port", position);
  if (!port) return call.complete ? usual : Number.NaN;
  return port.kind === "constant" ? Number(port.value) : Number.NaN;
}

/** Without `methods`, a function serves GET, and a class whichever methods it defines. */
function methodsIn(call: CallArguments, position: number, endpoint?: Traced): string[] | undefined {
  const methods = argument(call, "methods", position);
  if (methods) return textsOf(methods)?.map((method) => method.toUpperCase());
  return call.complete && (!endpoint || endpoint.kind === "function") ? ["GET"] : undefined;
}

function register(router: Router, method: string, call: CallArguments): void {
  const { place } = call;
  const add = (methods: string[] | undefined) => {
    const path = pathIn(call, router.framework === "flask" ? "rule" : "path", 0, UNREAD);
    router.add({ path, methods, place });
  };
  if (/^(?:get|post|put|patch|delete|head|options|trace)$/.test(method)) add([method.toUpperCase()]);
  else if (/^(?:websocket|add_(?:api_)?websocket)(?:_route)?$/.test(method)) add(["WS"]);
  else if (method === "route" || method === "api_route") add(methodsIn(call, 1));
  else if (method === "add_api_route") add(methodsIn(call, -1));
  else if (method === "add_route") add(methodsIn(call, 2, argument(call, "route", 1) ?? UNKNOWN));
  else if (method === "add_url_rule") add(methodsIn(call, -1, argument(call, "view_func", 2) ?? UNKNOWN));
  else if (method === "include_router") include(router, argument(call, "router", 0), pathIn(call, "prefix"), place);
  else if (method === "mount") include(router, argument(call, "app", 1), pathIn(call, "path", 0), place);
  else if (method === "add_middleware") addMiddleware(router, force(call.args[0]), place);
  else if (method === "register_blueprint") {
    const replacesPrefix = argument(call, "url_prefix") !== undefined;
    include(router, argument(call, "blueprint", 0), pathIn(call, "url_prefix"), place, replacesPrefix);
  } else {
    router.open(place);
    for (const value of call.args) markEscaped(value, place);
  }
}

function include(router: Router, lazy: Lazy | undefined, prefix: string, place: Place, replacesPrefix = false) {
  const value = force(lazy);
  if (value instanceof Routers)
    for (const inner of value.all) router.include({ router: inner, prefix, replacesPrefix });
  else router.open(place, prefix, value.kind === "made" && value.name.endsWith(".StaticFiles") ? ["GET"] : undefined);
}
