import { readingsOf } from "../../packages/neutral-wording/src/peers/readings.ts";
import { buildPage } from "../../packages/rule-kit/src/document/read.ts";
import { backgroundSamples } from "./background.mjs";
import { freeSamples, pageOf, realSamples, setsFor } from "./samples.mjs";
import { withVectors } from "./vectors.mjs";

/** How much a sample counts. The background has no labels, so some of it is wrong. */
const WEIGHTS = new Map([
  ["background", 0.5],
  ["real", 2],
  ["stock", 2],
]);
/** An unclear sentence is put just on the silent side, and counts for little. */
const UNCLEAR = { target: 0.4, weight: 0.7 };

/** Every sample that training may see. */
export const tuningSamples = () => [
  ...freeSamples("free-tuning"),
  ...freeSamples("free-own"),
  ...freeSamples("stock", "openenv", "packages/neutral-wording/test/sentences"),
  ...realSamples("tuning"),
  ...backgroundSamples(),
];

/** Where the text around a sentence makes it fair, the rule sees to that, and the model is not to learn it. */
const EXCUSED_BY_CONTEXT = /^[^|].*\n|(recommend\w*) .*\. .*\1/;

/**
 * The samples with the features that the rule would read from them.
 * @param {import("./samples.mjs").Sample[]} samples
 */
export function examplesOf(samples) {
  return samples
    .filter(({ label, markdown }) => label !== "fair" || !EXCUSED_BY_CONTEXT.test(markdown))
    .map((sample) => {
      const { project, label, source } = sample;
      const body = pageOf(sample).split("\n");
      const page = buildPage({ path: "guide.md", located: false, frontMatterLines: [], body });
      const readings = setsFor(project, sample.note).flatMap((set) =>
        readingsOf(set.mentionsOn(page), set.topics).flat(),
      );
      return {
        sample,
        mustHold: source === "stock",
        ...(label === "unclear" ? UNCLEAR : { target: Number(label === "push"), weight: WEIGHTS.get(source) ?? 1 }),
        isAdvice: readings.some(({ isAdvice, veto }) => isAdvice && !veto),
        readings: readings.flatMap(({ features, ties, veto }) =>
          veto ? [] : { features: withVectors(features), ties },
        ),
      };
    });
}
