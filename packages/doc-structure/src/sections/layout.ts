import { groupBy, type Heading, option, type Page, type Values } from "@internal/rule-kit";
import { splitExplicitId, squash } from "../pages/heading-text.ts";

const layoutFields = {
  pages: option.strings("Globs, from the repo root, of the pages that have this layout."),
  required: option.strings("The sections that each page must have.", []),
  order: option.strings("Sections that must come in this order where they stand side by side.", []),
  synonyms: option.named("By a section's one name, the other names to report.", option.strings("The other names.")),
  maxLines: option.optional(option.integer("The most lines that a page may have, front matter aside.")),
};

export type Layout = Values<typeof layoutFields>;

export const layoutsOption = option.named("The layouts, by a name of your choice.", option.object(layoutFields), {
  readme: { pages: ["**/README.md"], required: [], order: [], synonyms: {}, maxLines: undefined },
});

/** A heading, with the name that the layout knows it by. */
export interface Section {
  readonly heading: Heading;
  /** The heading's words, without emoji, numbering and explicit anchor. */
  readonly title: string;
  readonly name: string | undefined;
  /** Whether the whole title is one of the other names. */
  readonly isSynonym: boolean;
}

const DECORATION = /^(?:[^\p{L}\p{N}]*:[a-z][\w+-]*:)?[^\p{L}\p{N}]*(?:\d+(?:\.\d+)*[.)]?\s+)?/u;
const TRAILING_DECORATION = /(?<![^\p{L}\p{N})])[^\p{L}\p{N})]+$/u;
/** What sets off a subtitle: `Quick Start: Docker`, `Quick Start (Demo)`, `Quick Start with Docker`. */
const SUBTITLE = /[:(—–]| - | (?:with|for|using|guide)\b/i;
const LONGEST_TITLE = 300;

export function sectionsOf(page: Page, { required, order, synonyms }: Layout): Section[] {
  const others = new Map(Object.entries(synonyms).flatMap(([name, all]) => all.map((other) => [squash(other), name])));
  const names = new Map([...required, ...order, ...Object.keys(synonyms)].map((name) => [squash(name), name]));
  const nameOf = (text: string) => names.get(squash(text)) ?? others.get(squash(text));
  return page.headings.map((heading) => {
    const written = splitExplicitId(heading.text.slice(0, LONGEST_TITLE)).title;
    const title = written.replace(DECORATION, "").replace(TRAILING_DECORATION, "");
    const name = nameOf(title) ?? nameOf(title.split(SUBTITLE)[0] ?? "");
    return { heading, title, name, isSynonym: others.has(squash(title)) && !names.has(squash(title)) };
  });
}

/** Sections that stand side by side: at one level, under one heading. */
export function siblingGroups(sections: readonly Section[]): Section[][] {
  return [...groupBy(sections, ({ heading }) => `${heading.parent?.line} ${heading.level}`).values()];
}
