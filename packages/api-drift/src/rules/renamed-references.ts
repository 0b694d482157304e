import { cached, cite, code, defineRule, option, partAt, safeIf } from "@internal/rule-kit";
import { anchoredMentions } from "../claims/renames/anchors.ts";
import { isInOtherLanguage, isTakenIn, renaming, Usage } from "../claims/renames/context.ts";
import { learnedVerdicts } from "../claims/renames/learned/verdicts.ts";
import { type Mention, MentionFinder } from "../claims/renames/mentions.ts";
import { renameOf, renameOption } from "../claims/renames/rename.ts";
import { keepsTypeArguments } from "../claims/renames/type-arguments.ts";
import { learnedOf } from "../evidence/changes/learned.ts";
import { modelOf, modelOptions } from "../evidence/python.ts";
import { proofOf, survivalOf } from "../evidence/renames.ts";

// Made from the options alone, so it cannot go stale.
const finders = new WeakMap<object, MentionFinder>();

export const renamedReferences = defineRule({
  name: "renamed-references",
  tags: ["api-drift"],
  description: "Things go by their current names",
  options: {
    ...modelOptions,
    renames: option.named("What each old name, module, path, image or URL is called now.", renameOption),
  },
  check({ page, repo, options, report, note, deliver }) {
    const learned = learnedOf(repo);
    if (learned) {
      const [before, after] = [modelOf({ repo: learned.before, options }), modelOf({ repo, options })];
      deliver(learnedVerdicts({ page, learned, before, after }));
    }
    const { renames } = options;
    const all = () => Object.entries(renames).map(([from, to]) => renameOf(from, to));
    const finder = cached(finders, renames, () => new MentionFinder(all()));
    const mentions = finder.on(page);
    if (mentions.length === 0) return;
    const usage = new Usage(page, repo);
    const isAnchored = anchoredMentions(page, repo);
    const survivals = new Map<string, string | undefined>();

    // To rename an import and not its use would leave the page half renamed.
    const isUnfit = (mention: Mention) =>
      (!keepsTypeArguments(mention, page, repo) || isTakenIn(page, mention)) && !usage.excuseFor(mention);
    const unfit = new Set(mentions.filter(isUnfit).map(({ old }) => old));

    for (const mention of mentions) {
      const { rename, at, old, now } = mention;
      const proof = proofOf(rename, repo);
      if (proof.kind !== "found") continue;
      if (!survivals.has(old)) survivals.set(old, survivalOf(rename, old, page, modelOf({ repo, options })));
      const excuse = usage.excuseFor(mention) ?? survivals.get(old);
      if (excuse) note(at, "checked", `${code(old)} may stay: ${excuse}`);
      else {
        const message = `${code(old)} is now ${code(now)}${proof.value ? ` ${cite(proof.value)}` : ""}`;
        const part = partAt(page, at);
        const isForeign = rename.kind === "name" && part?.kind === "block" && isInOtherLanguage(part);
        report(at, message, {
          fault: "renamed",
          fix:
            rename.fix && !isAnchored(mention) && !unfit.has(old)
              ? safeIf(!isForeign, renaming(mention, page))
              : undefined,
        });
      }
    }
  },
});
