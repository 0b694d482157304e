import { renamed } from "./mutation.mjs";

const DECLARED = /\.(?:get|post|put|patch|delete|route|websocket)\(\s*["'](\/[\w/-]*\w)["']/g;
const REQUESTED = /(?:localhost|127\.0\.0\.1):\d+(\/[\w/-]*\w)(?![\w/{<:.-])/g;
const STARTS_APP = /\b(?:uvicorn|gunicorn|hypercorn|flask|fastapi|python3?) |\buv run /;
const FRAMEWORK = /^(?:from|import) (?:fastapi|flask)\b/m;

/**
 * Renames a route that a page requests from `localhost` after it starts a program, in every string of the source. A
 * route counts if an app in the page's folder or below declares it, or if only one app does.
 * @param {import("./scratch.mjs").Scratch} scratch
 * @param {import("./pages.mjs").Page[]} pages
 * @returns {Generator<import("./mutation.mjs").Mutation>}
 */
export function* routeMutations(scratch, pages) {
  const declared = [...scratch.python]
    .filter(([path, text]) => FRAMEWORK.test(text) && !/(^|\/)tests?\//.test(path))
    .flatMap(([path, text]) => [...text.matchAll(DECLARED)].map(([, route]) => ({ path, route })));

  for (const { path: page, lines } of pages) {
    const folder = page.replace(/[^/]*$/, "");
    const start = lines.findIndex(({ language, text }) => language === "shell" && STARTS_APP.test(text));
    for (const line of start < 0 ? [] : lines.slice(start)) {
      if (line.language !== "python" && line.language !== "shell") continue;
      for (const [, route = ""] of line.text.matchAll(REQUESTED)) {
        const files = new Set(declared.filter((each) => each.route === route).map(({ path }) => path));
        if (files.size !== 1 && ![...files].some((path) => path.startsWith(folder))) continue;
        const quoted = new RegExp(`${route}(?=["'])`, "g");
        const changes = () =>
          [...scratch.python].flatMap(([path, before]) => {
            const text = before.replace(quoted, renamed(route));
            return text === before ? [] : { path, text };
          });
        yield { kind: "rename a route", subject: route, line, changes };
      }
    }
  }
}
