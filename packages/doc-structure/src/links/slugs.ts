import GithubSlugger from "github-slugger";
import { plainText, splitExplicitId } from "../pages/heading-text.ts";
import type { Builder } from "../site/site.ts";

/** Who turns headings into anchors. */
export type Renderer = "github" | Builder;

/** Gives the anchors of a page's headings, one heading at a time: a repeated title is numbered. */
type Slugger = (markdown: string) => string[];

const EMOJI_CODE = /:[a-z][\w+-]*:/g;
/** `{: .wide }`. Python-Markdown's `attr_list` takes it off the heading, whatever it holds. */
const ATTRIBUTES = / \{[^{}]+\} *$/;

const CODE_DASH_OR_BRACKETS = /`[^`]*`|-{2,}|(?<![\\\]])\[([^[\]`]+)\](?![([])/g;

const ascii = (text: string) => text.normalize("NFKD").replace(/\P{ASCII}/gu, "");

function github(): Slugger {
  const slugger = new GithubSlugger();
  return (markdown) => [slugger.slug(plainText(markdown))];
}

/**
 * hf-doc-builder joins a heading's pieces with spaces, drops underscores and does not number repeats. Outside inline
 * code, its parser turns `--` into a dash, and takes `[int]` for a piece of its own. It knows `[[id]]` and no `{#id}`.
 */
const docBuilder = (): Slugger => (markdown) => {
  const id = markdown.trimEnd().endsWith("]]") ? splitExplicitId(markdown).id : undefined;
  const parsed = markdown.replace(CODE_DASH_OR_BRACKETS, (all, inner) => {
    if (all === "--") return "—";
    return inner === undefined ? all : ` ${inner} `;
  });
  const words = plainText(parsed, " ").trim().toLowerCase().replace(/\s+/g, "-");
  return [id ?? words.replace(/[^\p{L}\p{N}-]/gu, "")];
};

/** Python-Markdown's `toc`: ASCII only, runs of hyphens as one, repeats as `_1`. Emoji codes may be icons by then. */
function mkdocs(): Slugger {
  const taken = new Set([""]);
  const lastOf = new Map<string, string>();
  // A repeat of `step_1` is `step_2`: a number at the end is counted on.
  const next = (id: string) =>
    /_\d+$/.test(id) ? id.replace(/(?<=_)\d+$/, (count) => `${BigInt(count) + 1n}`) : `${id}_1`;
  const slug = (text: string) =>
    ascii(text)
      .replace(/[^\w\s-]/g, "")
      .trim()
      .toLowerCase()
      .replace(/[-\s]+/g, "-");
  return (markdown) => {
    const text = plainText(markdown);
    const readings = [text, text.replace(ATTRIBUTES, "")].flatMap((own) => [own, own.replace(EMOJI_CODE, "")]);
    return [...new Set(readings.map(slug))].map((id) => {
      let unique = lastOf.get(id) ?? id;
      while (taken.has(unique)) unique = next(unique);
      taken.add(unique);
      lastOf.set(id, unique);
      return unique;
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

/** Mintlify turns full stops into hyphens, keeps `/`, `&` and apostrophes, and numbers repeats from 2. */
function mintlify(): Slugger {
  const seen = new Map<string, number>();
  return (markdown) => {
    const words = plainText(markdown).trim().toLowerCase().replaceAll("'", "’");
    const id = words.replace(/[^\p{L}\p{N}\p{M}\s._/&’-]/gu, "").replace(/[\s.]+/g, "-");
    const count = (seen.get(id) ?? 0) + 1;
    seen.set(id, count);
    return [count > 1 ? `${id}-${count}` : id];
  };
}

/** The anchor that the author chose takes the place of the one that the builder would make. */
function honouringIds(slugger: Slugger): Slugger {
  return (markdown) => {
    const { id } = splitExplicitId(markdown);
    return id === undefined ? slugger(markdown) : [id];
  };
}

export function sluggerFor(renderer: Renderer): Slugger {
  if (renderer === "github") return github();
  if (renderer === "doc-builder") return docBuilder();
  if (renderer === "mkdocs") return honouringIds(mkdocs());
  if (renderer === "mintlify") return honouringIds(mintlify());
  if (renderer === "docusaurus" || renderer === "fern") return honouringIds(github());
  const sluggers = (renderer === "sphinx" ? [github, sphinx] : [github, docBuilder, mkdocs, sphinx]).map((of) => of());
  return honouringIds((markdown) => sluggers.flatMap((slugger) => slugger(markdown)));
}
