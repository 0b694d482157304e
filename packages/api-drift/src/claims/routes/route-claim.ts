import type { App, Route } from "@internal/python-model";
import { type Claim, claim, code, didYouMean, listOf, NOT_TODAY, type Page, standIn } from "@internal/rule-kit";
import { fits, routeIn } from "../../evidence/routes/lookup.ts";
import type { Request } from "./requests.ts";

export function routeClaim(request: Request, app: App, routes: readonly Route[], page: Page): Claim {
  const { method, path, written, at } = request;
  const name = method ? `${method} ${written}` : written;
  return claim({
    kind: "request to an app that the page starts",
    basis: "form",
    at,
    name,
    answer: routeIn(routes, app, method, path),
    rival: () => rivalOf(request, page),
    asides: [...NOT_TODAY, "elsewhere"],
    describe({ methods, paths }) {
      const message = `The app does not serve ${code(name)}`;
      if (methods.length > 0) {
        const taken = listOf(methods.map((each) => (each === "WS" ? "a WebSocket" : each)));
        return { message, hint: `; that path takes ${taken}`, fault: `takes no ${method}`, subject: written };
      }
      const [moved, ...others] = paths.filter((declared) => declared.endsWith(path) && path !== "/");
      const like = moved && others.length === 0 ? `; did you mean ${code(moved)}?` : didYouMean(path, paths);
      const hint = like || (paths.length > 0 ? `; it has ${listOf(paths, 6)}` : "");
      return { message, hint, fault: "no such route", subject: written };
    },
  });
}

/** The APIs of OpenAI and Anthropic. A reader may serve them with vLLM, whose port is also uvicorn's. */
const MODEL_API = /^\/v1\/(?:chat\/completions|completions|models|embeddings|responses|messages)\/?$/;
const DECLARATION = /^[ \t]*@[\w.]{1,80}\(["']([^"']{1,200})["']/;

function rivalOf({ path, at }: Request, page: Page): string | undefined {
  if (MODEL_API.test(path)) return "it is a path of a model server";
  if (path.split("/").some((part) => standIn(part, "python") || /^(?:endpoint|path|route)$/.test(part)))
    return "it has a placeholder";
  const declared = page.lines.flatMap((line) => DECLARATION.exec(line)?.[1] ?? []);
  if (declared.some((route) => fits(route, path))) return "the page's own code declares it";
  const isRefused = page.lines
    .slice(at.line - 2, at.line + 1)
    .some((line) => /(?<![\w/])40[45]\b|Not Found/.test(line));
  return isRefused ? "the page shows the error that it gets" : undefined;
}
