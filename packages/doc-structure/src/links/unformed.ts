import { code, didYouMean, type Page, type Verdict, verdict } from "@internal/rule-kit";
import { isPartial, mayContain } from "../pages/files.ts";
import { anchorsOf } from "./anchors.ts";
import type { Origin } from "./destination.ts";

/** The parser leaves `[text][label]` as it is if nothing defines the label. `a[i][j]` is an index. */
const UNRESOLVED = /(?<![\w\])\\!])\[([^[\]]{2,200})\]\[([^[\]]{0,300})\](?![[(])/dg;
const NESTED = /(?<![\]\\])\[[^[\]]{1,300}\]\((\[[^[\]]{1,300}\])\(https?:/;
const DEFINITION = /^[\s>]*\[([^[\]]+)\]:/;
/** Extensions that bring definitions from other files, or resolve a label to a heading or an object of the site. */
const RESOLVES_LABELS = /autorefs|mkdocstrings|auto_append|INHERIT|^hooks:|macros|mkapi/m;

/** Reports `[a]([b](url))`, where a whole link has been pasted in the place of a URL. */
export function nestedLinks(page: Page): Verdict[] {
  // The cells of a row share their line.
  return page.prose
    .filter(({ cell }) => !cell?.column)
    .flatMap(({ line, endLine }) =>
      page.lines.slice(line - 1, endLine).flatMap((text, index) => {
        const match = text.includes("]([") ? NESTED.exec(text) : null;
        if (!match || text.slice(0, match.index).split("`").length % 2 === 0) return [];
        const at = {
          line: line + index,
          column: match.index + match[0].indexOf("]([") + 3,
          length: (match[1] ?? "").length,
        };
        return verdict.wrong(at, "a whole link stands where this link's URL belongs", { fault: "link in a link" });
      }),
    );
}

/** Reports `[text][label]` with no definition, which is shown with its brackets and links nowhere. */
export function undefinedLabels(page: Page, { repo, site }: Origin): Verdict[] {
  const uses = page.prose.flatMap(({ content, codeSpans, linkTexts }) => {
    if (!content.text.includes("][")) return [];
    const isCode = new Uint8Array(content.text.length);
    for (const { start, end } of [...codeSpans, ...linkTexts]) isCode.fill(1, start, end);
    return [...content.text.matchAll(UNRESOLVED)].flatMap(({ 0: whole, 1: text = "", 2: label, index, indices }) => {
      const [start, end] = indices?.[label ? 2 : 1] ?? [0, 0];
      const isPlain = !isCode[index] && !isCode[index + whole.length - 1];
      return isPlain && /\p{L}{2}/u.test(text) ? { text, label: label || text, at: content.span(start, end) } : [];
    });
  });
  if (uses.length === 0 || isPartial(page.path) || page.format === "notebook") return [];
  const labels = page.lines.flatMap((line) => DEFINITION.exec(line)?.[1] ?? []);
  const isDefined = new Set(labels.map((label) => label.toLowerCase()));
  const mayResolve = site && (site.builder === "other" || mayContain(repo, site.config ?? "", RESOLVES_LABELS));
  if (anchorsOf(page, "other").open) return [];
  return uses.flatMap(({ text, label, at }) => {
    const isUrl = /^https?:\/\//.test(label) && label !== text;
    if (isUrl) {
      const message = "a link's URL goes in round brackets; square ones are for a label";
      return verdict.wrong(at, message, { fault: "URL as a label" });
    }
    // `[Bug][Core]` is a pair of tags, unless the page has links of this form.
    const isLink = labels.length > 0 && !/^\^|^\d+$/.test(text) && !/["'$]/.test(label);
    if (mayResolve || !isLink || isDefined.has(label.toLowerCase())) return [];
    const message = `this page does not define the link ${code(`[${label}]`)}${didYouMean(label, labels)}`;
    return verdict.wrong(at, message, { fault: "no definition" });
  });
}
