import { readFileSync } from "node:fs";
import { scratchRepo } from "@internal/rule-kit/testing";
import { expect, test } from "vitest";
import { neutralWording, staleStatus } from "../src/index.ts";

const read = (name) => readFileSync(new URL(`sentences/${name}`, import.meta.url), "utf8");

const withPeers = neutralWording.withDefaults({
  peers: JSON.parse(read("peers.json")),
});
const MANIFEST = { "pyproject.toml": '[project]\nname = "openenv"\n' };

/** Lints each sentence as a page of its own. */
function score(file, rule, files = {}) {
  const repo = scratchRepo(files);
  const rows = read(file).trim().split("\n").slice(1);
  const outcomes = { found: [], missed: [], falseAlarms: [], silent: [] };
  for (const [label, markdown] of rows.map((row) => row.split("\t"))) {
    const text = `${markdown.startsWith("# ") ? "" : "# Guide\n\n"}${markdown.replaceAll("\\n", "\n")}\n`;
    const reported = repo.lint([rule], "guide.md", { text }).length > 0;
    if (label === "report" || label === "push") outcomes[reported ? "found" : "missed"].push(markdown);
    else outcomes[reported ? "falseAlarms" : "silent"].push(markdown);
  }
  return outcomes;
}

const AS_LABELLED = { missed: [], falseAlarms: [] };

// The model is trained on these, so this shows no accuracy. It fails when the features change and the weights do not.
test("the stock phrases and their neighbours", async () => {
  const { missed, falseAlarms } = score("stock.tsv", withPeers, MANIFEST);
  expect(falseAlarms).toEqual([]);
  // The threshold is chosen on real docs, and these pushes stay under it.
  await expect(`${missed.join("\n")}\n`).toMatchFileSnapshot("sentences/missed.txt");
});

test("statuses and their neighbours", () => {
  const rule = staleStatus.withDefaults({
    shipped: {
      trainers: { names: ["TRL", "torchforge", "SkyRL", "ART", "Lightning AI"] },
      environments: { path: "envs/*_env", nouns: ["environment", "env"] },
    },
  });
  expect(score("statuses.tsv", rule, { ...MANIFEST, "envs/chess_env/client.py": "" })).toMatchObject(AS_LABELLED);
});
