import { dottedName, lastName, ownNodes, type SourceFile, stringOf, type syntax, walk } from "@internal/python-model";
import type { Declaration, Kind } from "./declaration.ts";

const DECLARES_FLAG = /^(?:add_argument|addoption|add_option|option|Option|Parameter)$/;
const DECLARES_COMMAND = /^(?:add_parser|command|group|add_typer|add_command)$/;
const ENV_PREFIX = /\benv_prefix["']? ?[=:] ?["'](\w*)/;

/** Fills in what a Python file declares: its names at every level, and its flags and subcommands. */
export function outlinePython(file: Declaration, source: SourceFile): void {
  const { text } = source;
  const lineAt = (offset: number) => source.placeOf(offset).line;
  const endOfLine = (offset: number) => (text.includes("\n", offset) ? text.indexOf("\n", offset) : text.length);

  function add(owner: Declaration, kind: Kind, name: string, at: syntax.Extent, more: Partial<Declaration>) {
    const place = { path: file.path, line: lineAt(at.start), endLine: lineAt(at.end) };
    const declaration = { kind, name, ...place, owner, head: "", body: "", parts: [], ...more };
    owner.parts.push(declaration);
    return declaration;
  }

  /** Without the line break and the comments before the next statement, which its extent may take in. */
  function textsOf(node: syntax.FunctionDef | syntax.ClassDef) {
    const start = node.body[0]?.start ?? node.end;
    const body = text.slice(start, node.end).replace(/^[ \t]*#.*/gm, "");
    return { head: text.slice(node.name.end, start).replace(/#.*/g, ""), body };
  }

  /** Some programs give all the names in one string: `"list | ls"`. */
  function addCommand(written: string, at: syntax.Extent, more: Partial<Declaration>): void {
    const [name, ...otherNames] = written.match(/\w[\w:-]*/g) ?? [];
    if (name) add(file, "command", name, at, { ...more, otherNames });
  }

  function addFunction(owner: Declaration, def: syntax.FunctionDef): void {
    // An overload and a property's setter repeat a name.
    if (def.decorators.some((at) => /^(?:overload|setter|deleter)$/.test(lastName(at) ?? ""))) return;
    const kind = owner.kind === "file" ? "function" : "method";
    const declared = add(owner, kind, def.name.text, { start: def.name.start, end: def.end }, textsOf(def));
    for (const { name, annotation, initial, passing } of def.parameters) {
      const end = (initial ?? annotation ?? name).end;
      if (!passing.startsWith("*") && !/^(?:self|cls)$/.test(name.text))
        addChoices(
          add(declared, "parameter", name.text, { start: name.start, end }, { head: text.slice(name.end, end) }),
        );
    }
    const decorator = def.decorators.find((at) => /^(?:command|group)$/.test(lastName(at) ?? ""));
    if (decorator) {
      const name = (decorator.kind === "call" && commandName(decorator)) || def.name.text.replaceAll("_", "-");
      addCommand(name, { start: decorator.start, end: def.end }, textsOf(def));
    }
  }

  function addAssigned(owner: Declaration, name: string, target: syntax.Extent, statement: syntax.Assignment): void {
    const kind = owner.kind === "file" ? "constant" : "field";
    if (/^__\w+__$/.test(name) || owner.parts.some((part) => part.name === name)) return;
    addChoices(add(owner, kind, name, statement, { head: text.slice(target.end, endOfLine(statement.end - 1)) }));
  }

  function addClass(owner: Declaration, def: syntax.ClassDef): void {
    const more = { ...textsOf(def), typeArguments: typeArgumentsOf(def) };
    const declared = add(owner, "class", def.name.text, { start: def.name.start, end: def.end }, more);
    read(def.body, declared);
    if (def.bases.some((base) => lastName(base) === "BaseSettings")) {
      const prefix = ENV_PREFIX.exec(declared.head + declared.body)?.[1] ?? "";
      for (const field of declared.parts.filter(({ kind, name }) => kind === "field" && name !== "model_config"))
        file.parts.push({ ...field, kind: "variable", name: (prefix + field.name).toUpperCase(), owner: file });
    }
    const methods = def.body.filter((statement) => statement.kind === "def");
    for (const statement of methods.flatMap(({ body }) => ownNodes(body, "assign"))) {
      const [target] = statement.targets;
      if (target?.kind === "attribute" && dottedName(target.value) === "self")
        addAssigned(declared, target.name.text, target, statement);
    }
  }

  function read(body: syntax.Body, owner: Declaration): void {
    walk(body, (node) => {
      if (node.kind === "def") addFunction(owner, node);
      else if (node.kind === "class") addClass(owner, node);
      else if (node.kind === "assign" && node.targets[0]?.kind === "name")
        addAssigned(owner, node.targets[0].id, node.targets[0], node);
      return node.kind === "if" || node.kind === "try";
    });
  }

  read(source.body, file);
  if (!/["']--\w|add_(?:parser|typer|command)|\.command\(/.test(text)) return;
  const decorators = new Set<syntax.Node>();
  let parameters: readonly syntax.Parameter[] = [];
  walk(source.body, (node) => {
    if (node.kind === "def") for (const decorator of node.decorators) decorators.add(decorator);
    if (node.kind === "def") parameters = node.parameters;
    if (node.kind !== "call") return;
    const callee = lastName(node) ?? "";
    const rest = text.slice(node.callee.end, node.end).replace(/["']--?[\w/ -]+["']/g, "");
    const flag = node.args.flatMap((at) => /(?<![\w-])--\w[\w.-]*/.exec(stringOf(at)?.split("/")[0] ?? "") ?? [])[0];
    // A typer option starts at its parameter's name.
    const holder = parameters.find(
      (at) => at.name.start < node.start && node.end <= (at.initial ?? at.annotation ?? at.name).end,
    );
    const extent = { start: holder?.name.start ?? node.start, end: node.end };
    if (flag && DECLARES_FLAG.test(callee)) addChoices(add(file, "flag", flag, extent, { head: rest }));
    const command = DECLARES_COMMAND.test(callee) && !decorators.has(node) && commandName(node);
    if (command) addCommand(command, node, { head: rest });
  });
}

/** The strings that a parameter, field or flag may be given. */
function addChoices(owner: Declaration): void {
  const list = /(?:Literal\[|\b(?:choices ?= ?|Choice\()[[(])([^\])]{1,2000})/.exec(owner.head)?.[1] ?? "";
  for (const [, name = ""] of list.matchAll(/["']([A-Za-z][\w-]*)["']/g))
    owner.parts.push({ ...owner, kind: "choice", name, owner, head: "", parts: [] });
}

function commandName({ args, keywords }: syntax.Call): string | undefined {
  const named = keywords.find(({ name }) => name?.text === "name")?.value;
  return [named, ...args].map(stringOf).find((name) => name !== undefined);
}

function typeArgumentsOf({ typeParameters, bases }: syntax.ClassDef): number {
  const generic = bases.find(
    (base) => base.kind === "subscript" && /^(?:Generic|Protocol)$/.test(lastName(base) ?? ""),
  );
  if (generic?.kind !== "subscript") return typeParameters.length;
  return generic.index.kind === "tuple" ? generic.index.items.length : 1;
}
