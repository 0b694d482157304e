import { type CodeBlock, headingsAbove, type Page, type Passage } from "../document/page.ts";
import { isBefore, releaseInName, releaseOf } from "../roles/releases.ts";
import type { Repo } from "../workspace/repo.ts";
import type { Cue } from "./aside.ts";
import { isPathAboutChange } from "./pages.ts";

/** `v2` and `2.x`, but not the end of `Maze-v2` or of a URL. A bare `3.9` is as likely Python's. */
const RELEASE = /(?<![\w./-])(?:v(\d+(?:\.\d+)*)|(\d+(?:\.\d+)*)(?=\.x\b))(?![\w/-])/gi;
const LONGEST_LABEL = 40;

/** A title, a tab or a column that bears only releases before the project's, or before the one in the page's name. */
export function earlierHalfCues(page: Page, repo: Repo | undefined, part: Passage | CodeBlock): Cue[] {
  const labelled = labelsOf(page, part).flatMap((words) => {
    const releases = words.length <= LONGEST_LABEL ? [...words.matchAll(RELEASE)].map(([, a, b]) => a ?? b ?? "") : [];
    return releases.length > 0 ? { words, releases } : [];
  });
  // The nearest label decides.
  const [{ words, releases } = { words: "", releases: [] }] = labelled;
  if (!words) return [];
  const current = releaseInName(page.path)?.release ?? (repo && releaseOf(repo));
  const isEarlier = current !== undefined && releases.every((release) => isBefore(release, current));
  return isEarlier ? [{ kind: "past", words, where: "its label", isFinal: true }] : [];
}

function labelsOf(page: Page, part: Passage | CodeBlock): string[] {
  // Elsewhere a heading with a release is as likely about a model or a protocol.
  const headings = () => headingsAbove(part.section).flatMap(({ text, level }) => (level > 1 ? text : []));
  const above = releaseInName(page.path) || isPathAboutChange(page.path) ? headings() : [];
  if (part.kind !== "block") return [part.cell?.table.rows[0]?.[part.cell.column]?.content.text ?? "", ...above];
  const tab = page.tags.findLast(
    ({ name, line }) => name.startsWith("tab") && line < part.line && line > part.line - 4,
  );
  const titles = ["title", "label", "caption"].flatMap((key) => [
    part.attributes.get(key),
    tab?.attributes.get(key)?.value,
  ]);
  const lead = part.lead?.kind === "paragraph" ? part.lead.content.text : "";
  // Mintlify takes the words after the language for the title.
  return [...titles, part.info.replace(/^\S*/, ""), lead, ...above].map((label) => label ?? "");
}
