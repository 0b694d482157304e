import { isSampleFile, MAKES_APP, type Server } from "@internal/python-model";
import { cached, code, foundValue, groupBy, type Page } from "@internal/rule-kit";
import type { Model } from "../../evidence/python.ts";
import { GAP, matchOf, underPrefixes } from "../../evidence/routes/matching.ts";
import {
  type AppReading,
  appFilesIn,
  appFolderOf,
  portsNamedFor,
  serverOf,
  usualPortOf,
} from "../../evidence/routes/servers.ts";
import { type Launch, launchesOn, type Target } from "./launches.ts";
import type { Request } from "./request.ts";

/** The apps that a request is meant for, and how the page shows that. With none, `why` says what is lacking. */
export interface Tie {
  readonly servers: readonly Server[];
  readonly why: string;
  /** The page names the very app, so that no other server of the repo can be meant. */
  readonly isNamed?: boolean;
  readonly rootPath?: string | undefined;
}

/** Paths that most servers have, and that so do not tell one from another. */
const EVERYDAY =
  /^\/(?:(?:api\/)?(?:health\w*|ping|ready\w*|live\w*|metrics|status|version)|docs|redoc|openapi\.json|\0|)\/?$/;
/** The APIs of OpenAI, Anthropic, Ollama and vLLM, which pages call on localhost too. */
export const MODEL_API =
  /^\/(?:v1(?:\/(?:chat\/completions|completions|models|embeddings|responses|messages))?|api\/(?:generate|chat|tags|pull|embed\w*))\/?$/;
const OTHER_SERVER = /\b(?:vllm|ollama|sglang|lm studio|llama\.cpp|litellm|django|nginx|port-forward)\b/i;
const isSideApp = (path: string) => isSampleFile(path) || /(?:^|\/)(?:templates?|scripts|benchmarks?)\//.test(path);
/** A heading that names no other owner. */
const OWN_ENDPOINTS = /^\W*(?:(?:http|rest|api) ){0,2}(?:api|endpoints?|routes?|api reference)\W*$/i;
const MOST_APPS = 60;
const MOST_SIBLINGS = 200;

const none = (why: string): Tie => ({ servers: [], why });

/** Tells which of the repo's apps a page's requests go to. */
export class Ties {
  readonly #page: Page;
  readonly #model: Model;
  readonly #reading: AppReading;
  readonly #groups: Map<unknown, Request[]>[];
  readonly #bySiblings = new Map<readonly Request[], Tie | undefined>();
  readonly #bases = new Map<string, boolean>();
  readonly #showsApp: boolean;
  #launches: Launch[] | undefined;

  constructor(page: Page, model: Model, reading: AppReading, requests: readonly Request[]) {
    this.#page = page;
    this.#model = model;
    this.#reading = reading;
    this.#groups = GROUPINGS.map((key) => groupBy(requests, key));
    this.#showsApp = page.blocks.some(({ content }) => MAKES_APP.test(content.text));
  }

  of(request: Request): Tie {
    const { origin } = request;
    if (origin.kind === "import") {
      const path = foundValue(this.#model.importModule(origin.module, this.#page.folder))?.place.path;
      return this.#named(path ? { path, variable: origin.variable } : undefined, "the snippet imports the app");
    }
    const launch = origin.kind === "local" ? this.#launchAt(origin.port, request.at.line) : undefined;
    if (launch?.target && (!this.#showsApp || launch.target.path.includes("/")))
      return { ...this.#named(launch.target, `line ${launch.line} starts the app`), rootPath: launch.rootPath };
    const tie = this.#bySiblingsOf(request);
    if (tie) return tie;
    if (launch) return none(`line ${launch.line} starts a server on that port that is not known to be the repo's`);
    return (
      this.#byPort(request) ?? this.#byOnlyApp(request) ?? none("nothing shows that it goes to an app of this repo")
    );
  }

  /** The apps under a folder that can be read. */
  appsIn(folder: string): Server[] {
    const paths = appFilesIn(this.#model.tree, folder).slice(0, MOST_APPS);
    return paths.flatMap((path) => foundValue(serverOf(this.#model.tree, path, this.#reading)) ?? []);
  }

  /** The route that serves a request, under a base path if the page gives one. */
  match({ routes }: Server, { method, path, origin }: Request) {
    const direct = matchOf(routes, method, path);
    if (direct?.kind === "served" || origin.kind === "local" || origin.kind === "import") return direct;
    const based = underPrefixes(routes, path)
      .filter(({ prefix }) => origin.kind === "variable" || prefix.includes("{") || this.#givesBase(prefix))
      .map(({ prefix }) => matchOf(routes, method, prefix + path));
    return based.find((match) => match?.kind === "served") ?? direct ?? based[0];
  }

  /** Whether the prefix stands by itself on the page, as in "Base URL: `/api/v1`". */
  #givesBase(prefix: string): boolean {
    const endsThere = (text: string) =>
      text
        .split(prefix)
        .slice(1)
        .some((rest) => !/^\/?[\w{<:$-]/.test(rest));
    return cached(this.#bases, prefix, () => this.#page.flow.some(({ content }) => endsThere(content.text)));
  }

  #named(target: Target | undefined, why: string): Tie {
    if (!target) return none("its app is not the repo's");
    const server = serverOf(this.#model.tree, target.path, { ...this.#reading, variable: target.variable });
    return server.kind === "found" ? { servers: [server.value], why, isNamed: true } : none(server.why);
  }

  /** The last server that the page starts on the port before that line, or else the first after it. */
  #launchAt(port: number, line: number): Launch | undefined {
    this.#launches ??= launchesOn(this.#page, this.#model);
    const there = this.#launches.filter((launch) => launch.port === port);
    return there.findLast((launch) => launch.line <= line) ?? there[0];
  }

  /** The smallest group with another path in it decides: an app must serve most of its paths. */
  #bySiblingsOf(request: Request): Tie | undefined {
    const groups = GROUPINGS.map((key, index) => this.#groups[index]?.get(key(request)) ?? []);
    const group = groups.find((members) => members.slice(0, MOST_SIBLINGS).some(({ path }) => path !== request.path));
    return group && cached(this.#bySiblings, group, () => this.#serving(group));
  }

  #serving(group: readonly Request[]): Tie | undefined {
    const members = [...new Map(group.slice(0, MOST_SIBLINGS).map((at) => [at.path, at])).values()];
    const isTelling = ({ path }: Request) => !EVERYDAY.test(path) && !MODEL_API.test(path);
    const folder = members.some(isTelling) ? appFolderOf(this.#model.tree, this.#page.path) : undefined;
    if (folder === undefined) return undefined;
    const scored = this.appsIn(folder).map((server) => ({
      server,
      served: members.filter((member) => {
        const match = this.match(server, member);
        // A route of parameters alone, such as `/{name}`, has any path.
        return match && match.kind !== "open" && /\/\w/.test(match.route.path) && !member.path.startsWith(`/${GAP}`);
      }),
    }));
    const most = Math.max(0, ...scored.map(({ served }) => served.length));
    const isHome = folder === this.#page.folder && !this.#showsApp;
    const best = scored.filter(
      ({ served }) => served.length === most && served.filter(isTelling).length >= (isHome ? 1 : 2),
    );
    const example = best[0]?.served.find(isTelling);
    if (!example || most < members.length * (isHome ? 0.5 : 0.6)) return undefined;
    return {
      servers: best.map(({ server }) => server),
      why: `the app serves ${code(example.written)} and most paths beside it`,
    };
  }

  /** The file of the only app below the page, if the page names no other server. */
  #onlyApp(): string | undefined {
    const { folder, flow } = this.#page;
    if (this.#showsApp || flow.some(({ content }) => OTHER_SERVER.test(content.text))) return undefined;
    const home = folder.replace(/(?:^|\/)docs?(?:\/.*)?$/, "");
    const [path, ...others] = appFilesIn(this.#model.tree, home);
    return !path || others.length > 0 || isSideApp(path.slice(home.length)) ? undefined : path;
  }

  /** A page above the only app, on the port which that app's source gives. */
  #byPort(request: Request): Tie | undefined {
    const { origin, method } = request;
    if (origin.kind !== "local" || !method) return undefined;
    const path = this.#onlyApp();
    if (!path) return undefined;
    const ports = portsNamedFor(this.#model.tree, path);
    const port = ports.length > 0 ? ports.join() : String(usualPortOf(this.#model.tree, path));
    if (port !== String(origin.port)) return undefined;
    const tie = { ...this.#named({ path }, `the only app here listens on port ${port}`), isNamed: false };
    // Many servers have the usual port, so the app must also have the path, if only under a prefix or for another method.
    const knowsPath = (server: Server) =>
      this.match(server, request) !== undefined || underPrefixes(server.routes, request.path).length > 0;
    return ports.length > 0 || tie.servers.some(knowsPath) ? tie : undefined;
  }

  /** A README's list of endpoints, half of which the repo's only app serves. Here `/health` counts too. */
  #byOnlyApp(request: Request): Tie | undefined {
    const { origin } = request;
    if (origin.kind !== "none" || !origin.isEntry || !/^readme\.md$/i.test(this.#page.path)) return undefined;
    if (!OWN_ENDPOINTS.test(request.source.section?.text ?? "")) return undefined;
    const list = this.#groups[0]?.get(GROUPINGS[0]?.(request)) ?? [];
    const path = list.length > 1 && list.length <= MOST_SIBLINGS ? this.#onlyApp() : undefined;
    if (!path) return undefined;
    const tie = { ...this.#named({ path }, "the repo's only app serves the paths beside it"), isNamed: false };
    const served = list.filter((member) =>
      tie.servers.some((server) => {
        const match = this.match(server, member);
        return match?.kind === "served" && /\/\w/.test(match.route.path) && !match.route.isBuiltIn;
      }),
    );
    return served.length * 2 >= list.length ? tie : undefined;
  }
}

const hostOf = ({ origin }: Request) => (origin.kind === "none" ? undefined : JSON.stringify(origin));

/** Requests to one host belong together. Bare paths do by their list, then their section, then the one above it. */
const GROUPINGS: readonly ((request: Request) => unknown)[] = [
  (request) => {
    const { source } = request;
    return (
      hostOf(request) ?? (source.kind === "block" ? source : (source.cell?.table ?? source.item?.siblings ?? source))
    );
  },
  (request) => hostOf(request) ?? request.source.section,
  (request) => hostOf(request) ?? request.source.section?.parent,
];
