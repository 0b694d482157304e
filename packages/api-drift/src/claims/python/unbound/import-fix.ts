import type { syntax } from "@internal/python-model";
import { append, type Edit, groupBy, insert, sharedWords } from "@internal/rule-kit";
import { namesReadIn } from "../abridged.ts";
import type { Reading } from "../reading.ts";
import { leadingImports, marginOf } from "../sites.ts";
import type { Source } from "./sources.ts";

export interface Wanted {
  readonly name: string;
  readonly source: Source;
}

/**
 * The edit that imports each name. The host drops one of two edits at the same place, so where names share a place,
 * the first of them carries the edit for all.
 */
export function addedImports(wanted: readonly Wanted[], reading: Reading): Map<string, Edit> {
  const { snippet, whole } = reading;
  const imports = leadingImports(snippet);
  const last = imports.at(-1);
  const margin = last && marginOf(last, snippet, whole.page.lines);
  if (!last || margin === undefined) return new Map();
  const texts = new Map<number, [name: string, text: string][]>();
  const endOfLine = ({ end }: syntax.Extent) => snippet.content.text.indexOf("\n", end);
  const next = snippet.body[imports.length];

  for (const [module, group] of groupBy(wanted, ({ source }) => source.module)) {
    const names = group.map(({ name }) => name).sort();
    const [first = ""] = names;
    const existing = imports.find((at) => at.kind === "from" && at.module.text === module);
    if (existing?.kind === "from") for (const name of names) joinList(name, existing);
    else if (next && next.start < endOfLine(last)) continue;
    else if (module) addLine(first, `from ${module} import ${names.join(", ")}`, group);
    else
      for (const name of names)
        addLine(
          name,
          `import ${name}`,
          group.filter((at) => at.name === name),
        );
  }

  /** Before the first name that sorts after it, which keeps a sorted list sorted. */
  function joinList(name: string, { names }: syntax.FromImport): void {
    // `oven` was most likely meant to be `Oven`, and to add that would leave the wrong name in the import.
    if (names.some((at) => at.name.text.toLowerCase() === name.toLowerCase())) return;
    // Beside an unused `load_pots`, the call of `load_tiles` may be the slip.
    const read = namesReadIn(snippet);
    const unused = names.map((at) => (at.alias ?? at.name).text).filter((id) => !read.has(id));
    if (sharedWords(name, unused).size > 0) return;
    const later = names.find((at) => at.name.text > name)?.name;
    const end = names.at(-1);
    const indent = marginOf(later ?? end?.name ?? { start: 0, end: 0 }, snippet, whole.page.lines);
    const gap = indent === undefined ? " " : `\n${indent}`;
    if (later) append(texts, later.start, [name, `${name},${gap}`]);
    else if (end) append(texts, (end.alias ?? end.name).end, [name, `,${gap}${name}`]);
  }

  /** The standard library goes first, but after `from __future__`. */
  function addLine(name: string, line: string, group: readonly Wanted[]): void {
    const top = imports.find((at) => at.kind !== "from" || at.module.text !== "__future__");
    const isStandard = group.every(({ source }) => !source.place);
    if (isStandard && top && marginOf(top, snippet, whole.page.lines) === margin)
      append(texts, top.start, [name, `${line}\n${margin}`]);
    else if (last) append(texts, endOfLine(last), [name, `\n${margin}${line}`]);
  }

  return new Map(
    [...texts].map(([offset, parts]) => {
      const { line, column } = snippet.content.span(offset, offset + 1);
      return [parts[0]?.[0] ?? "", insert(line, column, parts.map(([, text]) => text).join(""))];
    }),
  );
}
