import { type Page, textAt } from "@internal/rule-kit";
import { isMdx } from "../pages/files.ts";
import { splitTarget, type Target, type TargetParts } from "../pages/targets.ts";
import type { Site } from "../sites/site.ts";

/** A link, image or HTML attribute that points into the repo. */
export interface Reference extends Target, TargetParts {
  /** Whether it stands in a tag's attribute. */
  readonly isHtml: boolean;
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
/** A whole link in the place of a URL, which is a claim of its own. */
const NESTED = /^\[[^[\]]+\]\(https?:/;
const WEB_URL = /^https?:\/\//i;
const BARE_URL = /https?:\/\/[\w./#%?=&:~+{}$*@-]+/g;
export const DEFINITION_LABEL = /^[\s>]*\[([^[\]]+)\]:/;
const LONGEST_TARGET = 2000;

export function referencesOf(page: Page, site: Site): Reference[] {
  const isUsed = usedDefinitions(page);
  const links = page.links
    .filter(({ kind, target, span }) => !ELSEWHERE.test(target) && (kind !== "definition" || isUsed(span.line)))
    .map(({ target, span }) => ({ written: target, span }));
  const hasComponents = site.markup()?.isMdx || isMdx(page.path);
  return [...links, ...attributeTargets(page, hasComponents), ...(site.hiddenLinks?.(page) ?? [])].flatMap(
    ({ written, span }, index) => {
      const isLocal = written && written.length <= LONGEST_TARGET && !ELSEWHERE.test(written);
      return isLocal && ![PLACEHOLDER, DESCRIBED, NESTED].some((form) => form.test(written))
        ? { written, span, isHtml: index >= links.length, ...splitTarget(written) }
        : [];
    },
  );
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

function bareUrls(page: Page): Target[] {
  return inPlainText(page, "://", BARE_URL).flatMap(({ match: { 0: url, index }, content }) => {
    const written = url.replace(/(?<![.,;:!?])[.,;:!?]+$/, "");
    const span = content.span(index, index + written.length);
    // A tag within the address, such as `<name>`, is not in the text.
    const isWhole = textAt(page, { ...span, length: written.length + 1 }) !== `${written}<`;
    return isWhole && textAt(page, span) === written ? { written, span } : [];
  });
}

/** The matches in prose that neither start nor end in inline code or a link's text. Each must have `sign` in it. */
export function inPlainText(page: Page, sign: string, pattern: RegExp) {
  return page.prose.flatMap(({ content, codeSpans, linkTexts }) => {
    if (!content.text.includes(sign)) return [];
    const isTaken = new Uint8Array(content.text.length);
    for (const { start, end } of [...codeSpans, ...linkTexts]) isTaken.fill(1, start, end);
    return [...content.text.matchAll(pattern)]
      .filter(({ 0: text, index }) => !isTaken[index] && !isTaken[index + text.length - 1])
      .map((match) => ({ match, content }));
  });
}

/** A component may do anything with a prop, so only what has the form of a link or of a file to show counts. */
function isLinkingProp(component: string, key: string, value: string): boolean {
  if (key === "href" || (key === "to" && component === "link"))
    return /^(?:\.{0,2}\/|#)/.test(value) || component === "card" || component === "link";
  return (key === "src" || key === "img") && SHOWN_FILE.test(value);
}

function attributeTargets(page: Page, hasComponents: boolean): Target[] {
  return page.tags.flatMap(({ name, attributes }) =>
    URL_ATTRIBUTES.flatMap((key) => {
      const attribute = attributes.get(key);
      const isLink = LINKING_TAGS.has(name)
        ? key !== "to" && key !== "img"
        : hasComponents && isLinkingProp(name, key, attribute?.value ?? "");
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
