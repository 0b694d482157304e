import { code, defineRule, replace } from "@internal/rule-kit";
import { frontMatterOptions } from "../options.ts";
import { renaming } from "../rejections.ts";
import { review, type Verdict } from "../review.ts";
import type { Context } from "../schema/select.ts";
import { checkAppFile, checkPort, checkRetiredSettings } from "../space/advice.ts";

/** As a number, `3.10` is another version. `1.0` is the same one. */
const VERSION_THAT_LOSES_A_ZERO = /^\d+\.[1-9]\d*0$/;

export const frontMatterAdvice = defineRule({
  name: "front-matter-advice",
  tags: ["front-matter"],
  description: "Front matter says what was meant",
  options: frontMatterOptions,
  check(context) {
    const { verdict, isSpaceCard } = review(context);
    if (!verdict) return;
    checkKeys(context, verdict);
    checkVersions(context, verdict);
    if (!isSpaceCard) return;
    checkPort(context, verdict);
    checkAppFile(context, verdict);
    checkRetiredSettings(context, verdict);
  },
});

function checkKeys({ page, report }: Context, verdict: Verdict) {
  const rejected = new Set(verdict.faults.map(({ kind, path }) => kind === "unwanted key" && path[0]));
  for (const slip of verdict.slips) {
    const at = verdict.written.placeOf([slip.typed])?.key;
    if (!at || rejected.has(slip.typed)) continue;
    const fix = slip.certain ? renaming(page, verdict, at, slip) : undefined;
    report(at, `the key ${code(slip.typed)} is unknown; did you mean ${code(slip.meant)}?`, { fix });
  }
}

function checkVersions({ report }: Context, { data, soundValue, placeOf }: Verdict) {
  for (const key of Object.keys(data).filter((name) => /version$/i.test(name))) {
    const [value, place] = [soundValue(key), placeOf([key])];
    if (typeof value !== "number" || !place || !VERSION_THAT_LOSES_A_ZERO.test(place.source)) continue;
    const fix = place.editable ? replace(place.value, `"${place.source}"`) : undefined;
    report(place.value, `without quotes, ${code(place.source)} is the number ${value}`, { fix, subject: key });
  }
}
