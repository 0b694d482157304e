import type { Place } from "../answer.ts";
import type { SourceFile } from "../source-file.ts";
import { bindingsOf, constantIn } from "../syntax/bindings.ts";
import { type Literal, stringsOf } from "../syntax/literals.ts";
import type { Expression } from "../syntax/tree.ts";
import { argumentOf, dottedName, lastName, nodesIn, stringOf } from "../syntax/walk.ts";
import { type Declared, type Manifest, type Script, unreadManifest } from "./project.ts";

function declared<T>(entries: readonly (readonly [string, T])[] | undefined, place: Place): Declared<T> {
  return { entries: new Map(entries), complete: entries !== undefined, place };
}

/** Setuptools takes a table of lists, a table of texts, or one text in INI form. */
function consoleScriptsIn(points: Literal): string[] | undefined {
  const linesOf = (text = "") => text.split("\n").filter((line) => /^\s*[^\s#]/.test(line));
  if (typeof points === "string") return linesOf(points.split("[console_scripts]")[1]?.split(/\n[ \t]*\[/)[0]);
  if (!(points instanceof Map)) return undefined;
  const scripts = points.has("console_scripts") ? points.get("console_scripts") : [];
  return typeof scripts === "string" ? linesOf(scripts) : stringsOf(scripts);
}

/** `name = package.module:function` lines. */
function scriptsIn(lines: readonly string[] | undefined, place: Place): Declared<Script> {
  const pairs = lines?.map((line) => line.split("=").map((half) => half.trim()));
  return declared(
    pairs?.map(([name = "", target = ""]) => [name, { target, place }] as const),
    place,
  );
}

export function readSetupPy({ path, body, placeOf }: SourceFile): Manifest {
  const call = nodesIn(body, "call").find(({ callee }) => lastName(callee) === "setup");
  if (!call) return { place: { path } };
  const given = (keyword: string) => constantIn(body, argumentOf(call, keyword));
  const text = (value: Literal) => (typeof value === "string" ? [value] : []);
  const table = (value: Literal) => (value instanceof Map ? [...value] : []);
  const [extras, entryPoints, packages] = ["extras_require", "entry_points", "packages"].map((key) =>
    argumentOf(call, key),
  );
  const isSpread = call.keywords.some(({ name }) => !name);
  const place = (node: Expression | undefined) => placeOf((node ?? call).start);

  /** The keys of a table, also one that is filled key by key. */
  function keysOf(node: Expression | undefined): string[] | undefined {
    if (node?.kind !== "name") return stringsOf(constantIn(body, node));
    const { names, statements } = bindingsOf(body);
    const [first, ...others] = names.get(node.id) ?? [];
    const keys = first?.kind === "assign" && others.length === 0 ? stringsOf(constantIn(body, first.value)) : undefined;
    const stores = nodesIn(statements, "assign").flatMap(({ targets }) => targets);
    const added = stores.flatMap((at) =>
      at.kind === "subscript" && dottedName(at.value) === node.id ? [stringOf(at.index)] : [],
    );
    const isUpdated = nodesIn(body, "call").some(({ callee }) => dottedName(callee) === `${node.id}.update`);
    return isUpdated ? undefined : keys && stringsOf([...keys, ...added]);
  }

  const consoleScripts = consoleScriptsIn(given("entry_points"));
  const where = packages?.kind === "call" ? stringOf(argumentOf(packages, "where", 0)) : undefined;
  return {
    place: { path },
    name: text(given("name"))[0],
    version: text(given("version")).map((text) => ({ text, place: place(argumentOf(call, "version")) }))[0],
    python: text(given("python_requires")).map((range) => ({
      range,
      place: place(argumentOf(call, "python_requires")),
    }))[0],
    extras:
      extras || isSpread
        ? declared(
            keysOf(extras)?.map((name) => [name, place(extras)]),
            place(extras),
          )
        : undefined,
    scripts: entryPoints || isSpread ? scriptsIn(consoleScripts, place(entryPoints)) : undefined,
    urls: [given("url"), ...table(given("project_urls")).map(([, url]) => url)].flatMap(text),
    compiled: ["ext_modules", "rust_extensions", "cffi_modules"].some((keyword) => argumentOf(call, keyword)),
    packageDirs: [...table(given("package_dir")), ["", where] as const].flatMap(([name, folder]) =>
      text(folder).map((at) => [name, at] as const),
    ),
    packageNames: [...(stringsOf(given("packages")) ?? []), ...(stringsOf(given("py_modules")) ?? [])],
  };
}

interface Setting {
  readonly values: string[];
  readonly place: Place;
}

/** configparser refuses text before the first section, and a line at the margin that is no section, comment or setting. */
function isRefused(line: string, isInSection: boolean): boolean {
  if (/^(?:[#;]|$|\[.+\])/.test(line.trimStart())) return false;
  return !isInSection || (/^\S/.test(line) && !/[=:]/.test(line));
}

export function readSetupCfg(path: string, text: string): Manifest {
  // In configparser's dialect a value goes on over indented lines, which INI libraries do not read.
  const sections = new Map<string, Map<string, Setting>>();
  let section = new Map<string, Setting>();
  let values: string[] = [];
  for (const [index, line] of text.split("\n").entries()) {
    if (isRefused(line, sections.size > 0)) return unreadManifest({ path, line: index + 1 }, "does not parse", text);
    const [, key, value = ""] = /^([\w.-]+)\s*[=:](.*)$/.exec(line) ?? [];
    if (line.startsWith("[")) section = new Map();
    if (line.startsWith("[")) sections.set(line.trim().slice(1, -1), section);
    else if (key) {
      values = value.trim() ? [value.trim()] : [];
      section.set(key, { values, place: { path, line: index + 1 } });
    } else if (/^\s+[^\s#;]/.test(line)) values.push(line.trim());
  }
  const setting = (name: string, key: string) => sections.get(name)?.get(key);
  const list = (name: string, key: string) => setting(name, key)?.values ?? [];
  const extras = [...(sections.get("options.extras_require") ?? [])].map(([name, { place }]) => [name, place] as const);
  const scripts = setting("options.entry_points", "console_scripts");
  const dirs = list("options", "package_dir").map((line) => line.split("=").map((half) => half.trim()));
  const version = setting("metadata", "version");
  const python = setting("options", "python_requires");
  return {
    place: { path },
    name: list("metadata", "name")[0],
    version: version && { text: version.values.join(""), place: version.place },
    python: python && { range: python.values.join(""), place: python.place },
    extras: extras[0] && declared(extras, extras[0][1]),
    scripts: scripts && scriptsIn(scripts.values, scripts.place),
    urls: [...list("metadata", "url"), ...list("metadata", "project_urls")].flatMap(
      (line) => /https?:\S+/.exec(line) ?? [],
    ),
    packageDirs: [...dirs, ...list("options.packages.find", "where").map((where) => ["", where])].map(
      ([name = "", folder = ""]) => [name, folder] as const,
    ),
    packageNames: [...list("options", "packages"), ...list("options", "py_modules")].flatMap((line) =>
      line.split(/[,\s]+/),
    ),
  };
}
