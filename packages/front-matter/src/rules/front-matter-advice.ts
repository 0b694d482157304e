import { code, defineRule, replace, safe } from "@internal/rule-kit";
import { frontMatterOptions } from "../options.ts";
import { renaming } from "../rejections.ts";
import { type Assessment, review } from "../review.ts";
import type { Context } from "../schema/select.ts";
import { checkAppFile, checkPort, checkRetiredSettings } from "../space/advice.ts";
import { checkSdkVersion } from "../space/sdk-version.ts";

/** As a number, `3.10` is another version. `1.0` is the same one. */
const VERSION_THAT_LOSES_A_ZERO = /^\d+\.[1-9]\d*0$/;

export const frontMatterAdvice = defineRule({
  name: "front-matter-advice",
  tags: ["front-matter"],
  roles: ["record", "plan", "data"],
  formats: ["markdown", "mdx"],
  description: "Front matter says what was meant",
  options: frontMatterOptions,
  check(context) {
    const { assessment, isSpaceCard } = review(context);
    if (!assessment) return;
    checkKeys(context, assessment);
    checkVersions(context, assessment);
    if (!isSpaceCard) return;
    checkPort(context, assessment);
    checkAppFile(context, assessment);
    checkSdkVersion(context, assessment);
    checkRetiredSettings(context, assessment);
  },
});

function checkKeys({ page, report }: Context, assessment: Assessment) {
  const rejected = new Set(assessment.faults.map(({ kind, path }) => kind === "unwanted key" && path[0]));
  for (const slip of assessment.slips) {
    const at = assessment.written.placeOf([slip.typed])?.key;
    if (!at || rejected.has(slip.typed)) continue;
    const fix = slip.certain ? renaming(page, assessment, at, slip) : undefined;
    report(at, `the key ${code(slip.typed)} is unknown; did you mean ${code(slip.meant)}?`, {
      fault: "unknown key",
      fix,
    });
  }
}

function checkVersions({ report }: Context, { data, soundValue, placeOf }: Assessment) {
  for (const key of Object.keys(data).filter((name) => /version$/i.test(name))) {
    const [value, place] = [soundValue(key), placeOf([key])];
    if (typeof value !== "number" || !place || !VERSION_THAT_LOSES_A_ZERO.test(place.source)) continue;
    const fix = place.editable ? safe(replace(place.value, `"${place.source}"`)) : undefined;
    report(place.value, `without quotes, ${code(place.source)} is the number ${value}`, {
      fault: "version read as a number",
      fix,
      subject: key,
    });
  }
}
