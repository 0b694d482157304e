import type { Preset } from "@internal/cli";
import apiDrift from "markdownlint-rule-api-drift";
import docStructure from "markdownlint-rule-doc-structure";
import frontMatter from "markdownlint-rule-front-matter-complete";
import wording from "markdownlint-rule-neutral-wording";
import config from "../config.json" with { type: "json" };
import manifest from "../package.json" with { type: "json" };
import rules from "./index.ts";

export const preset: Preset = {
  name: manifest.name,
  version: manifest.version,
  rules,
  config: config as Preset["config"],
  packages: new Map([
    [manifest.name, rules],
    ["markdownlint-rule-api-drift", apiDrift],
    ["markdownlint-rule-doc-structure", docStructure],
    ["markdownlint-rule-front-matter-complete", frontMatter],
    ["markdownlint-rule-neutral-wording", wording],
  ]),
};
