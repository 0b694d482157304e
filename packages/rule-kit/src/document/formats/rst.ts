import { Composition, verbatim } from "./composition.ts";
import type { Document } from "./document.ts";
import { DIRECTIVE_OPTION, endOf, exampleAt, firstLine, isBlank, type Line, linesOf } from "./examples.ts";

const ADORNMENT = /^(?!(?:::|\.\.)\s*$)([!-/:-@[-`{-~])\1+\s*$/;
const BULLET = /^\s*(?:[-*+]|\(?(?:\d{1,3}|#)[.)]) +/;
/** A directive with its argument, or else a comment, a target or a footnote. */
const EXPLICIT_MARKUP = /^\s*\.\.(?:$|\s+(?:([\w:.+-]{1,60}?) ?::(?=\s|$))?)/;
/** A comment of ours, with or without the marks that it has in Markdown. */
const MARKER = /^\s*\.\.\s+(?:<!-- *)?((?:markdownlint-|snippet:)[^<>]{1,1000}?)(?:-->)?\s*$/;
/** No comment can stand between the lines of an example, so this one holds for the whole of the next. */
const FOR_ONE_LINE = /^markdownlint-disable(?:-next)?-line(?=\s|$)/;
/** The directives whose content is neither text nor plain code. */
const NOT_READ = /^(?:raw|math|parsed-literal|testoutput|graphviz|mermaid|toctree|todo)$/;
/** These bring code that is not checked here, and whose names later blocks may use. */
const BRINGS_CODE = /^\s*\.\. +(?:(?:literal)?include|ipython|jupyter-execute|plot|invisible-code-block):/;
const OF_A_CHANGE = /^(?:version-?(?:changed|removed|deprecated)|deprecated(?:-removed)?)$/;

/**
 * reStructuredText as a page: its sections, its examples, and its text for what it says of them. A block without a
 * language has the attribute `literal`, and one under a note of a change has that directive's name as `change`.
 */
export function rstDocument(saved: string): Document {
  const [page, source] = [new Composition(saved), verbatim(saved)];
  const lines = linesOf(source.text);
  const styles: string[] = [];
  const offForNext: string[] = [];
  const comment = (text: string) => page.write(`\n<!-- ${text} -->\n\n`);
  /** It holds for the lines that are indented at least so far. */
  let change: { name: string; indent: number } | undefined;

  function fence(info: string, at: number, first: number, end: number): void {
    const options = lines.slice(at + 1, Math.max(at + 1, first));
    const caption = options.map(({ text }) => /^\s*:caption: (.*)/.exec(text)?.[1]).find(Boolean);
    const attributes = [
      caption && `caption="${plain(caption).replaceAll('"', "")}"`,
      change && `change=${change.name}`,
    ];
    const switches = offForNext.splice(0);
    if (switches.length > 0) ["markdownlint-capture", ...switches].forEach(comment);
    page.write("\n").fence([info, ...attributes].join(" "), source, lines[first]?.start, endOf(lines[end - 1]));
    if (switches.length > 0) comment("markdownlint-restore");
  }

  /** Writes what starts at a line, and gives the line at which to read on. */
  function write(at: number): number {
    const line = withoutBullet(lines[at] as Line);
    if (isBlank(line) || line !== lines[at]) page.write("\n");
    if (isBlank(line) || ADORNMENT.test(line.text)) return at + 1;
    if (change && line.indent < change.indent) change = undefined;

    const style = titleStyleAt(lines, at);
    if (style) {
      if (!styles.includes(style)) styles.push(style);
      page.write(`\n${"#".repeat(Math.min(6, styles.indexOf(style) + 1))} ${plain(line.text)}\n\n`);
      change = undefined;
      return at + 2;
    }

    const [markup, directive] = EXPLICIT_MARKUP.exec(line.text) ?? [];
    const example = exampleAt(lines, at, line);
    if (example) {
      if (!markup && example.first > at) page.write(paragraphLine(line.text));
      if (example.end > example.first) fence(example.info || "text literal", at, example.first, example.end);
      return example.next;
    }
    if (!markup) {
      if (!DIRECTIVE_OPTION.test(line.text)) page.write(paragraphLine(line.text));
      return at + 1;
    }

    if (directive && !NOT_READ.test(directive) && !BRINGS_CODE.test(line.text)) {
      // What is deprecated is the object or section that the note stands in.
      const indent = directive.includes("deprecated") ? line.indent : line.indent + 1;
      if (OF_A_CHANGE.test(directive)) change ??= { name: directive, indent };
      page.write(`\n${paragraphLine(line.text.slice(markup.length))}`);
      return at + 1;
    }
    const end = firstLine(lines, at + 1, (other) => !isBlank(other) && other.indent <= line.indent);
    const marker = MARKER.exec(line.text)?.[1]?.trim();
    if (marker && FOR_ONE_LINE.test(marker)) offForNext.push(marker.replace(FOR_ONE_LINE, "markdownlint-disable"));
    else if (marker) comment(marker);
    else if (BRINGS_CODE.test(line.text)) fence("other", at, at, end);
    return end;
  }

  for (let at = 0; at < lines.length; ) at = write(at);
  return page;
}

function withoutBullet(line: Line): Line {
  const width = BULLET.exec(line.text)?.[0].length;
  return width ? { ...line, text: line.text.slice(width), indent: width } : line;
}

/** What tells the level of the title on a line: the character under it, and whether that is above it too. */
function titleStyleAt(lines: readonly Line[], at: number): string | undefined {
  const [above = "", title = "", below = ""] = [at - 1, at, at + 1].map((index) => lines[index]?.text.trim());
  const mark = ADORNMENT.exec(lines[at + 1]?.text ?? "")?.[1];
  return mark && below.length >= Math.min(4, title.length) ? `${mark} ${above === below}` : undefined;
}

/** Text with its literals and roles as inline code, and its links as their words. */
const plain = (text: string) =>
  text
    .trim()
    .replace(/`([^`<]{1,200})(?:<[^`<>]{1,500}>)?`__?(?!\w)/g, "$1")
    .replace(/:[\w:-]{1,40}:`[~!]?|``/g, "`")
    .replace(/(?:^| )::$|(?<=:):$/, "");

/** A first character that could open a block of its own is escaped. */
const paragraphLine = (text: string) => `${plain(text).replace(/^(?:[#<>|~=[-]|```|[*+]\s|\d+[.)]\s)/, "\\$&")}\n`;
