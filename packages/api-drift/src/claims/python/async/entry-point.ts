import { type Binding, bindingsOf, nodesIn, type syntax, walk } from "@internal/python-model";
import { markersOf } from "../../../languages/markers.ts";
import type { Snippet } from "../../../languages/python/snippet.ts";
import type { Reading } from "../reading.ts";
import { leadingImports, marginOf } from "../sites.ts";
import { after, before, type Insertion } from "./uses.ts";

const LONGEST_SCRIPT = 100;

/** Moves a script, from its imports on, into `async def main()`, and runs that. */
export function intoEntryPoint({ snippet, whole }: Reading, all: readonly Snippet[]): Insertion[] | undefined {
  const { text } = snippet.content;
  const imports = leadingImports(snippet);
  const [first] = snippet.body;
  const margin = first && marginOf(first, snippet, whole.page.lines);
  const bodyStart = imports.length > 0 ? text.indexOf("\n", imports.at(-1)?.end) + 1 : 0;
  const starts = [...text.matchAll(/^(?=[ \t]*\S)/gm)].map(({ index }) => index).filter((at) => at >= bodyStart);
  const [start] = starts;
  const isOnOwnLine = (snippet.body[imports.length]?.start ?? 0) >= bodyStart;
  if (!first || margin === undefined || margin.includes(">>>") || start === undefined) return undefined;
  if (!isOnOwnLine || starts.length > LONGEST_SCRIPT || !canMove(snippet)) return undefined;
  if (isUsedLater(snippet, imports.length, all)) return undefined;

  const lines = (...all: string[]) =>
    all
      .map((line, index) => (index === 0 ? line : `${margin}${line}`))
      .join("\n")
      .replace(/[ \t]+\n/g, "\n");
  const strings = [...nodesIn(snippet.body, "constant"), ...nodesIn(snippet.body, "fstring")].filter((node) =>
    /"""|'''|\\\n/.test(text.slice(node.start, node.end)),
  );
  const indented = starts.filter((at) => !strings.some((string) => string.start < at && at < string.end));
  const indent = /^\t/m.test(text) ? "\t" : "    ";
  const opening = first.kind === "import" ? lines("import asyncio", "") : lines("import asyncio", "", "");
  return [
    before(snippet, imports.length > 0 ? first.start : start, opening),
    before(snippet, start, lines("async def main():", "")),
    ...indented.map((at) => before(snippet, at, indent)),
    after(snippet, text.trimEnd().length, lines("", "", "asyncio.run(main())")),
  ];
}

/** Whether a later block reads a name that would become local to `main`, before any block binds it anew. */
function isUsedLater(snippet: Snippet, imports: number, all: readonly Snippet[]): boolean {
  const local = new Set(bindingsOf(snippet.body.slice(imports)).names.keys());
  return all.slice(all.indexOf(snippet) + 1).some(({ body }) => {
    const { names } = bindingsOf(body);
    const isRead = nodesIn(body, "name").some((use) => local.has(use.id) && !follows(use, names.get(use.id)?.[0]));
    for (const name of names.keys()) local.delete(name);
    return isRead;
  });
}

/** In `env = wrap(env)`, the second name is read before the first is bound. */
function follows(use: syntax.Name, binding: Binding | undefined): boolean {
  const value = binding?.kind === "assign" ? binding.value : undefined;
  return (
    binding !== undefined && binding.start <= use.start && !(value && value.start <= use.start && use.end <= value.end)
  );
}

/** Whether the code means the same inside a function, and is the page's own to change. */
function canMove({ block, body, faults, elisions, content }: Snippet): boolean {
  let isMovable = faults.length + elisions.length === 0 && markersOf(block).length === 0;
  walk(body, (node) => {
    isMovable &&= !["def", "class", "global", "return", "yield"].includes(node.kind);
  });
  const clashes = /\b(?:asyncio|__future__|__name__)\b|\bmain *[=(]|import +(?:\*|main\b)/.test(content.text);
  return isMovable && !clashes && !/^\s*(?:\w+ *= *)?[!%]/m.test(block.content.text);
}
