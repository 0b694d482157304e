import type { JsonSchema } from "@internal/rule-kit";
import type { Reader } from "../schema/schema.ts";
import { REPO, SPACE } from "./hub.ts";
import { mapping, matching, text, tolerated } from "./shapes.ts";
import { DOCUSAURUS_DOC, DOCUSAURUS_POST, HUGO, JEKYLL, JEKYLL_POST, MINTLIFY, MKDOCS } from "./sites.ts";

export interface BuiltIn {
  readonly source: string;
  readonly schema: JsonSchema;
  readonly reader: Reader;
  /** The built-in schema that takes its place on a page that both apply to. */
  readonly yieldsTo?: string;
}

const SKILL_NAME = /^(?=.{1,64}$)[\p{Ll}\p{Lo}\p{N}]+(?:-[\p{Ll}\p{Lo}\p{N}]+)*$/u;

/** After the Agent Skills specification. Some loaders forgive a value that breaks it. */
const SKILL = mapping(
  {
    name: tolerated(matching(SKILL_NAME, "be at most 64 lower-case letters, digits and single hyphens")),
    description: tolerated({ ...text, maxLength: 1024 }),
    "allowed-tools": {},
  },
  ["name", "description"],
);

/** Claude Code names a skill after its folder, and needs the description to know when to use it. */
const CLAUDE_SKILL = mapping({ description: {}, "allowed-tools": {} }, ["description"]);

const agent = { isLenient: true, takesUsageLine: true };
const hub = { name: "the Hub", refusesTags: true };
const site = (name: string, schema: JsonSchema, more?: Partial<Reader>): BuiltIn => ({
  source: `${name} page`,
  schema,
  reader: { name, refusesTags: true, isLenient: true, ...more },
});

export const BUILT_IN: ReadonlyMap<string, BuiltIn> = new Map(
  Object.entries({
    "space-card": { source: "Hugging Face Space card", schema: SPACE, reader: hub },
    "repo-card": {
      source: "Hugging Face card",
      schema: REPO,
      reader: { ...hub, isLenient: true },
      yieldsTo: "space-card",
    },
    skill: {
      source: "Agent Skills specification",
      schema: SKILL,
      reader: { ...agent, name: "a skill loader" },
      yieldsTo: "claude-skill",
    },
    "claude-skill": { source: "Claude Code skill", schema: CLAUDE_SKILL, reader: { ...agent, name: "Claude Code" } },
    docusaurus: site("Docusaurus", DOCUSAURUS_DOC),
    "docusaurus-post": site("Docusaurus", DOCUSAURUS_POST),
    mintlify: site("Mintlify", MINTLIFY),
    mkdocs: site("MkDocs", MKDOCS),
    hugo: site("Hugo", HUGO, { refusesTags: false, readsToml: true, ignoresCase: true }),
    jekyll: site("Jekyll", JEKYLL, { refusesTags: false }),
    "jekyll-post": site("Jekyll", JEKYLL_POST, { refusesTags: false }),
  }),
);
