import { isSampleFile, projectsAround } from "@internal/python-model";
import { type Claim, cite, folderOf } from "@internal/rule-kit";
import type { Default } from "../../evidence/defaults/constants.ts";
import { defaultsOfVariable, isInSourceUnder, valuesUnderKey } from "../../evidence/defaults/variables.ts";
import { agreeing, type Context, defaultClaim } from "./default-claim.ts";
import type { Listing } from "./settings.ts";

export function variableClaims(context: Context, { settings }: Listing): Claim[] {
  return settings.flatMap(({ name, stated }) => {
    if (!stated) return [];
    const defaults = nearestDefaults(context, name);
    return {
      ...defaultClaim(context, { kind: "default of a variable", basis: "named", name, stated }, defaults),
      rival() {
        const entry = agreeing(stated, valuesUnderKey(context.model, name));
        return entry && `a dictionary in the source has that value for it ${cite(entry.place)}`;
      },
    };
  });
}

/** The code nearest to the page that reads the variable decides. */
function nearestDefaults({ page, repo, model }: Context, name: string): Default[] {
  const home = projectsAround(repo, page.folder)[0]?.folder ?? "";
  // Any program may have a `PORT`, so such a name must be read beside the page.
  for (const folder of new Set(name.includes("_") ? [page.folder, home, ""] : [page.folder])) {
    const defaults = defaultsOfVariable(model, folder, name);
    const projects = new Set(defaults.map(({ place }) => projectsAround(repo, folderOf(place.path))[0]));
    // Away from the page, several projects or an example may each have a variable of that name.
    const isOthers = projects.size > 1 || defaults.every(({ place }) => isSampleFile(place.path));
    if (defaults.length > 0 && (folder === page.folder || !isOthers)) return defaults;
    // The nearest code has the name, but not in a form that gives its default.
    if (isInSourceUnder(repo, folder, name)) break;
  }
  return [];
}
