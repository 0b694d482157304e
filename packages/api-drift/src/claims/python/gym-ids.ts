import { argumentOf, dottedName, nodesIn, projectsAround, stringOf } from "@internal/python-model";
import {
  absent,
  append,
  type Claim,
  claim,
  code,
  didYouMean,
  foldName,
  found,
  listOf,
  type Span,
  standIn,
} from "@internal/rule-kit";
import { gymIdsUnder } from "../../evidence/gym-ids.ts";
import { ANY, fits } from "../../evidence/tasks/tasks.ts";
import type { Snippet } from "../../languages/python/snippet.ts";
import type { PageReading } from "./reading.ts";

const MAKES = /^gym(?:nasium)?\.(?:make|make_vec|vector\.make|spec)$/;
/** Gymnasium's form is `[module:][namespace/]name[-vN]`. */
const ID = /^(?:[\w.]+:)?((?:[\w-]+\/)?([\w.-]+))$/;
/** A project may be named after one of Gymnasium's own environments. */
const BUILT_IN =
  /^(?:Acrobot|Ant|BipedalWalker|Blackjack|CarRacing|CartPole|CliffWalking|FrozenLake|HalfCheetah|Hopper|Humanoid|LunarLander|MountainCar|Pendulum|Pusher|Reacher|Swimmer|Taxi|Walker2d)/;

/** Checks each id that has the project's name, and is given to `gym.make`, against those that the project registers. */
export function checkGymIds(whole: PageReading, snippets: readonly Snippet[]): void {
  for (const { body, content } of snippets.filter(({ content }) => content.text.includes("gym"))) {
    for (const call of nodesIn(body, "call")) {
      const given = MAKES.test(dottedName(call.callee) ?? "") ? argumentOf(call, "id", 0) : undefined;
      const made = given && idClaim(stringOf(given) ?? "", content.span(given.start, given.end), whole);
      if (made) append(whole.claims, "python-calls", made);
    }
  }
}

function idClaim(written: string, at: Span, { page, repo }: PageReading): Claim | undefined {
  const [, id, bare = ""] = ID.exec(written) ?? [];
  if (!id || BUILT_IN.test(id)) return undefined;
  const starts = Array.from(written.matchAll(/[-_/:.A-Z]/g), ({ index }) => foldName(written.slice(0, index)));
  const project = projectsAround(repo, page.folder).find(({ name = "", packages }) =>
    [name, name.replace(/^gym(?:nasium)?[-_]|[-_](?:gym|envs?)$/gi, ""), ...packages.keys()].some(
      (own) => own && starts.includes(foldName(own)),
    ),
  );
  const registered = project ? gymIdsUnder(repo, project.folder) : [];
  if (!registered[0]) return undefined;
  // A plugin's entry point adds a namespace, and an id without a version means the latest.
  const match = registered.find((each) =>
    [id, bare].some((form) => fits(form, each.id) || fits(form, each.id.replace(/-v[\d\0]+$/, ""))),
  );
  const known = new Set(registered.flatMap((each) => (each.id.includes(ANY) ? [] : each.id)));
  return claim({
    kind: "id of a Gym environment",
    basis: "named",
    at,
    answer: match ? found(match) : absent({ place: { path: registered[0].place.path } }),
    rival: () =>
      standIn(bare, "python") ??
      (page.blocks.some(({ content }) => /\bregister\(/.test(content.text)) ? "the page registers ids" : undefined),
    describe: () => ({
      message: `The project registers no environment ${code(id)}`,
      hint: didYouMean(id, known) || (known.size > 0 ? `; it has ${listOf([...known].map(code))}` : ""),
      fault: "no such environment",
    }),
  });
}
