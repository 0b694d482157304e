import type { Rule } from "@internal/rule-kit";
import { generatedCopies } from "./rules/generated-copies.ts";
import { localLinks } from "./rules/local-links.ts";
import { navTitles } from "./rules/nav-titles.ts";
import { repeatedBlocks } from "./rules/repeated-blocks.ts";
import { sectionLayout } from "./rules/section-layout.ts";

const rules: Rule[] = [localLinks, navTitles, sectionLayout, repeatedBlocks, generatedCopies];

export {
  generatedCopies,
  localLinks,
  navTitles,
  repeatedBlocks,
  rules as default,
  rules as "module.exports",
  sectionLayout,
};
