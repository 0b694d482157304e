import type { SkimmedLine } from "../pages/skim.ts";

const SOURCED_FENCE = /bib(?:tex)?\b|\{(?:literal)?include\}/i;
const SOURCED_REGION = /\[\[\[cog|snippet-(?:source|sync)|\b(?:auto-?)?generated\b|do not edit|sync:/i;
const REGION_END = /\[\[\[end\]\]\]|<!--\s*\/|[\s_:-]end\b/i;
const SCRIPT_START = /^\s*<(?:script|style)\b/i;
const SCRIPT_END = /<\/(?:script|style)>/i;
/** A checklist is a form that each page fills in for itself. */
const TASK_ITEM = /^\s*[-*+] \[[ xX]\] /;
const CITATION = /^\s*@\w+\{/;

/** The lines that are a page's own writing: not what a tool fills in from one source, a quotation, a script or a style. */
export function ownLines(lines: readonly SkimmedLine[]): SkimmedLine[] {
  const lastEnd = lines.findLast(({ kind, text }) => kind === "comment" && REGION_END.test(text))?.line ?? 0;
  let inRegion = false;
  let inSourcedBlock = false;
  let inScript = false;
  return lines.filter(({ kind, text, line }) => {
    if (inScript || (kind === "text" && SCRIPT_START.test(text))) {
      inScript = !SCRIPT_END.test(text);
      return false;
    }
    if (kind === "comment") {
      inRegion = !REGION_END.test(text) && (inRegion || (line < lastEnd && SOURCED_REGION.test(text)));
    } else if (kind === "fence") inSourcedBlock = SOURCED_FENCE.test(text);
    else if (kind === "code") inSourcedBlock ||= CITATION.test(text);
    return (
      text !== "" && !inRegion && ((kind === "text" && !TASK_ITEM.test(text)) || (kind === "code" && !inSourcedBlock))
    );
  });
}
