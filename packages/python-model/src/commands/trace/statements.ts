import { lackOf } from "../../answer.ts";
import type { Body, ClassDef, Expression, FromImport, FunctionDef, Statement, Try } from "../../syntax/tree.ts";
import { dottedName, lastName, namesBoundBy } from "../../syntax/walk.ts";
import { noDeclarations } from "../draft.ts";
import { apply, soundsLikeSetUp } from "./calls.ts";
import { evaluate } from "./expressions.ts";
import { Frame } from "./frame.ts";
import { externalName } from "./members.ts";
import { moduleMember } from "./modules.ts";
import {
  defer,
  force,
  holdsParser,
  itemsOf,
  type Lazy,
  markEscaped,
  peek,
  positionalCall,
  type TracedClass,
  textOf,
  truthOf,
  UNKNOWN,
} from "./values.ts";

/** Runs a body, and tells whether it surely returns or raises. */
export function run(body: Body, frame: Frame): boolean {
  return body.some((statement) => frame.trace.step(() => runStatement(statement, frame)));
}

function runStatement(node: Statement, frame: Frame): boolean {
  switch (node.kind) {
    case "import":
      for (const { name, alias } of node.names) {
        const dotted = alias ? name.text : (name.text.split(".")[0] ?? "");
        frame.bind(alias?.text ?? dotted, imported(dotted, frame));
      }
      return false;
    case "from":
      importFrom(node, frame);
      return false;
    case "def":
      frame.bind(node.name.text, define(node, frame));
      return false;
    case "class":
      frame.bind(
        node.name.text,
        defer(() => defineClass(node, frame)),
      );
      return false;
    case "assign": {
      const value = node.value && evaluate(node.value, frame);
      if (value) for (const target of node.targets) assign(target, value, frame);
      return false;
    }
    case "update":
      markEscaped(evaluate(node.value, frame), frame.placeOf(node));
      assign(node.target, UNKNOWN, frame);
      return false;
    case "del":
      for (const target of node.values) if (target.kind === "subscript") assign(target, UNKNOWN, frame);
      return false;
    case "global":
      for (const name of node.names) frame.globals.add(name);
      return false;
    case "expression":
      evaluate(node.value, frame);
      return false;
    case "return":
      frame.returned.push(node.values[0] ? evaluate(node.values[0], frame) : { kind: "constant", value: null });
      return true;
    case "raise":
      for (const value of node.values) evaluate(value, frame);
      return true;
    case "if":
      return choose(node, frame);
    case "for":
      loop(node.target, evaluate(node.over, frame), frame, () => run(node.body, frame));
      return false;
    case "while":
      evaluate(node.test, frame);
      return frame.branch([() => run(node.body, frame), () => false], frame.placeOf(node));
    case "match":
      evaluate(node.subject, frame);
      return frame.branch([...node.cases.map((at) => () => run(at.body, frame)), () => false], frame.placeOf(node));
    case "with":
      for (const { context, target } of node.items) {
        markEscaped(evaluate(context, frame), frame.placeOf(node));
        if (target) assign(target, UNKNOWN, frame);
      }
      return run(node.body, frame);
    case "try":
      return attempt(node, frame);
    default:
      return false;
  }
}

const LIBRARY = /^(?:argparse|click|typer)(?:\.|$)/;

/** What is installed beside the project is outside it too, so that a `.venv` changes no result. */
function imported(dotted: string, frame: Frame): Lazy {
  return defer(() => {
    const module = LIBRARY.test(dotted) ? undefined : frame.file.importModule(dotted);
    if (module?.kind === "found" && !module.value.isInstalled) return { kind: "module", module: module.value };
    return dotted.startsWith(".") || (module && lackOf(module)) ? UNKNOWN : externalName(dotted);
  });
}

function importFrom(node: FromImport, frame: Frame): void {
  const source = imported(node.module.text, frame);
  for (const { name, alias } of node.names) {
    const member = () => {
      const module = force(source);
      if (module.kind === "module") return moduleMember(frame.trace, module.module, name.text);
      return module.kind === "external" ? externalName(`${module.name}.${name.text}`) : UNKNOWN;
    };
    if (name.text === "*") frame.module.stars.push(source);
    else frame.bind((alias ?? name).text, node.module.text === "sys" ? member() : defer(member));
  }
}

function define(def: FunctionDef, frame: Frame): Lazy {
  const decorated = () =>
    def.decorators.reduceRight<Lazy>(
      (inner, decorator) => {
        const place = frame.placeOf(decorator);
        if (/^(?:static|class|abstract)method$/.test(lastName(decorator) ?? "")) return inner;
        const outer = force(apply(force(evaluate(decorator, frame)), positionalCall([inner], place), frame.trace));
        if (outer.kind === "function" || outer.kind === "command") return outer;
        // What cannot be followed most likely returns the same function, and may have given it options.
        const kept = force(inner);
        if (kept.kind === "function") kept.declared.doubt ??= place;
        markEscaped(kept, place);
        return kept;
      },
      { kind: "function", def, frame, declared: noDeclarations() },
    );
  const mayRegister = def.decorators.some((at) => soundsLikeSetUp(at.kind === "call" ? at.callee : at, frame));
  return mayRegister || def.decorators.length === 0 ? decorated() : defer(decorated);
}

function defineClass(def: ClassDef, outer: Frame): TracedClass {
  const frame = new Frame(outer.trace, outer.file, def.body, outer);
  frame.owner = { kind: "class", def, frame, bases: def.bases.map((base) => evaluate(base, outer)) };
  run(def.body, frame);
  return frame.owner;
}

export function assign(target: Expression, value: Lazy, frame: Frame): void {
  if (target.kind === "name") {
    frame.bind(target.id, frame.outer ? value : asShared(target.id, named(value, target, frame), frame));
  } else if (target.kind === "attribute" || target.kind === "subscript") {
    store(target, value, frame);
  } else if ((target.kind === "tuple" || target.kind === "list") && target.items.every((at) => at.kind !== "starred")) {
    for (const [index, item] of target.items.entries()) {
      const part = () => (itemsOf(value).complete && itemsOf(value).items[index]) || UNKNOWN;
      assign(item, peek(value).kind === "deferred" ? defer(part) : part(), frame);
    }
  } else {
    markEscaped(value, frame.placeOf(target));
    for (const name of namesBoundBy(target)) frame.bind(name, UNKNOWN);
  }
}

function named(value: Lazy, target: Expression, frame: Frame): Lazy {
  if (value.kind === "deferred") return defer(() => named(force(value), target, frame));
  if (value.kind === "command") value.draft.namedAt ??= frame.placeOf(target);
  return value;
}

/** A module's table may be a registry, which code that is not followed fills. */
function asShared(name: string, value: Lazy, { file }: Frame): Lazy {
  if (value.kind !== "list" && value.kind !== "dict") return value;
  const isEmpty = (value.kind === "list" ? value.items.length : value.entries.size) === 0;
  const { text } = file.source;
  for (let at = text.indexOf(name); at >= 0 && value.complete; at = text.indexOf(name, at + name.length)) {
    FILLING.lastIndex = at + name.length;
    value.complete = !isEmpty && !FILLING.test(text);
  }
  return value;
}

const FILLING = /\[[^\n]{0,200}\] ?=[^=]|\.(?:add|append|extend|insert|setdefault|update)\(/y;

function store(target: Extract<Expression, { kind: "attribute" | "subscript" }>, value: Lazy, frame: Frame): void {
  const place = frame.placeOf(target);
  const owner = peek(evaluate(target.value, frame));
  const key = target.kind === "attribute" ? target.name.text : textOf(evaluate(target.index, frame));
  const isProgramName = target.kind === "subscript" && target.index.kind === "constant" && target.index.value === 0;
  if (dottedName(target) === "sys.argv" || (owner.kind === "argv" && !isProgramName)) frame.trace.rewrite(place);
  else if (owner.kind === "instance" && key) owner.fields.set(key, value);
  else if (owner.kind === "dict" && key) owner.entries.set(key, value);
  else if (owner.kind === "function" && /^__(?:signature|annotations|name|click_params)__$/.test(key ?? ""))
    owner.declared.doubt ??= place;
  else {
    if (owner.kind === "list" || owner.kind === "dict") owner.complete = false;
    if (owner.kind === "command" && !HELP_SETTING.test(key ?? "")) owner.draft.open(place);
    markEscaped(value, place);
  }
}

const HELP_SETTING = /help|description|epilog|usage|title|prog|formatter|__doc__/;

function choose(node: Extract<Statement, { kind: "if" }>, frame: Frame): boolean {
  const bodies: Body[] = [];
  const isSettled = node.branches.some(({ test, body }) => {
    const truth = truthOf(peek(evaluate(test, frame)));
    if (truth !== false) bodies.push(body);
    return truth;
  });
  if (!isSettled) bodies.push(node.otherwise);
  const branches = bodies.map((body) => () => run(body, frame));
  return branches.length === 1 ? run(bodies.flat(), frame) : frame.branch(branches, frame.placeOf(node));
}

/** Runs `body` for each item, and once more with an unknown item if there may be others. */
export function loop(target: Expression, over: Lazy, frame: Frame, body: () => unknown): boolean {
  if (over.kind === "argv") frame.trace.intercept(frame.body);
  const { items, complete } = itemsOf(over);
  const turn = (item: Lazy) => {
    assign(target, item, frame);
    frame.trace.step(body);
    return false;
  };
  for (const item of [...items]) turn(item);
  if (!complete) frame.branch([() => turn(UNKNOWN), () => false], frame.placeOf(target));
  return complete;
}

/** The docs describe the case where it works, but what a handler declares counts too. */
function attempt({ body, otherwise, handlers, always }: Try, frame: Frame): boolean {
  const leaves = run([...body, ...otherwise], frame);
  for (const handler of handlers) {
    const aside = new Frame(frame.trace, frame.file, frame.body, frame);
    frame.trace.perhaps(() => run(handler.body, aside));
    frame.returned.push(...aside.returned.filter(holdsParser));
  }
  return run(always, frame) || (leaves && handlers.length === 0);
}
