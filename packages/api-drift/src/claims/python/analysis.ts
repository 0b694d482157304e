import { nodesIn, type syntax, type Value } from "@internal/python-model";
import {
  append,
  type Claimed,
  type CodeBlock,
  cached,
  type DriftContext,
  isAboutChange,
  limits,
  once,
  type Page,
  perPage,
  skipped,
} from "@internal/rule-kit";
import { type Model, modelOf } from "../../evidence/python.ts";
import { hasSkipMarker } from "../../languages/markers.ts";
import { isPython, type Snippet, snippetsOf } from "../../languages/python/snippet.ts";
import { Coroutines } from "./async/coroutines.ts";
import { Modes } from "./async/modes.ts";
import { ExpressionReader } from "./expressions.ts";
import { checkGymIds } from "./gym-ids.ts";
import { impliedNames } from "./implied.ts";
import { checkImportPaths } from "./import-paths.ts";
import { PageNames, SnippetScope } from "./names.ts";
import type { PythonOptions } from "./options.ts";
import { type PageReading, type PythonClaims, type PythonRule, Reading, type Watcher } from "./reading.ts";
import { checkReferences } from "./references.ts";
import { isInSession, Session } from "./sessions.ts";
import { readBody } from "./statements.ts";
import { checkSyntax } from "./syntax.ts";
import { checkToolCalls } from "./tool-calls.ts";
import { checkUnboundNames } from "./unbound/check.ts";
import { namesOnPage } from "./unbound/page-names.ts";

const analysesOf = perPage(() => new Map<string, PythonClaims>());

/** One rule's share of the claims of a page's Python. The page is read once for all of them. */
export function pythonClaims(rule: PythonRule, { page, repo, options }: DriftContext<PythonOptions>): Claimed[] {
  const key = JSON.stringify([options.sitePackages, options.syncWrappers]);
  return cached(analysesOf(page), key, () => analyse(page, modelOf({ repo, options }), options)).get(rule) ?? [];
}

export function analyse(page: Page, model: Model, { syncWrappers }: PythonOptions, watcher?: Watcher): PythonClaims {
  const claims: PythonClaims = new Map();
  const snippets = page.blocks.flatMap((block) => {
    const isTooLong = block.content.text.length > limits.blockCharacters;
    const read = isTooLong || hasSkipMarker(block) ? [] : snippetsOf(block);
    if (read.length === 0 && isPython(block)) append(claims, "python-syntax", unreadBlock(block, isTooLong));
    return read;
  });
  const whole: PageReading = {
    page,
    repo: model.tree,
    claims,
    syncWrappers,
    watcher,
    coroutines: new Coroutines(),
    modes: new Modes(),
    shown: namesShown(snippets, model),
  };
  const names = new PageNames();
  const session = new Session(page, model);
  const implied = impliedNames(snippets, model, page.folder);
  const onPage = once(() => namesOnPage(page, snippets));
  let last: Reading | undefined;
  for (const snippet of snippets) {
    const reading = new Reading(whole, snippet);
    // The attributes that code has set last for a section, and for all of a notebook's cells.
    if (last && (last.snippet.block.section === snippet.block.section || snippet.block.attributes.has("cell")))
      for (const attribute of last.added) reading.added.add(attribute);
    last = reading;
    const earlier = isInSession(snippet) ? session.resume(reading) : names.viewFrom(snippet);
    const scope = new SnippetScope(model, page, snippet, (name) => {
      const known = earlier(name);
      const meant = known ? undefined : (implied(name) ?? watcher?.assume(name));
      if (meant) reading.basis = "named";
      return known ?? meant;
    });
    checkSyntax(reading);
    readBody(snippet.body, new ExpressionReader(scope, reading));
    for (const readFunctionBody of reading.deferred) readFunctionBody();
    checkUnboundNames(scope, reading, snippets, (name) => onPage().has(name) || isOfModule(earlier(name)));
    if (isInSession(snippet)) session.keep(reading, scope);
    names.keep(snippet, scope, {
      counts: once(() => !snippet.isArgument && !reading.isAllWrong),
      // Fragments that lack their imports, like the entries of a migration guide, do not go on from one another.
      staysInSection: () => reading.basis === "named" || isAboutChange(page, snippet.block.section),
    });
  }
  whole.coroutines.report(snippets, syncWrappers);
  checkReferences(whole, names, model);
  checkImportPaths(whole, snippets, model);
  checkToolCalls(whole, snippets, model);
  checkGymIds(whole, snippets);
  return claims;
}

function unreadBlock(block: CodeBlock, isTooLong: boolean): Claimed {
  if (hasSkipMarker(block)) return skipped(block.opening, "a `snippet: skip` comment turns the checks off");
  if (!isTooLong) return skipped(block.opening, "a cell magic runs it");
  const why = `the block is longer than the limit of ${limits.blockCharacters} characters`;
  return { at: block.opening, why, fault: "past a limit" };
}

/** A docstring's module gives its examples its names. One that it lacks is looked up among the builtins. */
const isOfModule = (value: Value | undefined) =>
  value !== undefined && !(value.kind === "external" && value.name.startsWith("builtins."));

/** What a page leaves the reader to write: the files that it shows, and what it defines that the repo does not. */
function namesShown(snippets: readonly Snippet[], model: Model): PageReading["shown"] {
  const inFiles = new Set(snippets.flatMap(filesShownBy));
  const statements = snippets.flatMap(({ body }) => body);
  const isFunction = ({ parameters: [first] }: syntax.FunctionDef) => !/^(?:self|cls)$/.test(first?.name.text ?? "");
  const defined = new Set(
    statements.flatMap((at) => (at.kind === "class" || (at.kind === "def" && isFunction(at)) ? at.name.text : [])),
  );
  return { has: (name) => inFiles.has(name) || (defined.has(name) && model.definitions.named(name).length === 0) };
}

/** A block that is headed by a file's name shows that file, maybe for the reader to write: the file, and what it defines. */
function filesShownBy({ block, body }: Snippet): string[] {
  const titles = [
    block.attributes.get("title"),
    block.attributes.get("caption"),
    /^\s*#.*/.exec(block.lines[0]?.text ?? "")?.[0],
  ];
  const lead = block.lead?.content.text.slice(-200) ?? "";
  const headings = /\b(?:create|add|write|save|new)\b/i.test(lead) ? [...titles, lead] : titles;
  const files = headings.flatMap((text) => /[\w/]{1,200}(?=\.py\b)/.exec(text ?? "")?.[0].split("/") ?? []);
  if (files.length === 0) return [];
  const defined = [...nodesIn(body, "class"), ...nodesIn(body, "def")].map(({ name }) => name.text);
  return [...files, ...defined];
}
