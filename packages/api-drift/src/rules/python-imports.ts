import { defineDriftRule } from "@internal/rule-kit";
import { pythonClaims } from "../claims/python/analysis.ts";
import { pythonOptions, pythonTags } from "../claims/python/options.ts";

export const pythonImports = defineDriftRule({
  name: "python-imports",
  tags: pythonTags,
  description: "Imported names exist",
  options: pythonOptions,
  defersTo: ["renamed-references"],
  claims: (context) => pythonClaims("python-imports", context),
});
