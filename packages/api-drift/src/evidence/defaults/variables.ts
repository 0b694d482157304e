import {
  argumentOf,
  bindingsOf,
  dottedName,
  FileScope,
  fileFacts,
  lastName,
  modelSetting,
  nodesNear,
  quotes,
  sourcesUnder,
  stringOf,
  type syntax,
} from "@internal/python-model";
import { foundValue, nameOf, query } from "@internal/rule-kit";
import type { Model } from "../python.ts";
import { constantOf, type Default } from "./constants.ts";
import { ownerOf } from "./parameters.ts";

const SCRIPT_FILE = /\.(?:(?:ba)?sh|ya?ml)$|(?:docker|container)file/i;
/** `os.getenv`, `environ.get`, and a project's own such as `env_int` or `_get_bool_env`. */
const READER = /(?:^|[._])(?:get)?env(?:iron)?(?:$|_|\.(?:get|setdefault|str|int|float|bool)$)/i;
const NEVER_READS = /(?:^|[._])(?:set|put|del|unset|patch|require)_?env/i;

const filesQuoting = query("sources that quote a name", (repo, folder: string, name: string) =>
  sourcesUnder(repo, folder).filter((path) => quotes(repo, path, name)),
);

const sourcesWithSettings = query("sources with settings classes", (repo, folder: string) =>
  sourcesUnder(repo, folder).filter((path) => fileFacts(repo, path)?.hasSettings),
);

export const isInSourceUnder = query("a variable is in the source", (repo, folder: string, name: string) =>
  sourcesUnder(repo, folder).some((path) => fileFacts(repo, path)?.variables.includes(name)),
);

/** Every default that the code under a folder has for an environment variable. */
export function defaultsOfVariable(model: Model, folder: string, name: string): Default[] {
  const inPython = filesQuoting(model.tree, folder, name).flatMap((path) => readsIn(model, path, name));
  const inSettings = sourcesWithSettings(model.tree, folder).flatMap((path) => fieldsIn(model, path, name));
  const inScripts = defaultsInScripts(model.tree, folder, name);
  // An image or a script sets the variable for the code that reads it, so its value is a default too.
  const isRead = inPython.length + inSettings.length > 0 || inScripts.some(({ isFallback }) => isFallback);
  return isRead ? [...inPython, ...inSettings, ...inScripts] : [];
}

/** What dictionaries in the source hold under the name, as a table of defaults that the environment overrides does. */
export function valuesUnderKey(model: Model, name: string): Default[] {
  return filesQuoting(model.tree, "", name).flatMap((path) => {
    const scope = model.moduleInFile(path).implementation;
    if (!(scope instanceof FileScope)) return [];
    return nodesNear(scope.source, [name], "dict")
      .flatMap(({ entries }) => entries.filter(({ key }) => stringOf(key) === name))
      .map(({ value }) => ({ constant: constantOf(value, scope), place: scope.placeOf(value.start) }));
  });
}

function readsIn(model: Model, path: string, name: string): Default[] {
  const scope = model.moduleInFile(path).implementation;
  if (!(scope instanceof FileScope)) return [{ constant: undefined, place: { path } }];
  const aliases = [...bindingsOf(scope.body).names].flatMap(([alias, [binding]]) =>
    binding?.kind === "assign" && stringOf(binding.value) === name ? alias : [],
  );
  const isName = (node: syntax.Expression | undefined) =>
    stringOf(node) === name || aliases.includes(dottedName(node) ?? "");
  const words = [name, ...aliases];
  const alternatives = new Map<syntax.Expression | undefined, syntax.Expression | undefined>(
    nodesNear(scope.source, words, "operation").flatMap(({ operators, operands }) =>
      operators[0] === "or" ? operands.slice(0, -1).map((operand) => [operand, operands.at(-1)] as const) : [],
    ),
  );
  return nodesNear(scope.source, words, "call").flatMap((call): Default[] => {
    const place = scope.placeOf(call.start);
    if (isName(argumentOf(call, "envvar"))) return [{ constant: constantOf(optionDefault(call), scope), place }];
    const callee = dottedName(call.callee) ?? "";
    if (!isName(argumentOf(call, "key", 0)) || !READER.test(callee) || NEVER_READS.test(callee)) return [];
    // A project's own reader with more arguments may have its default anywhere among them.
    if (call.args.length > 2) return [{ constant: undefined, place }];
    const given = constantOf(argumentOf(call, "default", 1), scope);
    const isBlank = !argumentOf(call, "default", 1) || given?.value === "" || given?.value === null;
    return [{ constant: isBlank ? constantOf(alternatives.get(call), scope) : given, place }];
  });
}

/** Typer takes the default first, where click takes the flag. */
function optionDefault(call: syntax.Call): syntax.Expression | undefined {
  const first = lastName(call) === "Option" && !stringOf(call.args[0])?.startsWith("-") ? 0 : -1;
  return argumentOf(call, "default", first);
}

function fieldsIn(model: Model, path: string, name: string): Default[] {
  const scope = model.moduleInFile(path).implementation;
  if (!(scope instanceof FileScope)) return [];
  return scope.body.flatMap((node) => {
    const value = node.kind === "class" ? scope.lookup(node.name.text) : undefined;
    if (value?.kind !== "class" || value.cls.flavour !== "settings") return [];
    const prefix = stringOf(modelSetting(value.cls, "env_prefix")) ?? "";
    const parameters = [...(ownerOf(value)?.parameters ?? [])];
    return parameters.flatMap(([field, read]) =>
      field === name || (prefix + field).toUpperCase() === name ? read() : [],
    );
  });
}

/** Those that can give a variable a default. Most YAML is data, and would be read again for each name. */
const scriptsUnder = query("scripts with defaults", (repo, folder: string) =>
  repo
    .filesUnder(folder)
    .filter((path) => SCRIPT_FILE.test(nameOf(path)) && (/file/i.test(nameOf(path)) || hasFallback(repo, path))),
);

const hasFallback = query("script has a fallback", (repo, path: string) =>
  /\$\{\w+:?[-=]/.test(foundValue(repo.readAsSaved(path)) ?? ""),
);

/** `${NAME:-8}` falls back on a value, and `ENV NAME=8` in a Dockerfile sets one. */
const defaultsInScripts = query("defaults of a variable in scripts", (repo, folder: string, name: string) => {
  const pattern = new RegExp(
    `\\$\\{${name}:?[-=]([^{}\\n]{0,200})\\}|\\b${name}[= ]("[^"\\n]{0,200}"|[^\\s"]{1,200})`,
    "g",
  );
  const paths = scriptsUnder(repo, folder);
  return paths.flatMap((path) => {
    const text = foundValue(repo.read(path)) ?? "";
    const isImage = /file/i.test(nameOf(path));
    return [...text.matchAll(pattern)].flatMap(({ 1: fallback, 2: set, index }) => {
      const before = text.slice(0, index).split("\n");
      const isSet = isImage && /^\s*(?:ENV\s|\w+=\S*\s|$)/.test(before.at(-1) ?? "");
      const value = (fallback ?? (isSet ? set : undefined))?.replace(/^["']|["']$/g, "");
      if (!value) return [];
      const constant = value.includes("$") ? undefined : { value: structuredClone(value) };
      return { constant, place: { path, line: before.length }, isFallback: fallback !== undefined };
    });
  });
});
