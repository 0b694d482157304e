import type { Rule } from "@internal/rule-kit";
import {
  cliUsage,
  configKeys,
  dataSyntax,
  hubReferences,
  installCommands,
  repoPaths,
  statedValues,
  taskCommands,
} from "markdownlint-rule-api-drift";
import { scaffolds } from "./copies.ts";
import { writtenDocs } from "./scope.ts";

export const commandsRules: Rule[] = [
  cliUsage.withDefaults(writtenDocs),
  installCommands.withDefaults(writtenDocs),
  taskCommands.withDefaults(writtenDocs),
  dataSyntax.withDefaults(writtenDocs),
  repoPaths.withDefaults({ ...writtenDocs, scaffolds }),
  statedValues.withDefaults(writtenDocs),
  configKeys.withDefaults(writtenDocs),
  hubReferences.withDefaults({ ...writtenDocs, calls: { from_env: "image" } }),
];
