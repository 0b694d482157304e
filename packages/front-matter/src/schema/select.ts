import { foldName, hasShape, joinPath, matchesGlob, nameOf, type RuleContext } from "@internal/rule-kit";
import { type FrontMatterOptions, REPO_CARD, type SchemaEntry, SPACE_CARD } from "../options.ts";
import { repoCard, spaceCard } from "../space/card.ts";
import { jsonSchema } from "./json-schema.ts";
import { policyOf } from "./policy.ts";
import type { Schema } from "./schema.ts";

export type Context = RuleContext<FrontMatterOptions>;

export const isReadme = ({ page }: Context): boolean => page.located && nameOf(page.path).toLowerCase() === "readme.md";

/** The schemas of a page whose front matter has these keys. Policies come first, being the stricter. */
export function schemasFor(context: Context, keys: readonly string[]): Schema[] {
  const { page, repo, options } = context;
  if (!page.located) return [];
  const present = new Set(keys.map(foldName));
  const applies = ({ pages, onlyWith, readmeWithKey, readmeBeside }: SchemaEntry) =>
    (matchesGlob(page.path, pages) && (context.isConfigured || hasShape(repo, onlyWith))) ||
    (isReadme(context) &&
      (readmeWithKey.some((key) => present.has(foldName(key))) ||
        readmeBeside.some((name) => repo.isFile(joinPath(page.folder, name)))));
  const entries = Object.entries(options.schemas).filter(([, entry]) => applies(entry));
  const schemas = entries.flatMap(([name, { schema }]) => {
    if (schema === undefined) return [];
    if (schema === REPO_CARD) return entries.some(([, other]) => other.schema === SPACE_CARD) ? [] : repoCard;
    return schema === SPACE_CARD ? spaceCard : jsonSchema(context.configured, schema, `option schemas.${name}`);
  });
  return [...entries.map(([name, entry]) => policyOf(name, entry)), ...new Set(schemas)];
}
