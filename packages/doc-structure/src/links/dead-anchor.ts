import {
  cached,
  cite,
  code,
  type Format,
  groupBy,
  nearest,
  replace,
  safe,
  type Verdict,
  verdict,
} from "@internal/rule-kit";
import { squash } from "../pages/heading-text.ts";
import type { Anchors } from "./anchors.ts";
import { escapeTarget, type Reference } from "./references.ts";

/** Past this many, a near spelling is not sought: each dead link would be compared with every anchor. */
const MOST_COMPARED_ANCHORS = 500;
const INVISIBLE = /\p{Default_Ignorable_Code_Point}/gu;

/** Builders differ in what they do with accents and vowel signs, and authors guess. */
export const bare = (anchor: string) => squash(anchor).normalize("NFD").replace(/\p{M}/gu, "");

/** Worked out once for a page's anchors, however many dead links lead there. */
const bareNames = new WeakMap<Anchors["lines"], Map<string, string[]>>();

export const byBareName = (lines: Anchors["lines"]) => cached(bareNames, lines, () => groupBy([...lines.keys()], bare));

/** Equal for anchors of the same words: an emoji or a dash in a heading leaves spare hyphens. */
const wordsOf = (anchor: string) =>
  anchor
    .toLowerCase()
    .split(/[-\s]+|(?<=[^_-])_(?=[^_-])/)
    .filter(Boolean)
    .join("-");

/**
 * Says that an anchor is missing, and offers a like one. That is a fix only if the link names the same heading: by
 * the same words, or by the anchor that another builder gives it.
 */
export function deadAnchor(
  { written, fragment, span }: Reference,
  path: string | undefined,
  anchors: Anchors,
  ofAnyBuilder: Anchors,
  format: Format,
): Verdict {
  const missing = `${path ? code(path) : "this page"} has no anchor ${code(`#${fragment}`)}`;
  const fault = `no anchor in ${path ?? "this page"}`;
  const { lines, replaced } = anchors;
  // The lines of a notebook's page are not those of its file.
  const placeOf = (line: number | undefined) =>
    path ? ` ${cite({ path, line })}` : format === "notebook" ? "" : ` (line ${line})`;
  if (replaced.has(fragment)) {
    const where = placeOf(replaced.get(fragment));
    return verdict.wrong(
      span,
      `${missing}; \`[[autodoc]]\` gives that heading its object's full name as anchor${where}`,
      { fault },
    );
  }
  const alike = byBareName(lines).get(bare(fragment)) ?? [];
  const likely = alike[0] ?? (lines.size <= MOST_COMPARED_ANCHORS ? nearest(fragment, lines.keys()) : undefined);
  if (likely === undefined) return verdict.wrong(span, missing, { fault });
  const line = lines.get(likely);
  const where = placeOf(line);
  const visible = likely.replace(INVISIBLE, "");
  const isSameHeading = wordsOf(visible) === wordsOf(fragment) || ofAnyBuilder.lines.get(fragment) === line;
  const isSure = isSameHeading && alike.length > 0 && alike.every((id) => lines.get(id) === line);
  const anchor = visible === likely ? escapeTarget(likely) : encodeURI(likely);
  const fix = isSure ? safe(replace(span, `${written.slice(0, written.indexOf("#"))}#${anchor}`)) : undefined;
  const hint =
    visible === likely
      ? `did you mean ${code(`#${likely}`)}?`
      : `GitHub keeps an invisible part of the heading's emoji, so it is ${code(`#${anchor}`)}`;
  return verdict.wrong(span, `${missing}; ${hint}${where}`, { fault, fix });
}
