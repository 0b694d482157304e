import { readFileSync } from "node:fs";
import { cached, groupBy } from "@internal/rule-kit";
import { PeerSet } from "../../packages/neutral-wording/src/peers/peer-set.ts";
import { readFiles } from "./clones.mjs";

/**
 * @typedef {object} Sample
 * @property {string} source `real`, or `stock` for a sentence of the tests
 * @property {string} project the name of the project whose docs it is from
 * @property {string} label `push`, `fair` or `unclear`
 * @property {string} markdown
 * @property {string} [note] how a real sentence was drawn (at `random`, for a word of `opinion`, on `review` of an
 *   earlier model's findings, or for a `stand-in`), or for the other two rules, the tool or feature that it is judged for
 */

const DATA = "bench/wording/data";

/** @type {(name: string) => Record<string, { members: (string | string[])[] }>} */
const readSets = (name) => JSON.parse(readFileSync(`${DATA}/${name}.json`, "utf8"));

const PEERS = readSets("peers");
/** Docs speak of other products just as they do of peers, so sentences on these serve for training too. */
const STAND_INS = readSets("stand-ins");

/**
 * The peer sets for a project's docs, without the project itself.
 * @param {string} project
 */
export function peersFor(project, sets = PEERS) {
  const isOwn = (/** @type {string} */ name) =>
    `/${project.toLowerCase()}/`
      .split(/[/-]/)
      .join(" ")
      .includes(` ${name.toLowerCase().replace(/-/g, " ")} `);
  const topics = [project.split("/").at(-1) ?? ""];
  return Object.fromEntries(
    Object.entries(sets).map(([name, { members }]) => [
      name,
      { members: members.filter((member) => ![member].flat().some(isOwn)), topics },
    ]),
  );
}

/** @type {Map<string, PeerSet[]>} */
const builtSets = new Map();

/**
 * @param {string} project
 * @param {string | undefined} note a sample's note, which tells whether it is about a stand-in
 */
export function setsFor(project, note) {
  const isStandIn = note === "stand-in";
  return cached(builtSets, `${project} ${isStandIn}`, () =>
    Object.entries(peersFor(project, isStandIn ? STAND_INS : PEERS))
      .filter(([, { members }]) => members.length > 0)
      .map(([name, options]) => new PeerSet(name, options)),
  );
}

/** @param {string} path */
const rowsOf = (path) =>
  readFileSync(path, "utf8")
    .trim()
    .split("\n")
    .slice(1)
    .map((row) => row.split("\t"));

/** @returns {Sample[]} */
export const stockSamples = () =>
  rowsOf("packages/neutral-wording/test/sentences/stock.tsv").map(([label = "", markdown = ""]) => ({
    source: "stock",
    project: "openenv",
    label,
    markdown: markdown.replaceAll("\\n", "\n"),
  }));

/** @param {string} part `tuning` or `kept` */
const pointersOf = (part) =>
  rowsOf(`${DATA}/real-${part}.tsv`).map(
    ([label = "", note = "", repo = "", revision = "", path = "", start, end]) => ({
      label,
      note,
      repo,
      revision,
      path,
      start: Number(start),
      end: Number(end),
    }),
  );

/**
 * @param {string} part
 * @param {number} fewest a repo with fewer sentences is left out, and needs no clone
 * @returns {Sample[]}
 */
export function realSamples(part, fewest = 1) {
  return [...groupBy(pointersOf(part), ({ repo }) => repo)].flatMap(([repo, pointers]) => {
    if (pointers.length < fewest) return [];
    const files = readFiles(repo, pointers[0]?.revision ?? "", [...new Set(pointers.map(({ path }) => path))]);
    return pointers.map(({ label, note, path, start, end }) => {
      const text = files.get(path);
      if (text === undefined) throw new Error(`The clone of ${repo} lacks ${path}.`);
      return { source: "real", project: repo, label, note, markdown: unwrapped(text.slice(start, end)) };
    });
  });
}

/** @param {string} text */
const unwrapped = (text) => text.replace(/\s*\n[\s>]*/g, " ");

/** @param {Sample} sample */
export const pageOf = ({ markdown }) => `# Guide\n\n${markdown}\n`;
