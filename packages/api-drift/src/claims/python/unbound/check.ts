import { bindingsOf, lastName, nodesIn, type syntax } from "@internal/python-model";
import { absent, cached, cite, code, groupBy, nearest, safe, standIn } from "@internal/rule-kit";
import type { Snippet } from "../../../languages/python/snippet.ts";
import type { SnippetScope } from "../names.ts";
import type { Reading } from "../reading.ts";
import { isInSession } from "../sessions.ts";
import { isImport, leadingImports, nodesAround, parentOf } from "../sites.ts";
import { addedImports, type Wanted } from "./import-fix.ts";
import { isBuiltin, namesInSight } from "./page-names.ts";
import { sourceOf } from "./sources.ts";

/** A block with more unbound names than this is a sketch, or no Python. */
const MOST_UNBOUND = 50;
/** Pages in a dot-folder instruct coding agents, and show patterns that nobody runs. */
const FOR_TOOLS = /(?:^|\/)\.\w[^/]*\//;

/**
 * Reports the names that a snippet reads and nothing on the page binds, where they are a forgotten import or a slip.
 * Any other is the reader's own. `isDefined` knows what the page binds, and a docstring's module.
 */
export function checkUnboundNames(
  scope: SnippetScope,
  reading: Reading,
  snippets: readonly Snippet[],
  isDefined: (name: string) => boolean,
): void {
  const { snippet } = reading;
  const uses = groupBy(nodesIn(snippet.body, "name"), ({ id }) => id);
  const unbound = [...uses].filter(([name]) => !isDefined(name) && !isBuiltin(name) && !standIn(name, "python"));
  if (unbound.length === 0 || unbound.length > MOST_UNBOUND || isDefined("*")) return;

  const forgotten: (Wanted & { at: syntax.Name })[] = [];
  let readersOwn = 0;
  for (const [name, nodes] of unbound) {
    const [at] = nodes;
    if (!at || reading.expectedFailure("python-names", at)() || isGuarded(at, snippet)) continue;
    const source = showsItsImports(snippet) ? sourceOf(nodes, snippet, scope) : undefined;
    const meant = source ? undefined : slipFor(at, snippet, uses);
    if (source && isTakenForGranted(name, snippet, snippets))
      reading.skip("python-names", at, "it is never imported, but the page takes it for granted");
    else if (source) forgotten.push({ name, source, at });
    else if (meant)
      reading.add("python-names", at, {
        kind: "misspelt name",
        basis: "inferred",
        answer: absent(reading.page),
        rival: () => (scope.model.definitions.named(name).length > 0 ? "the repo defines that name" : undefined),
        describe: () => ({
          message: `Nothing on the page defines ${code(name)}; did you mean ${code(meant)}?`,
          fault: "not defined",
        }),
      });
    else readersOwn++;
  }
  const isPattern = isFragment(snippet, readersOwn) || FOR_TOOLS.test(reading.whole.page.path);
  // Authors leave the imports of annotations out, so those count only where nothing else keeps the block from running.
  const isWhole =
    snippet.block.attributes.has("cell") || (readersOwn === 0 && reading.whole.page.format !== "docstrings");
  const wanted = forgotten.filter(({ name, at }) => {
    const isLeftOut = isPattern || (!isWhole && uses.get(name)?.every((use) => isInAnnotation(use, snippet)));
    if (isLeftOut) reading.skip("python-names", at, "it is never imported, but the block is only a fragment");
    return !isLeftOut;
  });
  const fixes = addedImports(
    wanted.filter(({ source }) => source.isSure),
    reading,
  );
  for (const { name, source, at } of wanted) {
    const where = source.place ? ` ${cite(source.place)}` : "";
    const advice = source.module ? `it is in ${code(source.module)}${where}` : `add ${code(`import ${name}`)}${where}`;
    reading.add("python-names", at, {
      kind: "forgotten import",
      answer: absent(reading.page),
      describe: () => ({
        message: `${code(name)} is never imported; ${advice}`,
        fault: "not imported",
        fix: safe(fixes.get(name)),
      }),
    });
  }
}

function isInAnnotation(name: syntax.Name, snippet: Snippet): boolean {
  const annotations = nodesAround(name, snippet).flatMap((at) =>
    at.kind === "def"
      ? [at.returns, ...at.parameters.map(({ annotation }) => annotation)]
      : at.kind === "assign"
        ? at.annotation
        : [],
  );
  return annotations.some((at) => at && at.start <= name.start && name.end <= at.end);
}

const isGuarded = (name: syntax.Name, snippet: Snippet) =>
  nodesAround(name, snippet).some(
    (at) => at.kind === "try" && at.handlers.some(({ type }) => lastName(type) === "NameError"),
  );

/** A fragment leaves out all its imports, and an abridged block says so with dots. Neither has forgotten one. */
function showsItsImports(snippet: Snippet): boolean {
  if (snippet.block.attributes.has("cell")) return true;
  const isAbridged = /^(?:# *)?(?:\.\.\.|…)/m.test(snippet.content.text);
  // A reference shows how to import a class, and then an excerpt of its source.
  const restates = [...bindingsOf(snippet.body).names.values()].some(
    ([first, second]) => first?.kind === "from" && (second?.kind === "class" || second?.kind === "def"),
  );
  return leadingImports(snippet).length > 0 && !isAbridged && !restates;
}

/** A block that leaves the reader as many names as it imports cannot run anyway, and imports only what it shows off. */
function isFragment({ block, body }: Snippet, readersOwn: number): boolean {
  return !block.attributes.has("cell") && readersOwn >= body.filter(isImport).flatMap(({ names }) => names).length;
}

const namesImportersUse = new WeakMap<readonly Snippet[], ReadonlyMap<string, readonly string[]>>();

/** An import that several blocks of a page leave out, while they show others, is left out by habit. */
function isTakenForGranted(name: string, snippet: Snippet, snippets: readonly Snippet[]): boolean {
  if (isInSession(snippet)) return false;
  const uses = cached(namesImportersUse, snippets, () => {
    const names = snippets
      .filter(showsItsImports)
      .map(({ body }) => new Set(nodesIn(body, "name").map(({ id }) => id)));
    return groupBy(
      names.flatMap((own) => [...own]),
      (id) => id,
    );
  });
  return (uses.get(name)?.length ?? 0) > 1;
}

const dropsLetter = (short: string, long: string) =>
  [...long].some((_, index) => long.slice(0, index) + long.slice(index + 1) === short);

/** The name of the same block that an unbound one is a typing slip for. */
function slipFor(
  at: syntax.Name,
  snippet: Snippet,
  uses: ReadonlyMap<string, readonly syntax.Name[]>,
): string | undefined {
  const name = at.id;
  const meant = name.length >= 5 ? nearest(name, namesInSight(at, snippet)) : undefined;
  if (meant === undefined || meant[0] !== name[0]) return undefined;
  // A class cannot inherit from itself.
  const parent = parentOf(at, snippet);
  if (parent?.kind === "class" && parent.name.text === meant) return undefined;
  // `prompts` beside `prompt`, `model` beside `mode` and `model_b` beside `model_a`, are variables of their own.
  const stem = (word: string) => word.replace(/(?:e?[sd]|e?r|e|_[a-z]?|_?\d+|[A-Z])$/, "");
  if (stem(name) === stem(meant) || name.startsWith(meant) || name === stem(meant)) return undefined;
  // Another letter often makes another word, as with `stage` and `state`, unless the one that is bound is never read.
  const letters = (word: string) => [...word].sort().join("");
  if (letters(name) === letters(meant) || dropsLetter(name, meant) || dropsLetter(meant, name)) return meant;
  const others = [...name].filter((letter, index) => letter !== meant[index]);
  return name.length === meant.length && others.length === 1 && (uses.get(meant)?.length ?? 0) <= 1 ? meant : undefined;
}
