// Types into a page in the language server, as an editor does.
import { spawn } from "node:child_process";
import { once } from "node:events";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { createMessageConnection } from "vscode-languageserver/node";
import { BIN } from "./command.mjs";
import { median } from "./measure.mjs";

const REPORTS_USAGE = `data:text/javascript,process.on("message", () => { gc(); process.send([process.memoryUsage().heapUsed, process.cpuUsage()]) })`;

/**
 * The milliseconds from an edit to its diagnostics, and the server's heap in MB after each tenth of the edits.
 * @param {string} directory
 * @param {string} page
 * @param {number} edits
 */
export async function timeServer(directory, page, edits) {
  const args = ["--expose-gc", "--import", REPORTS_USAGE, BIN, "server", "--no-config"];
  const server = spawn(process.execPath, args, { cwd: directory, stdio: ["pipe", "pipe", "inherit", "ipc"] });
  if (!server.stdin || !server.stdout) throw new Error("The server has no pipes");
  const client = createMessageConnection(server.stdout, server.stdin);
  client.listen();
  await client.sendRequest("initialize", { processId: process.pid, rootUri: null, capabilities: {} });

  /** @type {(event: string, params: object) => Promise<number>} */
  async function time(event, params) {
    const start = performance.now();
    client.sendNotification(`textDocument/${event}`, params);
    await new Promise((resolve) => client.onNotification("textDocument/publishDiagnostics", resolve));
    return performance.now() - start;
  }

  const [uri, text] = [pathToFileURL(join(directory, page)).href, readFileSync(join(directory, page), "utf8")];
  const first = await time("didOpen", { textDocument: { uri, languageId: "markdown", version: 0, text } });
  const [times, heaps, cpus] = /** @type {[number[], number[], number[]]} */ ([[], [], []]);
  for (let version = 1; version <= edits; version++) {
    const contentChanges = [
      { text: `${text}\nSee [the draft](draft_${version}.md) and \`src/draft_${version}.py\`.\n` },
    ];
    times.push(await time("didChange", { textDocument: { uri, version }, contentChanges }));
    if (version % (edits / 10) > 0) continue;
    server.send("usage");
    const [[heap, { user, system }]] = await once(server, "message");
    heaps.push(heap / 2 ** 20);
    cpus.push((user + system) / 1000);
  }
  client.end();
  const slow = times.toSorted((a, b) => a - b)[Math.floor(edits * 0.95)] ?? Number.NaN;
  const cpu = median(cpus.slice(1).map((total, index) => total - (cpus[index] ?? 0))) / (edits / 10);
  return { first, typical: median(times), slow, cpu, heaps };
}
