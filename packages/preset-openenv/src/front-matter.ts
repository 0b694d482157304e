import type { Rule } from "@internal/rule-kit";
import { frontMatterAdvice, frontMatterComplete, frontMatterValid } from "markdownlint-rule-front-matter-complete";
import { builtDocs, OPENENV_SHAPE } from "./scope.ts";

const MANIFEST = "openenv.yaml";

const options = {
  ...builtDocs,
  schemas: {
    // What `openenv init` writes. `pinned` is left out, since the Hub's default is the template's value.
    environment: {
      pages: ["envs/*/README.md", "src/openenv/cli/templates/openenv_env/README.md"],
      onlyWith: OPENENV_SHAPE,
      readmeBeside: [MANIFEST],
      schema: "space-card",
      required: ["title", "emoji", "colorFrom", "colorTo", "sdk", "app_port", "base_path", "tags"],
      values: { sdk: "docker", tags: ["openenv"] },
      defaults: { base_path: "/web" },
    },
  },
  // The order in which `openenv push` looks.
  dockerfiles: ["Dockerfile", "server/Dockerfile"],
  manifests: [MANIFEST],
};

export const frontMatterRules: Rule[] = [frontMatterComplete, frontMatterValid, frontMatterAdvice].map((rule) =>
  rule.withDefaults(options),
);
