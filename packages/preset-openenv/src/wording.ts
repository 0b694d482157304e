import type { Rule } from "@internal/rule-kit";

export const wordingRules: Rule[] = [];
