import { Console } from "node:console";
import { statSync } from "node:fs";
import { fileURLToPath } from "node:url";
import { inspect } from "node:util";
import {
  CodeActionKind,
  type Connection,
  createConnection,
  DidChangeWatchedFilesNotification,
  MessageType,
  ShowMessageNotification,
  TextDocuments,
} from "vscode-languageserver/node";
import { TextDocument } from "vscode-languageserver-textdocument";
import type { ConfigChoice } from "../check/config.ts";
import type { Preset } from "../preset.ts";
import { Refusal } from "../refusal.ts";
import { actionsFor } from "./actions.ts";
import { diagnosticOf } from "./diagnostics.ts";
import { type Checked, Linter } from "./linter.ts";

/** Long enough to read the keystrokes that came during a lint, so that only the last text is linted. */
const AFTER_EDIT_MS = 2;
/** A checkout or a formatter changes many files in a row. */
const AFTER_DISK_CHANGE_MS = 100;

function onStandardStreams(): Connection {
  // A rule or config of the repo may log, and standard output belongs to the protocol.
  globalThis.console = new Console(process.stderr);
  return createConnection(process.stdin, process.stdout);
}

/** Starts the language server. The library ends the process when the editor says so, or goes away. */
export function serve(preset: Preset, choice: ConfigChoice, connection = onStandardStreams()): void {
  const documents = new TextDocuments(TextDocument);
  const linter = new Linter(preset, choice);
  /** By URI: the last result, or else why there is none. */
  const results = new Map<string, Checked | string | undefined>();
  const timers = new Map<string, NodeJS.Timeout>();

  function later(key: string, ms: number, work: () => unknown): void {
    if (timers.has(key)) return;
    const timer = setTimeout(() => timers.delete(key) && work(), ms);
    timers.set(key, timer);
  }

  async function publish(uri: string): Promise<void> {
    const document = documents.get(uri);
    if (!document) return;
    const [{ version }, before] = [document, results.get(uri)];
    const result = await linter.check(document, typeof before === "object" ? before : undefined).catch(faultOf);
    if (documents.get(uri)?.version !== version || result === before) return;
    // Every open page meets the same broken config, on every keystroke.
    if (typeof result === "string" && ![...results.values()].includes(result))
      connection.sendNotification(ShowMessageNotification.type, { type: MessageType.Error, message: result });
    results.set(uri, result);
    const diagnostics = typeof result === "object" ? result.problems.map((it) => diagnosticOf(it, result)) : [];
    connection.sendDiagnostics({ uri, version, diagnostics });
  }

  function faultOf(error: unknown): string {
    if (error instanceof Refusal) return `${preset.name}: ${error.message}`;
    connection.console.error(inspect(error));
    return `${preset.name}: A page could not be checked: ${error}`;
  }

  function recheckAll(): void {
    linter.recheck();
    for (const uri of documents.keys()) later(uri, AFTER_EDIT_MS, () => publish(uri));
  }

  connection.onInitialize(({ capabilities, rootUri, workspaceFolders }) => {
    // Relative paths in flags and configs start here, as they do for `check` at the project's root.
    const root = workspaceFolders?.[0]?.uri ?? rootUri;
    const folder = root?.startsWith("file:") && fileURLToPath(root);
    // An editor that opens a single file may name that as the root.
    if (folder && statSync(folder, { throwIfNoEntry: false })?.isDirectory()) process.chdir(folder);
    if (capabilities.workspace?.didChangeWatchedFiles?.dynamicRegistration) {
      const watchers = [{ globPattern: "**/*" }];
      connection.onInitialized(() => {
        connection.client.register(DidChangeWatchedFilesNotification.type, { watchers }).catch(faultOf);
      });
    }
    return {
      serverInfo: { name: preset.name, version: preset.version },
      capabilities: {
        textDocumentSync: { openClose: true, change: 2, save: true },
        codeActionProvider: { codeActionKinds: [CodeActionKind.QuickFix, CodeActionKind.SourceFixAll] },
      },
    };
  });
  connection.onCodeAction(async (request) => {
    await publish(request.textDocument.uri);
    const result = results.get(request.textDocument.uri);
    return typeof result === "object" ? actionsFor(request, result) : [];
  });
  connection.onDidChangeWatchedFiles(() => later("disk", AFTER_DISK_CHANGE_MS, recheckAll));
  documents.onDidOpen(recheckAll);
  documents.onDidSave(recheckAll);
  documents.onDidChangeContent(({ document: { uri } }) => later(uri, AFTER_EDIT_MS, () => publish(uri)));
  documents.onDidClose(({ document: { uri } }) => {
    results.delete(uri);
    connection.sendDiagnostics({ uri, diagnostics: [] });
  });
  documents.listen(connection);
  connection.listen();
}
