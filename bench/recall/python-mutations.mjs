import { Definitions } from "./definitions.mjs";
import { inPage, renameFile, renameIn } from "./mutation.mjs";
import { codeSpans } from "./pages.mjs";
import { usesIn } from "./python-uses.mjs";

/**
 * @typedef {import("./mutation.mjs").Mutation} Mutation
 * @typedef {import("./definitions.mjs").Definition} Definition
 * @typedef {import("./python-uses.mjs").Use} Use
 * @typedef {{ scratch: import("./scratch.mjs").Scratch, definitions: Definitions }} Source
 */

/** What strings, containers and files have: a value reached from the project may well be one of those. */
const BUILT_IN_MEMBERS = new Set(
  `add append clear copy count decode encode extend format get index insert items join keys lower pop read remove
  replace sort split strip update upper values write`.split(/\s+/),
);

/**
 * @param {import("./scratch.mjs").Scratch} scratch
 * @param {import("./pages.mjs").Page[]} pages
 * @returns {Generator<Mutation>}
 */
export function* pythonMutations(scratch, pages) {
  const source = { scratch, definitions: new Definitions(scratch.python) };
  const packages = packagesOf(scratch);
  for (const page of pages) {
    for (const use of usesIn(page, (module) => packages.has(module.replace(/\..*/, "")))) {
      if (use.role === "module") yield* renameModule(use, source);
      else yield* breakUse(use, source);
    }
    for (const line of page.lines) {
      for (const name of namesInProse(line, packages)) {
        if (source.definitions.topLevel(name).length === 0) continue;
        yield { kind: "rename a name in prose", subject: name, line, changes: () => renameIn(scratch.python, name) };
      }
    }
  }
}

/**
 * Folders with an `__init__.py` whose parent has none, and the folders at the root or in `src` that hold such.
 * @param {import("./scratch.mjs").Scratch} scratch
 */
function packagesOf({ python }) {
  const names = [...python.keys()].flatMap((path) => {
    const [, above = "", name] = /^(.*\/)?(\w+)\/__init__\.py$/.exec(path) ?? [];
    if (!name || python.has(`${above}__init__.py`) || /(^|\/)tests?\//.test(path)) return [];
    return /^(src\/)?(\w+\/)?$/.test(above) ? [name, ...(above.match(/\w+(?=\/$)/) ?? [])] : [];
  });
  return new Set(names.filter((name) => name !== "src"));
}

/**
 * The last part of `package.Name` in inline code, and what an API directive documents.
 * @param {import("./pages.mjs").Line} line
 * @param {Set<string>} packages
 */
function namesInProse(line, packages) {
  const dotted = codeSpans(line).flatMap(({ code }) => {
    const [, head = "", name = ""] = /^(\w+)(?:\.[a-z_]+)*\.(\w+)(?:\(.*\))?$/.exec(code) ?? [];
    return packages.has(head) ? name : [];
  });
  const directive = /^(?:\[\[autodoc\]\]|:::) +(?:[a-z_]+\.)*(\w+) *$/.exec(line.text)?.[1];
  return directive && line.language === "prose" ? [directive] : dotted;
}

/**
 * @param {Use} use
 * @param {Source} source
 * @returns {Generator<Mutation>}
 */
function* renameModule({ at: { token, line } }, { scratch }) {
  const tail = `/${token.replaceAll(".", "/")}.py`;
  const paths = [...scratch.python.keys()].filter((path) => `/${path}`.endsWith(tail));
  if (paths.length > 0) yield { kind: "rename a module", subject: token, line, changes: () => paths.map(renameFile) };
}

/**
 * @param {Use} use
 * @param {Source} source
 * @returns {Generator<Mutation>}
 */
function* breakUse(use, source) {
  const { token, line } = use.at;
  const { scratch, definitions } = source;
  if (use.role === "member" && BUILT_IN_MEMBERS.has(token)) return;
  const found = use.role === "export" ? definitions.topLevel(token) : definitions.members(token);
  if (found.length === 0) return;
  if (use.role === "export") {
    yield { kind: "rename an export", subject: token, line, changes: () => renameIn(scratch.python, token) };
  } else yield inPage(use.isCalled ? "rename a method" : "rename a field", use.at);
  if (!use.isCalled) return;
  yield* breakArguments(use, found, source);
  yield* breakAsync(use, found, source);
}

/**
 * @param {Use} use
 * @param {Definition[]} callees
 * @param {Source} source
 * @returns {Generator<Mutation>}
 */
function* breakArguments({ at: callee, keywords = [] }, callees, { scratch, definitions }) {
  const isClass = callees.some(({ kind }) => kind === "class");
  const functions = isClass ? definitions.members("__init__", callee.token) : callees;
  const takesAny = functions.some(({ items }) => items.some(({ name }) => name.startsWith("**")));
  for (const at of keywords) {
    const subject = `${callee.token}(${at.token})`;
    const parameters = functions.flatMap(({ path, items }) =>
      items
        .filter(({ name }) => name === at.token)
        .map(({ start, text }) => ({ path, start, length: text.length, put: "" })),
    );
    const isField = isClass && definitions.members(at.token, callee.token).some(({ kind }) => kind === "field");
    if (parameters.length > 0 || isField) yield inPage("rename a keyword", at, subject);
    if (parameters.length === 0 || takesAny) continue;
    yield { kind: "drop a parameter", subject, line: at.line, changes: () => spliced(scratch, parameters) };
  }
}

/**
 * @param {Use} use
 * @param {Definition[]} callees
 * @param {Source} source
 * @returns {Generator<Mutation>}
 */
function* breakAsync({ at: { token, line }, before = "", isLast }, callees, { scratch }) {
  if (!isLast) return;
  // Only a call that is a whole statement or a whole assigned value: elsewhere a coroutine may be just what is wanted.
  if (/^ *(\w[\w, ]* = *)?await $/.test(before) && callees.some(({ kind }) => kind === "async def")) {
    const column = before.length - "await ".length;
    if (line.text.startsWith("await ", column))
      yield inPage("drop an await", { line, column, token: "await " }, token, "");
  } else if (/^ *(\w[\w, ]* = *)?$/.test(before) && callees.every(({ kind }) => kind === "def")) {
    const heads = callees.map(({ path, start }) => ({ path, start, length: 0, put: "async " }));
    yield { kind: "make a function async", subject: token, line, changes: () => spliced(scratch, heads) };
  }
}

/**
 * @param {import("./scratch.mjs").Scratch} scratch
 * @param {{ path: string, start: number, length: number, put: string }[]} splices
 */
function spliced({ python }, splices) {
  /** @type {Map<string, string>} */
  const texts = new Map();
  for (const { path, start, length, put } of splices.toSorted((a, b) => b.start - a.start)) {
    const text = texts.get(path) ?? python.get(path) ?? "";
    texts.set(path, text.slice(0, start) + put + text.slice(start + length));
  }
  return [...texts].map(([path, text]) => ({ path, text }));
}
