import {
  bindingsOf,
  type ClassValue,
  dottedName,
  effectiveBody,
  evaluate,
  type Instance,
  iterated,
  lastName,
  nodesIn,
  optionsOf,
  PyClass,
  PyFunction,
  type syntax,
  typeOf,
  UNTYPED,
  unionOf,
  unknown,
  type Value,
} from "@internal/python-model";
import { checkLoop, checkWith, openCoroutine } from "./async/asynchrony.ts";
import { ExpressionReader } from "./expressions.ts";
import { readFromImport, readImport } from "./imports.ts";
import { checkOperation } from "./operations.ts";
import type { PythonRule } from "./reading.ts";
import { isInSession } from "./sessions.ts";
import { checkUnpacking } from "./unpacking.ts";

/** The faults that catching each exception shows the author to expect. */
const CAUGHT = new Map<string, readonly PythonRule[]>([
  ["ImportError", ["python-imports"]],
  ["ModuleNotFoundError", ["python-imports"]],
  ["AttributeError", ["python-imports", "python-members"]],
  ["TypeError", ["python-calls", "python-async"]],
  ["ValidationError", ["python-calls"]],
  ["DeprecationWarning", ["python-deprecated"]],
]);

const caughtIn = (nodes: readonly syntax.Expression[]) =>
  [...nodesIn(nodes, "name"), ...nodesIn(nodes, "attribute")].flatMap((node) => CAUGHT.get(lastName(node) ?? "") ?? []);

export function readBody(body: syntax.Body, reader: ExpressionReader): void {
  for (const statement of body) {
    reader.reading.enter(statement);
    readStatement(statement, reader);
  }
}

function guarding(rules: readonly PythonRule[], { reading }: ExpressionReader, run: () => void): void {
  const { guarded } = reading;
  reading.guarded = [...guarded, ...rules];
  run();
  reading.guarded = guarded;
}

function readStatement(statement: syntax.Statement, reader: ExpressionReader): void {
  const { scope, reading } = reader;
  const forget = (names: readonly string[]) => {
    for (const name of names) scope.names.set(name, UNTYPED);
  };
  const either = (...bodies: syntax.Body[]) => scope.branch(bodies.map((body) => () => readBody(body, reader)));
  switch (statement.kind) {
    case "import":
      readImport(statement.names, scope, reading);
      break;
    case "from":
      readFromImport(statement, scope, reading);
      break;
    case "expression":
      // A bare name only shows a value, in a transcript or a notebook.
      reader[statement.value.kind === "call" ? "use" : "read"](statement.value);
      break;
    case "assign":
      readAssignment(statement, reader);
      break;
    case "update":
      reader.read(statement.target);
      reader.use(statement.value);
      break;
    case "return":
    case "raise":
    case "assert":
      for (const value of statement.values) reader.read(value);
      break;
    case "if":
      scope.branch([
        ...statement.branches.map(({ test, body }) => () => {
          reader.use(test);
          readTested(test, body, reader);
        }),
        () => readBody(statement.otherwise, reader),
      ]);
      break;
    case "while":
      reader.use(statement.test);
      either(statement.body, statement.otherwise);
      break;
    case "for": {
      const over = reader.use(statement.over, statement.isAsync);
      checkLoop(over, openingOf(statement, statement.over, undefined, reader), reading);
      checkOperation("iterated", statement.over, over, reading);
      const item = iterated(over);
      if (statement.target.kind === "tuple") checkOperation("unpacked", statement.target, item, reading);
      if (over.kind !== "tuple") checkUnpacking(statement.target, item, reader.callees.get(statement.over), reading);
      reader.bind(statement.target, item);
      either(statement.body, statement.otherwise);
      break;
    }
    case "with":
      readWith(statement, reader);
      break;
    case "try":
      guarding(caughtIn(statement.handlers.flatMap(({ type }) => type ?? [])), reader, () =>
        readBody(statement.body, reader),
      );
      scope.branch([
        () => readBody(statement.otherwise, reader),
        ...statement.handlers.map((handler) => () => readHandler(handler, reader)),
      ]);
      readBody(statement.always, reader);
      break;
    case "match":
      reader.use(statement.subject);
      reading.narrowed.add(reading.textOf(statement.subject));
      forget(
        statement.cases
          .flatMap(({ names }) => names)
          .filter((name) => /^[a-z_]/.test(name) && scope.lookup(name).kind !== "module"),
      );
      either(...statement.cases.map(({ body }) => body), []);
      break;
    case "def":
      scope.names.set(statement.name.text, readFunction(statement, reader).value);
      break;
    case "class":
      readClass(statement, reader);
      break;
    case "broken": {
      // What the statement binds cannot be told. Classes, modules and the `x` of `x.name` stay what they are.
      const bare = new Set(reading.textOf(statement).match(/\b\w+\b(?!\.\w)/g));
      forget(
        statement.names.filter(
          (name) => bare.has(name) && !["class", "module", "function", "external"].includes(scope.lookup(name).kind),
        ),
      );
    }
  }
}

/** Under `if isinstance(x, C):`, a variable of unknown type is a `C`. */
function readTested(test: syntax.Expression, body: syntax.Body, reader: ExpressionReader): void {
  const { scope } = reader;
  const conditions = test.kind === "operation" && test.operators[0] === "and" ? test.operands : [test];
  const told = conditions.flatMap((condition) => {
    if (condition.kind !== "call" || dottedName(condition.callee) !== "isinstance") return [];
    const [subject, classes] = condition.args;
    if (subject?.kind !== "name" || scope.lookup(subject.id).kind !== "unknown") return [];
    const tested = evaluate(classes, scope);
    const value: Value = tested.kind === "class" ? { kind: "instance", cls: tested.cls, args: [] } : UNTYPED;
    return { name: subject.id, value, before: scope.lookup(subject.id) };
  });
  for (const { name, value } of told) scope.names.set(name, value);
  readBody(body, reader);
  for (const { name, before } of told) scope.names.set(name, before);
}

function readAssignment({ targets, annotation, value }: syntax.Assignment, reader: ExpressionReader): void {
  if (annotation) reader.read(annotation);
  const assigned = value ? reader.read(value) : UNTYPED;
  const isKnown = !["unknown", "none", "iterable", "mapping"].includes(assigned.kind);
  const bound = annotation && !isKnown ? typeOf(annotation, reader.scope) : assigned;
  if (value && targets.some(({ kind }) => kind === "tuple"))
    checkOperation("unpacked", value, reader.reading.whole.coroutines.used(bound), reader.reading);
  const callee = value && reader.callees.get(value.kind === "await" ? value.value : value);
  for (const target of targets) {
    checkUnpacking(target, bound.kind === "coroutine" ? bound.inner : bound, callee, reader.reading);
    reader.bind(target, bound);
  }
}

function openingOf(
  statement: syntax.Statement & { isAsync: boolean },
  node: syntax.Expression,
  target: syntax.Expression | undefined,
  reader: ExpressionReader,
) {
  const callee = reader.callees.get(node);
  return {
    statement,
    node,
    target,
    source: callee?.kind === "function" ? callee.fn : undefined,
    lookup: reader.lookup,
  };
}

function readWith(statement: syntax.With, reader: ExpressionReader): void {
  const opened: Value[] = [];
  for (const { context, target } of statement.items) {
    const given = reader.read(context);
    if (target?.kind === "name") reader.reading.whole.coroutines.assigned(given, target.id);
    const value = reader.reading.whole.coroutines.used(given);
    const opening = openingOf(statement, context, target, reader);
    if (given.kind === "coroutine") openCoroutine(value, opening, reader.reading);
    const bound = given.kind === "coroutine" ? value : checkWith(value, opening, reader.reading);
    if (target) reader.bind(target, bound);
    opened.push(value, bound);
  }
  const expected = statement.items.flatMap(({ context }) =>
    /^(?:raises|assertRaises|suppress|warns)$/.test(lastName(context) ?? "") ? context : [],
  );
  reader.reading.whole.modes.within(statement, opened, reader.reading, () =>
    guarding(caughtIn(expected), reader, () => readBody(statement.body, reader)),
  );
}

function readHandler({ isGroup, type, name, body }: syntax.Handler, reader: ExpressionReader): void {
  const caught = type && reader.read(type);
  if (name)
    reader.scope.names.set(
      name.text,
      caught?.kind === "class" && !isGroup ? { kind: "instance", cls: caught.cls, args: [] } : UNTYPED,
    );
  // What follows a failed import is written for another version.
  const isFallback = caughtIn(type ? [type] : []).includes("python-imports");
  guarding(isFallback ? ["python-imports"] : [], reader, () => readBody(body, reader));
}

function readFunction(def: syntax.FunctionDef, outer: ExpressionReader, self?: Instance): PyFunction {
  const annotations = def.parameters.flatMap(({ annotation, initial }) => [annotation ?? [], initial ?? []].flat());
  for (const node of [...def.decorators, ...annotations, ...(def.returns ? [def.returns] : [])]) outer.read(node);
  const fn = new PyFunction(def, outer.scope, self?.cls);
  const { reading } = outer;
  const { guarded } = reading;
  reading.deferred.push(() => {
    const reader = new ExpressionReader(outer.scope.inner(), reading);
    const { names } = reader.scope;
    if (def.isAsync && def.name.text === "main" && !self) outer.scope.entryPoint = reader.scope;
    for (const name of bindingsOf(def.body).names.keys()) names.set(name, UNTYPED);
    for (const [index, { name, annotation, passing }] of def.parameters.entries()) {
      const declared =
        annotation && !passing.startsWith("*")
          ? typeOf(annotation, outer.scope, { mayBeInjected: true })
          : unknown(`\`${name.text}\` has no annotation`);
      names.set(name.text, index === 0 && self && name.text === "self" ? self : declared);
    }
    const base = self?.cls.def.bases.length === 1 ? self.cls.ancestors[1] : undefined;
    if (base instanceof PyClass && names.get("self") === self) {
      names.set("super", { kind: "factory", inner: { kind: "instance", cls: base, args: [], exact: true } });
    }
    guarding(guarded, reader, () => readBody(def.body, reader));
  });
  return fn;
}

function readClass(def: syntax.ClassDef, reader: ExpressionReader): void {
  const { scope, reading } = reader;
  for (const node of [...def.decorators, ...def.bases, ...def.keywords.map(({ value }) => value)]) reader.read(node);
  const cls = new PyClass(def, scope);
  // Bases are looked up now, before the class's own name hides one of them.
  const self: Instance = { kind: "instance", cls: cls.lineage[0] ?? cls, args: [] };
  const earlier = scope.lookup(cls.name);
  const members = new ExpressionReader(scope.inner(), reading);
  for (const statement of def.body) {
    reading.enter(statement);
    if (statement.kind === "def") readFunction(statement, reader, self);
    else readStatement(statement, members);
  }
  const defined: ClassValue = { kind: "class", cls, args: [] };
  // A cell or doctest does run, so there the last definition wins.
  scope.names.set(cls.name, isInSession(reading.snippet) ? defined : redefined(earlier, defined));
}

/** What a class's name means once a page has shown the class again. */
function redefined(earlier: Value, again: ClassValue): Value {
  // A page that shows a class which it has imported abridges it, so the import still stands.
  if (earlier.kind === "class" && earlier.cls.scope.file) return earlier;
  // A block with nothing but methods, and not all the earlier ones, shows what to add.
  const { body } = again.cls.def;
  const hasMore = (part: Value) =>
    part.kind === "class" &&
    [...bindingsOf(part.cls.def.body).names.keys()].some((name) => !bindingsOf(body).names.has(name));
  const isAddition = effectiveBody(body).every(({ kind }) => kind === "def") && optionsOf(earlier).some(hasMore);
  return isAddition ? unionOf([again, earlier]) : again;
}
