import { unknown } from "@internal/rule-kit";
import { classesWith, isConfigClass, sectionNamed } from "../../evidence/configs/candidates.ts";
import type { Model } from "../../evidence/python.ts";
import { type Lookup, lookUp } from "./lookup.ts";
import type { Stated } from "./stated.ts";

/** The keys past these add nothing to the search for a class. */
const MOST_KEYS = 200;

/** The weight of the right keys that it takes to report one wrong key. */
const WEIGHT_PER_STRAY = 4;

/** Keys that mark a file of Kubernetes, compose, CI, an MCP client, accelerate or DeepSpeed. A class may model a part. */
const OTHER_TOOL = /^(?:apiVersion|services|jobs|mcpServers|build-system|compute_environment|zero_optimization)$/;

const distinct = (lookups: readonly Lookup[]) => [...new Set(lookups.map(({ path }) => path.join(".")))];

/** A nested key, or one like `max_steps` or `maxSteps`, says more than `name` or `port`, which any tool may have. */
const weightOf = (dotted: string) =>
  1 + Number(dotted.includes(".")) + Number(/[a-z\d][-_][a-z]|[a-z][A-Z]/.test(dotted.replace(/.*\./s, "")));

/** The block's keys in the config class that has the most of them, if those alone show that it is written for it. */
export function bestFit(stated: Stated, model: Model): Lookup[] {
  const keys = [...new Set(stated.keys?.map(({ name }) => name))].slice(0, MOST_KEYS);
  const classes = keys.some((key) => OTHER_TOOL.test(key)) ? [] : classesWith(keys, model);
  const fits = (classes.some(isConfigClass) ? classes : []).flatMap((at) => {
    const section = sectionNamed(at, model);
    if (!section) return [];
    const lookups = lookUp(stated, [section]);
    const hits = distinct(lookups.filter(({ answer }) => answer.kind === "found"));
    const strays = distinct(lookups.filter(({ answer }) => answer.kind === "absent" && !answer.refused));
    return { isConfig: isConfigClass(at), lookups, hits, strays };
  });
  const most = Math.max(...fits.map(({ hits }) => hits.length));
  const best = fits.find(({ isConfig, hits }) => isConfig && hits.length === most);
  const weight = best?.hits.reduce((sum, key) => sum + weightOf(key), 0) ?? 0;
  if (!best || weight < WEIGHT_PER_STRAY * Math.max(1, best.strays.length)) return [];

  // Another class may be meant if it has as many of the keys, or refuses none and has half as many.
  const others = fits.filter(({ hits, strays }) => hits.length * (strays.length === 0 ? 2 : 1) >= most);
  const refusals = others.map(
    ({ lookups }) => new Set(distinct(lookups.filter(({ answer }) => answer.kind === "absent"))),
  );
  const isRefusedByAll = ({ path }: Lookup) =>
    refusals.every((refused) => path.some((_, depth) => refused.has(path.slice(0, depth + 1).join("."))));
  return best.lookups.map((lookup) =>
    lookup.answer.kind !== "absent" || isRefusedByAll(lookup)
      ? lookup
      : { ...lookup, answer: unknown("another class that fits may take it") },
  );
}
