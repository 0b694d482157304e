/**
 * @typedef {{ path: string, lines: Line[] }} Page
 * @typedef {object} Line
 * @property {Page} page
 * @property {number} number
 * @property {string} text
 * @property {"prose" | "python" | "shell" | "other"} language `other` is also a fence or a comment
 */

/** Pages about other versions, where a stale name is no fault, and pages written for tools. */
const NOT_ABOUT_TODAY = /(^|\/)(\.|rfcs\/|changelog|changes|history|news|release|migrat|whats-new)/i;
const GENERATED_COPY = /<!--\s*[\w-]+-source:/;

/** @param {import("./scratch.mjs").Scratch} scratch */
export function pagesOf(scratch) {
  return [...scratch.files]
    .filter((path) => path.endsWith(".md") && !NOT_ABOUT_TODAY.test(path))
    .flatMap((path) => {
      const text = scratch.read(path);
      return GENERATED_COPY.test(text) ? [] : readPage(path, text);
    });
}

/**
 * @param {string} path
 * @param {string} source
 */
function readPage(path, source) {
  /** @type {Page} */
  const page = { path, lines: [] };
  /** @type {{ closer: string, language: Line["language"] } | undefined} */
  let open;
  for (const text of source.split("\n")) {
    const [, fence, info = ""] = /^[\s>]*(`{3,}|~{3,})\s*([^`]*)$/.exec(text) ?? [];
    const comments = text.trimStart().startsWith("<!--");
    const language = fence ? "other" : (open?.language ?? (comments ? "other" : "prose"));
    page.lines.push({ page, number: page.lines.length + 1, text, language });
    if (open?.closer === "-->") open = text.includes("-->") ? undefined : open;
    else if (open) open = fence?.startsWith(open.closer) && !info.trim() ? undefined : open;
    else if (fence) open = { closer: fence, language: languageOf(info) };
    else if (comments && !text.includes("-->")) open = { closer: "-->", language: "other" };
  }
  return page;
}

/** @param {string} info */
function languageOf(info) {
  if (/^(python3?|py|pycon)\b/.test(info)) return "python";
  return /^((bash|sh|shell|console|zsh)\b|$)/.test(info) ? "shell" : "other";
}

/**
 * A line's inline code.
 * @param {Line} line
 */
export function codeSpans({ language, text }) {
  if (language !== "prose") return [];
  return [...text.matchAll(/`([^`]+)`/g)].map(({ 1: code = "", index }) => ({ code, column: index + 1 }));
}
