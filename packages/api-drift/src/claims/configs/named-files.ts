import { type CodeBlock, matchesGlob, nameOf, sentencesOf } from "@internal/rule-kit";
import { dataFormatOf } from "../../languages/data/index.ts";

const FILE_NAME = /(?<![\w./-])[\w./-]{1,200}\.(?:ya?ml|toml|json)(?![\w-]|\.\w)/g;
const CLASS_NAME = /\b[A-Z]\w{1,80}(?:Config|Settings)\b/g;
const TITLE_ATTRIBUTES = ["title", "filename", "file", "caption", "name"];

/** What a block may present itself by, surest first: its title, its first comment, its lead-in and its heading. */
function labelsOf({ lines: [first], attributes, lead, section }: CodeBlock): string[] {
  // Only the first block of a section is what its heading names.
  const isFirst = lead && section && lead.kind !== "heading" && lead.line <= section.line + 2;
  return [
    TITLE_ATTRIBUTES.map((name) => attributes.get(name) ?? "").join(" "),
    first?.text.startsWith("#") ? first.text : "",
    (lead && sentencesOf(lead).at(-1)?.text) ?? "",
    isFirst ? section.text : "",
  ];
}

export function filesNamedBy(block: CodeBlock): string[] {
  const format = dataFormatOf(block.language);
  const filesIn = (label: string) => (label.match(FILE_NAME) ?? []).filter((file) => dataFormatOf(file) === format);
  return (
    labelsOf(block)
      .map(filesIn)
      .find((files) => files.length > 0) ?? []
  );
}

export const classesNamedBy = (block: CodeBlock): string[] => [...new Set(labelsOf(block).join(" ").match(CLASS_NAME))];

export function presentsAs(block: CodeBlock, glob: string): boolean {
  const files = filesNamedBy(block);
  return files.length > 0 && files.every((file) => matchesGlob(file, [glob]) || matchesGlob(nameOf(file), [glob]));
}
