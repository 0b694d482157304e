import type { Format } from "./formats/format.ts";
import type { MappedText, Span } from "./mapped-text.ts";

export interface Page extends Contents {
  /** The repo path. */
  readonly path: string;
  readonly folder: string;
  /** What kind of file it was read from. Where that `isConverted`, `lines` are those of its `Document`. */
  readonly format: Format;
  /** False when the host's name for the text is no Markdown file's (standard input, an untitled buffer). */
  readonly located: boolean;
  /** Whether its markup nests past the limit. Then it has no contents, and no rule gets to see it. */
  readonly isTooDeep: boolean;
  /** Every line as the author wrote it, front matter and comments included. Line `n` is `lines[n - 1]`. */
  readonly lines: readonly string[];
  /** The leading lines that the host took for front matter, with their fences and the blank lines after them. */
  readonly frontMatterLines: readonly string[];
  /** What `perPage` functions have worked out. */
  readonly derived: Map<object, unknown>;
}

export interface Contents {
  /** Passages and code blocks, in reading order. */
  readonly flow: readonly (Passage | CodeBlock)[];
  readonly prose: readonly Passage[];
  readonly blocks: readonly CodeBlock[];
  readonly headings: readonly Heading[];
  readonly tables: readonly Table[];
  readonly links: readonly Link[];
  readonly comments: readonly Comment[];
  readonly tags: readonly HtmlTag[];
}

/** Where a passage or block stands in the page's structure. */
export interface Setting {
  /** The nearest heading above. A heading's own passage has that heading. */
  readonly section: Heading | undefined;
  readonly item: ListItem | undefined;
  readonly quoted: boolean;
}

/** Offsets into a `MappedText`. */
export interface Stretch {
  readonly start: number;
  readonly end: number;
}

/** A paragraph, heading or table cell as a reader sees it: one line, without emphasis marks, tags or link targets. */
export interface Passage extends Setting {
  readonly kind: "paragraph" | "heading" | "cell";
  readonly line: number;
  readonly endLine: number;
  readonly content: MappedText;
  /** The inline code in `content`, without its backticks. */
  readonly codeSpans: readonly Stretch[];
  /** The text of each link in `content`. `target` is undefined for a reference, whose definition holds it. */
  readonly linkTexts: readonly (Stretch & { readonly target: string | undefined })[];
  readonly cell: { readonly table: Table; readonly row: number; readonly column: number } | undefined;
}

export interface CodeBlock extends Setting {
  readonly kind: "block";
  /** Lower case; empty when there is none. */
  readonly language: string;
  /** The whole info string. */
  readonly info: string;
  /** From the info string (`title="a.py"`; a bare word has the value "") and from MyST's `:caption:` lines. */
  readonly attributes: ReadonlyMap<string, string>;
  readonly fenced: boolean;
  /** The first and last line, fences included. */
  readonly line: number;
  readonly endLine: number;
  /** The opening fence with its info string, or the first line of an indented block. */
  readonly opening: Span;
  /** The code, line by line, without the indentation and `>` marks of what it stands in. */
  readonly lines: readonly CodeLine[];
  /** The same lines as one text, each ending in a newline. */
  readonly content: MappedText;
  /** The passage right before the block. */
  readonly lead: Passage | undefined;
  /** The comments right before the block. */
  readonly comments: readonly Comment[];
}

export interface CodeLine {
  readonly text: string;
  readonly line: number;
  readonly column: number;
}

export interface Heading {
  readonly level: number;
  readonly text: string;
  readonly span: Span;
  readonly line: number;
  /** The last line of the section, subsections included. */
  readonly endLine: number;
  readonly parent: Heading | undefined;
}

export interface ListItem {
  readonly line: number;
  /** The items of its list, itself included. */
  readonly siblings: readonly ListItem[];
  readonly parent: ListItem | undefined;
}

export interface Table {
  /** Row 0 is the header. */
  readonly rows: readonly (readonly Passage[])[];
}

export interface Link {
  readonly kind: "link" | "image" | "definition" | "autolink";
  /** As written: escapes and entities are not decoded. */
  readonly target: string;
  readonly span: Span;
  readonly section: Heading | undefined;
}

export interface Comment {
  /** What stands between `<!--` and `-->`, or inside the comment of an MDX expression. */
  readonly content: MappedText;
  readonly line: number;
  readonly endLine: number;
}

/** An opening HTML or JSX tag. Names are lower case. A prop is listed only if its value is one string. */
export interface HtmlTag {
  readonly name: string;
  /** Whether it is a component of an MDX page, such as `<Link>`. */
  readonly isComponent: boolean;
  readonly line: number;
  readonly attributes: ReadonlyMap<string, { readonly value: string; readonly span: Span }>;
}

/** The heading and those it stands under, innermost first. */
export function headingsAbove(section: Heading | undefined): Heading[] {
  return section ? [section, ...headingsAbove(section.parent)] : [];
}

export function textAt(page: Page, { line, column, length }: Span): string {
  return page.lines[line - 1]?.slice(column - 1, column - 1 + length) ?? "";
}
