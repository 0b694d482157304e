// A reading of Markdown line by line, some fifty times cheaper than a parse, for rules that look at many pages.
// It does not follow lists and quotes, so it can misplace a fence that its container closes.

export interface SkimmedLine {
  readonly kind: "text" | "fence" | "code" | "comment";
  readonly text: string;
  readonly line: number;
}

export interface SkimmedHeading {
  readonly level: number;
  /** As written, with its inline markup. */
  readonly text: string;
  readonly line: number;
}

const FENCE = /^[\s>]*(?:(?:[-*+]|\d{1,9}[.)])[ \t]+)?(`{3,}(?=[^`]*$)|~{3,})(.*)$/;
const ATX_HEADING = /^[\s>]*(?:(?:[-*+]|\d{1,9}[.)])[ \t]+)?(#{1,6})[ \t](.*)$/;
const TIGHT_HEADING = /^[\s>]*(#{1,6})([^#].*)$/;
const UNDERLINE = /^ {0,3}(?:=+|-+)[ \t]*$/;
const NO_PARAGRAPH = /^\s*(?:$|[#<>|]|[-*+] |[-=]+\s*$)/;
const HTML_HEADING = /<h([1-6])\b[^<>]*>/i;
const LONGEST_HEADING = 1000;
const MOST_HTML_HEADING_LINES = 8;

/** The index of the first line after the front matter. */
export function bodyStart(lines: readonly string[]): number {
  const fence = lines[0]?.trimEnd();
  if (fence !== "---" && fence !== "+++") return 0;
  return lines.findIndex((line, index) => index > 0 && line.trimEnd() === fence) + 1;
}

/** Every line after the front matter, with what it is part of. */
export function skim(lines: readonly string[]): SkimmedLine[] {
  const skimmed: SkimmedLine[] = [];
  let openFence: string | undefined;
  let inComment = false;

  function kindOf(text: string): SkimmedLine["kind"] {
    if (inComment || (!openFence && text.trimStart().startsWith("<!--"))) {
      inComment = !text.includes("-->");
      return "comment";
    }
    const match = text.includes("```") || text.includes("~~~") ? FENCE.exec(text) : null;
    const [, fence, info] = match ?? [];
    if (!fence) return openFence ? "code" : "text";
    if (openFence && (!fence.startsWith(openFence) || info?.trim())) return "code";
    openFence = openFence ? undefined : fence;
    return "fence";
  }

  for (let index = bodyStart(lines); index < lines.length; index++) {
    const text = lines[index] ?? "";
    skimmed.push({ kind: kindOf(text), text, line: index + 1 });
  }
  return skimmed;
}

/** Headings of all three kinds: `#`, underlined and `<h1>`. */
export function skimHeadings(lines: readonly SkimmedLine[], needsNoSpace = false): SkimmedHeading[] {
  const headings: SkimmedHeading[] = [];
  for (const [index, { kind, text, line }] of lines.entries()) {
    if (kind !== "text" || text === "" || text.length > LONGEST_HEADING) continue;
    const [, hashes, title = ""] = ATX_HEADING.exec(text) ?? (needsNoSpace ? TIGHT_HEADING.exec(text) : null) ?? [];
    const html = HTML_HEADING.exec(text);
    const next = lines[index + 1]?.text ?? "";
    const written = title.trim().replace(/[ \t]#+$/, "");
    if (hashes) headings.push({ level: hashes.length, text: written.trim(), line });
    else if (html) headings.push({ level: Number(html[1]), text: htmlTitle(lines, index, html), line });
    else if (UNDERLINE.test(next) && !NO_PARAGRAPH.test(text)) {
      headings.push({ level: next.includes("=") ? 1 : 2, text: text.trim(), line });
    }
  }
  return headings;
}

function htmlTitle(lines: readonly SkimmedLine[], index: number, tag: RegExpExecArray): string {
  const html = lines.slice(index, index + MOST_HTML_HEADING_LINES).map(({ text }) => text);
  const rest = html.join(" ").slice(tag.index + tag[0].length);
  return (rest.slice(0, LONGEST_HEADING).split(/<\/h[1-6]/i)[0] ?? "").trim();
}

/** The text of each comment that opens a line, as far as that line goes. */
export function skimComments(lines: readonly SkimmedLine[]): string[] {
  return lines.flatMap(({ kind, text }) => {
    const opens = kind === "comment" && text.trimStart().startsWith("<!--");
    return opens ? (text.trimStart().slice(4).split("-->")[0] ?? "").trim() : [];
  });
}
