import type { Rule } from "@internal/rule-kit";

const rules: Rule[] = [];

export { rules as default, rules as "module.exports" };
