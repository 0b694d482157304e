import { foundValue } from "@internal/rule-kit/answer";
import { isTestFile, query, type Repo } from "@internal/rule-kit/workspace";
import type { FileScope } from "../exports/file-scope.ts";
import { fileFacts } from "../facts/file-facts.ts";
import { isPackage, parentOf, under } from "../paths.ts";
import { sourceFile } from "../source-file.ts";
import { bindingsOf } from "../syntax/bindings.ts";
import type { Extent } from "../syntax/tree.ts";
import { dottedName, nodesIn } from "../syntax/walk.ts";
import { evaluate } from "./trace/expressions.ts";
import { Frame } from "./trace/frame.ts";
import { loadModule } from "./trace/modules.ts";
import { run } from "./trace/statements.ts";
import type { Trace } from "./trace/trace.ts";
import { force, markEscaped, peek } from "./trace/values.ts";

/** A method that adds to a group, and the first name of what it is called on. */
const REGISTRATION =
  /\.(?:command|group|callback|add_(?:command|typer|group|parser|argument))\b(?<=(\w{1,100})(?:\.\w{1,100}){1,4})/g;
const DEEPEST_PACKAGE = 8;

/**
 * A module may add to a group that it imports, and be imported for that alone. This runs the modules near a group's
 * own that look as if they do, and opens a group that a function which was never followed adds to.
 */
export function runRegistrars(trace: Trace): void {
  const searched = new Set<string>();
  for (const frame of trace.modules.values()) {
    const groups = [...(frame?.names.values() ?? [])].map(peek).filter((value) => "draft" in value);
    if (!frame || groups.length === 0) continue;
    const { model, source } = frame.file;
    for (const path of [...filesOfPackage(model.tree, parentOf(source.path), searched), ...importedFiles(frame)]) {
      const adds = addsToImport(model.tree, path);
      if (adds) loadModule(trace, model.moduleInFile(path));
      else if (adds === undefined) for (const group of groups) if (group.draft.isGroup) markEscaped(group, { path });
    }
    // A plugin that is loaded through an entry point can import a group too.
    const plugins = source.text.indexOf("entry_points(");
    const loose = plugins < 0 ? [] : groups.filter(({ draft }) => draft.isGroup);
    for (const group of loose) markEscaped(group, source.placeOf(plugins));
  }
  for (const { frame, def } of [...trace.invoked]) {
    if ([...frame.names.values()].some((value) => "draft" in peek(value))) openUnfollowed(frame, def);
  }
  for (const frame of trace.modules.values()) {
    if (frame) openUnfollowed(frame, { start: 0, end: frame.file.source.text.length });
  }
}

function filesOfPackage(tree: Repo, folder: string, searched: Set<string>, depth = 0): string[] {
  if (searched.has(folder) || depth > DEEPEST_PACKAGE || !isPackage(tree, folder)) return [];
  searched.add(folder);
  return [...tree.list(folder)].flatMap(([name, { kind }]) => {
    if (kind === "folder") return filesOfPackage(tree, under(folder, name), searched, depth + 1);
    return name.endsWith(".py") && !isTestFile(name) ? under(folder, name) : [];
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
  if (module.kind !== "found" || module.value.isInstalled) return undefined;
  return module.value.place.path.endsWith(".py") ? module.value.place.path : undefined;
}

/** Whether a file seems to register something on a name that it imports. Undefined if it cannot be read. */
const addsToImport = query("file adds to a group", (tree, path: string): boolean | undefined => {
  const read = tree.readLoosely(path);
  if (read.kind === "unknown") return undefined;
  const receivers = new Set(Array.from((foundValue(read) ?? "").matchAll(REGISTRATION), ([, name]) => name));
  receivers.delete("click");
  const imports = (receivers.size > 0 && fileFacts(tree, path)?.imports) || [];
  const adds = imports.some(({ module, name, alias }) => receivers.has(alias ?? name ?? module.split(".")[0]));
  return adds && sourceFile(tree, path).kind !== "found" ? undefined : adds;
});

function openUnfollowed(frame: Frame, { start, end }: Extent): void {
  const hits = [...frame.file.source.text.slice(start, end).matchAll(REGISTRATION)];
  const skipped = new Set(hits.map(({ index }) => start + index + 1).filter((at) => !frame.module.followed.has(at)));
  if (skipped.size === 0) return;
  // A function that was never run may import the group itself.
  const scope = new Frame(frame.trace, frame.file, frame.body, frame);
  run(
    nodesIn(frame.body, "from").filter((node) => !frame.body.includes(node)),
    scope,
  );
  // The pattern also matches in comments and strings.
  for (const node of nodesIn(frame.body, "attribute")) {
    const group =
      skipped.has(node.name.start) && dottedName(node.value) ? force(evaluate(node.value, scope)) : undefined;
    if (group && "draft" in group) markEscaped(group, frame.placeOf(node));
  }
}
