import type { Rule } from "@internal/rule-kit";

export const commandsRules: Rule[] = [];
