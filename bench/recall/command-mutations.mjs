import { posix } from "node:path";
import { manifestsOf } from "./manifests.mjs";
import { inPage } from "./mutation.mjs";
import { codeSpans } from "./pages.mjs";

/**
 * @typedef {import("./mutation.mjs").Mutation} Mutation
 * @typedef {import("./python-uses.mjs").Token} Token
 */

const LEAD_IN = /^(\$|>>>|uv|run|uvx|[A-Z_]+=.*)$/;
const SUBCOMMAND =
  /(?:add_parser|add_typer|command|group)\([^)]*?(?:name=)?"([a-z][\w |-]*)"|\.(?:command|group)\([\s\S]*?\ndef (\w+)/g;

/**
 * @param {import("./scratch.mjs").Scratch} scratch
 * @param {import("./pages.mjs").Page[]} pages
 * @returns {Generator<Mutation>}
 */
export function* commandMutations(scratch, pages) {
  const manifests = manifestsOf(scratch);
  const scripts = new Set(manifests.flatMap(({ scripts }) => scripts));
  const source = [...scratch.python]
    .flatMap(([path, text]) => (/(^|\/)(tests?|examples)\//.test(path) ? [] : text))
    .join("\n");
  const subcommands = new Set(
    [...source.matchAll(SUBCOMMAND)].flatMap((found) => (found[1] ?? found[2] ?? "").split(" | ")),
  );

  for (const page of pages) {
    const shownFlags = new Set();
    for (const words of commandsIn(page)) {
      yield* renameExtras(words, manifests);
      const [program, ...rest] = words.slice(words.findIndex(({ token }) => !LEAD_IN.test(token)));
      if (!program) continue;
      const isScript = scripts.has(program.token);
      const file = /^python3?$/.test(program.token) ? (rest[0]?.token ?? "") : "";
      const declaring = isScript
        ? source
        : (scratch.python.get(file) ?? scratch.python.get(posix.join(page.path, "..", file)));
      if (!declaring) continue;
      let path = isScript ? program.token : file;
      for (const word of isScript ? rest.slice(0, 2) : []) {
        if (!subcommands.has(word.token)) break;
        path += ` ${word.token}`;
        yield inPage("rename a subcommand", word, path);
      }
      for (const word of rest) {
        const token = /^--[a-z][\w-]+(?==|$)/.exec(word.token)?.[0];
        if (!token || !declaresFlag(declaring, token)) continue;
        shownFlags.add(token);
        yield inPage("rename a flag", { ...word, token }, `${path} ${token}`);
      }
    }
    for (const line of page.lines) {
      for (const { code, column } of codeSpans(line)) {
        const token = code.replace(/[ =].*/, "");
        if (shownFlags.has(token)) yield inPage("rename a flag in prose", { line, column, token });
      }
    }
  }
}

/**
 * Whether the source spells the flag out, or has an annotated parameter or field that it would be made from.
 * @param {string} source
 * @param {string} flag
 */
function declaresFlag(source, flag) {
  return source.includes(`"${flag}"`) || source.includes(`\n    ${flag.slice(2).replaceAll("-", "_")}: `);
}

/**
 * The words of each shell line and code span, with continuations, up to a pipe, a comment or `--`.
 * @param {import("./pages.mjs").Page} page
 */
function commandsIn(page) {
  /** @type {Token[][]} */
  const commands = [];
  let continues = false;
  for (const line of page.lines) {
    for (const { code, column } of line.language === "shell" ? [{ code: line.text, column: 0 }] : codeSpans(line)) {
      const words = [...code.matchAll(/"[^"]*"|'[^']*'|\S+/g)];
      if (!continues) commands.push([]);
      commands.at(-1)?.push(...words.map(({ 0: token, index }) => ({ line, column: column + index, token })));
      continues = code.endsWith("\\");
    }
  }
  return commands.map((words) => {
    const end = words.findIndex(({ token }) => /^(\||&&|;|--$|#)/.test(token));
    return end < 0 ? words : words.slice(0, end);
  });
}

/**
 * `name[extra]`, `.[extra]` and `uv sync --extra extra`, where the named or the nearest manifest declares the extra.
 * @param {Token[]} words
 * @param {ReturnType<typeof manifestsOf>} manifests
 * @returns {Generator<Mutation>}
 */
function* renameExtras(words, manifests) {
  if (!words.some(({ token }) => /^(install|add|sync)$/.test(token))) return;
  for (const [index, word] of words.entries()) {
    const isFlagValue = words[index - 1]?.token === "--extra";
    const [, name, token] = isFlagValue ? ["", ".", word.token] : (/^["']?([\w.-]+)\[([\w-]+)/.exec(word.token) ?? []);
    if (!name || !token) continue;
    const isDeclared = manifests.some(
      (manifest) =>
        manifest.extras.includes(token) &&
        (name === "."
          ? manifest.folder === "." || word.line.page.path.startsWith(`${manifest.folder}/`)
          : manifest.name.replaceAll("_", "-") === name.replaceAll("_", "-")),
    );
    const column = word.column + word.token.indexOf("[") + 1;
    if (isDeclared) yield inPage("rename an extra", { line: word.line, column, token }, `${name}[${token}]`);
  }
}
