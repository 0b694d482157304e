// npm run recall -- DIR…: breaks claims that the checkouts' pages make, and counts how many the preset reports.
import { statSync } from "node:fs";
import { basename, resolve } from "node:path";
import { parseArgs } from "node:util";
import { loadPreset } from "../scripts/checkout.mjs";
import { setUp } from "../scripts/set-up.mjs";

const USAGE = "Usage: npm run recall -- DIR… [--seed TEXT] [--size PER_KIND_AND_REPO] [--kind TEXT] [--misses]";

/**
 * @param {string} reason
 * @returns {never}
 */
function refuse(reason) {
  console.error(`${reason}\n${USAGE}`);
  process.exit(2);
}

function readArguments() {
  try {
    return parseArgs({
      allowPositionals: true,
      options: {
        seed: { type: "string" },
        size: { type: "string" },
        kind: { type: "string" },
        misses: { type: "boolean" },
      },
    });
  } catch (error) {
    return refuse(error instanceof Error ? error.message : String(error));
  }
}

const { values, positionals } = readArguments();
const settings = { seed: values.seed ?? "1", size: Number(values.size ?? 10), kind: values.kind ?? "" };
if (!Number.isInteger(settings.size) || settings.size < 1) refuse("--size takes a whole number above 0.");
if (positionals.length === 0) refuse("Name at least one checkout.");
const checkouts = positionals.map((given) => {
  const folder = resolve(process.env.INIT_CWD ?? ".", given);
  return statSync(folder, { throwIfNoEntry: false })?.isDirectory() ? folder : refuse(`${given} is not a folder.`);
});

setUp();
const { measure } = await import("./recall/measure.mjs");
const { customRules: preset } = await loadPreset();
// Any edit can upset a generated copy or a repeated passage. That is not finding the fault.
const rules = preset.filter(({ names, tags }) => tags.includes("api-drift") || names.includes("local-links"));

const trials = checkouts.flatMap((checkout) =>
  measure(checkout, rules, settings).map((trial) => ({ ...trial, repo: basename(checkout) })),
);
if (trials.length === 0) refuse("No page makes a claim that can be broken.");

/** @type {(label: string, group: typeof trials) => string} */
function row(label, group) {
  const found = group.filter(({ isFound }) => isFound).length;
  return `| ${label} | ${found} | ${group.length} | ${((100 * found) / group.length).toFixed(1)}% |`;
}

for (const { repo, kind, subject, line, doubts } of values.misses ? trials.filter(({ isFound }) => !isFound) : []) {
  console.log(`${kind}: ${subject}  ${repo}/${line.page.path}:${line.number}  ${line.text.trim().slice(0, 120)}`);
  for (const doubt of doubts) console.log(`    ${doubt}`);
}
for (const column of /** @type {const} */ (["kind", "repo"])) {
  console.log(`\n| ${column === "kind" ? "Mutation" : "Repo"} | Found | Tried | Recall |\n|---|--:|--:|--:|`);
  for (const label of [...new Set(trials.map((trial) => trial[column]))].sort()) {
    console.log(
      row(
        label,
        trials.filter((trial) => trial[column] === label),
      ),
    );
  }
  console.log(row("All", trials));
}
