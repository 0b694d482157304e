import type { Rule } from "@internal/rule-kit";
import { neutralWording } from "./rules/neutral-wording.ts";

const rules: Rule[] = [neutralWording];

export { neutralWording, rules as default, rules as "module.exports" };
