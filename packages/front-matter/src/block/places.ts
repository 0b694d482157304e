import { type MappedText, type Page, type Span, yamlLibrary } from "@internal/rule-kit";
import type { Document, Pair, ParsedNode, YAMLMap } from "yaml";
import type { Path } from "./data.ts";
import { type Block, linesOf } from "./find.ts";

/** Where one value is written. */
export interface Place {
  /** The key; for a list's item, the item. */
  readonly key: Span;
  /** The value; the key where the value is empty or starts on another line. */
  readonly value: Span;
  /** The value as typed, quotes included. */
  readonly source: string;
  /** Whether `value` covers all of a value that can be replaced without changing another. */
  readonly editable: boolean;
  /** For a list, where its last item ends and what must precede another. */
  readonly tail?: { readonly line: number; readonly column: number; readonly separator: string } | undefined;
}

type Entry = Pair<ParsedNode | null, ParsedNode | null>;

export function yamlPlaces(document: Document.Parsed, source: MappedText, editable: boolean) {
  const { isMap, isSeq, isScalar } = yamlLibrary();
  const indexes = new Map<YAMLMap.Parsed, Map<string, Entry>>();
  const spanOf = ({ range }: ParsedNode) => source.span(range[0], range[1]);

  function child(node: ParsedNode | null, step: string): Pick<Entry, "key" | "value"> | undefined {
    if (isSeq(node)) {
      const item = node.items[Number(step)];
      return item?.range && { key: item, value: item };
    }
    if (!isMap(node)) return undefined;
    const index =
      indexes.get(node) ?? new Map(node.items.map((pair) => [isScalar(pair.key) ? String(pair.key.value) : "", pair]));
    indexes.set(node, index);
    return index.get(step);
  }

  function tailOf(node: ParsedNode | null): Place["tail"] {
    if (!isSeq(node)) return undefined;
    const end = node.items.at(-1)?.range?.[1];
    const at = source.span(end ?? node.range[0] + 1, end ?? node.range[0] + 1);
    if (node.flow) return { ...at, separator: end === undefined ? "" : ", " };
    return { ...at, separator: `\n${" ".repeat(spanOf(node).column - 1)}- ` };
  }

  return (path: Path): Place | undefined => {
    let [node, key, reached]: [ParsedNode | null, ParsedNode | null, boolean] = [document.contents, null, true];
    for (const step of path) {
      const entry = child(node, step);
      reached = entry !== undefined;
      if (!entry) break;
      ({ key, value: node } = entry);
    }
    if (!key) return undefined;
    const text = node ? source.text.slice(node.range[0], node.range[1]) : "";
    const whole = node && text !== "" && !text.includes("\n") ? spanOf(node) : undefined;
    return {
      key: spanOf(key),
      value: whole ?? spanOf(key),
      source: text,
      editable: editable && reached && whole !== undefined && isScalar(node) && !node.anchor && !node.tag,
      tail: editable && reached ? tailOf(node) : undefined,
    };
  };
}

const TOML_KEY = /^([ \t]*\[{0,2}["']?)([\w-]+)/;

/** The TOML parser keeps no positions, so a value's place is the first line that starts with its top-level key. */
export function tomlPlaces(page: Page, block: Block) {
  const keys = new Map<string, Span>();
  for (const [index, text] of linesOf(page, block).entries()) {
    const [, lead = "", key] = TOML_KEY.exec(text) ?? [];
    if (key && !keys.has(key))
      keys.set(key, { line: block.first + index, column: lead.length + 1, length: key.length });
  }
  return ([first = ""]: Path): Place | undefined => {
    const key = keys.get(first);
    return key && { key, value: key, source: "", editable: false };
  };
}
