import { parentPort, workerData } from "node:worker_threads";
import { Run } from "./check/run.ts";
import type { Preset } from "./preset.ts";

/** All that the `threadScript` given to `main` has to do. Rules are functions, so no message could carry the preset. */
export async function runSecondThread(preset: Preset): Promise<void> {
  parentPort?.postMessage(await Run.lintShare(preset, workerData));
}
