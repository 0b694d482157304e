import { PassThrough } from "node:stream";
import { pathToFileURL } from "node:url";
import { describe, expect, onTestFinished, test } from "vitest";
import { createConnection, createMessageConnection } from "vscode-languageserver/node";
import { TextDocument } from "vscode-languageserver-textdocument";
import { preset } from "../../preset-openenv/src/preset.ts";
import { serve } from "../src/server/serve.ts";
import { config, DEAD_LINK, OUT_OF_SYNC, repoWith } from "./command.ts";

const KILN = {
  "pyproject.toml": '[project]\nname = "kiln"\nrequires-python = ">=3.11"\n',
  "kiln/__init__.py": "class Oven: ...\n",
  "docs/guide.md": "# Guide\n\n## Firing\n",
  "docs/docs_for_glazes.md": "# Glazes\n",
  "a.txt": "new\n",
};
const IMPORT = "from kiln import Ovn";
const BLOCK = `\`\`\`python\n${IMPORT}\n\`\`\`\n`;
const NEXT = "<!-- markdownlint-disable-next-line python-imports -->";
const LINE = "<!-- markdownlint-disable-line local-links -->";
const cell = (type, ...source) => ({ cell_type: type, metadata: {}, source });
const notebook = (...cells) => JSON.stringify({ nbformat: 4, metadata: {}, cells }, null, 1);
const eventually = (read) => expect.poll(read, { timeout: 60_000, interval: 5 });

/** An editor that talks to a server in this process. */
async function editorOn(files = {}, { choice = { use: "found" }, capabilities = {}, root = "" } = {}) {
  const repo = repoWith({ ...KILN, ...files });
  const [up, down] = [new PassThrough(), new PassThrough()];
  serve(preset, choice, createConnection(up, down));
  const client = createMessageConnection(down, up);
  const [published, messages, registered] = [new Map(), [], []];
  client.onNotification("textDocument/publishDiagnostics", (params) => void published.set(params.uri, params));
  client.onNotification("window/showMessage", ({ message }) => void messages.push(message));
  client.onRequest("client/registerCapability", ({ registrations }) => void registered.push(...registrations));
  client.listen();
  const start = process.cwd();
  onTestFinished(() => process.chdir(start));
  const rootUri = pathToFileURL(repo.at(root)).href;
  await client.sendRequest("initialize", { processId: null, rootUri, capabilities });
  await client.sendNotification("initialized", {});

  async function open(path, text, uri = pathToFileURL(repo.at(path)).href) {
    const buffer = TextDocument.create(uri, "markdown", 1, text);
    const textDocument = { uri, languageId: "markdown", version: 1, text };
    const actions = (range, only) =>
      client.sendRequest("textDocument/codeAction", { textDocument, range, context: { diagnostics: [], only } });
    const page = {
      diagnostics: () =>
        published.get(uri)?.diagnostics.toSorted((a, b) => a.range.start.line - b.range.start.line) ?? [],
      marked: () => page.diagnostics().map(({ range }) => buffer.getText(range)),
      /** The server publishes before it answers a request. */
      settle: () => actions({ start: { line: 0, character: 0 }, end: { line: 0, character: 0 } }, ["refactor"]),
      async change(...contentChanges) {
        TextDocument.update(buffer, contentChanges, ++textDocument.version);
        await client.sendNotification("textDocument/didChange", { textDocument, contentChanges });
        await page.settle();
      },
      /** The actions at the first finding, each with the text that it leaves. */
      actions: async (only) =>
        (await actions(page.diagnostics()[0].range, only)).map((action) => ({
          ...action,
          text: TextDocument.applyEdits(buffer, action.edit.changes[uri]),
        })),
      send: (event) => client.sendNotification(`textDocument/${event}`, { textDocument }),
    };
    await page.send("didOpen");
    await page.settle();
    return page;
  }
  const changedOnDisk = () => client.sendNotification("workspace/didChangeWatchedFiles", { changes: [] });
  return { ...repo, open, messages, registered, changedOnDisk };
}

describe("a buffer past a limit", () => {
  test.each(
    [
      ["a.md", "a b\n".repeat(600_000), "longer than the limit of 2000000 characters"],
      ["a.rst", "a b\n".repeat(1_100_000), "larger than the limit of 4000000 bytes"],
      ["lists.md", `${"- 1. > ".repeat(50_000)}a\n`, "nests deeper than the limit of 500 levels"],
    ].map(([path, text, why]) => ({ path, text, why })),
  )("$path gets one message and no action", async ({ path, text, why }) => {
    const page = await (await editorOn()).open(path, text);
    expect(page.diagnostics()).toMatchObject([{ message: expect.stringContaining(why) }]);
    expect(await page.actions()).toEqual([]);
  });

  test("a Python file is passed over, as it is when saved", async () => {
    const [editor, source] = [await editorOn(), `"""\n>>> ${IMPORT}\n"""\n`];
    expect((await editor.open("a.py", source)).marked()).toEqual(["Ovn"]);
    expect((await editor.open("b.py", source + "#".repeat(4_000_000))).marked()).toEqual([]);
  });

  test("list markers in a code block or a thematic break are no nesting", async () => {
    const markers = "- ".repeat(600);
    const page = await (await editorOn()).open("a.md", `${BLOCK}\n${markers}\n\n~~~text\n${markers}a\n~~~\n`);
    expect(page.marked()).toEqual(["Ovn"]);
  });
});

describe("diagnostics", () => {
  test("come when the editor's root is a single file", async () => {
    const editor = await editorOn({}, { root: "docs/guide.md" });
    expect((await editor.open("docs/guide.md", BLOCK)).marked()).toEqual(["Ovn"]);
  });

  test.each([
    ["a.md", BLOCK],
    ["a.mdx", `<Tab>\n\n${BLOCK}\n</Tab>\n`],
    ["a.qmd", BLOCK.replace("python", "{python}")],
    ["a.rst", `.. code-block:: python\n\n   ${IMPORT}\n`],
    ["a.ipynb", notebook(cell("code", 'print("é")\n', IMPORT))],
    ["kiln/fire.py", `"""Fires.\n\n>>> ${IMPORT}\n"""\n`],
    ["my docs/é #1%.md", `\uFEFF${BLOCK}`.replaceAll("\n", "\r\n")],
  ])("mark the unsaved text of %s", async (path, text) => {
    const page = await (await editorOn()).open(path, text);
    expect(page.marked()).toEqual(["Ovn"]);
    expect(page.diagnostics()[0]).toMatchObject({
      code: "python-imports",
      severity: 1,
      message: expect.stringContaining("kiln/__init__.py"),
      codeDescription: { href: expect.stringMatching(/\/python-imports\.md$/) },
    });
    expect((await page.actions())[0].text).toBe(text.replace("Ovn", "Oven"));
  });

  test("follow edits in UTF-16 positions after a BOM, and go when the page is closed", async () => {
    const page = await (await editorOn({ "a.md": "Saved.\n" })).open("a.md", "\uFEFF🔥 [a](docs/guide.md)\r\n");
    expect(page.marked()).toEqual([]);
    await page.change({ range: { start: { line: 0, character: 8 }, end: { line: 0, character: 13 } }, text: "" });
    expect(page.marked()).toEqual(["guide.md"]);
    await page.send("didClose");
    await eventually(page.marked).toEqual([]);
  });

  test("of an untitled buffer cover its code, and not its links", async () => {
    const page = await (await editorOn()).open("", `${DEAD_LINK}\n${BLOCK}`, "untitled:Untitled-1");
    expect(page.marked()).toEqual(["Ovn"]);
  });

  test("leave out other schemes, other files, and what the config ignores", async () => {
    const { open, messages } = await editorOn(config({ ignores: ["old"] }));
    const pages = [await open("", BLOCK, "git:/a.md"), await open("a.txt", BLOCK), await open("old/a.md", BLOCK)];
    expect([...pages.flatMap((page) => page.marked()), ...messages]).toEqual([]);
  });
});

describe("open pages are checked again", () => {
  test("when another file is saved", async () => {
    const editor = await editorOn();
    const [page, source] = [await editor.open("a.md", BLOCK), await editor.open("kiln/__init__.py", "")];
    expect([page.marked(), editor.registered]).toEqual([["Ovn"], []]);
    editor.write("kiln/__init__.py", "class Ovn: ...\n");
    await source.send("didSave");
    await eventually(page.marked).toEqual([]);
  });

  test("when a watched config changes, and one that is broken is named once", async () => {
    const capabilities = { workspace: { didChangeWatchedFiles: { dynamicRegistration: true } } };
    const editor = await editorOn({}, { capabilities });
    const pages = [await editor.open("a.md", BLOCK), await editor.open("b.md", BLOCK)];
    expect(editor.registered).toMatchObject([{ method: "workspace/didChangeWatchedFiles" }]);
    const severities = () => pages.flatMap((page) => page.diagnostics().map(({ severity }) => severity));
    editor.write(".markdownlint.jsonc", "{");
    await editor.changedOnDisk();
    await eventually(severities).toEqual([]);
    await pages[0].change({ text: `\n${BLOCK}` });
    expect(editor.messages).toEqual([expect.stringMatching(/\.markdownlint\.jsonc cannot be used/)]);
    editor.write(".markdownlint.jsonc", '{ "python-imports": "warning" }');
    await editor.changedOnDisk();
    await eventually(severities).toEqual([2, 2]);
  });
});

test.each([
  [{ use: "found" }, [], [expect.stringContaining("--trust")]],
  [{ use: "found", isTrusted: true }, ["gone.md"], []],
  [{ use: "none" }, ["gone.md", "Ovn"], []],
])("a JavaScript config under %j", async (choice, marked, messages) => {
  const editor = await editorOn({ ".markdownlint.cjs": 'module.exports = { "python-imports": false };' }, { choice });
  const page = await editor.open("a.md", `${DEAD_LINK}\n${BLOCK}`);
  expect([page.marked().sort(), editor.messages]).toEqual([marked.toSorted(), messages]);
});

describe("actions", () => {
  test("a safe fix is preferred, and fix-all makes no other", async () => {
    const text = `${OUT_OF_SYNC}\n${BLOCK}\n${OUT_OF_SYNC}`.replaceAll("\n", "\r\n");
    const page = await (await editorOn()).open("a.md", text);
    expect((await page.actions()).map(({ kind, isPreferred }) => [kind, isPreferred])).toEqual([
      ["quickfix", true],
      ["quickfix", undefined],
      ["source.fixAll", undefined],
    ]);
    expect(await page.actions(["source.fixAll"])).toMatchObject([{ text: text.replaceAll("old", "new") }]);
  });

  test("an unsafe fix says so", async () => {
    const page = await (await editorOn()).open("README.md", "# kiln\n\nkiln requires Python 3.8 or later.\n");
    expect((await page.actions())[0]).toMatchObject({
      title: "Unsafe fix: change to `3.11`",
      isPreferred: false,
    });
    expect(await page.actions(["source.fixAll"])).toEqual([]);
  });

  test.each([
    ["[a](guide.md)\n", "[a](docs/guide.md)\n"],
    ["See `docs/for_glazes.md`.\n", "See `docs/docs_for_glazes.md`.\n"],
    ["See `kiln.Ovn`.\n", "See `kiln.Oven`.\n"],
    ["See `docs/giude.md`.\n", "See `docs/guide.md`.\n"],
    ["[a](docs/guide.md#firring)\n", "[a](docs/guide.md#firing)\n"],
  ])("a hint replaces only the slip in %j", async (text, mended) => {
    const page = await (await editorOn()).open("a.md", text);
    expect((await page.actions())[0].text).toBe(mended);
  });

  const indented = (text, margin) => text.replace(/^(?=.)/gm, margin);
  const RST = `Fire it:\n\n.. code-block:: python\n   :linenos:\n\n   import kiln\n\n   ${IMPORT}\n`;
  const DOCSTRING = `def fire():\n    """Fires.\n\n    >>> import kiln\n    >>> ${IMPORT}\n    """\n`;
  test.each([
    ["a block", "a.md", `Fire:\r\n\r\n${BLOCK}`, `Fire:\r\n\r\n${NEXT}\r\n${BLOCK}`],
    ["a quoted block", "a.md", indented(BLOCK, "> "), indented(`${NEXT}\n${BLOCK}`, "> ")],
    ["a list item", "a.md", `- ${indented(BLOCK, "  ").trim()}\n`, `- ${NEXT}\n${indented(BLOCK, "  ")}`],
    [
      "an admonition",
      "a.md",
      `!!! note\n\n${indented(BLOCK, "    ")}`,
      `!!! note\n\n${indented(`${NEXT}\n${BLOCK}`, "    ")}`,
    ],
    [
      "a block with a comment",
      "a.md",
      `${NEXT.replace("python-imports", "MD040")}\n${BLOCK}`,
      `${NEXT.replace("imports", "imports MD040")}\n${BLOCK}`,
    ],
    ["a line with a hard break", "a.md", "[a](gone.md)  \nb\n", `[a](gone.md) ${LINE}  \nb\n`],
    ["a table row", "a.md", "| a |\n| - |\n| [a](gone.md) |\n", `| a |\n| - |\n| [a](gone.md) ${LINE} |\n`],
    ["a heading", "a.md", `# ${DEAD_LINK}`, `${LINE.replace("line", "next-line")}\n# ${DEAD_LINK}`],
    ["a definition", "a.md", "[a]\n\n[a]: gone.md\n", `[a]\n\n${LINE.replace("line", "next-line")}\n[a]: gone.md\n`],
    [
      "a line that ends inside code",
      "a.md",
      "a\n[a](gone.md) `b\nc`\n",
      `a\n[a](gone.md) \`b\nc\`\n\n${LINE.replace("line", "file")}\n`,
    ],
    ["a block", "a.mdx", BLOCK, `{/* ${NEXT} */}\n${BLOCK}`],
    [
      "a line",
      "a.mdx",
      "See `kiln.Ovn`.\n",
      `See \`kiln.Ovn\`. {/* ${LINE.replace("local-links", "python-imports")} */}\n`,
    ],
    ["a cell", "a.qmd", BLOCK.replace("python", "{python}"), `${NEXT}\n${BLOCK.replace("python", "{python}")}`],
    ["an example", "a.rst", RST, RST.replace("..", ".. markdownlint-disable-next-line python-imports\n\n..")],
    ["an example", "kiln/fire.py", DOCSTRING, DOCSTRING.replace(">>>", `${NEXT}\n\n    >>>`)],
    ["text", "a.ipynb", notebook(cell("markdown", DEAD_LINK)), notebook(cell("markdown", `[a](gone.md) ${LINE}\n`))],
    [
      "code",
      "a.ipynb",
      notebook(cell("markdown", "Fire:"), cell("code", IMPORT)),
      notebook(cell("markdown", "Fire:\n", "\n", NEXT), cell("code", IMPORT)),
    ],
  ])("ignoring %s in %s", async (_, path, text, hidden) => {
    const page = await (await editorOn()).open(path, text);
    expect((await page.actions()).find(({ title }) => title.startsWith("Ignore"))?.text).toBe(hidden);
    await page.change({ text: hidden });
    expect(page.marked()).toEqual([]);
  });

  test.each([
    ["a.ipynb", notebook(cell("code", IMPORT)), {}],
    ["kiln/fire.py", `""">>> ${IMPORT}"""\n`, {}],
    ["a.md", BLOCK, config({ noInlineConfig: true })],
  ])("no comment is offered in %s where none would work", async (path, text, files) => {
    const page = await (await editorOn(files)).open(path, text);
    expect((await page.actions()).map(({ title }) => title)).toEqual([expect.stringContaining("`Oven`")]);
  });
});
