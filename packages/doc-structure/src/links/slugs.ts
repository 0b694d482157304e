import GithubSlugger from "github-slugger";
import { plainText, splitExplicitId } from "../pages/heading-text.ts";

/** Who turns headings into anchors. */
export type Renderer = "github" | "doc-builder" | "mkdocs" | "sphinx" | "other";

/** Gives the anchors of a page's headings, one heading at a time: a repeated title is numbered. */
type Slugger = (markdown: string) => string[];

const EMOJI_CODE = /:[a-z][\w+-]*:/g;

const ascii = (text: string) => text.normalize("NFKD").replace(/\P{ASCII}/gu, "");

function github(): Slugger {
  const slugger = new GithubSlugger();
  return (markdown) => [slugger.slug(plainText(markdown))];
}

/** hf-doc-builder joins a heading's pieces with spaces, drops underscores and does not number repeats. */
const docBuilder = (): Slugger => (markdown) => [
  plainText(markdown, " ")
    .trim()
    .toLowerCase()
    .replace(/\s+/g, "-")
    .replace(/[^\p{L}\p{N}-]/gu, ""),
];

/** Python-Markdown's `toc`: ASCII only, runs of hyphens as one, repeats as `_1`. Emoji codes may be icons by then. */
function mkdocs(): Slugger {
  const seen = new Map<string, number>();
  const slug = (text: string) =>
    ascii(text)
      .replace(/[^\w\s-]/g, "")
      .trim()
      .toLowerCase()
      .replace(/[-\s]+/g, "-");
  return (markdown) => {
    const text = plainText(markdown);
    return [...new Set([slug(text), slug(text.replace(EMOJI_CODE, ""))])].map((id) => {
      const count = seen.get(id) ?? (id ? 0 : 1);
      seen.set(id, count + 1);
      return count ? `${id}_${count}` : id;
    });
  };
}

/** Sphinx takes the section's id from docutils. MyST's own heading anchors are GitHub's. */
const sphinx = (): Slugger => (markdown) => [
  ascii(plainText(markdown))
    .toLowerCase()
    .replace(/[^a-z\d]+/g, "-")
    .replace(/^[-\d]+|-$/g, ""),
];

/** The anchor that the author chose takes the place of the one that the builder would make. */
function honouringIds(slugger: Slugger): Slugger {
  return (markdown) => {
    const { id } = splitExplicitId(markdown);
    return id === undefined ? slugger(markdown) : [id];
  };
}

export function sluggerFor(renderer: Renderer): Slugger {
  if (renderer === "github") return github();
  if (renderer === "doc-builder") return honouringIds(docBuilder());
  if (renderer === "mkdocs") return honouringIds(mkdocs());
  const sluggers = (renderer === "sphinx" ? [github, sphinx] : [github, docBuilder, mkdocs, sphinx]).map((of) => of());
  return honouringIds((markdown) => sluggers.flatMap((slugger) => slugger(markdown)));
}
