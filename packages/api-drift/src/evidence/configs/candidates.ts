import { fileFacts, type PyClass, sourcesUnder } from "@internal/python-model";
import { append, foldName, query } from "@internal/rule-kit";
import type { Model } from "../python.ts";
import { sectionOfClass } from "./classes.ts";
import type { Section } from "./schema.ts";

export interface ClassName {
  readonly name: string;
  readonly path: string;
}

/** The classes that seem to declare a field themselves. */
export const classesDeclaring = query("classes with a field", (repo, key: string): readonly ClassName[] => {
  const index = repo.remember("classes by field", () => {
    const byField = new Map<string, ClassName[]>();
    for (const path of sourcesUnder(repo, ""))
      for (const { name, fields } of fileFacts(repo, path)?.definitions ?? [])
        for (const field of new Set(fields.map(foldName))) append(byField, field, { name, path });
    return byField;
  });
  return index.get(foldName(key)) ?? [];
});

export function classNamed({ name, path }: ClassName, model: Model): PyClass | undefined {
  const member = model.moduleInFile(path).member(name);
  return member.kind === "found" && member.value.value.kind === "class" ? member.value.value.cls : undefined;
}

export function sectionNamed(at: ClassName, model: Model): Section | undefined {
  const cls = classNamed(at, model);
  return cls && sectionOfClass(cls, model);
}

/** By its name or its file's, as opposed to a message or a record of data. */
export const isConfigClass = ({ name, path }: ClassName): boolean =>
  /(?:Config(?:uration)?|Conf|Cfg|Settings|Args|Arguments|Options)$/.test(name) ||
  /(?:^|[/_])(?:config(?:s|uration)?|settings)(?:\/|\.py$)/.test(path);

/** More than this are not parsed for one block. Those that declare the most of its keys come first. */
const MOST_CANDIDATES = 40;

/** The classes that declare or inherit at least a third of these keys. */
export function classesWith(keys: readonly string[], model: Model): ClassName[] {
  const counts = new Map<string, { at: ClassName; keys: Set<string> }>();
  function add(at: ClassName, key: string): void {
    const id = `${at.path} ${at.name}`;
    const entry = counts.get(id) ?? { at, keys: new Set<string>() };
    if (entry.keys.has(key)) return;
    counts.set(id, entry);
    entry.keys.add(key);
    for (const heir of model.definitions.heirs(at.name)) add(heir, key);
  }
  for (const key of keys) for (const at of classesDeclaring(model.tree, key)) add(at, key);
  return [...counts.values()]
    .filter((entry) => entry.keys.size >= Math.floor(keys.length / 3))
    .sort((a, b) => b.keys.size - a.keys.size || Number(isConfigClass(b.at)) - Number(isConfigClass(a.at)))
    .slice(0, MOST_CANDIDATES)
    .map(({ at }) => at);
}
