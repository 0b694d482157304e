import type { Rule } from "@internal/rule-kit";
import { discouragedTool, neutralWording, staleStatus } from "markdownlint-rule-neutral-wording";
import { writtenDocs } from "./scope.ts";

export const wordingRules: Rule[] = [
  neutralWording.withDefaults({
    ...writtenDocs,
    peers: {
      "training frameworks": {
        members: [
          ["TRL", "trl"],
          ["torchforge", "torch forge"],
          ["Unsloth", "unsloth"],
          ["SkyRL", "skyrl"],
          ["ART", "OpenPipe ART"],
          ["Oumi", "oumi"],
          ["Lightning AI", "lightning.ai"],
          "Miles",
          ["verl", "veRL", "VeRL"],
          "OpenRLHF",
          "Axolotl",
          "Tinker",
        ],
        topics: ["OpenEnv", "GRPO", "RLHF"],
      },
    },
  }),
  discouragedTool.withDefaults({
    ...writtenDocs,
    tools: {
      easy_install: false,
      "setup.py install": false,
      "setup.py develop": false,
      "vf.RLTrainer": {
        spellings: ["RLTrainer", "vf-rl", "vf-train"],
        package: "verifiers",
        reason: "it is unmaintained, and kept only as code to read",
        replacement: "prime-rl",
      },
    },
  }),
  staleStatus.withDefaults({
    ...writtenDocs,
    shipped: {
      // In an environment's README, "TRL support is planned" speaks of that environment.
      integrations: { include: ["*.md", "{docs,src,tutorial}/**"] },
      environments: { path: "envs/*_env", nouns: ["environment", "env"] },
    },
  }),
];
