import { spawn } from "node:child_process";
import { once } from "node:events";
import { existsSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath, pathToFileURL } from "node:url";
import { expect, onTestFinished, test } from "vitest";
import { createMessageConnection } from "vscode-languageserver/node";
import { installed, PRESET, project } from "./project.ts";

test("the installed server keeps standard output for the protocol, links to a rule's page, and exits", async () => {
  const repo = project("clean");
  repo.remove(".markdownlint.jsonc");
  repo.write(".markdownlint.cjs", `console.log("chatter"); module.exports = { extends: "${PRESET}/config" };`);
  const bin = join(installed, "node_modules", PRESET, "dist", "bin.js");
  const server = spawn(process.execPath, [bin, "server", "--stdio", "--trust"], { cwd: repo.folder });
  onTestFinished(() => void server.kill());
  const logged = once(server.stderr, "data");
  const client = createMessageConnection(server.stdout, server.stdin);
  client.listen();
  await client.sendRequest("initialize", { processId: null, rootUri: null, capabilities: {} });

  const published = new Promise((resolve) => client.onNotification("textDocument/publishDiagnostics", resolve));
  const textDocument = {
    uri: pathToFileURL(repo.at("new.md")).href,
    languageId: "markdown",
    version: 1,
    text: "[a](gone.md)\n",
  };
  await client.sendNotification("textDocument/didOpen", { textDocument });
  const { diagnostics } = await published;
  expect(diagnostics).toMatchObject([{ code: "local-links" }]);
  expect(existsSync(fileURLToPath(diagnostics[0].codeDescription.href))).toBe(true);
  expect(String(await logged)).toBe("chatter\n");

  await client.sendRequest("shutdown");
  client.sendNotification("exit");
  expect(await once(server, "exit")).toEqual([0, null]);
});
