import type { JsonSchema } from "@internal/rule-kit";
import type { Reader } from "../schema/schema.ts";
import { REPO, SPACE } from "./hub.ts";
import { mapping, text } from "./shapes.ts";
import { DOCUSAURUS_DOC, DOCUSAURUS_POST, HUGO, JEKYLL, JEKYLL_POST, MINTLIFY, MKDOCS } from "./sites.ts";

export interface BuiltIn {
  readonly source: string;
  readonly schema: JsonSchema;
  readonly reader: Reader;
}

/** After the Agent Skills specification. Loaders forgive a `name` that breaks its rules, so those are advice. */
const SKILL = mapping({ name: text, description: { ...text, maxLength: 1024 }, "allowed-tools": {} }, [
  "name",
  "description",
]);

const hub = { name: "the Hub", refusesTags: true };
const site = (name: string, schema: JsonSchema, more?: Partial<Reader>): BuiltIn => ({
  source: `${name} page`,
  schema,
  reader: { name, refusesTags: true, isLenient: true, ...more },
});

export const BUILT_IN: ReadonlyMap<string, BuiltIn> = new Map(
  Object.entries({
    "space-card": { source: "Hugging Face Space card", schema: SPACE, reader: hub },
    "repo-card": { source: "Hugging Face card", schema: REPO, reader: { ...hub, isLenient: true } },
    skill: { source: "Agent Skills specification", schema: SKILL, reader: { name: "a skill loader", isLenient: true } },
    docusaurus: site("Docusaurus", DOCUSAURUS_DOC),
    "docusaurus-post": site("Docusaurus", DOCUSAURUS_POST),
    mintlify: site("Mintlify", MINTLIFY),
    mkdocs: site("MkDocs", MKDOCS),
    hugo: site("Hugo", HUGO, { refusesTags: false, readsToml: true, ignoresCase: true }),
    jekyll: site("Jekyll", JEKYLL, { refusesTags: false }),
    "jekyll-post": site("Jekyll", JEKYLL_POST, { refusesTags: false }),
  }),
);
