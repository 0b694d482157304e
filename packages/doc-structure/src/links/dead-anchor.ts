import { cite, code, type Description, type Format, nearest, replace, safe } from "@internal/rule-kit";
import { type Anchors, likeAnchors } from "../pages/anchors.ts";
import { escapeTarget, withFragment } from "../pages/targets.ts";
import type { Reference } from "./references.ts";
import type { Viewer } from "./saved-anchors.ts";

/** Past this many, a near spelling is not sought: each dead link would be compared with every anchor. */
const MOST_COMPARED_ANCHORS = 500;
const INVISIBLE = /\p{Default_Ignorable_Code_Point}/gu;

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
export function describeDeadAnchor(
  { written, fragment, span }: Reference,
  path: string | undefined,
  format: Format,
  quotableAnchors: (viewer?: Viewer) => Anchors | undefined,
): Description {
  const message = `${path ? code(path) : "this page"} has no anchor ${code(`#${fragment}`)}`;
  const fault = `no anchor in ${path ?? "this page"}`;
  const anchors = quotableAnchors();
  if (!anchors) return { message, fault };
  const { lines, replaced } = anchors;
  // The lines of a notebook's page are not those of its file.
  const placeOf = (line: number | undefined) =>
    path ? ` ${cite({ path, line })}` : format === "notebook" ? "" : ` (line ${line})`;
  if (replaced.has(fragment)) {
    const hint = `; \`[[autodoc]]\` gives that heading its object's full name as anchor${placeOf(replaced.get(fragment))}`;
    return { message, fault, hint };
  }

  const alike = likeAnchors(anchors, fragment);
  const likely = alike[0] ?? (lines.size <= MOST_COMPARED_ANCHORS ? nearest(fragment, lines.keys()) : undefined);
  if (likely === undefined) return { message, fault };
  const line = lines.get(likely);
  const visible = likely.replace(INVISIBLE, "");
  const isSameHeading = wordsOf(visible) === wordsOf(fragment) || quotableAnchors("any")?.lines.get(fragment) === line;
  const isSure = isSameHeading && alike.length > 0 && alike.every((id) => lines.get(id) === line);
  const anchor = visible === likely ? escapeTarget(likely) : encodeURI(likely);
  const offer =
    visible === likely
      ? `did you mean ${code(`#${likely}`)}?`
      : `GitHub keeps an invisible part of the heading's emoji, so it is ${code(`#${anchor}`)}`;
  const fix = isSure ? safe(replace(span, withFragment(written, anchor))) : undefined;
  return { message, fault, hint: `; ${offer}${placeOf(line)}`, fix };
}
