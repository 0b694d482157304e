import { code, defineRule, type Finding, textAt, wholeLine } from "@internal/rule-kit";
import { linesOf } from "../block/find.ts";
import { syntaxFault } from "../block/syntax.ts";
import { frontMatterOptions } from "../options.ts";
import { unwantedKey, wrongValue } from "../rejections.ts";
import { hasPlaceholder, review } from "../review.ts";

const TEMPLATE_SYNTAX = /\{[{%]/;
/** The usage line of an agent's command, which its makers write as `[name] [option]`. */
const USAGE_HINT = /^argument-hint: *\[/;

export const frontMatterValid = defineRule({
  name: "front-matter-valid",
  tags: ["front-matter"],
  roles: ["record", "plan", "data"],
  formats: ["markdown", "mdx"],
  description: "Front matter parses and fits its schema",
  options: frontMatterOptions,
  check(context) {
    const { page, note } = context;
    const report = ({ at, message, ...more }: Finding) => context.report(at, message, more);
    const { block, reading, assessment, schemas, isTemplate } = review(context);
    // Without both fences, what fails to parse may not be front matter at all.
    if (!block || !reading || (!assessment && !(block.opening && block.closing))) return;

    if (reading.kind !== "read") {
      const text = linesOf(page, block).join("\n");
      const unfinished = isTemplate ? hasPlaceholder(text) : schemas.length === 0 && TEMPLATE_SYNTAX.test(text);
      if (unfinished) note(reading.at, "unknown", "the front matter is a template");
      else if (
        schemas.every(({ reader }) => reader?.takesUsageLine) &&
        USAGE_HINT.test(page.lines[reading.at.line - 1] ?? "")
      )
        note(reading.at, "unknown", "coding agents read this key as plain text");
      else if (reading.kind !== "broken" && schemas.length === 0) note(reading.at, "unknown", "no schema applies");
      else report(syntaxFault(page, block, reading));
    }
    if (!assessment) return;

    const strict = schemas.find(({ reader }) => reader?.refusesTags)?.reader;
    for (const at of strict ? assessment.written.foreignTags : []) {
      report({ at, fault: "rejected tag", message: `${strict?.name} rejects the YAML tag ${code(textAt(page, at))}` });
    }
    for (const fault of assessment.faults) {
      if (fault.kind === "wrong value" && !fault.isTolerated) report(wrongValue(page, assessment, fault));
      if (fault.kind === "unwanted key") report(unwantedKey(page, assessment, fault));
    }
    const sources = schemas.filter(({ keys }) => keys.length > 0).map(({ source }) => source);
    const against = sources.length > 0 ? `was held against: ${sources.join(", ")}` : "no schema applies";
    note(wholeLine(page, block.opening ?? block.first), "checked", `the front matter parses, and ${against}`);
  },
});
