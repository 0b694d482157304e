import { defineDriftRule, option } from "@internal/rule-kit";
import { launchesOn } from "../claims/routes/launches.ts";
import { requestsOn } from "../claims/routes/requests.ts";
import { routeClaim } from "../claims/routes/route-claim.ts";
import { modelOf, modelOptions } from "../evidence/python.ts";
import { servedBy } from "../evidence/routes/lookup.ts";

export const httpRoutes = defineDriftRule({
  name: "http-routes",
  tags: ["api-drift"],
  description: "The app serves the routes that are documented",
  options: {
    ...modelOptions,
    factories: option.named(
      "Functions of other packages that make a FastAPI app, as `package.function`.",
      option.strings("The routes of the app, as `GET /path`, `WS /path` or `* /path`."),
    ),
    ignore: option.strings("Starts of paths that something else serves, such as a proxy.", []),
  },
  defersTo: ["renamed-references"],
  *claims(context) {
    const { page, repo, options } = context;
    const requests = (page.located ? requestsOn(page, repo) : []).filter(
      ({ written }) => !options.ignore.some((start) => written.startsWith(start)),
    );
    const launches = requests.length > 0 ? launchesOn(page, modelOf(context)) : [];
    for (const request of requests) {
      // The last server that the page starts on the port before the request, or else the first after it.
      const there = launches.filter(({ port }) => port === request.port);
      const { app } = there.findLast(({ line }) => line <= request.at.line) ?? there[0] ?? {};
      if (app) yield routeClaim(request, app, servedBy(repo, app, options.factories), page);
    }
  },
});
