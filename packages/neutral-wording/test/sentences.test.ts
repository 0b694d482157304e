import { readFileSync } from "node:fs";
import { scratchRepo } from "@internal/rule-kit/testing";
import { expect, test } from "vitest";
import { neutralWording } from "../src/index.ts";

const read = (name) => readFileSync(new URL(`sentences/${name}`, import.meta.url), "utf8");

/** Lints each sentence as a page of its own. */
function score(file) {
  const repo = scratchRepo();
  const config = { "NEUTRAL-WORDING": { peers: JSON.parse(read("peers.json")) } };
  const rule = neutralWording.withDefaults({ peers: { clouds: false, "model vendors": false } });
  const rows = read(file).trim().split("\n").slice(1);
  const outcomes = { found: [], missed: [], falseAlarms: [], silent: [] };
  for (const [label, markdown] of rows.map((row) => row.split("\t"))) {
    const text = `# Guide\n\n${markdown.replaceAll("\\n", "\n")}\n`;
    const reported = repo.lint([rule], "guide.md", { config, text }).length > 0;
    if (label === "report") outcomes[reported ? "found" : "missed"].push(markdown);
    else outcomes[reported ? "falseAlarms" : "silent"].push(markdown);
  }
  return outcomes;
}

test("the tuning sentences are all judged as labelled", () => {
  expect(score("tuning.tsv")).toMatchObject({ missed: [], falseAlarms: [] });
});
