import {
  absent,
  type Claim,
  claim,
  code,
  defineDriftRule,
  found,
  matchesGlob,
  option,
  unknown,
} from "@internal/rule-kit";
import {
  configuredOn,
  isListedIn,
  presumedOn,
  type Reference,
  referenceFields,
} from "../claims/coverage/references.ts";
import type { Item } from "../evidence/inventories.ts";
import { modelOf, modelOptions } from "../evidence/python.ts";

const LEAST_LISTED = 3;
const LEAST_LISTED_SHARE = 0.7;

export const referenceCoverage = defineDriftRule({
  name: "reference-coverage",
  tags: ["api-drift"],
  formats: ["markdown", "mdx"],
  description: "A reference lists all that there is",
  options: {
    ...modelOptions,
    references: option.named(
      "The pages and sections that are meant to be full lists, by any name.",
      option.object(referenceFields),
    ),
    detect: option.boolean(
      "On other pages, take a section headed “Commands” that names most commands for such a list.",
      true,
    ),
  },
  *claims({ page, repo, options }) {
    if (!page.located) return;
    const configured = configuredOn(page, options.references);
    const references = configured.length === 0 && options.detect ? presumedOn(page, repo) : configured;
    const missed = new Set<string>();

    for (const reference of references) {
      const { listing, inventory, subject, ignore, otherPages, isPresumed } = reference;
      const items = inventory(subject, listing, modelOf({ repo, options }));
      if (items.kind !== "found") {
        const why = items.kind === "unknown" ? items.why : `${code(items.owner)} has no ${code(items.name)}`;
        yield claimOf(reference, { name: subject, title: code(subject) }, unknown(why));
        continue;
      }
      if (isPresumed && !isMostlyListed(items.value)) continue;
      for (const item of items.value) {
        const { name, title, place } = item;
        // "Commands" may stand under "CLI reference", and both leave out the same.
        if (matchesGlob(name, ignore) || (isPresumed && missed.has(title))) continue;
        const isListed =
          item.isListed || (otherPages.length > 0 && isListedIn(repo, otherPages, page.path, subject, name));
        if (!isListed) missed.add(title);
        yield claimOf(reference, item, isListed ? found({ place }) : absent({ place }));
      }
    }
  },
});

/** A full list claims to have an entry for each thing that the repo offers. */
function claimOf(reference: Reference, { name, title }: Pick<Item, "name" | "title">, answer: Claim["answer"]): Claim {
  const { listing, subject, isPresumed } = reference;
  return claim({
    kind: isPresumed ? "list of commands, by its heading" : "configured reference",
    basis: isPresumed ? "inferred" : "named",
    at: listing.at,
    name,
    answer,
    asides: [],
    describe: () => ({
      message: `The ${listing.noun} leaves out ${title}`,
      fault: "left out",
      lacking: subject,
      subject: `${subject} ${name}`,
    }),
  });
}

function isMostlyListed(items: readonly Item[]): boolean {
  return items.filter(({ isListed }) => isListed).length >= Math.max(LEAST_LISTED, items.length * LEAST_LISTED_SHARE);
}
