/** @typedef {Record<string, string>} Files */
/** @typedef {Record<string, (scale: number) => Files>} Inputs */

/** Of an input's files, the one that is linted has this path and any extension. */
export const LINTED = "envs/hostile/README";
export const PAGE = `${LINTED}.md`;
/** `check` takes this file as its config, if an input has it. */
export const CONFIG = ".markdownlint.jsonc";

/** @type {(count: number, make: (index: number) => string) => string} */
export const many = (count, make) => Array.from({ length: count }, (_, index) => make(index)).join("");
/** @type {(language: string, code: string) => string} */
export const block = (language, code) => `# Page\n\n\`\`\`${language}\n${code}\n\`\`\`\n`;
/** @type {(text: string, extension?: string) => Files} */
export const page = (text, extension = "md") => ({ [`${LINTED}.${extension}`]: text });
/** @type {(source: string, snippet: string) => Files} */
export const python = (source, snippet) => ({
  "src/hostile/__init__.py": source,
  [PAGE]: block("python", `from hostile import *\n${snippet}`),
});
/** @type {(count: number, make: (index: number) => [string, string]) => Files} */
export const manyFiles = (count, make) => Object.fromEntries(Array.from({ length: count }, (_, index) => make(index)));

/**
 * An input for each piece, which `make` gets as a run of 10,000 characters times the scale.
 * @type {(name: string, pieces: readonly string[], make: (run: string) => Files) => Inputs}
 */
export const runsIn = (name, pieces, make) =>
  Object.fromEntries(
    pieces.map((piece) => [
      `${name}, run of ${JSON.stringify(piece)}`,
      (scale) => make(piece.repeat((10_000 * scale) / piece.length)),
    ]),
  );

/** YAML whose aliases expand to 400 million values. */
export const laughs = `a: &a [x]\n${many(9, (at) => `${"bcdefghij"[at]}: &${"bcdefghij"[at]} [${`*${"abcdefghi"[at]},`.repeat(9)}]\n`)}`;
