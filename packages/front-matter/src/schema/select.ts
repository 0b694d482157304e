import {
  builderAround,
  foldName,
  foundValue,
  hasShape,
  joinPath,
  matchesGlob,
  nameOf,
  parseYaml,
  query,
  type RuleContext,
  valueAt,
} from "@internal/rule-kit";
import { BUILT_IN } from "../built-in/index.ts";
import type { FrontMatterOptions, SchemaEntry } from "../options.ts";
import { builtInSchema, jsonSchema } from "./json-schema.ts";
import { policyOf } from "./policy.ts";
import type { Schema } from "./schema.ts";

export type Context = RuleContext<FrontMatterOptions>;

export const isReadme = ({ page }: Context): boolean => page.located && nameOf(page.path).toLowerCase() === "readme.md";

/** Whether the built-in schema of this name is among them. */
export const hasBuiltIn = (schemas: readonly Schema[], name: string): boolean =>
  schemas.some(({ reader }) => reader === BUILT_IN.get(name)?.reader);

/** With this hook, Docusaurus validates whatever the config makes of the front matter. */
const hasOwnParser = query("site parses front matter itself", (repo, config: string) =>
  /\bparseFrontMatter\b/.test(foundValue(repo.read(config)) ?? ""),
);

/** Jekyll leaves out a path that starts with an entry of `exclude`, or matches it as a glob. `!` negates nothing. */
const excludedByJekyll = query("exclude of Jekyll", (repo, config: string) => {
  const listed = valueAt(parseYaml(foundValue(repo.read(config)) ?? "", { uniqueKeys: false }), ["value", "exclude"]);
  return [listed].flat().flatMap((entry) => (typeof entry === "string" && entry.replace(/^\/|^!.*/, "")) || []);
});

/** The page's builder and its path in the site, unless the builder makes no page of it. */
function placeInSite({ page, repo }: Context) {
  const site = builderAround(repo, page.folder);
  if (!site) return undefined;
  const path = page.path.slice(site.root ? site.root.length + 1 : 0);
  const isDocusaurus = site.builder === "docusaurus";
  const isSkipped =
    /(?:^|\/)\./.test(path) || (isDocusaurus && (/(?:^|\/)_/.test(path) || hasOwnParser(repo, site.config)));
  const excluded = site.builder === "jekyll" ? excludedByJekyll(repo, site.config) : [];
  const isExcluded = excluded.some((entry) => path.startsWith(entry)) || matchesGlob(path, excluded);
  return isSkipped || isExcluded ? undefined : { builder: site.builder, path };
}

/**
 * The schemas of a page whose front matter has these keys. Policies come first, being the stricter. A site's entries
 * apply only to a block that `isFenced` as every builder wants it, so other pages never look for their site.
 */
export function schemasFor(context: Context, keys: readonly string[], isFenced = false): Schema[] {
  const { page, repo, options } = context;
  if (!page.located) return [];
  const present = new Set(keys.map(foldName));
  const inSite = isFenced ? placeInSite(context) : undefined;
  const isListed = ({ pages, site }: SchemaEntry) =>
    site ? inSite?.builder === site && matchesGlob(inSite.path, pages) : matchesGlob(page.path, pages);
  const applies = (entry: SchemaEntry) =>
    (isListed(entry) && (context.isConfigured || hasShape(repo, entry.onlyWith))) ||
    entry.named.includes(nameOf(page.path)) ||
    (isReadme(context) &&
      (entry.readmeWithKey.some((key) => present.has(foldName(key))) ||
        entry.readmeBeside.some((name) => repo.isFile(joinPath(page.folder, name)))));
  const entries = Object.entries(options.schemas).filter(([, entry]) => applies(entry));
  const schemas = entries.flatMap(([name, { schema }]) => {
    if (schema === undefined) return [];
    const builtIn = typeof schema === "string" ? BUILT_IN.get(schema) : undefined;
    if (builtIn?.yieldsTo && entries.some(([, other]) => other.schema === builtIn.yieldsTo)) return [];
    return builtIn ? builtInSchema(builtIn) : jsonSchema(context.configured, schema, `option schemas.${name}`);
  });
  const policies = entries.flatMap(([name, entry]) => {
    const policy = policyOf(name, entry);
    return entry.schema && policy.keys.length + Object.keys(entry.defaults).length === 0 ? [] : policy;
  });
  return [...policies, ...new Set(schemas)];
}
