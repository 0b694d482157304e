import { bindingsOf } from "@internal/python-model";
import { type CodeBlock, cached, headingsAbove, maskCode, type Page, type Passage, partAt } from "@internal/rule-kit";
import { type Owner, ownerOf } from "../../evidence/defaults/parameters.ts";
import { memberOf, ownersNamed } from "../../evidence/defaults/search.ts";
import type { Model } from "../../evidence/python.ts";
import { isPython, snippetsOf } from "../../languages/python/snippet.ts";

const NAMES_OBJECT = /^(?:class |def |async def |~)?\.?([A-Za-z_][\w.]{0,200})(?:$|\()/;
/** A spelling that no plain word has, so that it needs no backticks: `FreeRoamConfig`. */
const CLASS_NAME = /\b[A-Z][a-z\d]{0,30}[A-Z][A-Za-z\d]{0,60}(?:\.\w{1,60})?\b/g;
const CALLEE = /(?<![\w.]|def |class )[A-Za-z_][\w.]{0,100}(?=\()/g;
/** The words that a heading may have besides a name: "The Oven class", "Oven parameters". */
const ONLY_A_LABEL = /^(?:the|class) | (?:class|parameters|arguments|fields|attributes|constructor):?$/gi;
const MOST_NAMES = 40;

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

  /** Of several definitions, the page means the one that it imports. */
  named(dotted: string): Owner[] {
    return cached(this.#byName, dotted, () => {
      const owners = ownersNamed(this.#model, dotted, this.#page.folder);
      if (owners.length < 2) return owners;
      const imported = this.#page.blocks
        .flatMap(snippetsOf)
        .flatMap(({ body }) => bindingsOf(body).names.get(dotted) ?? [])
        .flatMap((binding) =>
          binding.kind === "from"
            ? ownersNamed(this.#model, `${binding.module}.${binding.name}`, this.#page.folder)
            : [],
        );
      return imported.length > 0 ? imported.slice(0, MOST_NAMES) : owners;
    });
  }

  /** What a passage names, or a block calls. */
  in(source: Passage | CodeBlock | undefined): Owner[] {
    if (!source) return [];
    return cached(this.#bySource, source, () =>
      [...new Set(namesIn(source))].slice(0, MOST_NAMES).flatMap((name) => this.resolve(name, source)),
    );
  }

  /** Under the heading of a class, a bare name is its method first. */
  resolve(name: string, source: Passage | CodeBlock): Owner[] {
    const headings = /^[a-z_]\w*$/.test(name) ? this.headingsOver(source).filter((other) => other !== source) : [];
    for (const heading of headings) {
      const classes = this.in(heading).filter(({ value }) => value.kind === "class");
      const members = classes.flatMap(({ value }) => (name === "__init__" ? value : (memberOf(value, name) ?? [])));
      const methods = members.flatMap((member) => (member.kind !== "instance" && ownerOf(member)) || []);
      if (methods.length > 0) return methods;
    }
    return this.named(name);
  }

  /** The headings over a part of the page, innermost first. */
  headingsOver({ section }: Passage | CodeBlock): Passage[] {
    return headingsAbove(section).flatMap(({ span }) => {
      const part = partAt(this.#page, span);
      return part?.kind === "heading" ? part : [];
    });
  }
}

function namesIn(source: Passage | CodeBlock): string[] {
  const { text } = source.content;
  if (source.kind === "block") return isPython(source) ? (text.match(CALLEE) ?? []) : [];
  const inCode = source.codeSpans.map(({ start, end }) => text.slice(start, end));
  const whole = source.kind === "heading" ? [text.replace(ONLY_A_LABEL, "")] : [];
  const names = [...inCode, ...whole].flatMap((each) => NAMES_OBJECT.exec(each)?.[1] ?? []);
  return [...names, ...(maskCode(source).match(CLASS_NAME) ?? [])];
}
