import type { Rule } from "@internal/rule-kit";
import { neutralWording } from "markdownlint-rule-neutral-wording";
import { writtenDocs } from "./scope.ts";

export const wordingRules: Rule[] = [
  neutralWording.withDefaults({
    ...writtenDocs,
    peers: {
      clouds: false,
      "model vendors": false,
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
        ],
        topics: ["OpenEnv", "GRPO", "RLHF"],
      },
    },
  }),
];
