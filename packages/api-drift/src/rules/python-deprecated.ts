import { defineDriftRule } from "@internal/rule-kit";
import { pythonClaims } from "../claims/python/analysis.ts";
import { pythonOptions, pythonTags } from "../claims/python/options.ts";

export const pythonDeprecated = defineDriftRule({
  name: "python-deprecated",
  tags: pythonTags,
  description: "Snippets avoid deprecated names",
  options: pythonOptions,
  defersTo: ["renamed-references"],
  claims: (context) => pythonClaims("python-deprecated", context),
});
