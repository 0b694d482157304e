// Python as text. The benchmark shares no parser with the rules, so that it cannot share their blind spots.

const STRING_OR_COMMENT = /"""[\s\S]*?"""|'''[\s\S]*?'''|"(?:\\.|[^"\\\n])*"|'(?:\\.|[^'\\\n])*'|#.*/g;

/**
 * The text with strings and comments turned to spaces. Offsets hold.
 * @param {string} text
 */
export const codeOnly = (text) => text.replace(STRING_OR_COMMENT, (found) => found.replace(/[^\n]/g, " "));

/**
 * The comma-separated items in the bracket that opens at an offset, each with its comma, and the offset after them.
 * @param {string} code
 * @param {number} opening
 */
export function itemsAt(code, opening) {
  /** @type {{ text: string, start: number }[]} */
  const items = [];
  let start = opening + 1;
  let depth = 0;
  for (let at = opening; at < code.length; at++) {
    const character = code.charAt(at);
    if ("([{".includes(character)) depth++;
    else if (")]}".includes(character) && --depth === 0) {
      return { items: [...items, { text: code.slice(start, at), start }], end: at + 1 };
    } else if (character === "," && depth === 1) {
      items.push({ text: code.slice(start, at + 1), start });
      start = at + 1;
    }
  }
  return { items: [], end: code.length };
}
