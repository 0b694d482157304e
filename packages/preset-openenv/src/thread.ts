// The second thread of `check`.
import { parentPort, workerData } from "node:worker_threads";
import { Run } from "./bin/check/run.ts";

parentPort?.postMessage(await Run.lintShare(workerData));
