import { lastName, nodesIn, sourceFile, type syntax } from "@internal/python-model";
import {
  absent,
  cite,
  code,
  folderOf,
  foundValue,
  groupBy,
  isInside,
  nearest,
  safe,
  standIn,
} from "@internal/rule-kit";
import type { Snippet } from "../../../languages/python/snippet.ts";
import { hasGap, isLeftOutByHabit, whyImportsAbridged } from "../abridged.ts";
import type { SnippetScope } from "../names.ts";
import type { Reading } from "../reading.ts";
import { nodesAround, parentOf } from "../sites.ts";
import { addedImports, type Wanted } from "./import-fix.ts";
import { isBuiltin, namesInSight } from "./page-names.ts";
import { sourceOf } from "./sources.ts";

/** A block with more unbound names than this is a sketch, or no Python. */
const MOST_UNBOUND = 50;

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
  const mayForget = whyImportsAbridged(reading, 0) === undefined;
  let leftOut = 0;
  for (const [name, nodes] of unbound) {
    const [at] = nodes;
    if (!at || reading.expectedFailure("python-names", at)() || isGuarded(at, snippet)) continue;
    const source = mayForget ? sourceOf(nodes, snippet, scope) : undefined;
    // The lines that a block skips may bind the name.
    const meant = source || hasGap(snippet) ? undefined : slipFor(at, snippet, uses);
    if (source && !isLeftOutByHabit(name, snippet, snippets)) forgotten.push({ name, source, at });
    else if (meant)
      reading.add("python-names", at, {
        kind: "misspelt name",
        basis: "inferred",
        answer: absent(reading.page),
        rival: () => (scope.model.definitions.named(name).length > 0 ? "the repo defines that name" : undefined),
        describe: () => ({
          message: `Nothing on the page defines ${code(name)}; did you mean ${candidatesFor(at, meant, snippet, uses).map(code).join(" or ")}?`,
          fault: "not defined",
        }),
      });
    else leftOut++;
  }
  const abridged = whyImportsAbridged(reading, leftOut);
  function rivalOf(name: string): string | undefined {
    if (abridged) return abridged;
    if (isSetUpBySphinx(name, reading)) return "`doctest_global_setup` may import it";
    // Authors leave the imports of annotations out, so those count only where nothing else keeps the block from running.
    if (
      leftOut > 0 &&
      !snippet.block.attributes.has("cell") &&
      uses.get(name)?.every((use) => isInAnnotation(use, snippet))
    )
      return "only annotations use it, in a block that does not run as it is";
    const file = excerptedFile(name, snippet, scope);
    return file && `the block is an excerpt of ${code(file)}, which has that name`;
  }
  const fixes = addedImports(
    forgotten.filter(({ name, source }) => source.isSure && !rivalOf(name)),
    reading,
  );
  for (const { name, source, at } of forgotten) {
    const where = source.place ? ` ${cite(source.place)}` : "";
    const advice = source.module ? `it is in ${code(source.module)}${where}` : `add ${code(`import ${name}`)}${where}`;
    reading.add("python-names", at, {
      kind: "forgotten import",
      answer: absent(reading.page),
      rival: () => rivalOf(name),
      describe: () => ({
        message: `${code(name)} is never imported; ${advice}`,
        fault: "not imported",
        fix: safe(fixes.get(name)),
      }),
    });
  }
}

/** Sphinx runs `doctest_global_setup` before the doctests of its pages, and of the docstrings that they show. */
function isSetUpBySphinx(name: string, { snippet, whole: { page, repo } }: Reading): boolean {
  return repo.named("conf.py").some((path) => {
    const mayRun = isInside(page.path, folderOf(path)) || snippet.block.content.text.includes(">>>");
    const file = mayRun ? foundValue(sourceFile(repo, path)) : undefined;
    return nodesIn(file?.body ?? [], "assign")
      .filter(({ targets }) => lastName(targets[0]) === "doctest_global_setup")
      .some(({ start, end }) =>
        file?.text
          .slice(start, end)
          .match(/\w+|\*/g)
          ?.some((word) => word === name || word === "*"),
      );
  });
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

/** A block that shows a class of the repo is an excerpt of that class's module, and may use the module's names. */
function excerptedFile(name: string, { body }: Snippet, { model }: SnippetScope): string | undefined {
  const shown = body.flatMap((at) => (at.kind === "class" ? model.definitions.named(at.name.text) : []));
  return shown.find(({ path }) => model.moduleInFile(path).member(name).kind === "found")?.path;
}

/** A name that starts with the same word, and that the block binds but never reads, is as likely as the nearest one. */
function candidatesFor(
  at: syntax.Name,
  nearestName: string,
  snippet: Snippet,
  uses: ReadonlyMap<string, readonly syntax.Name[]>,
): string[] {
  const start = `${at.id.split("_")[0]}_`;
  const isUnread = (name: string) => (uses.get(name)?.length ?? 0) <= 1 && name.startsWith(start);
  const unread = isUnread(nearestName) ? undefined : [...namesInSight(at, snippet)].find(isUnread);
  return unread ? [unread, nearestName] : [nearestName];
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
