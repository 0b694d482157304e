import type { Claim, Refusal } from "@internal/rule-kit";
import type { Context } from "./default-claim.ts";
import { flagClaims } from "./flags.ts";
import { helpClaims } from "./help.ts";
import { parameterClaims, qualifiedClaims } from "./parameters.ts";
import { type Listing, listingsOn } from "./settings.ts";
import { variableClaims } from "./variables.ts";

/** Each may cost a search of the source. */
const MOST_DEFAULTS = 2000;

/** The defaults that a page states, and the rows of its lists of parameters. A setting's spelling tells what it is. */
export function defaultClaims(context: Context): (Claim | Refusal)[] {
  const listings = listingsOn(context.page);
  const excess = listings.flatMap(({ settings }) => settings.flatMap(({ stated }) => stated ?? []))[MOST_DEFAULTS];
  if (excess) {
    const why = `the page states more than ${MOST_DEFAULTS} defaults`;
    return [{ at: excess.at, why, fault: "too many defaults", subject: "defaults" }];
  }
  const spelled = (pattern: RegExp): Listing[] =>
    listings.map((listing) => ({ ...listing, settings: listing.settings.filter(({ name }) => pattern.test(name)) }));
  return [
    ...spelled(/^[a-z_]\w*$/).flatMap((listing) => parameterClaims(context, listing)),
    ...spelled(/^(?:\w+\.)*[A-Z]\w*\.\w+$/).flatMap((listing) => qualifiedClaims(context, listing)),
    ...spelled(/^[A-Z][A-Z\d_]+$/).flatMap((listing) => variableClaims(context, listing)),
    ...flagClaims(context, spelled(/^-/)),
    ...context.page.blocks.flatMap((block) => helpClaims(context, block)),
  ];
}
