import { type Absent, type Answer, lacking, type Unknown, unknown } from "../answer.ts";
import { Memo } from "../memo.ts";
import { unreadSourceIn } from "../modules/definitions.ts";
import { parentOf } from "../paths.ts";
import { projectsAround } from "../project/discover.ts";
import type { Body, FunctionDef } from "../syntax/tree.ts";
import { dottedName, lastName, nodesIn, ownNodes, returnsOf } from "../syntax/walk.ts";
import { type Instance, type Member, optionsOf, type Scope, UNTYPED, type Value } from "../types/values.ts";
import { PyClass } from "./class.ts";
import { classMember, type Lookup } from "./class-members.ts";
import { evaluate } from "./evaluate.ts";
import type { PyFunction } from "./function.ts";
import { FunctionScope } from "./local-scope.ts";

type Builder = PyClass | PyFunction;

/** Lists of tuples of unions go no deeper than this in code that people write. */
const DEEPEST_VALUE = 6;

/** The same value, known to have come out of this code. */
export function builtBy(value: Value, builders: readonly (Builder | Instance)[], depth = 0): Value {
  const within = (inner: Value) => (depth < DEEPEST_VALUE ? builtBy(inner, builders, depth + 1) : UNTYPED);
  if (value.kind === "instance") return { ...value, builders: [...new Set([...(value.builders ?? []), ...builders])] };
  if (value.kind === "union") return { ...value, options: value.options.map(within) };
  if (value.kind === "tuple") return { ...value, items: value.items.map(within) };
  return "inner" in value ? { ...value, inner: within(value.inner) } : value;
}

/**
 * The subclasses that a value may really be. Where the code that it came from builds objects of that family, those
 * are the likely ones. Where that code gets them from somewhere that cannot be followed (a registry, a caller), any subclass
 * in the repo might be it.
 */
function candidatesFor(cls: PyClass, builders: readonly Builder[]) {
  const lists = builders.flatMap((at): Builder[] => (at instanceof PyClass ? at.lineage : [at])).map(builtIn);
  const unread = lists.find((list) => "kind" in list);
  if (unread) return unread;
  const built = [...new Set(lists.flatMap((list) => ("kind" in list ? [] : list)))].filter((other) =>
    other.lineage.includes(cls),
  );
  const receivers = builders.filter((at): at is PyClass => at instanceof PyClass && at.lineage.includes(cls));
  const functions = builders.filter((at): at is PyFunction => !(at instanceof PyClass));
  const isDeclarationOnly =
    functions.length > 0 && functions.every(({ def, isGenerator }) => returnsOf(def.body).length === 0 && !isGenerator);
  const isTraced = built.length > 0 || isDeclarationOnly;
  const family = isTraced ? { subclasses: [], unread: undefined } : familyOf(cls);
  return { subclasses: new Set([...built, ...receivers, ...family.subclasses]), isTraced, unreadFile: family.unread };
}

const buildersOf = ({ builders = [] }: Instance) => builders.filter((at): at is Builder => "def" in at);

/** The code that a value came from may hand back an object of its family that a snippet passed in. */
const passedIn = ({ cls, builders = [] }: Instance) =>
  builders.flatMap((at) => ("def" in at || !at.cls.lineage.includes(cls) ? [] : at.cls));

/** The subclasses that may stand behind a value of a declared class. */
export function subclassesBehind(instance: Instance): PyClass[] {
  const candidates = candidatesFor(instance.cls, buildersOf(instance));
  return [
    ...passedIn(instance),
    ...("kind" in candidates ? [] : candidates.subclasses),
    ...ownSubclassesOf(instance.cls),
  ];
}

/** A member that a value's declared class lacks, on a subclass that the value may really be. */
export function subclassMember(instance: Instance, absent: Absent, lookup: Lookup): Answer<Member> {
  const { name } = absent;
  const { cls } = instance;
  const builders = buildersOf(instance);
  const memberOf = (subclass: PyClass) =>
    classMember({ kind: "instance", cls: subclass, args: [], exact: true }, name, lookup);
  const passed = passedIn(instance).find((subclass) => memberOf(subclass).kind !== "absent");
  if (passed) return unknown(`it may be the \`${passed.name}\` that was passed in`);
  const candidates = candidatesFor(cls, builders);
  if ("kind" in candidates) return candidates;
  const { subclasses, isTraced, unreadFile } = candidates;
  for (const subclass of subclasses) {
    const answer = memberOf(subclass);
    if (answer.kind === "found") return isTraced ? answer : unknown(`it may be a \`${subclass.name}\``);
    if (answer.kind === "unknown") return answer;
  }
  const heir = isTraced && ownSubclassesOf(cls).find((subclass) => memberOf(subclass).kind === "found");
  if (heir) return unknown(`it may be a \`${heir.name}\``);
  if (unreadFile) return lacking(absent, `${unreadFile} cannot be read, and may hold a subclass of \`${cls.name}\``);
  // An abstract class that comes from a registry may be a plugin's subclass, which the repo does not hold. With
  // no builder, the code at hand declares that class itself, and so must work with any subclass.
  const isAbstract =
    builders.length > 0 &&
    cls.lineage.some(({ def }) =>
      ownNodes(def.body, "def").some(({ decorators }) => decorators.some((at) => lastName(at) === "abstractmethod")),
    );
  return !isTraced && isAbstract ? lacking(absent, `it may be a plugin's subclass of \`${cls.name}\``) : absent;
}

interface Code {
  readonly body: Body;
  readonly scope: Scope;
}

function codeOf(builder: Builder): Code[] {
  if (!(builder instanceof PyClass))
    return [{ body: builder.def.body, scope: new FunctionScope(builder.globals, builder.def) }];
  return ownNodes(builder.def.body, "def").map((method) => ({
    body: method.body,
    scope: new FunctionScope(builder.scope, method),
  }));
}

const builtByScope = new WeakMap<Scope, Memo<readonly PyClass[], Builder["def"]>>();

/** The classes that a function or the methods of one class build. */
function builtIn(builder: Builder): readonly PyClass[] | Unknown {
  const { scope, def } = builder;
  const memo = builtByScope.get(scope) ?? new Memo(scope.model);
  builtByScope.set(scope, memo);
  return memo.get(
    def,
    () => [...new Set(classesBuilt(codeOf(builder)))],
    () => UNTYPED,
  );
}

const FURTHEST_HELPER = 2;

/** The classes that code calls, itself or through the plain functions that it calls. */
function classesBuilt(code: readonly Code[], distance = 0, seen = new Set<FunctionDef>()): PyClass[] {
  return code.flatMap(({ body, scope }) =>
    nodesIn(body, "call").flatMap(({ callee, args }) => {
      // `Special(…)`, `Special.model_validate(…)` and `parse(Special, …)` all build one.
      const named = [
        callee,
        ...(callee.kind === "attribute" ? [callee.value] : []),
        ...(/^is(?:instance|subclass)$/.test(dottedName(callee) ?? "") ? [] : args),
      ];
      const values = named
        .filter((node) => node === callee || /(?:^|\.)[A-Z]\w*$/.test(dottedName(node) ?? ""))
        .flatMap((node) => (dottedName(node) ? optionsOf(evaluate(node, scope)) : []));
      return values.flatMap((value) => {
        if (value.kind === "class") return value.inexact ? [] : value.cls;
        if (value.kind !== "function" || distance >= FURTHEST_HELPER || seen.has(value.fn.def)) return [];
        return classesBuilt(codeOf(value.fn), distance + 1, seen.add(value.fn.def));
      });
    }),
  );
}

/** The subclasses in the class's own project. Tracing can miss where one is built, so all of them stay possible. */
function ownSubclassesOf(cls: PyClass): PyClass[] {
  const projectOf = ({ place }: PyClass) => projectsAround(cls.scope.model.tree, parentOf(place.path))[0]?.folder;
  return familyOf(cls).subclasses.filter((subclass) => projectOf(subclass) === projectOf(cls));
}

/** Every subclass that the repo defines at the top level of a module, and a file that may hide another. */
function familyOf(cls: PyClass): { subclasses: PyClass[]; unread: string | undefined } {
  const { model } = cls.scope;
  let unread = unreadSourceIn(model.tree);
  const family = new Set([cls]);
  for (const member of family) {
    for (const { path, name } of model.definitions.heirs(member.name)) {
      const module = model.moduleInFile(path);
      if ("why" in module.implementation && path.endsWith(".py")) unread ??= path;
      const heir = module.member(name);
      const value = heir.kind === "found" ? heir.value.value : undefined;
      if (value?.kind === "class" && value.cls.lineage.includes(cls)) family.add(value.cls);
    }
  }
  return { subclasses: [...family].slice(1), unread };
}
