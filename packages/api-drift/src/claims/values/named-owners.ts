import {
  type CodeBlock,
  cached,
  groupBy,
  headingsAbove,
  maskCode,
  type Page,
  type Passage,
  perPage,
} from "@internal/rule-kit";
import type { Owner } from "../../evidence/defaults/parameters.ts";
import { ownerOf } from "../../evidence/defaults/parameters.ts";
import { memberOf, ownersNamed } from "../../evidence/defaults/search.ts";
import type { Model } from "../../evidence/python.ts";
import { isPython } from "../../languages/python/snippet.ts";

const NAMES_OBJECT = /^(?:class |def |async def |~)?\.?([A-Za-z_][\w.]{0,200})(?:$|\()/;
const CLASS_NAME = /\b[A-Z][A-Za-z\d]{0,60}(?:\.\w{1,60})?\b/g;
const CALLEE = /(?<![\w.]|def |class )[A-Za-z_][\w.]{0,100}(?=\()/g;
const BASE = /(?<=^class \w{1,80}\()[A-Za-z_][\w.]{0,100}/gm;
/** The words that a heading may have besides the name of a class: "The Oven class", "Oven parameters". */
const ONLY_A_LABEL = /^(?:the|class) | (?:class|parameters|arguments|fields|attributes|constructor):?$/gi;
const MOST_NAMES = 40;
const MOST_SOURCES = 1000;

const sectionsOf = perPage((page: Page) => groupBy(page.flow, ({ section }) => section));

/** The classes and functions of the repo that the parts of one page name. */
export class NamedOwners {
  readonly #page: Page;
  readonly #model: Model;
  readonly #bySource = new Map<Passage | CodeBlock, Owner[]>();
  readonly #byName = new Map<string, Owner[]>();

  constructor(page: Page, model: Model) {
    this.#page = page;
    this.#model = model;
  }

  named(dotted: string): Owner[] {
    return cached(this.#byName, dotted, () => ownersNamed(this.#model, dotted, this.#page.folder));
  }

  /** What a passage names, or a block calls or extends. */
  in(source: Passage | CodeBlock | undefined): Owner[] {
    if (!source) return [];
    return cached(this.#bySource, source, () =>
      [...new Set(namesIn(source))].slice(0, MOST_NAMES).flatMap((name) => this.resolve(name, source)),
    );
  }

  /** Under the heading of a class, a bare name is its method first. */
  resolve(name: string, source: Passage | CodeBlock): Owner[] {
    if (/^[a-z_]\w*$/.test(name)) {
      for (const heading of this.headingsOver(source).filter((other) => other !== source)) {
        const classes = this.in(heading).filter(
          (owner) => owner.value.kind === "class" && namesPlainly(heading, owner),
        );
        const members = classes.flatMap(({ value }) => (name === "__init__" ? value : (memberOf(value, name) ?? [])));
        const methods = members.flatMap((member) => (member.kind !== "instance" && ownerOf(member)) || []);
        if (methods.length > 0) return methods;
      }
    }
    return this.named(name);
  }

  /** The headings over a part of the page, innermost first. */
  headingsOver({ section }: Passage | CodeBlock): Passage[] {
    return headingsAbove(section).flatMap((heading) => {
      const first = sectionsOf(this.#page).get(heading)?.[0];
      return first?.kind === "heading" ? first : [];
    });
  }

  /** The paragraphs and blocks in the same section. */
  beside({ section }: Passage | CodeBlock): (Passage | CodeBlock)[] {
    const sources = sectionsOf(this.#page).get(section)?.slice(0, MOST_SOURCES) ?? [];
    return sources
      .filter((source) => source.kind === "block" || (source.kind === "paragraph" && !source.item))
      .slice(0, MOST_NAMES);
  }
}

function namesIn(source: Passage | CodeBlock): string[] {
  const { text } = source.content;
  if (source.kind === "block")
    return isPython(source) ? [...(text.match(CALLEE) ?? []), ...(text.match(BASE) ?? [])] : [];
  const inCode = source.codeSpans.flatMap(({ start, end }) => NAMES_OBJECT.exec(text.slice(start, end))?.[1] ?? []);
  const whole = source.kind === "heading" && inCode.length === 0 ? NAMES_OBJECT.exec(text)?.[1] : undefined;
  // In a sentence, one capital is no sign of a class. In a heading it may be: "Agent parameters".
  const words = (maskCode(source).match(CLASS_NAME) ?? []).filter(
    (word) => source.kind === "heading" || /^.+[A-Z]/.test(word),
  );
  return [...inCode, ...(whole ? [whole] : []), ...words];
}

/** Whether a passage sets the owner's name as code, or has it in a spelling that no plain word has. */
export function namesPlainly(source: Passage | CodeBlock, { name }: Owner): boolean {
  if (source.kind === "block") return false;
  const { content, codeSpans } = source;
  const last = name.split(".").at(-1) ?? name;
  return (
    /^.+[A-Z_]/.test(last) ||
    content.text.replace(ONLY_A_LABEL, "") === last ||
    codeSpans.some(({ start, end }) => content.text.slice(start, end).includes(last))
  );
}
