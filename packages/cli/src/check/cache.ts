import { mkdirSync, readdirSync, readFileSync, statSync } from "node:fs";
import { dirname, join } from "node:path";
import { fileURLToPath } from "node:url";
import {
  digest,
  type Evidence,
  type Role,
  restoreEvidence,
  type StoredEvidence,
  storeEvidence,
} from "@internal/rule-kit";
import envPaths from "env-paths";
import { writeAtomically } from "../write.ts";
import type { Problem } from "./problem.ts";

/** One file's result, and what it was computed from. */
export interface Entry {
  /** A hash of the settings. */
  readonly key: string;
  readonly isPage: boolean;
  readonly unchecked?: string | undefined;
  readonly leftOutAs?: Role | undefined;
  readonly hash?: string | undefined;
  readonly problems: readonly Problem[];
  readonly reads: readonly Evidence[];
}

export type Result = Omit<Entry, "key" | "reads">;

/** By absolute path. */
export type Entries = Map<string, Entry>;

/** Entries as plain data, for the cache's file and for a message between threads. */
export interface Stored {
  readonly evidence: StoredEvidence;
  readonly files: [file: string, entry: Omit<Entry, "reads">, rows: number[]][];
}

export function storeEntries(entries: Entries): Stored {
  const { table, rowsOf } = storeEvidence();
  const files: Stored["files"] = [...entries].map(([path, { reads, ...entry }]) => [path, entry, rowsOf(reads)]);
  return { evidence: table, files };
}

export function restoreEntries({ evidence, files }: Stored): Entries {
  const inRows = restoreEvidence(evidence);
  return new Map(files.map(([path, entry, rows]) => [path, { ...entry, reads: inRows(rows) }]));
}

/** A cache past this size is neither read nor written. */
const MOST_BYTES = 200_000_000;

export const cacheFileFor = (command: string, base: string): string =>
  join(envPaths(command, { suffix: "" }).cache, `${digest(base, 24)}.json`);

/** Changes with every build and install of the rules. */
function buildId(): string {
  const folder = dirname(fileURLToPath(import.meta.url));
  const stamps = readdirSync(folder).map((name) => `${name} ${statSync(join(folder, name)).ctimeMs}`);
  return `${process.version} ${stamps.join()}`;
}

/** The first line of the file. It fits only this build, and only an undamaged rest. */
const sealOf = (body: string) => digest(`${buildId()}\n${body}`, 32);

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
  } catch {
    // The next run only takes longer.
  }
}
