import { apiDirectiveIn, type Heading, joinPath, type Page, type Span } from "@internal/rule-kit";
import type { Listed } from "../../evidence/inventories.ts";

const ENTRY = /^[\W_]{0,8}([A-Za-z\d][\w-]*)(?:$|:| +[^a-z\s]| {2})/;
const LINK_TARGET = /(?:\]\(|\]: |href=["'])([\w./-]{1,300})(?=[)"'#\s]|$)/gm;

/** A page or section that is meant to list things, and what it names. */
export class Listing implements Listed {
  readonly at: Span | "page";
  readonly noun: string;
  readonly #page: Page;
  readonly #heading: Heading | undefined;
  readonly #text: string;
  #words: ReadonlySet<string> | undefined;

  constructor(page: Page, heading?: Heading) {
    this.#page = page;
    this.#heading = heading;
    this.at = (heading ?? page.headings[0])?.span ?? "page";
    this.noun = heading ? "section" : "page";
    this.#text = page.lines.slice(heading ? heading.line - 1 : 0, heading?.endLine).join("\n");
  }

  hasWord(name: string): boolean {
    this.#words ??= new Set([
      ...(this.#text.match(/[\w-]+/g) ?? []),
      ...(this.#text.replaceAll("\\_", "_").match(/\w+/g) ?? []),
    ]);
    return /^[\w-]+$/.test(name) ? this.#words.has(name) : this.#text.includes(name);
  }

  wordsAfter(program: string): Set<string> {
    const uses = this.#text.split(`${program} `).slice(1);
    return new Set(uses.flatMap((rest) => /^(?: ?--?[\w-]+ ){0,5} ?([\w-]+)/.exec(rest)?.[1] ?? []));
  }

  entries(): Set<string> {
    const { line = 0, endLine = Number.POSITIVE_INFINITY } = this.#heading ?? {};
    const texts = this.#page.flow
      .filter((source) => source.line >= line && source.line <= endLine)
      .flatMap((source) => {
        if (source.kind === "block") return source.lines.map(({ text }) => text.replace(/^[\s│]+/, ""));
        const { content, codeSpans } = source;
        return [content.text, ...codeSpans.map(({ start, end }) => content.text.slice(start, end))];
      });
    return new Set(texts.flatMap((text) => ENTRY.exec(text)?.[1] ?? []));
  }

  generated(): Set<string> {
    return generatedIn(this.#text);
  }

  linkedPages(): string[] {
    const targets = new Set(Array.from(this.#text.matchAll(LINK_TARGET), ([, target = ""]) => target));
    return [...targets].map((target) => joinPath(this.#page.folder, `${target.replace(/\.(?:md|html)$/, "")}.md`));
  }
}

/** The dotted names whose members a docs builder lists by itself. */
export function generatedIn(text: string): Set<string> {
  const directives = text.split("\n").flatMap((line) => apiDirectiveIn(line) ?? []);
  return new Set(directives.filter(({ directive }) => !directive.startsWith("py:")).map(({ name }) => name));
}
