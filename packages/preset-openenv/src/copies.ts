import type { Rule } from "@internal/rule-kit";

export const copiesRules: Rule[] = [];
