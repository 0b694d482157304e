import { defineDriftRule } from "@internal/rule-kit";
import { pythonClaims } from "../claims/python/analysis.ts";
import { pythonOptions, pythonTags } from "../claims/python/options.ts";

export const pythonCalls = defineDriftRule({
  name: "python-calls",
  tags: pythonTags,
  description: "Calls fit their signature",
  options: pythonOptions,
  defersTo: ["renamed-references"],
  claims: (context) => pythonClaims("python-calls", context),
});
