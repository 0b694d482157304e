// One table for each rule, at labels/RULE.tsv. A row points at a finding, and holds none of the repo's text.
import { readdirSync, readFileSync, writeFileSync } from "node:fs";
import { basename, join } from "node:path";
import { root } from "../../scripts/set-up.mjs";

/**
 * @typedef {{ rule: string, repo: string, path: string, line: string, column: string, kind: string }} Pointer
 * @typedef {Pointer & { label: string, why: string }} Labelled
 */

const FOLDER = join(root, "bench", "gate");
const COLUMNS = /** @type {const} */ (["repo", "path", "line", "column", "kind", "label", "why"]);
/** `missed` is worth acting on, and known not to be reported. */
const LABELS = ["act", "idle", "false", "missed"];

/** @param {string} file */
const rowsIn = (file) =>
  readFileSync(file, "utf8")
    .split(/\r?\n/)
    .slice(1)
    .filter(Boolean)
    .map((row) => row.split("\t"));

export const pinnedRepos = () =>
  rowsIn(join(FOLDER, "repos.tsv")).map(([repo = "", revision = ""]) => ({ repo, revision }));

/** @returns {Labelled[]} */
export const readLabels = () =>
  readdirSync(join(FOLDER, "labels")).flatMap((name) =>
    rowsIn(join(FOLDER, "labels", name)).map(
      ([repo = "", path = "", line = "", column = "", kind = "", label = "", why = ""]) => {
        if (!LABELS.includes(label)) throw new Error(`${name}: ${repo} ${path}:${line} needs one of ${LABELS}.`);
        return { rule: basename(name, ".tsv"), repo, path, line, column, kind, label, why };
      },
    ),
  );

/**
 * @param {string} rule
 * @param {Labelled[]} rows
 */
export function writeLabels(rule, rows) {
  const lines = rows.map((row) => COLUMNS.map((column) => row[column]).join("\t"));
  lines.sort((a, b) => a.localeCompare(b, "en", { numeric: true }));
  writeFileSync(join(FOLDER, "labels", `${rule}.tsv`), `${[COLUMNS.join("\t"), ...lines].join("\n")}\n`);
}

/** @param {Pointer} pointer */
export const keyOf = ({ rule, repo, path, line, column }) => [rule, repo, path, line, column].join("\t");
