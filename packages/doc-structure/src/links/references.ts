import { type Page, type Span, textAt } from "@internal/rule-kit";
import { decodeString } from "micromark-util-decode-string";
import type { Builder } from "../site/site.ts";
import { isRouted } from "./routed.ts";

/** A link, image or HTML attribute that points into the repo. */
export interface Reference {
  readonly written: string;
  readonly span: Span;
  /** Whether it stands in a tag's attribute, which a builder may leave for the browser to resolve. */
  readonly isHtml: boolean;
  /** Decoded, without query and fragment. Empty for a link within the page. */
  readonly path: string;
  readonly query: string;
  /** Decoded, without the `#`. */
  readonly fragment: string;
}

const ELSEWHERE = /^(?:[a-z][a-z\d+.-]*:|\/\/)/i;
/** What a template engine, a release script or the reader is to fill in. */
const PLACEHOLDER = /[{}<>$*]|%\(|%s|\.\.\.|…|__[A-Z][A-Z_]*__|^[@~]|^!!|^[A-Z]+_[A-Z_]+$|^(?:link|url)$/;
/** A target that only says what belongs there: `link-to-docs`, `path/to/image.png`, `url-here`. */
const DESCRIBED =
  /^\.?\/?(?:(?:link|url|path)[-_/]to[-_/]|[\w-]+\/path\/to\/|your[-_](?:link|url)|replace[-_](?:to|with|me)|[\w-]*(?:link|url)[-_](?:goes[-_])?here$)/i;
const URL_ATTRIBUTES = ["href", "src", "poster", "srcset", "to", "img"];
const LINKING_TAGS = new Set(["a", "img", "source", "video", "audio", "track", "iframe", "embed"]);
const SHOWN_FILE = /^\.{0,2}\/.*\.(?:mdx?|png|jpe?g|gif|svg|webp|mp4|webm)$/i;
const ANCHOR_TAG = /<a\s[^<>]{0,500}?(?<=\s)href="([^"\n]{1,500})"/dg;
const WEB_URL = /^https?:\/\//i;
const BARE_URL = /https?:\/\/[\w./#%?=&:~+{}$*@-]+/g;
const DEFINITION_LABEL = /^[\s>]*\[([^[\]]+)\]:/;
const LONGEST_TARGET = 2000;

export function referencesOf(page: Page, builder?: Builder): Reference[] {
  const isUsed = usedDefinitions(page);
  const links = page.links
    .filter(({ kind, target, span }) => !ELSEWHERE.test(target) && (kind !== "definition" || isUsed(span.line)))
    .map(({ target, span }) => ({ written: target, span }));
  const isMdx = isRouted(builder) || /\.mdx$/i.test(page.path);
  const indented = builder === "doc-builder" ? indentedTargets(page) : [];
  return [...links, ...attributeTargets(page, isMdx), ...indented].flatMap(({ written, span }, index) => {
    const isLocal = written && written.length <= LONGEST_TARGET && !ELSEWHERE.test(written);
    return isLocal && !PLACEHOLDER.test(written) && !DESCRIBED.test(written)
      ? { written, span, isHtml: index >= links.length, ...splitTarget(written) }
      : [];
  });
}

/** The web addresses that a reader can follow: in links, in `href`, and bare in the text. */
export function urlsOf(page: Page): Reference[] {
  const isUsed = usedDefinitions(page);
  const links = page.links
    .filter(({ kind, target, span }) => WEB_URL.test(target) && (kind !== "definition" || isUsed(span.line)))
    .map(({ target, span }) => ({ written: target, span }));
  const attributes = page.tags.flatMap(({ attributes }) => {
    const href = attributes.get("href");
    return href && WEB_URL.test(href.value) ? { written: href.value, span: href.span } : [];
  });
  const all = [...links, ...attributes, ...bareUrls(page)];
  return [...new Map(all.map((url) => [`${url.span.line}:${url.span.column}`, url])).values()]
    .filter(({ written }) => written.length <= LONGEST_TARGET && !PLACEHOLDER.test(written) && !/\s/.test(written))
    .map(({ written, span }) => ({ written, span, isHtml: false, ...splitTarget(written) }));
}

function bareUrls(page: Page): Pick<Reference, "written" | "span">[] {
  return page.prose.flatMap(({ content, codeSpans, linkTexts }) => {
    if (!content.text.includes("://")) return [];
    const isTaken = new Uint8Array(content.text.length);
    for (const { start, end } of [...codeSpans, ...linkTexts]) isTaken.fill(1, start, end);
    return [...content.text.matchAll(BARE_URL)].flatMap(({ 0: url, index }) => {
      const written = url.replace(/(?<![.,;:!?])[.,;:!?]+$/, "");
      const span = content.span(index, index + written.length);
      // A tag within the address, such as `<name>`, is not in the text.
      const isWhole = textAt(page, { ...span, length: written.length + 1 }) !== `${written}<`;
      return !isTaken[index] && isWhole && textAt(page, span) === written ? { written, span } : [];
    });
  });
}

export function splitTarget(written: string): Pick<Reference, "path" | "query" | "fragment"> {
  const [, path = "", query = "", fragment = ""] = /^([^?#]*)(?:\?([^#]*))?#?(.*)$/s.exec(decodeString(written)) ?? [];
  return { path: unescapePercents(path), query, fragment: unescapePercents(fragment) };
}

function unescapePercents(text: string): string {
  try {
    return decodeURIComponent(text);
  } catch {
    return text;
  }
}

/** A path or fragment made safe to stand in a Markdown link or an attribute. Letters of any script stay. */
export function escapeTarget(text: string): string {
  return text.replace(/[^\p{L}\p{N}\p{M}/._~+,=@-]/gu, (character) =>
    [...Buffer.from(character)].map((byte) => `%${byte.toString(16).toUpperCase().padStart(2, "0")}`).join(""),
  );
}

/** A component may do anything with a prop, so only what has the form of a link or of a file to show counts. */
function isLinkingProp(component: string, key: string, value: string): boolean {
  if (key === "href" || (key === "to" && component === "link"))
    return /^(?:\.{0,2}\/|#)/.test(value) || component === "card" || component === "link";
  return (key === "src" || key === "img") && SHOWN_FILE.test(value);
}

function attributeTargets(page: Page, isMdx: boolean): Pick<Reference, "written" | "span">[] {
  return page.tags.flatMap(({ name, attributes }) =>
    URL_ATTRIBUTES.flatMap((key) => {
      const attribute = attributes.get(key);
      const isLink = LINKING_TAGS.has(name)
        ? key !== "to" && key !== "img"
        : isMdx && isLinkingProp(name, key, attribute?.value ?? "");
      if (!isLink || !attribute || attribute.value.includes("\n") || ELSEWHERE.test(attribute.value.trim())) return [];
      const { value, span } = attribute;
      const urls = value.matchAll(key === "srcset" ? /(?:^|,)\s*([^\s,]+)/dg : /^\s*(\S(?:.*\S)?)/dg);
      return [...urls].map(({ 1: written = "", indices }) => ({
        written,
        span: { line: span.line, column: span.column + (indices?.[1]?.[0] ?? 0), length: written.length },
      }));
    }),
  );
}

/** Pages for hf-doc-builder lay out cards as indented HTML, which GitHub would take for a code block. */
function indentedTargets({ blocks }: Page): Pick<Reference, "written" | "span">[] {
  return blocks
    .filter(({ fenced, content }) => !fenced && /^\s*<a\s/.test(content.text))
    .flatMap(({ content }) =>
      Array.from(content.text.matchAll(ANCHOR_TAG), ({ 1: written = "", indices }) => ({
        written,
        span: content.span(...(indices?.[1] ?? [0, 0])),
      })),
    );
}

/** A definition that nothing refers to is not shown: `[//]: # (…)` is a common way to write a comment. */
function usedDefinitions(page: Page): (line: number) => boolean {
  const fold = (label: string) => label.trim().replace(/\s+/g, " ").toLowerCase();
  let used: Set<string> | undefined;
  return (line) => {
    const label = DEFINITION_LABEL.exec(page.lines[line - 1] ?? "")?.[1];
    if (label === undefined) return true;
    used ??= new Set(
      [
        ...page.lines
          .map((text) => text.replace(DEFINITION_LABEL, ""))
          .join("\n")
          .matchAll(/\[([^[\]]+)\]/g),
      ].map(({ 1: text = "" }) => fold(text)),
    );
    return !label.startsWith("^") && used.has(fold(label));
  };
}
