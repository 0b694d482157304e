import { FENCE } from "../containers.ts";
import { Composition, type Decoded, verbatim } from "./composition.ts";
import type { Document } from "./document.ts";
import { DIRECTIVE, type Example, endOf, exampleAt, type Line, linesOf } from "./examples.ts";

export interface Docstring extends Decoded {
  /** The dotted name, within its module, of what it describes. Empty for the module's own. */
  readonly owner: string;
}

/** The rest of a sentence that an example stands in: "is not allowed." */
const ENDS_SENTENCE = /^\s*(?:is|will|would|does|fails|raises)\b.*[.)]$/;
const MARKER = /^\s*<!--.*-->\s*$/;

/** A test of a whole file that spares most files their parsing. */
export const mayHoldExamples = (source: string): boolean =>
  />>>|```|~~~|::(?:[ \t]*\r?$| )|^[ \t]*\$ |(?:examples?|usage):[ \t]*\r?$/im.test(source);

/**
 * The examples of a file's docstrings as a page, or undefined if there are none. Each is a block, as indented as in the
 * file, whose attribute `docstring` names its owner. The paragraph before it is kept, for what it says of the example.
 * A file that pages include is itself the last block, with the attribute `included`.
 */
export function docstringDocument(
  saved: string,
  docstrings: readonly Docstring[],
  isIncluded: boolean,
): Document | undefined {
  const page = new Composition(saved);
  for (const docstring of docstrings) writeExamples(page, docstring);
  // Pages pick and highlight its lines by number, so no fix may add or remove one.
  if (isIncluded) page.write("# File\n\n").fence("python included", verbatim(saved, { keepsLines: true }));
  return page.markdown.trim() ? page : undefined;
}

/** The start of an entry in a list of arguments or fields. */
const ENTRY = /^\s*(?::\w|[-*] |\w+(?: \(| ?:))/;

/** The text around the examples as a page, each docstring under its owner's name. Only `check --since` reads it. */
export function docstringProse(saved: string, docstrings: readonly Docstring[]): Document {
  const page = new Composition(saved);
  for (const docstring of docstrings) {
    page.write(`\n# \`${docstring.owner || "."}\`\n\n`);
    const lines = linesOf(docstring.text);
    for (let at = 0; at < lines.length; ) {
      const line = lines[at] as Line;
      const example = exampleAt(lines, at);
      if (example || ENTRY.test(line.text)) page.write("\n");
      if (!example) writeProse(page, docstring, line);
      at = example?.next ?? at + 1;
    }
  }
  return page;
}

function writeProse(page: Composition, docstring: Docstring, { start, text }: Line): void {
  // A word first keeps the line from opening a block of its own.
  const guard = MARKER.test(text) || /^\s*(?:$|[\p{L}*_]|`[^`])/u.test(text) ? "" : "\\ ";
  page.write(guard).copy(docstring, start + text.length - text.trimStart().length, start + text.length);
  page.write("\n");
}

function writeExamples(page: Composition, docstring: Docstring): void {
  const lines = linesOf(docstring.text);
  let heading = "# Docstring\n\n";
  let lead: Line[] = [];
  for (let at = 0; at < lines.length; ) {
    const line = lines[at] as Line;
    const example = exampleAt(lines, at);
    if (line.text.trim() && !DIRECTIVE.test(line.text) && (!example || isIntroduction(line, example, at))) {
      if (!lines[at - 1]?.text.trim() && !MARKER.test(line.text)) lead = [];
      lead.push(line);
    }
    at = example?.next ?? at + 1;
    if (!example || example.end <= example.first) continue;
    page.write(heading);
    for (const part of lead) writeProse(page, docstring, part);
    const info = `${example.info || "text"} docstring="${docstring.owner}"`;
    page.write("\n").fence(info, docstring, lines[example.first]?.start, endOf(lines[example.end - 1]));
    [heading, lead] = ["", []];
    const after = lines[at];
    if (after && ENDS_SENTENCE.test(after.text)) {
      writeProse(page, docstring, after);
      page.write("\n");
      at++;
    }
  }
}

const isIntroduction = (line: Line, { first }: Example, at: number) => first > at && !FENCE.test(line.text);
