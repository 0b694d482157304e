import { type Page, type Repo, readPage } from "@internal/rule-kit";
import { isMarkdown, readLines } from "../pages/files.ts";
import { splitExplicitId } from "../pages/heading-text.ts";
import { type SkimmedHeading, type SkimmedLine, skim, skimHeadings } from "../pages/skim.ts";
import { type Renderer, sluggerFor } from "./slugs.ts";

export interface Anchors {
  /** Each anchor with its line. */
  readonly lines: ReadonlyMap<string, number>;
  /** What the page has generated from docstrings: its anchors are these names, and dotted ones. */
  readonly documented: readonly string[];
  /** Whether the page takes in text from elsewhere, which may bring any anchor. */
  readonly open: boolean;
}

const HTML_ID = /\s(?:id|name)\s*=\s*(?:"([^"]*)"|'([^']*)'|([^\s"'<>]+))/gi;
const ATTRIBUTE_ID = /\{:?\s*(?:\.[\w-]+\s+){0,5}(?:#|id=["']?)([^\s{}"']+)/g;
const LABEL = /^\s*(?:\(([^()]+)\)=|:(?:name|label):\s+(\S+)|\.\. _([^:]+):)\s*$/;
/** mkdocstrings needs no space after `:::`, but `:::note` is an admonition. */
const API_DIRECTIVE = /^\s*(?:\[\[autodoc\]\]\s+|:::\s+|:::(?=\w+\.))([\w.]+)\s*$/;
const INCLUDE = /^\s*(?:-+8<-+|\{!|\{%-?\s*include|<include>|\{\{|::: mkdocs-|import \w+ from )|^#+ .{0,200}\{\{/;
const GENERATING_FENCE = /\{(?:include|glossary|argparse|click)\}|\bexec=/;
/** Sphinx's directives for Python objects, as a MyST fence or in embedded reStructuredText. */
const SPHINX_OBJECT = /^\s*(?:[`~:]{3,}\{|\.\. )(?:auto[a-z]+|py:[a-z]+)(?:\}|::)\s*([\w.]*)/;
const RST_DIRECTIVE = /^\s*\.\. [\w:-]+::/;

export const labelIn = (line: string): string | undefined => LABEL.exec(line)?.slice(1).find(Boolean);

/** A saved page's anchors by a light reading. Enough to find one; to prove one absent, ask `parsedAnchors`. */
export function skimmedAnchors(repo: Repo, path: string, renderer: Renderer): Anchors {
  return repo.remember(`skimmed anchors ${renderer} ${path}`, () => {
    const lines = readLines(repo, path);
    return lines ? anchorsIn(skim(lines), renderer) : { lines: new Map(), documented: [], open: true };
  });
}

export function parsedAnchors(repo: Repo, path: string, renderer: Renderer): Anchors {
  return repo.remember(`parsed anchors ${renderer} ${path}`, () => {
    const page = readPage(repo, path);
    return page ? anchorsOf(page, renderer) : skimmedAnchors(repo, path, renderer);
  });
}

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
  for (const headings of [skimHeadings(lines), parsed]) {
    const slugger = sluggerFor(renderer);
    for (const { text, line } of headings) for (const id of [...slugger(text), splitExplicitId(text).id]) add(id, line);
  }

  const documented: string[] = [];
  let open = false;
  for (const { kind, text, line } of lines) {
    if (kind === "fence") open ||= GENERATING_FENCE.test(text);
    if (renderer !== "github") {
      add(labelIn(text), line);
      const object = SPHINX_OBJECT.exec(text)?.[1];
      if (object === undefined) open ||= RST_DIRECTIVE.test(text);
      else documented.push(object, `module-${object}`);
    }
    if (kind === "code" || (kind === "comment" && !text.includes("-->"))) continue;
    const shown = kind === "comment" ? text.slice(text.indexOf("-->")) : text;
    if (shown.includes("=")) for (const match of shown.matchAll(HTML_ID)) add(match.slice(1).find(Boolean), line);
    if (shown.includes("{")) for (const match of shown.matchAll(ATTRIBUTE_ID)) add(match[1], line);
    documented.push(...(API_DIRECTIVE.exec(shown)?.slice(1) ?? []));
    open ||= renderer !== "github" && INCLUDE.test(shown);
  }
  return { lines: anchors, documented, open };
}

/** Sphinx labels, which any page of the site can link to. */
export function siteLabels(repo: Repo, root: string): ReadonlySet<string> {
  return repo.remember(`labels ${root}`, () => {
    const pages = repo.files().filter((path) => path.startsWith(root) && (isMarkdown(path) || path.endsWith(".rst")));
    const lines = pages.flatMap((path) => readLines(repo, path) ?? []);
    return new Set(lines.flatMap((line) => labelIn(line)?.toLowerCase() ?? []));
  });
}
