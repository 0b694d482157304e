import {
  absent,
  type Claim,
  claim,
  code,
  type Description,
  didYouMean,
  type Page,
  type Span,
  unknown,
} from "@internal/rule-kit";
import { isPartial } from "../pages/files.ts";
import type { Origin } from "./destination.ts";
import { DEFINITION_LABEL, inPlainText } from "./references.ts";
import { anchorsAtHand } from "./saved-anchors.ts";

// Text that is meant as a link, and that the parser leaves with its brackets.

/** `a[i][j]` is an index. */
const WITH_LABEL = /(?<![\w\])\\!])\[([^[\]]{2,200})\]\[([^[\]]{0,300})\](?![[(])/dg;
/** With a space in it, a target is no target. `grid[row](see below)` is an index too. */
const WITH_WORDS = /(?<![\w\])\\])\[[^[\]]{2,200}\]\(([^()]{1,100})\)/dg;
const NOTE_TO_SELF = /^(?:TODO|FIXME|TBD|XXX)\b|^(?:add|insert|put) .*\b(?:url|link)\b/i;
const NESTED = /(?<![\]\\])\[[^[\]]{1,300}\]\((\[[^[\]]{1,300}\])\(https?:/;

const malformed = (page: Page, at: Span, description: Description): Claim =>
  claim({
    kind: "malformed link",
    basis: "form",
    at,
    answer: absent({ place: { path: page.path } }),
    asides: [],
    describe: () => description,
  });

/** `[a]([b](url))`, where a whole link has been pasted in the place of a URL. */
export function nestedLinks(page: Page): Claim[] {
  // The cells of a row share their line.
  const passages = page.prose.filter(({ cell }) => !cell?.column);
  return passages.flatMap(({ line, endLine }) =>
    page.lines.slice(line - 1, endLine).flatMap((text, index) => {
      const match = text.includes("]([") ? NESTED.exec(text) : null;
      if (!match || text.slice(0, match.index).split("`").length % 2 === 0) return [];
      const column = match.index + match[0].indexOf("]([") + 3;
      const at = { line: line + index, column, length: (match[1] ?? "").length };
      return malformed(page, at, {
        fault: "link in a link",
        message: "a whole link stands where this link's URL belongs",
      });
    }),
  );
}

/** `[a](FIXME add url)` */
export function unfilledLinks(page: Page): Claim[] {
  return inPlainText(page, "](", WITH_WORDS).flatMap(({ match: { 1: words = "", indices }, content }) => {
    if (!NOTE_TO_SELF.test(words)) return [];
    const description = { fault: "no address", message: "this link's address was never filled in" };
    return malformed(page, content.span(...(indices?.[1] ?? [0, 0])), description);
  });
}

/** `[text][label]` with no definition. */
export function undefinedLabels(page: Page, { repo, site }: Origin): Claim[] {
  const uses = inPlainText(page, "][", WITH_LABEL).flatMap(
    ({ match: { 1: text = "", 2: label, indices }, content }) => {
      const at = content.span(...(indices?.[label ? 2 : 1] ?? [0, 0]));
      return /\p{L}{2}/u.test(text) ? { text, label: label || text, at } : [];
    },
  );
  if (uses.length === 0 || isPartial(page.path) || page.format === "notebook") return [];
  if (anchorsAtHand(page, repo, "any").open) return [];
  const labels = page.lines.flatMap((line) => DEFINITION_LABEL.exec(line)?.[1] ?? []);
  const defined = new Set(labels.map((label) => label.toLowerCase()));

  return uses.flatMap(({ text, label, at }) => {
    if (/^https?:\/\//.test(label) && label !== text) {
      const message = "a link's URL goes in round brackets; square ones are for a label";
      return malformed(page, at, { fault: "URL as a label", message });
    }
    // `[Bug][Core]` is a pair of tags, unless the page has links of this form.
    const isLink = labels.length > 0 && !/^\^|^\d+$/.test(text) && !/["'$]/.test(label);
    if (!isLink || defined.has(label.toLowerCase())) return [];
    return claim({
      kind: "link label",
      basis: "form",
      at,
      answer: site.mayDefineLabels?.() ? unknown("the site may resolve it") : absent({ place: { path: page.path } }),
      asides: [],
      describe: () => ({
        fault: "no definition",
        message: `this page does not define the link ${code(`[${label}]`)}`,
        hint: didYouMean(label, labels),
      }),
    });
  });
}
