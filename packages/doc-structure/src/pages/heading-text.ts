import { decodeString } from "micromark-util-decode-string";

const IMAGE = /!\[[^[\]]*\](?:\([^()]*\)|\[[^[\]]*\])/g;
const LINK = /\[([^[\]]*)\](?:\([^()]*\)|\[[^[\]]*\])/g;
const TAG = /<\/?[A-Za-z!][^<>]*>/g;
const EMPHASIS = /(?<!\\)\*+|(?<![\p{L}\p{N}\\_])_+|(?<![\\_])_+(?![\p{L}\p{N}_])/gu;

/** `[[id]]` is hf-doc-builder's; `{#id}` and `{: #id .class }` are those of MkDocs, MyST and most others. */
const EXPLICIT_ID = /\[\[([^[\]]+)\]\]\s*$|\{:?(?:[^{}#]*\s)?#([^\s{}]+)(?:\s[^{}]*)?\}\s*$/;

/** Fern's `[#id]`, and Docusaurus's comment with `#id` in it. */
const MDX_ID = /\[#([^\s[\]]+)\]\s*$|(?:\{\/\*|<!--) ?#([^\s*]+) ?(?:\*\/\}|-->)\s*$/;

/** A heading's inline Markdown as a reader sees it. `seam` is put where two pieces of markup met. */
export function plainText(markdown: string, seam = ""): string {
  const pieces = markdown.replace(IMAGE, "").replace(LINK, `${seam}$1${seam}`).split(/`+/);
  const isCode = (index: number) => index % 2 === 1;
  return pieces
    .map((piece, index) => (isCode(index) ? piece : decodeString(piece.replace(TAG, seam).replace(EMPHASIS, seam))))
    .join(seam);
}

/** Splits `Title {#id}` into its title and the anchor that its author chose. */
export function splitExplicitId(heading: string): { title: string; id: string | undefined } {
  const match = MDX_ID.exec(heading) ?? EXPLICIT_ID.exec(heading);
  if (!match) return { title: heading, id: undefined };
  return { title: heading.slice(0, match.index).trimEnd(), id: (match[1] ?? match[2])?.trim() };
}

export const ascii = (text: string): string => text.normalize("NFKD").replace(/\P{ASCII}/gu, "");

/** Letters and digits alone, in lower case: equal for `Quick Start`, `quickstart` and `🚀 Quick-start`. */
export const squash = (text: string): string =>
  text
    .normalize("NFKC")
    .toLowerCase()
    .replace(/[^\p{L}\p{N}\p{M}]|\p{Variation_Selector}/gu, "");
