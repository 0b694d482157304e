import { foundValue } from "@internal/rule-kit/answer";
import { apply } from "../commands/trace/calls.ts";
import type { Frame } from "../commands/trace/frame.ts";
import { memberOf } from "../commands/trace/members.ts";
import { loadModule } from "../commands/trace/modules.ts";
import type { Trace } from "../commands/trace/trace.ts";
import { force, type Lazy, markEscaped, peek, positionalCall, type Traced } from "../commands/trace/values.ts";
import { isTestFile, parentOf, type SourceTree, under } from "../source-tree.ts";
import { bindingsOf } from "../syntax/bindings.ts";
import type { ClassDef, FunctionDef } from "../syntax/tree.ts";

/** A call that makes an app: a framework's class, or a function named like `create_app`. */
const MAKES_APP = /\b(?:FastAPI|Flask)[()]|(?:=|return) [\w.]{0,60}(?:create|make|build)_\w{0,40}app\w{0,40}\(/;
// It starts with the word and looks back, which is four times faster than a try at every line.
const IMPORT = /import (?<=^[ \t]{0,80}(?:from ([\w.]{1,300}) )?import )(\([^)]{0,5000}|.*)/gm;

const sourceFilesOf = (tree: SourceTree): string[] =>
  tree.files().filter((path) => path.endsWith(".py") && !isTestFile(path));

export type ImportersOf = (word: string) => readonly string[];

/** The source files that have the word in an import, or cannot be read. It reads them all. */
export const filesImporting = (tree: SourceTree, word: string): string[] =>
  sourceFilesOf(tree).filter((path) => {
    if (foundValue(tree.read(path))?.includes(word) === false) return false;
    return importsIn(tree, path)?.some(({ words }) => words.includes(word)) ?? true;
  });

/**
 * Runs the code that may add routes and that the trace has not reached: functions that nothing was seen to call, such
 * as a factory, and modules that import a router in order to add to it.
 */
export function runAdditions(trace: Trace, root: Frame, importersOf: ImportersOf): void {
  const importers = new Set<Frame>();
  const searched = new Set<Frame>();
  const tried = new Set<FunctionDef | ClassDef>();
  for (let before = -1; before < tried.size + searched.size; ) {
    before = tried.size + searched.size;
    for (const frame of [...trace.modules.values(), ...trace.invoked.map((call) => call.frame)]) {
      if (!frame) continue;
      const names = routerNamesIn(frame);
      if (!frame.outer && names.length > 0 && !searched.has(frame)) {
        searched.add(frame);
        for (const importer of loadImporters(frame, names, importersOf)) importers.add(importer);
      }
      if (names.length > 0 || frame === root || importers.has(frame)) runUncalled(frame, names, frame === root, tried);
    }
  }
}

function routerNamesIn({ names }: { names: Map<string, Lazy> }): string[] {
  const routers: string[] = [];
  for (const [name, value] of names) if (peek(value).kind === "object") routers.push(name);
  return routers;
}

const REGISTERS = String.raw`\.(?:route|websocket|mount|include_router|register_blueprint|add_\w*(?:route|rule))\(|\.(?:get|post|put|patch|delete)\(\s*f?["']/`;

function runUncalled(frame: Frame, routers: readonly string[], isRoot: boolean, tried: Set<FunctionDef | ClassDef>) {
  const { trace, file } = frame;
  const names = routers.join("|") || "app";
  const touches = new RegExp(`${REGISTERS}|@(?:${names})\\.|[(,=]\\s*(?:self\\.)?(?:${names})\\s*[,)]`);
  const isWanted = (def: FunctionDef | ClassDef) => {
    if (tried.has(def) || trace.invoked.some((call) => call.def === def)) return false;
    const text = file.source.text.slice(def.name.end, def.end);
    return touches.test(text) || (isRoot && MAKES_APP.test(text));
  };
  const call = (callee: Traced, def: FunctionDef | ClassDef) => {
    tried.add(def);
    return force(apply(callee, { ...positionalCall([], frame.placeOf(def)), complete: false }, trace));
  };
  for (const [name, bindings] of bindingsOf(frame.body).names) {
    const def = bindings.flatMap((binding) => ("node" in binding ? binding.node : [])).at(-1);
    const value = def && isWanted(def) ? force(frame.names.get(name)) : undefined;
    if (!def || (value?.kind !== "function" && value?.kind !== "class")) continue;
    const made = call(value, def);
    for (const method of def.kind === "class" ? def.body : []) {
      if (method.kind === "def" && isWanted(method))
        call(force(memberOf(made, method.name.text, trace, frame.placeOf(method))), method);
    }
  }
}

/** The modules that import one of these names from the frame's module, or from a package above it. */
function loadImporters(frame: Frame, names: readonly string[], importersOf: ImportersOf): Frame[] {
  const { model, source } = frame.file;
  const parts = source.path.replace(/(?:\/__init__)?\.py$/, "").split("/");
  const stem = parts.at(-1) ?? "";
  return [...new Set([stem, ...names].flatMap(importersOf))].flatMap((path) => {
    const imports = path === source.path ? [] : importsIn(model.tree, path);
    // A file that cannot be read may add anything, if it is near.
    if (!imports && path.startsWith(parts.slice(0, -1).join("/"))) {
      for (const name of names) markEscaped(force(frame.names.get(name)), { path });
    }
    const reaches = imports?.some(({ from, words }) => {
      const isNamed = words.includes(stem) || words.some((word) => names.includes(word) && from !== "");
      const modules = from ? [from] : words.filter((word) => word === stem);
      return isNamed && modules.some((dotted) => `${parts.join("/")}/`.startsWith(folderOf(dotted, path, frame)));
    });
    const importer = reaches ? loadModule(frame.trace, model.moduleInFile(path)) : undefined;
    // An import is followed only when its value is needed, and only then does its escape count.
    for (const [name, bindings] of importer ? bindingsOf(importer.body).names : []) {
      if (bindings.some((at) => at.kind === "from" && names.includes(at.name))) force(importer?.names.get(name));
    }
    return importer ?? [];
  });
}

/** Where a module that `importer` names lies, as a path that ends in a slash. */
function folderOf(dotted: string, importer: string, { file }: Frame): string {
  const [, dots = "", rest = ""] = /^(\.*)(.*)$/.exec(dotted) ?? [];
  const path = dots
    ? under([...dots].reduce(parentOf, importer), rest.replaceAll(".", "/"))
    : foundValue(file.model.importModule(rest, parentOf(importer)))?.locations[0].path;
  return path === undefined ? "\0" : path && `${path}/`;
}

/** A file's imports, read with a pattern. `import a.b` counts as `from a import b`. Undefined if it cannot be read. */
function importsIn(tree: SourceTree, path: string): { from: string; words: string[] }[] | undefined {
  return tree.remember(`python imported words ${path}`, () => {
    const text = foundValue(tree.read(path));
    if (text === undefined) return undefined;
    const imports = Array.from(text.matchAll(IMPORT), ([, from, names = ""]) => ({
      from: from ?? /^[\w.]+(?=\.)/.exec(names)?.[0] ?? "",
      words: names.split(/\W+/),
    }));
    // A copy, because a slice of a string keeps the whole file in memory.
    return structuredClone(imports);
  });
}
