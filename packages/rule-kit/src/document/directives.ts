import type { Span } from "./mapped-text.ts";

// The lines that a site builder replaces: with another file's text, or with the reference of a Python object.
// Both readers take lines as they are written, so the caller decides whether a code block or a comment hides one.

/** A line that includes a file. */
export interface Include {
  readonly form: IncludeForm;
  /** Empty if the line does not give a plain path, as with a URL or a variable. */
  readonly path: string;
  /** The marked part of the file that is wanted. */
  readonly section: string | undefined;
  /** The path's place. The first of the given lines is line 1. */
  readonly at: Span;
}

const PATH = String.raw`(?<path>[\w./-]{1,300})`;
const SPHINX = String.raw`(?:[\x60:]{3,9}\{|\.\. )`;
const form = (start: string, rest: string) => new RegExp(String.raw`^[ \t>]*${start}(?:${rest})?`, "d");

const INCLUDE_FORMS = {
  /** PyMdown: `--8<-- "a.py"`, `"a.py:name"` or `"a.py:1:5"`. */
  snippets: form("-+8<-+", String.raw`[ \t]+["']${PATH}(?::(?<section>[A-Za-z][\w-]*)|:[\d:,-]*)?["'][ \t]*$`),
  /** markdown-include and mdx_include: `{!a.md!}`, `{!> a.py [ln:1-5]!}`. */
  braces: form(String.raw`\{!`, String.raw`[>+-]? ?${PATH}(?: ?\[ln:[\d,.-]{1,80}\])? ?!(?:lines=[\d -]{1,80})?\}`),
  includeMarkdown: form(String.raw`\{%-?[ \t]*include-markdown`, String.raw`[ \t]+["']${PATH}["']`),
  jinja: form(String.raw`\{%-?[ \t]*include`, String.raw`\w*[ \t]+["']?${PATH}`),
  /** As a MyST fence, or in reStructuredText. */
  sphinxPage: form(String.raw`${SPHINX}include(?:\}|::)`, String.raw`[ \t]+${PATH}[ \t]*$`),
  sphinxCode: form(String.raw`${SPHINX}literalinclude(?:\}|::)`, String.raw`[ \t]+${PATH}[ \t]*$`),
  quarto: form(String.raw`\{\{< *include `, ` *${PATH} *>`),
  /** hf-doc-builder gives the path on a later line. */
  docBuilder: form("<(?:literal)?include>", ""),
  /** FastAPI's `{* a.py *}`, and VitePress's `<<< a.py` and `@include`. */
  code: form(String.raw`(?:\{\*|<<< |@include\b)`, ` ?${PATH}`),
  /** An MDX page that is imported as a component, and Fern's `<Markdown>`. */
  mdx: form(String.raw`(?:import (?=.{0,200}\.mdx?["'])|<Markdown\s)`, `[^"']{0,200}["']${PATH}["']`),
};
export type IncludeForm = keyof typeof INCLUDE_FORMS;

const MAY_INCLUDE = /8<|\{[!*]|include|<<< |\.mdx?["']|<Markdown/;
/** Between two such lines, each line is a path. */
const SNIPPETS_FENCE = /^[ \t>]*-+8<-+[ \t]*$/;
const LISTED_PATH = form("", String.raw`${PATH}[ \t]*$`);

export function includesIn(lines: readonly string[]): Include[] {
  const includes: Include[] = [];
  let isListing = false;
  for (const [index, text] of lines.entries()) {
    if (!isListing && !MAY_INCLUDE.test(text)) continue;
    if (SNIPPETS_FENCE.test(text)) isListing = !isListing;
    const name = (Object.keys(INCLUDE_FORMS) as IncludeForm[]).find((key) => INCLUDE_FORMS[key].test(text));
    const match = name ? INCLUDE_FORMS[name].exec(text) : isListing ? LISTED_PATH.exec(text) : null;
    const { path = "", section } = match?.groups ?? {};
    if (!name && !path) continue;
    const at = { line: index + 1, column: (match?.indices?.groups?.path?.[0] ?? 0) + 1, length: path.length };
    includes.push({ form: name ?? "snippets", path, section, at });
  }
  return includes;
}

/** A line that documents a Python object. */
export interface ApiDirective {
  /** `[[autodoc]]` is hf-doc-builder's and `:::` is mkdocstrings'. Sphinx has many, such as `autoclass` and `py:function`. */
  readonly directive: string;
  /** Dotted. It is empty for a directive that lists its objects below, as `autosummary` does. */
  readonly name: string;
  /** Where the name starts in the line, counted from 0. */
  readonly offset: number;
}

const API_FORMS = [
  /^\s*(\[\[autodoc\]\])\s+([\w.]+)\s*$/d,
  // mkdocstrings takes a heading too, and needs no space, but `:::note` is an admonition. So may `::: note` be.
  /^\s*(?:#{1,6} *)?(:::)(?:\s+|(?=\w+\.))([\w.]+)\s*$/d,
  /^\s*(?:[`~:]{3,9}\{|\.\. )(auto[a-z]+|py:[a-z]+)(?:\}|::)\s*([\w.]*)/d,
];

export function apiDirectiveIn(line: string): ApiDirective | undefined {
  if (!/auto|:::|py:/.test(line)) return undefined;
  const match = API_FORMS.map((pattern) => pattern.exec(line)).find(Boolean);
  return match ? { directive: match[1] ?? "", name: match[2] ?? "", offset: match.indices?.[2]?.[0] ?? 0 } : undefined;
}
