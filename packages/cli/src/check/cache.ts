import { mkdirSync, readdirSync, readFileSync, rmSync, statSync } from "node:fs";
import { dirname, join } from "node:path";
import { fileURLToPath } from "node:url";
import {
  append,
  digest,
  type Evidence,
  once,
  type Read,
  restoreEvidence,
  type StoredEvidence,
  storeEvidence,
} from "@internal/rule-kit";
import envPaths from "env-paths";
import { writeAtomically } from "../write.ts";
import type { Problem } from "./problem.ts";
import type { Tally } from "./tally.ts";

/** One file's result, and what it was computed from. */
export interface Entry {
  /** A hash of the settings. */
  readonly key: string;
  readonly isPage: boolean;
  readonly unchecked?: string | undefined;
  readonly tally?: Tally | undefined;
  readonly hash?: string | undefined;
  readonly problems: readonly Problem[];
  readonly reads: readonly Evidence[];
}

export type Result = Omit<Entry, "key" | "reads"> & { readonly reads: readonly Read[] };

/** By absolute path, the last used first. The older ones serve the tree before a change, and another branch. */
export type Entries = Map<string, readonly Entry[]>;

const MOST_ENTRIES_A_FILE = 3;

export function putFirst(entries: Entries, file: string, entry: Entry): void {
  entries.set(file, [...new Set([entry, ...(entries.get(file) ?? [])])].slice(0, MOST_ENTRIES_A_FILE));
}

/** Entries as plain data. */
interface Stored {
  readonly evidence: StoredEvidence;
  readonly files: [file: string, entry: Omit<Entry, "reads">, rows: number[]][];
}

function storeEntries(entries: Entries): Stored {
  const { table, rowsOf } = storeEvidence();
  const files: Stored["files"] = [...entries].flatMap(([path, some]) =>
    some.map(({ reads, ...entry }): Stored["files"][number] => [path, entry, rowsOf(reads)]),
  );
  return { evidence: table, files };
}

function restoreEntries({ evidence, files }: Stored): Entries {
  const inRows = restoreEvidence(evidence);
  const entries = new Map<string, Entry[]>();
  for (const [path, entry, rows] of files) append(entries, path, { ...entry, reads: inRows(rows) });
  return entries;
}

const [MOST_FILES, MOST_AGE_MS] = [50, 30 * 24 * 3600 * 1000];

/** A cache past this size is neither read nor written. */
const MOST_BYTES = 200_000_000;

export const cacheFileFor = (command: string, base: string): string =>
  join(envPaths(command, { suffix: "" }).cache, `${digest(base, 24)}.json`);

/** The same for every install of one build, so that CI can restore a cache. */
const buildId = once(() => {
  const folder = dirname(fileURLToPath(import.meta.url));
  const files = readdirSync(folder, { withFileTypes: true }).filter((entry) => entry.isFile());
  return [process.version, ...files.map(({ name }) => digest(readFileSync(join(folder, name)), 16))].join();
});

/** The first line of the file. It fits only this build, and only an undamaged rest. */
const sealOf = (body: string) => digest(buildId() + digest(body, 32), 32);

/** A cache that is missing, damaged or another version's is empty. */
export function loadCache(file: string): Entries {
  try {
    if (statSync(file).size > MOST_BYTES) return new Map();
    const [seal, body = ""] = readFileSync(file, "utf8").split("\n");
    if (seal !== sealOf(body)) return new Map();
    return restoreEntries(JSON.parse(body));
  } catch {
    return new Map();
  }
}

/** Of two runs at once, the later one's file stands, whole. A cache that cannot be written is done without. */
export function saveCache(file: string, entries: Entries): void {
  try {
    const body = JSON.stringify(storeEntries(entries));
    if (body.length > MOST_BYTES) return;
    mkdirSync(dirname(file), { recursive: true, mode: 0o700 });
    writeAtomically(file, `${sealOf(body)}\n${body}`);
    evictFrom(dirname(file));
  } catch {
    // The next run only takes longer.
  }
}

/** Removes the caches of the repos that have not changed for longest. */
function evictFrom(folder: string): void {
  const files = readdirSync(folder)
    .filter((name) => /^[\da-f]{24}\.json/.test(name))
    .map((name) => ({ path: join(folder, name), age: Date.now() - statSync(join(folder, name)).mtimeMs }))
    .sort((a, b) => a.age - b.age);
  for (const [index, { path, age }] of files.entries()) if (index >= MOST_FILES || age > MOST_AGE_MS) rmSync(path);
}
