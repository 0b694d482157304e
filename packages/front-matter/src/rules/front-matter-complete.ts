import { defineRule, safe } from "@internal/rule-kit";
import { joinInsertions } from "../block/additions.ts";
import { hidingFaults } from "../block/fences.ts";
import { emptyKeys, missingBlock, missingFence, missingItems, missingKeys } from "../gaps.ts";
import { frontMatterOptions } from "../options.ts";
import { review } from "../review.ts";

export const frontMatterComplete = defineRule({
  name: "front-matter-complete",
  tags: ["front-matter"],
  roles: ["record", "plan", "data"],
  formats: ["markdown", "mdx"],
  description: "Front matter is there, with the keys it needs",
  options: frontMatterOptions,
  check(context) {
    const { page, report } = context;
    const reviewed = review(context);
    const { block, assessment } = reviewed;
    for (const { at, message, ...more } of block ? hidingFaults(page, block, reviewed) : []) report(at, message, more);

    // In the order in which their fixes must stand, should they all go after the block's last line.
    const gaps = [
      ...(assessment ? missingItems(page, assessment) : []),
      ...(assessment ? [...emptyKeys(reviewed, assessment), ...missingKeys(context, reviewed, assessment)] : []),
      ...(block ? missingFence(page, block, reviewed) : missingBlock(context, reviewed)),
    ];
    const fixes = joinInsertions(gaps.map(({ fix }) => fix));
    for (const [index, { at, message, fault, subject }] of gaps.entries())
      report(at, message, { fault, subject, fix: safe(fixes[index]) });
  },
});
