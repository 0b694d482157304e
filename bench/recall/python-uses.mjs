import { codeOnly, itemsAt } from "./python-text.mjs";

/**
 * @typedef {{ line: import("./pages.mjs").Line, column: number, token: string }} Token
 * @typedef {object} Use a name in a snippet that comes from the project
 * @property {"module" | "export" | "member"} role
 * @property {Token} at
 * @property {boolean} [isCalled]
 * @property {Token[]} [keywords]
 * @property {string} [before] the code between the start of the line and the expression
 * @property {boolean} [isLast] whether it ends the expression
 */

const IMPORT = String.raw`^ *from +(?<from>[\w.]+) +import +(?<names>\([^)]*\)|.*)|^ *import +(?<module>[\w.]+)(?: +as +(?<alias>\w+))?`;
const FUNCTION = String.raw`\b(?:def|class) +(?<defined>\w+)`;
const LOOP = String.raw`\bfor +(?<looped>[\w, ()]+?) +in\b`;
const ASSIGNMENT = String.raw`^ *(?<assigned>\w[\w, ]*?)(?::[^=\n]+)? = *(?:await +)?`;
const EVENT = new RegExp(
  [IMPORT, FUNCTION, LOOP, ASSIGNMENT, String.raw`\bas +(?<bound>\w+)|(?<![\w.])(?<name>\w+)`].join("|"),
  "gm",
);

/**
 * Follows names down a page. A name is the project's if it was imported from one of the project's packages, annotated
 * with such a name, or last bound to an expression that starts with one.
 * @param {import("./pages.mjs").Page} page
 * @param {(module: string) => boolean} isOwnModule
 */
export function usesIn(page, isOwnModule) {
  const code = pythonOf(page);
  /** @type {Map<string, "module" | "export" | "value">} */
  const own = new Map();
  /** @type {Use[]} */
  const uses = [];
  /** @type {(offset: number, token: string) => Token[]} */
  const tokenAt = (offset, token) => {
    const lines = code.slice(0, offset).split("\n");
    const line = page.lines[lines.length - 1];
    return line ? [{ line, column: lines.at(-1)?.length ?? 0, token }] : [];
  };
  /** @type {(offset: number, token: string, use: Omit<Use, "at">) => void} */
  const add = (offset, token, use) => void uses.push(...tokenAt(offset, token).map((at) => ({ ...use, at })));
  /** @type {(name: string, as: "module" | "export" | "value" | false) => unknown} */
  const bind = (name, as) => (as ? own.set(name, as) : own.delete(name));
  /** @param {number} offset */
  const startsOwn = (offset) => own.has(/^\s*(\w+)/.exec(code.slice(offset, offset + 80))?.[1] ?? "");

  /** @type {(name: string, start: number) => void} */
  const follow = (name, start) => {
    const before = code.slice(code.lastIndexOf("\n", start) + 1, start);
    const links = chainAt(code, start);
    let inModule = own.get(name) === "module";
    for (const [index, { token, offset, call }] of links.entries()) {
      if (index === 0 && own.get(name) !== "export") continue;
      const keywords = (call ?? []).flatMap(({ text, start }) => {
        const keyword = /^\s*(\w+) *=(?!=)/.exec(text)?.[1];
        return keyword ? tokenAt(start + text.indexOf(keyword), keyword) : [];
      });
      const role = index === 0 || inModule ? "export" : "member";
      if (index > 0 || call)
        add(offset, token, { role, isCalled: !!call, keywords, before, isLast: index === links.length - 1 });
      if (index > 0) inModule &&= !call && token === token.toLowerCase();
    }
  };

  for (const { 0: whole, index, groups = {} } of code.matchAll(EVENT)) {
    const { from, names = "", module, alias, defined, looped, assigned, bound, name } = groups;
    const end = index + whole.length;
    if (from) {
      const isOwn = isOwnModule(from);
      if (isOwn) add(index + whole.indexOf(from, whole.indexOf("from") + 4), from, { role: "module" });
      for (const { 1: imported = "", 2: local = imported, index: at } of names.matchAll(/(\w+)(?: +as +(\w+))?/g)) {
        bind(local, isOwn && "export");
        if (isOwn) add(end - names.length + at, imported, { role: "export" });
      }
    } else if (module) bind(alias ?? module.replace(/\..*/, ""), isOwnModule(module) && "module");
    else if (defined) {
      own.delete(defined);
      for (const { text } of whole.startsWith("def") && code[end] === "(" ? itemsAt(code, end).items : []) {
        const [, parameter = "", type = ""] = /(\w+)(?: *: *(\w+))?/.exec(text) ?? [];
        bind(parameter, own.has(type) && "value");
      }
    } else if (bound) {
      const opener = [...code.slice(0, index).matchAll(/\b(with|except) /g)].at(-1);
      bind(bound, opener?.[1] === "with" && startsOwn(opener.index + 5) && "value");
    } else if (name) {
      if (own.has(name)) follow(name, index);
    } else {
      const isOwn = startsOwn(end);
      for (const target of (looped ?? assigned ?? "").match(/\w+/g) ?? []) bind(target, isOwn && "value");
    }
  }
  return uses;
}

/**
 * The page with everything but Python code turned to spaces: prose, prompts, output, strings and comments.
 * @param {import("./pages.mjs").Page} page
 */
function pythonOf({ lines }) {
  /** @type {string[][]} */
  const runs = [];
  for (const [index, { text, language }] of lines.entries()) {
    if (language !== lines[index - 1]?.language) runs.push([]);
    runs.at(-1)?.push(language === "python" ? text : "");
  }
  const prompt = /^ *(>>>|\.\.\.)( |$)/;
  return runs
    .map((run) => {
      if (!run.some((text) => /^ *>>> /.test(text))) return codeOnly(run.join("\n"));
      const typed = run.map((text) =>
        prompt.test(text) ? text.replace(prompt, (found) => " ".repeat(found.length)) : "",
      );
      return codeOnly(typed.join("\n"));
    })
    .join("\n");
}

/**
 * The names of `a.b(…).c[…].d`, each with its call's arguments.
 * @param {string} code
 * @param {number} start
 */
function chainAt(code, start) {
  const links = [];
  const word = /\w+/y;
  for (let offset = start; ; ) {
    word.lastIndex = offset;
    const token = word.exec(code)?.[0];
    if (!token) return links;
    let end = word.lastIndex;
    links.push({ token, offset, call: code[end] === "(" ? itemsAt(code, end).items : undefined });
    while (code[end] === "(" || code[end] === "[") end = itemsAt(code, end).end;
    if (code[end] !== ".") return links;
    offset = end + 1;
  }
}
