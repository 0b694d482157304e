/**
 * @typedef {{ path: string, text: string } | { path: string, movedTo: string }} Change
 *
 * @typedef {object} Mutation one way to make one line of a page wrong
 * @property {string} kind
 * @property {string} subject what the claim is about; a sample takes each subject once
 * @property {import("./pages.mjs").Line} line
 * @property {() => Change[]} changes
 */

/** A word that no project is likely to use, and that is near no real name. */
const FRESH = "quillon";

/**
 * Swaps a name's last word and keeps its style: `max_steps` gives `max_quillon`, `EchoEnv` gives `EchoQuillon`.
 * @param {string} name
 */
export function renamed(name) {
  if (name === name.toUpperCase()) return name.replace(/[A-Z0-9]*$/, FRESH.toUpperCase());
  return name.replace(/[A-Z]?[a-z0-9]*$/, (word) => (/^[a-z0-9]/.test(word) ? FRESH : `Q${FRESH.slice(1)}`));
}

/**
 * Replaces one token of a page.
 * @param {string} kind
 * @param {{ line: import("./pages.mjs").Line, column: number, token: string }} at
 * @param {string} [subject]
 * @param {string} [replacement]
 * @returns {Mutation}
 */
export function inPage(kind, { line, column, token }, subject = token, replacement = renamed(token)) {
  const changes = () => {
    const lines = line.page.lines.map(({ text }) => text);
    lines[line.number - 1] = line.text.slice(0, column) + replacement + line.text.slice(column + token.length);
    return [{ path: line.page.path, text: lines.join("\n") }];
  };
  return { kind, subject, line, changes };
}

/**
 * Renames a word wherever those files hold it, as a search and replace would.
 * @param {ReadonlyMap<string, string>} files
 * @param {string} word
 * @returns {Change[]}
 */
export function renameIn(files, word) {
  const whole = new RegExp(`\\b${word}\\b`, "g");
  return [...files].flatMap(([path, before]) => {
    const text = before.includes(word) ? before.replace(whole, renamed(word)) : before;
    return text === before ? [] : { path, text };
  });
}

/**
 * @param {string} path
 * @returns {Change}
 */
export const renameFile = (path) => ({ path, movedTo: path.replace(/[^/]+?(\.\w+)?$/, `${FRESH}$1`) });

/**
 * @param {string} path
 * @returns {Change}
 */
export const moveFile = (path) => ({ path, movedTo: path.replace(/[^/]+$/, `${FRESH}/$&`) });
