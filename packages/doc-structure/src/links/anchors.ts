import { type Page, query, readPage } from "@internal/rule-kit";
import { readLines } from "../pages/files.ts";
import { splitExplicitId } from "../pages/heading-text.ts";
import { type SkimmedHeading, type SkimmedLine, skim, skimHeadings } from "../pages/skim.ts";
import { attributeIds, labelsIn } from "./labels.ts";
import { type Renderer, sluggerFor } from "./slugs.ts";

export interface Anchors {
  /** Each anchor with its line. */
  readonly lines: ReadonlyMap<string, number>;
  /** What the page has generated from docstrings: its anchors are these names, and dotted ones. */
  readonly documented: readonly string[];
  /** The anchors that `[[autodoc]]` takes away from the heading above it, each with that heading's line. */
  readonly replaced: ReadonlyMap<string, number>;
  /** Whether the page takes in text from elsewhere, which may bring any anchor. */
  readonly open: boolean;
}

const HTML_ID = /\s(?:id|name)\s*=\s*(?:"([^"]*)"|'([^']*)'|([^\s"'<>]+))/gi;
/** mkdocstrings takes `:::` as a heading too, and needs no space after it, but `:::note` is an admonition. */
const API_DIRECTIVE = /^\s*(?:\[\[autodoc\]\]\s+|(?:#{1,6} *)?:::(?:\s+|(?=\w+\.)))([\w.]+)\s*$/;
const INCLUDE =
  /^\s*(?:-+8<-+|\{!|\{%-?\s*include|<include>|\{\{|::: mkdocs-|import \w+ from |import .{0,200}\.mdx?["']|<Markdown\s)|^#+ .{0,200}\{\{/;
const GENERATING_FENCE = /\{(?:include|glossary|argparse|click)\}|\bexec=/;
/** Sphinx's directives for Python objects, as a MyST fence or in embedded reStructuredText. */
const SPHINX_OBJECT = /^\s*(?:[`~:]{3,}\{|\.\. )(?:auto[a-z]+|py:[a-z]+)(?:\}|::)\s*([\w.]*)/;
const RST_DIRECTIVE = /^\s*\.\. [\w:-]+::/;

/** Mintlify and Fern give steps, tabs, accordions, updates and fields an anchor from their titles. */
const TITLE_PROP = /(?:^|\s)(?:title|label|path|query|body|header)=(?:"([^"]*)"|'([^']*)')/g;
/** With a `slugify` of their own, PyMdown's tabs get an anchor from their titles. */
const TAB_TITLE = /^\s*===[!+]{0,2} +"(.{1,200})"\s*$/;
/** A site's own directive, which a hook fills from a Python object: `#SCHEMA# kiln.Oven`. */
const OWN_DIRECTIVE = /^(?:[#@%!]{1,2}[A-Za-z_-]{2,30}[#:%!]?) +\w+(?:\.\w+){2,12}\s*$/;
const AUTODOC = /^\s*\[\[autodoc\]\]\s/;

/** A saved page's anchors by a light reading. Enough to find one; to prove one absent, ask `parsedAnchors`. */
export const skimmedAnchors = query("skimmed anchors", (repo, path: string, renderer: Renderer): Anchors => {
  const lines = readLines(repo, path);
  return lines
    ? anchorsIn(skim(lines), renderer)
    : { lines: new Map(), documented: [], replaced: new Map(), open: true };
});

export const parsedAnchors = query("parsed anchors", (repo, path: string, renderer: Renderer): Anchors => {
  const page = readPage(repo, path);
  return page ? anchorsOf(page, renderer) : skimmedAnchors(repo, path, renderer);
});

/** The anchors of a parsed page, where the parser has the last word on what is code and what is a heading. */
export function anchorsOf(page: Page, renderer: Renderer): Anchors {
  const kinds = new Array<SkimmedLine["kind"]>(page.lines.length).fill("text");
  for (const { line, endLine } of page.comments) {
    if (page.lines[line - 1]?.trimStart().startsWith("<!--")) kinds.fill("comment", line - 1, endLine);
  }
  // Under a builder, what is indented may be the content of a tab or a component.
  for (const { line, endLine, fenced } of page.blocks) {
    if (fenced || renderer === "github") kinds.fill("code", line - 1, endLine).fill("fence", line - 1, line);
  }
  const lines = page.lines.map((text, index) => ({ kind: kinds[index] ?? "text", text, line: index + 1 }));
  // Every character is escaped, because this text has lost its markup already.
  const parsed = page.headings.map(({ level, text, line }) => ({ level, line, text: text.replace(/[*_<&]/g, "\\$&") }));
  return anchorsIn(lines.slice(page.frontMatterLines.length), renderer, parsed);
}

function anchorsIn(lines: readonly SkimmedLine[], renderer: Renderer, parsed: readonly SkimmedHeading[] = []): Anchors {
  const anchors = new Map<string, number>();
  const add = (id: string | undefined, line: number) => id && !anchors.has(id) && anchors.set(id, line);
  const isDocBuilder = renderer === "doc-builder";
  const autodocHeadings = isDocBuilder ? headingsOfAutodoc(lines) : new Set();
  const replaced = new Map<string, number>();
  for (const headings of [skimHeadings(lines), parsed]) {
    const slugger = sluggerFor(renderer);
    for (const { text, line } of headings) {
      const chosen = splitExplicitId(text).id;
      for (const id of slugger(text)) {
        if (autodocHeadings.has(line) && id !== chosen) replaced.set(id, line);
        else add(id, line);
      }
      if (!isDocBuilder) add(chosen, line);
    }
  }
  if (renderer !== "github" && !isDocBuilder) for (const { label, line } of labelsIn(lines)) add(label, line);

  const documented: string[] = [];
  let open = false;
  for (const { kind, text, line } of lines) {
    if (kind === "fence") open ||= GENERATING_FENCE.test(text);
    if (renderer !== "github") {
      const object = SPHINX_OBJECT.exec(text)?.[1];
      if (object === undefined) open ||= RST_DIRECTIVE.test(text);
      else documented.push(object, `module-${object}`);
    }
    if (kind === "code" || (kind === "comment" && !text.includes("-->"))) continue;
    const shown = kind === "comment" ? text.slice(text.indexOf("-->")) : text;
    if (shown.includes("=")) for (const match of shown.matchAll(HTML_ID)) add(match.slice(1).find(Boolean), line);
    if (renderer === "mintlify" || renderer === "fern") {
      for (const { 1: double, 2: single } of shown.matchAll(TITLE_PROP))
        add(sluggerFor(renderer)(double ?? single ?? "")[0], line);
    }
    const tab = renderer === "other" ? TAB_TITLE.exec(shown)?.[1] : undefined;
    for (const id of tab ? sluggerFor(renderer)(tab) : []) add(id, line);
    if (!isDocBuilder) for (const id of attributeIds(shown)) add(id, line);
    documented.push(...(API_DIRECTIVE.exec(shown)?.slice(1) ?? []));
    open ||= renderer !== "github" && (INCLUDE.test(shown) || OWN_DIRECTIVE.test(shown));
  }
  return { lines: anchors, documented, replaced, open };
}

/** The lines of the headings that hf-doc-builder names after an object: the last one above each `[[autodoc]]`. */
function headingsOfAutodoc(lines: readonly SkimmedLine[]): Set<number> {
  const headings = new Set<number>();
  let last = 0;
  for (const { kind, text, line } of lines) {
    if (kind === "text" && text.startsWith("#")) last = line;
    else if (kind === "text" && AUTODOC.test(text)) headings.add(last);
  }
  return headings;
}
