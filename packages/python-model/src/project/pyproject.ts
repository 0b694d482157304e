import { posix } from "node:path";
import { parse, TomlError } from "smol-toml";
import type { Place } from "../answer.ts";
import { type Declared, type Manifest, normalizeName, type Project, type Script, unreadManifest } from "./project.ts";

const COMPILING_BACKENDS = /maturin|scikit.build|meson|cython|setuptools.rust|pybind11|nanobind|cffi/i;

const SCRIPT_TABLES = [
  "project.scripts",
  "project.gui-scripts",
  "project.entry-points.console_scripts",
  "project.entry-points.gui_scripts",
  "tool.poetry.scripts",
  "tool.poetry.plugins.console_scripts",
];

const isTable = (value: unknown): value is Record<string, unknown> => typeof value === "object" && value !== null;
const entriesOf = (value: unknown) => Object.entries(isTable(value) ? value : {});
const stringsIn = (value: unknown) => [value].flat().filter((item) => typeof item === "string");
const at = (value: unknown, path: string) =>
  path.split(".").reduce((table, key) => (isTable(table) ? table[key] : undefined), value);

export function readPyproject(path: string, text: string): Manifest {
  let toml: unknown;
  try {
    toml = parse(text);
  } catch (error) {
    if (!(error instanceof TomlError)) throw error;
    return unreadManifest({ path, line: error.line }, "is not valid TOML", text);
  }
  const lines = text.split("\n");

  /** TOML libraries give no positions, so this looks for the table's header and then for the key under it. */
  function placeOf(table: string, key?: string): Place {
    const header = lines.findIndex((line) => line.startsWith(`[${table}]`) || line.startsWith(`[${table}.`));
    const isKey = (line: string, index: number) =>
      index > header && line.split("=", 1)[0]?.replace(/["'\s]/g, "") === key;
    return { path, line: (key ? lines.findIndex(isKey) : header) + 1 || header + 1 || undefined };
  }

  function declared<T>(
    field: string,
    tables: string[],
    entry: (place: Place, value: unknown) => T,
  ): Declared<T> | undefined {
    const present = tables.filter((table) => at(toml, table) !== undefined);
    const isDynamic = stringsIn(at(toml, "project.dynamic")).includes(field);
    const describesProject = at(toml, "project") ?? at(toml, "tool.poetry");
    if (present.length === 0 && (isDynamic || !describesProject)) return undefined;
    const entries = present.flatMap((table) =>
      entriesOf(at(toml, table)).map(([name, value]) => [name, entry(placeOf(table, name), value)] as const),
    );
    return { entries: new Map(entries), complete: true, place: present[0] ? placeOf(present[0]) : { path } };
  }

  const script = (place: Place, value: unknown): Script => ({ target: stringsIn(value)[0] ?? "", place });
  const extraTables = [
    "project.optional-dependencies",
    "tool.poetry.extras",
    "tool.setuptools.dynamic.optional-dependencies",
  ];
  const groups = declared(
    "",
    ["dependency-groups", "tool.poetry.group", "tool.pdm.dev-dependencies"],
    (place) => place,
  );
  const hasOldDevGroup = at(toml, "tool.uv.dev-dependencies") ?? at(toml, "tool.poetry.dev-dependencies");
  const urlTables = [at(toml, "project.urls"), at(toml, "tool.poetry.urls"), at(toml, "tool.poetry")];
  const pythonIn = (table: string, key: string) =>
    stringsIn(at(toml, `${table}.${key}`)).map((range) => ({ range, place: placeOf(table, key) }))[0];
  const versionIn = (table: string) =>
    stringsIn(at(toml, `${table}.version`)).map((text) => ({ text, place: placeOf(table, "version") }))[0];
  return {
    place: { path },
    version: versionIn("project") ?? versionIn("tool.poetry"),
    python: pythonIn("project", "requires-python") ?? pythonIn("tool.poetry.dependencies", "python"),
    name: stringsIn(at(toml, "project.name") ?? at(toml, "tool.poetry.name"))[0],
    extras: declared("optional-dependencies", extraTables, (place) => place),
    groups: groups && hasOldDevGroup ? { ...groups, entries: new Map([["dev", { path }], ...groups.entries]) } : groups,
    toolGroups: toolGroupsOf(toml),
    scripts: declared("scripts", SCRIPT_TABLES, script),
    urls: stringsIn(urlTables.flatMap(entriesOf).map(([, url]) => url)).filter((url) => /^https?:/.test(url)),
    compiled:
      COMPILING_BACKENDS.test(JSON.stringify(at(toml, "build-system") ?? "")) ||
      !!at(toml, "tool.setuptools.ext-modules"),
    ...layoutOf(at(toml, "tool")),
  };
}

function toolGroupsOf(toml: unknown): Project["toolGroups"] {
  const namesIn = (table: string) => entriesOf(at(toml, table)).map(([name]) => normalizeName(name));
  const oldDev = (tool: string) => (at(toml, `tool.${tool}.dev-dependencies`) ? ["dev"] : []);
  const declared = [
    ...[...namesIn("tool.poetry.group"), ...oldDev("poetry")].map((name) => [name, "poetry"] as const),
    ...namesIn("tool.pdm.dev-dependencies").map((name) => [name, "pdm"] as const),
    ...oldDev("uv").map((name) => [name, "uv"] as const),
  ];
  const standard = namesIn("dependency-groups");
  const isShared = (name: string, tool: string) =>
    standard.includes(name) || declared.some(([other, reader]) => other === name && reader !== tool);
  return new Map(declared.filter(([name, tool]) => !isShared(name, tool)));
}

/** Each build backend has its own words for where the packages are. */
function layoutOf(tool: unknown): Pick<Manifest, "packageDirs" | "packageNames"> {
  const strings = (...paths: string[]) => paths.flatMap((path) => stringsIn(at(tool, path)));
  // Hatch normalizes a path and strips the slashes at its ends, so `/lib/kiln` is inside the project.
  const hatch = (key: string) =>
    strings(`hatch.build.${key}`, `hatch.build.targets.wheel.${key}`).map((path) =>
      posix.normalize(path).replace(/^\/|\/$/g, ""),
    );
  const poetry = entriesOf(at(tool, "poetry.packages")).map(([, entry]) => entry);
  const roots = [
    ...strings(
      "setuptools.packages.find.where",
      "uv.build-backend.module-root",
      "pdm.build.package-dir",
      "maturin.python-source",
    ),
    ...hatch("sources"),
    ...stringsIn(poetry.map((entry) => at(entry, "from"))),
  ];
  return {
    packageDirs: [
      ...entriesOf(at(tool, "setuptools.package-dir")).flatMap(([name, path]) =>
        typeof path === "string" ? [[name, path] as const] : [],
      ),
      ...roots.map((root) => ["", root] as const),
      ...hatch("packages").map((path) => [posix.basename(path), path] as const),
    ],
    packageNames: [
      ...strings("setuptools.packages", "setuptools.py-modules", "setuptools.packages.find.include"),
      ...strings("flit.module.name", "uv.build-backend.module-name"),
      ...stringsIn(poetry.map((entry) => at(entry, "include"))),
      ...hatch("include"),
      ...hatch("only-include"),
    ],
  };
}
