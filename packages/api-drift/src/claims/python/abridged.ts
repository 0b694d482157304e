import {
  bindingsOf,
  effectiveBody,
  lastName,
  nodesIn,
  ownNodes,
  type PyClass,
  type syntax,
  type Value,
} from "@internal/python-model";
import { cached, groupBy, type Page } from "@internal/rule-kit";
import type { Snippet } from "../../languages/python/snippet.ts";
import { SnippetScope } from "./names.ts";
import type { Reading } from "./reading.ts";
import { isInSession } from "./sessions.ts";
import { isImport, leadingImports, parentOf } from "./sites.ts";

// Docs leave things out on purpose. A missing import, argument or method is a fault only in code that presents itself
// as whole. The three are told apart because a block that skips a function's body still means its calls as written.

/** Dots in place of statements. Indented dots without a `#` may be a stub's body or a literal's items. */
const SKIPPED_LINES = /^(?:[ \t]*# *)?(?:\.\.\.|…)/m;
/** A comment that stands for more arguments or methods. */
const SKIPPED_ITEMS = /#.{0,80}(?:\.\.\.|…|\b(?:other|more|etc|rest|remaining|additional|same|omitted|your|usual)\b)/i;

/** Pages in a dot-folder instruct coding agents, and show patterns that nobody runs. */
const showsPatterns = ({ path }: Page) => /(?:^|\/)\.\w[^/]*\//.test(path);

const isDots = (at: syntax.Statement) => at.kind === "expression" && at.value.kind === "ellipsis";

/** In pydantic, FastAPI and typer, `Field(..., title="Heat")` is whole: the dots make the value required. */
const TAKES_DOTS = /Field$|^(?:Argument|Body|Cookie|File|Form|Header|Option|Path|Query)$/;

const skipsArguments = ({ callee, args, keywords }: syntax.Call) =>
  args[0]?.kind === "ellipsis" && (keywords.length === 0 || !TAKES_DOTS.test(lastName(callee) ?? ""));

export const namesReadIn = ({ body }: Snippet) => new Set(nodesIn(body, "name").map(({ id }) => id));

export function hasGap({ body, content }: Snippet): boolean {
  const skipsStatements = (at: { body: syntax.Body }) => at.body.some(isDots) && effectiveBody(at.body).length > 0;
  return (
    SKIPPED_LINES.test(content.text) ||
    [...nodesIn(body, "def"), ...nodesIn(body, "class")].some(skipsStatements) ||
    nodesIn(body, "call").some(skipsArguments)
  );
}

/** Why a snippet may leave imports out, if it may. `leftOut` counts the names that it surely leaves to the reader. */
export function whyImportsAbridged({ snippet, whole }: Reading, leftOut: number): string | undefined {
  const { block, body } = snippet;
  if (showsPatterns(whole.page)) return "the page shows patterns to coding agents";
  if (block.attributes.has("cell")) return undefined;
  const imported = body.filter(isImport).flatMap(({ names }) => names);
  if (leadingImports(snippet).length === 0 || leftOut >= imported.length) return "the block is only a fragment";
  if (hasGap(snippet)) return "the block is abridged";
  const bindings = bindingsOf(body).names;
  const restates = [...bindings.values()].some(
    ([first, second]) => first?.kind === "from" && (second?.kind === "class" || second?.kind === "def"),
  );
  if (restates) return "the block quotes the source of what it imports";
  if (!block.attributes.has("docstring") || bindings.has("main")) return undefined;
  // An import that nothing uses was most likely meant to be the missing one.
  const read = namesReadIn(snippet);
  const isAllUsed = imported.every(({ name, alias = name }) => read.has(alias.text.split(".")[0] ?? ""));
  return isAllUsed ? "a docstring's example imports only its subject" : undefined;
}

const namesOfImporters = new WeakMap<readonly Snippet[], ReadonlyMap<string, readonly string[]>>();

/** An import that several blocks of a page leave out, while they show others, is left out by habit. */
export function isLeftOutByHabit(name: string, snippet: Snippet, snippets: readonly Snippet[]): boolean {
  if (isInSession(snippet)) return false;
  const uses = cached(namesOfImporters, snippets, () => {
    const importers = snippets.filter((at) => leadingImports(at).length > 0 && !hasGap(at));
    return groupBy(
      importers.flatMap((at) => [...namesReadIn(at)]),
      (id) => id,
    );
  });
  return (uses.get(name)?.length ?? 0) > 1;
}

/** A function's own example may leave out what a wrapper passes, as when the function is a model's tool. */
function isInOwnDocstring(callee: Value, { snippet, whole }: Reading): boolean {
  if (callee.kind !== "function" || callee.receiver) return false;
  return callee.fn.place.path === whole.page.path && snippet.block.attributes.get("docstring") === callee.fn.name;
}

/** Whether a call, which lacks so many arguments, leaves out those that the page is not talking about. */
export function isCallAbridged(call: syntax.Call, callee: Value, lacking: number, reading: Reading): boolean {
  const { snippet, whole } = reading;
  const { args, keywords } = call;
  if (SKIPPED_ITEMS.test(reading.textOf({ start: call.callee.end, end: call.end }))) return true;
  if (args.length + keywords.length === 0 && ownNodes(snippet.body, "expression").some(isDots)) return true;
  if (args.length === 0 && keywords.length > 0 && keywords.every(({ value }) => value.kind === "ellipsis")) return true;
  if (isInOwnDocstring(callee, reading)) return true;
  if (isInSession(snippet) || snippet.body.some(isImport)) return false;
  if (showsPatterns(whole.page)) return true;
  // An object that is thrown away is there to be looked at.
  const isOnlyShown = callee.kind === "class" && parentOf(call, snippet)?.kind === "expression";
  if (isOnlyShown && !callee.cls.scope.file && snippet.elisions.length > 0) return true;
  const { lead, section } = snippet.block;
  // A reference page gives a method's signature under its name, as `Oven.fire(heat)` without `self`.
  const isUnbound = callee.kind === "function" && callee.fn.isUnboundOn(callee.receiver);
  if (isUnbound && snippet.body.length === 1 && section?.text.split(/\W+/).includes(callee.fn.name)) return true;
  if (args.length > 0 || keywords.length === 0) return false;
  const inLead = lead?.codeSpans.map(({ start, end }) => lead.content.text.slice(start, end)) ?? [];
  const topics = new Set([section?.text, ...inLead].map((text) => text?.split("=")[0]));
  return isOnlyShown || lacking > keywords.length || keywords.every(({ name }) => name && topics.has(name.text));
}

/** Whether a class of the page has `...`, `pass` or a comment in place of methods. */
export function isClassAbridged({ def, scope }: PyClass): boolean {
  if (!(scope instanceof SnippetScope)) return false;
  // A comment after the last method lies past the end of the class's node.
  const [tail = ""] = scope.snippet.content.text.slice(def.end).split(/^[^\s#]/m, 1);
  const text = scope.snippet.content.text.slice(def.start, def.end) + tail;
  return SKIPPED_ITEMS.test(text) || def.body.some((at) => isDots(at) || at.kind === "broken" || at.kind === "keyword");
}
