import { foundValue, parseYaml, type Repo, yamlLibrary } from "@internal/rule-kit";

/** A YAML or JSON file, with the line of each of its nodes. */
export type ConfigFile =
  | { readonly contents: unknown; readonly value: unknown; lineOf(node: unknown): number }
  | { readonly fault: { readonly message: string; readonly line: number } };

/** Undefined for a file that is missing or cannot be read. */
export function readConfigFile(repo: Repo, path: string): ConfigFile | undefined {
  const text = foundValue(repo.read(path));
  if (text === undefined) return undefined;
  const { LineCounter, isNode } = yamlLibrary();
  // JSON may be indented with tabs, which YAML refuses. PyYAML and JSON both let a key repeat.
  const parsed = parseYaml(path.endsWith(".json") ? text.replaceAll("\t", " ") : text, { uniqueKeys: false });
  const lines = new LineCounter();
  for (const { index } of text.matchAll(/^/gm)) lines.addNewLine(index);
  if ("fault" in parsed) return { fault: { message: parsed.fault, line: lines.linePos(parsed.offset).line } };
  const lineOf = (node: unknown) => lines.linePos((isNode(node) && node.range?.[0]) || 0).line;
  return { contents: parsed.document.contents, value: parsed.value, lineOf };
}

/** Of a repeated key, the last counts. */
export const child = (node: unknown, key: string): unknown =>
  yamlLibrary().isMap(node) ? (node.items.findLast((pair) => textOf(pair.key) === key)?.value ?? undefined) : undefined;

export const itemsOf = (node: unknown): readonly unknown[] => (yamlLibrary().isSeq(node) ? node.items : []);

/** As written, so that a title such as `3.10` stays what it is. */
export const textOf = (node: unknown): string | undefined =>
  yamlLibrary().isScalar(node) && node.value !== null ? (node.source ?? String(node.value)) : undefined;
