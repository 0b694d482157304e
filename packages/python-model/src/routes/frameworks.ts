import { apply } from "../commands/trace/calls.ts";
import { ancestorsOf } from "../commands/trace/classes.ts";
import { loadModule } from "../commands/trace/modules.ts";
import type { Libraries, Trace } from "../commands/trace/trace.ts";
import {
  argument,
  type CallArguments,
  force,
  type Lazy,
  positionalCall,
  type Traced,
  textOf,
  UNKNOWN,
} from "../commands/trace/values.ts";
import type { PyModule } from "../types/module.ts";
import { pathIn, portIn, Routers } from "./methods.ts";
import { Router } from "./router.ts";

/** Functions of other packages that make a FastAPI app, as `package.function`, and their routes, as `GET /path`. */
export type Factories = Readonly<Record<string, readonly string[]>>;

const ROUTING_CLASS = /^(?:fastapi|flask)\.(?:\w+\.)*(FastAPI|APIRouter|Flask|Blueprint)$/;
const SERVES = /^(?:uvicorn|hypercorn|waitress|granian|gevent|mangum|wsgiref)\.|^werkzeug\.serving\./;
/** These take an app, and add no route to it. */
const HARMLESS =
  /^(?:logging|logfire|opentelemetry|sentry_sdk|threading|flask_(?:cors|sqlalchemy|migrate|login|caching|limiter|mail|bcrypt|compress|session|jwt_extended|wtf|babel|talisman))\.|^builtins\.(?:hasattr|id|type|repr|str)$|\.TestClient$/;
/** What the tracer asks about FastAPI and Flask. It keeps the apps that a program makes. */
export class Frameworks implements Libraries {
  readonly setUpNames =
    /app|api|rout|blueprint|mount|middleware|websocket|regist|serve|^(?:get|post|put|patch|delete|head|options|add_url_rule|run|main)$|^Flask$/i;
  readonly doubtsSwitches = true;
  readonly apps: Router[] = [];
  readonly #factories: Factories;
  readonly #importModule: (dotted: string) => PyModule | undefined;

  constructor(factories: Factories, importModule: (dotted: string) => PyModule | undefined) {
    this.#factories = factories;
    this.#importModule = importModule;
  }

  // No command line is read here.
  readonly run = () => UNKNOWN;
  readonly member = () => UNKNOWN;
  readonly ignoresOverride = () => false;

  call(callee: Traced, call: CallArguments, trace: Trace): Lazy | undefined {
    const names = ancestorsOf(callee).flatMap((ancestor) => (ancestor.kind === "external" ? ancestor.name : []));
    const cls = names.map((name) => ROUTING_CLASS.exec(name)?.[1]).find(Boolean);
    if (!cls) return callee.kind === "external" ? this.#callFunction(callee.name, call, trace) : undefined;
    const router = this.#construct(cls, call);
    // A subclass may change how routes are added or matched.
    if (callee.kind === "class") router.open(call.place);
    const value = new Routers(router);
    const lifespan = argument(call, "lifespan");
    if (lifespan?.kind === "function" && addsRoutes(lifespan))
      apply(lifespan, positionalCall([value], call.place), trace);
    return value;
  }

  #construct(cls: string, call: CallArguments): Router {
    const isFlask = cls === "Flask" || cls === "Blueprint";
    const isApp = cls === "Flask" || cls === "FastAPI";
    const router = new Router(isFlask ? "flask" : "fastapi", call.place);
    if (isApp) this.apps.push(router);
    (isFlask ? setUpFlask : setUpFastApi)(router, isApp, call);
    return router;
  }

  #callFunction(name: string, call: CallArguments, trace: Trace): Lazy | undefined {
    const app = call.keywords.get("app") ?? call.args[0];
    const listed = this.#factories[name.replace(/\..*\./, ".")];
    if (listed) {
      const router = this.#construct("FastAPI", positionalCall([], call.place));
      for (const [method = "", path = ""] of listed.map((route) => route.split(/\s+/)))
        router.add({ path, methods: method === "*" ? undefined : [method], place: call.place });
      return new Routers(router);
    }
    if (name === "gradio.mount_gradio_app") {
      const value = force(app);
      if (!(value instanceof Routers)) return undefined;
      for (const router of value.all) router.open(call.place, pathIn(call, "path", 2));
      return value;
    }
    if (SERVES.test(name)) {
      const [dotted, variable] = textOf(app)?.split(":") ?? [];
      const module = dotted && variable ? this.#importModule(dotted) : undefined;
      const served = force(module ? loadModule(trace, module)?.names.get(variable ?? "") : app);
      if (name === "uvicorn.run" && served instanceof Routers)
        for (const router of served.all) router.port = portIn(call, -1, 8000);
      return UNKNOWN;
    }
    if (name === "builtins.getattr") return textOf(call.args[1])?.startsWith("_") ? UNKNOWN : undefined;
    // The result keeps the name, so that `CORS().init_app(app)` is harmless too.
    return HARMLESS.test(name) ? { kind: "external", name } : undefined;
  }
}

/** Whether a function does more with its first parameter than keep state on it. */
function addsRoutes({ def, frame }: Extract<Traced, { kind: "function" }>): boolean {
  const name = def.parameters[0]?.name;
  return !!name && new RegExp(`\\b${name.text}\\b(?!\\.state)`).test(frame.file.source.text.slice(name.end, def.end));
}

function setUpFlask(router: Router, isApp: boolean, call: CallArguments): void {
  if (!isApp) router.prefix = pathIn(call, "url_prefix", 5);
  if (!isApp && !argument(call, "static_folder", 2)) return;
  const folder = pathIn(call, "static_folder", 2, "static").replace(/\/$/, "");
  const path = pathIn(call, "static_url_path", isApp ? 1 : 3, `/${folder.slice(folder.lastIndexOf("/") + 1)}`);
  router.open(call.place, path, ["GET"]);
}

const FASTAPI_PAGES = {
  openapi_url: "/openapi.json",
  docs_url: "/docs",
  redoc_url: "/redoc",
  swagger_ui_oauth2_redirect_url: "/docs/oauth2-redirect",
};

function setUpFastApi(router: Router, isApp: boolean, call: CallArguments): void {
  const { place } = call;
  if (argument(call, "routes") || argument(call, "middleware")) router.open(place);
  if (isApp) router.rootPath = textOf(argument(call, "root_path"));
  else router.prefix = pathIn(call, "prefix");
  for (const [keyword, usual] of isApp ? Object.entries(FASTAPI_PAGES) : []) {
    // One that is computed is mostly the usual path, or None in production.
    const given = argument(call, keyword);
    if (given || !call.keywords.has(keyword))
      router.add({ path: textOf(given) ?? usual, methods: ["GET"], place, isBuiltIn: true });
  }
}
