import { BUILDER_NAMES, type BuilderName, type JsonSchema, option, type Values } from "@internal/rule-kit";

export const SPACE_CARD = "space-card";
export const SKILL = "skill";

const schemaEntry = option.object({
  pages: option.strings("Globs, from the repo root, of the pages that the entry applies to.", []),
  site: option.optional(
    option.custom<BuilderName>("Makes `pages` start at the root of any site of this builder.", { enum: BUILDER_NAMES }),
  ),
  named: option.strings("The entry also applies to a page with exactly one of these file names.", []),
  onlyWith: option.strings(
    "Unless the rule is given options, `pages` counts only in a repo that has one of these paths.",
    [],
  ),
  readmeBeside: option.strings("The entry also applies to a README.md that has one of these files beside it.", []),
  readmeWithKey: option.strings("The entry also applies to a README.md whose front matter has one of these keys.", []),
  schema: option.optional(
    option.custom<string | JsonSchema>(
      "The name of a built-in schema, a JSON Schema, or the path from the repo root of a JSON or YAML file that holds one.",
      { type: ["string", "object"], minLength: 1 },
    ),
  ),
  required: option.strings("Keys that must be there, besides those that the schema requires.", []),
  values: option.custom<Readonly<Record<string, unknown>>>(
    "The one right value of a key. For a list, the items that it must include.",
    { type: "object" },
    {},
  ),
  defaults: option.custom<Readonly<Record<string, unknown>>>(
    "What a fix writes for a missing key that may have other values too.",
    { type: "object" },
    {},
  ),
});

const NO_DEMANDS = {
  pages: [],
  site: undefined,
  named: [],
  onlyWith: [],
  readmeBeside: [],
  readmeWithKey: [],
  required: [],
  values: {},
  defaults: {},
};

/** Where each built-in schema applies. */
const BUILT_IN_ENTRIES = {
  [SPACE_CARD]: { readmeWithKey: ["sdk", "colorFrom", "colorTo", "app_port"] },
  "repo-card": {
    readmeWithKey: `pipeline_tag library_name base_model model-index task_categories size_categories dataset_info
      pretty_name annotations_creators`.split(/\s+/),
  },
  [SKILL]: { named: ["SKILL.md"] },
  "claude-skill": { pages: ["**/.claude/skills/*/SKILL.md"] },
  docusaurus: { site: "docusaurus", pages: ["{docs,versioned_docs,i18n/*/docusaurus-plugin-content-docs*}/**"] },
  "docusaurus-post": { site: "docusaurus", pages: ["{blog,i18n/*/docusaurus-plugin-content-blog*}/**"] },
  mintlify: { site: "mintlify", pages: ["**"] },
  mkdocs: { site: "mkdocs", pages: ["**"] },
  hugo: { site: "hugo", pages: ["content/**"] },
  jekyll: { site: "jekyll", pages: ["**"] },
  "jekyll-post": { site: "jekyll", pages: ["**/_posts/**/[0-9]*"] },
} as const;

/** The three rules take the same options, so that one `front-matter` key in a config sets them all. */
export const frontMatterOptions = {
  schemas: option.named(
    "Which pages are held to which schema. Every entry that applies is checked.",
    schemaEntry,
    Object.fromEntries(
      Object.entries(BUILT_IN_ENTRIES).map(([schema, where]) => [schema, { ...NO_DEMANDS, ...where, schema }]),
    ),
  ),
  templates: option.strings("Globs of the pages whose values may be placeholders.", [
    "**/*{template,cookiecutter}*{,/**}",
  ]),
  dockerfiles: option.strings("Where a Space's Dockerfile is, from its card. The first that exists counts.", [
    "Dockerfile",
  ]),
  manifests: option.strings("YAML files, from a Space's card, whose `port` is the port that it serves.", []),
};

export type FrontMatterOptions = Values<typeof frontMatterOptions>;
export type SchemaEntry = FrontMatterOptions["schemas"][string];
