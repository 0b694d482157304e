import type { FileScope } from "../modules/file-scope.ts";
import { isPackage, parentOf, type SourceTree, under } from "../source-tree.ts";
import { bindingsOf } from "../syntax/bindings.ts";
import { dottedName, nodesIn } from "../syntax/walk.ts";
import type { Frame } from "./trace/frame.ts";
import type { Trace } from "./trace/trace.ts";
import { force, peek } from "./trace/values.ts";

/** A method that adds to a group, and the name that it is called on. */
const REGISTRATION = /\.(?:command|group|callback|add_(?:command|typer|group|parser|argument))\b(?<=(\w{1,100})\.\w+)/g;
const IMPORTED_NAMES = /^[ \t]*(?:from [\w.]+ )?import (\([^)]{0,5000}|.*)/gm;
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

/** The files that a module imports from, and those that it imports for their side effects alone. */
function importedFiles({ file, body }: Frame): string[] {
  const modules = bindingsOf(body).statements.flatMap((node) => {
    if (node.kind === "import") return node.names.map(({ name }) => name.text);
    if (node.kind !== "from") return [];
    const from = node.module.text;
    const unused = node.names.filter(
      ({ name, alias }) => !file.source.text.includes(`${(alias ?? name).text}.`, node.end),
    );
    return [from, ...unused.map(({ name }) => `${from}${from.endsWith(".") ? "" : "."}${name.text}`)];
  });
  return modules.flatMap((dotted) => fileOf(dotted, file) ?? []);
}

function fileOf(dotted: string, importer: FileScope): string | undefined {
  const dot = dotted.lastIndexOf(".");
  // Most imported names are no modules, and to be told why not costs more than to look.
  const parent =
    dot > 0 && !dotted.endsWith(".")
      ? importer.importModule(dotted.slice(0, dotted[dot - 1] === "." ? dot + 1 : dot))
      : undefined;
  if (parent && (parent.kind !== "found" || !parent.value.isPackage)) return undefined;
  const module = importer.importModule(dotted);
  return module.kind === "found" && module.value.place.path.endsWith(".py") ? module.value.place.path : undefined;
}

/** Whether a file registers something on a name that it imports. A pattern tells where to look. */
function addsToImport(tree: SourceTree, path: string): boolean {
  return tree.remember(`python registrar ${path}`, () => {
    const text = tree.read(path) ?? "";
    const receivers = new Set(Array.from(text.matchAll(REGISTRATION), ([, name]) => name));
    receivers.delete("click");
    if (receivers.size === 0) return false;
    return [...text.matchAll(IMPORTED_NAMES)].some(([, names = ""]) =>
      names.split(/\W+/).some((name) => receivers.has(name)),
    );
  });
}

function openUnfollowed(frame: Frame): void {
  const skipped = [...frame.file.source.text.matchAll(REGISTRATION)].filter(
    ({ index, 1: receiver = "" }) => frame.names.has(receiver) && !frame.followed.has(index + 1),
  );
  if (skipped.length === 0) return;
  // The pattern also matches in comments and strings.
  const starts = new Set(skipped.map(({ index }) => index + 1));
  for (const node of nodesIn(frame.body, "attribute").filter(({ name }) => starts.has(name.start))) {
    const group = force(frame.names.get(dottedName(node.value) ?? ""));
    if ("draft" in group) group.draft.lose(frame.placeOf(node), group.kind);
  }
}
