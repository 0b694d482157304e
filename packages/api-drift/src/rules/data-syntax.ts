import { defineDriftRule } from "@internal/rule-kit";
import { blockClaims } from "../claims/data/blocks.ts";
import { modelOptions } from "../evidence/python.ts";

export const dataSyntax = defineDriftRule({
  name: "data-syntax",
  tags: ["api-drift"],
  description: "JSON, YAML and TOML blocks parse",
  options: modelOptions,
  claims: ({ page }) => page.blocks.flatMap((block) => blockClaims(block, page)),
});
