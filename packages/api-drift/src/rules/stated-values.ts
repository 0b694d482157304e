import { type AsideKind, defineDriftRule, NOT_TODAY } from "@internal/rule-kit";
import { badgeClaims } from "../claims/values/badges.ts";
import { classClaims } from "../claims/values/classes.ts";
import { defaultClaims } from "../claims/values/defaults.ts";
import { NamedOwners } from "../claims/values/named-owners.ts";
import { portClaims } from "../claims/values/ports.ts";
import { signatureClaims } from "../claims/values/signatures.ts";
import { versionClaims } from "../claims/values/versions.ts";
import { modelOf, modelOptions } from "../evidence/python.ts";

const ASIDES: readonly AsideKind[] = [...NOT_TODAY, "elsewhere"];

export const statedValues = defineDriftRule({
  name: "stated-values",
  tags: ["api-drift"],
  description: "Stated defaults, versions, ports and signatures match the source",
  options: modelOptions,
  defersTo: ["renamed-references"],
  claims(context) {
    const { page, repo } = context;
    if (!page.located) return [];
    const model = modelOf(context);
    const reading = { page, repo, model, named: new NamedOwners(page, model) };
    return [
      ...defaultClaims(reading),
      ...signatureClaims(reading),
      ...classClaims(reading),
      ...versionClaims(page, repo),
      ...badgeClaims(page),
      ...portClaims(page, repo),
    ].map((each) => ({ asides: ASIDES, ...each }));
  },
});
