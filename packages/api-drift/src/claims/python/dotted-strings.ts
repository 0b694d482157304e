import { lastName, stringOf, type syntax, walk } from "@internal/python-model";
import type { CodeBlock, Page, Repo, Span } from "@internal/rule-kit";
import { commandsOf } from "../../evidence/shell-commands.ts";
import { type Data, dataOfBlock } from "../../languages/data/index.ts";
import { isSkipped } from "../../languages/markers.ts";
import type { Snippet } from "../../languages/python/snippet.ts";
import { partOf } from "../../languages/shell/index.ts";

/** A string or config value with the form `pkg.mod.Class` or `pkg.mod:func`. */
export interface DottedString {
  readonly text: string;
  /** Where the text starts. */
  readonly at: Span;
  /** The key, keyword, variable, flag or function that it is given to. */
  readonly givenTo: string;
}

export const CLASS_NAME = /^[A-Z]\w*[a-z]/;

const DOTTED = /^[A-Za-z_]\w{0,80}(?=[.:])(?:\.[A-Za-z_]\w{0,80}){0,12}(?::[A-Za-z_][\w.]{0,80})?$/;

/** The dotted strings of a page that start with one of these packages. */
export function dottedStringsOn(page: Page, repo: Repo, snippets: readonly Snippet[], packages: () => string[]) {
  const isOwn = (text: string) => DOTTED.test(text) && packages().includes(/^\w+/.exec(text)?.[0] ?? "");
  const mayHold = (block: CodeBlock, start: RegExp) =>
    [...block.content.text.matchAll(start)].some(([, name = ""]) => packages().includes(name));
  const inData = page.blocks.filter((block) => !isSkipped(block) && mayHold(block, /["' ](\w{1,80})[.:]\w/g));
  const hasCommand = page.blocks.some((block) => mayHold(block, /(?:=|--[\w.-]{1,60} )["']?(\w{1,80})\.\w/g));
  return [
    ...snippets.flatMap(inSnippet),
    ...inData.flatMap((block) => inValues(dataOfBlock(block), block, "")),
    ...(hasCommand ? inCommands(page, repo) : []),
    ...inProse(page),
  ].filter(({ text }) => isOwn(text));
}

function placed({ content }: Pick<Snippet, "content">, text: string, { start, end }: syntax.Extent) {
  const offset = DOTTED.test(text) ? content.text.slice(start, end).indexOf(text) : -1;
  return offset < 0 ? [] : [{ text, at: content.span(start + offset, start + offset + text.length) }];
}

function inSnippet(snippet: Snippet): DottedString[] {
  const strings: DottedString[] = [];
  const take = (node: syntax.Expression | undefined, givenTo = "") => {
    if (node?.kind === "list" || node?.kind === "tuple") for (const item of node.items) take(item, givenTo);
    else if (node) strings.push(...placed(snippet, stringOf(node) ?? "", node).map((at) => ({ ...at, givenTo })));
  };
  walk(snippet.body, (node) => {
    if (node.kind === "assign") take(node.value, lastName(node.targets[0]));
    else if (node.kind === "update") take(node.value, lastName(node.target));
    else if (node.kind === "dict") for (const { key, value } of node.entries) take(value, stringOf(key));
    else if (node.kind === "call") {
      for (const value of node.args) take(value, lastName(node));
      for (const { name, value } of node.keywords) take(value, name?.text);
    }
  });
  return strings;
}

function inValues(data: Data | undefined, block: CodeBlock, givenTo: string): DottedString[] {
  if (data?.kind === "map") return data.entries.flatMap(({ name, value }) => inValues(value, block, name));
  if (data?.kind === "list") return data.items.flatMap((item) => inValues(item, block, givenTo));
  if (data?.kind !== "scalar" || typeof data.value !== "string") return [];
  return placed(block, data.value, data).map((at) => ({ ...at, givenTo }));
}

/** `model._target_=pkg.Net` and `--plugin pkg.mod:Class`. The modules that a command runs are another rule's. */
function inCommands(page: Page, repo: Repo): DottedString[] {
  return commandsOf(page, repo).flatMap(({ words, assignments }) => [
    ...assignments.map(({ name, value }) => ({ text: value.value, at: value.span, givenTo: name.value })),
    ...words.flatMap((word, index) => {
      const equals = word.value.indexOf("=");
      const givenTo = equals < 0 ? (words[index - 1]?.value ?? "") : word.value.slice(0, equals);
      const isValue = equals >= 0 || /^--(?!app$|module$|factory$|reload$)/.test(givenTo);
      const { value: text, span: at } = partOf(word, equals + 1);
      return isValue && at.length === text.length ? { text, at, givenTo } : [];
    }),
  ]);
}

/** Inline code in the form of an entry point, or in quotes. A plain dotted name is read as a reference. */
function inProse({ prose }: Page): DottedString[] {
  return prose.flatMap((passage) =>
    passage.codeSpans.flatMap((stretch) => {
      const written = passage.content.text.slice(stretch.start, stretch.end);
      const text = written.replace(/^["']|["']$/g, "");
      const isString = text !== written || text.includes(":");
      return isString ? placed(passage, text, stretch).map((at) => ({ ...at, givenTo: "" })) : [];
    }),
  );
}
