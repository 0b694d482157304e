import { isDeepStrictEqual } from "node:util";
import { type Page, parseYaml, type Span, yamlLibrary } from "@internal/rule-kit";
import type { Data } from "./data.ts";
import { type Block, linesOf } from "./find.ts";

export type Change = Span & { readonly text: string };

// Quoted wherever YAML 1.1, which Python reads, would take the text for something else.
const STYLE = { compat: "yaml-1.1", lineWidth: 0, blockQuote: false, aliasDuplicateObjects: false } as const;

/** A value on one line, fit to stand anywhere, inside brackets too. */
export function inlineYaml(value: unknown): string {
  const list = yamlLibrary().stringify([value], { ...STYLE, collectionStyle: "flow", flowCollectionPadding: false });
  return list.trimEnd().includes("\n") ? JSON.stringify(value) : list.trimEnd().slice(1, -1);
}

export const yamlLines = (data: Data): string[] => yamlLibrary().stringify(data, STYLE).trimEnd().split("\n");

/** What the block holds after one change; undefined if it then fails to parse. */
export function dataAfter(page: Page, block: Block, { line, column, length, text }: Change): unknown {
  const lines = ["", ...linesOf(page, block)];
  const index = line - block.first + 1;
  const old = lines[index] ?? "";
  const changed = lines.with(index, old.slice(0, column - 1) + text + old.slice(column - 1 + length));
  const parsed = parseYaml(`${changed.join("\n")}\n`);
  return "value" in parsed ? parsed.value : undefined;
}

/** YAML has too many layouts to foresee, so a change of structure is offered only once it is seen to give `data`. */
export const yields = (page: Page, block: Block, change: Change, data: Data): boolean =>
  isDeepStrictEqual(dataAfter(page, block, change), data);
