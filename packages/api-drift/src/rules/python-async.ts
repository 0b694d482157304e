import { defineDriftRule } from "@internal/rule-kit";
import { pythonClaims } from "../claims/python/analysis.ts";
import { pythonOptions, pythonTags } from "../claims/python/options.ts";

export const pythonAsync = defineDriftRule({
  name: "python-async",
  tags: pythonTags,
  description: "Sync and async are not mixed up",
  options: pythonOptions,
  claims: (context) => pythonClaims("python-async", context),
});
