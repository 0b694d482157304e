import { keyOf } from "./labels.mjs";

/**
 * @typedef {import("./labels.mjs").Labelled} Labelled
 * @typedef {import("./labels.mjs").Pointer & { message: string, others: { line: number, column: number }[] }} Finding
 * @typedef {import("./labels.mjs").Pointer & { state: string, text: string }} Scored
 */

export const STATES = ["act", "idle", "false", "lost", "unlabelled"];

/**
 * A finding that stands for a crowd counts once, and the rest of the crowd is not lost.
 * @param {Finding} one
 */
const keysOf = (one) =>
  [one, ...one.others].map(({ line, column }) => keyOf({ ...one, line: `${line}`, column: `${column}` }));

/**
 * Gives each finding its label, and adds the findings worth acting on that are no longer reported.
 * @param {Finding[]} findings
 * @param {Labelled[]} labels
 * @returns {Scored[]}
 */
export function score(findings, labels) {
  const [byKey, reported] = [new Map(labels.map((row) => [keyOf(row), row])), new Set(findings.flatMap(keysOf))];
  const lost = labels.filter((row) => row.label === "act" && !reported.has(keyOf(row)));
  return [
    ...findings.map((one) => ({
      ...one,
      state: byKey.get(keyOf(one))?.label.replace("missed", "act") ?? "unlabelled",
      text: one.message,
    })),
    ...lost.map((row) => ({ ...row, state: "lost", text: row.why })),
  ];
}

/**
 * A Markdown table with a row for each kind of claim.
 * @param {Scored[]} scored
 */
export function table(scored) {
  /** @param {Scored} one */
  const nameOf = ({ rule, kind }) => (kind ? `${rule}: ${kind}` : rule);
  /** @type {(name: string, some: Scored[]) => (string | number)[]} */
  const rowOf = (name, some) => {
    const counts = STATES.map((state) => some.filter((one) => one.state === state).length);
    const [act = 0, idle = 0, wrong = 0] = counts;
    return [name, ...counts, act + idle + wrong > 0 ? `${Math.round((100 * act) / (act + idle + wrong))}%` : ""];
  };
  const names = [...new Set(scored.map(nameOf))].sort();
  return [
    ["Kind of claim", "Worth acting on", "Idle", "False", "Lost", "Not labelled", "Share worth acting on"],
    ["---", ...STATES.map(() => "--:"), "--:"],
    ...names.map((name) =>
      rowOf(
        name,
        scored.filter((one) => nameOf(one) === name),
      ),
    ),
    rowOf("All", scored),
  ].map((cells) => `| ${cells.join(" | ")} |`);
}
