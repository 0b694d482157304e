// Docusaurus's config and sidebars are JavaScript. This reads the parts of them that are plain data.

const TOKEN = /\/\/.*|\/\*[\s\S]*?(?:\*\/|$)|"[^"\n]*"?|'[^'\n]*'?|`[^`$\n]*`|\w+|=>|\S/g;

export interface Token {
  readonly text: string;
  /** The value of a string that stands alone: one that a comma or a closing bracket follows. */
  readonly string: string | undefined;
  readonly line: number;
  readonly previous: string;
  /** The key whose value it starts. */
  readonly key: string | undefined;
  /** The innermost list or object around it. */
  readonly inside: Bracket | undefined;
}

interface Bracket {
  readonly isList: boolean;
  readonly key: string | undefined;
  readonly outer: Bracket | undefined;
}

export function tokensOf(source: string): Token[] {
  const matches = [...source.matchAll(TOKEN)].filter(([text]) => !/^\/[/*]/.test(text));
  let [line, counted] = [1, 0];
  let open: Bracket | undefined;
  return matches.map(({ 0: text, index }, at) => {
    line += source.slice(counted, index).split("\n").length - 1;
    counted = index;
    const [before = "", previous = "", next = ""] = [-2, -1, 1].map((step) => matches[at + step]?.[0]);
    const key = previous === ":" ? before.replace(/["']/g, "") : undefined;
    const inside = open;
    if (text === "[" || text === "{") open = { isList: text === "[", key, outer: open };
    if (text === "]" || text === "}") open = open?.outer;
    const string = /^["'`]./.test(text) && /^[,\]})]$/.test(next) ? text.slice(1, -1) : undefined;
    return { text, string, line, previous, key, inside };
  });
}
