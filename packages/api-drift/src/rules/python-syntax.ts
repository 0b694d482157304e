import { defineDriftRule } from "@internal/rule-kit";
import { pythonClaims } from "../claims/python/analysis.ts";
import { pythonOptions, pythonTags } from "../claims/python/options.ts";

export const pythonSyntax = defineDriftRule({
  name: "python-syntax",
  tags: pythonTags,
  description: "Python blocks parse",
  options: pythonOptions,
  claims: (context) => pythonClaims("python-syntax", context),
});
