import { once } from "node:events";
import { availableParallelism } from "node:os";
import { Worker } from "node:worker_threads";
import type { Unchecked } from "@internal/rule-kit";
import type { Result, Stored } from "./cache.ts";
import type { RunOptions } from "./run.ts";

/** What a second thread is given. It lints the files from the last one down, until it meets one that is taken. */
export interface Share {
  readonly options: Omit<RunOptions, "onProgress" | "threadScript">;
  readonly files: readonly string[];
  /** One flag a file, in memory that both threads have. */
  readonly taken: Int32Array;
}

export interface Shared {
  readonly results: ReadonlyMap<string, Result>;
  readonly entries: Stored;
  readonly unchecked: readonly Unchecked[];
}

/** The second thread loads the rules and reads the repo anew, which fewer files than this do not repay. */
const LEAST_FILES = 150;

/** True for the first thread that asks. */
export const take = ({ taken }: Share, index: number): boolean => Atomics.exchange(taken, index, 1) === 0;

export interface Thread {
  /** Whether the main thread is to lint the file at this index. */
  take(index: number): boolean;
  /** How many files the second thread has taken, while some are left. */
  count(): number;
  /** Undefined if the thread has failed. The main thread then meets the same error, and can name its file. */
  finish(): Promise<Shared | undefined>;
  stop(): void;
}

/** Starts a second thread on these files, if that pays. */
export function startThread(script: URL, options: Share["options"], files: readonly string[]): Thread | undefined {
  if (files.length < LEAST_FILES || availableParallelism() < 2) return undefined;
  const share: Share = { options, files, taken: new Int32Array(new SharedArrayBuffer(4 * files.length)) };
  const worker = new Worker(script, { workerData: share });
  const outcome = Promise.race([once(worker, "message"), once(worker, "exit").then(() => [])]).then(
    ([shared]) => shared as Shared | undefined,
    () => undefined,
  );
  return {
    take: (index) => take(share, index),
    count: () => files.length - 1 - share.taken.lastIndexOf(0),
    finish: () => outcome,
    stop: () => void worker.terminate(),
  };
}
