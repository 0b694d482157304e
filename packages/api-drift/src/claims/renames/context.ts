import { isDeepStrictEqual } from "node:util";
import { nodesIn } from "@internal/python-model";
import {
  append,
  type CodeBlock,
  type Edit,
  escapeRegExp,
  limits,
  type Page,
  type Passage,
  partAt,
  replace,
  sentencesOf,
} from "@internal/rule-kit";
import { dataFormatOf } from "../../languages/data/index.ts";
import { isSkipped } from "../../languages/markers.ts";
import { isPython, type Snippet, snippetsOf } from "../../languages/python/snippet.ts";
import { namesBoundIn } from "../python/unbound/page-names.ts";
import { copyClaimOf } from "../sync/claim.ts";
import type { Mention } from "./mentions.ts";

const BOUND_MODULE = /^[ \t>]*(?:from \S+ import (?:[\w ,]{0,200}[ ,])?|import \S+ as )(\w+)[ \t]*$/gm;

type Written = Omit<Mention, "rename"> & Partial<Mention>;

/** Tells which mentions on a page use the old name, as opposed to speaking of it. */
export class Usage {
  readonly #page: Page;
  readonly #sources = new Map<number, (Passage | CodeBlock)[]>();
  readonly #commented = new Set<number>();
  readonly #rivals = new Map<string, string | undefined>();
  readonly #bound: ReadonlySet<string | undefined>;

  constructor(page: Page) {
    this.#page = page;
    for (const source of page.flow) {
      for (let line = source.line; line <= source.endLine; line++) append(this.#sources, line, source);
    }
    for (const { line, endLine } of page.comments) for (let at = line; at <= endLine; at++) this.#commented.add(at);
    const imports = page.blocks.flatMap(({ content }) => [...content.text.matchAll(BOUND_MODULE)]);
    this.#bound = new Set(imports.map(([, name]) => name));
  }

  /** Why the mention is no use of the old name, if it is none. */
  rivalOf(mention: Mention): string | undefined {
    const key = `${mention.at.line} ${mention.old}`;
    if (!this.#rivals.has(key)) this.#rivals.set(key, this.#rivalOnLine(mention));
    return this.#rivals.get(key);
  }

  /** The same for a rename that a change shows. In code, the new name beside the old is some variable's. */
  rivalInChange(mention: Written, isCode: boolean): string | undefined {
    return this.#rivalOnLine(isCode ? { ...mention, now: "\n" } : mention);
  }

  #rivalOnLine({ rename, old, now, at: { line } }: Written): string | undefined {
    const sources = this.#sources.get(line) ?? [];
    const holder = sources.find(({ content }) => content.text.includes(old));
    if (!holder && this.#commented.has(line)) return "it stands in a comment";
    const source = holder ?? sources[0];
    if (source?.kind === "block" && isSkipped(source)) return "the block is skipped";
    if (source?.kind === "block" && copyClaimOf(source)) return "a marked copy must say what its file says";
    const text = this.#page.lines[line - 1] ?? "";
    // After `from pkg import core`, `core.types` is a member of that.
    if (rename?.kind === "module" && this.#bound.has(old.split(".")[0]) && !/\bimport\b/.test(text))
      return "the page binds its first name to something else";
    const said = source && source.kind !== "block" && !source.cell ? sentencesOf(source).map((at) => at.text) : [text];
    const newName = new RegExp(`(?<![\\w./-])${escapeRegExp(now)}(?![\\w-])`);
    const namesBoth = said.some(
      (statement) =>
        statement.includes(old) && newName.test(statement.replaceAll(old, (kept) => (now.includes(old) ? kept : " "))),
    );
    return namesBoth ? "the text gives the new name too" : undefined;
  }
}

/** Blocks that speak of the project's own Python, commands, data or files. Any other language has names of its own. */
const OWN_LANGUAGE =
  /^(?:|te?xt|plain(?:text)?|none|diff|mdx?|markdown|rst|eval-rst|mermaid|(?:ba|z)?sh|shell\S*|console|terminal|fish|powershell|pwsh|ps1|bat|cmd|docker(?:file)?|make(?:file)?|(?:dot)?env|ini|cfg|jsonl)$/;

export const isInOtherLanguage = (block: CodeBlock): boolean =>
  !isPython(block) && !dataFormatOf(block.language) && !OWN_LANGUAGE.test(block.language);

/** Whether the page's Python binds the new name of a bare name already, so that two things would share that. */
export function isTakenIn(page: Page, { at, now }: Written): boolean {
  const block = partAt(page, at);
  if (block?.kind !== "block" || block.content.text.length > limits.blockCharacters) return false;
  const isBare = ({ body, content }: Snippet) => {
    const names = [
      ...nodesIn(body, "name"),
      ...nodesIn(body, "from").flatMap(({ names }) => names.map(({ name }) => name)),
    ];
    return names.some(({ start, end }) => isDeepStrictEqual(content.span(start, end), at));
  };
  // Another block that imports the new name has the renamed thing itself.
  const binds = ({ body, block: holder }: Snippet) =>
    namesBoundIn(holder === block ? body : body.filter(({ kind }) => kind !== "from")).has(now);
  const mayBind = ({ content: { text } }: CodeBlock) => text.length <= limits.blockCharacters && text.includes(now);
  return page.blocks.filter(mayBind).flatMap(snippetsOf).some(binds) && snippetsOf(block).some(isBare);
}

const UP_TO_BOX_EDGE = /^([^\s│║┃]{0,20}(?: [^\s│║┃]{1,20}){0,5})( +)[│║┃]/;

/** The new name in place of the old. In a drawn box, the edge stays where it is. */
export function renaming({ at, old, now }: Written, page: Page): Edit {
  const end = at.column - 1 + at.length;
  const [, rest, gap] = UP_TO_BOX_EDGE.exec(page.lines[at.line - 1]?.slice(end, end + 200) ?? "") ?? [];
  if (rest === undefined || gap === undefined) return replace(at, now);
  const padding = " ".repeat(Math.max(1, gap.length + old.length - now.length));
  return replace({ ...at, length: at.length + rest.length + gap.length }, now + rest + padding);
}
