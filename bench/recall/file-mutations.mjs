import { posix } from "node:path";
import { moveFile, renameFile } from "./mutation.mjs";
import { codeSpans } from "./pages.mjs";

/** @typedef {import("./mutation.mjs").Mutation} Mutation */

const LINK = /(?:\]\(|(?:src|href)=")([^\s()"#:]*)(?:#([\w-]+))?[)"]/g;
const LISTED_IN_OUTPUT = /^\w\S*$/;
const PATH_WITH_FOLDER = /(?<![\w/.:~$}>-])(?:\.\/)?[\w-][\w.-]*(?:\/[\w.-]+)+\.\w+(?![\w/])/g;

/**
 * @param {import("./scratch.mjs").Scratch} scratch
 * @param {import("./pages.mjs").Page[]} pages
 * @returns {Generator<Mutation>}
 */
export function* fileMutations(scratch, pages) {
  const byPath = new Map(pages.map((page) => [page.path, page]));
  for (const line of pages.flatMap(({ lines }) => lines)) {
    const folder = posix.dirname(line.page.path);
    const prose = line.language === "prose" ? line.text.replace(/`[^`]*`/g, "") : "";
    for (const [, written, anchor] of prose.matchAll(LINK)) {
      const target = written ? posix.join(folder, written) : line.page.path;
      const path = [target, `${target}.md`].find((each) => scratch.files.has(each));
      if (!path) continue;
      if (path !== line.page.path)
        yield {
          kind: "move a linked file",
          subject: path,
          line,
          changes: () => namesakesOf(path, line.page.path, scratch).map(moveFile),
        };
      const page = byPath.get(path);
      if (anchor && page) yield* renameHeading(page, anchor, line);
    }
    const texts =
      line.language === "shell" && !LISTED_IN_OUTPUT.test(line.text)
        ? [line.text]
        : codeSpans(line).map(({ code }) => code);
    for (const written of texts.flatMap((text) => text.match(PATH_WITH_FOLDER) ?? [])) {
      const places = new Set([posix.join(written), posix.join(folder, written)]);
      const [path, other] = [...places].filter((each) => scratch.files.has(each));
      if (!path || other || path === line.page.path) continue;
      yield { kind: "move a named file", subject: path, line, changes: () => [moveFile(path)] };
      yield { kind: "rename a named file", subject: path, line, changes: () => [renameFile(path)] };
    }
  }
}

/**
 * A linked file, and any page of its name: a translated site may fall back on another language's copy.
 * @param {string} path
 * @param {string} linkingPage
 * @param {import("./scratch.mjs").Scratch} scratch
 */
function namesakesOf(path, linkingPage, { files }) {
  if (!path.endsWith(".md")) return [path];
  return [...files].filter((other) => other !== linkingPage && posix.basename(other) === posix.basename(path));
}

/**
 * Rewords the heading that an anchor spells, if there is just one and nothing else in the page sets that anchor.
 * @param {import("./pages.mjs").Page} page
 * @param {string} anchor
 * @param {import("./pages.mjs").Line} line
 * @returns {Generator<Mutation>}
 */
function* renameHeading({ path, lines }, anchor, line) {
  /** @param {string} text */
  const letters = (text) => text.toLowerCase().replace(/[^a-z0-9]/g, "");
  const [heading, other] = lines.filter(
    ({ language, text }) => language === "prose" && /^#+ [\x20-\x7e]+$/.test(text) && letters(text) === letters(anchor),
  );
  const explicit = [`(${anchor})=`, `"${anchor}"`, `{#${anchor}`, `[[${anchor}]]`];
  if (!heading || other || lines.some(({ text }) => explicit.some((form) => text.includes(form)))) return;
  const text = () =>
    lines.map((each) => (each === heading ? each.text.replace(/ .*/, " Reworded") : each.text)).join("\n");
  yield { kind: "reword a heading", subject: `${path}#${anchor}`, line, changes: () => [{ path, text: text() }] };
}
