import {
  absent,
  asideAt,
  cached,
  cite,
  claim,
  code,
  defineDriftRule,
  option,
  partAt,
  safeIf,
} from "@internal/rule-kit";
import { anchoredMentions } from "../claims/renames/anchors.ts";
import { isInOtherLanguage, isTakenIn, renaming, Usage } from "../claims/renames/context.ts";
import { learnedClaims } from "../claims/renames/learned/claims.ts";
import { type Mention, MentionFinder } from "../claims/renames/mentions.ts";
import { renameOf, renameOption } from "../claims/renames/rename.ts";
import { keepsTypeArguments } from "../claims/renames/type-arguments.ts";
import { learnedFor, mayNameOld } from "../evidence/changes/learned.ts";
import { modelOf, modelOptions } from "../evidence/python.ts";
import { proofOf, survivalOf } from "../evidence/renames.ts";

// Made from the options alone, so it cannot go stale.
const finders = new WeakMap<object, MentionFinder>();

export const renamedReferences = defineDriftRule({
  name: "renamed-references",
  tags: ["api-drift"],
  description: "Things go by their current names",
  options: {
    ...modelOptions,
    renames: option.named("What each old name, module, path, image or URL is called now.", renameOption),
  },
  namesWhatMoved: mayNameOld,
  *claims({ page, repo, options }) {
    const learned = learnedFor(repo, page.path);
    if (learned) {
      const [before, after] = [modelOf({ repo: learned.before, options }), modelOf({ repo, options })];
      yield* learnedClaims({ page, learned, before, after });
    }
    const { renames } = options;
    const all = () => Object.entries(renames).map(([from, to]) => renameOf(from, to));
    const finder = cached(finders, renames, () => new MentionFinder(all()));
    const mentions = finder.on(page);
    if (mentions.length === 0) return;
    const usage = new Usage(page);
    const isAnchored = anchoredMentions(page, repo);
    const survivals = new Map<string, string>();

    // To rename an import and not its use would leave the page half renamed.
    const isUnfit = (mention: Mention) =>
      (!keepsTypeArguments(mention, page, repo) || isTakenIn(page, mention)) &&
      !usage.rivalOf(mention) &&
      !asideAt({ page, repo }, mention.at);
    const unfit = new Set(mentions.filter(isUnfit).map(({ old }) => old));

    for (const mention of mentions) {
      const { rename, at, old, now } = mention;
      const proof = proofOf(rename, repo);
      if (proof.kind !== "found") continue;
      yield claim({
        kind: "name that the config renames",
        basis: "named",
        at,
        answer: absent({ place: proof.value ?? { path: page.path } }),
        isLocal: true,
        rival: () =>
          usage.rivalOf(mention) ??
          (cached(survivals, old, () => survivalOf(rename, old, page, modelOf({ repo, options })) ?? "") || undefined),
        describe() {
          const part = partAt(page, at);
          const isForeign = rename.kind === "name" && part?.kind === "block" && isInOtherLanguage(part);
          const isFixable = rename.fix && !isAnchored(mention) && !unfit.has(old);
          const fix = isFixable ? safeIf(!isForeign, renaming(mention, page)) : undefined;
          const where = proof.value ? ` ${cite(proof.value)}` : "";
          return { message: `${code(old)} is now ${code(now)}${where}`, fault: "renamed", fix };
        },
      });
    }
  },
});
