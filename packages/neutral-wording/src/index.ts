import type { Rule } from "@internal/rule-kit";
import { discouragedTool } from "./rules/discouraged-tool.ts";
import { neutralWording } from "./rules/neutral-wording.ts";
import { staleStatus } from "./rules/stale-status.ts";

const rules: Rule[] = [neutralWording, discouragedTool, staleStatus];

export { discouragedTool, neutralWording, rules as default, rules as "module.exports", staleStatus };
