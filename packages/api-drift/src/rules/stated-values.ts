import { defineRule, NOT_TODAY } from "@internal/rule-kit";
import { unlessAside } from "../claims/aside.ts";
import { judgeClasses } from "../claims/values/classes.ts";
import { judgeDefaults } from "../claims/values/defaults.ts";
import { NamedOwners } from "../claims/values/named-owners.ts";
import { judgePorts } from "../claims/values/ports.ts";
import { judgeSignatures } from "../claims/values/signatures.ts";
import { judgeVersions } from "../claims/values/versions.ts";
import { modelOf, modelOptions } from "../evidence/python.ts";

export const statedValues = defineRule({
  name: "stated-values",
  tags: ["api-drift"],
  description: "Stated defaults, versions, ports and signatures match the source",
  options: modelOptions,
  defersTo: ["renamed-references"],
  check(context) {
    const { page, repo, deliver } = context;
    if (!page.located) return;
    const model = modelOf(context);
    const named = new NamedOwners(page, model);
    const verdicts = [
      ...judgeDefaults(page, model, named),
      ...judgeSignatures(context, named),
      ...judgeClasses(context, named),
      ...judgeVersions(page, repo),
      ...judgePorts(page, repo),
    ];
    deliver(verdicts.map((given) => unlessAside(context, given, [...NOT_TODAY, "elsewhere"])));
  },
});
