import { dottedName, parseExpression, type syntax, type Value } from "@internal/python-model";
import { type Edit, groupBy, insert } from "@internal/rule-kit";
import type { Snippet } from "../../../languages/python/snippet.ts";
import type { Reading } from "../reading.ts";
import { parentOf } from "../sites.ts";
import { type Client, clientOf, staysInSight } from "./clients.ts";
import { intoEntryPoint } from "./entry-point.ts";
import { type AsyncUse, after, before, type Insertion, settingOf } from "./uses.ts";
import { throughWrapper, wrapperOf } from "./wrapper-fix.ts";

/** Edits that belong together, and the uses that they mend. */
export interface Mend {
  readonly uses: readonly AsyncUse[];
  readonly edits: readonly Edit[];
  readonly isSafe: boolean;
}

/** A page with more is generated, and tracing each use to its client would be slow. */
const MOST_USES = 500;

/**
 * The fixes for a page's async code that is written as sync code. A fix mends all the uses of a client, or all those of
 * a block, since one that mended only the reported use would leave code that is still broken.
 */
export function mendsOf(
  uses: readonly AsyncUse[],
  snippets: readonly Snippet[],
  made: ReadonlyMap<syntax.Expression, Value>,
  syncWrappers: readonly string[],
): Mend[] {
  if (uses.length > MOST_USES) return [];
  const clients = new Map(uses.map((use) => [use, clientOf(use, snippets)]));
  const mends: Mend[] = [];
  for (const group of groupBy(uses, (use) => clients.get(use)?.origins[0]?.node).values()) {
    const [client] = group.map((use) => clients.get(use));
    const variables = group.flatMap((use) => clients.get(use)?.variables ?? []);
    const insertions = client && throughWrapper({ ...client, variables }, group, made, syncWrappers);
    if (insertions) mends.push({ uses: group, edits: editsOf(insertions), isSafe: true });
  }

  const wrapped = new Set(mends.flatMap((mend) => mend.uses));
  const hasWrapper = (reading: Reading) =>
    [...wrapped].some((use) => use.reading === reading) ||
    syncWrappers.some((name) => reading.snippet.content.text.includes(`.${name}(`));
  const awaited = new Set<syntax.Expression>();
  const left = uses.filter((use) => !wrapped.has(use));
  const inOrder = left.sort((a, b) => a.reading.snippet.block.line - b.reading.snippet.block.line);
  for (const [reading, inBlock] of groupBy(inOrder, (use) => use.reading)) {
    const mend = awaitAll(reading, inBlock, snippets, clients, awaited, hasWrapper(reading));
    if (mend) mends.push(mend);
    for (const { node } of mend?.uses ?? []) awaited.add(node);
  }
  return mends;
}

/** `awaited` holds the calls that the fixes of earlier blocks await. A script with a sync wrapper in it stays sync. */
function awaitAll(
  reading: Reading,
  all: readonly AsyncUse[],
  snippets: readonly Snippet[],
  clients: ReadonlyMap<AsyncUse, Client | undefined>,
  awaited: ReadonlySet<syntax.Expression>,
  hasWrapper: boolean,
): Mend | undefined {
  const { snippet, whole } = reading;
  if (all.some(({ writtenAs }) => writtenAs === "unclear")) return undefined;
  const wrong = all.filter(({ writtenAs }) => writtenAs === "sync");
  const inScript = wrong.filter((use) => settingOf(use) === "script");
  // The wrapper is out of reach where only a coroutine can make the client, so there the code has to be async.
  const factories = inScript.filter(({ gives }) => wrapperOf(gives, whole.syncWrappers));
  const goesOnAsync = (use: AsyncUse) =>
    clients
      .get(use)
      ?.origins.every((at) => at.snippet !== snippet && (at.node.kind === "await" || awaited.has(at.node)));
  const isFragment = inScript.length > 0 && inScript.every(goesOnAsync);
  const movesScript = factories.length > 0 && !isFragment && !hasWrapper;

  const uses = wrong.filter((use) => (inScript.includes(use) ? isFragment || movesScript : settingOf(use) !== "sync"));
  const variables = [
    ...inScript.flatMap((use) => clients.get(use)?.variables ?? []),
    ...factories.flatMap(({ node }) => variablesGiven(node, snippet)),
  ];
  if ((isFragment || movesScript) && !staysInSight(variables, snippet)) return undefined;
  // In the order of the text, and an outer call before the inner one that starts at the same place.
  const sorted = uses.toSorted((a, b) => a.node.start - b.node.start || b.node.end - a.node.end);
  const parts = [movesScript ? intoEntryPoint(reading, snippets) : [], ...sorted.map(asAsync)];
  if (uses.length === 0 || !parts.every((part) => part !== undefined)) return undefined;
  const [moved = [], ...awaits] = parts;
  // What closes the script goes after a parenthesis that ends its last line.
  const closing = moved.filter(({ side }) => side === "after");
  const edits = editsOf([...moved.filter(({ side }) => side === "before"), ...awaits.flat(), ...closing]);
  return { uses, edits, isSafe: !movesScript };
}

function variablesGiven(call: syntax.Expression, snippet: Snippet): string[] {
  const parent = parentOf(call, snippet);
  return parent?.kind === "assign" ? parent.targets.flatMap((target) => dottedName(target) ?? []) : [];
}

function asAsync({ node, statement, gives, reading }: AsyncUse): Insertion[] | undefined {
  const { snippet } = reading;
  // One `async` would be for all the items of a `with`.
  if (statement?.kind === "with" && statement.items.length > 1) return undefined;
  if (statement) return [before(snippet, statement.start, "async ")];
  // A call that starts with a parenthesis, as in `(a or b).run()`, has an extent that leaves it out.
  if (!parseExpression(`(${reading.textOf(node)})`)) return undefined;
  const parent = parentOf(node, snippet);
  // What the coroutine gives need not be a context manager.
  if (parent?.kind === "with" && parent.isAsync && gives?.kind !== "instance") return undefined;
  const owner =
    parent?.kind === "call"
      ? parent.callee
      : parent?.kind === "attribute" || parent?.kind === "subscript"
        ? parent.value
        : undefined;
  return owner === node
    ? [before(snippet, node.start, "(await "), after(snippet, node.end, ")")]
    : [before(snippet, node.start, "await ")];
}

/** The host drops one of two edits at the same place, so those are joined. */
function editsOf(insertions: readonly Insertion[]): Edit[] {
  const edits = new Map<string, Edit>();
  for (const { snippet, side, offset, text } of insertions) {
    const span =
      side === "before" ? snippet.content.span(offset, offset + 1) : snippet.content.span(offset - 1, offset);
    const column = span.column + (side === "before" ? 0 : span.length);
    const key = `${span.line}:${column}`;
    edits.set(key, insert(span.line, column, `${edits.get(key)?.text ?? ""}${text}`));
  }
  return [...edits.values()];
}
