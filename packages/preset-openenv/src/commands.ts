import type { Rule } from "@internal/rule-kit";
import { installCommands, repoPaths } from "markdownlint-rule-api-drift";
import { writtenDocs } from "./scope.ts";

export const commandsRules: Rule[] = [installCommands.withDefaults(writtenDocs), repoPaths.withDefaults(writtenDocs)];
