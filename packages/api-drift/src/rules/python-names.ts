import { defineDriftRule } from "@internal/rule-kit";
import { pythonClaims } from "../claims/python/analysis.ts";
import { pythonOptions, pythonTags } from "../claims/python/options.ts";

export const pythonNames = defineDriftRule({
  name: "python-names",
  tags: pythonTags,
  description: "Snippets import the names that they use",
  options: pythonOptions,
  defersTo: ["renamed-references"],
  claims: (context) => pythonClaims("python-names", context),
});
