import { defineDriftRule } from "@internal/rule-kit";
import { pythonClaims } from "../claims/python/analysis.ts";
import { pythonOptions, pythonTags } from "../claims/python/options.ts";

export const pythonMembers = defineDriftRule({
  name: "python-members",
  tags: pythonTags,
  description: "Members exist on their class",
  options: pythonOptions,
  defersTo: ["renamed-references"],
  claims: (context) => pythonClaims("python-members", context),
});
