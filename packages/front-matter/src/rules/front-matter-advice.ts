import { code, defineRule, folderOf, nameOf, replace, safe, unsafe } from "@internal/rule-kit";
import type { Path } from "../block/data.ts";
import { checkConventions } from "../conventions.ts";
import { frontMatterOptions, SKILL } from "../options.ts";
import { renaming, wrongValue } from "../rejections.ts";
import { type Assessment, nameOfPath, review } from "../review.ts";
import { type Context, hasBuiltIn } from "../schema/select.ts";
import { checkAppFile, checkPort, checkRetiredSettings } from "../space/advice.ts";
import { checkSdkVersion } from "../space/sdk-version.ts";

/** As a number, `3.10` is another version. `1.0` is the same one. */
const VERSION_THAT_LOSES_A_ZERO = /^\d+\.[1-9]\d*0$/;

/** A comment is written with a space after its `#`, or is set off by more than one. */
const TIGHT_COMMENT = /^ #[^\s#].*/;

export const frontMatterAdvice = defineRule({
  name: "front-matter-advice",
  tags: ["front-matter"],
  roles: ["record", "plan", "data"],
  formats: ["markdown", "mdx"],
  description: "Front matter says what was meant",
  options: frontMatterOptions,
  check(context) {
    const reviewed = review(context);
    const { assessment, schemas, isSpaceCard, isTemplate } = reviewed;
    if (!isTemplate) checkConventions(context, reviewed);
    if (!assessment) return;
    checkKeys(context, assessment);
    checkValues(context, assessment);
    checkVersions(context, assessment);
    checkComments(context, assessment, assessment.data, []);
    if (hasBuiltIn(schemas, SKILL) && !isTemplate) checkSkillName(context, assessment);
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

function checkValues({ page, report }: Context, assessment: Assessment) {
  for (const fault of assessment.faults) {
    if (fault.kind !== "wrong value" || !fault.isTolerated) continue;
    const { at, message, ...more } = wrongValue(page, assessment, fault);
    report(at, message, more);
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

/** After one word, `#text` is as likely a remark. It takes a number, a phrase before it, or a heading that has it. */
function checkComments(context: Context, assessment: Assessment, value: unknown, path: Path) {
  const { page, report } = context;
  if (typeof value === "object" && value !== null) {
    for (const [key, inner] of Object.entries(value)) checkComments(context, assessment, inner, [...path, key]);
    return;
  }
  const place = typeof value === "string" ? assessment.placeOf(path) : undefined;
  if (!place?.editable || place.source !== value) return;
  const { line, column, length } = place.value;
  const lost = TIGHT_COMMENT.exec(page.lines[line - 1]?.slice(column - 1 + length) ?? "")?.[0].trimEnd();
  if (!lost) return;
  const whole = value + lost;
  if (!/^ #\d/.test(lost) && !place.source.includes(" ") && !page.headings.some(({ text }) => text === whole)) return;
  const at = { line, column, length: whole.length };
  report(
    at,
    `${nameOfPath(path)} loses ${code(lost.trim())}, which YAML takes for a comment; put the value in quotes`,
    {
      fault: "cut short by a comment",
      subject: path.join("."),
      fix: unsafe(replace(at, JSON.stringify(whole))),
    },
  );
}

function checkSkillName({ page, report }: Context, { soundValue, placeOf }: Assessment) {
  const [name, at, folder] = [soundValue("name"), placeOf(["name"])?.value, nameOf(page.folder)];
  // A skill that is not among others may be installed under any name.
  if (!name || !at || name === folder || nameOf(folderOf(page.folder)) !== "skills") return;
  report(at, `\`name\` must be that of the skill's folder, ${code(folder)} (Agent Skills specification)`, {
    fault: "skill name",
    subject: "name",
  });
}
