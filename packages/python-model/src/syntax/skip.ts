import { prefixBefore, scanString } from "./strings.ts";

/** The width of a line's indentation, and where it ends. */
export function indentAt(text: string, lineStart: number): { width: number; end: number } {
  let [width, end] = [0, lineStart];
  for (; text[end] === " " || text[end] === "\t" || text[end] === "\f"; end++) {
    width = text[end] === " " ? width + 1 : text[end] === "\t" ? width + 8 - (width % 8) : 0;
  }
  return { width, end };
}

/**
 * Where the block that starts at `start` ends: at the first line of code that is indented by `outer` or less.
 * Undefined if there is no such block, or its strings and brackets do not pair up.
 */
export function endOfBlock(text: string, start: number, outer: number): number | undefined {
  const special = /["'#\\\n()[\]{}]/g;
  let open = 0;
  let isEmpty = true;
  special.lastIndex = start - 1;
  while (open >= 0 && special.test(text)) {
    const at = special.lastIndex - 1;
    const char = text.charAt(at);
    if (char === "\n") {
      const { width, end } = indentAt(text, at + 1);
      if (open > 0 || end === text.length || text[end] === "\n" || text[end] === "#") continue;
      if (width <= outer) return isEmpty ? undefined : at + 1;
      isEmpty = false;
    } else if (char === '"' || char === "'") {
      const { end, closed } = scanString(text, at, prefixBefore(text, at));
      if (!closed) return undefined;
      special.lastIndex = end;
    } else if (char === "#") special.lastIndex = text.includes("\n", at) ? text.indexOf("\n", at) : text.length;
    else if (char === "\\") special.lastIndex++;
    else open += "([{".includes(char) ? 1 : -1;
  }
  return open === 0 && !isEmpty ? text.length : undefined;
}
