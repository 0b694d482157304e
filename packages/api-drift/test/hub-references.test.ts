import { absent, answerForHub, found } from "@internal/rule-kit";
import { scratchRepo, testCases, testRulePages } from "@internal/rule-kit/testing";
import { beforeEach, describe, expect, test } from "vitest";
import { hubReferences } from "../src/index.ts";

const MODELS = { "acme/new": "acme/new", "acme/old": "acme/new" };
const STAGES = {
  "acme/maze_env": "PAUSED",
  "acme/broken": "BUILD_ERROR",
  "acme/paused": "PAUSED",
  "acme/sleeping": "SLEEPING",
};

function hub({ kind, id }) {
  const name = kind === "subdomain" ? id.replace("-", "/").replace("-", "_") : id.toLowerCase();
  if (kind === "model") return MODELS[name] ? found({ id: MODELS[name] }) : absent({});
  return kind !== "dataset" && STAGES[name] ? found({ id: name, stage: STAGES[name] }) : absent({});
}

describe("with the Hub's answers", () => {
  beforeEach(() => answerForHub(hub));
  testCases(new URL("cases/hub-references", import.meta.url), [hubReferences]);
  testRulePages([hubReferences]);
});

test("under markdownlint alone it is silent", () => {
  expect(scratchRepo({ "a.md": "https://hf.co/acme/gone\n" }).lint([hubReferences], "a.md")).toEqual([]);
});
