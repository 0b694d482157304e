import { defineDriftRule, matchesGlob, option, skipped } from "@internal/rule-kit";
import { hubClaim } from "../claims/hub/hub-claim.ts";
import { CALL_KINDS, type Calls, mentionsOn } from "../claims/hub/mentions.ts";
import { whyNotPublic } from "../claims/hub/rivals.ts";
import { modelOptions } from "../evidence/python.ts";

const CALLS: Calls = {
  from_pretrained: "model",
  hf_hub_download: "model",
  snapshot_download: "model",
  load_dataset: "dataset",
  from_space: "app",
  from_hub: "any",
};

export const hubReferences = defineDriftRule({
  name: "hub-references",
  tags: ["api-drift"],
  description: "Repos on the Hugging Face Hub are public and work",
  needsOnline: true,
  options: {
    ...modelOptions,
    calls: option.named(
      "Functions and methods whose first argument is the id of a repo on the Hub.",
      option.choice("What the id names.", CALL_KINDS),
      CALLS,
    ),
    ignore: option.strings("Globs of ids and `hf.space` subdomains that the Hub is not asked about.", []),
  },
  *claims({ page, repo, options }) {
    const ignored = options.ignore.map((glob) => glob.toLowerCase());
    for (const mention of mentionsOn(page, options.calls)) {
      const why = matchesGlob(mention.id.toLowerCase(), ignored)
        ? "`ignore` matches it"
        : whyNotPublic(mention, page, repo);
      yield why ? skipped(mention.at, why) : hubClaim(mention, page, repo);
    }
  },
});
