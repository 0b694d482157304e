import type { Rule } from "@internal/rule-kit";
import { commandsRules } from "./commands.ts";
import { copiesRules } from "./copies.ts";
import { frontMatterRules } from "./front-matter.ts";
import { pythonRules } from "./python.ts";
import { structureRules } from "./structure.ts";
import { wordingRules } from "./wording.ts";

const rules: Rule[] = [
  ...wordingRules,
  ...frontMatterRules,
  ...pythonRules,
  ...commandsRules,
  ...copiesRules,
  ...structureRules,
];

export { rules as default, rules as "module.exports" };
