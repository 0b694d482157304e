// npm run picture: draws the README's picture from a real run on examples/drifted.

import { spawnSync } from "node:child_process";
import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { stripVTControlCharacters } from "node:util";
import { root } from "./set-up.mjs";

export const PICTURE = join(root, "docs", "check.svg");
const ARGS = ["examples/drifted", "--rule", "python-async", "--rule", "python-members"];

/** The style that each of the terminal's codes turns on. Any other code turns the last one off. */
const STYLES = new Map([
  ["1", 'font-weight="bold"'],
  ["2", 'fill="#9198a1"'],
  ["31", 'fill="#ff7b72"'],
  ["32", 'fill="#3fb950"'],
  ["33", 'fill="#d29922"'],
  ["36", 'fill="#39c5cf"'],
]);
const [CELL, ROW, MARGIN] = [8.5, 20, 16];

/** @param {string} line */
function markup(line) {
  const [plain, ...styled] = line.replaceAll("&", "&amp;").replaceAll("<", "&lt;").split("\u001b[");
  const spans = styled.map((part) =>
    part.replace(/^(\d+)m/, (_, code) => (STYLES.has(code) ? `<tspan ${STYLES.get(code)}>` : "</tspan>")),
  );
  return [plain, ...spans].join("");
}

export function picture() {
  const { stdout } = spawnSync(process.execPath, [join(root, "scripts", "start.mjs"), ...ARGS, "--format", "pretty"], {
    encoding: "utf8",
    env: { ...process.env, INIT_CWD: root, FORCE_COLOR: "1", NO_COLOR: undefined },
  });
  const lines = [`$ npm start -- ${ARGS.join(" ")}`, "", ...stdout.trimEnd().split("\n")];
  const width = Math.max(...lines.map((line) => stripVTControlCharacters(line).length)) * CELL + 2 * MARGIN;
  return [
    `<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 ${width} ${lines.length * ROW + 2 * MARGIN}" font-family="ui-monospace, Menlo, Consolas, monospace" font-size="14" fill="#e6edf3">`,
    "<title>Findings in a terminal</title>",
    '<rect width="100%" height="100%" rx="8" fill="#0d1117"/>',
    ...lines.map(
      (line, index) =>
        `<text x="${MARGIN}" y="${MARGIN + 14 + index * ROW}" xml:space="preserve">${markup(line)}</text>`,
    ),
    "</svg>\n",
  ].join("\n");
}

if (process.argv[1] === fileURLToPath(import.meta.url)) writeFileSync(PICTURE, picture());
