import { isPackage, parentOf, type SourceTree, under } from "../source-tree.ts";
import { dottedName, lastName, nodesIn } from "../syntax/walk.ts";
import type { Frame } from "./trace/frame.ts";
import type { Trace } from "./trace/trace.ts";
import { force, peek } from "./trace/values.ts";

const REGISTERS = /^(?:command|group|callback|add_(?:command|typer|group|parser|argument))$/;
const REGISTRATION = /(\w{1,100})\.(?:command|group|callback|add_(?:command|typer|group|parser|argument))\b/g;
const DEEPEST_PACKAGE = 8;

/**
 * A module may add to a group that it imports, and be imported for that alone. This runs the modules near a group's
 * own that look as if they do, and opens a group that a function which was never followed adds to.
 */
export function runRegistrars(trace: Trace): void {
  const searched = new Set<string>();
  for (const frame of trace.modules.values()) {
    if (!frame || ![...frame.names.values()].some((value) => "draft" in peek(value))) continue;
    const { model, source } = frame.file;
    for (const path of [...filesOfPackage(model.tree, parentOf(source.path), searched), ...importedFiles(frame)]) {
      if (addsToImport(model.tree, path)) trace.load(model.moduleInFile(path));
    }
  }
  for (const frame of trace.modules.values()) if (frame) openUnfollowed(frame);
}

function filesOfPackage(tree: SourceTree, folder: string, searched: Set<string>, depth = 0): string[] {
  if (searched.has(folder) || depth > DEEPEST_PACKAGE || !isPackage(tree, folder)) return [];
  searched.add(folder);
  return [...tree.list(folder)].flatMap(([name, { kind }]) => {
    if (kind === "folder") return filesOfPackage(tree, under(folder, name), searched, depth + 1);
    return name.endsWith(".py") && !name.startsWith("test_") ? under(folder, name) : [];
  });
}

/** The files of the modules that a module imports whole, as it does one that is wanted for its side effects. */
function importedFiles({ file, body }: Frame): string[] {
  const modules = [
    ...nodesIn(body, "import").flatMap(({ names }) => names.map(({ name }) => name.text)),
    ...nodesIn(body, "from").flatMap(({ module, names }) => [
      module.text,
      ...names.map(({ name }) => `${module.text}${module.text.endsWith(".") ? "" : "."}${name.text}`),
    ]),
  ];
  return modules.flatMap((dotted) => {
    const module = file.importModule(dotted);
    return module.kind === "found" && module.value.place.path.endsWith(".py") ? module.value.place.path : [];
  });
}

/** Whether a file registers something on a name that it does not define. A pattern tells where to look. */
function addsToImport(tree: SourceTree, path: string): boolean {
  return tree.remember(`python registrar ${path}`, () => {
    const text = tree.read(path) ?? "";
    if (!/\.(?:command|group|callback|add_)/.test(text)) return false;
    const receivers = new Set(Array.from(text.matchAll(REGISTRATION), ([, name]) => name));
    const imported = Array.from(
      text.matchAll(/^[ \t]*(?:from [\w.]+ )?import (\([^)]{0,5000}|.*)/gm),
      ([, names = ""]) => names,
    );
    return imported.some((names) => names.split(/\W+/).some((name) => name !== "click" && receivers.has(name)));
  });
}

function openUnfollowed(frame: Frame): void {
  if (!/\.(?:command|group|add_)/.test(frame.file.source.text)) return;
  for (const call of nodesIn(frame.body, "call")) {
    if (call.callee.kind !== "attribute" || !REGISTERS.test(lastName(call) ?? "") || frame.trace.followed.has(call))
      continue;
    const group = force(frame.names.get(dottedName(call.callee.value) ?? ""));
    if (group.kind === "command" || group.kind === "subparsers") group.draft.lose(frame.placeOf(call), group.kind);
  }
}
