import { readFileSync } from "node:fs";
import { headingsAbove } from "../src/document/page.ts";
import { buildPage } from "../src/document/read.ts";

const LABEL = /^(\S+?)(?: after (--fix|--unsafe-fixes))?:$/;
const EMPTY_FILES = /^\S+(?:, \S+)*(?: and \S+)? (?:is|are) empty\.$/;
const MARKER = /^(\s*)(\^+|~) ([a-z]+(?:-[a-z]+)+): (.+)$/;

/** Reads the cases of one Markdown file. docs/testing.md describes the format. */
export function readCases(file) {
  const body = readFileSync(file, "utf8").split("\n");
  const page = buildPage({ path: "", located: false, frontMatterLines: [], body });
  const declared = page.flow.flatMap((part) => {
    const { section } = part;
    if (part.kind === "block") {
      const [, path, fixed] = (part.lead?.codeSpans[0]?.start === 0 && LABEL.exec(part.lead.content.text)) || [];
      return path ? [{ section, path, fixed, text: part.content.text }] : [];
    }
    const { text } = part.content;
    const paths = EMPTY_FILES.test(text) ? part.codeSpans.map(({ start, end }) => text.slice(start, end)) : [];
    return paths.map((path) => ({ section, path, fixed: undefined, text: "" }));
  });

  const isLeaf = (heading) => !page.headings.some(({ parent }) => parent === heading);
  const cases = page.headings.filter((heading) => isLeaf(heading) && declared.some((at) => at.section === heading));
  return cases.map((heading) => {
    const sections = headingsAbove(heading).reverse();
    const own = sections.flatMap((section) => declared.filter((at) => at.section === section));
    const byPath = (fixed) => new Map(own.filter((at) => at.fixed === fixed).map(({ path, text }) => [path, text]));
    const files = new Map([...byPath(undefined)].map(([path, text]) => [path, takeMarkers(text)]));
    const name = sections.slice(1).map(({ text }) => text);
    return {
      name: `${name.join(" > ")} (line ${heading.line})`,
      files,
      fixed: byPath("--fix"),
      fixedUnsafely: byPath("--unsafe-fixes"),
    };
  });
}

function takeMarkers(marked) {
  const lines = [];
  const expected = [];
  for (const line of marked.split("\n")) {
    const [, indent, marks, rule, message] = MARKER.exec(line) ?? [];
    if (!marks) lines.push(line);
    else
      expected.push({
        line: lines.length,
        range: marks === "~" ? null : [indent.length + 1, marks.length],
        rule,
        message,
      });
  }
  return { text: lines.join("\n"), expected };
}
