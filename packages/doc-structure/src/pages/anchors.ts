import { apiDirectiveIn, cached, groupBy, includesIn, type Page } from "@internal/rule-kit";
import { splitExplicitId, squash } from "./heading-text.ts";
import { type SkimmedHeading, type SkimmedLine, skimHeadings } from "./skim.ts";

export interface Anchor {
  readonly id: string;
  readonly line: number;
}

/** Gives the anchors of a page's headings, one heading at a time: a repeated title is numbered. */
export type Slugger = (markdown: string) => string[];

/** What GitHub or a builder makes of a page's text. */
export interface Markup {
  /** Whether includes and directives are carried out, and indented text may be the content of a tab or a component. */
  readonly isBuilt: boolean;
  /** Whether a `.md` page may have components too. */
  readonly isMdx?: boolean;
  /** Whether `##Title` is a heading, as it is for Python-Markdown. */
  readonly hasTightHeadings?: boolean;
  slugger(): Slugger;
  /** The anchors that are neither a heading's nor a tag's. */
  anchorsIn?(lines: readonly SkimmedLine[]): Anchor[];
  /** The lines of the headings that are named after a documented object, and lose their own anchor. */
  renamedHeadings?(lines: readonly SkimmedLine[]): ReadonlySet<number>;
}

export interface Anchors {
  /** Each anchor with its line. */
  readonly lines: ReadonlyMap<string, number>;
  /** What the page has generated from docstrings: its anchors are these names, and dotted ones. */
  readonly documented: readonly string[];
  /** The anchors that renamed headings have lost, each with its heading's line. */
  readonly replaced: ReadonlyMap<string, number>;
  /** Whether the page takes in text from elsewhere, which may bring any anchor. */
  readonly open: boolean;
}

const HTML_ID = /\s(?:id|name)\s*=\s*(?:"([^"]*)"|'([^']*)'|([^\s"'<>]+))/gi;
const ATTRIBUTE_ID = /\{:?\s*(?:\.[\w-]+\s+){0,5}(?:#|id=["']?)([^\s{}"']+)/g;
/** A template's value, a plugin's block, or an imported component. */
const GENERATED_TEXT = /^\s*(?:\{\{|::: mkdocs-|import \w+ from )|^#+ .{0,200}\{\{/;
/** A site's own directive, which a hook fills from a Python object: `#SCHEMA# kiln.Oven`. */
const OWN_DIRECTIVE = /^(?:[#@%!]{1,2}[A-Za-z_-]{2,30}[#:%!]?) +\w+(?:\.\w+){2,12}\s*$/;
const GENERATING_FENCE = /\{(?:include|glossary|argparse|click)\}|\bexec=/;
const RST_DIRECTIVE = /^\s*\.\. [\w:-]+::/;

/** The anchor that the author chose takes the place of the one that the builder would make. */
export const honouringIds =
  (slugger: Slugger): Slugger =>
  (markdown) => {
    const { id } = splitExplicitId(markdown);
    return id === undefined ? slugger(markdown) : [id];
  };

/** A line without its code or its comment. */
function shownText({ kind, text }: SkimmedLine): string {
  if (kind === "comment") return text.includes("-->") ? text.slice(text.indexOf("-->")) : "";
  return kind === "code" ? "" : text;
}

export const anchorsBy = (lines: readonly SkimmedLine[], idsIn: (text: string) => string[]): Anchor[] =>
  lines.flatMap((at) => idsIn(shownText(at)).map((id) => ({ id, line: at.line })));

/** The ids in `{#id}` and `{: .class id="x"}`. */
export const attributeAnchors = (lines: readonly SkimmedLine[]): Anchor[] =>
  anchorsBy(lines, (text) => (text.includes("{") ? Array.from(text.matchAll(ATTRIBUTE_ID), ([, id = ""]) => id) : []));

const tagIds = (text: string) =>
  text.includes("=") ? [...text.matchAll(HTML_ID)].flatMap((match) => match.slice(1).find(Boolean) ?? []) : [];

/** The anchors of a parsed page, where the parser has the last word on what is code and what is a heading. */
export function anchorsOf(page: Page, markup: Markup): Anchors {
  const kinds = new Array<SkimmedLine["kind"]>(page.lines.length).fill("text");
  for (const { line, endLine } of page.comments) {
    if (page.lines[line - 1]?.trimStart().startsWith("<!--")) kinds.fill("comment", line - 1, endLine);
  }
  // Under a builder, what is indented may be the content of a tab or a component.
  for (const { line, endLine, fenced } of page.blocks) {
    if (fenced || !markup.isBuilt) kinds.fill("code", line - 1, endLine).fill("fence", line - 1, line);
  }
  const lines = page.lines.map((text, index) => ({ kind: kinds[index] ?? "text", text, line: index + 1 }));
  // Every character is escaped, because this text has lost its markup already.
  const parsed = page.headings.map(({ level, text, line }) => ({ level, line, text: text.replace(/[*_<&]/g, "\\$&") }));
  return anchorsIn(lines.slice(page.frontMatterLines.length), markup, parsed);
}

export function anchorsIn(lines: readonly SkimmedLine[], markup: Markup, parsed: SkimmedHeading[] = []): Anchors {
  const [anchors, replaced] = [new Map<string, number>(), new Map<string, number>()];
  const add = ({ id, line }: Anchor) => id && !anchors.has(id) && anchors.set(id, line);
  const renamed = markup.renamedHeadings?.(lines);
  for (const headings of [skimHeadings(lines, markup.hasTightHeadings), parsed]) {
    const slugger = markup.slugger();
    for (const { text, line } of headings) {
      for (const id of slugger(text)) {
        if (renamed?.has(line) && id !== splitExplicitId(text).id) replaced.set(id, line);
        else add({ id, line });
      }
    }
  }
  for (const anchor of [...(markup.anchorsIn?.(lines) ?? []), ...anchorsBy(lines, tagIds)]) add(anchor);

  // Embedded reStructuredText stands in a code block.
  const objects = lines.flatMap(
    (at) => apiDirectiveIn(markup.isBuilt && RST_DIRECTIVE.test(at.text) ? at.text : shownText(at)) ?? [],
  );
  const documented = objects.flatMap(({ name }) => [name, `module-${name}`]);
  const hasGeneratingFence = lines.some(({ kind, text }) => kind === "fence" && GENERATING_FENCE.test(text));
  return { lines: anchors, documented, replaced, open: hasGeneratingFence || (markup.isBuilt && takesInText(lines)) };
}

function takesInText(lines: readonly SkimmedLine[]): boolean {
  const shown = lines.map(shownText);
  return (
    includesIn(shown).some(({ form }) => form !== "sphinxCode" && form !== "code") ||
    shown.some((text) => GENERATED_TEXT.test(text) || OWN_DIRECTIVE.test(text)) ||
    lines.some(({ text }) => RST_DIRECTIVE.test(text) && !apiDirectiveIn(text))
  );
}

/** Builders differ in what they do with accents and vowel signs, and authors guess. */
const lettersOf = (anchor: string) => squash(anchor).normalize("NFD").replace(/\p{M}/gu, "");
/** Worked out once for a page's anchors, however many dead links lead there. */
const byLetters = new WeakMap<Anchors, Map<string, string[]>>();

/** The anchors that have the same letters and digits as a fragment. */
export const likeAnchors = (anchors: Anchors, fragment: string): string[] =>
  cached(byLetters, anchors, () => groupBy([...anchors.lines.keys()], lettersOf)).get(lettersOf(fragment)) ?? [];
