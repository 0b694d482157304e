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
    if (label === "report") outcomes[reported ? "found" : "missed"].push(markdown);
    else outcomes[reported ? "falseAlarms" : "silent"].push(markdown);
  }
  return outcomes;
}

const AS_LABELLED = { missed: [], falseAlarms: [] };

test("the tuning sentences", () => {
  expect(score("tuning.tsv", withPeers)).toMatchObject(AS_LABELLED);
});

test("endorsements and their neighbours", () => {
  expect(score("endorsements.tsv", withPeers, MANIFEST)).toMatchObject(AS_LABELLED);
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

// The figures on the rule page. A floor keeps a change from lowering them unnoticed.
test.each([
  { file: "held-out.tsv", fewestFound: 48, mostFalseAlarms: 0 },
  { file: "later.tsv", fewestFound: 25, mostFalseAlarms: 0 },
])("accuracy on $file", ({ file, fewestFound, mostFalseAlarms }) => {
  const { found, missed, falseAlarms } = score(file, withPeers);
  const share = (wrong) => `${found.length}/${found.length + wrong.length}`;
  console.log(`${file}: precision ${share(falseAlarms)}, recall ${share(missed)}`);
  expect(found.length, missed.join("\n")).toBeGreaterThanOrEqual(fewestFound);
  expect(falseAlarms.length, falseAlarms.join("\n")).toBeLessThanOrEqual(mostFalseAlarms);
});
