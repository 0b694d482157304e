import type { Rule } from "@internal/rule-kit";
import { pythonAsync } from "./rules/python-async.ts";
import { pythonCalls } from "./rules/python-calls.ts";
import { pythonDeprecated } from "./rules/python-deprecated.ts";
import { pythonImports } from "./rules/python-imports.ts";
import { pythonMembers } from "./rules/python-members.ts";
import { pythonSyntax } from "./rules/python-syntax.ts";

const rules: Rule[] = [pythonImports, pythonMembers, pythonCalls, pythonAsync, pythonSyntax, pythonDeprecated];

export {
  pythonAsync,
  pythonCalls,
  pythonDeprecated,
  pythonImports,
  pythonMembers,
  pythonSyntax,
  rules as default,
  rules as "module.exports",
};
