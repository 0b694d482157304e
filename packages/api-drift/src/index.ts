import { inDeferenceOrder, type Rule } from "@internal/rule-kit";
import { cliUsage } from "./rules/cli-usage.ts";
import { configKeys } from "./rules/config-keys.ts";
import { dataSyntax } from "./rules/data-syntax.ts";
import { envVars } from "./rules/env-vars.ts";
import { httpRoutes } from "./rules/http-routes.ts";
import { hubReferences } from "./rules/hub-references.ts";
import { installCommands } from "./rules/install-commands.ts";
import { pythonAsync } from "./rules/python-async.ts";
import { pythonCalls } from "./rules/python-calls.ts";
import { pythonDeprecated } from "./rules/python-deprecated.ts";
import { pythonImports } from "./rules/python-imports.ts";
import { pythonMembers } from "./rules/python-members.ts";
import { pythonNames } from "./rules/python-names.ts";
import { pythonSyntax } from "./rules/python-syntax.ts";
import { referenceCoverage } from "./rules/reference-coverage.ts";
import { renamedReferences } from "./rules/renamed-references.ts";
import { repoPaths } from "./rules/repo-paths.ts";
import { snippetSync } from "./rules/snippet-sync.ts";
import { statedValues } from "./rules/stated-values.ts";
import { taskCommands } from "./rules/task-commands.ts";

const rules: Rule[] = inDeferenceOrder([
  renamedReferences,
  pythonImports,
  pythonNames,
  pythonMembers,
  pythonCalls,
  pythonAsync,
  pythonSyntax,
  pythonDeprecated,
  cliUsage,
  envVars,
  httpRoutes,
  snippetSync,
  statedValues,
  dataSyntax,
  configKeys,
  referenceCoverage,
  installCommands,
  taskCommands,
  repoPaths,
  hubReferences,
]);

export {
  cliUsage,
  configKeys,
  dataSyntax,
  envVars,
  httpRoutes,
  hubReferences,
  installCommands,
  pythonAsync,
  pythonCalls,
  pythonDeprecated,
  pythonImports,
  pythonMembers,
  pythonNames,
  pythonSyntax,
  referenceCoverage,
  renamedReferences,
  repoPaths,
  rules as default,
  rules as "module.exports",
  snippetSync,
  statedValues,
  taskCommands,
};
