import {
  bindingsOf,
  dottedName,
  evaluate,
  FunctionScope,
  lastName,
  modelSetting,
  nodesIn,
  nodesNear,
  type PyClass,
  type Scope,
  type syntax,
} from "@internal/python-model";
import { nameOf } from "@internal/rule-kit";
import type { Model } from "../python.ts";
import { classNamed } from "./candidates.ts";
import { sectionOfClass } from "./classes.ts";
import type { Section } from "./schema.ts";
import { filesNaming } from "./sources.ts";

const PARSES =
  /(?:^|\.)(?:safe_load|full_load|(?:yaml|YAML|toml|tomli|tomllib|tomlkit|json|OmegaConf)\.(?:loads?|parse))$/;
const BUILDS = /^(?:model_validate(?:_json)?|parse_(?:obj|raw|file)|from_\w+|load\w*)$/;
const FILE_SETTINGS = ["yaml_file", "toml_file", "json_file"];

/** What the code makes of a file of this name, where it names the file and builds a class from its data. */
export function schemaOfFile(file: string, model: Model): readonly Section[] {
  const name = nameOf(file);
  const isName = (node: syntax.Node | readonly syntax.Node[]) =>
    nodesIn(node, "constant").some(({ value }) => typeof value === "string" && nameOf(value) === name);
  const loads = filesNaming(model.tree, name).flatMap((path) => {
    const scope = model.moduleInFile(path).implementation;
    if ("why" in scope) return [];
    const constants = [...bindingsOf(scope.body).names]
      .filter(([, bindings]) => bindings.some((at) => at.kind === "assign" && at.value && isName(at.value)))
      .map(([constant]) => constant);
    const namesFile = (node: syntax.Node | readonly syntax.Node[]) =>
      isName(node) || nodesIn(node, "name").some(({ id }) => constants.includes(id));
    const classes = scope.body.flatMap(
      (at) => (at.kind === "class" && classNamed({ name: at.name.text, path }, model)) || [],
    );
    const settings = classes.filter((cls) => namesFile(FILE_SETTINGS.flatMap((key) => modelSetting(cls, key) ?? [])));
    const top = scope.body.filter(({ kind }) => kind !== "def" && kind !== "class");
    const functions = nodesNear(scope.source, [name, ...constants], "def").filter(namesFile);
    const ownerOf = (def: syntax.FunctionDef) => classes.find((cls) => cls.def.body.includes(def));
    return [
      ...settings,
      ...loadsIn(top, scope, undefined, namesFile),
      ...functions.flatMap((def) => loadsIn(def.body, new FunctionScope(scope, def), ownerOf(def), namesFile)),
    ];
  });
  return loads.flatMap((cls) => sectionOfClass(cls, model) ?? []);
}

/** The classes that a body builds from a whole file. `namesFile` is undefined in a function that was handed the file. */
function loadsIn(
  body: syntax.Body,
  scope: Scope,
  owner?: PyClass,
  namesFile?: (node: syntax.Node) => boolean,
): PyClass[] {
  const calls = nodesIn(body, "call");
  // With two files read, we cannot tell which class gets which.
  if (calls.filter(({ callee }) => PARSES.test(dottedName(callee) ?? "")).length > 1) return [];
  const classOf = (node: syntax.Expression | undefined) => {
    const value = evaluate(node, scope);
    return value.kind === "class" ? value.cls : dottedName(node) === "cls" ? owner : undefined;
  };
  return calls.flatMap(({ callee, args, keywords }) => {
    const given = [...args, ...keywords.map(({ value }) => value)];
    const spread = keywords.filter(({ name }) => !name).map(({ value }) => value);
    const built = BUILDS.test(lastName(callee) ?? "")
      ? (classOf(callee.kind === "attribute" ? callee.value : undefined) ?? given.map(classOf).find(Boolean))
      : undefined;
    const cls = built ?? (spread.length > 0 ? classOf(callee) : undefined);
    if (cls && (built ? given : spread).some((node) => isParsedFile(node, body, 0))) return [cls];
    if (!given.some((node) => namesFile?.(node))) return [];
    const fn = evaluate(callee, scope);
    if (fn.kind !== "function") return built && /_(?:json|raw|file)$/.test(lastName(callee) ?? "") ? [built] : [];
    return loadsIn(fn.fn.def.body, new FunctionScope(fn.fn.scope, fn.fn.def), built);
  });
}

const LONGEST_CHAIN = 6;

function isParsedFile(node: syntax.Expression | undefined, body: syntax.Body, depth: number): boolean {
  if (!node || depth > LONGEST_CHAIN) return false;
  if (node.kind === "operation" && node.operators[0] === "or") return isParsedFile(node.operands[0], body, depth + 1);
  if (node.kind !== "name") return node.kind === "call" && PARSES.test(dottedName(node.callee) ?? "");
  const [only, ...others] = nodesIn(body, "assign").filter(({ targets }) => dottedName(targets[0]) === node.id);
  return others.length === 0 && isParsedFile(only?.value, body, depth + 1);
}
