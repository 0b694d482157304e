import { code, type Finding, insert, type Page, replace, safe, safeIf, wholeLine } from "@internal/rule-kit";
import { blindReader, type Review } from "../review.ts";
import { isBinding } from "../schema/schema.ts";
import type { Block } from "./find.ts";

/** What keeps tools from seeing a block, short of a missing closing fence. */
export function hidingFaults(page: Page, block: Block, { schemas, isSpaceCard, assessment }: Review): Finding[] {
  const top = block.opening ?? block.first;
  const at = wholeLine(page, top);
  if (block.format !== "YAML") {
    const reader = blindReader(block, schemas);
    const message = `the front matter is ${block.format}, and ${reader?.name} reads only YAML between \`---\` lines`;
    return reader ? [{ at, message, fault: "not YAML", subject: "format" }] : [];
  }
  if (block.above === "text") {
    return [
      {
        at,
        message: "front matter counts only at the very top of the page; move it there",
        fault: "not at the top",
        subject: "buried",
      },
    ];
  }
  const findings: Finding[] = [];
  if (block.above === "blank lines") {
    findings.push({
      at,
      message: "a blank line above the front matter hides it from markdownlint and most site builders",
      fix: safe(Array.from({ length: top - 1 }, (_, index) => ({ line: index + 1, text: null }))),
      fault: "not at the top",
      subject: "blank line",
    });
  }
  if (block.opening === undefined) {
    // Where no schema asks for front matter, the lines may be text that looks like keys.
    const fix = assessment && safeIf(schemas.some(isBinding), insert(top, 1, "---\n"));
    findings.push({
      at,
      message: "the front matter has no opening `---`, so it is read as text",
      fix,
      fault: "missing fence",
      subject: "opening",
    });
  }
  for (const line of [block.opening, block.closing]) {
    if (line === undefined || schemas.length === 0) continue;
    const text = page.lines[line - 1] ?? "";
    const isSpaced = text !== "---" && text.trimEnd() === "---";
    // The pattern by which the Hub finds a card allows space after the closing fence only.
    if (text === "---" || (isSpaced && !(isSpaceCard && line === block.opening))) continue;
    const message = isSpaced
      ? "white space after the opening `---` hides the card from the Hub"
      : `a fence must be ${code("---")} at the start of its line, not ${code(text)}`;
    findings.push({
      at: wholeLine(page, line),
      message,
      fault: "malformed fence",
      fix: safeIf(schemas.some(isBinding), replace(wholeLine(page, line), "---")),
    });
  }
  return findings;
}
