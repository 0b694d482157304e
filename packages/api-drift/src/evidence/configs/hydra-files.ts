import { code, foundValue, joinPath, nameOf, type Place, type Repo } from "@internal/rule-kit";
import { type Data, dataAt, entriesOf, readData } from "../../languages/data/index.ts";
import { anything, type Schema, type Slot } from "./schema.ts";

/** An entry of a defaults list. */
export type Default =
  | { readonly kind: "self" }
  | { readonly kind: "config"; readonly path: string; readonly package: string | undefined }
  | {
      readonly kind: "group";
      readonly path: string;
      readonly package: string | undefined;
      readonly options: readonly string[];
      readonly isOverride: boolean;
      readonly isOptional: boolean;
    };

export interface HydraFile {
  readonly path: string;
  /** What its `# @package` line says. */
  readonly package: string | undefined;
  readonly defaults: readonly Default[];
  readonly searchPath: readonly string[];
  readonly schema: Schema;
}

const stringsOf = (data: Data | undefined): string[] =>
  data?.kind === "list"
    ? data.items.flatMap(stringsOf)
    : data?.kind === "scalar" && data.value !== null
      ? [String(data.value)]
      : [];

/** `config` is a path without its extension. Undefined if the folder has no such file. */
export function hydraFile(repo: Repo, folder: string, config: string): HydraFile | undefined {
  const path = joinPath(folder, `${config.replace(/\.yaml$/, "")}.yaml`);
  return repo.remember(`hydra file ${path}`, () => {
    if (!repo.isFile(path)) return undefined;
    const text = foundValue(repo.read(path));
    const data = text === undefined ? undefined : readData(text, "yaml");
    if (text === undefined || !data)
      return { path, package: "_global_", defaults: [], searchPath: [], schema: anything(`${code(path)} is not read`) };
    const list = dataAt(data, "defaults");
    const defaults = list?.kind === "list" ? list.items.flatMap(defaultOf) : [];
    const header = text.slice(0, text.search(/^[ \t]*[^#\s]|$(?!\n)/m));
    const placeOf = (offset: number) => ({ path, line: text.slice(0, offset).split("\n").length });
    const entries = entriesOf(data).filter(({ name }) => name !== "defaults");
    return {
      path,
      package: /^[ \t]*#[ \t]*@package[ \t]+(\S+)/m.exec(header)?.[1],
      defaults: defaults.some(({ kind }) => kind === "self") ? defaults : [...defaults, { kind: "self" }],
      searchPath: stringsOf(dataAt(dataAt(data, "hydra"), "searchpath")),
      schema: schemaOf({ ...data, kind: "map", entries }, placeOf(data.start), placeOf),
    };
  });
}

function defaultOf(item: Data): Default[] {
  const [entry] = entriesOf(item);
  const words = (entry?.name ?? stringsOf(item)[0] ?? "").trim().split(/\s+/);
  const [path = "", target] = (words.at(-1) ?? "").split("@");
  if (!entry) return [path === "_self_" ? { kind: "self" } : { kind: "config", path, package: target }];
  const [isOverride, isOptional] = [words.includes("override"), words.includes("optional")];
  return [{ kind: "group", path, package: target, options: stringsOf(entry.value), isOverride, isOptional }];
}

/** `???` is to be given, and `${…}` may stand for a whole mapping. */
const isComputed = (value: unknown) => typeof value === "string" && (value === "???" || value.includes("${"));

function schemaOf(data: Data, place: Place, placeOf: (offset: number) => Place): Schema {
  if (data.kind === "scalar" && data.value !== null && !isComputed(data.value)) return [{ kind: "scalar" }];
  if (data.kind !== "map") return anything("its default does not show what it holds");
  function slot(key: string): Slot | undefined {
    const entry = entriesOf(data).findLast(({ name }) => name === key);
    if (!entry) return undefined;
    const { value, start } = entry;
    return {
      get place() {
        return placeOf(start);
      },
      schema: () => schemaOf(value, placeOf(start), placeOf),
      isSet: value.kind === "scalar" && value.value !== null && !isComputed(value.value),
    };
  }
  const keys = data.entries.map(({ name }) => name);
  const open = keys.includes("<<") ? "it merges another mapping" : undefined;
  return [{ kind: "section", name: nameOf(place.path), place, keys, source: "file", open, slot }];
}
