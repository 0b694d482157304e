import type { Rule } from "@internal/rule-kit";
import { cliUsage, installCommands, repoPaths } from "markdownlint-rule-api-drift";
import { writtenDocs } from "./scope.ts";

export const commandsRules: Rule[] = [
  cliUsage.withDefaults(writtenDocs),
  installCommands.withDefaults(writtenDocs),
  repoPaths.withDefaults(writtenDocs),
];
