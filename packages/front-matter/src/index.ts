import type { Rule } from "@internal/rule-kit";
import { frontMatterAdvice } from "./rules/front-matter-advice.ts";
import { frontMatterComplete } from "./rules/front-matter-complete.ts";
import { frontMatterValid } from "./rules/front-matter-valid.ts";

const rules: Rule[] = [frontMatterComplete, frontMatterValid, frontMatterAdvice];

export { frontMatterAdvice, frontMatterComplete, frontMatterValid, rules as default, rules as "module.exports" };
