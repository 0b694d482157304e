import { code } from "../message.ts";
import type { Repo } from "../workspace/repo.ts";

// Users commit this file, so every later release must read every earlier version. docs/baseline.md describes it.
export const BASELINE_FILE = ".markdownlint-baseline.json";
const VERSION = 2;

/** One rule's known faults on one page: for each subject, the place of each copy. */
export type KnownFaults = ReadonlyMap<string, readonly string[]>;

/** Known faults by page, then by rule. */
export type KnownPages = ReadonlyMap<string, ReadonlyMap<string, KnownFaults>>;

export interface Baseline {
  readonly pages: KnownPages;
  /** Entries with the bare subjects of version 1. A page's entries can be upgraded only by linting it. */
  readonly version1: KnownPages;
}

export type ReadBaseline = { readonly baseline: Baseline } | { readonly fault: string };

/** A repo without the file has an empty baseline. The file counts even where a pattern such as `*.json` ignores it. */
export function baselineOf({ withIgnored: repo }: Repo): ReadBaseline {
  return repo.remember("baseline", () => {
    if (!repo.has("", BASELINE_FILE)) return { baseline: { pages: new Map(), version1: new Map() } };
    const text = repo.read(BASELINE_FILE);
    if (text.kind === "found") return parseBaseline(text.value);
    if (text.kind === "absent") return damaged("it is not a file");
    return text.pastLimit ? { fault: `${code(BASELINE_FILE)} is larger than the limit for a file` } : damaged(text.why);
  });
}

const damaged = (how: string) => ({
  fault: `${code(BASELINE_FILE)} is damaged: ${how}. Restore it, or delete it and run ${code("npx markdownlint-preset-openenv baseline")}`,
});

export function parseBaseline(text: string): ReadBaseline {
  let file: unknown;
  try {
    file = JSON.parse(text);
  } catch {
    return damaged(/^<{7} /m.test(text) ? "it holds a merge conflict" : "it is not JSON");
  }
  const fields = mapOf(file, (field) => field);
  const version = fields?.get("version");
  if (typeof version === "number" && version > VERSION) {
    return {
      fault: `${code(BASELINE_FILE)} is of version ${version}, and this release reads up to ${VERSION}. Upgrade the rules`,
    };
  }
  if (version !== 1 && version !== VERSION) return damaged("it has no known `version`");
  const pages = pagesIn(fields?.get("pages"));
  if (!pages) return damaged("`pages` does not hold lists by page, rule and subject");
  if (version === 1) return { baseline: { pages: new Map(), version1: pages } };
  const version1 = pagesIn(fields?.get("version1") ?? {});
  return version1
    ? { baseline: { pages, version1 } }
    : damaged("`version1` does not hold lists by page, rule and subject");
}

const pagesIn = (value: unknown) => mapOf(value, (rules) => mapOf(rules, (subjects) => mapOf(subjects, placesIn)));

function placesIn(value: unknown): string[] | undefined {
  return Array.isArray(value) && value.every((place) => typeof place === "string") ? value : undefined;
}

/** A JSON object as a map, or undefined unless it is an object whose every value can be read. */
function mapOf<T>(value: unknown, read: (field: unknown) => T | undefined): Map<string, T> | undefined {
  if (typeof value !== "object" || value === null || Array.isArray(value)) return undefined;
  const map = new Map<string, T>();
  for (const [key, field] of Object.entries(value)) {
    const item = read(field);
    if (item === undefined) return undefined;
    map.set(key, item);
  }
  return map;
}

type Tree = ReadonlyMap<string, Tree> | readonly string[];

/** Sorted, with a line for each subject and nothing empty, so that a change gives a small diff. */
export function formatBaseline({ pages, version1 }: Baseline): string {
  const old = format(version1, "  ");
  const rest = old ? `,\n  "version1": ${old}` : "";
  return `{\n  "version": ${VERSION},\n  "pages": ${format(pages, "  ") ?? "{}"}${rest}\n}\n`;
}

// `JSON.stringify` would put keys that look like numbers first, and each place on a line of its own.
function format(tree: Tree, indent: string): string | undefined {
  if (!("get" in tree)) {
    const places = tree.toSorted().map((place) => JSON.stringify(place));
    return places.length > 0 ? `[${places.join(", ")}]` : undefined;
  }
  const lines = [...tree]
    .sort(([a], [b]) => (a < b ? -1 : 1))
    .flatMap(([key, branch]) => {
      const value = format(branch, `${indent}  `);
      return value ? `${indent}  ${JSON.stringify(key)}: ${value}` : [];
    });
  return lines.length > 0 ? `{\n${lines.join(",\n")}\n${indent}}` : undefined;
}
